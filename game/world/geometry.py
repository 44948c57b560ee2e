"""Points, headings, arcs and paths.

Metres of the board (see `Medium.scale`); x runs east and y south. Headings are degrees clockwise from north (G1).
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

# Keeps a value that is on a limit from slipping past it by rounding (G2, G3).
HAIR = 1e-6


class Point(NamedTuple):
    x: float
    y: float

    def towards(self, heading: float, metres: float) -> "Point":
        angle = math.radians(heading)
        return Point(self.x + math.sin(angle) * metres, self.y - math.cos(angle) * metres)

    def part_way(self, other: "Point", share: float) -> "Point":
        return Point(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)


class Pose(NamedTuple):
    x: float
    y: float
    heading: float

    @property
    def point(self) -> Point:
        return Point(self.x, self.y)


class Path(NamedTuple):
    """A circular arc. A negative length is driven in reverse; with no length it is a pivot.

    `start` has the heading of the course. The hull points `slip` degrees off it, and swings by `spin` on the way.
    """

    start: Pose
    length: float
    turn: float = 0.0
    slip: float = 0.0
    spin: float = 0.0

    def pose_at(self, share: float) -> Pose:
        (x, y, heading), length, turn, slip, spin = self
        half = math.radians(turn * share / 2)
        chord = length * share * (math.sin(half) / half if half else 1)
        course = math.radians(heading) + half
        bow = heading + slip + (turn + spin) * share
        return Pose(x + math.sin(course) * chord, y - math.cos(course) * chord, bow % 360)

    @property
    def end(self) -> Pose:
        return self.pose_at(1)

    def cut(self, share: float) -> "Path":
        return Path(self.start, self.length * share, self.turn * share, self.slip, self.spin * share)

    def trail(self) -> list[Point]:
        """Points about a metre apart, both ends included."""
        steps = 1 + int(abs(self.length))
        return [self.pose_at(step / steps).point for step in range(steps + 1)]


def slide(start: Pose, end: Point | Pose) -> Path:
    """A straight line along which the hull keeps its heading."""
    course = heading_to(start, end)
    return Path(Pose(start.x, start.y, course), distance(start, end), slip=signed(start.heading - course))


def signed(angle: float) -> float:
    """The same angle, from -180 up to 180."""
    return (angle + 180) % 360 - 180


def distance(a: Point | Pose, b: Point | Pose) -> float:
    return math.hypot(b.x - a.x, b.y - a.y)


def heading_to(a: Point | Pose, b: Point | Pose) -> float:
    return math.degrees(math.atan2(b.x - a.x, a.y - b.y)) % 360


def bearing_to(pose: Pose, target: Point | Pose) -> float:
    """Degrees clockwise from the bow, negative to the left."""
    # `signed` and `heading_to`, written out: nothing is called more often.
    x, y, heading = pose
    return (math.degrees(math.atan2(target.x - x, y - target.y)) % 360 - heading + 180) % 360 - 180


def outside_arc(bearing: float, centre: float, width: float) -> float:
    """By how many degrees a bearing misses an arc. The edge counts as inside (G3)."""
    excess = abs(signed(bearing - centre)) - width / 2
    return excess if excess > HAIR else 0.0


def ahead_of(pose: Pose, target: Point | Pose) -> float:
    """How far a point lies ahead of a pose, along its heading."""
    return distance(pose, target) * math.cos(math.radians(bearing_to(pose, target)))


def band_of(metres: float, limits: Sequence[float]) -> int:
    """The index of a range's band, or `len(limits)` past the last. A limit belongs to the nearer band (G2)."""
    for index, limit in enumerate(limits):
        if metres <= limit + HAIR:
            return index
    return len(limits)
