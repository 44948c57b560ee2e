"""Rows that scroll, and the list that drops down from a box."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.ui.kit.hotspots import VEIL, Hotspot
from game.ui.kit.lettering import BODY, STRONG
from game.ui.kit.pen import Pen
from game.ui.kit.widgets import HOVER, Column, panel
from game.ui.palette import ACCENT, FAINT, TEXT

_NOTCH = 44  # layout units to a turn of the wheel
_ROW, _MOST_ROWS = 28, 14


class Scroller:
    def __init__(self) -> None:
        self.offset = 0.0
        self._excess = 0.0

    def scroll(self, turn: float) -> None:
        self.offset = max(0.0, min(self._excess, self.offset - turn * _NOTCH))

    def _reveal(self, row: FRect, area: FRect) -> None:
        self.offset = min(max(self.offset, row.bottom - area.bottom), row.top - area.top)

    @contextmanager
    def rows(self, pen: Pen, name: str, area: FRect) -> Iterator[Column]:
        """What falls outside `area` is neither seen nor clicked. The pen must not be holding."""
        pen.hot(Hotspot(name, area, scroll=self.scroll))
        first, column = len(pen.hotspots), Column(pen, area.x, area.y - self.offset, area.width)
        with pen.clipped(area.inflate(8, 0)):
            yield column
        pen.hotspots[first:] = [
            spot._replace(area=spot.area.clip(area), reveal=partial(self._reveal, spot.area.move(0, self.offset), area))
            for spot in pen.hotspots[first:]
        ]
        height = column.y + self.offset - area.y
        self._excess = max(0.0, height - area.height)
        self.scroll(0)
        if self._excess:
            thumb = max(24, area.height * area.height / height)
            top = area.y + (area.height - thumb) * self.offset / self._excess
            pen.box((area.right + 5, top, 4, thumb), FAINT, radius=2)


class Pick(NamedTuple):
    """A line of a list. One with no `act` is greyed out."""

    name: str
    label: str
    act: Callable[[], object] | None
    ticked: bool = False


class Dropdown:
    def __init__(self, anchor: FRect, picks: Sequence[Pick], close: Callable[[], object]) -> None:
        self._anchor, self._picks, self._close = anchor, picks, close
        self._scroller = Scroller()
        ticked = next((index for index, pick in enumerate(picks) if pick.ticked), 0)
        self._scroller.offset = _ROW * max(0, min(ticked - _MOST_ROWS // 2, len(picks) - _MOST_ROWS))

    def draw(self, pen: Pen) -> None:
        pen.hotspots[:] = [Hotspot(VEIL, pen.area, self._close, (pygame.K_ESCAPE,))]
        width = max([self._anchor.width, *(min(420, pen.measure(pick.label, STRONG)) + 56 for pick in self._picks)])
        area = FRect(0, self._anchor.bottom + 3, width, _ROW * min(len(self._picks), _MOST_ROWS + 0.5) + 12)
        area = panel(pen, area.move_to(right=self._anchor.right).clamp(pen.area.inflate(-8, -8)))
        with self._scroller.rows(pen, "list", area.inflate(-20, -12)) as column:
            for pick in self._picks:
                row, act = column.row(_ROW), pick.act and partial(self._take, pick.act)
                if pen.hot(Hotspot(f"pick {pick.name}", row, act, chosen=pick.ticked)) and act:
                    pen.box(row, HOVER, radius=4)
                colour = ACCENT if pick.ticked else TEXT if act else FAINT
                pen.text(
                    pick.label, (row.x + 6, row.centery), STRONG if pick.ticked else BODY, colour, width=row.width - 30
                )
                if pick.ticked:
                    pen.icon("check", (row.right - 12, row.centery), 13, ACCENT)

    def _take(self, act: Callable[[], object]) -> None:
        self._close()
        act()
