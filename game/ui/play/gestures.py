"""The pointer on the board: dragging a move, clicking an enemy, panning, zooming and measuring."""

from collections.abc import Callable
from enum import Enum, auto

import pygame
from pygame import Event, FRect, Vector2

from game.turns.panels import Pick
from game.ui.board.camera import Camera
from game.ui.board.fan import all_ends
from game.ui.play.looking import turn_wheel
from game.ui.play.showing import Showing
from game.ui.scene.pieces import Piece
from game.ui.scene.planner import Planner
from game.world.geometry import Path, Point, distance
from game.world.shapes import covers, nearest_in

# In layout units.
_WOBBLE = 5  # a press that moves less is a click
_GRIP = 26  # round the ghost, and round the arcs of the fan
_SLACK = 15  # how far a drag may stray from its speed's arc before the speed changes
_HANDLE = 15
_SNAP = 22
_LEEWAY = 4  # round a landmark


class Drag(Enum):
    PAN = auto()
    PATH = auto()
    POINT = auto()
    BOW = auto()
    RULER = auto()


class Gestures:
    """`places` is where each unit was last drawn, with any label that stands for it.

    A landmark is under the pointer only within its own outline, and only when no unit is.
    """

    def __init__(self, sitting: Showing, camera: Camera, click_unit: Callable[[int], object]) -> None:
        self.sitting, self.camera = sitting, camera
        self.places: list[tuple[int, FRect]] = []
        self.handle_at: Vector2 | None = None  # where the handle on the ghost's bow was last drawn
        self.hovered: int | None = None
        self.pointing: Point | None = None
        self.measuring = False
        self.ruler: tuple[Point, Point] | None = None
        self.drag: Drag | None = None
        self._click_unit = click_unit
        self._pressed = self._last = Vector2()
        self._moved = False
        self._held: tuple[tuple[Path, ...], int] = ((), 0)  # the fan and the notch at the start of a drag

    def toggle_ruler(self) -> None:
        self.measuring, self.ruler = not self.measuring, None

    def handle(self, event: Event, point: Vector2 | None) -> None:
        self.pointing = None if point is None or self.drag else self.camera.lens.on_map(point)
        if point is None:
            return
        if event.type == pygame.MOUSEWHEEL:
            turn_wheel(self.camera, event, point)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._press(point, event.button == pygame.BUTTON_LEFT)
        elif event.type == pygame.MOUSEMOTION and self.drag:
            self._move(point)
        elif event.type == pygame.MOUSEMOTION:
            self.hover(self._unit_at(point))
        elif event.type == pygame.MOUSEBUTTONUP and event.button <= pygame.BUTTON_RIGHT and self.drag:
            drag, self.drag = self.drag, None
            if not self._moved and event.button == pygame.BUTTON_LEFT:
                self._click(point, drag)

    def hover(self, unit: int | None) -> None:
        self.hovered = unit
        if self.sitting.planner:
            self.sitting.planner.hovered = unit

    def _press(self, point: Vector2, left: bool) -> None:
        self._pressed, self._last, self._moved, planner = point, point, False, self._steering()
        self.drag, self.ruler = Drag.PAN, None if left else self.ruler
        if left and (self.measuring or pygame.key.get_mods() & pygame.KMOD_SHIFT):
            self.drag = Drag.RULER
        elif left and planner and self._grips(planner, point):
            self.drag, self._held = Drag.PATH, (planner.reach, planner.notch)
            self.hover(None)
        elif left and self.handle_at and self.handle_at.distance_to(point) < _HANDLE:
            self.drag = Drag.BOW
        elif left and self._grips_point(point):
            self.drag = Drag.POINT

    def _move(self, point: Vector2) -> None:
        self._moved = self._moved or point.distance_to(self._pressed) > _WOBBLE
        if not self._moved:
            return
        if self.drag is Drag.RULER:
            self.ruler = self._snapped(self._pressed), self._snapped(point)
        elif self.drag is Drag.PAN:
            self.camera.pan(point - self._last)
        elif self.drag is Drag.POINT and self.sitting.planner:
            self.sitting.planner.place(self.camera.lens.on_map(point))
        elif self.drag is Drag.BOW and self.sitting.planner:
            self.sitting.planner.face(self.camera.lens.on_map(point))
        elif (planner := self._steering()) and planner.reach is self._held[0]:
            planner.drag(self.camera.lens.on_map(point), self._held[1], _SLACK / self.camera.lens.zoom)
        self._last = point

    def _click(self, point: Vector2, drag: Drag) -> None:
        planner, lens, unit = self.sitting.planner, self.camera.lens, self._unit_at(point)
        spot = lens.on_map(point)
        if drag in (Drag.RULER, Drag.BOW):
            return
        if not planner:
            self.sitting.playback.skip()
        elif planner.disc and (unit not in planner.preview.targets or covers(planner.disc, spot)):
            planner.place(spot)
        elif drag is Drag.PATH and planner.reach is self._held[0] and unit not in planner.preview.targets:
            if unit != planner.unit:
                planner.drag(spot, planner.notch, _SLACK / 2 / lens.zoom)
        elif unit is not None:
            self._click_unit(unit)

    def _grips_point(self, point: Vector2) -> bool:
        planner = self.sitting.planner
        if planner and planner.swings and planner.disc and covers(planner.disc, self.camera.lens.on_map(point)):
            return True
        spot = planner.point if planner else None
        return spot is not None and self.camera.lens.on_screen(spot).distance_to(point) < _GRIP

    def _steering(self) -> Planner | None:
        planner = self.sitting.planner
        return planner if planner and planner.pick is Pick.PATH else None

    def _grips(self, planner: Planner, point: Vector2) -> bool:
        near = any(self.camera.lens.on_screen(end).distance_to(point) < _GRIP for end in all_ends(planner.reach))
        return near or self._unit_at(point) == planner.unit

    def _unit_at(self, point: Vector2) -> int | None:
        under = [(point.distance_to(area.center), unit) for unit, area in self.places if area.collidepoint(point)]
        if under:
            return min(under)[1]
        spot, pieces = self.camera.lens.on_map(point), self.sitting.playback.pieces()
        near = _LEEWAY / self.camera.lens.zoom
        shapes = ((mark, piece.shape) for mark, piece in pieces.items() if piece.shape and self._can_point_at(piece))
        return next((mark for mark, shape in shapes if distance(nearest_in(shape, spot), spot) <= near), None)

    def _can_point_at(self, landmark: Piece) -> bool:
        """Mere scenery would get in the way of anything but choosing a target."""
        planner = self.sitting.planner
        return not landmark.token.minor or bool(planner and planner.pick is Pick.TARGET)

    def _snapped(self, point: Vector2) -> Point:
        """Ranges run from centre to centre, so the ruler catches on units and on the ghost."""
        lens, planner = self.camera.lens, self._steering()
        centres = [piece.pose.point for piece in self.sitting.playback.pieces().values()]
        centres += [planner.path.end.point] if planner and planner.path else []
        near = [centre for centre in centres if lens.on_screen(centre).distance_to(point) < _SNAP]
        return min(near, key=lambda centre: lens.on_screen(centre).distance_to(point), default=lens.on_map(point))
