"""Lines of sight (G4)."""

from typing import NamedTuple

from game.world.geometry import Point, Pose, distance
from game.world.terrain import COVERING, OPAQUE, Feature, Piece
from game.world.world import World


class Sight(NamedTuple):
    blocker: int | None = None
    blocked_at: Point | None = None
    cover: bool = False

    @property
    def clear(self) -> bool:
        return self.blocker is None


def sight(world: World, start: Point | Pose, end: Point | Pose) -> Sight:
    """Centre to centre, and the same both ways. Units never block it."""
    eye, target = Point(start.x, start.y), Point(end.x, end.y)
    # A line that grazes a corner can hit one way and miss the other, so always ask in the same direction.
    hits = [hit for hit in world.terrain.along(*sorted((eye, target))) if world.has(hit[1].entity, Feature)]
    blocks = [hit for hit in hits if hit[1].kind in OPAQUE]
    if not blocks:
        return Sight(cover=any(piece.kind in COVERING for _, piece in hits))
    metres, piece = _first_block(world, eye, target) or (0.0, blocks[0][1])
    return Sight(piece.entity, eye.part_way(target, metres / (distance(eye, target) or 1)))


def view_distance(world: World, eye: Point, heading: float, limit: float) -> float:
    """How far one sees in a direction, up to `limit`."""
    block = _first_block(world, eye, eye.towards(heading, limit))
    return block[0] if block else limit


def _first_block(world: World, eye: Point, target: Point) -> tuple[float, Piece] | None:
    hits = world.terrain.along(eye, target)
    return next((hit for hit in hits if hit[1].kind in OPAQUE and world.has(hit[1].entity, Feature)), None)
