"""Terrain features, and the pymunk index that finds them."""

import math
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache, partial
from typing import NamedTuple

import pymunk

from game.world.geometry import Point, distance
from game.world.records import record
from game.world.shapes import Convex, Shape, contains, pieces_of


class Ground(StrEnum):
    """What terrain does. Each medium has its own word and its own look for it."""

    ROAD = "road"
    ROUGH = "rough"
    DENSE = "dense"
    HAZARD = "hazard"
    COVER = "cover"
    SMOKE = "smoke"
    BUILDING = "building"
    WALL = "wall"
    ROCK = "rock"
    SHORE = "shore"
    OBJECT = "object"
    RUBBLE = "rubble"


TALL = frozenset({Ground.BUILDING, Ground.WALL, Ground.ROCK})
SOLID = TALL | {Ground.SHORE, Ground.OBJECT}
OPAQUE = TALL | {Ground.SMOKE}
COVERING = frozenset({Ground.DENSE, Ground.COVER, Ground.OBJECT, Ground.RUBBLE})


@record("feature")
class Feature:
    kind: Ground
    shape: Shape
    name: str = ""


@record("cloud")
class Cloud:
    """Smoke laid during a battle. It clears when so many more `rounds` have ended."""

    at: Point
    radius: float
    rounds: int


class Piece(NamedTuple):
    """One convex part of a feature."""

    entity: int
    kind: Ground
    outline: Convex


_SEEN, _OTHER = 1, 2  # pymunk's categories: what bears on sight, and the rest
_ANY, _SIGHT = pymunk.ShapeFilter(), pymunk.ShapeFilter(mask=_SEEN)
_SIGHTED = OPAQUE | COVERING
_BLOCK = 16  # metres
_Boxed = tuple[Piece, pymunk.BB]


def _in_blocks(space: pymunk.Space, boxed: dict[pymunk.Shape, _Boxed], *blocks: float) -> list[_Boxed]:
    shapes = space.bb_query(pymunk.BB(*(side * _BLOCK for side in blocks)), _ANY)
    # Sorted because pymunk's order depends on memory addresses.
    return sorted(boxed[shape] for shape in shapes)


class TerrainIndex:
    """Derived from the features and never saved. Copies of a world share one, so callers drop what is gone."""

    def __init__(self, features: Iterable[tuple[int, Feature]]) -> None:
        self._space = pymunk.Space()
        self._pieces: dict[pymunk.Shape | None, Piece] = {}
        boxed: dict[pymunk.Shape, _Boxed] = {}
        for entity, feature in features:
            for outline in pieces_of(feature.shape):
                shape = pymunk.Poly(self._space.static_body, outline.corners)
                shape.filter = pymunk.ShapeFilter(categories=_SEEN if feature.kind in _SIGHTED else _OTHER)
                self._space.add(shape)
                self._pieces[shape] = Piece(entity, feature.kind, outline)
                boxed[shape] = self._pieces[shape], shape.bb
        # Not a method: that would be a cycle, and keep each battle's index until a full sweep.
        self._around = lru_cache(maxsize=1024)(partial(_in_blocks, self._space, boxed))

    def near(self, centre: Point, reach: float) -> list[Piece]:
        """Each piece whose bounding box comes that near, in either axis."""
        x, y = centre
        west, north, east, south = x - reach, y - reach, x + reach, y + reach
        # Asked by whole blocks, most questions have been answered before.
        found = self._around(west // _BLOCK, north // _BLOCK, east // _BLOCK + 1, south // _BLOCK + 1)
        return [piece for piece, (w, n, e, s) in found if w <= east and west <= e and n <= south and north <= s]

    def along(self, start: Point, end: Point) -> list[tuple[float, Piece]]:
        """Each piece that a line touches, with the distance at which it does, nearest first."""
        hits = [(hit.alpha, self._pieces[hit.shape]) for hit in self._space.segment_query(start, end, 0, _ANY)]
        length = distance(start, end)
        return sorted((0.0 if contains(piece.outline, start) else share * length, piece) for share, piece in hits)

    def in_line(self, start: tuple[float, float], end: tuple[float, float]) -> list[Piece]:
        """Those of `along` that block sight or give cover, in no order."""
        hits = self._space.segment_query(start, end, 0, _SIGHT) if self._pieces else ()
        return [self._pieces[hit.shape] for hit in hits]

    def is_near_line(self, start: tuple[float, float], end: tuple[float, float], margin: float) -> bool:
        """Whether anything that blocks sight or gives cover may come that near."""
        if not self._pieces:
            return False
        (x, y), (east, south) = start, (end[0] - start[0], end[1] - start[1])
        length = math.hypot(east, south) or 1
        found = self.near(Point(x + east / 2, y + south / 2), length / 2 + margin)
        circles = (piece.outline[2:] for piece in found if piece.kind in _SIGHTED)
        return any(abs((at.x - x) * south - (at.y - y) * east) <= (radius + margin) * length for at, radius in circles)
