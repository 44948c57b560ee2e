"""Write docs/save-schema.json: every tag and field that a save can hold.

Run it after changing a saved record. Adding a record, or a field with a default, keeps old saves opening; any other
change needs a new `FORMAT`, a migration and a fixture.
"""

import dataclasses
import json
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel

from game.battle.custom import Custom
from game.battle.match import Seat
from game.battle.saves import FORMAT
from game.dice import Roller
from game.rules import MODULES, rule_system
from game.turns.events import Event
from game.turns.state import Turn
from game.world.records import KINDS

FILE = Path(__file__).parents[1] / "docs" / "save-schema.json"


def schema() -> dict[str, Any]:
    """Read from the annotations, since pydantic's own JSON Schema changes with its version."""
    for ruleset in MODULES:
        rule_system(ruleset)
    types: dict[str, Any] = {}
    # Tests register records of their own.
    tags = {tag: _name(kind, types) for tag, kind in sorted(KINDS.items()) if kind.__module__.startswith("game.")}
    parts = {kind.__name__.lower(): _name(kind, types) for kind in (Custom, Event, Roller, Seat, Turn)}
    return {"format": FORMAT, "parts": parts, "tags": tags, "types": dict(sorted(types.items()))}


def _name(kind: Any, types: dict[str, Any]) -> str:
    """A type as text. Each of the game's own is described in `types` too."""
    if kind is NoneType or kind is Ellipsis:
        return "..." if kind is Ellipsis else "null"
    if origin := get_origin(kind):
        inner = [_name(part, types) for part in get_args(kind)]
        return " | ".join(inner) if origin in (Union, UnionType) else f"{origin.__name__}[{', '.join(inner)}]"
    if not kind.__module__.startswith("game."):
        return str(kind.__name__)
    name = f"{kind.__module__.split('.')[-2]}.{kind.__name__}"
    if name not in types:
        types[name] = None  # a message holds messages
        types[name] = _described(kind, types)
    return name


def _described(kind: Any, types: dict[str, Any]) -> dict[str, Any]:
    """A `?` marks a field that an older save may lack."""
    if issubclass(kind, Enum):
        return {"one of": [member.value for member in kind]}
    hints = get_type_hints(kind)
    if issubclass(kind, tuple):
        return {"list of": [f"{field}: {_name(hint, types)}" for field, hint in hints.items()]}
    if issubclass(kind, BaseModel):
        fields = {name: (_bare(field.annotation), field.is_required()) for name, field in kind.model_fields.items()}
    else:
        fields = {
            field.name: (hints[field.name], field.default is field.default_factory is dataclasses.MISSING)
            for field in dataclasses.fields(kind)
        }
    return {name + ("" if required else "?"): _name(hint, types) for name, (hint, required) in fields.items()}


def _bare(hint: Any) -> Any:
    """Without its validators."""

    def holder() -> None: ...

    holder.__annotations__ = {"hint": hint}
    return get_type_hints(holder)["hint"]


if __name__ == "__main__":
    FILE.write_text(json.dumps(schema(), indent=1, ensure_ascii=False) + "\n", "utf-8", newline="\n")
