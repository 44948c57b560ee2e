"""Which speeds a pilot may pick, and how far and how sharply each goes (D8, D9)."""

from dataclasses import replace
from typing import NamedTuple

from game.dice import NOTHING, BadCode, Code
from game.rules.dicecode.components import Activation, Condition, Member, Motion
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Design, Post, Running
from game.rules.dicecode.vehicle import absence, attainable, busyness, impaired, least_speed, pilot_of, speed_of
from game.text import msg
from game.turns.orders import IllegalOrder, Order
from game.turns.state import setup_of
from game.world.geometry import Path
from game.world.media import Medium
from game.world.units import pose_of
from game.world.world import World, fact


class Pace(NamedTuple):
    speed: Code
    reversing: bool = False

    @property
    def option(self) -> dict[str, str]:
        return {"reverse" if self.reversing else "speed": str(self.speed)}


def pace_of(world: World, unit: int) -> Pace:
    motion = world.get(unit, Motion)
    return Pace(motion.speed, motion.reversing)


def built_speeds(world: World, design: Design) -> tuple[Code, Code]:
    """Combat speed, or sublight in space, and maximum speed (D8)."""
    tops = design.speed
    usual = tops.sublight if tops.sublight is not None and setup_of(world).medium is Medium.SPACE else tops.combat
    return usual, usual if tops.max is None else tops.max


@fact
def top_speeds(world: World, unit: int) -> tuple[Code, Code]:
    """Less any engine damage, which never grounds an aircraft."""
    usual, maximum = built_speeds(world, world.get(unit, Design))
    if not (hits := world.get(unit, Condition).engine_hits):
        return usual, maximum
    lost = -impaired(world, hits).dice
    return attainable(world, unit, slowed(usual, lost)), attainable(world, unit, slowed(maximum, lost))


def slowed(speed: Code, dice: int) -> Code:
    return Code(speed.dice - dice, speed.pips) if speed.dice >= dice else NOTHING


def halved(code: Code) -> Code:
    return replace(code, dice=code.dice // 2, pips=code.pips // 2)


def within(speed: Code, top: Code) -> bool:
    """Dice and pips each lie between 0 and the top speed's (D8)."""
    return 0 <= speed.dice <= top.dice and 0 <= speed.pips <= top.pips and speed.times == 1


def is_flat_out(world: World, unit: int, speed: Code) -> bool:
    """Whether a speed is past combat speed, and so takes all of the pilot's attention (D8)."""
    return not within(speed, top_speeds(world, unit)[0])


@fact
def dice_in_reach(world: World, unit: int) -> range:
    """The dice that this round's speed may have. Acceleration is a Departure (D8)."""
    least, most = least_speed(world, unit).dice, max(top.dice for top in top_speeds(world, unit))
    acceleration = world.get(unit, Design).acceleration
    if acceleration is None or setup_of(world).strict:
        return range(min(least, most), most + 1)
    now = speed_of(world, unit).dice
    return range(min(max(now - acceleration.dice, least), most), min(now + acceleration.dice, most) + 1)


@fact
def can_steer(world: World, unit: int) -> bool:
    return world.get(unit, Motion).in_control and not absence(world, unit, pilot_of(world, unit))


def runaway_pace(world: World, unit: int) -> Pace:
    """With nobody steering, a vehicle slows each round (D29)."""
    speed = attainable(world, unit, slowed(speed_of(world, unit), house_of(world).coasting.dice))
    return Pace(speed, bool(speed) and world.get(unit, Motion).reversing)


def action_refusal(world: World, unit: int, member: Member) -> IllegalOrder | None:
    """Why someone cannot take a main action now. A pilot too fast to get back to combat speed can only drive."""
    if refusal := busyness(world, unit, member):
        return refusal
    to_drive = member.station is Post.PILOT and not world.get(unit, Activation).moved and can_steer(world, unit)
    if to_drive and dice_in_reach(world, unit)[0] > top_speeds(world, unit)[0].dice:
        return IllegalOrder("flat_out", msg("too fast to do anything but drive"), "D8")
    return None


def pace_refusal(world: World, unit: int, pace: Pace, *, acting: bool) -> IllegalOrder | None:
    """Why a pilot in control may not pick a pace. `acting` is set for a move that is also a main action."""
    speed, now, reach = pace.speed, pace_of(world, unit), dice_in_reach(world, unit)
    combat, maximum = top_speeds(world, unit)
    if not within(speed, combat):
        if not within(speed, maximum):
            reason = msg(
                "{speed} is not within {combat} or {max}", speed=str(speed), combat=str(combat), max=str(maximum)
            )
            return IllegalOrder("too_fast", reason, "D8")
        # A pilot who has just regained control may be unable to shed enough speed; braking hard is then allowed.
        if acting or (pilot_of(world, unit).acted and speed != Code(reach[0])):
            reason = msg(
                "{speed} is not within {combat}, so the pilot can only drive", speed=str(speed), combat=str(combat)
            )
            return IllegalOrder("flat_out", reason, "D8")
    if speed.dice < (least := least_speed(world, unit)).dice:
        return IllegalOrder("too_slow", msg("an aircraft keeps at least {speed}", speed=str(least)), "D9")
    if pace.reversing and setup_of(world).medium.aloft:
        return IllegalOrder("no_reverse", msg("there is no reversing in air or space"), "D9")
    if speed.dice not in reach:
        reason = msg("this round's speed must be {least}D to {most}D", least=reach[0], most=reach[-1])
        return IllegalOrder("acceleration", reason, "D8")
    if speed and now.speed and pace.reversing != now.reversing:
        return IllegalOrder("must_stop", msg("stop before changing direction"), "D9")
    if pace.reversing and speed.mean > house_of(world).reverse.mean:
        return IllegalOrder("too_fast", msg("reverse goes up to {top}", top=str(house_of(world).reverse)), "D9")
    return None


@fact
def paces(world: World, unit: int) -> tuple[Pace, ...]:
    """Every pace open to a vehicle, from the fastest in reverse to the fastest forward."""
    if not can_steer(world, unit):
        return (runaway_pace(world, unit),)
    pips = max(top.pips for top in top_speeds(world, unit))
    speeds = [Code(dice, pip) for dice in dice_in_reach(world, unit) for pip in range(pips + 1)]
    now = pace_of(world, unit)
    gears = [now.reversing] if now.speed else [False, True]
    every = {Pace(speed, gear and bool(speed)) for speed in speeds for gear in gears}
    allowed = (pace for pace in every if not pace_refusal(world, unit, pace, acting=False))
    return tuple(sorted(allowed, key=lambda pace: (pace.speed.mean * (-1 if pace.reversing else 1), pace.speed.dice)))


def acting_paces(world: World, unit: int) -> list[Pace]:
    """Those for a move that is also a main action."""
    steering = can_steer(world, unit)
    return [pace for pace in paces(world, unit) if not (steering and pace_refusal(world, unit, pace, acting=True))]


def ordered_pace(world: World, unit: int, order: Order) -> Pace:
    """The pace that an order names. Without one, the current pace holds."""
    forward, backward = order.option("speed"), order.option("reverse")
    if forward and backward:
        raise IllegalOrder("bad_order", msg("give speed= or reverse=, not both"))
    if not (text := forward or backward):
        return pace_of(world, unit) if can_steer(world, unit) else runaway_pace(world, unit)
    try:
        speed = Code.parse(text)
    except BadCode:
        raise IllegalOrder("bad_order", msg("'{text}' is not a speed code such as 4D+1", text=text)) from None
    return Pace(speed, bool(backward and speed))


def turn_limit(world: World, unit: int, speed: Code) -> int:
    house = house_of(world)
    if not can_steer(world, unit) or not (speed or world.get(unit, Design).drive is not Running.WHEELS):
        return 0
    if speed.dice <= house.turn_speeds.slow.dice:
        return house.turn_limits.slow
    return house.turn_limits.brisk if speed.dice <= house.turn_speeds.brisk.dice else house.turn_limits.fast


def metres_at(world: World, speed: Code) -> float:
    """How far a speed carries in a round (D9)."""
    return speed.mean * house_of(world).metres_per_point


def path_at(world: World, unit: int, pace: Pace, turn: float) -> Path:
    metres = metres_at(world, pace.speed)
    return Path(pose_of(world, unit), -metres if pace.reversing else metres, turn)
