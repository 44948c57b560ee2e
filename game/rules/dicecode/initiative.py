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
from game.world.units import fighting, name_of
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


def roll_initiative(draft: Draft) -> None:
    rolls = {unit: initiative_roll(draft.world, unit) for unit, _ in fighting(draft.world)}

    def can_differ(unit: int) -> bool:
        # Two rolls with no dice, or that can never get above 0, would tie for ever.
        code = rolls[unit].code
        return code.least != code.total(code.dice * code.sides)

    for place, (unit, total) in enumerate(ranked(list(rolls), lambda unit: draft.dice.total(rolls[unit]), can_differ)):
        draft.world.put(unit, Initiative(total, place))
    draft.tell(Event(Kind.OTHER, msg("Initiative"), "D5"))


def in_order(world: World) -> list[int]:
    places = {unit: initiative.place for unit, initiative in world.all(Initiative)}
    return sorted((unit for unit, _ in fighting(world)), key=lambda unit: places.get(unit, unit))
