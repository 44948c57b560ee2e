"""Picking a miniature up, turning it and setting it down: to deploy, or as the GM."""

from collections.abc import Callable
from dataclasses import replace

import pygame
from pygame import Event, Vector2

from game.ui import art
from game.ui.board.handles import GRIP, TURN_STEP, bow_handle, draw_bow_handle, draw_ring
from game.ui.board.table import Table
from game.ui.kit.keys import ARROWS
from game.ui.kit.pen import Pen
from game.ui.play.tableau import Tableau
from game.ui.scene.pieces import Piece
from game.world.geometry import Pose, heading_to

_NUDGE = 2  # metres of the board
_WOBBLE = 4


class Handling:
    """`may_take` says which units can be picked, and `set_down` is given one and its new pose."""

    def __init__(
        self, tableau: Tableau, may_take: Callable[[int], bool], set_down: Callable[[int, Pose], object]
    ) -> None:
        self.picked: int | None = None
        self._tableau, self._may_take, self._set_down = tableau, may_take, set_down
        self._pressed: Vector2 | None = None
        self._turning = False
        self._pose: Pose | None = None
        self._handle: Vector2 | None = None
        self._radii: dict[int, float] = {}

    @property
    def pieces(self) -> dict[int, Piece]:
        pieces = self._tableau.sitting.playback.pieces()
        return {unit: piece for unit, piece in pieces.items() if not piece.shape and self._may_take(unit)}

    def takes(self, event: Event, point: Vector2 | None) -> bool:
        """Whether the event was its own."""
        if event.type == pygame.KEYDOWN:
            return self._key(event.key, event.mod)
        if point is None:
            return False
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            return self._press(point)
        if self._pressed is None or not (piece := self.pieces.get(self.picked or 0)):
            return False
        if event.type == pygame.MOUSEMOTION and (self._pose or point.distance_to(self._pressed) > _WOBBLE):
            lens, (x, y, heading) = self._tableau.camera.lens, piece.pose
            shift = (point - self._pressed) / lens.zoom
            turned = Pose(x, y, round(heading_to(piece.pose, lens.on_map(point))))
            self._pose = turned if self._turning else Pose(x + shift.x, y + shift.y, heading)
        elif event.type == pygame.MOUSEBUTTONUP:
            pose, self._pose, self._pressed = self._pose, None, None
            if pose and self.picked:
                self._set_down(self.picked, pose)
        return True

    def draw(self, pen: Pen) -> None:
        table = Table(pen, self._tableau.camera.lens, self._tableau.sitting.view.setup)
        self._radii, self._handle = {unit: table.radius(piece) for unit, piece in self.pieces.items()}, None
        if piece := self.pieces.get(self.picked or 0):
            piece = replace(piece, pose=self._pose or piece.pose)
            if self._pose:
                art.draw_ghost(*table.placed(piece))
            draw_ring(table, piece.pose, table.radius(piece))
            self._handle = bow_handle(table.lens, piece.pose, table.radius(piece))
            draw_bow_handle(table, piece.pose, table.radius(piece))

    def _press(self, point: Vector2) -> bool:
        self._turning = bool(self._handle and self._handle.distance_to(point) < GRIP)
        if not self._turning:
            lens = self._tableau.camera.lens
            gaps = [(lens.on_screen(piece.pose).distance_to(point), unit) for unit, piece in self.pieces.items()]
            if not (under := [(gap, unit) for gap, unit in gaps if gap < max(GRIP, self._radii.get(unit, 0))]):
                return False
            self.picked = min(under)[1]
        self._pressed = point
        return True

    def _key(self, key: int, modifiers: int) -> bool:
        units = list(self.pieces)
        if key == pygame.K_TAB and units:
            self.picked = units[(units.index(self.picked) + 1) % len(units)] if self.picked in units else units[0]
            return True
        if self.picked not in units or modifiers & pygame.KMOD_SHIFT or key not in (*ARROWS, pygame.K_q, pygame.K_e):
            return False
        (x, y, heading), (east, south) = self.pieces[self.picked].pose, ARROWS.get(key, (0, 0))
        turn = {pygame.K_q: -TURN_STEP, pygame.K_e: TURN_STEP}.get(key, 0)
        self._set_down(self.picked, Pose(x + east * _NUDGE, y + south * _NUDGE, (heading + turn) % 360))
        return True
