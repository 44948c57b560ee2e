"""A road's centre line: straights joined by round bends, measured in metres from its start."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise

from game.world.geometry import HAIR, Path, Point, Pose, distance, heading_to, signed

BEND_RADIUS = 60.0  # where the straights leave room for it
DEGREES_A_POINT = 10
LANE_CHANGE = 25.0  # metres


class Line:
    """Offsets are metres to the right of the centre. Past either end, it runs straight on."""

    def __init__(self, points: Sequence[Point]) -> None:
        self._pieces: list[Path] = []
        self.radii: list[float] = []  # of each bend
        here = points[0]
        for before, corner, after in zip(points, points[1:], points[2:], strict=False):
            heading = heading_to(before, corner)
            turn = signed(heading_to(corner, after) - heading)
            half = math.radians(abs(turn)) / 2
            # A bend takes at most half of each straight, so it depends on nothing further off, such as a fork.
            room = min(distance(before, corner), distance(corner, after)) / 2
            cut = min(BEND_RADIUS * math.tan(half), room)
            radius = cut / math.tan(half) if half else BEND_RADIUS
            entry = corner.towards(heading, -cut)
            bend = Path(Pose(*entry, heading), 2 * half * radius, turn)
            self._pieces += Path(Pose(*here, heading), distance(here, entry)), bend
            self.radii.append(radius)
            here = bend.end.point
        self._pieces.append(Path(Pose(*here, heading_to(*points[-2:])), distance(here, points[-1])))
        *self._starts, self.length = accumulate((piece.length for piece in self._pieces), initial=0.0)
        bends = zip(self._starts[1::2], self._pieces[1::2], strict=True)
        # How far along it passes each of the points.
        self.corners = [0.0, *(start + bend.length / 2 for start, bend in bends), self.length]

    def pose(self, along: float, offset: float = 0) -> Pose:
        start, piece = self._piece_at(along)
        x, y, heading = piece.pose_at((along - start) / piece.length) if piece.length else piece.start
        return Pose(*Point(x, y).towards(heading + 90, offset), heading)

    def bends_at(self, along: float) -> bool:
        return abs(self._piece_at(along)[1].turn) > HAIR

    def points(self, start: float, end: float, offset: float = 0) -> tuple[Point, ...]:
        """Enough of them to draw it smoothly."""
        stops = {start, end}
        for first, piece in zip(self._starts, self._pieces, strict=True):
            steps = math.ceil(abs(piece.turn) / DEGREES_A_POINT - HAIR)
            marks = (round(first + piece.length * step / steps, 2) for step in range(steps + 1) if steps)
            stops.update(mark for mark in marks if start + 1 < mark < end - 1)
        return tuple(Point(*(round(axis, 2) for axis in self.pose(stop, offset).point)) for stop in sorted(stops))

    def paths(self, start: float, end: float, offsets: tuple[float, float]) -> tuple[Path, ...]:
        """The way between two places, forwards or back. A change of offset comes first."""
        low, high = sorted((start, end))
        change = min(LANE_CHANGE, high - low)
        marks = {*self._starts, start + math.copysign(change, end - start) * (offsets[0] != offsets[1])}
        stops = sorted({round(mark, 3) for mark in marks if low + 0.01 < mark < high - 0.01}, reverse=end < start)

        def offset(stop: float) -> float:
            return offsets[0] + (offsets[1] - offsets[0]) * min(1, abs(stop - start) / change)

        between = (self.pose(stop, offset(stop)) for stop in stops)
        poses = (self.pose(start, offsets[0]), *between, self.pose(end, offsets[1]))
        return tuple(_arc(a, b, backwards=end < start) for a, b in pairwise(poses) if distance(a, b) > HAIR)

    def nearest(self, point: Point) -> float:
        """How far along it first comes closest to a point, to the metre."""

        def gap(along: int) -> float:
            return round(distance(self.pose(along), point), 2)

        end = int(self.length) + 1
        along, best = 0, min((gap(stop), stop) for stop in range(0, end, math.isqrt(end)))
        while along < end:
            best = min(best, (here := gap(along), along))
            # A metre along the road brings it at most a metre nearer.
            along += max(1, int(here - best[0] - 0.02))
        return best[1]

    def _piece_at(self, along: float) -> tuple[float, Path]:
        index = max(0, bisect_right(self._starts, along) - 1)
        return self._starts[index], self._pieces[index]


def _arc(start: Pose, end: Pose, *, backwards: bool) -> Path:
    """It ends exactly on `end`. What a plain arc would miss by is made up by slipping sideways."""
    turn = signed(end.heading - start.heading)
    half = math.radians(turn) / 2
    length = distance(start, end) * (half / math.sin(half) if half else 1)
    course = (heading_to(end, start) if backwards else heading_to(start, end)) - turn / 2
    return Path(Pose(*start.point, course), -length if backwards else length, turn, signed(start.heading - course))
