"""Where a unit wants to be: at its objective, or else where it can get at the enemy. For computer players.

Values are in the hull points of a light vehicle, which has about 30.
"""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple, Protocol

from game.common.errands import (
    BLOCK,
    chart_for,
    errand_after,
    errand_of,
    had_better_hide,
    hunted_by,
    is_in_passing,
    may_leave,
    route_for,
    route_near,
    shape_of,
    wards_of,
    where_to_look,
)
from game.turns.duties import duty_of
from game.turns.objectives import Goal
from game.turns.state import setup_of
from game.turns.temperament import temperament_of
from game.world.geometry import Point, Pose, bearing_to, distance, outside_arc
from game.world.routes import Chart, Route
from game.world.shapes import centre_of, covers, nearest_on
from game.world.terrain import Feature, Ground
from game.world.units import Body, Unit, pose_of
from game.world.world import World

URGENT = 200.0
CLOSING = 0.06  # for each metre nearer the enemy
PURSUIT = 0.3  # besides, for each metre nearer one that its goal is to hunt
CROWDED = 0.15  # for each metre by which an enemy is nearer than a cautious unit likes
HURRY = {Goal.REACH: 0.4, Goal.ESCAPE: 0.4, Goal.HOLD: 0.15}  # for each metre nearer an objective
FAR = 100.0  # metres
FACING = 4.0  # for pointing the right way
BLIND = 1.5  # for having no sight of the quarry
HOLDING = 5.0
PASSED = 10.0  # for a waypoint
GRAZE = 1.25  # it allows for passing this much wider than a straight line would
RUNNING = 0.3  # the share of its usual caution that a unit keeps on its way to an objective
DISTRACTION = 0.3  # the most aggression that it keeps on the way to where its duty lies
LEASH = 0.1  # for each metre by which an escort is too far from its ward
SHYNESS = 0.1  # for each metre from the enemy, to a unit that has only to live


class Line(Protocol):
    """How a target lies from the pose being weighed."""

    @property
    def target(self) -> int: ...
    @property
    def there(self) -> Pose: ...
    @property
    def metres(self) -> float: ...
    @property
    def clear(self) -> bool: ...


class Sightline(NamedTuple):
    """The plainest `Line`."""

    target: int
    there: Pose
    metres: float
    clear: bool


class Armament(NamedTuple):
    """The ranges that a unit thinks in, and the middle and width of each arc that it can still fire in."""

    short: float
    medium: float
    extreme: float
    arcs: Sequence[tuple[float, float]]
    barricades: frozenset[int] = frozenset()  # objects that are there to be shot away


class Bearings:
    """`weights` says how much harming each target is worth; one of 1 or more is hunted.

    `start` is where the unit moves from, if `world` has it somewhere else.
    """

    def __init__(
        self,
        world: World,
        unit: int,
        arms: Armament,
        weights: dict[int, float],
        round_now: int,
        start: Pose | None = None,
    ) -> None:
        self.world, self.unit, self._weights, self._round = world, unit, weights, round_now
        self.errand = errand_of(world, unit)
        self._shy = not self.errand and had_better_hide(world, unit)
        self.running = self.errand is not None and self.errand.goal is not Goal.HOLD
        self.fights = not (self._shy or self.running)
        # Swerving from one shot only gives the enemy time for another.
        self.wariness = RUNNING if self.running else 1.0
        self._temperament = temperament_of(world, unit)
        self._start, self._hunted = start or pose_of(world, unit), hunted_by(world, unit)
        # What harm dealt, and taken, counts for in choosing a move.
        self.aggression, self.caution = self._temperament.aggression, self._temperament.caution
        far_off = all(distance(self._start, pose_of(world, one)) > arms.medium for one in self._hunted)
        if duty_of(world, unit).is_running or (not self.errand and self._hunted and far_off):
            self.aggression = min(self.aggression, DISTRACTION)
        self._area = shape_of(world, self.errand) if self.errand else None
        self._in_passing = self.errand is not None and is_in_passing(world, self.errand)
        self._arms, self._turns = arms, not world.get(unit, Body).on_foot

    def value(self, pose: Pose, lines: Sequence[Line]) -> float:
        """What a pose promises for the rounds to come."""
        if not self.errand:
            return self._hiding(pose, lines) if self._shy else self._hunting(pose, lines) - self._straying(pose)
        if self.errand.goal is Goal.ESCAPE and may_leave(self.world, self.unit, pose):
            return URGENT
        if self._in_passing and (passed := self._past(pose)) is not None:
            return passed
        if self.is_there(pose):
            # However far off the enemy is, being inside must be worth more than being outside.
            holding = HOLDING + max(self._hunting(pose, lines) / 4, -HOLDING / 2)
            return holding if self.errand.goal is Goal.HOLD else URGENT
        metres, waypoint = self._route.onward(pose)
        far = metres > 2 * self._chart.cell
        return -HURRY[self.errand.goal] * (metres - self._head_start) - self._astray(pose, waypoint if far else None)

    @cached_property
    def _head_start(self) -> float:
        """Taken off a long way, or any move would look worse than standing still or leaving the map."""
        return max(0.0, self._route.onward(self._start)[0] - FAR)

    def is_there(self, pose: Pose) -> bool:
        """Where it is meant to end up. A waypoint is not that."""
        return self._area is not None and not self._in_passing and covers(self._area, pose)

    def _past(self, pose: Pose) -> float | None:
        """The worth of a move through its waypoint, which grows with how far it gets along the next leg."""
        assert self._area
        middle = centre_of(self._area)
        nearest = middle.part_way(nearest_on(self._start.point, pose.point, middle), GRAZE)
        if not (covers(self._area, pose) or covers(self._area, nearest)):
            return None
        if not self._next_route:
            return PASSED
        metres, waypoint = self._next_route.onward(pose)
        gained = HURRY[Goal.REACH] * (self._next_route.onward(middle)[0] - metres)
        return PASSED + max(gained, -PASSED / 2) - self._astray(pose, waypoint)

    @cached_property
    def _next_route(self) -> Route | None:
        errand = errand_after(self.world, self.unit)
        return route_for(self.world, self._chart, errand) if errand else None

    @cached_property
    def _chart(self) -> Chart:
        return chart_for(self.world, self.unit, self._arms.barricades)

    @cached_property
    def _route(self) -> Route:
        assert self.errand
        return route_for(self.world, self._chart, self.errand)

    @cached_property
    def _wards(self) -> list[Pose]:
        return [pose_of(self.world, ward) for ward in wards_of(self.world, self.unit)]

    @cached_property
    def _leash(self) -> float:
        """One whose goal is to escort keeps closer than one that an objective only suggests it to."""
        return self._arms.short if duty_of(self.world, self.unit).escort else self._arms.medium

    def _straying(self, pose: Pose) -> float:
        if not self._wards:
            return 0.0
        ward = min(self._wards, key=lambda ward: distance(pose, ward))
        if (past := distance(pose, ward) - self._leash) <= 0:
            return 0.0
        # The pull must outgrow its wish to face the enemy, or it creeps ever further off.
        return LEASH * past + self._astray(pose, ward) * past / BLOCK

    def _hiding(self, pose: Pose, lines: Sequence[Line]) -> float:
        """Away from the enemy, but not into a corner."""
        width, height = setup_of(self.world).size
        nearest = min((line.metres for line in lines if self.world.has(line.target, Unit)), default=math.inf)
        edge = min(pose.x, pose.y, width - pose.x, height - pose.y, self._arms.short)
        return SHYNESS * (min(nearest, self._arms.extreme) + edge)

    def _hunting(self, pose: Pose, lines: Sequence[Line]) -> float:
        if not self._hunted:
            return self._closing(pose, lines) - self._crowding(lines)
        # The pull of its own quarry must outweigh an easy shot at another.
        metres = min(distance(pose, pose_of(self.world, one)) for one in self._hunted)
        wanted = [line for line in lines if line.target in self._hunted]
        if metres > BLOCK and not any(line.clear for line in wanted):
            metres = max(metres, self._way_to_quarry.onward(pose)[0])
        return self._closing(pose, wanted) - self._crowding(lines) - PURSUIT * max(0, metres - self._stand_off)

    @cached_property
    def _way_to_quarry(self) -> Route:
        return route_near(self._chart, where_to_look(self.world, self.unit, self._round))

    @cached_property
    def _stand_off(self) -> float:
        """The range that it likes to fight at."""
        wary = math.sqrt(self._temperament.caution / self._temperament.aggression)
        return min(self._arms.short * wary, max(self._arms.short, self._arms.medium))

    def _crowding(self, lines: Sequence[Line]) -> float:
        """Only a unit with more caution than aggression minds an enemy coming nearer than it likes."""
        if self._stand_off <= self._arms.short:
            return 0.0
        nearest = min((line.metres for line in lines if self.world.has(line.target, Unit)), default=math.inf)
        return CROWDED * max(0, self._stand_off - nearest)

    def _closing(self, pose: Pose, lines: Sequence[Line]) -> float:
        close, weights, line, least = self._stand_off, self._weights, None, math.inf
        for one in lines:
            if (weight := weights[one.target]) >= 1 and (apart := one.metres / weight) < least:
                line, least = one, apart
        if not line:
            goal = self._wards[0] if self._wards else where_to_look(self.world, self.unit, self._round)
            metres, waypoint = route_near(self._chart, goal).onward(pose)
            return -2 * CLOSING * metres - self._astray(pose, waypoint)
        if not line.clear or self._is_barred(pose, line):
            metres, waypoint = route_near(self._chart, line.there).onward(pose)
            metres = min(max(metres, line.metres), 3 * line.metres + close)
            astray = self._astray(pose, waypoint if metres > BLOCK else line.there)
            return -BLIND * (not line.clear) - CLOSING * max(metres, close) - astray
        bearing = bearing_to(pose, line.there)
        astray = min([outside_arc(bearing, *arc) for arc in self._arms.arcs or [(0, 0)]]) + abs(bearing) / 4
        return -CLOSING * max(line.metres, close) - FACING * astray / 180 * self._turns

    def _is_barred(self, pose: Pose, line: Line) -> bool:
        """Whether a far quarry is in sight across something that must be gone round, such as a shore."""
        if line.metres <= self._arms.medium or not self._has_shores:
            return False
        return any(piece.kind is Ground.SHORE for _, piece in self.world.terrain.along(pose.point, line.there.point))

    @cached_property
    def _has_shores(self) -> bool:
        return any(feature.kind is Ground.SHORE for _, feature in self.world.all(Feature))

    def _astray(self, pose: Pose, waypoint: Point | Pose | None) -> float:
        return FACING * abs(bearing_to(pose, waypoint)) / 180 if waypoint and self._turns else 0.0
