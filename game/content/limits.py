"""How much a file may hold. The counts here are taken before anything is read in earnest, so a refusal is quick."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from game.content.keys import at, listed, named_at
from game.text import Message, msg
from game.turns.spec import Finding, Place

LARGEST_FILE = 1_000_000  # bytes
DEEPEST, WIDEST = 30, 5000  # lists and mappings within each other, and entries in one
MOST_INCLUDES = 50
MOST_PROBLEMS = 200
# Of a file and its catalogues together.
MOST_VALUES, MOST_CHARACTERS = 200_000, 5_000_000  # with aliases expanded
MOST_ENTRIES = 2000  # designs, characters and the like, of each kind
# Of a scenario.
MOST_SIDES, MOST_UNITS = 6, 100  # on a side
MOST_FEATURES, MOST_ZONES = 2000, 100
MOST_CORNERS, MOST_VERTICES = 200, 20_000  # in one shape, and in all
MOST_STOPS = 2000  # waypoints and patrol points in all


@dataclass
class Tally:
    """What has been read so far."""

    values: int = 0
    characters: int = 0


def too_many(key: str, most: int) -> Message:
    return msg("'{key}' takes at most {count} entries", key=key, count=most)


def too_many_vertices(most: int) -> Message:
    return msg("a map’s shapes have at most {count} points in all", count=most)


def too_many_stops() -> Message:
    return msg("a scenario has at most {count} waypoints and patrol points in all", count=MOST_STOPS)


def excesses(data: Mapping[str, Any]) -> Iterator[Finding]:
    """Of a scenario, as it was typed."""
    sides = named_at(data, "sides")
    lists: dict[Place, int] = {
        ("sides",): MOST_SIDES,
        ("map", "terrain"): MOST_FEATURES,
        ("map", "zones"): MOST_ZONES,
        **{("sides", side, "units"): MOST_UNITS for side in list(sides)[:MOST_SIDES]},
    }
    for place, most in lists.items():
        if isinstance(entries := at(data, *place), list | dict) and len(entries) > most:
            yield Finding(place, "too_large", too_many(str(place[-1]), most))
    shapes = (*listed(at(data, "map", "terrain")), *named_at(data, "map", "zones").values())
    if _count(shapes, "polygon", "path") > MOST_VERTICES:
        yield Finding(("map",), "too_large", too_many_vertices(MOST_VERTICES))
    units = (unit for side in sides.values() for unit in named_at(side, "units").values())
    if _count((*sides.values(), *units), "waypoints", "patrol") > MOST_STOPS:
        yield Finding(("sides",), "too_large", too_many_stops())


def _count(holders: tuple[Any, ...], *keys: str) -> int:
    return sum(len(listed(at(holder, key))) for holder in holders if isinstance(holder, dict) for key in keys)
