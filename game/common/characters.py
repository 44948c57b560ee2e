"""Named characters, in the systems where one is only a set of figures."""

from collections.abc import Iterator, Mapping
from typing import Any

from game.text import msg
from game.turns.library import Library
from game.turns.orders import suggesting
from game.turns.spec import Finding, Place

CHARACTERS = "characters"


def cast_of(crew: Mapping[str, str], library: Library) -> dict[str, tuple[str, Any]]:
    """The name and figures of whoever is at each post. Those who are unknown are left out."""
    found = {post: library[CHARACTERS].find(word) for post, word in crew.items()}
    return {post: character for post, character in found.items() if character}


def strangers(words: Mapping[Place, str | None], library: Library) -> Iterator[Finding]:
    shelf = library[CHARACTERS]
    for place, word in words.items():
        if word and not shelf.find(word):
            problem = suggesting(msg("there is no character '{name}'", name=word), word, shelf.names)
            yield Finding(place, "unknown_character", problem)
