"""Dice that stop and ask: for a roll made at the table, or for a GM's say on one.

An order is played from its start with the answers so far, and is dropped at the first roll that lacks one.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from game.dice import NOTHING, BadCode, Code, Modifier, Request, Roll, Roller, SeededDice, Table, Thrower, faces_for
from game.dice.requests import Row
from game.text import msg
from game.turns.draft import Beat
from game.turns.orders import IllegalOrder
from game.turns.rulings import RULE

_MOST_DIGITS = 6


class Answer(NamedTuple):
    """With no `faces` the game rolls."""

    faces: tuple[int, ...] | None = None
    modifier: Code = NOTHING
    difficulty: int | None = None


class RollWanted(Exception):
    """`told` is what has happened since the order was given."""

    def __init__(self, request: Request, against: int | None, thrower: Thrower) -> None:
        super().__init__(request.label)
        self.request, self.against, self.thrower = request, against, thrower
        self.told: tuple[Beat, ...] = ()

    def answer(self, dice: str = "", modifier: str = "", difficulty: str = "") -> Answer:
        """From what was typed. `dice` is a total, or each die's face, or nothing. Raises `IllegalOrder`."""
        typed = difficulty_in(difficulty) if difficulty.strip() else None
        mark = None if self.against is None else typed
        answer = Answer(None, self._modifier(modifier), None if mark == self.against else mark)
        return answer._replace(faces=_faces(modified(self.request, answer).code, dice)) if dice.strip() else answer

    def _modifier(self, text: str) -> Code:
        """In a pool, a number is so many dice."""
        own = self.request.code
        try:
            code = Code.parse(text, own.sides) if text.strip() else NOTHING
        except BadCode:
            code = Code(times=0)
        if code.times != 1:
            raise IllegalOrder("bad_dice_code", msg("a modifier is a number or dice, such as +2 or -1D"))
        return Code(code.dice + code.pips, hit_from=own.hit_from) if code and own.hit_from else code


def difficulty_in(text: str) -> int:
    """Raises `IllegalOrder`."""
    if not re.fullmatch(rf"\d{{1,{_MOST_DIGITS}}}", text.strip()):
        raise IllegalOrder("bad_number", msg("a difficulty is a whole number"))
    return int(text)


def modified(request: Request, answer: Answer) -> Request:
    item = Modifier(msg("GM’s modifier"), answer.modifier, RULE)
    return replace(request, items=(*request.items, item)) if answer.modifier else request


def _faces(code: Code, text: str) -> tuple[int, ...]:
    """One number is the total, bonus and all. A lone die's face is typed with a d before it: `d7`."""
    words = re.split(r"[\s,;+]+", text.strip().lower().replace("−", "-").removeprefix("d").strip(" ,;+"))
    numbers = [int(word) for word in words if re.fullmatch(rf"-?\d{{1,{_MOST_DIGITS}}}", word)]
    as_total = len(words) == 1 and not text.strip().lower().startswith("d")
    if len(numbers) == len(words) and (faces := faces_for(code, numbers[0] if as_total else numbers)) is not None:
        return faces
    bounds = {"least": code.least, "most": code.total(code.dice * code.worth(code.sides))}
    if code.dice > 1:
        problem = msg("type a total from {least} to {most}, or the faces of {count} dice", count=code.dice, **bounds)
    elif code.dice == 1:
        problem = msg("type a total from {least} to {most}, or a face from d1 to d{sides}", sides=code.sides, **bounds)
    else:
        problem = msg("that modifier leaves no die to roll")
    raise IllegalOrder("bad_roll", problem)


class AskingDice(SeededDice):
    """`asks` gives the name to ask a thrower by, or None if the game rolls for them."""

    def __init__(self, roller: Roller, asks: Callable[[Thrower], Thrower | None], answers: Iterable[Answer]) -> None:
        super().__init__(roller)
        self.answered: list[tuple[Thrower, Answer, Roll]] = []
        self._asks, self._answers = asks, iter(answers)

    def read(self, request: Request, table: Table[Row], against: Request | int = 0) -> Row:
        mark = against if isinstance(against, int) else self._opposing(against)
        roll = self._roll(request, None if against == 0 else mark)
        return table[roll.total - (roll.against or 0)]

    def _opposing(self, request: Request) -> int:
        """Unless it is a unit's, it is the GM's."""
        thrower, self.thrower = self.thrower, Thrower()
        total = self.total(request)
        self.thrower = thrower
        return total

    def _roll(self, request: Request, against: int | None = None) -> Roll:
        thrower = self.thrower if request.unit in (None, self.thrower.unit) else Thrower(request.unit)
        if not request.code.dice or (asked := self._asks(thrower)) is None:
            return super()._roll(request, against)
        if (answer := next(self._answers, None)) is None:
            raise RollWanted(request, against, asked)
        roll = super()._roll(modified(request, answer), against if answer.difficulty is None else answer.difficulty)
        # The game has rolled all the same, so that typing one roll does not change the next.
        if answer.faces is not None:
            roll = self.rolls[-1] = replace(roll, faces=answer.faces, typed=True)
        self.answered.append((asked, answer, roll))
        return roll
