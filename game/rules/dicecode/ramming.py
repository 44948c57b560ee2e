"""Ramming (D21, D22)."""

import math
from collections.abc import Iterator
from functools import lru_cache

from game.common.aiming import enemy_named
from game.common.grammar import refuse
from game.common.paths import in_the_way, turns_within
from game.common.verdicts import HIT, MISS
from game.dice import NOTHING, Chances, Dice, Modifier, Request, explore
from game.frozen import frozen
from game.rules.dicecode.collision import Blow, SlowDown, blows, resolve_blow, smash
from game.rules.dicecode.components import Activation, Structure
from game.rules.dicecode.control import ControlRoll
from game.rules.dicecode.damage import face_towards
from game.rules.dicecode.evasion import Defence, defence_of, evade, mark_of, shown
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Band, Design
from game.rules.dicecode.speed import (
    Pace,
    action_refusal,
    can_steer,
    ordered_pace,
    pace_refusal,
    path_at,
    turn_limit,
)
from game.rules.dicecode.travel import arrive, blunder, drive_odds, ends_off_map, meets_the_unseen, piloting_check
from game.rules.dicecode.vehicle import (
    pilot_of,
    piloting,
    require_pilot,
    require_unmoved,
    require_vehicle,
    speed_of,
)
from game.rules.dicecode.wording import SIZES, at_range
from game.rules.dicecode.wrecks import wreck_if_holed
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.forecast import Check, Forecast, Outcome, Plan
from game.turns.hiding import reveal
from game.turns.objectives import leave_if_off_map
from game.turns.orders import IllegalOrder, Order, Sketch
from game.turns.state import setup_of
from game.world.geometry import HAIR, Path, Point, bearing_to, distance
from game.world.records import record
from game.world.sweep import drivable, first_contact, grounds_crossed, overlapping
from game.world.units import Body, is_target, name_of, pose_of
from game.world.world import World

SHORT_BY = 1.0  # metres, when a missed ram has no room to pass


@frozen
class Charge:
    attack: Request
    defence: Defence


def resolve_charge(charge: Charge, dice: Dice) -> bool:
    """Unlike a shot, a ram that only equals the evasion does full damage (D22)."""
    return dice.reaches(charge.attack, mark_of(charge.defence))


@lru_cache(maxsize=1024)
def charge_chances(charge: Charge, blow: Blow) -> Chances[int]:
    """What one of the two loses."""
    return explore(lambda dice: resolve_blow(blow, dice) if resolve_charge(charge, dice) else 0)


def mean_drain(charge: Charge, blow: Blow) -> float:
    """What the screen of one of the two loses."""
    drain = blow.protection.drain
    return explore(lambda dice: drain(dice.total(blow.roll)) if resolve_charge(charge, dice) else 0).mean(float)


def require_wheel(world: World, unit: int) -> None:
    """A ram or a manoeuvre is both the move and the pilot's main action (D7)."""
    require_vehicle(world, unit)
    require_unmoved(world, unit)
    refuse(action_refusal(world, unit, pilot_of(world, unit)))
    if not can_steer(world, unit):
        raise IllegalOrder("out_of_control", msg("{unit} is out of control", unit=name_of(world, unit)), "D29")


def require_charge(world: World, unit: int, order: Order) -> tuple[Pace, int]:
    """The pace and the target of an order to ram, if D21 allows it."""
    require_pilot(world, unit, order)
    target = enemy_named(world, unit, order.args[0])
    require_wheel(world, unit)
    pace = ordered_pace(world, unit, order)
    start, end = pose_of(world, unit), pose_of(world, target)
    if (metres := distance(start, end)) > (reach := house_of(world).bands[Band.SHORT]) + HAIR:
        edge = start.point.part_way(end.point, reach / metres)
        raise IllegalOrder(
            "out_of_range",
            msg("a ram needs a target within {metres} m", metres=setup_of(world).metres(reach)),
            "D21",
            Sketch(at=edge),
        )
    refuse(pace_refusal(world, unit, pace, acting=True))
    if pace.reversing:
        raise IllegalOrder("must_stop", msg("a ram is driven forward, so stop first"), "D9")
    if pace.speed.mean <= speed_of(world, target).mean:
        raise IllegalOrder(
            "too_slow", msg("a ram must be faster than {speed}", speed=str(speed_of(world, target))), "D21"
        )
    return pace, target


def plan_ram(world: World, unit: int, pace: Pace, target: int) -> Plan:
    """Against a vehicle, a building or an object."""
    path, at = _run_up(world, unit, pace, target)
    miss = _miss(world, unit, pace, target, path)
    strays = ends_off_map(world, unit, pace, miss)
    notes = (
        (msg("If it fails, it leaves the map"), strays),
        (msg("Unless that brings it down, the rammer stops dead"), world.has(target, Structure)),
    )
    return Plan(
        (Ram(unit, target, pace, path, miss, at),),
        (path,),
        (miss,),
        target,
        leaves_map=ends_off_map(world, unit, pace, path, target),
        notes=tuple(note for note, applies in notes if applies),
        unsafe_on_failure=strays,
    )


def approaches(world: World, unit: int, pace: Pace, target: int) -> Iterator[Path]:
    """The legal arcs, beginning with the one aimed as near the target's centre as can be."""
    straight, limit = path_at(world, unit, pace, 0), turn_limit(world, unit, pace.speed)
    end = pose_of(world, target)
    bend = 2 * math.sin(math.radians(bearing_to(straight.start, end))) / distance(straight.start, end)
    ideal = max(-limit, min(limit, math.degrees(bend * straight.length)))
    return (straight._replace(turn=turn) for turn in (ideal, *turns_within(limit, around=ideal)))


def _run_up(world: World, unit: int, pace: Pace, target: int) -> tuple[Path, Point]:
    for path in approaches(world, unit, pace, target):
        if (contact := first_contact(world, unit, path, target)) and contact.obstacle == target:
            run_up = path.cut(contact.share)
            if overlapping(world, unit, run_up.end) is None:
                return run_up, contact.at
    raise unreachable(world, unit, pace, target)


def unreachable(world: World, unit: int, pace: Pace, target: int) -> IllegalOrder:
    aimed = next(approaches(world, unit, pace, target))
    limit, name = turn_limit(world, unit, pace.speed), name_of(world, target)
    # An arc's chord points half-way through its turn.
    if abs(aimed.turn) >= limit or abs(bearing_to(aimed.start, pose_of(world, target))) > limit / 2:
        reason = msg(
            "at {speed} it turns only {limit}°: too wide for {unit}", speed=str(pace.speed), limit=limit, unit=name
        )
    elif contact := first_contact(world, unit, aimed):
        return in_the_way(world, aimed, contact)
    else:
        reason = msg("a move at {speed} cannot reach {unit}", speed=str(pace.speed), unit=name)
    return IllegalOrder("out_of_reach", reason, "D21", Sketch((aimed,)))


def _miss(world: World, unit: int, pace: Pace, target: int, run_up: Path) -> Path:
    """Beside the target if there is a way there that is no worse going, and otherwise short of it (D22)."""
    short = drivable(world, unit, run_up.cut(1 - SHORT_BY / run_up.length if run_up.length > SHORT_BY else 0))
    if not world.has(target, Body):
        return short
    straight, end = path_at(world, unit, pace, 0), pose_of(world, target)
    share = min(1.0, distance(straight.start, end) / straight.length)
    beside = world.get(unit, Body).length + world.get(target, Body).length
    aimed = run_up.turn * straight.length / run_up.length if run_up.length else 0
    grounds = grounds_crossed(world, unit, run_up)
    for turn in turns_within(turn_limit(world, unit, pace.speed), around=aimed):
        path = straight._replace(turn=turn).cut(share)
        near = distance(path.end, end) <= beside and setup_of(world).on_map(path.end)
        if near and drivable(world, unit, path) == path and grounds_crossed(world, unit, path) <= grounds:
            return path
    return short


def charge_at(world: World, unit: int, target: int) -> Charge:
    size = world.get(target, Design).size
    bulk = Modifier(SIZES[size], house_of(world).size[size], "D22")
    return Charge(piloting(world, unit, msg("Ram"), "D22", bulk), defence_of(world, target))


def charge_check(charge: Charge) -> Check:
    miss = explore(lambda dice: resolve_charge(charge, dice))[False]
    return Check(
        charge.attack, shown(charge.defence), (Outcome("hit", HIT, max(0.0, 1 - miss)), Outcome("miss", MISS, miss))
    )


@record("dicecode.ram")
class Ram:
    unit: int
    target: int
    pace: Pace
    path: Path
    miss: Path
    at: Point

    def run(self, draft: Draft) -> None:
        world, unit, target = draft.world, self.unit, self.target
        reveal(draft, unit)
        if unseen := [path for path in (self.path, self.miss) if meets_the_unseen(world, unit, path)]:
            blunder(draft, unit, self.pace, unseen[0])
            return
        draft.push(*piloting_check(world, unit, [self.path], self.pace.speed))
        evade(draft, target)
        hit = resolve_charge(charge_at(world, unit, target), draft.dice)
        path = self.path if hit else self.miss
        arrive(world, unit, self.pace, path, acting=True)
        world.change(unit, Activation, attacked=True)
        title = msg("{unit} rams {target}", unit=name_of(world, unit), target=name_of(world, target))
        draft.tell(Event(Kind.MOVE, title, "D22", unit, target, HIT if hit else MISS, paths=(path,)))
        if hit:
            losses = smash(draft, unit, target, ram=True)
            draft.tell(Event(Kind.RAM, msg("Impact"), "D23", unit, target, notes=losses, at=self.at))
            wreck_if_holed(draft, target, unit)
            # A solid that is still standing stops the rammer (D23).
            stands = world.has(target, Structure) and is_target(world, target)
            draft.push(SlowDown(unit, NOTHING) if stands else ControlRoll(target))
        leave_if_off_map(draft)

    def forecast(self, world: World) -> Forecast:
        charge, met = charge_at(world, self.unit, self.target), world.copy()
        arrive(met, self.unit, self.pace, self.path)
        taken = blows(met, self.unit, self.target, ram=True)
        drive, _ = drive_odds(world, self.unit, [self.path], self.pace.speed)
        end = pose_of(world, self.target)
        return Forecast(
            msg("Ram at {speed}", speed=str(self.pace.speed)),
            (charge_check(charge), drive),
            at_range(world, self.target, face_towards(world, end, self.path.end), distance(self.path.start, end)),
            {unit: charge_chances(charge, blow) for unit, blow in taken.items()},
            damage_dice={unit: blow.dice_shown for unit, blow in taken.items()},
            drain={unit: mean_drain(charge, blow) for unit, blow in taken.items() if blow.protection.screen},
        )
