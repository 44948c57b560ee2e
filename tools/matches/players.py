"""Players by name: a level, a level with a larger budget such as `ace*10`, or a trick."""

import re
from collections.abc import Mapping

from game.ai import LEVELS, SEARCHERS, Player, with_budget
from tools.matches import BadCall
from tools.matches.tricks import TRICKS


def player_named(name: str, own: Mapping[str, Player]) -> Player:
    """`own` are a caller's players, which come first. Raises `BadCall`."""
    known = {**LEVELS, **TRICKS, **own}
    if name in known:
        return known[name]
    if (found := re.fullmatch(r"(\w+)\*([1-9]\d*)", name)) and found[1] in SEARCHERS:
        return with_budget(found[1], int(found[2]))
    raise BadCall(f"there is no player '{name}': give one of {', '.join(known)}, or veteran*TIMES or ace*TIMES")
