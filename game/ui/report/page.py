"""What the report's pages have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from pygame import FRect
from pygame.typing import Point

from game.battle.match import Match
from game.text import Message, tr
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import CAPTION, LABEL, Style
from game.ui.kit.pen import LEFT, RIGHT, Pen
from game.ui.kit.widgets import side_mark
from game.ui.kit.words import worded
from game.ui.palette import ACCENT, SECONDARY, Livery
from game.ui.scene.pieces import livery_of


class Page(ABC):
    name: str
    icon: str
    title: Message

    def __init__(self, match: Match, watch: Callable[[int], object]) -> None:
        self.match, self._watch = match, watch

    @abstractmethod
    def gist(self) -> str:
        """The page in one line."""

    @abstractmethod
    def draw(self, pen: Pen, area: FRect) -> None: ...

    def watching(self, chapter: int) -> Callable[[], object]:
        """The moment before a chapter is the count of those before it. The opening has none."""
        return partial(self._watch, max(1, chapter))

    def livery(self, side: str) -> Livery:
        return livery_of(self.match.opening, side)

    def draw_side(self, pen: Pen, side: str, row: FRect, style: Style) -> None:
        """Its mark and its name, with its player's if they gave one."""
        player = self.match.seats[side].name
        name = tr("{label} ({key})", label=worded(side), key=player) if player else worded(side)
        side_mark(pen, self.livery(side), (row.x + 6, row.centery + 1), 6)
        pen.text(name, (row.x + 20, row.centery), style, width=row.width - 20)


def draw_watch(pen: Pen, right: Point) -> None:
    word = pen.text(tr("Watch"), right, LABEL, ACCENT, RIGHT)
    pen.icon("play", (word.x - 10, right[1]), 12, ACCENT)


def caption(pen: Pen, name: str, text: str, cell: FRect, tip: str, align: float = LEFT) -> None:
    """Of a column or a chart, with what it means."""
    ink = pen.text(text, (cell.x + cell.width * align, cell.centery), CAPTION, SECONDARY, align, cell.width)
    pen.hot(Hotspot(f"about {name}", ink, tip=tip))
