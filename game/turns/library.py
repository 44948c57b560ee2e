"""The named things that a scenario can draw on: vehicles, and whatever else its rule system shelves."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from game.turns.orders import look_up


@dataclass(frozen=True)
class Shelf:
    """`own` comes from the scenario and the catalogues it includes, and is searched before the stock."""

    own: Mapping[str, Any] = field(default_factory=dict)
    stock: Mapping[str, Any] = field(default_factory=dict)

    @property
    def names(self) -> list[str]:
        return list({**self.stock, **self.own})

    def find(self, word: str) -> tuple[str, Any] | None:
        for items in (self.own, self.stock):
            if (name := look_up(word, items)) is not None:
                return name, items[name]
        return None


class Library(dict[str, Shelf]):
    def __missing__(self, key: str) -> Shelf:
        return Shelf()
