"""What a path risks, once it has been swept. For the rookie."""

from game.common.errands import flees, may_leave
from game.rules.throttle.driving import BOXED_IN, Move
from game.rules.throttle.house import house_of
from game.rules.throttle.steering import steering
from game.rules.throttle.vehicle import factor_of, stride
from game.turns.forecast import Plan
from game.turns.state import setup_of
from game.world.geometry import Path, Pose
from game.world.sweep import first_contact
from game.world.world import World

CRASH = 6.0  # for each step of speed at a collision
FLIGHT = 100.0


def braking(world: World, unit: int, pose: Pose, factor: int) -> Path:
    """The straight line that it needs to stop in."""
    return Path(pose, stride(world, unit, factor * (factor - 1) // 2))


def strays(world: World, unit: int, path: Path) -> bool:
    """Whether it ends off the map where it is not meant to."""
    return not (setup_of(world).on_map(end := path.end) or may_leave(world, unit, end))


def hazard(world: World, unit: int, plan: Plan) -> float:
    """A crash now, a crash if the test fails, and too much speed for the room that is left."""
    move = plan.steps[-1]
    if plan.escapes or not isinstance(move, Move) or not plan.paths:
        return 0.0
    factor = factor_of(world, unit) if move.factor is None else move.factor
    crash = CRASH * max(1, factor)
    risk = FLIGHT * flees(world, unit, plan) + 2 * crash * plan.collides + crash * (BOXED_IN in plan.notes)
    if plan.unsafe_on_failure and (attempt := steering(world, unit, move.turn)):
        fled = strays(world, unit, plan.paths_on_failure[0])
        risk += (1 - attempt.test.chance) * (FLIGHT if fled else crash)
    if factor > 1:
        stop = braking(world, unit, plan.paths[-1].end, factor)
        ways = (stop._replace(turn=side * house_of(world).turns.slight) for side in (0, 1, -1))
        if all(strays(world, unit, way) or first_contact(world, unit, way) for way in ways):
            risk += crash / 2
    return risk
