"""Who acts first (D5, D6)."""

from collections.abc import Sequence

from game.dice import Modifier, Request
from game.rules.dicecode.components import Initiative, Readiness
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Design
from game.rules.dicecode.vehicle import handling_of, itemised, pilot_of, wounds
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.world.units import Hidden, fighting, is_fighting, name_of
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


def _can_differ(roll: Request) -> bool:
    """Two rolls with no dice, or that can never get above 0, would tie for ever."""
    return roll.code.least != roll.code.total(roll.code.dice * roll.code.sides)


def _ranked(draft: Draft, units: Sequence[int], secrets: list[Event], *, again: bool = False) -> list[tuple[int, int]]:
    """Each unit with its total, highest first. Tied units roll again, and that roll orders only them (D5)."""
    world = draft.world
    hidden = [unit for unit in units if world.has(unit, Hidden)]
    # A lone pilot seen to roll again would betray whoever they had tied with (G10).
    keeper = hidden[0] if again and len(units) - len(hidden) == 1 else None
    totals = {unit: _roll(draft, unit, secrets, keeper) for unit in units}
    order = []
    for total in sorted(set(totals.values()), reverse=True):
        tied = [unit for unit in units if totals[unit] == total]
        if len(tied) > 1 and any(_can_differ(initiative_roll(world, unit)) for unit in tied):
            tied = [unit for unit, _ in _ranked(draft, tied, secrets, again=True)]
        order += [(unit, total) for unit in tied]
    return order


def _roll(draft: Draft, unit: int, secrets: list[Event], keeper: int | None = None) -> int:
    """A hidden unit's roll is set aside for its side alone, and so is one that a hidden `keeper` is to have."""
    total = draft.dice.total(initiative_roll(draft.world, unit))
    if (owner := unit if draft.world.has(unit, Hidden) else keeper) is not None:
        secrets.append(Event(Kind.OTHER, msg("Initiative"), "D5", owner, rolls=(draft.dice.rolls.pop(),)))
    return total


def _tell(draft: Draft, secrets: list[Event]) -> None:
    if draft.dice.rolls:
        draft.tell(Event(Kind.OTHER, msg("Initiative"), "D5"))
    for event in secrets:
        draft.tell(event)


def roll_initiative(draft: Draft) -> None:
    secrets: list[Event] = []
    for place, (unit, total) in enumerate(_ranked(draft, [unit for unit, _ in fighting(draft.world)], secrets)):
        draft.world.put(unit, Initiative(total, place))
    _tell(draft, secrets)


def slot_in(draft: Draft, unit: int) -> None:
    """A late arrival rolls, and rolls off against each that it ties with until it wins. Nobody else moves."""
    world, behind = draft.world, None
    secrets: list[Event] = []
    total = _roll(draft, unit, secrets)
    # Those out of the fight keep their places, since it may still be the turn of one of them.
    for other, theirs in sorted(world.all(Initiative), key=lambda entry: entry[1].place):
        tied = theirs.total == total and is_fighting(world, other)
        if theirs.total < total or (tied and _ranked(draft, [other, unit], secrets, again=True)[0][0] == unit):
            break
        behind = other
    seat(world, unit, total, behind)
    _tell(draft, secrets)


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
