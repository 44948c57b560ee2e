"""A battle's own dialogs: the name of a save, and help."""

from collections.abc import Callable

from game.battle import saves, shelf
from game.battle.match import Match
from game.text import tr
from game.text.language import translate
from game.turns.panels import Primer
from game.ui.app import App
from game.ui.dialogs import Option, side_by_side, title
from game.ui.kit.keys import ENTER, ESCAPE
from game.ui.kit.lettering import BODY, NOTE, STRONG
from game.ui.kit.pen import Pen
from game.ui.kit.widgets import Column, dialog
from game.ui.palette import SECONDARY, TARGET


class SaveDialog:
    def __init__(self, app: App, match: Match, close: Callable[[], None]) -> None:
        self._app, self._match, self._close = app, match, close
        battle = translate(match.state.setup.title)[:24]
        self._name = first = tr("{title}, round {round}", title=battle, round=match.state.turn.round)
        copies = 1
        while shelf.save_path(self._name).exists():
            copies += 1
            self._name = f"{first} ({copies})"

    def __call__(self, pen: Pen) -> None:
        with dialog(pen, 460) as column:
            title(column, tr("Save the battle"))
            self._name = self._app.fields.entry(pen, "save name", column.row(38), self._name, focus=True)
            taken = shelf.save_path(self._name).exists()
            column.row(6)
            column.paragraph(tr("A save has this name already.") if taken else " ", NOTE, TARGET)
            save = Option("save", tr("Replace it") if taken else tr("Save"), self._save, () if taken else ENTER)
            side_by_side(column, Option("cancel", tr("Cancel"), self._close, ESCAPE), save)

    def _save(self) -> None:
        path = shelf.save_path(self._name)
        with self._app.reporting():
            saves.save(self._match, path)
            self._close()
            self._app.say(tr("Saved as {name}", name=path.stem))


def draw_help(pen: Pen, primer: Primer, close: Callable[[], None]) -> None:
    steering = (
        (tr("Lever"), tr("Q and E; while steering, also the down and up arrows")),
        (tr("Steer"), tr("Left and right arrows; all four move a point")),
    )
    lines = (
        *((str(heading), str(lesson)) for heading, lesson in primer.lessons),
        *(steering if primer.steers else ()),
        (tr("Target"), tr("Tab picks the next enemy or building; Enter gives the order")),
        (tr("Advise me"), tr("Press I for the three best orders, and pick one to set it up")),
        (tr("Why?"), tr("Press Y for the computer’s last order, or click any in the log")),
        (tr("Pan"), tr("Drag the ground, or Shift and the arrows; Home frames the battle")),
        (tr("Zoom"), tr("Wheel, two fingers, or + and −")),
        (tr("Ruler"), tr("T, or Shift and drag")),
        (tr("Undo"), tr("U or Ctrl+Z, back to the last die rolled")),
        (tr("Save"), tr("Ctrl+S; each round is also saved by itself")),
        (tr("Skip"), tr("Click or press Space during an animation")),
    )
    with dialog(pen, 820, top=0.05) as column:
        title(column, tr("How to play"))
        for heading, text in lines:
            column.pen.text(heading, (column.left, column.y + 10), STRONG, width=104)
            words = Column(column.pen, column.left + 110, column.y, column.width - 110)
            words.paragraph(text, BODY, SECONDARY)
            column.y = words.y + 8
        side_by_side(column, Option("close", tr("Close"), close, ENTER + ESCAPE))
