"""How a rule asks for dice, without knowing who answers."""

from abc import ABC, abstractmethod
from bisect import bisect_right
from dataclasses import field, replace
from enum import IntEnum
from typing import Generic, TypeVar

from game.dice.code import NOTHING, Code
from game.frozen import frozen
from game.text import Message

Row = TypeVar("Row")


@frozen
class Modifier:
    label: Message
    value: Code
    rule: str


@frozen
class Request:
    """A roll to be made, item by item."""

    label: Message
    rule: str
    items: tuple[Modifier, ...]
    # Who rolls does not change the odds, so forecasts of like rolls are shared.
    unit: int | None = field(default=None, compare=False)
    halved: bool = False
    code: Code = field(init=False, compare=False)

    def __post_init__(self) -> None:
        whole = NOTHING
        for item in self.items:
            whole += item.value
        # Only the final sum is held at 0 dice (D1).
        if whole.dice < 0 or self.halved:
            whole = replace(whole, dice=max(0, whole.dice), over=1 + self.halved)
        object.__setattr__(self, "code", whole)

    @staticmethod
    def plain(label: Message, code: Code, rule: str, unit: int | None = None) -> "Request":
        return Request(label, rule, (Modifier(label, code, rule),), unit)


@frozen
class Table(Generic[Row]):
    """How a number is read: `rows[0]` below the first step, and the next row from each step up."""

    steps: tuple[int, ...]
    rows: tuple[Row, ...]

    def __getitem__(self, value: int) -> Row:
        return self.rows[bisect_right(self.steps, value)]


class Contest(IntEnum):
    LOST = 0
    TIED = 1
    WON = 2


CONTEST = Table((0, 1), (Contest.LOST, Contest.TIED, Contest.WON))
REACHES = Table((0,), (False, True))


class Dice(ABC):
    """Answers a rule's requests: by rolling, from a script, or by trying every reading in turn.

    Ask for the coarsest reading the rule needs, because a forecast branches once for each.
    """

    @abstractmethod
    def read(self, request: Request, table: Table[Row], against: Request | int = 0) -> Row:
        """The table's row for the roll less what it is made against."""

    @abstractmethod
    def total(self, request: Request) -> int: ...

    @abstractmethod
    def total_showing(self, request: Request, face: int) -> tuple[int, bool]:
        """The total, and whether any die shows `face`."""

    @abstractmethod
    def total_counting(self, request: Request, face: int) -> tuple[int, int]:
        """The total, and how many dice show `face`."""

    def opposed(self, request: Request, against: Request | int) -> Contest:
        return self.read(request, CONTEST, against)

    def reaches(self, request: Request, against: Request | int) -> bool:
        """Whether the roll equals or beats a difficulty, or another roll."""
        return self.read(request, REACHES, against)

    def pick(self, label: Message, rows: tuple[Row, ...], rule: str) -> Row:
        """One of `rows` at random, on a die with as many sides."""
        if len(rows) == 1:
            return rows[0]
        return rows[self.total(Request.plain(label, Code(1, sides=len(rows)), rule)) - 1]


def itemised(*items: Modifier | None) -> tuple[Modifier, ...]:
    """The items of a roll, less those that add nothing."""
    return tuple([item for item in items if item and ((code := item.value).dice or code.pips or code.hit_from)])
