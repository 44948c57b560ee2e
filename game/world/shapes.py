"""The shapes of terrain, cut into convex pieces, and the gap between two such pieces."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple

from game.frozen import frozen
from game.world.geometry import Point, Pose, distance, heading_to

Outline = tuple[Point, ...]
AFAR = 1.0  # metres


class Convex(NamedTuple):
    """A convex outline, with what makes testing it quick."""

    corners: Outline
    faces: tuple[tuple[float, float, float], ...]  # outward normal and offset
    centre: Point
    radius: float


def convex(corners: Sequence[Point]) -> Convex:
    ordered = tuple(corners if signed_area(corners) > 0 else reversed(corners))
    faces = []
    for a, b in edges(ordered):
        if length := distance(a, b):
            nx, ny = (b.y - a.y) / length, (a.x - b.x) / length
            faces.append((nx, ny, nx * a.x + ny * a.y))
    centre = Point(sum(p.x for p in ordered) / len(ordered), sum(p.y for p in ordered) / len(ordered))
    return Convex(ordered, tuple(faces), centre, max(distance(centre, p) for p in ordered))


def box(pose: Pose, length: float, width: float) -> Convex:
    """A footprint. Written out rather than left to `convex`, because every move makes one."""
    x, y, heading = pose
    fx, fy = math.sin(math.radians(heading)), -math.cos(math.radians(heading))
    ax, ay, bx, by = fx * length / 2, fy * length / 2, -fy * width / 2, fx * width / 2
    along, across = fx * x + fy * y, fx * y - fy * x
    return Convex(
        (
            Point(x + ax + bx, y + ay + by),
            Point(x - ax + bx, y - ay + by),
            Point(x - ax - bx, y - ay - by),
            Point(x + ax - bx, y + ay - by),
        ),
        (
            (fx, fy, along + length / 2),
            (-fx, -fy, length / 2 - along),
            (-fy, fx, across + width / 2),
            (fy, -fx, width / 2 - across),
        ),
        Point(x, y),
        math.hypot(length, width) / 2,
    )


def gap(a: Convex, b: Convex) -> float:
    """Negative when the two overlap; otherwise at most the distance between them."""
    apart = distance(a.centre, b.centre) - a.radius - b.radius
    if apart > AFAR:
        return apart
    sides = ((face, corners) for faces, corners in ((a.faces, b.corners), (b.faces, a.corners)) for face in faces)
    return max(min(nx * x + ny * y for x, y in corners) - offset for (nx, ny, offset), corners in sides)


def box_gap(pose: Pose, length: float, width: float, other: Convex) -> float:
    """The `gap` from a `box`, which need not be made: this is the innermost step of every sweep."""
    (x, y, heading), (corners, faces, (east, south), radius) = pose, other
    if (apart := math.hypot(east - x, south - y) - math.hypot(length, width) / 2 - radius) > AFAR:
        return apart
    fx, fy, length, width = math.sin(angle := math.radians(heading)), -math.cos(angle), length / 2, width / 2
    back = left = math.inf
    front = right = widest = -math.inf
    for east, south in corners:
        ahead, across = (east - x) * fx + (south - y) * fy, (south - y) * fx - (east - x) * fy
        back, front = ahead if ahead < back else back, ahead if ahead > front else front
        left, right = across if across < left else left, across if across > right else right
    for nx, ny, offset in faces:
        depth = nx * x + ny * y - offset - abs(nx * fx + ny * fy) * length - abs(ny * fx - nx * fy) * width
        widest = depth if depth > widest else widest
    return max(widest, back - length, -front - length, left - width, -right - width)


def contains(piece: Convex, point: Point | Pose) -> bool:
    return all(nx * point.x + ny * point.y <= offset for nx, ny, offset in piece.faces)


def edges(outline: Sequence[Point]) -> list[tuple[Point, Point]]:
    return list(pairwise((*outline, outline[0])))


def signed_area(outline: Sequence[Point]) -> float:
    return sum(a.x * b.y - b.x * a.y for a, b in edges(outline)) / 2


def is_simple(outline: Sequence[Point]) -> bool:
    """Whether an outline encloses something and neither crosses nor touches itself."""
    sides = edges(outline)
    apart = ((sides[i], sides[j]) for i, j in combinations(range(len(sides)), 2) if 1 < j - i < len(sides) - 1)
    return abs(signed_area(outline)) > 1e-6 and not any(_meet(*one, *other) for one, other in apart)


def _side(a: Point, b: Point, p: Point) -> float:
    return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x)


def _meet(a: Point, b: Point, c: Point, d: Point) -> bool:
    if _side(a, b, c) == 0 and _side(a, b, d) == 0:
        return max(min(a, b), min(c, d)) <= min(max(a, b), max(c, d))
    return _side(a, b, c) * _side(a, b, d) <= 0 and _side(c, d, a) * _side(c, d, b) <= 0


def _is_convex(outline: Sequence[Point]) -> bool:
    return all(_side(outline[i - 2], outline[i - 1], p) >= 0 for i, p in enumerate(outline))


def _ring(at: Point, radius: float, corners: int) -> Outline:
    return tuple(at.towards(360 * i / corners, radius) for i in range(corners))


@frozen
class Polygon:
    points: Outline

    def pieces(self) -> list[Convex]:
        ordered = list(self.points if signed_area(self.points) > 0 else reversed(self.points))
        if _is_convex(ordered):
            return [convex(ordered)]
        # pymunk would silently use the hull of a concave outline, and its decomposition segfaults on some valid ones.
        return [convex(triangle) for triangle in _triangles(ordered)]


def _triangles(left: list[Point]) -> list[Outline]:
    """Clip the ears off a simple outline of positive area."""
    found: list[Outline] = []
    barred: set[Outline] = set()  # a corner that is no ear stays so until a neighbour is clipped
    while len(left) > 2:
        for i in range(len(left)):
            if (ear := (left[i - 2], left[i - 1], left[i])) in barred:
                continue
            if abs(bend := _side(*ear)) < 1e-9 or (bend > 0 and not _holds_any(ear, left)):
                found += [ear] if bend >= 1e-9 else []
                del left[i - 1]
                break
            barred.add(ear)
        else:
            if not found:
                raise ValueError("the outline crosses itself")
            return found + _triangles(left)  # rounding has barred one wrongly
    return found


def _holds_any(ear: Outline, points: Sequence[Point]) -> bool:
    (a, b, c), (xs, ys) = ear, zip(*ear, strict=True)
    west, east, north, south = min(xs), max(xs), min(ys), max(ys)
    near = (p for p in points if west <= p.x <= east and north <= p.y <= south and p not in ear)
    return any(min(_side(a, b, p), _side(b, c, p), _side(c, a, p)) >= 0 for p in near)


@frozen
class Circle:
    at: Point
    radius: float

    @property
    def points(self) -> Outline:
        return _ring(self.at, self.radius, 32)

    def pieces(self) -> list[Convex]:
        return [convex(self.points)]


@frozen
class Strip:
    """A line with a width, such as a road or a wall. Its ends are square and its bends round."""

    points: Outline
    width: float

    def pieces(self) -> list[Convex]:
        stretches = [
            box(Pose(*a.part_way(b, 0.5), heading_to(a, b)), distance(a, b), self.width)
            for a, b in pairwise(self.points)
            if a != b
        ]
        return stretches + [convex(_ring(bend, self.width / 2, 12)) for bend in self.points[1:-1]]


Shape = Polygon | Circle | Strip


@lru_cache(maxsize=256)
def pieces_of(shape: Shape) -> tuple[Convex, ...]:
    return tuple(shape.pieces())


def covers(shape: Shape, point: Point | Pose) -> bool:
    return any(contains(piece, point) for piece in pieces_of(shape))


def centre_of(shape: Shape) -> Point:
    """The centroid, or if that falls outside the shape, the middle of its nearest piece."""
    if isinstance(shape, Circle):
        return shape.at
    weighed = [(signed_area(piece.corners), piece.centre) for piece in pieces_of(shape)]
    area = sum(weight for weight, _ in weighed)
    middle = Point(*(sum(weight * centre[axis] for weight, centre in weighed) / area for axis in (0, 1)))
    return middle if covers(shape, middle) else min((at for _, at in weighed), key=lambda at: distance(at, middle))


def nearest_on(a: Point, b: Point, point: Point | Pose) -> Point:
    """The point of a line between two points that lies nearest to a third."""
    square = (b.x - a.x) ** 2 + (b.y - a.y) ** 2
    share = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / square if square else 0
    return a.part_way(b, max(0.0, min(1.0, share)))


def nearest_in(shape: Shape, point: Point) -> Point:
    if covers(shape, point):
        return point
    rim = (nearest_on(a, b, point) for piece in pieces_of(shape) for a, b in edges(piece.corners))
    return min(rim, key=lambda spot: distance(spot, point))
