"""What a path costs once it has been swept."""

from game.rules.dicecode.components import Motion
from game.rules.dicecode.driving import Move
from game.rules.dicecode.manoeuvres import Manoeuvre
from game.rules.dicecode.ramming import Ram
from game.rules.dicecode.running_down import RunDown
from game.rules.dicecode.speed import Pace, paces, path_at, turn_limit
from game.rules.dicecode.tactics.values import URGENT
from game.rules.dicecode.vehicle import course_of
from game.turns.forecast import Plan
from game.turns.objectives import escapes_for
from game.turns.state import setup_of
from game.world.geometry import Pose
from game.world.sweep import first_contact
from game.world.units import Body
from game.world.world import World

ACCIDENT = 14.0
FLUFFED = 5.0  # a manoeuvre that fails, with no accident
COLLISION = 25.0
ROOM_TO_SPARE = 1.3


def hazard(world: World, unit: int, plan: Plan) -> float:
    """Its accidents, what it hits, and having nowhere to go from where it ends."""
    step, cost = plan.steps[0], 2 * URGENT * plan.leaves_map + COLLISION * plan.collides
    if not isinstance(step, Move | Manoeuvre | Ram | RunDown) or plan.escapes:
        return cost
    forecast = step.forecast(world)
    cost += ACCIDENT * (forecast.checks[-1].outcomes[-1].chance if forecast.checks else 0)
    if isinstance(step, Ram | RunDown):
        return cost + URGENT * plan.unsafe_on_failure * (1 - forecast.chance)
    if isinstance(step, Manoeuvre):
        cost += (1 - forecast.chance) * (URGENT if plan.unsafe_on_failure else FLUFFED)
        cost += ACCIDENT * sum(chance for _, chance in forecast.risks)
    after = world.copy()
    step.assume(after)
    return cost + (0 if _has_way_on(after, unit) else COLLISION)


def _has_way_on(world: World, unit: int) -> bool:
    """Whether a gentle move next round stays clear and on the map, with room to spare."""

    def is_allowed(pose: Pose) -> bool:
        return setup_of(world).on_map(pose) or bool(escapes_for(world, unit, pose))

    if world.get(unit, Motion).slip:
        world.change(unit, Body, pose=course_of(world, unit))
    gentlest: dict[bool, Pace] = {}
    for pace in sorted(paces(world, unit), key=lambda pace: pace.speed.mean):
        if pace.speed.dice:
            gentlest.setdefault(pace.reversing, pace)
    turns = ((pace, share * turn_limit(world, unit, pace.speed)) for pace in gentlest.values() for share in (0, -1, 1))
    paths = (path_at(world, unit, *way) for way in turns)
    return not gentlest or any(
        is_allowed(path.pose_at(ROOM_TO_SPARE)) and not first_contact(world, unit, path) for path in paths
    )
