"""Where a unit wants to be: at its objective, or else where it can get at the enemy. For computer players.

Values are in the hull points of a light vehicle, which has about 30.
"""

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple, Protocol

from game.turns.objectives import Edge, Goal, Objective, Status, Zone, escapes_for, objectives_of, progress
from game.turns.state import setup_of
from game.world.geometry import Point, Pose, bearing_to, distance, outside_arc
from game.world.routes import Chart, Route, Toll, chart_of, route_to
from game.world.shapes import centre_of, covers
from game.world.terrain import SOLID, Feature, Ground
from game.world.units import Body, Unit, friends_of, is_target, pose_of, riders_of, side_of
from game.world.world import World

URGENT = 200.0
CLOSING = 0.06  # for each metre nearer the enemy
HURRY = {Goal.REACH: 0.4, Goal.ESCAPE: 0.4, Goal.HOLD: 0.15}  # for each metre nearer an objective
FACING = 4.0  # for pointing the right way
BLIND = 1.5  # for having no sight of the quarry
HOLDING = 5.0
RUNNING = 0.3  # the share of its usual caution that a unit keeps on its way to an objective
LEASH = 0.1  # for each metre by which an escort is past medium range of its ward
SHYNESS = 0.1  # for each metre from the enemy, to a unit that has only to live
TOLLS = {Ground.HAZARD: 3.0, Ground.DENSE: 2.0} | dict.fromkeys(SOLID, 60.0)
BARRICADE = 5.0  # the toll of an object that is there to be destroyed
BLOCK = 15.0  # metres: a quarry is routed to by the square it is in, so that routes are shared
ROUNDS_A_QUARTER = 4  # when searching for an enemy that is not in sight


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
    """`weights` says how much harming each target is worth; one of 1 or more is hunted."""

    def __init__(self, world: World, unit: int, arms: Armament, weights: dict[int, float], round_now: int) -> None:
        self.world, self.unit, self._weights, self._round = world, unit, weights, round_now
        self.errand = _errand(world, unit)
        self._shy = not self.errand and _had_better_hide(world, unit)
        self.running = self.errand is not None and self.errand.goal is not Goal.HOLD
        self.fights = not (self._shy or self.running)
        # Swerving from one shot only gives the enemy time for another.
        self.wariness = RUNNING if self.running else 1.0
        self._arms, self._turns = arms, not world.get(unit, Body).on_foot

    def value(self, pose: Pose, lines: Sequence[Line]) -> float:
        """What a pose promises for the rounds to come."""
        if not self.errand:
            return self._hiding(pose, lines) if self._shy else self._hunting(pose, lines) - self._straying(pose)
        if self.errand.goal is Goal.ESCAPE and escapes_for(self.world, self.unit, pose):
            return URGENT
        if self.is_there(pose):
            # However far off the enemy is, being inside must be worth more than being outside.
            holding = HOLDING + max(self._hunting(pose, lines) / 4, -HOLDING / 2)
            return holding if self.errand.goal is Goal.HOLD else URGENT
        metres, waypoint = self._route.onward(pose)
        far = metres > 2 * self._chart.cell
        return -HURRY[self.errand.goal] * metres - self._astray(pose, waypoint if far else None)

    def is_there(self, pose: Pose) -> bool:
        zone = self.errand.zone if self.errand else None
        return zone is not None and covers(self.world.get(zone, Zone).shape, pose)

    @cached_property
    def _chart(self) -> Chart:
        return _chart(self.world, self.unit, self._arms.barricades)

    @cached_property
    def _route(self) -> Route:
        assert self.errand
        return route_to(self._chart, _goal_cells(self.world, self._chart, self.errand))

    @cached_property
    def _wards(self) -> list[Pose]:
        """Those that its side must keep alive, or see to safety."""
        world, aims = self.world, objectives_of(self.world, side_of(self.world, self.unit))
        kept = (aim for aim in aims if aim.goal in (Goal.PROTECT, Goal.REACH, Goal.ESCAPE))
        wards = (one for aim in kept for one in aim.subjects if one not in aim.done and one != self.unit)
        return [pose_of(world, one) for one in wards if is_target(world, one)]

    def _straying(self, pose: Pose) -> float:
        ward = min(self._wards, key=lambda ward: distance(pose, ward), default=pose)
        if (past := distance(pose, ward) - self._arms.medium) <= 0:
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
        close = self._arms.short
        if not (quarry := [line for line in lines if self._weights[line.target] >= 1]):
            goal = self._wards[0] if self._wards else _where_to_look(self.world, self.unit, self._round)
            metres, waypoint = self._route_to(goal).onward(pose)
            return -2 * CLOSING * metres - self._astray(pose, waypoint)
        line = min(quarry, key=lambda line: line.metres / self._weights[line.target])
        if not line.clear or self._is_barred(pose, line):
            metres, waypoint = self._route_to(line.there).onward(pose)
            metres = min(max(metres, line.metres), 3 * line.metres + close)
            astray = self._astray(pose, waypoint if metres > BLOCK else line.there)
            return -BLIND * (not line.clear) - CLOSING * max(metres, close) - astray
        bearing = bearing_to(pose, line.there)
        astray = min(outside_arc(bearing, *arc) for arc in self._arms.arcs or [(0, 0)]) + abs(bearing) / 4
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

    def _route_to(self, there: Point | Pose) -> Route:
        corner = Point(there.x // BLOCK * BLOCK, there.y // BLOCK * BLOCK)
        spots = (Point(corner.x + BLOCK * x, corner.y + BLOCK * y) for x in (0.2, 0.8) for y in (0.2, 0.8))
        cells = sorted({self._chart.index(spot) for spot in spots})
        cheapest = min(self._chart.costs[cell] for cell in cells)
        return route_to(self._chart, tuple(cell for cell in cells if self._chart.costs[cell] == cheapest))


def _errand(world: World, unit: int) -> Objective | None:
    """The first open objective that sends this unit, or someone aboard, somewhere."""
    aboard = (unit, *riders_of(world, unit))
    for objective in objectives_of(world, side_of(world, unit)):
        due = objective.goal is Goal.HOLD or any(
            one in objective.subjects and one not in objective.done for one in aboard
        )
        if objective.goal in HURRY and due and progress(world, objective).status is Status.OPEN:
            return objective
    return None


def _had_better_hide(world: World, unit: int) -> bool:
    """Its side wins by lasting, or it is the one to be protected and has friends to do the fighting."""
    aims = objectives_of(world, side_of(world, unit))
    if any(aim.goal is Goal.PROTECT and unit in aim.subjects for aim in aims):
        return any(all(friend not in aim.subjects for aim in aims) for friend in friends_of(world, unit))
    return bool(aims) and all(aim.goal is Goal.SURVIVE for aim in aims)


def _where_to_look(world: World, unit: int, round_now: int) -> Point:
    """A zone that the enemy needs, or else the middle of the map and then each quarter in turn."""
    for _, objective in world.all(Objective):
        if objective.zone is not None and objective.side != side_of(world, unit):
            return centre_of(world.get(objective.zone, Zone).shape)
    tour = ((0.5, 0.5), (0.75, 0.25), (0.75, 0.75), (0.25, 0.75), (0.25, 0.25))
    (x, y), (width, height) = tour[round_now // ROUNDS_A_QUARTER % len(tour)], setup_of(world).size
    return Point(x * width, y * height)


def _chart(world: World, unit: int, barricades: frozenset[int]) -> Chart:
    margin = round(world.get(unit, Body).width / 2 + 0.5)

    def toll(entity: int, feature: Feature) -> Toll:
        factor = BARRICADE if entity in barricades and feature.kind is Ground.OBJECT else TOLLS[feature.kind]
        return Toll(feature.shape, factor, margin * (feature.kind in SOLID))

    return chart_of(setup_of(world).size, tuple(toll(*entry) for entry in world.all(Feature) if entry[1].kind in TOLLS))


def _goal_cells(world: World, chart: Chart, objective: Objective) -> tuple[int, ...]:
    return _cells_of(chart, None if objective.zone is None else world.get(objective.zone, Zone), objective.edge)


@lru_cache(maxsize=32)
def _cells_of(chart: Chart, zone: Zone | None, edge: Edge) -> tuple[int, ...]:
    if zone:
        return tuple(sorted(set(chart.cells_in(zone.shape)))) or (chart.index(centre_of(zone.shape)),)
    every, columns = range(len(chart.costs)), chart.columns
    edges = {
        Edge.NORTH: every[:columns],
        Edge.SOUTH: every[-columns:],
        Edge.WEST: every[::columns],
        Edge.EAST: every[columns - 1 :: columns],
    }
    return tuple(sorted({cell for side, cells in edges.items() if edge in (side, Edge.ANY) for cell in cells}))
