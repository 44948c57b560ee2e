"""How a unit moves. There is a gear for each number of dice, from the fastest in reverse."""

import math
from collections.abc import Iterator

from game.dice import NOTHING, Code
from game.rules.dicecode.components import (
    Motion,
)
from game.rules.dicecode.figures import legs_of, widest
from game.rules.dicecode.house import house_of
from game.rules.dicecode.listing import move_order
from game.rules.dicecode.manoeuvres import Manoeuvre
from game.rules.dicecode.speed import Pace, is_flat_out, metres_at, pace_of, paces, path_at, top_speeds, turn_limit
from game.rules.dicecode.stand_ins.blows import evasion_at
from game.rules.dicecode.stunts import stunts_of
from game.rules.dicecode.tactics.menace import cruising_dice
from game.rules.dicecode.tactics.values import ACCIDENT, chance_of_upset, nerve_of
from game.rules.dicecode.vehicle import (
    attainable,
    is_on_foot,
    set_speed,
)
from game.rules.dicecode.walking import stride
from game.turns.stand_ins import ORIGIN, Chassis, Gear, Stride
from game.turns.state import setup_of
from game.world.geometry import Path
from game.world.world import World

LIKELY = 0.6  # a manoeuvre with a worse chance is left out


def gear_of(world: World, unit: int, pace: Pace) -> int:
    if is_on_foot(world, unit):
        return 0
    astern, top = house_of(world).reverse.dice, max(one.dice for one in top_speeds(world, unit))
    return astern - min(astern, pace.speed.dice) if pace.reversing else astern + min(top, pace.speed.dice)


def chassis(world: World, unit: int) -> Chassis:
    if is_on_foot(world, unit):
        walks = (Stride(Path(ORIGIN._replace(heading=way), stride(world, unit)), 0) for way in range(0, 360, 45))
        return Chassis((Gear((Stride(Path(ORIGIN, 0), 0), *walks), evasion=2),))
    gears, top = [], max(one.dice for one in top_speeds(world, unit))
    for dice in range(-house_of(world).reverse.dice, 1 + top):
        world.put(unit, Motion(speed := Code(abs(dice)), dice < 0))
        gentlest = min((pace.speed for pace in paces(world, unit)), key=lambda speed: speed.mean, default=NOTHING)
        room = math.copysign(metres_at(world, gentlest) + metres_at(world, speed) / 3, dice)
        strides = tuple(_strides(world, unit)) or (Stride(Path(ORIGIN, 0), gear_of(world, unit, Pace(NOTHING))),)
        gears.append(Gear(strides, evasion_at(world, speed), room, dice / max(1, top)))
    set_speed(world, unit, house_of(world).fast_target.speed, reversing=False)
    return Chassis(tuple(gears), gear_of(world, unit, Pace(Code(cruising_dice(world, unit)))))


def _strides(world: World, unit: int) -> Iterator[Stride]:
    """Full lock at the slowest, the usual and the fastest speeds, and the manoeuvres that turn it about."""
    if not (whole := [pace for pace in paces(world, unit) if not pace.speed.pips]):
        return
    cruise = min(whole, key=lambda pace: (pace.reversing, abs(pace.speed.dice - cruising_dice(world, unit))))
    acting = [pace for pace in whole if not is_flat_out(world, unit, pace.speed)]
    slowest = [pace for pace in whole if pace.speed.dice <= 1 and pace_of(world, unit).speed.dice <= 2]
    for pace in dict.fromkeys((cruise, *slowest, whole[0], *acting[-1:], whole[-1])):
        limit, busy = turn_limit(world, unit, pace.speed), is_flat_out(world, unit, pace.speed)
        for turn in dict.fromkeys(limit * share for share in (0, -1, 1, *(-0.4, 0.4) * (pace == cruise))):
            yield Stride(
                path_at(world, unit, pace, turn),
                gear_of(world, unit, pace),
                busy=busy,
                order=move_order("", pace, turn),
            )
    for index, stunt in enumerate(stunts_of(world, unit)):
        turns = (stunt.extra_turn or stunt.final_turn) and not stunt.options and not stunt.stance
        if turns and setup_of(world).medium in stunt.media and cruise in acting and cruise.speed:
            run = widest(world, unit, stunt, cruise)
            sharp = (run.turn + turn_limit(world, unit, cruise.speed)) / 2
            after = attainable(world, unit, stunt.speed_after(cruise.speed) if stunt.speed_after else cruise.speed)
            for turn in (-sharp, sharp) if stunt.extra_turn else (0,):
                if (chance := Manoeuvre(unit, index, cruise, turn).chance_in_the_open(world)) >= LIKELY:
                    cost = (1 - chance) * ACCIDENT * chance_of_upset(nerve_of(world, unit), cruise.speed + stunt.danger)
                    path = legs_of(stunt, run._replace(turn=turn))[0]._replace(spin=stunt.final_turn)
                    yield Stride(path, gear_of(world, unit, Pace(after)), chance, cost, busy=True)
