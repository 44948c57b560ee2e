"""Where a unit is sent, and the way there. For computer players."""

from functools import lru_cache

from game.turns.duties import Duty, Waypoint, duty_of, withdraws
from game.turns.edges import Edge
from game.turns.forecast import Plan
from game.turns.objectives import Goal, Objective, Status, Zone, escapes_for, objectives_of, progress
from game.turns.state import setup_of
from game.world.geometry import Point, Pose, distance
from game.world.routes import Chart, Route, Toll, chart_of, route_to
from game.world.shapes import Shape, centre_of
from game.world.terrain import SOLID, Feature, Ground
from game.world.units import Body, Unit, allies_of, bearer_of, friends_of, is_target, pose_of, riders_of, side_of
from game.world.world import World

JOURNEYS = (Goal.REACH, Goal.ESCAPE, Goal.HOLD)
KEEPING = (Goal.PROTECT, Goal.REACH, Goal.ESCAPE)
TOLLS = {Ground.HAZARD: 3.0, Ground.DENSE: 2.0} | dict.fromkeys(SOLID, 60.0)
BARRICADE = 5.0  # the toll of an object that is there to be destroyed
BLOCK = 15.0  # metres: a quarry is routed to by the square it is in, so that routes are shared
ROUNDS_A_QUARTER = 4  # when searching for an enemy that is not in sight


def errand_of(world: World, unit: int) -> Objective | None:
    """Where a unit is sent now: by its duty, or else by an objective. For a duty's, read the area with `shape_of`."""
    return _errand(world, duty_of(world, unit))


def errand_after(world: World, unit: int) -> Objective | None:
    """Where it will be sent once it has passed its next waypoint."""
    return _errand(world, duty_of(world, unit).onward())


def _errand(world: World, duty: Duty) -> Objective | None:
    unit, side = duty.unit, world.get(duty.unit, Unit).side
    if edge := duty.way_out:
        return Objective(side, Goal.ESCAPE, 1, (unit,), edge=edge)
    if (point := duty.next_point) is not None:
        return Objective(side, Goal.REACH, 1, (unit,), zone=point)
    if duty.hold is not None:
        return Objective(side, Goal.HOLD, 1, zone=duty.hold)
    return None if _on_the_map(world, duty.hunt + duty.escort) else _journey_of(world, unit)


def _journey_of(world: World, unit: int) -> Objective | None:
    """The first open objective that sends this unit, or someone aboard, somewhere."""
    aboard = (unit, *riders_of(world, unit))
    for objective in objectives_of(world, side_of(world, unit)):
        due = objective.goal is Goal.HOLD or any(
            one in objective.subjects and one not in objective.done for one in aboard
        )
        if objective.goal in JOURNEYS and due and progress(world, objective).status is Status.OPEN:
            return objective
    return None


def shape_of(world: World, errand: Objective) -> Shape | None:
    """The area to get into, or None for an edge."""
    if errand.zone is None:
        return None
    return (world.find(errand.zone, Waypoint) or world.get(errand.zone, Zone)).shape


def is_in_passing(world: World, errand: Objective) -> bool:
    """Whether it is to a waypoint, where nothing is won and the unit must be fit to go on."""
    return errand.zone is not None and world.has(errand.zone, Waypoint)


def may_leave(world: World, unit: int, end: Point | Pose) -> bool:
    """Whether a point is off the map where the unit is meant to go: to escape, after any waypoints, or to withdraw."""
    if setup_of(world).on_map(end):
        return False
    return withdraws(world, unit, end) or (
        bool(escapes_for(world, unit, end)) and not duty_of(world, unit).is_on_its_way
    )


def flees(world: World, unit: int, plan: Plan) -> bool:
    """A withdrawal is still `leaves_map`, so that a human is warned of it. To the computer it is no flight."""
    return plan.leaves_map and not (plan.paths and may_leave(world, unit, plan.paths[-1].end))


def hunted_by(world: World, unit: int) -> list[int]:
    """Those that its goal is to hunt, as far as its side can see them."""
    return _on_the_map(world, duty_of(world, unit).hunt)


def wards_of(world: World, unit: int) -> list[int]:
    """Those that its goal is to escort, or with no such goal, that its side must keep alive or see to safety."""
    duty = duty_of(world, unit)
    if _on_the_map(world, duty.hunt + duty.escort):
        return [ward for ward in _on_the_map(world, duty.escort) if ward != unit]
    kept = (aim for aim in objectives_of(world, side_of(world, unit)) if aim.goal in KEEPING)
    wards = (one for aim in kept for one in aim.subjects if one not in aim.done and one != unit)
    return [ward for ward in wards if is_target(world, ward)]


def _on_the_map(world: World, named: tuple[int, ...]) -> list[int]:
    """Someone aboard a vehicle is found by that vehicle."""
    return [one for one in (bearer_of(world, one) for one in named) if is_target(world, one)]


def had_better_hide(world: World, unit: int) -> bool:
    """Its side wins by lasting, or it is the one to be protected and has friends to do the fighting."""
    aims, duty = objectives_of(world, side_of(world, unit)), duty_of(world, unit)
    if _on_the_map(world, duty.hunt + duty.escort):
        return False
    if any(aim.goal is Goal.PROTECT and unit in aim.subjects for aim in aims):
        return any(all(friend not in aim.subjects for aim in aims) for friend in friends_of(world, unit))
    return bool(aims) and all(aim.goal is Goal.SURVIVE for aim in aims)


def where_to_look(world: World, unit: int, round_now: int) -> Point:
    """The nearest that it hunts, a zone that the enemy needs, or the map's middle and then each quarter in turn."""
    if hunted := [pose_of(world, one).point for one in hunted_by(world, unit)]:
        return min(hunted, key=lambda there: distance(pose_of(world, unit), there))
    for _, objective in world.all(Objective):
        if objective.zone is not None and objective.side not in allies_of(world, side_of(world, unit)):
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
    return route_to(chart, _cells_of(chart, shape_of(world, errand), errand.edge))


def route_near(chart: Chart, there: Point | Pose) -> Route:
    return route_to(chart, _cells_at(chart, there.x // BLOCK * BLOCK, there.y // BLOCK * BLOCK))


@lru_cache(maxsize=256)
def _cells_at(chart: Chart, west: float, north: float) -> tuple[int, ...]:
    spots = (Point(west + BLOCK * x, north + BLOCK * y) for x in (0.2, 0.8) for y in (0.2, 0.8))
    cells = sorted({chart.index(spot) for spot in spots})
    cheapest = min(chart.costs[cell] for cell in cells)
    return tuple(cell for cell in cells if chart.costs[cell] == cheapest)


@lru_cache(maxsize=32)
def _cells_of(chart: Chart, shape: Shape | None, edge: Edge) -> tuple[int, ...]:
    if shape:
        return tuple(sorted(set(chart.cells_in(shape)))) or (chart.index(centre_of(shape)),)
    every, columns = range(len(chart.costs)), chart.columns
    edges = {
        Edge.NORTH: every[:columns],
        Edge.SOUTH: every[-columns:],
        Edge.WEST: every[::columns],
        Edge.EAST: every[columns - 1 :: columns],
    }
    return tuple(sorted({cell for side, cells in edges.items() if edge in (side, Edge.ANY) for cell in cells}))
