"""Dice that land on faces: the seeded roller, and a script of given faces."""

import random
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from game.dice.code import Code
from game.dice.requests import Dice, Request, Row, Table
from game.frozen import frozen
from game.text import Message


@frozen
class Roll:
    """A roll that was made, as the log shows it."""

    label: Message
    rule: str
    code: Code
    faces: tuple[int, ...]
    unit: int | None = None
    against: int | None = None  # a difficulty, or the total of an opposing roll
    hurts: int | None = None  # of a roll that is no unit's: the one that wants it low
    typed: bool = False  # its faces were given at the table

    @property
    def total(self) -> int:
        return self.code.score(self.faces)


@frozen
class Roller:
    """All that the live dice remember: a seed, and how many rolls have been made."""

    seed: int
    count: int = 0


class Thrower(NamedTuple):
    """Whose hand the dice are in: a unit's, and within it someone's, if the rule says whose."""

    unit: int | None = None
    who: str = ""


class TableDice(Dice):
    """Dice with real faces. Each roll is kept in `rolls` until someone takes it.

    `thrower` makes the rolls that name no other unit. That changes no roll, but says whom a GM should ask for it.
    """

    def __init__(self) -> None:
        self.rolls: list[Roll] = []
        self.thrower = Thrower()
        self._victim: int | None = None

    @abstractmethod
    def throw(self, request: Request) -> tuple[int, ...]: ...

    @contextmanager
    def harming(self, unit: int) -> Iterator[None]:
        """Meanwhile, the higher a roll that names no unit, the worse for this one. It changes no roll."""
        before, self._victim = self._victim, unit
        try:
            yield
        finally:
            self._victim = before

    def read(self, request: Request, table: Table[Row], against: Request | int = 0) -> Row:
        mark = against if isinstance(against, int) else self.total(against)
        shown = None if isinstance(against, int) and not against else mark
        return table[self._roll(request, shown).total - mark]

    def total(self, request: Request) -> int:
        return self._roll(request).total

    def total_showing(self, request: Request, face: int) -> tuple[int, bool]:
        roll = self._roll(request)
        return roll.total, face in roll.faces

    def total_counting(self, request: Request, face: int) -> tuple[int, int]:
        roll = self._roll(request)
        return roll.total, roll.faces.count(face)

    def _roll(self, request: Request, against: int | None = None) -> Roll:
        hurts = self._victim if request.unit is None else None
        roll = Roll(request.label, request.rule, request.code, self.throw(request), request.unit, against, hurts)
        self.rolls.append(roll)
        return roll


class SeededDice(TableDice):
    """Roll n depends on the seed and n alone, so a battle resumes from those two numbers."""

    def __init__(self, roller: Roller) -> None:
        super().__init__()
        self.roller = roller

    def throw(self, request: Request) -> tuple[int, ...]:
        seed, count = self.roller.seed, self.roller.count
        self.roller = Roller(seed, count + 1)
        # random() is the one method whose sequence Python promises to keep.
        source = random.Random(f"dice {seed} {count}")
        return tuple(1 + int(source.random() * request.code.sides) for _ in range(request.code.dice))


class MissingRoll(Exception):
    """The script has run out. The step's draft is dropped, so it can be rerun with one more answer."""

    def __init__(self, request: Request) -> None:
        super().__init__(f"no answer for {request.label} ({request.code})")
        self.request = request


class ScriptedDice(TableDice):
    """Answers each request with the next given faces, or with faces that make the next given total."""

    def __init__(self, answers: Iterable[int | Sequence[int]]) -> None:
        super().__init__()
        self.answers = list(answers)

    def throw(self, request: Request) -> tuple[int, ...]:
        if not self.answers:
            raise MissingRoll(request)
        code, answer = request.code, self.answers.pop(0)
        if (faces := faces_for(code, answer)) is None:
            raise ValueError(f"{request.label} is {code} and cannot come to {answer}")
        return faces


def faces_for(code: Code, answer: int | Sequence[int]) -> tuple[int, ...] | None:
    """The given faces, or faces as even as can be that make the given total. None if the dice cannot fall so."""
    if isinstance(answer, int) and code.hit_from:
        faces = tuple(code.hit_from - (die >= answer - code.pips) for die in range(code.dice))
    elif isinstance(answer, int):
        # A halved total has two sums, and one held at its floor has many.
        aim = answer * code.over // code.times - code.pips
        each, extra = divmod(max(aim, code.dice), max(code.dice, 1))
        faces = tuple(each + (die < extra) for die in range(code.dice))
    else:
        faces = tuple(answer)
    possible = len(faces) == code.dice and all(1 <= face <= code.sides for face in faces)
    return faces if possible and not (isinstance(answer, int) and code.score(faces) != answer) else None
