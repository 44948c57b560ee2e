"""Telling a mistake from the mere echo of another, when a scenario is set up from what could be salvaged of it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from game.content.keys import at, listed, named_at
from game.text import Message
from game.turns.orders import folded
from game.turns.spec import Finding, Place, plain_key

# How the codes begin of the findings that rest on names alone.
OF_NAMES = ("unknown_", "duplicate_", "bad_path", "bad_picture")
_OF_PLACES = {"off_map", "overlap", "wrong_medium", "bad_route", "bad_number", "too_fast", "too_slow"}
_OF_SHAPES = {"kind", "width", "circle"}
# The codes that a gap under each of these keys may bring about anywhere.
_RESTING_ON = {
    "map": _OF_PLACES,
    "route": _OF_PLACES,
    "quarry": {"bad_value", "overlap"},
    "house": {"too_fast", "too_slow", "bad_number", "overlap"},
    "rounds": {"bad_value"},
    "sides": {"bad_value"},
    "include": {"unknown_vehicle", "unknown_character", "unknown_weapon", *_OF_PLACES, "bad_crew"} - {"off_map"},
}
_NUMBERED = re.compile(r".+-\d+")


class Doubts:
    """An *entry* is a unit, a feature, a zone, an objective, a trigger, or a design or anything else on a shelf.

    One with a gap in it is shaky, and so is one that names a shaky one: only the names that it gives can be judged.
    """

    def __init__(self, shelves: Iterable[str]) -> None:
        self._shelves = tuple(shelves)
        self._lost: set[str] = set()  # the names that a gap may have taken with it
        self._shaky: set[str] = set()
        self._codes: set[str] = set()
        self._gaps: set[Place] = set()
        self._has_lost_terrain = False

    def note(self, data: Any, gaps: Iterable[Place]) -> None:
        """Of any of a scenario's files."""
        for gap in gaps:
            self._gaps.add(place := _loose(gap))
            self._lost.update(_names_in({gap[-1]: at(data, *gap)}))
            if not (entry := self._entry(place)):
                # A key that is like no other is taken to have had no bearing on the rest.
                has_bearing = place[0] != "map" or place[1:2] in ((), ("size",), ("medium",))
                self._codes.update(_RESTING_ON.get(str(place[0]), ()) if has_bearing else ())
                self._has_lost_terrain |= place in (("map",), ("map", "terrain"))
            elif place[:2] == ("map", "terrain"):
                self._has_lost_terrain = True
                self._lost.update(_names_in(at(data, *gap[: len(entry)])))
                # A feature that has lost only a key may now lie where it was never meant to.
                self._codes.update(("overlap", "bad_route") if {*place[3:4]} & _OF_SHAPES else ())
            elif isinstance(entry[-1], str) and (place[0], len(entry)) != ("sides", 3):
                self._shaky.add(folded(str(gap[len(entry) - 1])))

    def lose(self, names: Iterable[str]) -> None:
        """Entries that came to nothing, for a reason that is told."""
        self._lost.update(lost := [folded(name) for name in names])
        self._shaky.update(lost)

    def spread(self, data: Any) -> None:
        """To the entries of a file's shelves that name a shaky one, once every gap has been noted."""
        entries = {
            folded(name): set(_words_in(keys))
            for shelf in self._shelves * bool(self._shaky)
            for name, keys in named_at(data, shelf).items()
        }
        while more := {name for name, words in entries.items() if name not in self._shaky and words & self._shaky}:
            self._shaky |= more

    def sifted(self, data: Any, findings: Iterable[Finding]) -> Iterator[Finding]:
        """Those that would be there still if the gaps were mended."""
        return (
            one for one in findings if not (self._gaps or self._lost) or not (one.warning or self._is_echo(data, one))
        )

    def _is_echo(self, data: Any, finding: Finding) -> bool:
        place, named = _loose(finding.place), dict(_arguments(finding.message))
        if finding.code in self._codes or any(place[:depth] in self._gaps for depth in range(len(place) + 1)):
            return True
        if finding.code.startswith(OF_NAMES):
            word = named.get("name", "")
            return word in self._lost or (self._has_lost_terrain and bool(_NUMBERED.fullmatch(word)))
        if finding.code == "off_map":
            return any(gap[: len(place)] == place for gap in self._gaps)
        entry = self._entry(place) or place[:3]
        words = {*_words_in(at(data, *finding.place[: len(entry)])), *named.values()}
        has_gap = any(gap[: len(entry)] == entry for gap in self._gaps)
        return has_gap or bool(words & self._shaky) or self._is_shaky(data, named)

    def _is_shaky(self, data: Any, named: Mapping[str, str]) -> bool:
        """Whether the other unit that a finding speaks of is of a shaky design."""
        units = (pair for side in named_at(data, "sides").values() for pair in named_at(side, "units").items())
        return any(folded(name) == named.get("other") and self._shaky & set(_words_in(keys)) for name, keys in units)

    def _entry(self, place: Place) -> Place:
        """The entry that a place lies in. Empty if there is none."""
        match place:
            case ("sides", _, "units", _, *_) | ("sides", _, "objectives", int(), *_):
                return place[:4]
            case ("sides", _, "objectives", *_):
                return place[:3]
            case ("sides", _, key, *_) if key not in ("allies", "units"):
                return place[:3]
            case ("map", "terrain" | "zones", _, *_):
                return place[:3]
            case (key, _, *_) if key in (*self._shelves, "triggers"):
                return place[:2]
        return ()


def _loose(place: Place) -> Place:
    return tuple(plain_key(part) if isinstance(part, str) else part for part in place)


def _arguments(message: Message) -> Iterator[tuple[str, str]]:
    """Those of a complaint, and not of the suggestion that follows it."""
    given = dict(message.args)
    if isinstance(problem := given.get("problem"), Message):
        return _arguments(problem)
    return ((key, folded(value)) for key, value in given.items() if isinstance(value, str))


def _names_in(value: Any) -> Iterator[str]:
    """All that it may have given a name to."""
    for item in listed(value):
        for key, inner in item.items() if isinstance(item, Mapping) else ():
            yield folded(inner if plain_key(key) == "name" and isinstance(inner, str) else str(key))
            yield from _names_in(inner)


def _words_in(value: Any) -> Iterator[str]:
    """All that may stand for a name: its values, and whoever is in its crew."""
    for item in listed(value):
        if isinstance(item, Mapping):
            yield from map(folded, named_at(item, "crew"))
            yield from _words_in(list(item.values()))
        elif isinstance(item, list):
            yield from _words_in(item)
        elif isinstance(item, str):
            yield folded(item)
