"""What becomes of something whose integrity runs out (T7, T8).

It is all settled within the step that did the damage, so a battle never ends with a roll still owed.
"""

from dataclasses import replace

from game.common.structures import bring_down
from game.dice import Dice, Thrower
from game.rules.throttle.control import lose_control
from game.rules.throttle.damage import impact, resolve_blow, take
from game.rules.throttle.danger import dangers
from game.rules.throttle.house import house_of
from game.rules.throttle.models import Design
from game.rules.throttle.skills import piloting, skill_roll, term, trial, verdict_on, workings, wounds
from game.rules.throttle.table import VERDICTS, Row, chart, integrity_roll, resolve_integrity
from game.rules.throttle.vehicle import (
    Condition,
    Crew,
    Gun,
    Motion,
    Structure,
    can_be_hit,
    crew_of,
    factor_of,
    factors_of,
    gear,
    guns_of,
    put_gun,
)
from game.text import Message, msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind, Tone, Verdict
from game.turns.state import setup_of
from game.world.media import Medium
from game.world.units import Body, Fate, Out, is_fighting, name_of, pose_of
from game.world.world import World

GRAVE = 2  # added to the difficulty of keeping control (T8) and of getting clear (T7)
CLEAR = Verdict(msg("Gets clear"), Tone.GOOD)
CAUGHT = Verdict(msg("Caught inside"), Tone.BAD)


def settle(draft: Draft, *victims: int) -> None:
    """For each that has no integrity left. A grave accident can take the last point, and so force another roll."""
    world = draft.world
    for victim in victims:
        while can_be_hit(world, victim) and not world.get(victim, Condition).integrity:
            (_collapse if world.has(victim, Structure) else _roll_on_table)(draft, victim)


def _roll_on_table(draft: Draft, unit: int) -> None:
    world, roll = draft.world, integrity_roll(draft.world, unit)
    row, condition = resolve_integrity(roll, draft.dice), world.get(unit, Condition)
    quarter = max(1, world.get(unit, Design).integrity // 4)
    back = quarter if row.fights_on else int(row is not Row.EXPLODES)
    world.put(unit, replace(condition, integrity=back, rolls=condition.rolls + 1, weakened=row >= Row.MAJOR))

    notes = list(workings(roll))
    if back:
        notes.append(msg("Integrity back to {points}", points=back))
    if back and row >= Row.MAJOR:
        notes.append(msg("Its next integrity roll has an extra die (T8)"))
    if row.fights_on and not is_fighting(world, unit):
        notes.append(msg("It stays out of the fight (T8)"))
    title = msg("Integrity roll for {unit}", unit=name_of(world, unit))
    shown = chart(title, roll, row)
    draft.tell(Event(Kind.OTHER, title, "T7", unit, verdict=VERDICTS[row], notes=tuple(notes), chart=shown))

    if row is Row.EXPLODES:
        _explode(draft, unit)
    elif not row.fights_on:
        _knock_out(draft, unit, crashes=row is Row.CRASHES)
    elif row is not Row.HOLDS:
        loss = (_lose_major if row is Row.MAJOR else _lose_minor)(world, unit, draft.dice)
        draft.tell(Event(Kind.OTHER, loss, "T7", unit))


def _lose_minor(world: World, unit: int, dice: Dice) -> Message:
    """A secondary weapon or the sights, at random among those that still work."""
    secondary = [gun for gun in guns_of(world, unit)[1:] if not gun.lost]
    sights = [None] if guns_of(world, unit) and not world.get(unit, Condition).sights_hit else []
    if not (systems := (*secondary, *sights)):
        return msg("{unit} has no such system left to lose", unit=name_of(world, unit))
    if gun := dice.pick(msg("Which"), systems, "T7"):
        return _lose_gun(world, unit, gun)
    world.change(unit, Condition, sights_hit=True)
    points = house_of(world).shot.sights
    return msg("{unit} loses its sights: difficulty +{points} to shoot", unit=name_of(world, unit), points=points)


def _lose_major(world: World, unit: int, dice: Dice) -> Message:
    """The main gun or the drive, likewise."""
    main = [gun for gun in guns_of(world, unit)[:1] if not gun.lost]
    drive = [] if world.get(unit, Condition).drive_hit else [None]
    if not (systems := (*main, *drive)):
        return msg("{unit} has no such system left to lose", unit=name_of(world, unit))
    if gun := dice.pick(msg("Which"), systems, "T7"):
        return _lose_gun(world, unit, gun)
    world.change(unit, Condition, drive_hit=True)
    top = factors_of(world, unit)[-1]
    world.change(unit, Motion, factor=min(top, factor_of(world, unit)))
    return msg("{unit} has a damaged drive: {speed} at most", unit=name_of(world, unit), speed=gear(top))


def _lose_gun(world: World, unit: int, gun: Gun) -> Message:
    put_gun(world, unit, replace(gun, lost=True))
    return msg("{unit} loses a weapon: {weapon}", unit=name_of(world, unit), weapon=gun.name)


def _knock_out(draft: Draft, unit: int, *, crashes: bool) -> None:
    world, name = draft.world, name_of(draft.world, unit)
    if is_fighting(world, unit):
        world.put(unit, Out(Fate.DISABLED))
        world.change(unit, Condition, braced=0)
        title = msg("{unit} is knocked out", unit=name)
        draft.tell(Event(Kind.DESTROYED, title, "T7", unit, at=pose_of(world, unit).point))

    test = piloting(world, unit, "T8", term(msg("Knocked out"), GRAVE, "T8"), *dangers(world, unit))
    kept, title = test.passes(draft.dice), msg("{unit} fights for control", unit=name)
    draft.tell(Event(Kind.OTHER, title, "T8", unit, verdict=verdict_on(kept), notes=test.workings))
    if not kept:
        lose_control(draft, unit)
    if crashes:
        _stop_or_crash(draft, unit)


def _stop_or_crash(draft: Draft, unit: int) -> None:
    world, name = draft.world, name_of(draft.world, unit)
    test, blow = piloting(world, unit, "T7", *dangers(world, unit)), impact(world, unit, abs(factor_of(world, unit)))
    safely, title = test.passes(draft.dice), msg("{unit} tries to stop safely", unit=name)
    world.change(unit, Motion, factor=0)
    draft.tell(Event(Kind.OTHER, title, "T7", unit, verdict=verdict_on(safely), notes=test.workings))
    if not safely:
        world.put(unit, Crew(tuple(replace(one, wounds=one.wounds + 1) for one in crew_of(world, unit))))
        hurt = msg("Everyone aboard is wounded: −{points} to their rolls", points=house_of(world).wound)
        with draft.dice.harming(unit):
            notes = take(world, unit, blow, resolve_blow(blow, draft.dice)), hurt
        title = msg("{unit} has a grave accident", unit=name)
        draft.tell(Event(Kind.SKID, title, "T10", unit, notes=notes, at=pose_of(world, unit).point))


def _explode(draft: Draft, unit: int) -> None:
    world = draft.world
    world.put(unit, Out(Fate.DESTROYED), Motion())
    world.change(unit, Condition, braced=0)
    title = msg("{unit} explodes", unit=name_of(world, unit))
    draft.tell(Event(Kind.DESTROYED, title, "T7", unit, at=pose_of(world, unit).point))
    harder = (term(msg("Explosion"), GRAVE, "T7"), *dangers(world, unit))
    for member in crew_of(world, unit):
        roll = skill_roll(msg("Athletics"), member.athletics, "T7", wounds(world, member), unit=unit)
        test = trial(roll, house_of(world).difficulty.other, *harder)
        draft.dice.thrower = Thrower(unit, member.name)
        after = replace(member, got_clear=test.passes(draft.dice))
        world.put(unit, Crew(tuple(after if one == member else one for one in crew_of(world, unit))))
        title, verdict = msg("{name} jumps for it", name=member.name), CLEAR if after.got_clear else CAUGHT
        draft.tell(Event(Kind.OTHER, title, "T7", unit, verdict=verdict, notes=test.workings))
    if setup_of(world).medium is Medium.WATER:
        world.drop(unit, Body)  # only the ground keeps a wreck (G8)


def _collapse(draft: Draft, structure: int) -> None:
    """It has no table to roll on. A building leaves rubble (G4)."""
    world = draft.world
    world.put(structure, Out(Fate.DESTROYED))
    bring_down(world, structure)
    title = msg("{unit} is destroyed", unit=name_of(world, structure))
    draft.tell(Event(Kind.DESTROYED, title, "G4", structure, at=pose_of(world, structure).point))
