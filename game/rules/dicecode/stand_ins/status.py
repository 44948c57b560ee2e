"""A unit as it stands."""

from game.dice import Code
from game.rules.dicecode.components import Activation, Condition, Evaded, Motion, Outflown, Stance
from game.rules.dicecode.models import Design, Post
from game.rules.dicecode.speed import pace_of
from game.rules.dicecode.stand_ins.strides import gear_of
from game.rules.dicecode.tactics.matchup import SCREEN
from game.rules.dicecode.tactics.values import nerve_of
from game.rules.dicecode.vehicle import crew_of, has_overshot, is_on_foot, pilot_of, scale_of
from game.turns.stand_ins import Status
from game.world.units import Unit
from game.world.world import World

A_DIE = 0.55  # about what one die less leaves of a shot's worth
AIMED = 1.6  # about what a die more makes of a poor shot (D16)
USUAL_NERVE, SPREAD = 16, 7  # of a piloting roll


def status_of(world: World, unit: int) -> Status:
    condition, design, scale = world.get(unit, Condition), world.get(unit, Design), scale_of(world)
    hull = (condition.hull + SCREEN * condition.screen) / scale
    status = Status(hull, max(hull, design.hull / scale))
    if not world.has(unit, Unit):
        return status
    turn, stance = world.find(unit, Activation), world.find(unit, Stance)
    acting = turn is not None and not turn.ended
    aims = any((one.aiming if turn else one.aimed) is not None for one in crew_of(world, unit))
    return status._replace(
        gear=gear_of(world, unit, pace_of(world, unit)),
        silent=condition.shaken > acting,
        pinned=has_overshot(world, unit) and not acting,
        exposure=exposure_in(stance),
        aim=AIMED if aims else 1,
        traits=_traits(world, unit),
    )


def exposure_in(stance: Stance | None) -> float:
    return A_DIE ** (stance.evasion.mean / Code(1).mean) if stance else 1


def _traits(world: World, unit: int) -> tuple[float, ...]:
    nerve, evaded = nerve_of(world, unit) or pilot_of(world, unit).dodge, world.find(unit, Evaded)
    return (
        (nerve.mean - USUAL_NERVE) / SPREAD,
        (evaded.total - nerve.mean) / SPREAD if evaded else 0,
        not world.get(unit, Motion).in_control,
        is_on_foot(world, unit),
        world.has(unit, Outflown),
        any(one.weapons and one.station is not Post.PILOT for one in crew_of(world, unit)),
    )
