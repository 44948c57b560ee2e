"""Parts of earlier pictures, kept with what they were drawn from, so that only what has changed is drawn again."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from pygame import SRCALPHA, Surface

from game.settings import settings
from game.text import language
from game.ui.allowance import allowance
from game.ui.kit.hotspots import Hotspot

Result = TypeVar("Result")
Mark = tuple[Surface, tuple[int, int]]

_MOST = 300
_LASTING = 4  # pictures


@dataclass(slots=True)
class Drawing(Generic[Result]):
    """What a function did with a pen, and what it returned."""

    marks: list[Mark]
    hotspots: list[Hotspot]
    result: Result
    uses: int = 0

    def use(self) -> list[Mark]:
        """One that lasts is merged into a single picture, which is quicker to show and the same but for rounding."""
        self.uses += allowance.is_limited
        if self.uses == _LASTING and len(self.marks) > 1:
            first, *rest = (picture.get_rect(topleft=at) for picture, at in self.marks)
            area = first.unionall(rest)
            merged = Surface(area.size, SRCALPHA)
            merged.fblits([(picture, (x - area.x, y - area.y)) for picture, (x, y) in self.marks])
            self.marks = [(merged, area.topleft)]
        return self.marks


class _Kept(NamedTuple):
    drawing: Drawing[Any]
    facts: object
    hovered: str
    names: frozenset[str]  # of its hotspots


class Drawings:
    """One for each name. The least recently used is forgotten."""

    def __init__(self) -> None:
        self._kept: OrderedDict[Hashable, _Kept] = OrderedDict()
        self._look: object = None

    def forget(self) -> None:
        self._kept.clear()

    def suit(self, size: tuple[int, int]) -> None:
        """Any drawing may depend on the size of the picture, the settings and the language without saying so."""
        if (look := (size, settings(), language())) != self._look:
            self.forget()
        self._look = look

    def get(self, name: Hashable, facts: object, hovered: str, draw: Callable[[], Drawing[Result]]) -> Drawing[Result]:
        """Drawn afresh if the facts have changed, or the pointer has come to one of its hotspots or left one."""
        kept = self._kept.pop(name, None)
        if not kept or kept.facts != facts or (hovered != kept.hovered and {hovered, kept.hovered} & kept.names):
            drawing = draw()
            kept = _Kept(drawing, facts, hovered, frozenset(spot.name for spot in drawing.hotspots))
        self._kept[name] = kept
        if len(self._kept) > _MOST:
            self._kept.popitem(last=False)
        return kept.drawing
