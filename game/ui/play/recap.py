"""At one keyboard: what a side saw since its last turn."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from pygame import FRect

from game.battle.match import Match
from game.battle.timeline import recap
from game.text import tr
from game.turns.events import Event, Kind
from game.turns.state import State
from game.ui.dialogs import Option, Page
from game.ui.kit.keys import ENTER, ESCAPE, with_key
from game.ui.kit.lettering import BODY, CAPTION, NAME, NOTE, STRONG
from game.ui.kit.pen import CENTRE, RIGHT
from game.ui.kit.widgets import TONES, Column, side_mark
from game.ui.kit.words import worded
from game.ui.palette import SECONDARY
from game.ui.scene.pieces import livery_of, unit_livery


class Recap(Page):
    """`watch` is given the moment to watch from."""

    def __init__(self, match: Match, side: str, watch: Callable[[int], object], close: Callable[[], object]) -> None:
        self._match, self._events = match, _without_empty_rounds(recap(match, side))
        replay = partial(watch, self._events[0][0]) if self._events else None
        super().__init__(
            tr("Since your last turn"),
            620,
            livery_of(match.state, side).colour,
            Option("watch", with_key(tr("Watch it"), "j"), replay, (ord("j"),)),
            Option("close", tr("Continue"), close, (*ENTER, *ESCAPE)),
        )

    def draw_words(self, column: Column) -> None:
        for chapter, event in self._events:
            _draw_event(column, event, self._match.story[chapter].after)
        if not self._events:
            column.paragraph(tr("Your side has seen nothing happen."), BODY, SECONDARY)


def _without_empty_rounds(events: list[tuple[int, Event]]) -> list[tuple[int, Event]]:
    """A round's heading stays only if something stands under it."""
    kinds = [*(event.kind for _, event in events), Kind.ROUND]
    return [one for one, pair in zip(events, pairwise(kinds), strict=True) if pair != (Kind.ROUND, Kind.ROUND)]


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
