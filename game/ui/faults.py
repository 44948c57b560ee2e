"""The window outlives an internal error: work is rescued, a report is written, and the player is told where."""

import sys
import textwrap
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from game import faults
from game.battle.mind import Mind
from game.text import Message, tr
from game.text.plain import plain
from game.ui.app import App, Screen
from game.ui.dialogs import Option, side_by_side, title
from game.ui.keyboard import Keyboard
from game.ui.kit.fields import Fields
from game.ui.kit.hotspots import Hotspots
from game.ui.kit.keys import ESCAPE
from game.ui.kit.lettering import BODY
from game.ui.kit.pen import Pen
from game.ui.kit.widgets import dialog
from game.ui.menus.main import MainMenu
from game.ui.mouse import Mouse
from game.ui.palette import INK, PENALTY, SECONDARY

_WIDTH, _LETTERS = 760, 90


class FaultScreen(Screen):
    """It draws no map, in case that is what failed."""

    def __init__(self, app: App, lines: Sequence[Message]) -> None:
        self._app, self._lines = app, lines

    def draw(self, pen: Pen) -> None:
        pen.veil(INK)
        with dialog(pen, _WIDTH, PENALTY) as column:
            title(column, tr("Something has gone wrong"))
            for line in self._lines:
                # A path has no spaces to break at, and must be shown whole.
                column.paragraph("\n".join(textwrap.wrap(str(line), _LETTERS, break_on_hyphens=False)), BODY, SECONDARY)
                column.row(8)
            side_by_side(
                column,
                Option("quit", tr("Quit"), self._app.quit),
                Option("main menu", tr("Main menu"), self._app.back, ESCAPE),
            )


class HardyApp(App):
    """Opens on the main menu, and goes back to it after a fault. One in a painter's thread counts too."""

    def __init__(self, mind: Mind | None = None, workers: int = 0) -> None:
        super().__init__(mind, workers)
        self._elsewhere: deque[BaseException | None] = deque(maxlen=1)
        self.open(MainMenu(self))

    def run(self) -> None:
        usual, threading.excepthook = threading.excepthook, lambda raised: self._elsewhere.append(raised.exc_value)
        try:
            super().run()
        finally:
            threading.excepthook = usual

    def frame(self, seconds: float) -> None:
        with self.surviving():
            if self._elsewhere and isinstance(error := self._elsewhere.pop(), Exception):
                self._recover(error)
            super().frame(seconds)

    @contextmanager
    def surviving(self) -> Iterator[None]:
        """If even the news cannot be shown, the terminal has had it, and the game ends."""
        try:
            yield
        except Exception as error:
            if self.screens and isinstance(self.screens[-1], FaultScreen):
                raise
            self._recover(error)

    def _recover(self, error: Exception) -> None:
        rescued = filter(None, (screen.rescue() for screen in self.screens))
        lines = [faults.apology(error), *rescued, faults.report(error)]
        with suppress(OSError):
            print(plain("\n".join(map(str, lines))), file=sys.stderr)
        while self.screens:
            with suppress(Exception):  # a broken screen may not even be able to leave
                self.back()
        self.close_annex()
        self.hotspots, self.fields, self.dropdown, self.message = Hotspots(), Fields(), None, ""
        self.mouse, self.keyboard, self._stale = Mouse(self), Keyboard(self), True
        self.screens += MainMenu(self), FaultScreen(self, lines)
