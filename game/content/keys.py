"""Finding one's way in a file's plain data, whose keys may be typed in any case."""

from collections.abc import Iterable, Mapping
from itertools import count
from typing import Any

from game.turns.spec import Place, plain_key


def key_in(holder: Mapping[str, Any], word: str) -> str:
    """As it is typed there, or else `word`."""
    if word in holder:
        return word
    wanted = plain_key(word)
    return next((key for key in holder if plain_key(key) == wanted), word)


def at(data: Any, *place: str | int) -> Any:
    """None if there is nothing there. One item stands for a list of one."""
    for part in place:
        if isinstance(part, int):
            data = listed(data)[part] if part < len(listed(data)) else None
        else:
            data = data.get(key_in(data, part)) if isinstance(data, Mapping) else None
    return data


def typed_place(data: Any, place: Place) -> tuple[Place, Place]:
    """As much of a place as is there, in the data's own spelling, and then the rest of it."""
    found: Place = ()
    for depth, part in enumerate(place):
        if part == 0 and not isinstance(data, list):
            continue  # one item stands for a list of one
        if isinstance(part, int):
            is_there = isinstance(data, list) and part < len(data)
        else:
            is_there = isinstance(data, Mapping) and (part := key_in(data, part)) in data
        if not is_there:
            return found, place[depth:]
        found, data = (*found, part), data[part]
    return found, ()


def listed(value: Any) -> list[Any]:
    return [] if value is None else list(value) if isinstance(value, list | tuple) else [value]


def named_at(data: Any, *place: str | int) -> dict[str, Any]:
    found = at(data, *place)
    return dict(found) if isinstance(found, Mapping) else {}


def with_value(data: Any, place: Place, value: Any) -> Any:
    """A copy, with whatever is missing on the way made up. None takes the entry out."""
    if not place:
        return value
    part, inner = place[0], with_value(at(data, place[0]), place[1:], value)
    gone = value is None and len(place) == 1
    if isinstance(part, int):
        items = listed(data)
        items[part : part + 1] = [] if gone else [inner]
        return items[0] if len(items) == 1 == len(listed(data)) and not isinstance(data, list) else items
    keys = dict(data) if isinstance(data, Mapping) else {}
    if gone:
        keys.pop(key_in(keys, part), None)
    elif value is not None or key_in(keys, part) in keys:
        keys[key_in(keys, part)] = inner
    return keys


def renamed(holder: Mapping[str, Any], old: str, new: str) -> dict[str, Any]:
    """In the same place among the others."""
    return {new if key == old else key: value for key, value in holder.items()}


def free_name(stem: str, taken: Iterable[str]) -> str:
    known = {plain_key(name) for name in taken}
    names = (f"{stem[:35]}-{number}" if number > 1 else stem[:40] for number in count(1))
    return next(name for name in names if plain_key(name) not in known)


def as_typed(value: Any) -> Any:
    """As a `Document` would give it: every figure is text."""
    if isinstance(value, Mapping):
        return {str(key): as_typed(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [as_typed(item) for item in value]
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{round(value, 2) + 0:.2f}".rstrip("0").removesuffix(".")
    return None if value is None else str(value)
