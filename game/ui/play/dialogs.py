"""What interrupts a battle: its menu, questions, the name of a save, and help."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.battle import saves, shelf
from game.battle.match import Match
from game.text import tr
from game.text.language import translate
from game.turns.panels import Primer
from game.ui.app import ENTER, ESCAPE, App
from game.ui.kit.lettering import BODY, NOTE, STRONG, TITLE
from game.ui.kit.pen import Pen
from game.ui.kit.widgets import GAP, Column, button, dialog
from game.ui.palette import PENALTY, SECONDARY, TARGET

Dialog = Callable[[Pen], None]

_YES = (ord("y"), ord("o"))


class Option(NamedTuple):
    name: str
    label: str
    act: Callable[[], object] | None
    keys: tuple[int, ...] = ()


def title(column: Column, text: str) -> None:
    column.paragraph(text, TITLE)
    column.row(8)


def side_by_side(column: Column, *options: Option) -> None:
    """The one that Enter takes is lit."""
    column.row(GAP + 4)
    row = column.row(42)
    width = (row.width + GAP) / len(options)
    for index, (name, label, act, keys) in enumerate(options):
        area = (row.x + width * index, row.y, width - GAP, row.height)
        button(column.pen, name, area, label, act, keys=keys, lit=keys[: len(ENTER)] == ENTER)


def draw_menu(pen: Pen, options: Sequence[Option]) -> None:
    with dialog(pen, 340) as column:
        title(column, tr("Paused"))
        for name, label, act, keys in options:
            button(column.pen, name, column.row(50).inflate(0, -8), label, act, keys=keys, lit=keys == ESCAPE)


def question(heading: str, text: str, agree: str, act: Callable[[], object], close: Callable[[], None]) -> Dialog:
    """Enter does not agree, as it may be what raised the question."""

    def go_on() -> None:
        close()
        act()

    def draw(pen: Pen) -> None:
        with dialog(pen, 440, PENALTY) as column:
            title(column, heading)
            column.paragraph(text, BODY, SECONDARY)
            side_by_side(
                column,
                Option("cancel", tr("Cancel"), close, ESCAPE),
                Option("agree", tr("{answer} (Y)", answer=agree), go_on, _YES),
            )

    return draw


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
        try:
            saves.save(self._match, path)
        except OSError as error:
            self._app.say(tr("cannot write {file}: {reason}", file=str(path), reason=str(error.strerror)))
        else:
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
