"""Opening a save from a menu."""

from collections.abc import Callable
from pathlib import Path

from game.battle import saves
from game.battle.match import Match
from game.ui.app import App


def open_save(app: App, path: Path, start: Callable[[Match], object]) -> None:
    with app.reporting():
        start(saves.load(path))
