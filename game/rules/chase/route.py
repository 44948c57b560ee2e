"""The route: its stretches, forks and laps, and what lies in wait on it (C4)."""

from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from game.frozen import frozen
from game.rules.chase.ladders import Density, Lane, Peril, Visibility, Weather
from game.rules.chase.line import Line
from game.turns.state import BATTLE
from game.world.geometry import Point
from game.world.records import record
from game.world.world import World

ROAD_WIDTH = 26.0
LANE_WIDTH = 5.0
RUN_OFF = 20.0  # of road past the finish


@frozen
class Stretch:
    """Its points carry on from the end of the stretch before."""

    name: str
    points: tuple[Point, ...]
    traffic: Density = Density.NORMAL
    visibility: Visibility = Visibility.CLEAR
    weather: Weather = Weather.DRY
    oncoming: bool = False


@record("chase.route")
class Route:
    """Each leg of a lap has one stretch, or several at a fork. `taken` has the branch of each leg settled so far."""

    start: Point
    lap: tuple[tuple[Stretch, ...], ...]
    laps: int = 1
    taken: tuple[int, ...] = ()

    @property
    def legs(self) -> tuple[tuple[Stretch, ...], ...]:
        return self.lap * self.laps


@record("chase.obstacle")
class Obstacle:
    """It is `Secret` until perceived (C13)."""

    peril: Peril
    stretch: str
    share: float  # of the way along the stretch


@record("chase.progress")
class Progress:
    looked: int = 0  # legs on which perception has been tested
    cleared: float = 0  # the obstacles up to here have been met


class Span(NamedTuple):
    stretch: Stretch
    start: float
    end: float

    def place_of(self, obstacle: Obstacle) -> float:
        return self.start + obstacle.share * (self.end - self.start)


class Course(NamedTuple):
    """The way that the pack goes. A fork that is still to be chosen counts as its first branch."""

    line: Line
    spans: tuple[Span, ...]

    @property
    def finish(self) -> float:
        return self.line.length - RUN_OFF

    def leg_at(self, along: float) -> int:
        return max(0, bisect_right(self.spans, along, key=lambda span: span.start) - 1)

    def stretch_at(self, along: float) -> Stretch:
        return self.spans[self.leg_at(along)].stretch


@lru_cache(maxsize=64)
def course_along(route: Route) -> Course:
    branches = route.taken + (0,) * len(route.legs)
    stretches = [leg[branch] for leg, branch in zip(route.legs, branches, strict=False)]
    line = Line([route.start, *(point for stretch in stretches for point in stretch.points)])
    ends = [line.corners[count] for count in accumulate((len(stretch.points) for stretch in stretches), initial=0)]
    return Course(line, tuple(map(Span, stretches, ends, ends[1:])))


def course_of(world: World) -> Course:
    return course_along(world.get(BATTLE, Route))


@lru_cache(maxsize=16)
def every_way(start: Point, lap: tuple[tuple[Stretch, ...], ...], laps: int) -> tuple[tuple[Line, Span], ...]:
    """Each stretch once, on a line that runs through it."""
    ways = []
    for branch in range(max(map(len, lap))):
        taken = tuple(min(branch, len(leg) - 1) for leg in lap)
        line, spans = course_along(Route(start, lap, min(2, laps), taken))
        ways += [(line, span) for leg, span in zip(lap, spans, strict=False) if branch < len(leg)]
    return tuple(ways)


def ways_of(world: World) -> tuple[tuple[Line, Span], ...]:
    route = world.get(BATTLE, Route)
    return every_way(route.start, route.lap, route.laps)


def length_of(world: World, stretch: Stretch) -> float:
    return next(span.end - span.start for _, span in ways_of(world) if span.stretch == stretch)


def offset_of(lane: Lane) -> float:
    return (lane.rank - Lane.MIDDLE.rank) * LANE_WIDTH


def obstacles_on(world: World, stretch: Stretch) -> list[tuple[int, Obstacle]]:
    return [(entity, obstacle) for entity, obstacle in world.all(Obstacle) if obstacle.stretch == stretch.name]


def obstacles_ahead(world: World, until: float) -> list[tuple[float, int]]:
    """Those still to be met by then, nearest first, each with its place."""
    if not world.all(Obstacle):
        return []
    cleared, spans = world.get(BATTLE, Progress).cleared, course_of(world).spans
    placed = ((span.place_of(one), entity) for span in spans for entity, one in obstacles_on(world, span.stretch))
    return sorted((place, entity) for place, entity in placed if cleared < place <= until)
