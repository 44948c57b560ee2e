"""Opening a save from a menu, and what is offered in place of a damaged one."""

from collections.abc import Callable
from pathlib import Path

from game.battle import saves, shelf
from game.battle.match import Match
from game.content.problems import BadFile
from game.text import tr
from game.ui.app import App
from game.ui.dialogs import Option, choice
from game.ui.kit.keys import ENTER, ESCAPE
from game.ui.kit.pen import Pen
from game.ui.kit.words import worded
from game.ui.menus.scenery import MenuScreen

Start = Callable[[Match], object]


def open_save(app: App, path: Path, start: Start) -> None:
    with app.reporting():
        try:
            match = saves.load(path)
        except BadFile as bad:
            if bad.problems[0].code != saves.DAMAGED or not (autosave := shelf.last_autosave(path)):
                raise
            app.open(DamagedSaveScreen(app, path, bad, autosave, start))
        else:
            start(match)


class DamagedSaveScreen(MenuScreen):
    def __init__(self, app: App, path: Path, bad: BadFile, autosave: shelf.Shelved, start: Start) -> None:
        self._app, self._path, self._bad, self._autosave, self._start = app, path, bad, autosave, start

    def draw(self, pen: Pen) -> None:
        self.draw_scenery(pen, "#0e131a60")
        offer = tr(
            "The last autosave is whole: {battle} ({when}).", battle=self._autosave.summary, when=self._autosave.when
        )
        choice(
            tr("{file} cannot be read", file=self._path.name),
            f"{worded(self._bad.problems[0].message)}.\n{offer}",
            Option("back", tr("Back"), self._app.back, ESCAPE),
            Option("autosave", tr("Open the autosave"), self._take, ENTER),
        )(pen)

    def _take(self) -> None:
        self._app.back()
        open_save(self._app, self._autosave.path, self._start)
