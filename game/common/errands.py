"""Where a unit is sent, and the way there. For computer players."""

from functools import lru_cache

from game.turns.objectives import Edge, Goal, Objective, Status, Zone, objectives_of, progress
from game.turns.state import setup_of
from game.world.geometry import Point, Pose
from game.world.routes import Chart, Route, Toll, chart_of, route_to
from game.world.shapes import centre_of
from game.world.terrain import SOLID, Feature, Ground
from game.world.units import Body, friends_of, riders_of, side_of
from game.world.world import World

JOURNEYS = (Goal.REACH, Goal.ESCAPE, Goal.HOLD)
TOLLS = {Ground.HAZARD: 3.0, Ground.DENSE: 2.0} | dict.fromkeys(SOLID, 60.0)
BARRICADE = 5.0  # the toll of an object that is there to be destroyed
BLOCK = 15.0  # metres: a quarry is routed to by the square it is in, so that routes are shared
ROUNDS_A_QUARTER = 4  # when searching for an enemy that is not in sight


def errand_of(world: World, unit: int) -> Objective | None:
    """The first open objective that sends this unit, or someone aboard, somewhere."""
    aboard = (unit, *riders_of(world, unit))
    for objective in objectives_of(world, side_of(world, unit)):
        due = objective.goal is Goal.HOLD or any(
            one in objective.subjects and one not in objective.done for one in aboard
        )
        if objective.goal in JOURNEYS and due and progress(world, objective).status is Status.OPEN:
            return objective
    return None


def had_better_hide(world: World, unit: int) -> bool:
    """Its side wins by lasting, or it is the one to be protected and has friends to do the fighting."""
    aims = objectives_of(world, side_of(world, unit))
    if any(aim.goal is Goal.PROTECT and unit in aim.subjects for aim in aims):
        return any(all(friend not in aim.subjects for aim in aims) for friend in friends_of(world, unit))
    return bool(aims) and all(aim.goal is Goal.SURVIVE for aim in aims)


def where_to_look(world: World, unit: int, round_now: int) -> Point:
    """A zone that the enemy needs, or else the middle of the map and then each quarter in turn."""
    for _, objective in world.all(Objective):
        if objective.zone is not None and objective.side != side_of(world, unit):
            return centre_of(world.get(objective.zone, Zone).shape)
    tour = ((0.5, 0.5), (0.75, 0.25), (0.75, 0.75), (0.25, 0.75), (0.25, 0.25))
    (x, y), (width, height) = tour[round_now // ROUNDS_A_QUARTER % len(tour)], setup_of(world).size
    return Point(x * width, y * height)


def chart_for(world: World, unit: int, barricades: frozenset[int] = frozenset()) -> Chart:
    margin = round(world.get(unit, Body).width / 2 + 0.5)

    def toll(entity: int, feature: Feature) -> Toll:
        factor = BARRICADE if entity in barricades and feature.kind is Ground.OBJECT else TOLLS[feature.kind]
        return Toll(feature.shape, factor, margin * (feature.kind in SOLID))

    return chart_of(setup_of(world).size, tuple(toll(*entry) for entry in world.all(Feature) if entry[1].kind in TOLLS))


def route_for(world: World, chart: Chart, errand: Objective) -> Route:
    return route_to(chart, _cells_of(chart, None if errand.zone is None else world.get(errand.zone, Zone), errand.edge))


def route_near(chart: Chart, there: Point | Pose) -> Route:
    corner = Point(there.x // BLOCK * BLOCK, there.y // BLOCK * BLOCK)
    spots = (Point(corner.x + BLOCK * x, corner.y + BLOCK * y) for x in (0.2, 0.8) for y in (0.2, 0.8))
    cells = sorted({chart.index(spot) for spot in spots})
    cheapest = min(chart.costs[cell] for cell in cells)
    return route_to(chart, tuple(cell for cell in cells if chart.costs[cell] == cheapest))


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
