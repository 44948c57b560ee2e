"""A scenario with one value changed, for comparing it with itself."""

from pathlib import Path
from typing import Any

from game.content.document import Document
from game.content.problems import bad_file
from game.content.scenario import Scenario, scenario_in, stock_catalogue
from game.content.stock import locate
from game.text import msg
from game.turns.spec import plain_key


def load_variation(source: str | Path, key: str, value: str) -> Scenario:
    """`key` is a path of keys, such as `vehicles.buggy.hull`. It may reach into a stock design that is in play."""
    document = Document(locate(source))
    ruleset = scenario_in(document).ruleset
    *parents, last = key.split(".")
    if parents[:1] == ["vehicles"]:
        stock = Document(stock_catalogue(ruleset)).top("vehicles")
        document.data[_key_in(document.data, "vehicles")] = stock | (document.top("vehicles") or {})
    holder: Any = document.data
    for part in parents:
        holder = holder.setdefault(_key_in(holder, part), {})
        if not isinstance(holder, dict):
            raise bad_file(document.path, "unknown_key", msg("'{key}' holds no keys", key=part))
    holder[_key_in(holder, last)] = value
    return scenario_in(document)


def _key_in(holder: dict[str, Any], word: str) -> str:
    return next((key for key in holder if plain_key(key) == plain_key(word)), word)
