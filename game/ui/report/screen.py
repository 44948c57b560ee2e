"""The battle report: three pages, each summed up on its tab."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.battle.log import how_it_ended
from game.battle.match import Match
from game.text import tr
from game.text.language import translate
from game.turns.state import State
from game.ui.app import App
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.keys import ESCAPE
from game.ui.kit.lettering import BODY, CHIP, CODE, NOTE
from game.ui.kit.pen import Pen
from game.ui.kit.widgets import GAP, MARGIN, button, button_face, key_cap, panel
from game.ui.kit.words import worded
from game.ui.menus.maps import MapMenu
from game.ui.palette import INK, SECONDARY
from game.ui.picture import lay_out
from game.ui.report.course import CoursePage
from game.ui.report.damage import DamagePage
from game.ui.report.luck import LuckPage
from game.ui.report.page import Page

_SIZE = (1380, 840)
_HEADER, _TABS = 44, 58


class ReportScreen(MapMenu):
    """It keeps no side's secrets, so it is for a battle that is over. `watch` shows what followed a moment."""

    def __init__(self, app: App, match: Match, watch: Callable[[int], object]) -> None:
        self._app, self._match = app, match
        self._pages = (CoursePage(match, watch), DamagePage(match, watch), LuckPage(match, watch))
        self.page: Page = self._pages[0]

    def maps(self) -> list[State]:
        return [self._match.opening]

    def draw(self, pen: Pen) -> None:
        width, height = self._match.opening.setup.size
        lay_out(pen, self._match.opening, max(pen.area.width / width, pen.area.height / height))
        pen.veil("#0e131ad0")
        whole = FRect((0, 0), _SIZE).move_to(center=pen.area.center).clip(pen.area.inflate(-2 * MARGIN, -2 * GAP))
        self._draw_header(pen, whole.move_to(height=_HEADER))
        tabs = FRect(whole.x, whole.y + _HEADER + 4, whole.width, _TABS)
        self._draw_tabs(pen, tabs)
        body = panel(pen, (whole.x, tabs.bottom + GAP, whole.width, whole.bottom - tabs.bottom - GAP))
        self.page.draw(pen, body.inflate(-48, -2 * MARGIN))

    def _draw_header(self, pen: Pen, row: FRect) -> None:
        state, close = self._match.state, FRect(row.right - 130, row.y + 2, 130, 36)
        left = pen.text(tr("Battle report"), (row.x, close.centery), CODE).right + MARGIN
        story = [translate(state.setup.title)]
        if result := state.turn.result:
            winners = ", ".join(self._match.seats[side].name or worded(side) for side in result.winners)
            story += tr("Victory for {player}", player=winners) if winners else tr("A draw"), how_it_ended(result)
        pen.text(" · ".join(story), (left, close.centery + 3), BODY, SECONDARY, width=close.x - left - GAP)
        button(pen, "close", close, tr("Close"), self._app.back, keys=ESCAPE)

    def _draw_tabs(self, pen: Pen, row: FRect) -> None:
        width = (row.width + GAP) / len(self._pages)
        for index, page in enumerate(self._pages):
            face, lit = FRect(row.x + width * index, row.y, width - GAP, row.height), page is self.page
            spot = Hotspot(f"tab {page.name}", face, partial(setattr, self, "page", page), (pygame.K_1 + index,))
            colour = button_face(pen, spot, lit=lit)
            pen.icon(page.icon, (face.x + 30, face.centery), 26, colour)
            pen.text(str(page.title), (face.x + 56, face.y + 19), CHIP, colour, width=face.width - 96)
            pen.text(page.gist(), (face.x + 56, face.y + 41), NOTE, INK if lit else SECONDARY, width=face.width - 64)
            key_cap(pen, str(index + 1), (face.right - 8, face.y + 17))
