"""Plain data as YAML, laid out as a person would type it."""

import json
import re
from collections.abc import Mapping
from typing import Any

from game.content.keys import as_typed
from game.turns.spec import plain_key

WIDTH = 120
# These always have a line for each entry.
_SECTIONS = {"map", "terrain", "zones", "sides", "units", "vehicles", "characters", "triggers", "route", "stretches"}
# The keys of a scenario, of its map and of a side, in the order that a person would look for them.
_ORDER = (
    *("format", "kind", "title", "ruleset", "briefing", "include", "rounds", "strict", "house"),
    *("map", "medium", "size", "picture", "terrain", "zones", "vehicles", "characters", "manoeuvres", "sides"),
    *("control", "allies", "deploy", "objectives", "temperament", "goal", "waypoints", "patrol", "units", "triggers"),
)
_PLAIN = re.compile(r"(?:[\w(+./]|-[\w.])(?:[\w ()+./%'’!;×-]*[\w)+./%'’!;×-])?")


def scalar(text: str | None) -> str:
    if text is None:
        return "null"
    if _PLAIN.fullmatch(text) and text.lower() != "null":
        return text
    # The reader takes a no-break space for a space, and refuses what cannot be printed.
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(letter if letter.isprintable() else f"\\U{ord(letter):08x}" for letter in quoted)


def inline(value: Any) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{scalar(key)}: {inline(inner)}" for key, inner in value.items()) + "}"
    return "[" + ", ".join(map(inline, value)) + "]" if isinstance(value, list) else scalar(value)


def is_spread(key: str, value: Any, indent: int) -> bool:
    """Whether an entry is better on several lines."""
    parts = value.values() if isinstance(value, Mapping) else value if isinstance(value, list) else ()
    if not any(isinstance(part, Mapping) for part in parts) and not (isinstance(value, Mapping) and value):
        return False
    is_side = isinstance(value, Mapping) and "units" in value
    return plain_key(key) in _SECTIONS or is_side or indent + len(key) + 2 + len(inline(value)) > WIDTH


def entry(key: str, value: Any, indent: int) -> str:
    """From the key on. Later lines have their indent."""
    if not is_spread(key, value, indent):
        return f"{scalar(key)}: {inline(value)}"
    inner, margin = indent + 2, "\n" + " " * (indent + 2)
    if isinstance(value, Mapping):
        return f"{scalar(key)}:" + "".join(margin + entry(name, one, inner) for name, one in value.items())
    return f"{scalar(key)}:" + "".join(margin + item(one, inner) for one in value)


def item(value: Any, indent: int) -> str:
    """From the dash on."""
    if isinstance(value, Mapping) and any(is_spread(key, one, indent + 2) for key, one in value.items()):
        return "- " + ("\n" + " " * (indent + 2)).join(entry(key, one, indent + 2) for key, one in value.items())
    return f"- {inline(value)}"


def document(data: Mapping[str, Any]) -> str:
    entries = (entry(key, value, 0) for key, value in as_typed(data).items())
    return "".join("\n" * ("\n" in text) + text + "\n" for text in entries).lstrip("\n")


def in_order(old: Any, new: Any, place: tuple[str, ...] = ()) -> Any:
    """Each key that is new to a scenario, its map or a side goes where it is usually typed. The others stay put."""
    if not (isinstance(old, Mapping) and isinstance(new, Mapping)) or place[:1] not in ((), ("map",), ("sides",)):
        return new
    if place == ("sides",):
        return {side: in_order(old.get(side), keys, (*place, side)) for side, keys in new.items()}
    keys = [key for key in new if key in old]
    for key in (key for key in new if key not in old):
        later = _ORDER[_ORDER.index(key if key in _ORDER else "house") + 1 :]
        keys.insert(next((index for index, other in enumerate(keys) if plain_key(other) in later), len(keys)), key)
    return {key: new[key] if place else in_order(old.get(key), new[key], (plain_key(key),)) for key in keys}
