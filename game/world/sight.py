"""Lines of sight (G4)."""

import math
from typing import NamedTuple

from game.world.geometry import Point, Pose, distance
from game.world.shapes import nearest_on
from game.world.terrain import OPAQUE, TALL, Cloud, Feature, Piece
from game.world.world import World


class Sight(NamedTuple):
    blocker: int | None = None
    blocked_at: Point | None = None
    cover: bool = False

    @property
    def clear(self) -> bool:
        return self.blocker is None


class Glance(NamedTuple):
    clear: bool
    cover: bool


_OPEN, _COVERED, _BLOCKED = Glance(True, False), Glance(True, True), Glance(False, False)


def glance(world: World, start: Point | Pose, end: Point | Pose, target: int | None = None) -> Glance:
    """Centre to centre, and the same both ways. Units never block it, and a `target` does not hide itself."""
    if not world.table(Feature) and not world.table(Cloud):
        return _OPEN
    # A line that grazes a corner can hit one way and miss the other, so always ask in the same direction.
    one, other = start[:2], end[:2]
    if other < one:
        one, other = other, one
    seen = _OPEN
    for entity, kind, _ in world.terrain.in_line(one, other):
        if entity != target and world.has(entity, Feature):
            if kind in OPAQUE:
                return _BLOCKED
            seen = _COVERED
    return _BLOCKED if world.table(Cloud) and _clouds_along(world, Point(*one), Point(*other)) else seen


def is_open_between(world: World, start: Point | Pose, end: Point | Pose, margin: float) -> bool:
    """Whether every `glance` that keeps within a margin of this line is sure to be clear, with no cover."""
    return not (world.table(Cloud) or world.terrain.is_near_line(start[:2], end[:2], margin))


def sight(world: World, start: Point | Pose, end: Point | Pose, target: int | None = None) -> Sight:
    """A `glance`, with what blocks it and where."""
    if (seen := glance(world, start, end, target)).clear:
        return Sight(cover=seen.cover)
    eye, mark = Point(start.x, start.y), Point(end.x, end.y)
    if not (block := _first_block(world, eye, mark, target)):
        grazed = _first_block(world, mark, eye, target)
        assert grazed
        block = 0.0, grazed[1]
    return Sight(block[1], eye.part_way(mark, block[0] / (distance(eye, mark) or 1)))


def is_sheltered(world: World, start: Point, end: Point, *ignored: int | None) -> bool:
    """Whether something tall and solid stands between two points."""
    hits = _pieces_along(world, start, end, None) if start != end else []
    return any(piece.kind in TALL and piece.entity not in ignored for _, piece in hits)


def view_distance(world: World, eye: Point, heading: float, limit: float) -> float:
    """How far one sees in a direction, up to `limit`."""
    block = _first_block(world, eye, eye.towards(heading, limit), None)
    return block[0] if block else limit


def is_open_round(world: World, eye: Point, reach: float) -> bool:
    """Whether every `view_distance` up to a reach is sure to be the whole of it."""
    return not world.table(Cloud) and not any(piece.kind in OPAQUE for piece in world.terrain.near(eye, reach))


def _first_block(world: World, eye: Point, mark: Point, target: int | None) -> tuple[float, int] | None:
    hits = _pieces_along(world, eye, mark, target)
    solids = [(metres, piece.entity) for metres, piece in hits if piece.kind in OPAQUE]
    return min(solids + _clouds_along(world, eye, mark), default=None)


def _pieces_along(world: World, start: Point, end: Point, target: int | None) -> list[tuple[float, Piece]]:
    hits = world.terrain.along(start, end)
    return [hit for hit in hits if hit[1].entity != target and world.has(hit[1].entity, Feature)]


def _clouds_along(world: World, start: Point, end: Point) -> list[tuple[float, int]]:
    found = []
    for entity, cloud in world.all(Cloud):
        nearest = nearest_on(start, end, cloud.at)
        if (off := distance(nearest, cloud.at)) < cloud.radius:
            found.append((max(0.0, distance(start, nearest) - math.sqrt(cloud.radius**2 - off**2)), entity))
    return found
