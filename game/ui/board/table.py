"""The ground and the miniatures on it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.settings import settings
from game.turns.state import BATTLE, Setup, State
from game.ui import art
from game.ui.backdrop import Backdrop, backdrop_for
from game.ui.board.camera import Lens
from game.ui.kit.pen import Pen
from game.ui.scene.pieces import Piece
from game.world.geometry import Path, Point, Pose
from game.world.shapes import Shape, Strip, pieces_of
from game.world.terrain import Cloud, Feature
from game.world.units import Fate, Picture

_INKING = "#3a3340"
_LAST_WISPS = 0.75
_OFF_ITS_BASE = 0.2  # of the greatest lift


def backdrop_of(state: State) -> Backdrop:
    return backdrop_for(state.setup.size, terrain_of(state), state.setup.medium, state.world.find(BATTLE, Picture))


def terrain_of(state: State) -> tuple[Feature, ...]:
    return tuple(feature for _, feature in state.world.all(Feature))


class Table:
    """A pen and a lens: it draws in metres. `zoom` and `pixel` are what the art is given."""

    def __init__(self, pen: Pen, lens: Lens, setup: Setup) -> None:
        self.pen, self.surface, self.setup, self.medium = pen, pen.surface, setup, setup.medium
        # On a whole pixel, so that a pan moves everything alike, and what has been painted serves again.
        self.origin, self.zoom = (round(lens.x * pen.scale), round(lens.y * pen.scale)), lens.zoom * pen.scale
        self.lens = Lens(self.origin[0] / pen.scale, self.origin[1] / pen.scale, lens.zoom)

    def pixel(self, point: Point | Pose) -> tuple[float, float]:
        return self.origin[0] + point.x * self.zoom, self.origin[1] + point.y * self.zoom

    def pixels(self, points: Iterable[Point | Pose]) -> list[tuple[float, float]]:
        (x, y), zoom = self.origin, self.zoom
        return [(x + point[0] * zoom, y + point[1] * zoom) for point in points]

    def ground(self, backdrop: Backdrop, view: State) -> None:
        """The terrain as it now is, and the smoke on it."""
        backdrop.show(terrain_of(view))
        backdrop.draw(self.surface, self.origin, self.zoom)
        for entity, cloud in view.world.all(Cloud):
            thickness = 1 if cloud.rounds > 1 else _LAST_WISPS
            art.draw_cloud(self.surface, self.pixel(cloud.at), cloud.radius, self.zoom, entity, thickness)

    def line(
        self, points: Iterable[Point | Pose], colour: str, width: float = 1, dash: float = 0, *, inked: bool = True
    ) -> None:
        pixels = self.pixels(points)
        if inked:
            self.pen.stroke(pixels, _INKING, width + 2, dash)
        self.pen.stroke(pixels, colour, width, dash)

    def radius(self, piece: Piece) -> float:
        """Of its base, in layout units."""
        return art.base_radius(piece.figure, self.zoom) / self.pen.scale

    def area(self, piece: Piece) -> FRect:
        if piece.shape:
            return bounds(self.lens.on_screen(point) for rim in rims_of(piece.shape) for point in rim)
        width, height = _extent(piece.figure, piece.pose.heading, self.zoom, self.pen.scale)
        x, y, zoom = self.lens
        return FRect(x + piece.pose.x * zoom - width / 2, y + piece.pose.y * zoom - height / 2, width, height)

    def outline(self, shape: Shape, colour: str, width: float = 2, dash: float = 0) -> None:
        for rim in rims_of(shape):
            self.line([*rim, rim[0]], colour, width, dash)

    def wash(self, outlines: Iterable[Sequence[Point]], colour: str) -> None:
        """Fill them with a translucent colour, no darker where they overlap."""
        polygons = [[self.pixel(point) for point in outline] for outline in outlines if len(outline) > 2]
        if polygons and (
            area := pygame.Rect(bounds(Vector2(at) for one in polygons for at in one).clip(self.surface.get_rect()))
        ):
            film = Surface(area.size, pygame.SRCALPHA)
            for polygon in polygons:
                pygame.draw.polygon(film, colour, [(x - area.x, y - area.y) for x, y in polygon])
            self.surface.blit(film, area)

    def placed(self, piece: Piece) -> tuple[Surface, art.Figure, tuple[float, float], float, float]:
        """What every drawing of a figure begins with."""
        return self.surface, piece.figure, self.pixel(piece.pose), piece.pose.heading, self.zoom

    def miniatures(self, pieces: Mapping[int, Piece], active: int | None = None, clock: float = 0) -> list[Rect]:
        """Returns where the flames are."""
        units = {unit: piece for unit, piece in pieces.items() if not piece.shape}
        # People come last, bases and all, as they stand close enough to a vehicle to be lost under its base.
        for on_foot in (False, True):
            self._layer({unit: piece for unit, piece in units.items() if piece.figure.on_foot == on_foot}, active)
        phase = 0 if settings().reduced_motion else clock / art.FIRE_LOOP
        alight = ((unit, self.pixel(piece.pose)) for unit, piece in units.items() if is_alight(piece))
        return [art.draw_flames(self.surface, centre, phase, self.zoom, unit) for unit, centre in alight]

    def _layer(self, units: Mapping[int, Piece], active: int | None) -> None:
        for unit, piece in units.items():
            if piece.fate is Fate.DESTROYED:
                art.draw_wreck(*self.placed(piece))
            elif piece.fate is None and piece.attitude.lift < _OFF_ITS_BASE:
                art.draw_base(*self.placed(piece), active=unit == active)
        for piece in sorted(units.values(), key=lambda piece: (piece.attitude.lift, -piece.figure.length)):
            if piece.fate is not Fate.DESTROYED:
                art.draw_vehicle(*self.placed(piece), piece.attitude)
            if piece.token.rig and not piece.token.inverted and piece.fate is not Fate.DESTROYED:
                art.draw_sails(*self.placed(piece), piece.token.rig)
            if piece.token.screen and not piece.fate:
                art.draw_screen(*self.placed(piece), piece.token.screen / piece.token.full_screen)


def is_alight(piece: Piece) -> bool:
    return piece.token.burning or piece.fate is Fate.DESTROYED


@lru_cache(maxsize=256)
def _extent(figure: art.Figure, heading: float, zoom: float, scale: float) -> Vector2:
    return art.base_extent(figure, heading, zoom) / scale


def bounds(points: Iterable[Vector2 | tuple[float, float]]) -> FRect:
    xs, ys = zip(*points, strict=True)
    left, top = min(xs), min(ys)
    return FRect(left, top, max(xs) - left + 1, max(ys) - top + 1)


def corners_round(points: Iterable[Point]) -> tuple[Point, ...]:
    """North-west and south-east, of the box round them if there are any."""
    axes = list(zip(*points, strict=True))
    return (Point(*map(min, axes)), Point(*map(max, axes))) if axes else ()


corners_of = lru_cache(maxsize=64)(corners_round)


def rims_of(shape: Shape) -> list[Sequence[Point]]:
    if isinstance(shape, Strip):
        return [[Point(*corner) for corner in piece.corners] for piece in pieces_of(shape)]
    return [shape.points]


def traced(*paths: Path) -> list[Pose]:
    legs = ((path, 2 + round(abs(path.turn) / 4)) for path in paths)
    return [path.pose_at(step / steps) for path, steps in legs for step in range(steps + 1)]
