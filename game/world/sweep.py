"""Sweeping a footprint along a path, to find what it meets (G5)."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.world.geometry import HAIR, Path, Point, distance
from game.world.shapes import Convex, contains, gap
from game.world.terrain import SOLID, Feature, Ground, Piece
from game.world.units import Body
from game.world.world import World

# No corner of the footprint moves further than this between two tests near an obstacle.
FINEST_STEP = 0.05


class Contact(NamedTuple):
    obstacle: int
    share: float  # of the path, that can be driven without overlapping
    at: Point


def first_contact(world: World, mover: int, path: Path) -> Contact | None:
    """The first solid, unit or wreck that the whole footprint meets."""
    body = world.get(mover, Body)
    middle, reach = _bounds(body, path)
    found: tuple[float, int, Convex] | None = None
    for obstacle, outline in obstacles_near(world, middle, reach, mover):
        overlap = next(_overlaps(body, path, outline, FINEST_STEP), None)
        if overlap and (found is None or overlap[0] < found[0]):
            found = (overlap[0], obstacle, outline)
    if found is None:
        return None
    share, obstacle, outline = found
    return Contact(obstacle, share, _touching_point(body.footprint(path.pose_at(share)), outline))


def grounds_crossed(world: World, mover: int, path: Path) -> set[Ground]:
    """The drivable terrain under the footprint on the way. While the centre is on a road, only the road counts."""
    body = world.get(mover, Body)
    pieces = [piece for piece in _pieces_near(world, *_bounds(body, path)) if piece.kind not in SOLID]
    roads = [piece.outline for piece in pieces if piece.kind is Ground.ROAD]
    crossed: set[Ground] = set()
    for piece in pieces:
        if piece.kind is not Ground.ROAD and piece.kind not in crossed:
            poses = (path.pose_at(share) for _, share in _overlaps(body, path, piece.outline, 0.5))
            if any(not any(contains(road, pose) for road in roads) for pose in poses):
                crossed.add(piece.kind)
    return crossed


def overlapping(world: World, entity: int) -> int | None:
    """What a body overlaps where it stands, if anything."""
    footprint = world.get(entity, Body).footprint()
    near = obstacles_near(world, footprint.centre, footprint.radius, entity)
    return next((other for other, outline in near if gap(footprint, outline) < -HAIR), None)


def obstacles_near(world: World, centre: Point, reach: float, *ignored: int) -> list[tuple[int, Convex]]:
    solids = [(piece.entity, piece.outline) for piece in _pieces_near(world, centre, reach) if piece.kind in SOLID]
    return solids + [
        (entity, body.footprint())
        for entity, body in world.all(Body)
        if entity not in ignored and distance(centre, body.pose) <= reach + math.hypot(body.length, body.width) / 2
    ]


def _pieces_near(world: World, centre: Point, reach: float) -> list[Piece]:
    return [piece for piece in world.terrain.near(centre, reach) if world.has(piece.entity, Feature)]


def _bounds(body: Body, path: Path) -> tuple[Point, float]:
    return path.pose_at(0.5).point, (abs(path.length) + math.hypot(body.length, body.width)) / 2


def _overlaps(body: Body, path: Path, outline: Convex, step: float) -> Iterator[tuple[float, float]]:
    """Each share of the path found overlapping, after the share tested before it.

    It advances by the gap that is left, so open ground takes a few tests and a thin wall cannot be jumped.
    """
    travel = abs(path.length) + abs(math.radians(path.turn)) * math.hypot(body.length, body.width) / 2
    before = share = 0.0
    while True:
        clearance = gap(body.footprint(path.pose_at(share)), outline)
        if clearance < -HAIR:
            yield before, share
        if share == 1 or clearance >= travel * (1 - share) or not travel:
            return
        before, share = share, min(1.0, share + max(clearance, step) / travel)


def _touching_point(a: Convex, b: Convex) -> Point:
    """Midway along the corners of either outline that lie closest to the other."""
    clearances = [
        (max(nx * corner.x + ny * corner.y - offset for nx, ny, offset in other.faces), corner)
        for one, other in ((a, b), (b, a))
        for corner in one.corners
    ]
    least = min(clearances)[0]
    closest = [corner for clearance, corner in clearances if clearance < least + FINEST_STEP]
    return closest[0].part_way(closest[-1], 0.5)
