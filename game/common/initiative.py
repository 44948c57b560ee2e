"""An order of play that is rolled for, with ties rolled again and hidden units kept secret (G10)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.dice import Request
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.world.records import formerly, record
from game.world.units import Hidden, fighting, is_fighting
from game.world.world import World


@formerly("dicecode.initiative")
@record("initiative")
class Initiative:
    total: int
    place: int


@dataclass(frozen=True)
class RollOff:
    """`request` gives a unit's roll, which should be labelled with its name."""

    request: Callable[[World, int], Request]
    rule: str

    def roll(self, draft: Draft) -> None:
        """For everyone in the fight."""
        secrets: list[Event] = []
        units = [unit for unit, _ in fighting(draft.world)]
        for place, (unit, total) in enumerate(self._ranked(draft, units, secrets)):
            draft.world.put(unit, Initiative(total, place))
        self._tell(draft, secrets)

    def slot_in(self, draft: Draft, unit: int) -> None:
        """A late arrival rolls, and rolls off against each that it ties with until it wins. Nobody else moves."""
        world, behind = draft.world, None
        secrets: list[Event] = []
        total = self._total(draft, unit, secrets)
        # Those out of the fight keep their places, since it may still be the turn of one of them.
        for other, theirs in sorted(world.all(Initiative), key=lambda entry: entry[1].place):
            tied = theirs.total == total and is_fighting(world, other)
            if theirs.total < total or (tied and self._ranked(draft, [other, unit], secrets, again=True)[0][0] == unit):
                break
            behind = other
        seat(world, unit, total, behind)
        self._tell(draft, secrets)

    def _ranked(
        self, draft: Draft, units: Sequence[int], secrets: list[Event], *, again: bool = False
    ) -> list[tuple[int, int]]:
        """Each unit with its total, highest first. Tied units roll again, and that roll orders only them."""
        world = draft.world
        hidden = [unit for unit in units if world.has(unit, Hidden)]
        # A lone pilot seen to roll again would betray whoever they had tied with (G10).
        keeper = hidden[0] if again and len(units) - len(hidden) == 1 else None
        totals = {unit: self._total(draft, unit, secrets, keeper) for unit in units}
        order = []
        for total in sorted(set(totals.values()), reverse=True):
            tied = [unit for unit in units if totals[unit] == total]
            if len(tied) > 1 and any(_can_differ(self.request(world, unit)) for unit in tied):
                tied = [unit for unit, _ in self._ranked(draft, tied, secrets, again=True)]
            order += [(unit, total) for unit in tied]
        return order

    def _total(self, draft: Draft, unit: int, secrets: list[Event], keeper: int | None = None) -> int:
        """A hidden unit's roll is set aside for its side alone, and so is one that a hidden `keeper` is to have."""
        total = draft.dice.total(self.request(draft.world, unit))
        if (owner := unit if draft.world.has(unit, Hidden) else keeper) is not None:
            secrets.append(Event(Kind.OTHER, msg("Initiative"), self.rule, owner, rolls=(draft.dice.rolls.pop(),)))
        return total

    def _tell(self, draft: Draft, secrets: list[Event]) -> None:
        if rollers := [roll.unit for roll in draft.dice.rolls]:
            notes = (msg("A second roll only settles a tie"),) * (len(set(rollers)) < len(rollers))
            draft.tell(Event(Kind.OTHER, msg("Initiative"), self.rule, notes=notes))
        for event in secrets:
            draft.tell(event)


def _can_differ(roll: Request) -> bool:
    """Two rolls with no dice, or that can never get above 0, would tie for ever."""
    return roll.code.least != roll.code.total(roll.code.dice * roll.code.sides)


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
