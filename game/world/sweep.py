"""Sweeping a footprint along a path, to find what it meets (G5)."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.world.geometry import HAIR, Path, Point, Pose
from game.world.shapes import Convex, contains
from game.world.terrain import SOLID, Feature, Ground, Piece
from game.world.units import Body, footprint_of
from game.world.world import World

# No corner of the footprint moves further than this between two tests near an obstacle.
FINEST_STEP = 0.05
SHORTENINGS = 100
ROOM_SOUGHT = 30  # rings
SLIGHT = 0.01  # radians

Obstacle = tuple[int, Convex]


class Contact(NamedTuple):
    obstacle: int
    share: float  # of the path, that can be driven without overlapping
    at: Point


def first_contact(world: World, mover: int, path: Path, quarry: int | None = None) -> Contact | None:
    """The first solid, unit or wreck that the whole footprint meets. Aloft, the only unit met is a ram's `quarry`."""
    body = world.get(mover, Body)
    near = _beside(body, path, _in_the_way(world, mover, *_bounds(body, path), quarry))
    return _first_contact(body, tuple(near), path) if near else None


def is_clear(world: World, mover: int, path: Path) -> bool:
    """Whether there is no `first_contact`, which is quicker to tell than where one is."""
    body = world.get(mover, Body)
    return _is_clear(body, path, _in_the_way(world, mover, *_bounds(body, path)))


class Surroundings:
    """What stands within a reach of a unit, for trying many paths from there that are no longer than that."""

    def __init__(self, world: World, mover: int, reach: float) -> None:
        self._body = body = world.get(mover, Body)
        self._near = _in_the_way(world, mover, body.pose.point, reach + math.hypot(body.length, body.width) / 2)

    def is_clear(self, path: Path) -> bool:
        return _is_clear(self._body, path, self._near)


def _beside(body: Body, path: Path, obstacles: Sequence[Obstacle]) -> list[Obstacle]:
    """Less those that the circles round the two keep from meeting. Most are, and need no sweep."""
    if not obstacles:
        return []
    (x, y, heading), length, turn = path.start, path.length, math.radians(path.turn)
    fx, fy = math.sin(angle := math.radians(heading)), -math.cos(angle)
    margin, found = math.hypot(body.length, body.width) / 2 + FINEST_STEP, []
    # A slight bend is taken as a line, with room for how far it strays.
    bends = abs(turn) > SLIGHT
    radius, stray = (length / turn, 0) if bends else (0, abs(length * turn) / 2)
    for obstacle in obstacles:
        _, _, (east, south), size = obstacle[1]
        ahead, right = (east - x) * fx + (south - y) * fy, (south - y) * fx - (east - x) * fy
        off = abs(math.hypot(ahead, right - radius) - abs(radius)) if bends else abs(right) - stray
        if off <= margin + size and math.hypot(ahead, right) <= abs(length) + margin + size:
            found.append(obstacle)
    return found


def _is_clear(body: Body, path: Path, obstacles: Sequence[Obstacle]) -> bool:
    if not (outlines := [outline for _, outline in _beside(body, path, obstacles)]):
        return True
    # Most blocked paths show it at one of a few poses, without a sweep.
    for share in (1, 0.5):
        probe = path.pose_at(share)
        for outline in outlines:
            if body.gap(probe, outline) < -HAIR:
                return False
    return not any(next(_overlaps(body, path, outline, FINEST_STEP), None) for outline in outlines)


def touches(world: World, mover: int, path: Path, other: int) -> bool:
    """Whether a path would meet this unit, whatever else is in the way."""
    return any(_overlaps(world.get(mover, Body), path, world.get(other, Body).footprint(), FINEST_STEP))


def drivable(world: World, mover: int, path: Path) -> Path:
    """As much of a path as comes before whatever is in the way. Aloft, it also stops short of ending on a unit."""
    contact = first_contact(world, mover, path)
    path = path.cut(contact.share) if contact else path
    return path.cut(share_with_room(world, mover, path, path.pose_at)) if world.get(mover, Body).aloft else path


def share_with_room(world: World, mover: int, path: Path, end_at: Callable[[float], Pose]) -> float:
    """The most of a path, in hundredths, that ends on no unit. `end_at` is how a share of it leaves the mover."""
    body = world.get(mover, Body)
    near = [outline for _, outline in bodies_near(world, *_bounds(body, path), mover)]
    step, pace = 0, _travel(body, path) / SHORTENINGS
    while step < SHORTENINGS:
        pose = end_at(share := 1 - step / SHORTENINGS)
        if (depth := -min((body.gap(pose, outline) for outline in near), default=0)) <= HAIR:
            return share
        # No step that is shorter than the overlap is deep can get clear of it.
        step += max(1, int((depth - HAIR) / pace)) if pace else SHORTENINGS
    return 0


def _travel(body: Body, path: Path) -> float:
    """The furthest that any corner of the footprint goes."""
    return abs(path.length) + math.radians(abs(path.turn) + abs(path.spin)) * math.hypot(body.length, body.width) / 2


def _in_the_way(world: World, mover: int, centre: Point, reach: float, quarry: int | None = None) -> list[Obstacle]:
    near = obstacles_near(world, centre, reach, mover)
    if world.get(mover, Body).aloft:
        return [(entity, outline) for entity, outline in near if entity == quarry or not world.has(entity, Body)]
    return near


@lru_cache(maxsize=256)
def _first_contact(body: Body, obstacles: tuple[Obstacle, ...], path: Path) -> Contact | None:
    """Cached because a move is swept when it is planned, forecast and driven."""
    first: tuple[float, int, Convex] | None = None
    for obstacle, outline in obstacles:
        # No need to look further than what has been met already.
        overlap = next(_overlaps(body, path, outline, FINEST_STEP, first[0] if first else 1), None)
        if overlap and not (first and first < (overlap[0], obstacle, outline)):
            first = overlap[0], obstacle, outline
    if first is None:
        return None
    share, obstacle, outline = first
    return Contact(obstacle, share, _touching_point(body.footprint(path.pose_at(share)), outline))


def first_clear(world: World, mover: int, paths: tuple[Path, ...]) -> Path | None:
    """The first of these paths, all from where the mover stands, that meets nothing."""
    body = world.get(mover, Body)
    reach = max(abs(path.length) for path in paths) + math.hypot(body.length, body.width) / 2
    near = _in_the_way(world, mover, body.pose.point, reach)
    return _first_clear(body, tuple(near), paths) if near else paths[0]


@lru_cache(maxsize=64)
def _first_clear(body: Body, obstacles: tuple[Obstacle, ...], paths: tuple[Path, ...]) -> Path | None:
    """Cached because a boxed-in vehicle is asked the same thing for every order that is tried."""
    return next((path for path in paths if _is_clear(body, path, obstacles)), None)


def grounds_crossed(world: World, mover: int, path: Path) -> set[Ground]:
    """The drivable terrain under the footprint on the way. While the centre is on a road, only the road counts."""
    body = world.get(mover, Body)
    if not (pieces := [piece for piece in pieces_near(world, *_bounds(body, path)) if piece.kind not in SOLID]):
        return set()
    roads = [piece.outline for piece in pieces if piece.kind is Ground.ROAD]
    crossed: set[Ground] = set()
    for piece in pieces:
        if piece.kind is not Ground.ROAD and piece.kind not in crossed:
            poses = (path.pose_at(share) for _, share in _overlaps(body, path, piece.outline, 0.5))
            if any(not any(contains(road, pose) for road in roads) for pose in poses):
                crossed.add(piece.kind)
    return crossed


def overlapping(world: World, entity: int, pose: Pose | None = None) -> int | None:
    """What a body overlaps where it stands, or would at `pose`."""
    body = world.get(entity, Body)
    pose = pose or body.pose
    near = obstacles_near(world, pose.point, math.hypot(body.length, body.width) / 2, entity)
    return next((other for other, outline in near if body.gap(pose, outline) < -HAIR), None)


def room_near(world: World, entity: int, allowed: Callable[[Pose], bool]) -> Pose | None:
    """The nearest allowed pose at which a body overlaps nothing, with no solid between there and where it is."""
    body = world.get(entity, Body)
    start, step = body.pose, max(0.5, body.width / 2)
    for ring in range(ROOM_SOUGHT):
        near = obstacles_near(world, start.point, ring * step + math.hypot(body.length, body.width), entity)
        # Abeam first, which is out of the way of whatever drives on.
        for place in range(6 * ring or 1):
            spot = start.point.towards(start.heading + 90 + 60 * place / (ring or 1), ring * step)
            pose = Pose(round(spot.x, 2), round(spot.y, 2), start.heading) if ring else start
            is_free = all(body.gap(pose, outline) >= -HAIR for _, outline in near)
            if is_free and allowed(pose) and not _walled_off(world, start, pose):
                return pose
    return None


def _walled_off(world: World, start: Pose, end: Pose) -> bool:
    hits = world.terrain.along(start.point, end.point) if start != end else []
    return any(piece.kind in SOLID and world.has(piece.entity, Feature) for _, piece in hits)


def obstacles_near(world: World, centre: Point, reach: float, *ignored: int) -> list[Obstacle]:
    solids = [(piece.entity, piece.outline) for piece in pieces_near(world, centre, reach) if piece.kind in SOLID]
    return solids + bodies_near(world, centre, reach, *ignored)


def bodies_near(world: World, centre: Point, reach: float, *ignored: int) -> list[Obstacle]:
    x, y = centre
    bodies = [
        entity
        for entity, body in world.table(Body).items()
        if math.hypot(body.pose[0] - x, body.pose[1] - y) - reach <= (body.length + body.width) / 2
        and entity not in ignored
    ]
    return [(entity, footprint_of(world, entity)) for entity in sorted(bodies)]


def pieces_near(world: World, centre: Point, reach: float) -> list[Piece]:
    if not (standing := world.table(Feature)):
        return []
    return [piece for piece in world.terrain.near(centre, reach) if piece.entity in standing]


def _bounds(body: Body, path: Path) -> tuple[Point, float]:
    x, y, _ = path.pose_at(0.5)
    return Point(x, y), (abs(path.length) + math.hypot(body.length, body.width)) / 2


def _overlaps(body: Body, path: Path, outline: Convex, step: float, until: float = 1) -> Iterator[tuple[float, float]]:
    """Each share of the path found overlapping, after the share tested before it.

    It advances by the gap that is left, so open ground takes a few tests and a thin wall cannot be jumped.
    """
    travel = _travel(body, path)
    before, share, start = 0.0, 0.0, path.pose_at(0) if path.slip else path.start
    while True:
        if (clearance := body.gap(path.pose_at(share) if share else start, outline)) < -HAIR:
            yield before, share
        if share == 1 or share > until or clearance >= travel * (1 - share) or not travel:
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
