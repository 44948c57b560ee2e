"""A first battle in a rule system: a page before it, then each tip when what it is about comes into sight."""

from collections.abc import Callable
from functools import partial

from game.settings import settings
from game.text import Message, tr
from game.turns.manager import Chapter
from game.ui.app import App
from game.ui.dialogs import Dialog
from game.ui.play.tableau import Tableau
from game.ui.tutorial.card import Card, Reply
from game.ui.tutorial.coach import Coach
from game.ui.tutorial.learnt import note, page_of, tips_left, tips_of
from game.ui.tutorial.pages import PrimerPage
from game.ui.tutorial.whereabouts import Whereabouts


class PrimerCoach(Coach):
    """It waits for nothing: giving any order puts the tip away, as its own button does.

    It keeps quiet at a GM's table, where the desk and the prompt for dice need the room.
    """

    def __init__(self, app: App, tableau: Tableau) -> None:
        super().__init__(tableau)
        self._app, self._primer = app, tableau.sitting.match.rules.primer
        self._shown = ""
        self._since = 0  # chapters

    def foreword(self, close: Callable[[], None]) -> Dialog | None:
        match = self.tableau.sitting.match
        is_playing = match.humans and match.decision and not match.custom.gm
        is_due = is_playing and page_of(self._primer) not in settings().learnt
        return PrimerPage(self._app, self._primer, close) if is_due else None

    def say(self, where: Whereabouts) -> Card | None:
        sitting, tips = self.tableau.sitting, tips_of(self._primer)
        if sitting.sees_all:
            return None
        if self._shown and self._any_order(sitting.match.story[self._since :]):
            note(self._app, [self._shown])
        left = tips_left(self._primer)
        ready = [name for name, idea in left.items() if sitting.planner and where.of(idea.about)]
        # A tip stays, with no pointer, while its subject is panned out of sight.
        if not (sitting.planner and self._shown in left):
            self._shown = next(iter(ready), "")
        self._since = len(sitting.match.story)
        if not (idea := left.get(self._shown)):
            return None
        actions = sitting.planner.controls.actions if sitting.planner and isinstance(idea.about, Message) else ()
        return Card(
            tr("{title}: {verdict}", title=self._primer.name, verdict=idea.heading),
            tr("Tip {number} of {total}", number=len(tips) - len(left) + 1, total=len(tips)),
            str(idea.text),
            idea.about,
            (
                Reply("no tips", tr("No more tips"), partial(note, self._app, tips)),
                Reply("next tip", tr("Got it"), partial(note, self._app, [self._shown]), "z"),
            ),
            tuple(action.key for action in actions if action.label == idea.about),
        )

    def _any_order(self, chapters: list[Chapter]) -> bool:
        seats = self.tableau.sitting.match.seats
        return any(seat.is_human and side == chapter.side for chapter in chapters for side, seat in seats.items())
