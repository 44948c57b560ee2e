"""Opening a save from a menu."""

from collections.abc import Callable
from pathlib import Path

from game.battle import saves
from game.battle.match import Match
from game.content.problems import BadFile
from game.ui.app import App

_PROBLEMS_SHOWN = 3


def open_save(app: App, path: Path, start: Callable[[Match], object]) -> None:
    try:
        match = saves.load(path)
    except BadFile as bad:
        complain(app, bad)
    else:
        start(match)


def complain(app: App, bad: BadFile) -> None:
    app.say("\n".join(map(str, bad.problems[:_PROBLEMS_SHOWN])))
