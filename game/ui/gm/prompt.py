"""Asking for a roll that is made at the table."""

from collections.abc import Callable

from pygame import FRect

from game.text import tr
from game.turns.asking import RollWanted
from game.ui.app import App
from game.ui.dialogs import Option, side_by_side
from game.ui.inputs import halves
from game.ui.kit.hotspots import VEIL, Hotspot
from game.ui.kit.keys import ENTER, ESCAPE
from game.ui.kit.lettering import BODY, CODE, NOTE, TITLE
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.widgets import Column, growing_panel
from game.ui.kit.words import called, minus, worded
from game.ui.palette import SECONDARY, TARGET
from game.ui.play.sitting import Sitting
from game.world.units import Unit

_WIDTH = 480


class RollPrompt:
    """It leaves the board and the log in sight, since they say what the roll is for."""

    def __init__(self, app: App, sitting: Sitting, cancelled: Callable[[], object]) -> None:
        self._app, self._sitting, self._cancelled = app, sitting, cancelled
        self._asked: RollWanted | None = None
        self._count = 0
        self._typed = {"dice": "", "modifier": "", "difficulty": ""}

    @property
    def wanted(self) -> RollWanted | None:
        attempt = self._sitting.attempt
        return attempt.wanted if attempt and not self._sitting.playback.busy else None

    def draw(self, pen: Pen) -> None:
        if not (wanted := self.wanted):
            return
        if wanted is not self._asked:
            self._asked, self._count = wanted, self._count + 1
            self._typed = {
                "dice": "",
                "modifier": "",
                "difficulty": "" if wanted.against is None else str(wanted.against),
            }
        pen.hotspots[:] = [Hotspot(VEIL, pen.area)]
        with growing_panel(pen, (pen.area.centerx - _WIDTH / 2, pen.area.height - 350), _WIDTH, TARGET, 24) as column:
            self._draw_roll(column, wanted)
            is_lone = wanted.request.code.dice == 1
            how = tr("The total, or the die’s face after a d: d7") if is_lone else tr("The total, or each die’s face")
            column.paragraph(how, NOTE, SECONDARY)
            self._entry(column, "dice", column.row(38), focus=True)
            column.row(8)
            labels, boxes = halves(column.row(20)), halves(column.row(32))
            such_as = tr("Modifier, such as +2 or −2") if is_lone else tr("Modifier, such as +2 or −1D")
            column.pen.text(such_as, labels[0].midleft, NOTE, SECONDARY)
            self._entry(column, "modifier", boxes[0])
            if wanted.against is not None:
                column.pen.text(tr("Difficulty"), labels[1].midleft, NOTE, SECONDARY)
                self._entry(column, "difficulty", boxes[1])
            agree = tr("Use my roll") if self._typed["dice"].strip() else tr("Let the game roll")
            side_by_side(
                column,
                Option("cancel", tr("Take it back"), self._cancel, ESCAPE),
                Option("roll", agree, self._answer, ENTER),
            )

    def _draw_roll(self, column: Column, wanted: RollWanted) -> None:
        pen, request, (unit, who) = column.pen, wanted.request, wanted.thrower
        aboard = self._sitting.view.world.find(unit, Unit) if unit else None
        name = tr("{name} ({unit})", name=worded(who), unit=called(aboard.name)) if aboard and who else tr("GM")
        row = column.row(36)
        dice = tr("{count} dice, hits on {face}+", count=request.code.dice, face=request.code.hit_from)
        edge = pen.text(dice if request.code.hit_from else minus(request.code), row.midright, CODE, TARGET, RIGHT).x
        pen.text(name, row.midleft, TITLE, width=edge - row.x - 8)
        # Rolls that are made side by side, as for the order of play, bear their units' names.
        label = tr("Roll ({rule})", rule=request.rule) if request.label.id == "{unit}" else worded(request.label)
        column.paragraph(
            label if wanted.against is None else tr("{roll}, against {total}", roll=label, total=wanted.against),
            BODY,
            most=1,
        )
        items = ", ".join(f"{worded(item.label)} {minus(item.value.signed)}" for item in request.items)
        column.paragraph(items, NOTE, SECONDARY, most=2)
        column.row(10)

    def _entry(self, column: Column, key: str, area: FRect, *, focus: bool = False) -> None:
        name = f"{key} {self._count}"
        self._typed[key] = self._app.fields.entry(column.pen, name, area, self._typed[key], focus=focus, longest=200)

    def _answer(self) -> None:
        if wanted := self.wanted:
            with self._app.reporting():
                self._sitting.answer(wanted.answer(**self._typed))

    def _cancel(self) -> None:
        self._sitting.catch_up()
        self._cancelled()
