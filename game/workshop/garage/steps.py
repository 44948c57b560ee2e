"""The figure next above or below another, for a form's plus and minus buttons."""

import math
import re
from contextlib import suppress
from typing import Any

from game.content.keys import as_typed
from game.dice import Code
from game.text.typed import plain_figure

_ANGLES, _ANGLE_STEP = ("arc", "bearing", "turn_rate"), 15
_DICE = re.compile(r"[+-]?\d{1,3}(?=\s*d)", re.IGNORECASE)


def stepped(text: str, kind: Any, key: str, way: int) -> str | None:
    """A code goes by a die, an angle by 15°, and a number by its second digit. None if the text is no figure."""
    if kind is Code:
        if dice := _DICE.search(text):
            return f"{text[: dice.start()]}{int(dice[0]) + way}{text[dice.end() :]}"
        with suppress(ValueError):
            return str(Code(way) + Code.parse(text))
        return None
    with suppress(ValueError, OverflowError):
        figure = float(plain_figure(text))
        step = _ANGLE_STEP if key in _ANGLES else 10 ** max(0, math.floor(math.log10(max(1, figure + way / 2))) - 1)
        return str(as_typed(figure + way * step))
    return None
