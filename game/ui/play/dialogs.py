"""A battle's own dialogs: the name of a save, and help."""

from collections.abc import Callable

from game.battle import saves, shelf
from game.battle.match import Match
from game.text import tr
from game.text.language import translate
from game.turns.primer import Primer
from game.ui.app import App
from game.ui.dialogs import Option, side_by_side, title
from game.ui.kit.keys import ENTER, ESCAPE, cap, with_key
from game.ui.kit.lettering import CAPTION, NOTE
from game.ui.kit.pen import Pen
from game.ui.kit.widgets import Column, dialog
from game.ui.palette import SECONDARY, TARGET
from game.ui.tutorial.learnt import all_of, note
from game.ui.tutorial.pages import draw_headed, draw_ideas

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
        primer = self._primer
        with dialog(pen, _HELP_WIDTH, top=0.5 - _HELP_HEIGHT / 2 / pen.area.height) as column:
            title(column, tr("How to play"))
            left = Column(column.pen, column.left, column.y, (column.width - _GUTTER) / 2)
            right = Column(column.pen, left.left + left.width + _GUTTER, column.y, left.width)
            for half, caption in ((left, str(primer.name)), (right, tr("Controls"))):
                half.pen.text(caption, half.row(18).midleft, CAPTION, SECONDARY)
                half.rule()
            draw_ideas(left, primer.lessons)
            draw_headed(right, _controls(steers=primer.steers), gap=3)
            column.y = max(left.y, right.y)
            again = Option("primer", with_key(tr("Show the primer and its tips again"), "z"), self._again, (ord("z"),))
            side_by_side(column, again, Option("close", tr("Close"), self._close, ENTER + ESCAPE))

    def _again(self) -> None:
        self._close()
        note(self._app, all_of(self._primer), learnt=False)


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
        (tr("Recap"), tr("{key} tells what you missed, when you share the screen", key=cap("k"))),
        (tr("Save"), tr("Ctrl+S; each round is also saved by itself")),
        (tr("Skip"), tr("{key} or a click, during an animation", key=cap("space"))),
        (tr("Buttons"), tr("F6 moves a focus ring over them")),
        (tr("Pointer"), tr("F7 gives one that the arrows move")),
        (tr("Rulebook"), "F2"),
        (tr("Full screen"), "F11"),
    ]
