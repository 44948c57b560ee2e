"""The test, and its five results (W1)."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property, lru_cache, reduce

from game.dice import NO_FLOOR, Chances, Code, Dice, Modifier, Request, Table, explore
from game.rules.windship.house import house_of
from game.text import Message, msg
from game.turns.events import Tone, Verdict
from game.turns.forecast import Check, Outcome
from game.world.world import World


class Grade(IntEnum):
    CRITICAL_FAILURE = -1
    FAILURE = 0
    PARTIAL = 1
    SUCCESS = 2
    CRITICAL = 3

    @property
    def degrees(self) -> int:
        return max(0, self.value)

    @property
    def passes(self) -> bool:
        return self >= Grade.PARTIAL


VERDICTS = {
    Grade.CRITICAL: Verdict(msg("Critical"), Tone.HIT),
    Grade.SUCCESS: Verdict(msg("Success"), Tone.GOOD),
    Grade.PARTIAL: Verdict(msg("Partial"), Tone.HALF),
    Grade.FAILURE: Verdict(msg("Failure"), Tone.PLAIN),
    Grade.CRITICAL_FAILURE: Verdict(msg("Mishap"), Tone.BAD),
}
_GRADES = tuple(Grade)


@dataclass(frozen=True)
class Roll:
    """A test to be made. `steps` are the least totals for each result but the worst.

    Two are equal if their odds are, whatever the reasons, so that like situations share their forecasts.
    """

    bonus: int
    steps: tuple[int, ...]
    label: Message = field(compare=False)
    rule: str = field(compare=False)
    items: tuple[Modifier, ...] = field(compare=False)
    unit: int = field(compare=False)

    @cached_property
    def request(self) -> Request:
        return Request(self.label, self.rule, self.items, self.unit)

    def made(self, dice: Dice) -> Grade:
        return dice.read(self.request, Table(self.steps, _GRADES))

    @property
    def chances(self) -> Chances[Grade]:
        return _chances(self)

    @property
    def chance(self) -> float:
        return self.chances.mean(lambda grade: grade.passes)

    @property
    def check(self) -> Check:
        outcomes = (Outcome(grade.name.lower(), verdict, self.chances[grade]) for grade, verdict in VERDICTS.items())
        return Check(self.request, None, tuple(outcomes), passes=3)

    @property
    def note(self) -> Message:
        """Item by item, for the log."""
        first, *rest = self.items
        items = [_item(first, str(first.value.pips)), *(_item(one, one.value.signed) for one in rest)]
        return listed(items)


@lru_cache(maxsize=512)
def _chances(test: Roll) -> Chances[Grade]:
    return explore(test.made)


def _item(item: Modifier, value: str) -> Message:
    return msg("{item} ({value})", item=item.label, value=value.replace("-", "−"))


def listed(items: Iterable[Message]) -> Message:
    return reduce(lambda first, then: msg("{first}, {then}", first=first, then=then), items)


def skill(label: Message, figure: int) -> Modifier:
    return Modifier(label, Code(1, figure, sides=20, floor=NO_FLOOR), "W1")


def modifier(label: Message, figure: int, rule: str) -> Modifier | None:
    """None if it adds nothing."""
    return Modifier(label, Code(pips=figure), rule) if figure else None


def opposed(world: World, label: Message, figure: int) -> Modifier | None:
    return modifier(label, house_of(world).opposed - figure, "W1")


def total(items: Iterable[Modifier | None]) -> int:
    return sum(item.value.pips for item in items if item)


def roll(world: World, unit: int, label: Message, rule: str, *items: Modifier | None) -> Roll:
    return Roll(total(items), house_of(world).results.steps, label, rule, tuple(filter(None, items)), unit)
