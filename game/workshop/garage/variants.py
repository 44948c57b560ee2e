"""A form shows all of a design's figures, while its file has only how it differs from the stock one it is `like`."""

from collections.abc import Mapping
from typing import Any

from game.content.catalogues import stock_library
from game.content.designs import LIKE, NONE, VEHICLES, overridden
from game.content.keys import as_typed, at, key_in
from game.turns.steward import Keys


def in_full(ruleset: str, typed: Keys) -> Keys:
    base = _base(ruleset, typed)
    return dict(overridden(base, typed) if base else typed)


def as_variant(ruleset: str, keys: Keys, typed: Keys) -> Keys:
    """The reverse of `in_full`. A key that was `typed` keeps its place, and so its comment, even if it is no change."""
    base = _base(ruleset, keys)
    return dict(_changes(base, keys, typed) if base else keys)


def _base(ruleset: str, keys: Keys) -> Any:
    found = stock_library(ruleset)[VEHICLES].find(str(at(keys, LIKE) or ""))
    return found and as_typed(found[1].written | {"sprite": found[1].sprite or found[0]})


def _changes(base: Any, wanted: Any, typed: Any) -> Any:
    if not (isinstance(base, Mapping) and isinstance(wanted, Mapping)):
        return wanted
    typed = typed if isinstance(typed, Mapping) else {}
    changes = {key: NONE for key in base if at(wanted, key) is None}
    for key, value in wanted.items():
        if value is not None and (value != at(base, key) or at(typed, key) is not None):
            changes[key] = _changes(at(base, key), value, at(typed, key))
    as_they_were = {key: changes.pop(key_in(changes, key)) for key in typed if key_in(changes, key) in changes}
    return as_they_were | changes
