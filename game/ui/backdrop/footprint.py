"""What the painters need to know of a shape: how deep in it a point lies, its outline and its direction."""

import math
from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise
from random import Random
from typing import NamedTuple

import numpy as np

from game.ui.backdrop.canvas import DOWN_SUN, Bounds, Canvas, Field
from game.world.geometry import Point, distance, heading_to, signed
from game.world.shapes import Circle, Outline, Polygon, Shape, Strip, edges, signed_area

REACH = 9.0  # metres: nothing is painted further than this from its shape, so depths need be true only so far out


class Frame(NamedTuple):
    """Axes that run along the unit vector (`dx`, `dy`) and across it, to its right."""

    at: Point
    dx: float
    dy: float

    @classmethod
    def between(cls, start: Point, end: Point) -> "Frame":
        angle = math.atan2(end.y - start.y, end.x - start.x)
        return cls(start, math.cos(angle), math.sin(angle))

    def local(self, x: Field, y: Field) -> tuple[Field, Field]:
        x, y = x - self.at.x, y - self.at.y
        return x * self.dx + y * self.dy, y * self.dx - x * self.dy

    def point(self, along: float, across: float) -> Point:
        return Point(self.at.x + along * self.dx - across * self.dy, self.at.y + along * self.dy + across * self.dx)

    @property
    def sunward(self) -> float:
        """How much a slope that rises towards the right faces the sun, from -1 to 1."""
        return self.dx * DOWN_SUN.y - self.dy * DOWN_SUN.x


def bounds_of(points: Iterable[Point]) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return Bounds(min(xs), min(ys), max(xs), max(ys))


class Footprint:
    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        self.outline = _outline(shape)  # clockwise on screen, so the inside is to the right of each edge
        self.bounds = bounds_of(self.outline)
        # The frame lies along the longest edge, in the middle of the box that holds the shape.
        side = Frame.between(*max(edges(self.outline), key=lambda edge: round(distance(*edge), 3)))
        along, across = side.local(*np.array(self.outline, np.float32).T)
        self.length, self.width = float(np.ptp(along)), float(np.ptp(across))
        middle = side.point(float(along.min()) + self.length / 2, float(across.min()) + self.width / 2)
        self.frame = side._replace(at=middle)

    @property
    def is_rectangle(self) -> bool:
        return len(self.outline) == 4 and signed_area(self.outline) > 0.93 * self.length * self.width

    @cached_property
    def girth(self) -> float:
        """The radius of the widest circle inside."""
        if isinstance(self.shape, Strip):
            return max(self.shape.width / 2, 0.3)
        left, top, right, bottom = self.bounds
        x, y = np.linspace(left, right, 40, dtype=np.float32), np.linspace(top, bottom, 40, dtype=np.float32)
        return max(float(self.depth(x[None, :], y[:, None]).max()), 0.3)

    @property
    def thickness(self) -> float:
        """The extent of `course`'s second coordinate."""
        return self.shape.width if isinstance(self.shape, Strip) else self.width

    def random(self, topic: str) -> Random:
        """The same draws for the same shape and topic, on every run."""
        return Random(f"{topic} {[(round(x * 10), round(y * 10)) for x, y in self.outline]}")

    def depth(self, x: Field, y: Field) -> Field:
        """The distance to the outline: positive inside, negative outside."""
        match self.shape:
            case Circle(at, radius):
                depth: Field = radius - np.sqrt((x - at.x) ** 2 + (y - at.y) ** 2)
                return depth
            case Polygon(points):
                return _polygon_depth(points, x, y)
            case Strip() as strip:
                return _strip_depth(strip, x, y)

    def sunward(self, canvas: Canvas) -> Field:
        """How much the nearest edge faces the sun, from -1 to 1."""
        behind = canvas.shifted(1 / canvas.scale)
        return (self.depth(behind.x, behind.y) - self.depth(canvas.x, canvas.y)) * canvas.scale

    def course(self, x: Field, y: Field) -> tuple[Field, Field]:
        """Coordinates along and across the shape. Those of a strip follow its bends."""
        along, across = self.frame.local(x, y)
        if not isinstance(self.shape, Strip):
            return along, across
        nearest = np.full_like(along, np.inf)
        for stretch in _stretches(self.shape, x, y):
            u, v = stretch.frame.local(x, y)
            gap = _squared_gap(u, v, stretch.length)
            # Where a circuit runs over itself, rounding must not choose between the two passes.
            np.copyto(along, u + stretch.start, where=gap < nearest - 0.002)
            np.copyto(across, np.copysign(np.sqrt(gap), v), where=gap < nearest)
            np.minimum(nearest, gap, out=nearest)
        return along, across


def _squared_gap(along: Field, across: Field, length: float) -> Field:
    """The squared distance to a segment, in the segment's own frame."""
    beyond = along - along.clip(0, length)
    squared: Field = beyond * beyond + across * across
    return squared


def _polygon_depth(points: Outline, x: Field, y: Field) -> Field:
    nearest = np.full(np.broadcast_shapes(x.shape, y.shape), np.inf, np.float32)
    inside = np.zeros(nearest.shape, bool)
    for a, b in edges(points):
        np.minimum(nearest, _squared_gap(*Frame.between(a, b).local(x, y), distance(a, b)), out=nearest)
        if a.y != b.y:
            inside ^= ((y < a.y) != (y < b.y)) & (x < a.x + (y - a.y) * ((b.x - a.x) / (b.y - a.y)))
    np.sqrt(nearest, out=nearest)
    return np.where(inside, nearest, -nearest)


class _Stretch(NamedTuple):
    frame: Frame
    start: float  # metres from the start of the strip
    length: float
    last: bool


def _stretches(strip: Strip, x: Field, y: Field) -> list[_Stretch]:
    """The straight parts of a strip that come within reach of some points."""
    near = Bounds(float(x.min()), float(y.min()), float(x.max()), float(y.max())).grown(strip.width / 2 + REACH)
    legs = [(a, b) for a, b in pairwise(strip.points) if a != b]
    found, start = [], 0.0
    for number, (a, b) in enumerate(legs, 1):
        if near.meets(bounds_of((a, b))):
            found.append(_Stretch(Frame.between(a, b), start, distance(a, b), number == len(legs)))
        start += distance(a, b)
    return found


def _strip_depth(strip: Strip, x: Field, y: Field) -> Field:
    depth = np.full(np.broadcast_shapes(x.shape, y.shape), -REACH, np.float32)
    for frame, start, length, last in _stretches(strip, x, y):
        along, across = frame.local(x, y)
        part = strip.width / 2 - np.sqrt(_squared_gap(along, across, length))
        # The two ends are square, where the bends are round.
        if start == 0:
            np.minimum(part, along, out=part)
        if last:
            np.minimum(part, length - along, out=part)
        np.maximum(depth, part, out=depth)
    return depth


def _outline(shape: Shape) -> Outline:
    points = shape.points
    if isinstance(shape, Strip):
        line = (points[0], *(b for a, b in pairwise(points) if a != b))
        points = (*_left_side(line, shape.width / 2), *_left_side(line[::-1], shape.width / 2))
    return points if signed_area(points) > 0 else points[::-1]


def _left_side(line: Outline, offset: float) -> list[Point]:
    headings = [heading_to(a, b) for a, b in pairwise(line)] or [0.0]
    side = [line[0].towards(headings[0] - 90, offset)]
    for bend, (before, after) in zip(line[1:-1], pairwise(headings), strict=True):
        turn = signed(after - before)
        if turn > 0:
            steps = math.ceil(turn / 25)
            side += [bend.towards(before - 90 + turn * step / steps, offset) for step in range(steps + 1)]
        else:
            # The mitre of a hairpin would be endless.
            side.append(bend.towards(before - 90 + turn / 2, offset / max(math.cos(math.radians(turn / 2)), 0.3)))
    return [*side, line[-1].towards(headings[-1] - 90, offset)]
