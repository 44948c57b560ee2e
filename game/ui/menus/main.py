"""The main menu."""

from functools import partial
from pathlib import Path

from game.battle.match import Match
from game.battle.mind import Mind
from game.battle.shelf import Shelved, shelved
from game.text import LANGUAGES, language, tr, use_language
from game.ui.app import ENTER, App
from game.ui.editor.screen import open_editor
from game.ui.kit.lettering import BANNER, BODY, CHIP, NOTE, STRONG
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.widgets import button, growing_panel
from game.ui.menus.opening import open_save
from game.ui.menus.picker import Picker
from game.ui.menus.saves import SavesScreen, summary
from game.ui.menus.scenery import MenuScreen
from game.ui.menus.skirmish import SkirmishScreen
from game.ui.palette import SECONDARY, TARGET, TEXT
from game.ui.play.screen import start_battle
from game.workshop.beginnings import MAPS

_WIDTH = 380


def opening_on(match: Match | None, mind: Mind | None = None, workers: int = 0) -> App:
    app = App(mind, workers)
    app.open(MainMenu(app))
    if match:
        start_battle(app, match)
    return app


class MainMenu(MenuScreen):
    def __init__(self, app: App) -> None:
        self._app = app
        self._start = partial(start_battle, app)
        self._unfinished: Shelved | None = None

    def enter(self) -> None:
        self._unfinished = next((save for save in shelved(most=1) if save.title and not save.over), None)

    def drop(self, path: Path) -> None:
        if path.suffix.lower() in MAPS:
            open_editor(self._app).drop(path)
        else:
            self._new_battle().drop(path)

    def draw(self, pen: Pen) -> None:
        app, unfinished = self._app, self._unfinished
        self.draw_scenery(pen, "#0e131a20")
        with growing_panel(pen, (pen.area.centerx - _WIDTH / 2, pen.area.height * 0.12), _WIDTH, TARGET, 32) as column:
            pen = column.pen
            pen.text("Éperon", column.row(84).center, BANNER, TEXT, CENTRE)
            pen.text(tr("Vehicle combat, with the odds on the table"), column.row(26).center, BODY, SECONDARY, CENTRE)
            column.row(20)
            if unfinished:
                resume = partial(open_save, app, unfinished.path, self._start)
                area = column.row(58).inflate(0, -10)
                button(pen, "continue", area, tr("Continue"), resume, keys=ENTER, lit=True, style=CHIP)
                pen.text(summary(unfinished), column.row(24).move(0, -3).center, NOTE, SECONDARY, CENTRE, column.width)
            for name, label, act in (
                ("new", tr("New battle"), self._new_battle),
                ("skirmish", tr("Quick skirmish"), lambda: app.open(SkirmishScreen(app, self._start))),
                ("editor", tr("Scenario editor"), partial(open_editor, app)),
                ("load", tr("Load a battle"), lambda: app.open(SavesScreen(app, self._start))),
                ("quit", tr("Quit"), app.quit),
            ):
                lit = name == "new" and not unfinished
                button(pen, name, column.row(58).inflate(0, -10), label, act, keys=ENTER * lit, lit=lit, style=CHIP)
            row = column.row(48)
            for index, (code, label) in enumerate(LANGUAGES.items()):
                face = (row.centerx - 103 + 106 * index, row.y + 16, 100, 30)
                button(
                    pen, code, face, label, partial(use_language, code), style=STRONG if code == language() else NOTE
                )

    def _new_battle(self) -> Picker:
        picker = Picker(self._app, self._start)
        self._app.open(picker)
        return picker
