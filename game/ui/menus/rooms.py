"""What lies behind the main menu's doors. Each is loaded when first entered, so that the menu waits for none."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.battle.match import Match
from game.ui.app import App, Screen

if TYPE_CHECKING:
    from game.workshop.manuscript import Manuscript


def battle(app: App, match: Match) -> None:
    from game.ui.play.screen import start_battle

    start_battle(app, match)


def replay(app: App, match: Match) -> None:
    from game.ui.play.replay import ReplayScreen

    app.open(ReplayScreen(app, match, partial(battle, app)))


def new_battle(app: App) -> Screen:
    from game.ui.menus.picker import Picker

    app.open(picker := Picker(app, partial(battle, app)))
    return picker


def skirmish(app: App) -> None:
    from game.ui.menus.skirmish import SkirmishScreen

    app.open(SkirmishScreen(app, partial(battle, app)))


def gauntlet(app: App) -> None:
    from game.ui.gauntlet import open_gauntlet

    open_gauntlet(app)


def garage(app: App) -> None:
    from game.ui.garage.screen import open_garage

    open_garage(app)


def editor(app: App, manuscript: "Manuscript | None" = None) -> Screen:
    from game.ui.editor.screen import open_editor

    return open_editor(app, manuscript)


def saves(app: App) -> None:
    from game.ui.menus.saves import SavesScreen

    app.open(SavesScreen(app, partial(battle, app)))


def rulebook(app: App) -> None:
    from game.ui.rulebook import open_rulebook

    open_rulebook(app)


def tutorial(app: App) -> None:
    from game.ui.tutorial.screen import open_tutorial

    open_tutorial(app)


def whichever_opens(app: App, path: Path) -> None:
    from game.workshop.beginnings import MAPS

    (editor if path.suffix.lower() in MAPS else new_battle)(app).drop(path)
