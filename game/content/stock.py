"""The scenarios that come with the game."""

import os
import re
from functools import cache
from pathlib import Path

from game.content.problems import bad_file
from game.files import SCENARIOS
from game.rules import DEFAULT
from game.text import msg
from game.turns.orders import look_up, suggesting


def stock_scenarios() -> dict[str, Path]:
    return {path.stem: path for path in sorted(SCENARIOS.glob("*.yaml"))}


def stock_of(ruleset: str) -> list[str]:
    """Their names, found without importing any rule system."""
    return [name for name, path in stock_scenarios().items() if _ruleset_in(path) == ruleset]


@cache
def _ruleset_in(path: Path) -> str:
    named = re.search(r"(?m)^ruleset: (\w+)", path.read_text("utf-8"))
    return named[1] if named else DEFAULT


def locate(source: str | Path) -> Path:
    """A file if there is one by that name, and otherwise a stock scenario."""
    path, stock = Path(source), stock_scenarios()
    if os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        return path
    if name := look_up(str(source), stock):
        return stock[name]
    if path.suffix or len(path.parts) > 1:
        return path
    raise bad_file(source, "unreadable", suggesting(msg("no such file or stock scenario"), str(source), stock))
