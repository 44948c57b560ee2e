"""Who acts first (D5, D6)."""

from collections.abc import Callable, Sequence

from game.dice import Modifier, Request
from game.rules.dicecode.components import Initiative, Readiness
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Design
from game.rules.dicecode.vehicle import handling_of, itemised, pilot_of, wounds
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.world.units import Hidden, fighting, name_of
from game.world.world import World


def initiative_roll(world: World, unit: int) -> Request:
    pilot, readiness = pilot_of(world, unit), world.find(unit, Readiness)
    items = itemised(
        Modifier(msg("Reflexes"), pilot.reflexes, "D5"),
        Modifier(msg("Handling"), handling_of(world, unit), "D5"),
        Modifier(msg("Alertness"), house_of(world).alert[readiness.alert], "D6") if readiness else None,
        Modifier(msg("Equipment"), world.get(unit, Design).initiative, "D5"),
        wounds(world, pilot),
    )
    return Request(msg("{unit}", unit=name_of(world, unit)), "D5", items, unit)


def ranked(
    units: Sequence[int], roll: Callable[[int], int], can_differ: Callable[[int], bool]
) -> list[tuple[int, int]]:
    """Each unit with its total, highest first. Tied units roll again, and that roll orders only them (D5)."""
    totals = {unit: roll(unit) for unit in units}
    order = []
    for total in sorted(set(totals.values()), reverse=True):
        tied = [unit for unit in units if totals[unit] == total]
        if len(tied) > 1 and any(map(can_differ, tied)):
            tied = [unit for unit, _ in ranked(tied, roll, can_differ)]
        order += [(unit, total) for unit in tied]
    return order


def _can_differ(roll: Request) -> bool:
    """Two rolls with no dice, or that can never get above 0, would tie for ever."""
    return roll.code.least != roll.code.total(roll.code.dice * roll.code.sides)


def _ranked(draft: Draft, units: Sequence[int]) -> list[tuple[int, int]]:
    rolls = {unit: initiative_roll(draft.world, unit) for unit in units}
    return ranked(units, lambda unit: draft.dice.total(rolls[unit]), lambda unit: _can_differ(rolls[unit]))


def _tell(draft: Draft) -> None:
    """A hidden unit's roll is told to its side alone."""
    rolls = draft.dice.rolls
    secret = [roll for roll in rolls if roll.unit is not None and draft.world.has(roll.unit, Hidden)]
    rolls[:] = [roll for roll in rolls if roll not in secret]
    if rolls:
        draft.tell(Event(Kind.OTHER, msg("Initiative"), "D5"))
    for roll in secret:
        draft.tell(Event(Kind.OTHER, msg("Initiative"), "D5", roll.unit, rolls=(roll,)))


def roll_initiative(draft: Draft) -> None:
    for place, (unit, total) in enumerate(_ranked(draft, [unit for unit, _ in fighting(draft.world)])):
        draft.world.put(unit, Initiative(total, place))
    _tell(draft)


def slot_in(draft: Draft, unit: int) -> None:
    """A late arrival rolls, and rolls off against each that it ties with until it wins. Nobody else moves."""
    world, behind = draft.world, None
    total = draft.dice.total(initiative_roll(world, unit))
    for other in in_order(world):
        if other != unit:
            theirs = world.get(other, Initiative).total
            if theirs < total or (theirs == total and _ranked(draft, [other, unit])[0][0] == unit):
                break
            behind = other
    seat(world, unit, total, behind)
    _tell(draft)


def seat(world: World, unit: int, total: int, behind: int | None) -> None:
    """Put a unit straight after another in the order of play, or first."""
    place = 0 if behind is None else world.get(behind, Initiative).place + 1
    for other, initiative in world.all(Initiative):
        if initiative.place >= place:
            world.change(other, Initiative, place=initiative.place + 1)
    world.put(unit, Initiative(total, place))


def in_order(world: World) -> list[int]:
    places = {unit: initiative.place for unit, initiative in world.all(Initiative)}
    return sorted((unit for unit, _ in fighting(world)), key=lambda unit: places.get(unit, unit))
