"""A file of the gauntlet's that cannot be read. It is left as it is, unless the player has it set aside."""

from collections.abc import Callable
from pathlib import Path

from game.content.problems import BadFile
from game.files import set_aside
from game.text import Message, tr
from game.ui.app import App
from game.ui.dialogs import Option, choice
from game.ui.kit.keys import ESCAPE
from game.ui.kit.pen import Pen
from game.ui.kit.words import worded
from game.ui.menus.scenery import MenuScreen


class DamageScreen(MenuScreen):
    """`outcome` says what setting it aside leads to, and `go_on` leads there."""

    def __init__(self, app: App, path: Path, bad: BadFile, outcome: Message, go_on: Callable[[], object]) -> None:
        self._app, self._path, self._bad, self._outcome, self._go_on = app, path, bad, outcome, go_on

    def draw(self, pen: Pen) -> None:
        self.draw_scenery(pen, "#0e131a60")
        choice(
            tr("{file} cannot be read", file=self._path.name),
            f"{worded(self._bad.problems[0].message)}.\n{self._outcome}",
            Option("back", tr("Back"), self._app.back, ESCAPE),
            Option("set aside", tr("Set it aside"), self._set_aside),
        )(pen)

    def _set_aside(self) -> None:
        with self._app.reporting():
            kept = set_aside(self._path)
            self._app.back()
            self._app.say(tr("Saved as {name}", name=str(kept)))
            self._go_on()
