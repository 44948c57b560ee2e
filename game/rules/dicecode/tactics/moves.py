"""The moves worth weighing: where each ends, and what it gains besides a position."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from game.dice import NOTHING, Code
from game.rules.dicecode.components import Crew, Stance
from game.rules.dicecode.driving import clear_move, turns_within
from game.rules.dicecode.figures import legs_of, widest
from game.rules.dicecode.house import house_of
from game.rules.dicecode.listing import move_order, stunt_turns, walk_order, walks
from game.rules.dicecode.manoeuvres import Manoeuvre, require_manoeuvre
from game.rules.dicecode.orders import plan_charge
from game.rules.dicecode.pursuit import Upshot, upshots
from game.rules.dicecode.ramming import Ram
from game.rules.dicecode.running_down import RunDown
from game.rules.dicecode.speed import Pace, is_flat_out, pace_of, paces, path_at, top_speeds, turn_limit
from game.rules.dicecode.stunts import Stunt, open_stunts, stunts_of
from game.rules.dicecode.tactics.exposure import as_target, firepower
from game.rules.dicecode.tactics.values import harm_worth, weight
from game.rules.dicecode.vehicle import attainable, is_on_foot
from game.turns.orders import IllegalOrder, Order
from game.world.geometry import Pose, bearing_to, distance
from game.world.units import name_of, pose_of
from game.world.world import World

RAMMING_CONE = 60  # degrees either side
# Of a pursuer's shot from astern, and of the shot at its own stern, what each upshot is worth.
SHAKEN_OFF = {Upshot.OVERSHOOTS: 1.0, Upshot.LOOPED: 0.9, Upshot.SHUNTS: 0.8, Upshot.UNSETTLED: 0.1, Upshot.UNSHAKEN: 0}
TAIL_SHOT = 0.7


class Going(NamedTuple):
    order: Order
    pose: Pose
    speed: Code
    pilot_free: bool
    gain: float = 0
    stance: Stance | None = None
    after: World | None = None  # if it moves others too


def goings(world: World, unit: int, targets: list[int]) -> Iterator[Going]:
    if is_on_foot(world, unit):
        pose = pose_of(world, unit)
        yield Going(Order(name_of(world, unit), "move"), pose, NOTHING, True)
        yield from (
            Going(walk_order(world, unit, to), Pose(*to, pose.heading), Code(1), True) for to in walks(world, unit)
        )
        return
    yield from _drives(world, unit)
    yield from _rams(world, unit, targets)
    with suppress(IllegalOrder):
        require_manoeuvre(world, unit)
        yield from _manoeuvres(world, unit)


def _paces(world: World, unit: int, *, acting: bool) -> list[Pace]:
    """Whole dice and the top speeds; the pips between change little."""
    tops, open_paces = top_speeds(world, unit), paces(world, unit, acting=acting)
    return [pace for pace in open_paces if not pace.speed.pips or pace.speed in tops] or open_paces


def _drives(world: World, unit: int) -> Iterator[Going]:
    name = name_of(world, unit)
    for pace in _paces(world, unit, acting=False):
        limit, free = turn_limit(world, unit, pace.speed), not is_flat_out(world, unit, pace.speed)
        for turn in turns_within(limit, max(1, limit // 3)):
            yield Going(move_order(name, pace, turn), path_at(world, unit, pace, turn).end, pace.speed, free)
    if narrow := clear_move(world, unit):
        yield Going(move_order(name, *narrow), path_at(world, unit, *narrow).end, narrow[0].speed, False)


def _rams(world: World, unit: int, targets: list[int]) -> Iterator[Going]:
    here, reach = pose_of(world, unit), house_of(world).bands.short
    for target in targets:
        there = pose_of(world, target)
        if distance(here, there) > reach or abs(bearing_to(here, there)) > RAMMING_CONE:
            continue
        for pace in _paces(world, unit, acting=True)[-1:]:
            order = Order(name_of(world, unit), "ram", (name_of(world, target),), tuple(pace.option.items()))
            with suppress(IllegalOrder):
                ram = plan_charge(world, unit, order).steps[0]
                assert isinstance(ram, Ram | RunDown)
                losses = ram.forecast(world).damage.items()
                gain = sum(
                    (-1 if one == unit else weight(world, unit, one)) * harm_worth(world, one, harm)
                    for one, harm in losses
                )
                yield Going(order, ram.path.end, pace.speed, False, gain)


def _manoeuvres(world: World, unit: int) -> Iterator[Going]:
    """Slowly for those that turn, where a short move is the point; otherwise near the speed it has."""
    moving = [pace for pace in _paces(world, unit, acting=True) if pace.speed and not pace.reversing]
    now = pace_of(world, unit).speed.mean
    steady = sorted(moving, key=lambda pace: abs(pace.speed.mean - now))[:1]
    has_crew = len(world.get(unit, Crew).members) > 1
    for stunt in open_stunts(world, unit):
        shakes = (
            any(SHAKEN_OFF[upshot] for upshot in upshots(world, unit, stunt).values())
            if stunt.overshoot or stunt.loops
            else False
        )
        turns = bool(stunt.extra_turn or stunt.final_turn)
        serves = (stunt.stance and (stunt.stance.evasion or has_crew)) or (stunt.slip and has_crew) or stunt.crosses
        for pace in (
            moving[:2] if turns else moving[-1:] + steady if stunt.crosses else steady if shakes or serves else ()
        ):
            for turn in stunt_turns(world, unit, stunt, pace):
                with suppress(IllegalOrder):
                    yield _manoeuvre(world, unit, stunt, pace, turn, shakes=shakes)


def _manoeuvre(world: World, unit: int, stunt: Stunt, pace: Pace, turn: float, *, shakes: bool) -> Going:
    order = move_order(name_of(world, unit), pace, turn, stunt)
    speed = attainable(world, unit, stunt.speed_after(pace.speed) if stunt.speed_after else pace.speed)
    if not shakes:
        end = legs_of(stunt, widest(world, unit, stunt, pace)._replace(turn=turn))[-1].end
        return Going(order, end, speed, False, stance=stunt.stance)
    after, chased = world.copy(), as_target(world, unit, pace.speed, None)
    Manoeuvre(unit, stunts_of(world, unit).index(stunt), pace, turn).assume(after)
    gain, end = 0.0, pose_of(after, unit)
    for enemy, upshot in upshots(world, unit, stunt).items():
        spared = firepower(chased, enemy, unit, 1, "rear", fixed_only=True)
        ahead = abs(bearing_to(end._replace(heading=end.heading - stunt.slip), pose_of(after, enemy))) < RAMMING_CONE
        gain += SHAKEN_OFF[upshot] * (
            spared + TAIL_SHOT * ahead * firepower(chased, unit, enemy, 1, "rear", fixed_only=True)
        )
    return Going(order, end, speed, False, gain, stunt.stance, after)
