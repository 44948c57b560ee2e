"""Which part of the map is on the screen."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.settings import settings
from game.world.geometry import Point, Pose, distance

CLOSEST = 30.0  # layout units to the metre
FRAMING = 11.0  # the closest that it comes by itself

_GLIDE = 0.45  # seconds
_BORDER = (110, 130)  # round what is framed, for bases and labels
_WIDEST = 4.6  # the furthest that it goes to take in more than the action
# The same two limits, as the length on screen of a large vehicle.
_LONGEST, _SHORTEST = 90, 30
_CATCHING_UP = 3  # times a second
_STEPS_BACK = 24  # by which a point that is too far to frame is brought nearer
_LOOSE = 1.4  # by how much a framing may be too wide before it is redone
_CLOSE_ENOUGH = 0.9  # of the zoom that handwork needs
_WORTH_IT = 0.55  # of that zoom, to have the quarry in sight


class Lens(NamedTuple):
    """The map's corner is at (x, y) on the screen."""

    x: float
    y: float
    zoom: float

    def on_screen(self, point: Point | Pose) -> Vector2:
        return Vector2(self.x + point.x * self.zoom, self.y + point.y * self.zoom)

    def on_map(self, at: Vector2) -> Point:
        return Point((at.x - self.x) / self.zoom, (at.y - self.y) / self.zoom)


class Handwork(NamedTuple):
    """What the player works on with the pointer needs a `zoom`. The view leans towards the `quarry` as that allows."""

    zoom: float
    quarry: Sequence[Point | Pose] = ()


def framing(points: Sequence[Point | Pose], stage: FRect, closest: float = FRAMING) -> Lens:
    xs, ys = [point.x for point in points], [point.y for point in points]
    width, height = (max(side - border, side / 2) for side, border in zip(stage.size, _BORDER, strict=True))
    zoom = min(closest, width / max(1, max(xs) - min(xs)), height / max(1, max(ys) - min(ys)))
    return Lens(stage.centerx - (min(xs) + max(xs)) / 2 * zoom, stage.centery - (min(ys) + max(ys)) / 2 * zoom, zoom)


class Camera:
    """It follows the action until the player moves it, and then only keeps the essential in sight.

    `stage` is the part of the screen that no panel covers. `length` is that of a typical vehicle.
    """

    def __init__(self, size: tuple[float, float], stage: FRect, points: Sequence[Point | Pose], length: float) -> None:
        self.size, self.stage = size, stage
        self._closest, self._widest = min(FRAMING, _LONGEST / length), min(_WIDEST, _SHORTEST / length)
        self._ridden: Lens | None = None
        self.lens = self._from = self._to = framing(points, stage, self._closest)
        self._subject: Point | Pose | None = None
        self.steered = False
        self._glided = 1.0

    @property
    def gliding(self) -> bool:
        return self._glided < 1

    def advance(self, seconds: float) -> None:
        if self.gliding:
            self._glided = min(1.0, self._glided + seconds / _GLIDE)
            share = (1 - math.cos(math.pi * self._glided)) / 2
            self.lens = Lens(*(a + (b - a) * share for a, b in zip(self._from, self._to, strict=True)))

    def follow(
        self,
        essential: Sequence[Point | Pose],
        rest: Sequence[Point | Pose],
        work: Handwork | None = None,
        *,
        closing: bool = True,
    ) -> None:
        """Show what is essential, and as much of the rest as leaves it legible. Unless `closing`, never zoom in."""
        self._subject = essential[0]
        if self.steered:
            if not all(self.stage.collidepoint(self._to.on_screen(point)) for point in essential[: 1 + closing]):
                self._glide(framing(essential[: 1 + closing], self.stage, self._to.zoom))
            return
        least = self._least_zoom(essential, work) if work else 0
        points = list(essential)
        for point in work.quarry if work else ():
            points.append(self._as_far_towards(point, points, least))
        points = self._with_nearest(points, rest, least)
        goal, inner = framing(points, self.stage, self._closest), self.stage.inflate(-_BORDER[0] / 2, -_BORDER[1] / 2)
        in_sight = all(inner.collidepoint(self._to.on_screen(point)) for point in points)
        if not in_sight or (closing and (goal.zoom > self._to.zoom * _LOOSE or self._to.zoom < least * _CLOSE_ENOUGH)):
            self._glide(goal)

    def ride(self, pack: Sequence[Point | Pose], seconds: float) -> None:
        """Keep pace with a pack, so that it is the ground that moves. With none, the ride is over."""
        before, self._ridden = self._ridden, framing(pack, self.stage, self.lens.zoom) if pack else None
        if goal := self._ridden:
            lag = 1 - min(1, seconds * _CATCHING_UP)
            kept = (to + (now - was) * lag for to, now, was in zip(goal, self.lens, before or goal, strict=True))
            self.lens = self._to = Lens(*kept)
            self._glided = 1

    def _least_zoom(self, essential: Sequence[Point | Pose], work: Handwork) -> float:
        handy = min(work.zoom, framing(essential, self.stage, self._closest).zoom)
        whole = framing([*essential, *work.quarry], self.stage).zoom
        return min(handy, whole) if whole >= handy * _WORTH_IT else handy

    def _as_far_towards(self, goal: Point | Pose, points: Sequence[Point | Pose], least: float) -> Point:
        start, end = (Point(point.x, point.y) for point in (points[0], goal))
        nearer = (end.part_way(start, step / _STEPS_BACK) for step in range(_STEPS_BACK))
        return next((point for point in nearer if framing([*points, point], self.stage).zoom >= least), start)

    def _with_nearest(
        self, essential: Sequence[Point | Pose], rest: Sequence[Point | Pose], least: float = 0
    ) -> list[Point | Pose]:
        points = list(essential)
        for point in sorted(rest, key=lambda point: distance(point, essential[0])):
            if framing([*points, point], self.stage).zoom >= max(self._widest, least):
                points.append(point)
        return points

    def frame(self, points: Sequence[Point | Pose], rest: Sequence[Point | Pose] = ()) -> None:
        self.steered = False
        self._glide(framing(self._with_nearest(points, rest), self.stage, self._closest))

    def centre(self, point: Point | Pose) -> None:
        self._glide(framing([point], self.stage, self._to.zoom))

    def pan(self, shift: Vector2) -> None:
        self.hold(Lens(self.lens.x + shift.x, self.lens.y + shift.y, self.lens.zoom))

    def zoom(self, factor: float, about: Vector2 | None = None) -> None:
        """Unless told otherwise, about whoever it follows, if they are on the stage."""
        if not about:
            subject = self.lens.on_screen(self._subject) if self._subject else None
            about = subject if subject and self.stage.collidepoint(subject) else Vector2(self.stage.center)
        furthest = min(2.0, framing([Point(0, 0), Point(*self.size)], self.stage).zoom)
        zoom, fixed = max(furthest, min(CLOSEST, self.lens.zoom * factor)), self.lens.on_map(about)
        self.hold(Lens(about.x - fixed.x * zoom, about.y - fixed.y * zoom, zoom))

    def hold(self, lens: Lens) -> None:
        """Some of the map always stays in the middle of the stage."""
        x, y = (
            max(middle - side * lens.zoom, min(middle, corner))
            for middle, side, corner in zip(self.stage.center, self.size, lens[:2], strict=True)
        )
        self.lens = self._to = Lens(x, y, lens.zoom)
        self.steered, self._glided = True, 1

    def _glide(self, goal: Lens) -> None:
        self._from, self._to, self._glided = self.lens, goal, 0
        if settings().reduced_motion:
            self.lens, self._glided = goal, 1
