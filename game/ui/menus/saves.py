"""The list of saved battles."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.battle.match import Match
from game.battle.shelf import Shelved, shelved
from game.text import tr
from game.ui.app import App
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.keys import ESCAPE
from game.ui.kit.lettering import BODY, NOTE, STRONG, TITLE
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.widgets import button, button_face, growing_panel
from game.ui.menus.opening import open_save
from game.ui.menus.scenery import MenuScreen
from game.ui.palette import ACCENT, SECONDARY
from game.ui.play.replay import ReplayScreen

_WIDTH, _PAGE = 740, 9


class SavesScreen(MenuScreen):
    def __init__(self, app: App, start: Callable[[Match], object]) -> None:
        self._app, self._start = app, start
        self._saves = shelved()
        self._first = 0

    def drop(self, path: Path) -> None:
        open_save(self._app, path, self._start)

    def draw(self, pen: Pen) -> None:
        self.draw_scenery(pen, "#0e131ab8")
        with growing_panel(pen, (pen.area.centerx - _WIDTH / 2, pen.area.height * 0.04), _WIDTH, ACCENT, 24) as column:
            pen = column.pen
            pen.text(tr("Load a battle"), column.row(40).midleft, TITLE)
            for index, save in enumerate(self._saves[self._first :][:_PAGE], self._first):
                self._draw_save(pen, f"save {index}", column.row(58).inflate(0, -6), save)
            if not self._saves:
                column.paragraph(tr("No battle has been saved yet."), BODY, SECONDARY)
            row = column.row(58).inflate(0, -18).move(0, 7)
            button(pen, "back", (*row.topleft, 130, 40), tr("Back"), self._app.back, keys=ESCAPE)
            if len(self._saves) > _PAGE:
                pages = (
                    ("newer", tr("Newer"), -_PAGE, pygame.K_PAGEUP),
                    ("older", tr("Older"), _PAGE, pygame.K_PAGEDOWN),
                )
                for index, (name, label, step, key) in enumerate(pages):
                    turn = partial(self._turn, step) if 0 <= self._first + step < len(self._saves) else None
                    button(pen, name, (row.right - 272 + 142 * index, row.y, 130, 40), label, turn, keys=(key,))

    def _watch(self, match: Match) -> None:
        self._app.open(ReplayScreen(self._app, match, self._start))

    def _turn(self, step: int) -> None:
        self._first += step

    def _draw_save(self, pen: Pen, name: str, area: FRect, save: Shelved) -> None:
        watch = partial(open_save, self._app, save.path, self._watch) if save.title else None
        corner = area.move_to(width=52).move_to(right=area.right)
        area = area.move_to(width=area.width - 58)
        button_face(pen, Hotspot(name, area, partial(self.drop, save.path)))
        button(pen, f"watch {name}", corner, "", watch, icon="timeline", tip=tr("Watch it again"))
        pen.text(save.when, (area.right - 14, area.centery), NOTE, SECONDARY, RIGHT)
        name, detail = (save.summary, tr("Autosave")) if save.is_autosave else (save.path.stem, save.summary)
        pen.text(name, (area.x + 14, area.y + 17), STRONG, width=area.width - 150)
        pen.text(detail, (area.x + 14, area.y + 36), NOTE, SECONDARY, width=area.width - 150)
