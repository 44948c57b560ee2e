"""Sweeping a footprint along a path, to find what it meets (G5)."""

import math
from collections.abc import Iterator
from functools import lru_cache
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
    return _first_contact(body, tuple(obstacles_near(world, *_bounds(body, path), mover)), path)


@lru_cache(maxsize=256)
def _first_contact(body: Body, obstacles: tuple[tuple[int, Convex], ...], path: Path) -> Contact | None:
    """Cached because a move is swept when it is planned, forecast and driven."""
    met = (
        (overlap[0], obstacle, outline)
        for obstacle, outline in obstacles
        if (overlap := next(_overlaps(body, path, outline, FINEST_STEP), None))
    )
    if (first := min(met, default=None)) is None:
        return None
    share, obstacle, outline = first
    return Contact(obstacle, share, _touching_point(body.footprint(path.pose_at(share)), outline))


def first_clear(world: World, mover: int, paths: tuple[Path, ...]) -> Path | None:
    """The first of these paths, all from where the mover stands, that meets nothing."""
    body = world.get(mover, Body)
    reach = max(abs(path.length) for path in paths) + math.hypot(body.length, body.width) / 2
    near = obstacles_near(world, body.pose.point, reach, mover)
    return _first_clear(body, tuple(outline for _, outline in near), paths)


@lru_cache(maxsize=64)
def _first_clear(body: Body, outlines: tuple[Convex, ...], paths: tuple[Path, ...]) -> Path | None:
    """Cached because a boxed-in vehicle is asked the same thing for every order that is tried."""
    for path in paths:
        # Most blocked paths show it at one of a few poses, without a sweep.
        probes = (body.footprint(path.pose_at(share)) for share in (0.5, 0.2, 1))
        if any(gap(probe, outline) < -HAIR for probe in probes for outline in outlines):
            continue
        if not any(next(_overlaps(body, path, outline, FINEST_STEP), None) for outline in outlines):
            return path
    return None


def grounds_crossed(world: World, mover: int, path: Path) -> set[Ground]:
    """The drivable terrain under the footprint on the way. While the centre is on a road, only the road counts."""
    body = world.get(mover, Body)
    pieces = [piece for piece in pieces_near(world, *_bounds(body, path)) if piece.kind not in SOLID]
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
    solids = [(piece.entity, piece.outline) for piece in pieces_near(world, centre, reach) if piece.kind in SOLID]
    return solids + [
        (entity, body.footprint())
        for entity, body in world.all(Body)
        if entity not in ignored and distance(centre, body.pose) <= reach + math.hypot(body.length, body.width) / 2
    ]


def pieces_near(world: World, centre: Point, reach: float) -> list[Piece]:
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
