"""A dice code such as 4D+2."""

from __future__ import annotations

import re
from dataclasses import dataclass

MOST_DICE = 30
MOST_PIPS = 999

_CODE = re.compile(r"(?:([+-]?\d{1,9})d6?(?!\d))?((?(1)[+-]|[+-]?)\d{1,9})?(?:[x×*](\d{1,9}))?")


class BadCode(ValueError):
    """The text is no dice code, or is past the limits."""


@dataclass(frozen=True, slots=True)
class Code:
    """Dice plus pips, times a factor. Either may be negative in a modifier (D1)."""

    dice: int = 0
    pips: int = 0
    times: int = 1
    sides: int = 6
    over: int = 1  # what the total is divided by, rounding down

    @staticmethod
    def parse(text: str) -> Code:
        """Read `4D+2`, `4d6 + 2`, `-1D`, `+2`, `4Dx10` or `(4D+2)x10`. A bare number is pips, not dice."""
        tight = re.sub(r"\s*([-+x×*d()])\s*", r"\1", text.strip().lower().replace("−", "-"))
        found = _CODE.fullmatch(re.sub(r"^\+?\(([^()]+)\)(?=[x×*])", r"\1", tight))
        if not found or not (found[1] or found[2]):
            raise BadCode(text)
        code = Code(int(found[1] or 0), int(found[2] or 0), int(found[3] or 1))
        if abs(code.dice) > MOST_DICE or abs(code.pips) > MOST_PIPS or not 1 <= code.times <= MOST_PIPS:
            raise BadCode(text)
        return code

    def __str__(self) -> str:
        dice = f"{self.dice}D{'' if self.sides == 6 else self.sides}"
        total = dice + (f"{self.pips:+}" if self.pips else "") if self.dice else str(self.pips)
        factor = f"x{self.times}" * (self.times != 1) + f"÷{self.over}" * (self.over != 1)
        return f"({total}){factor}" if factor and self.dice and self.pips else total + factor

    def __add__(self, other: Code) -> Code:
        """Dice add to dice and pips to pips, with no carry (D1)."""
        sides = self.sides if self.dice else other.sides
        return Code(self.dice + other.dice, self.pips + other.pips, self.times * other.times, sides)

    def __bool__(self) -> bool:
        return bool(self.dice or self.pips)

    @property
    def signed(self) -> str:
        """As a modifier is written: `+1D`, `-2`."""
        text = str(self)
        return text if not self or text.startswith("-") else f"+{text}"

    @property
    def mean(self) -> float:
        return (self.dice * (self.sides + 1) / 2 + self.pips) * self.times / self.over

    @property
    def least(self) -> int:
        return self.total(self.dice)

    def total(self, faces: int) -> int:
        """What the code comes to when its faces add up to `faces`. Below 0 counts as 0 (D1)."""
        return max(0, faces + self.pips) * self.times // self.over


NOTHING = Code()
