"""A battle's own dialogs: the name of a save, and help."""

from collections.abc import Callable, Sequence
from functools import partial

from game.battle import saves, shelf
from game.battle.match import Match
from game.text import tr
from game.text.language import translate
from game.turns.primer import Primer
from game.ui.app import App
from game.ui.dialogs import Option, side_by_side, title
from game.ui.kit.keys import ENTER, ESCAPE, cap, with_key
from game.ui.kit.lettering import BODY, CAPTION, NOTE, STRONG
from game.ui.kit.pen import Pen
from game.ui.kit.widgets import Column, dialog
from game.ui.palette import SECONDARY, TARGET
from game.ui.tutorial.learnt import note, tips_left, tips_of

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

    def __call__(self, pen: Pen) -> None:
        primer, coached = self._primer, bool(tips_left(self._primer))
        ideas = [(str(idea.heading), str(idea.text)) for idea in primer.lessons]
        with dialog(pen, _HELP_WIDTH, top=0.5 - _HELP_HEIGHT / 2 / pen.area.height) as column:
            title(column, tr("How to play"))
            left = Column(column.pen, column.left, column.y, (column.width - _GUTTER) / 2)
            right = Column(column.pen, left.left + left.width + _GUTTER, column.y, left.width)
            _draw_list(left, str(primer.name), ideas, gap=10)
            _draw_list(right, tr("Controls"), _controls(steers=primer.steers), gap=4)
            column.y = max(left.y, right.y)
            label = with_key(tr("No more tips") if coached else tr("Show the tips again"), "k")
            tips = Option("tips", label, partial(self._switch_tips, off=coached), (ord("k"),))
            side_by_side(column, tips, Option("close", tr("Close"), self._close, ENTER + ESCAPE))

    def _switch_tips(self, *, off: bool) -> None:
        self._close()
        note(self._app, tips_of(self._primer), learnt=off)


def _draw_list(column: Column, caption: str, lines: Sequence[tuple[str, str]], gap: float) -> None:
    pen = column.pen
    pen.text(caption, column.row(18).midleft, CAPTION, SECONDARY)
    column.rule()
    indent = max((pen.measure(heading, STRONG) for heading, _ in lines), default=0) + 14
    for heading, text in lines:
        pen.text(heading, (column.left, column.y + 10), STRONG)
        words = Column(pen, column.left + indent, column.y, column.width - indent)
        words.paragraph(text, BODY, SECONDARY)
        column.y = words.y + gap


def _controls(*, steers: bool) -> list[tuple[str, str]]:
    lever = tr(
        "{q} and {e}; while steering, also {down} and {up}", q=cap("q"), e=cap("e"), down=cap("down"), up=cap("up")
    )
    steer = tr("{left} and {right}; all four arrows move a point", left=cap("left"), right=cap("right"))
    return [
        *([(tr("Lever"), lever), (tr("Steer"), steer)] if steers else []),
        (tr("Target"), tr("{key} picks the next one; Enter gives the order", key=cap("tab"))),
        (tr("Advise me"), tr("{key} shows the three best orders; pick one to set it up", key=cap("i"))),
        (tr("Why?"), tr("{key} explains the computer’s last order; or click any in the log", key=cap("y"))),
        (tr("Pan"), tr("Drag the ground, or Shift and the arrows; {key} frames the battle", key=cap("home"))),
        (tr("Zoom"), tr("Wheel, two fingers, or + and −")),
        (tr("Ruler"), tr("{key}, or Shift and drag", key=cap("t"))),
        (tr("Undo"), tr("{key} or Ctrl+Z, back to the last die rolled", key=cap("u"))),
        (tr("Timeline"), tr("{key} opens the story of the battle so far", key=cap("j"))),
        (tr("Save"), tr("Ctrl+S; each round is also saved by itself")),
        (tr("Skip"), tr("{key} or a click, during an animation", key=cap("space"))),
        (tr("Buttons"), tr("F6 moves a focus ring over them")),
        (tr("Pointer"), tr("F7 gives one that the arrows move")),
        (tr("Rulebook"), "F2"),
        (tr("Full screen"), "F11"),
    ]
