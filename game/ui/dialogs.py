"""What interrupts any screen: a menu, or a question."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.text import language, tr
from game.ui.app import ENTER, ESCAPE
from game.ui.kit.keys import with_key
from game.ui.kit.lettering import BODY, TITLE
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


def draw_menu(pen: Pen, heading: str, options: Sequence[Option]) -> None:
    with dialog(pen, 380, top=0.24 if len(options) < 8 else 0.12) as column:
        title(column, heading)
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
                Option("agree", with_key(agree, "o" if language() == "fr" else "y"), go_on, _YES),
            )

    return draw


def choice(heading: str, text: str, *options: Option) -> Dialog:
    def draw(pen: Pen) -> None:
        with dialog(pen, 560, TARGET) as column:
            title(column, heading)
            column.paragraph(text, BODY, SECONDARY)
            side_by_side(column, *options)

    return draw
