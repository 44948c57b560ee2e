"""Where a unit wants to be: at its objective, or else where it can get at the enemy."""

from functools import lru_cache

from game.rules.dicecode.components import Structure
from game.rules.dicecode.house import house_of
from game.rules.dicecode.tactics.values import URGENT, weight
from game.rules.dicecode.vehicle import is_on_foot
from game.rules.dicecode.weapons import arc_of, posts
from game.turns.objectives import Edge, Goal, Objective, Status, Zone, escapes_for, objectives_of, progress
from game.turns.state import setup_of
from game.world.geometry import Point, Pose, bearing_to, distance, outside_arc
from game.world.routes import Chart, Route, Toll, chart_of, route_to
from game.world.shapes import centre_of, covers
from game.world.sight import sight
from game.world.terrain import SOLID, Feature, Ground
from game.world.units import Body, pose_of, side_of
from game.world.world import World

CLOSING = 0.06  # for each metre nearer the enemy
HURRY = {Goal.REACH: 0.4, Goal.ESCAPE: 0.4, Goal.HOLD: 0.15}  # for each metre nearer an objective
FACING = 4.0  # for pointing the right way
BLIND = 1.5  # for having no sight of the quarry
HOLDING = 5.0
TOLLS = {Ground.HAZARD: 3.0, Ground.DENSE: 2.0} | dict.fromkeys(SOLID, 60.0)
BARRICADE = 5.0  # the toll of an object that is there to be destroyed
BLOCK = 15.0  # metres: a quarry is routed to by the square it is in, so that routes are shared
ROUNDS_A_QUARTER = 4  # when searching for an enemy that is not in sight


class Bearings:
    def __init__(self, world: World, unit: int, targets: list[int], round_now: int) -> None:
        self.world, self.unit = world, unit
        self.errand = _errand(world, unit)
        weights = {target: weight(world, unit, target) for target in targets}
        self._quarry = [(target, pose_of(world, target), worth) for target, worth in weights.items() if worth >= 1]
        self._search = _where_to_look(world, unit, round_now)
        self._arcs = [arc_of(world, unit, gun) for _, gun in posts(world, unit) if not gun.destroyed] or [(0, 0)]
        self._chart = _chart(world, unit)
        self._route = route_to(self._chart, _goal_cells(world, self._chart, self.errand)) if self.errand else None
        self._close = house_of(world).bands.short
        self._turns = not is_on_foot(world, unit)

    def value(self, pose: Pose) -> float:
        """What a pose promises for the rounds to come."""
        if not (self.errand and self._route):
            return self._hunting(pose)
        if self.errand.goal is Goal.ESCAPE and escapes_for(self.world, self.unit, pose):
            return URGENT
        if self.is_there(pose):
            return HOLDING + self._hunting(pose) / 4 if self.errand.goal is Goal.HOLD else URGENT
        metres, waypoint = self._route.onward(pose)
        return -HURRY[self.errand.goal] * metres - self._astray(
            pose, waypoint if metres > 2 * self._chart.cell else None
        )

    def is_there(self, pose: Pose) -> bool:
        zone = self.errand.zone if self.errand else None
        return zone is not None and covers(self.world.get(zone, Zone).shape, pose)

    def _hunting(self, pose: Pose) -> float:
        if not self._quarry:
            metres, waypoint = self._route_to(self._search).onward(pose)
            return -2 * CLOSING * metres - self._astray(pose, waypoint)
        target, there, _ = min(self._quarry, key=lambda one: distance(pose, one[1]) / one[2])
        if not sight(self.world, pose, there, target).clear:
            metres, waypoint = self._route_to(there).onward(pose)
            metres = min(max(metres, distance(pose, there)), 3 * distance(pose, there) + self._close)
            return (
                -BLIND - CLOSING * max(metres, self._close) - self._astray(pose, waypoint if metres > BLOCK else there)
            )
        bearing = bearing_to(pose, there)
        astray = min(outside_arc(bearing, *arc) for arc in self._arcs) + abs(bearing) / 4
        return -CLOSING * max(distance(pose, there), self._close) - FACING * astray / 180 * self._turns

    def _astray(self, pose: Pose, waypoint: Point | Pose | None) -> float:
        return FACING * abs(bearing_to(pose, waypoint)) / 180 if waypoint and self._turns else 0.0

    def _route_to(self, there: Point | Pose) -> Route:
        corner = Point(there.x // BLOCK * BLOCK, there.y // BLOCK * BLOCK)
        spots = (Point(corner.x + BLOCK * x, corner.y + BLOCK * y) for x in (0.2, 0.8) for y in (0.2, 0.8))
        cells = sorted({self._chart.index(spot) for spot in spots})
        cheapest = min(self._chart.costs[cell] for cell in cells)
        return route_to(self._chart, tuple(cell for cell in cells if self._chart.costs[cell] == cheapest))


def _errand(world: World, unit: int) -> Objective | None:
    """The first open objective that sends this unit somewhere."""
    for objective in objectives_of(world, side_of(world, unit)):
        due = objective.goal is Goal.HOLD or (unit in objective.subjects and unit not in objective.done)
        if objective.goal in HURRY and due and progress(world, objective).status is Status.OPEN:
            return objective
    return None


def _where_to_look(world: World, unit: int, round_now: int) -> Point:
    """A zone that the enemy needs, or else the middle of the map and then each quarter in turn."""
    for _, objective in world.all(Objective):
        if objective.zone is not None and objective.side != side_of(world, unit):
            return centre_of(world.get(objective.zone, Zone).shape)
    tour = ((0.5, 0.5), (0.75, 0.25), (0.75, 0.75), (0.25, 0.75), (0.25, 0.25))
    (x, y), (width, height) = tour[round_now // ROUNDS_A_QUARTER % len(tour)], setup_of(world).size
    return Point(x * width, y * height)


def _chart(world: World, unit: int) -> Chart:
    margin = round(world.get(unit, Body).width / 2 + 0.5)

    def toll(entity: int, feature: Feature) -> Toll:
        structure = world.find(entity, Structure)
        factor = BARRICADE if structure and structure.marked and feature.kind is Ground.OBJECT else TOLLS[feature.kind]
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
