"""At one keyboard: what a side saw since its last turn."""

from collections.abc import Callable

from pygame import FRect

from game.battle.match import Match
from game.battle.timeline import recap
from game.text import tr
from game.turns.events import Event, Kind
from game.turns.state import State
from game.ui.dialogs import Option, side_by_side
from game.ui.kit.keys import ENTER, ESCAPE, with_key
from game.ui.kit.lettering import BODY, CAPTION, NAME, NOTE, STRONG, TITLE
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.scrolling import Scroller
from game.ui.kit.widgets import TONES, Column, sheet, side_mark
from game.ui.kit.words import worded
from game.ui.palette import SECONDARY
from game.ui.scene.pieces import livery_of, unit_livery

_WIDTH, _TALLEST, _FRAME = 620, 600, 140


class Recap:
    """`watch` is given the moment to watch from."""

    def __init__(self, match: Match, side: str, watch: Callable[[int], object], close: Callable[[], object]) -> None:
        self._match, self._side, self._watch, self._close = match, side, watch, close
        self._events = recap(match, side)
        self._scroller = Scroller()

    def __call__(self, pen: Pen) -> None:
        tape = Column(pen.dry(), 0, 0, _WIDTH - 48)
        self._draw_events(tape)
        area = sheet(pen, (_WIDTH, min(_TALLEST, tape.y + _FRAME + 8)), livery_of(self._match.state, self._side).colour)
        column = Column(pen, *area.topleft, area.width)
        pen.text(tr("Since your last turn"), column.row(40).midleft, TITLE)
        with self._scroller.rows(pen, "list", column.row(area.height - 98)) as rows:
            self._draw_events(rows)
        watch = (lambda: self._watch(self._events[0][0])) if self._events else None
        side_by_side(
            column,
            Option("watch", with_key(tr("Watch it"), "j"), watch, (ord("j"),)),
            Option("close", tr("Continue"), self._close, (*ENTER, *ESCAPE)),
        )

    def _draw_events(self, column: Column) -> None:
        for chapter, event in self._events:
            _draw_event(column, event, self._match.story[chapter].after)
        if not self._events:
            column.paragraph(tr("Your side has seen nothing happen."), BODY, SECONDARY)


def _draw_event(column: Column, event: Event, state: State) -> None:
    pen, title = column.pen, worded(event.title or "")
    if event.kind is Kind.ROUND:
        pen.text(title, column.row(30).center, CAPTION, SECONDARY, CENTRE)
        return
    first = FRect(column.left, column.y, column.width, 20)
    verdict = worded(event.verdict.label) if event.verdict else ""
    edge = pen.text(verdict, first.midright, STRONG, TONES[event.verdict.tone] if event.verdict else SECONDARY, RIGHT).x
    if event.unit is not None:
        side_mark(pen, unit_livery(state, event.unit), (first.x + 6, first.centery + 1))
    words = Column(pen, first.x + 20, first.y, edge - first.x - 28)
    words.paragraph(title, NAME)
    for note in event.notes:
        words.paragraph(worded(note), NOTE, SECONDARY)
    column.y = words.y + 6
