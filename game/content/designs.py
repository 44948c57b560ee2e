"""Designs that are `like` others, and designs with pictures of their own."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from game.content.document import Document
from game.content.keys import key_in
from game.content.pictures import LARGEST_SPRITE, SUFFIXES, picture_named
from game.content.problems import findings_in
from game.text import msg
from game.turns.library import Shelf
from game.turns.orders import look_up, suggesting
from game.turns.spec import DesignSpec, Finding, Mistake, plain_key
from game.world.units import Picture

VEHICLES, SPRITES = "vehicles", "sprites"
LIKE, NONE = "like", "none"


def variants_in(document: Document) -> dict[str, dict[str, Any]]:
    """As typed. They cannot be read until the designs that they start from are known."""
    entries = document.top(VEHICLES)
    pairs = entries.items() if isinstance(entries, Mapping) else ()
    return {name: dict(keys) for name, keys in pairs if isinstance(keys, Mapping) and keys.get(key_in(keys, LIKE))}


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


class Assembly:
    """Puts one file's designs together. `earlier` and `sprites` are those of the files before it, and the stock."""

    def __init__(
        self,
        document: Document,
        model: type[DesignSpec],
        whole: Mapping[str, DesignSpec],
        earlier: Shelf,
        sprites: dict[str, Picture | None],
    ) -> None:
        self.designs, self.sprites = dict(whole), sprites
        self.findings: list[Finding] = []
        self._path, self._model, self._earlier = document.path, model, earlier
        self._variants = variants_in(document)
        self._begun: set[str] = set()
        self._inherited = dict(sprites)
        for name, design in whole.items():
            sprites[name] = self._sprite(name, design.sprite)
        for name in self._variants:
            self._build(name)

    def _build(self, name: str) -> None:
        if name in self._begun:
            return
        self._begun.add(name)
        keys, place = self._variants[name], (VEHICLES, name)
        if not (found := self._base(name, str(keys[key_in(keys, LIKE)]))):
            return
        model, base, picture = found
        try:
            design = self._model.model_validate(overridden(base.written | {"sprite": base.sprite or model}, keys))
        except ValidationError as error:
            self.findings += findings_in(error, place)
        else:
            self.designs[name] = design
            self.sprites[name] = self._sprite(name, design.sprite) if keys.get(key_in(keys, "sprite")) else picture

    def _base(self, name: str, word: str) -> tuple[str, DesignSpec, Picture | None] | None:
        """Its own name stands for the design that it replaces."""
        others, place = [one for one in {**self.designs, **self._variants} if one != name], (VEHICLES, name, LIKE)
        if other := look_up(word, others):
            if other in self._variants:
                self._build(other)
            if other in self.designs:
                return other, self.designs[other], self.sprites[other]
            if not any(one.place[1] == other for one in self.findings):
                self.findings.append(Finding(place, "bad_value", msg("'{name}' ends up like itself", name=name)))
        elif found := self._earlier.find(word):
            return *found, self._inherited.get(found[0])
        else:
            problem = suggesting(msg("there is no vehicle '{name}'", name=word), word, others + self._earlier.names)
            self.findings.append(Finding(place, "unknown_vehicle", problem))
        return None

    def _sprite(self, name: str, sprite: str) -> Picture | None:
        """One that cannot be had is only a warning, as it gets a stand-in like any unknown name."""
        try:
            return (
                picture_named(self._path, sprite, LARGEST_SPRITE) if Path(sprite).suffix.lower() in SUFFIXES else None
            )
        except Mistake as mistake:
            self.findings.append(Finding((VEHICLES, name, "sprite"), mistake.code, mistake.message, warning=True))
            return None
