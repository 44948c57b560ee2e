"""What a path costs once it has been swept."""

from game.common.bearings import URGENT
from game.common.errands import flees, may_leave
from game.dice import Code
from game.rules.dicecode.components import Motion
from game.rules.dicecode.driving import Move
from game.rules.dicecode.manoeuvres import Manoeuvre
from game.rules.dicecode.ramming import Ram
from game.rules.dicecode.running_down import RunDown
from game.rules.dicecode.speed import Pace, can_steer, dice_in_reach, path_at, turn_limit
from game.rules.dicecode.tactics.values import ACCIDENT
from game.rules.dicecode.travel import GROUNDS, drive_odds
from game.rules.dicecode.vehicle import course_of, set_speed, speed_of
from game.turns.forecast import Plan
from game.turns.state import setup_of
from game.world.geometry import Pose
from game.world.sweep import grounds_crossed, is_clear
from game.world.units import Body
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
    if step.pace.speed:
        cost += ACCIDENT * drive_odds(world, unit, plan.paths, step.pace.speed)[1].mean(bool)
    if isinstance(step, Ram) and plan.unsafe_on_failure:
        cost += URGENT * (1 - step.forecast(world).chance)
    # A ram ends against its target, which will have moved on or been knocked aside.
    ends = plan.paths_on_failure if isinstance(step, Ram) else plan.paths
    after = _after(world, unit, step.pace, ends[-1].end)
    if plan.target is not None:
        after.drop(plan.target, Body)
    return cost + (0 if _has_way_on(after, unit) else COLLISION)


def _manoeuvre_hazard(world: World, unit: int, step: Manoeuvre, plan: Plan) -> float:
    """Its estimate has already allowed for failing in the open."""
    forecast, after = step.forecast(world), world.copy()
    cost = ACCIDENT * forecast.checks[-1].outcomes[-1].chance
    cost += (FLUFFED + ACCIDENT) * max(0, step.chance_in_the_open(world) - forecast.chance)
    cost += COLLISION / 2 * sum(chance for _, chance in forecast.risks[1:])  # of being rammed (D38)
    straight = plan.paths_on_failure[-1].end
    if plan.unsafe_on_failure:
        cost += (1 - forecast.chance) * (COLLISION if setup_of(world).on_map(straight) else URGENT)
    elif forecast.chance < 1 and not _has_way_on(_after(world, unit, step.pace, straight), unit):
        cost += (1 - forecast.chance) * COLLISION
    step.assume(after)
    return cost + (0 if _has_way_on(after, unit) else COLLISION)


def is_plain_sailing(world: World, unit: int, pace: Pace, turn: float) -> bool:
    """Whether a drive meets nothing, crosses no bad ground and leaves a way on."""
    path = path_at(world, unit, pace, turn)
    return (
        setup_of(world).on_map(path.end)
        and is_clear(world, unit, path)
        and grounds_crossed(world, unit, path).isdisjoint(GROUNDS)
        and _has_way_on(_after(world, unit, pace, path.end), unit)
    )


def _after(world: World, unit: int, pace: Pace, end: Pose) -> World:
    after = world.copy()
    after.change(unit, Body, pose=end)
    set_speed(after, unit, pace.speed, reversing=pace.reversing)
    return after


def _has_way_on(world: World, unit: int) -> bool:
    """Whether a gentle move next round stays clear and on the map, with room to spare."""

    def is_allowed(pose: Pose) -> bool:
        return setup_of(world).on_map(pose) or may_leave(world, unit, pose)

    motion, reach = world.get(unit, Motion), dice_in_reach(world, unit)
    if not can_steer(world, unit) or not reach[-1]:
        return True
    if motion.slip:
        world.change(unit, Body, pose=course_of(world, unit))
    gentlest, may_reverse = Code(max(1, reach[0])), not speed_of(world, unit) and not setup_of(world).medium.aloft
    limit, gears = turn_limit(world, unit, gentlest), (False, True) if may_reverse else (motion.reversing,)
    paths = (path_at(world, unit, Pace(gentlest, gear), share * limit) for gear in gears for share in (0, -1, 1))
    return any(is_allowed(path.pose_at(ROOM_TO_SPARE)) and is_clear(world, unit, path) for path in paths)
