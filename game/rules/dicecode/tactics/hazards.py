"""What a path costs once it has been swept."""

from functools import lru_cache

from game.common.bearings import URGENT
from game.common.errands import flees, may_leave
from game.common.essences import SHOOTER
from game.dice import Code
from game.rules.dicecode.components import Motion
from game.rules.dicecode.driving import Move
from game.rules.dicecode.manoeuvres import Manoeuvre
from game.rules.dicecode.ramming import Ram
from game.rules.dicecode.running_down import RunDown
from game.rules.dicecode.speed import Pace, can_steer, dice_in_reach, path_at, turn_limit
from game.rules.dicecode.tactics.postures import Posture, posture_of
from game.rules.dicecode.tactics.values import ACCIDENT
from game.rules.dicecode.travel import difficulty_over, going, going_chances
from game.rules.dicecode.vehicle import course_of
from game.turns.forecast import Plan
from game.turns.state import setup_of
from game.world.geometry import Path, Pose
from game.world.sweep import grounds_crossed, is_clear
from game.world.terrain import Ground
from game.world.units import Body, pose_of
from game.world.world import World

FLUFFED = 5.0  # a manoeuvre that terrain spoils
COLLISION = 25.0
ROOM_TO_SPARE = 1.3


def hazard(world: World, unit: int, plan: Plan) -> float:
    """Its accidents, what it hits, and having nowhere to go from where it ends."""
    step, cost = plan.steps[0], 2 * URGENT * flees(world, unit, plan) + COLLISION * plan.collides
    if not isinstance(step, Move | Manoeuvre | Ram | RunDown) or plan.escapes or plan.leaves_map:
        return cost
    if isinstance(step, Manoeuvre):
        return cost + _manoeuvre_hazard(world, unit, step, plan)
    now = posture_of(world, unit)
    if step.pace.speed:
        grounds = frozenset(one for path in plan.paths for one in grounds_crossed(world, unit, path))
        cost += ACCIDENT * _chance_of_accident(now.next_round, step.pace.speed, grounds)
    if isinstance(step, Ram) and plan.unsafe_on_failure:
        cost += URGENT * (1 - step.forecast(world).chance)
    # A ram ends against its target, which will have moved on or been knocked aside.
    ends = plan.paths_on_failure if isinstance(step, Ram) else plan.paths
    if plan.target is not None:
        (world := world.copy()).drop(plan.target, Body)
    after = now.at(step.pace.speed, reversing=step.pace.reversing)
    return cost + (0 if has_way_on(world, unit, ends[-1].end, after) else COLLISION)


@lru_cache(maxsize=512)
def _chance_of_accident(posture: Posture, speed: Code, grounds: frozenset[Ground]) -> float:
    to_reach = difficulty_over(posture.world, grounds, speed, "D10").code.pips
    return going_chances(going(posture.world, SHOOTER, to_reach)).mean(bool)


def _manoeuvre_hazard(world: World, unit: int, step: Manoeuvre, plan: Plan) -> float:
    """Its estimate has already allowed for failing in the open."""
    forecast, after = step.forecast(world), world.copy()
    cost = ACCIDENT * forecast.checks[-1].outcomes[-1].chance
    cost += (FLUFFED + ACCIDENT) * max(0, step.chance_in_the_open(world) - forecast.chance)
    cost += COLLISION / 2 * sum(chance for _, chance in forecast.risks[1:])  # of being rammed (D38)
    straight = plan.paths_on_failure[-1].end
    fluffed = posture_of(world, unit).at(step.pace.speed, reversing=step.pace.reversing)
    if plan.unsafe_on_failure:
        cost += (1 - forecast.chance) * (COLLISION if setup_of(world).on_map(straight) else URGENT)
    elif forecast.chance < 1 and not has_way_on(world, unit, straight, fluffed):
        cost += (1 - forecast.chance) * COLLISION
    step.assume(after)
    pose = course_of(after, unit) if after.get(unit, Motion).slip else pose_of(after, unit)
    return cost + (0 if has_way_on(after, unit, pose, posture_of(after, unit)) else COLLISION)


def has_way_on(world: World, unit: int, pose: Pose, posture: Posture) -> bool:
    """Whether a gentle move next round stays clear and on the map, with room to spare."""
    if not (ways := _gentle_ways(posture.next_round)):
        return True
    for length, turn in ways:
        beyond = (path := Path(pose, length, turn)).pose_at(ROOM_TO_SPARE)
        if (setup_of(world).on_map(beyond) or may_leave(world, unit, beyond)) and is_clear(world, unit, path):
            return True
    return False


@lru_cache(maxsize=512)
def _gentle_ways(posture: Posture) -> list[tuple[float, float]]:
    """The length and the turn of each. There are none if it has no choice."""
    world, reach = posture.world, dice_in_reach(posture.world, SHOOTER)
    if not can_steer(world, SHOOTER) or not reach[-1]:
        return []
    gentlest, may_reverse = Code(max(1, reach[0])), not posture.speed and not setup_of(world).medium.aloft
    limit, gears = turn_limit(world, SHOOTER, gentlest), (False, True) if may_reverse else (posture.motion.reversing,)
    lengths = (path_at(world, SHOOTER, Pace(gentlest, gear), 0).length for gear in gears)
    return [(length, share * limit) for length in lengths for share in (0, -1, 1)]
