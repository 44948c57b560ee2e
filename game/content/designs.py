"""Designs that are `like` others, and designs with pictures of their own."""

from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

from game.content.document import Document
from game.content.keys import at, key_in, named_at, with_value
from game.content.limits import MOST_PROBLEMS
from game.content.pictures import SUFFIXES, Album
from game.content.salvage import Salvage
from game.text import msg
from game.turns.library import Shelf
from game.turns.orders import look_up, suggesting
from game.turns.spec import LONGEST_NAME, DesignSpec, Finding, Mistake, Place, plain_key
from game.world.units import Picture

VEHICLES, SPRITES = "vehicles", "sprites"
LIKE, NONE = "like", "none"


def variants_in(document: Document) -> dict[str, dict[str, Any]]:
    """As typed. They cannot be read until the designs that they start from are known."""
    entries = document.top(VEHICLES)
    pairs = entries.items() if isinstance(entries, Mapping) else ()
    return {name: dict(keys) for name, keys in pairs if isinstance(keys, Mapping) and keys.get(key_in(keys, LIKE))}


def without_variants(document: Document) -> dict[str, Any]:
    if not (variants := variants_in(document)):
        return document.data
    whole = {name: keys for name, keys in named_at(document.data, VEHICLES).items() if name not in variants}
    data: dict[str, Any] = with_value(document.data, (VEHICLES,), whole)
    return data


def overridden(base: Any, changes: Any) -> Any:
    """Keys are merged at every depth, and `none` takes one away. Anything else is replaced whole."""
    if not (isinstance(base, Mapping) and isinstance(changes, Mapping)):
        return changes
    merged = dict(base)
    for word, value in changes.items():
        key = key_in(merged, word)
        if isinstance(value, str) and plain_key(value) == NONE:
            merged.pop(key, None)
        elif value is not None or key not in merged:
            merged[key] = overridden(merged.get(key), value)
    return merged


def idle_removals(base: Any, changes: Any) -> Iterator[Finding]:
    """Each `none` under a key that the base cannot have. It is a warning, since nothing is lost by it."""
    for word, value in changes.items() if isinstance(base, Mapping) and isinstance(changes, Mapping) else ():
        if (key := key_in(base, word)) in base:
            yield from (one._replace(place=(word, *one.place)) for one in idle_removals(base[key], value))
        elif isinstance(value, str) and plain_key(value) == NONE:
            doubt = msg("there is no '{key}' to take away", key=word[:LONGEST_NAME])
            yield Finding((word,), "unknown_key", suggesting(doubt, word, base), warning=True)


class Assembly:
    """Puts one file's designs together. `earlier` and `sprites` are those of the files before it, and the stock.

    `mistakes` and `gaps` are those of a `Salvage`, for its variants, and `failed` are the variants that came to
    nothing. `findings` may be echoes of a gap.
    """

    def __init__(
        self,
        document: Document,
        model: type[DesignSpec],
        whole: Mapping[str, DesignSpec],
        earlier: Shelf,
        sprites: dict[str, Picture | None],
        album: Album,
    ) -> None:
        self.designs, self.sprites = dict(whole), sprites
        self.mistakes: list[Finding] = []
        self.findings: list[Finding] = []
        self.gaps: list[Place] = []
        self.failed: list[str] = []
        self._path, self._model, self._earlier, self._album = document.path, model, earlier, album
        self._variants = variants_in(document)
        self._names = dict.fromkeys((*whole, *self._variants))
        self._begun: set[str] = set()
        self._inherited = dict(sprites)
        for name, design in whole.items():
            sprites[name] = self._sprite(name, design.sprite)
        for name in self._variants:
            self._build_line(name)

    def _build_line(self, name: str | None) -> None:
        """A variant, after those that it starts from."""
        line: dict[str, str | None] = {}
        while name in self._variants and name not in self._begun:
            self._begun.add(name)
            line[name] = self._neighbour(name)
            name = line[name]
        for variant, base in reversed(line.items()):
            if len(self.mistakes) + len(self.failed) > MOST_PROBLEMS or not self._build(variant, base, line):
                self.failed.append(variant)

    def _neighbour(self, name: str) -> str | None:
        """The design of this file that it is like. Its own name stands for the design that it replaces."""
        word = str(at(self._variants[name], LIKE))
        return word if word != name and word in self._names else look_up(word, (n for n in self._names if n != name))

    def _build(self, name: str, neighbour: str | None, line: dict[str, str | None]) -> bool:
        keys, place = self._variants[name], (VEHICLES, name)
        if not (found := self._base(name, neighbour, line)):
            return False
        model, base, picture = found
        salvage = Salvage(self._model, overridden(base.written | {"sprite": base.sprite or model}, keys))
        self.mistakes += (one._replace(place=place + one.place) for one in salvage.findings)
        idle = islice(idle_removals(base.model_dump(), keys), max(0, MOST_PROBLEMS + 1 - len(self.findings)))
        self.findings += (one._replace(place=place + one.place) for one in idle)
        self.gaps += (place + gap for gap in salvage.gaps)
        if design := salvage.spec:
            self.designs[name] = design
            self.sprites[name] = self._sprite(name, design.sprite) if at(keys, "sprite") else picture
        return design is not None

    def _base(
        self, name: str, neighbour: str | None, line: dict[str, str | None]
    ) -> tuple[str, DesignSpec, Picture | None] | None:
        word, place = str(at(self._variants[name], LIKE)), (VEHICLES, name, LIKE)
        if neighbour in self.designs:
            return neighbour, self.designs[neighbour], self.sprites[neighbour]
        if neighbour is None and (found := self._earlier.find(word)):
            return *found, self._inherited.get(found[0])
        if neighbour is None:
            others = [*(one for one in self._names if one != name), *self._earlier.names]
            problem = suggesting(msg("there is no vehicle '{name}'", name=word[:LONGEST_NAME]), word, others)
            self.findings.append(Finding(place, "unknown_vehicle", problem))
        elif neighbour in line and name == next(reversed(line)):
            self.mistakes.append(Finding(place, "bad_value", msg("'{name}' ends up like itself", name=name)))
        return None

    def _sprite(self, name: str, sprite: str) -> Picture | None:
        """One that cannot be had is only a warning, as it gets a stand-in like any unknown name."""
        try:
            return self._album.sprite(self._path, sprite) if Path(sprite).suffix.lower() in SUFFIXES else None
        except Mistake as mistake:
            self.findings.append(Finding((VEHICLES, name, "sprite"), mistake.code, mistake.message, warning=True))
            return None
