"""What interrupts any screen: a menu, or a question."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.text import language, tr
from game.ui.kit.keys import ENTER, ESCAPE, with_key
from game.ui.kit.lettering import BODY, TITLE
from game.ui.kit.pen import Pen
from game.ui.kit.scrolling import Scroller
from game.ui.kit.widgets import GAP, Column, button, dialog, sheet
from game.ui.palette import PENALTY, SECONDARY, TARGET

Dialog = Callable[[Pen], None]

_MOST_IN_A_COLUMN = 7
_TALLEST, _HEAD_AND_FOOT = 680, 98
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
    """A long one has two columns, under its first option. That one is lit if it has a key."""
    long = len(options) > _MOST_IN_A_COLUMN
    with dialog(pen, 620 if long else 380, top=0.2) as column:
        title(column, heading)
        pairs = (options[at : at + 1 + long] for at in range(1, len(options), 1 + long))
        for pair in (options[:1], *pairs):
            row = column.row(50).inflate(0, -8)
            width = (row.width + 8) / len(pair)
            for place, (name, label, act, keys) in enumerate(pair):
                face = (row.x + width * place, row.y, width - 8, row.height)
                button(column.pen, name, face, label, act, keys=keys, lit=bool(keys) and name == options[0].name)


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


class Page(ABC):
    """A dialog as tall as its words, which scroll if they are too many."""

    def __init__(self, heading: str, width: float, accent: str, *options: Option) -> None:
        self._heading, self._width, self._accent, self._options = heading, width, accent, options
        self._scroller = Scroller()

    @abstractmethod
    def draw_words(self, column: Column) -> None: ...

    def __call__(self, pen: Pen) -> None:
        tape = Column(pen.dry(), 0, 0, self._width - 48)
        self.draw_words(tape)
        area = sheet(pen, (self._width, min(_TALLEST, tape.y + _HEAD_AND_FOOT + 42)), self._accent)
        column = Column(pen, *area.topleft, area.width)
        pen.text(self._heading, column.row(40).midleft, TITLE, width=area.width)
        with self._scroller.rows(pen, "list", column.row(area.height - _HEAD_AND_FOOT)) as rows:
            self.draw_words(rows)
        side_by_side(column, *self._options)
