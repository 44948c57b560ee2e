"""A dice code such as 4D+2."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache

from game.frozen import frozen
from game.text.typed import bare

MOST_DICE = 30
MOST_PIPS = 999
NO_FLOOR = -MOST_PIPS

_CODE = re.compile(r"(?:([+-]?\d{1,9})d(?!\d))?((?(1)[+-]|[+-]?)\d{1,9})?(?:[x×*](\d{1,9}))?")


class BadCode(ValueError):
    """The text is no dice code, or is past the limits."""


@frozen
class Code:
    """Dice plus pips, times a factor. Either may be negative in a modifier (D1)."""

    dice: int = 0
    pips: int = 0
    times: int = 1
    sides: int = 6
    over: int = 1  # what the total is divided by, rounding down
    floor: int = 0  # the least that dice and pips can come to
    hit_from: int = 0  # in a pool, each die that shows this or more counts 1, and the others nothing

    @staticmethod
    @lru_cache(maxsize=512)
    def parse(text: str, sides: int = 6) -> Code:
        """Read `4D+2`, `4d6 + 2`, `d6`, `-1D`, `+2`, `4Dx10` or `(4D+2)x10`. A bare number is pips, not dice."""
        tight = re.sub(r" ?([-+x×*d()]) ?", r"\1", " ".join(bare(text).lower().split()))
        tight = re.sub(rf"d{sides}(?!\d)", "d", re.sub(r"^([-+(]*)(?=d\d)", r"\g<1>1", tight))
        found = _CODE.fullmatch(re.sub(r"^\+?\(([^()]+)\)(?=[x×*])", r"\1", tight))
        if not found or not (found[1] or found[2]):
            raise BadCode(text)
        code = Code(int(found[1] or 0), int(found[2] or 0), int(found[3] or 1), sides)
        if abs(code.dice) > MOST_DICE or abs(code.pips) > MOST_PIPS or not 1 <= code.times <= MOST_PIPS:
            raise BadCode(text)
        return code

    def __str__(self) -> str:
        dice = f"{self.dice}D{'' if self.sides == 6 else self.sides}"
        total = dice + (f"{self.pips:+}" if self.pips else "") if self.dice else str(self.pips)
        factor = f"x{self.times}" * (self.times != 1) + f"÷{self.over}" * (self.over != 1)
        return f"({total}){factor}" if factor and self.dice and self.pips else total + factor

    def __add__(self, other: Code) -> Code:
        """Dice add to dice and pips to pips, with no carry (D1). The first that has dice says what kind they are."""
        kind = self if self.dice or self.hit_from else other
        dice, pips, times = self.dice + other.dice, self.pips + other.pips, self.times * other.times
        return Code(dice, pips, times, kind.sides, 1, kind.floor, kind.hit_from)

    def __bool__(self) -> bool:
        return bool(self.dice or self.pips)

    @property
    def signed(self) -> str:
        """As a modifier is written: `+1D`, `-2`."""
        text = str(self)
        return text if not self or text.startswith("-") else f"+{text}"

    @property
    def mean(self) -> float:
        die = 1 - (self.hit_from - 1) / self.sides if self.hit_from else (self.sides + 1) / 2
        return (self.dice * die + self.pips) * self.times / self.over

    @property
    def least(self) -> int:
        return self.total(self.dice * self.worth(1))

    def worth(self, face: int) -> int:
        return int(face >= self.hit_from) if self.hit_from else face

    def total(self, faces: int) -> int:
        """What the code comes to when its faces are worth `faces` in all."""
        return max(self.floor, faces + self.pips) * self.times // self.over

    def score(self, faces: Iterable[int]) -> int:
        return self.total(sum(map(self.worth, faces)))


NOTHING = Code()
