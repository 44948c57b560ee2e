"""A battle's own dialogs: the name of a save, and help."""

from collections.abc import Callable, Sequence

from game.battle import saves, shelf
from game.battle.match import Match
from game.text import tr
from game.text.language import translate
from game.turns.primer import Primer
from game.ui.app import App
from game.ui.dialogs import Dialog, Option, side_by_side, title
from game.ui.kit.keys import ENTER, ESCAPE, cap, with_key
from game.ui.kit.lettering import BODY, CAPTION, NOTE
from game.ui.kit.pen import Pen
from game.ui.kit.widgets import Column, dialog, key_cap
from game.ui.palette import SECONDARY, TARGET
from game.ui.tutorial.card import cap_width
from game.ui.tutorial.learnt import all_of, note
from game.ui.tutorial.pages import PrimerPage, draw_ideas

_HELP_WIDTH, _HELP_HEIGHT, _GUTTER = 1180, 640, 32  # the height is that of the longest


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


class HelpDialog:
    """The rule system's ideas on the left, and the controls on the right."""

    def __init__(self, app: App, primer: Primer, close: Callable[[], None]) -> None:
        self._app, self._primer, self._close = app, primer, close
        self._draw: Dialog = self._draw_help

    def __call__(self, pen: Pen) -> None:
        self._draw(pen)

    def _draw_help(self, pen: Pen) -> None:
        primer = self._primer
        with dialog(pen, _HELP_WIDTH, top=0.5 - _HELP_HEIGHT / 2 / pen.area.height) as column:
            title(column, tr("How to play"))
            left = Column(column.pen, column.left, column.y, (column.width - _GUTTER) / 2)
            right = Column(column.pen, left.left + left.width + _GUTTER, column.y, left.width)
            for half, caption in ((left, str(primer.name)), (right, tr("Controls"))):
                half.pen.text(caption, half.row(18).midleft, CAPTION, SECONDARY)
                half.rule()
            draw_ideas(left, primer.lessons)
            _draw_controls(right, _controls(steers=primer.steers))
            column.y = max(left.y, right.y)
            again = Option("primer", with_key(tr("Show the primer and its tips again"), "z"), self._again, (ord("z"),))
            side_by_side(column, again, Option("close", tr("Close"), self._close, ENTER + ESCAPE))

    def _again(self) -> None:
        self._draw = PrimerPage(self._app, self._primer, self._close)
        note(self._app, all_of(self._primer), learnt=False)


def _draw_controls(column: Column, controls: Sequence[tuple[Sequence[str], str]]) -> None:
    """The caps end where the words begin."""
    pen = column.pen
    indent = max(sum(cap_width(pen, key) + 3 for key in keys) for keys, _ in controls)
    words = Column(pen, column.left + indent + 10, column.y, column.width - indent - 10)
    for keys, text in controls:
        right = column.left + indent
        for key in reversed(keys):
            key_cap(pen, key, (right, words.y + 10))
            right -= cap_width(pen, key) + 3
        words.paragraph(text, BODY, SECONDARY)
        words.row(3)
    column.y = words.y


def _controls(*, steers: bool) -> list[tuple[Sequence[str], str]]:
    """With the keys now in force."""
    steering = [
        ((cap("left"), cap("right")), tr("Steer; all four arrows move a point")),
        (
            (cap("q"), cap("e")),
            tr("Work the lever; while steering, also {down} and {up}", down=cap("down"), up=cap("up")),
        ),
    ]
    return [
        *steering * steers,
        ((cap("tab"),), tr("Next target")),
        ((tr("Enter"),), tr("Give the order")),
        ((cap("space"),), tr("Skip an animation, as a click does")),
        ((cap("u"), "Ctrl+Z"), tr("Undo, back to the last die rolled")),
        ((cap("i"),), tr("The three best orders, as an ace sees them")),
        ((cap("y"),), tr("Why the computer gave its last order; or click any in the log")),
        ((cap("j"),), tr("Timeline")),
        ((cap("k"),), tr("Recap of what you missed, when you share the screen")),
        ((cap("t"),), tr("Ruler; or Shift and drag")),
        (("+", "−"), tr("Zoom; or the wheel, or two fingers")),
        ((cap("home"),), tr("Frame the battle; to pan, drag the ground, or Shift and the arrows")),
        (("Ctrl+S",), tr("Save; each round is also saved by itself")),
        (("F2",), tr("Rulebook")),
        (("F6",), tr("Go from button to button with the keyboard")),
        (("F7",), tr("Move the pointer with the arrows")),
        (("F11",), tr("Full screen")),
    ]
