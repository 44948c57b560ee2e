"""A match at the table: orders go in, and the screen catches up with them before anyone is asked again."""

from bisect import bisect_left
from collections.abc import Callable
from itertools import accumulate

from game.battle import shelf
from game.battle.hindsight import Hindsight
from game.battle.match import Match
from game.battle.mind import Mind, Thought
from game.battle.puzzle import Puzzle
from game.text import tr
from game.turns.events import Kind
from game.turns.manager import CONCEDE
from game.turns.orders import Order
from game.turns.state import State
from game.ui.kit.words import worded
from game.ui.panels.thinking import NOTICEABLE
from game.ui.scene.planner import Planner
from game.ui.scene.playback import Playback
from game.world.units import Unit, fighting

STAND_IN = "rookie"


class Sitting:
    """`planner` is set only while a person is to decide. `viewer` is the side whose view is on the screen.

    `curtain` is the side that must take the keyboard before its secrets are shown. While `gathering`, the last
    sealed order is in, and the screen waits for everyone to look back.

    `waited` is how long the screen has had nothing to show but the computer thinking.
    """

    def __init__(self, match: Match, say: Callable[[str], object], mind: Mind) -> None:
        self.match = match
        self.planner: Planner | None = None
        self.curtain: str | None = None
        self.gathering = False
        humans = [side for side, seat in match.seats.items() if seat.is_human]
        viewer = humans[0] if humans and not self._has_secrets(humans[0]) else None
        self.playback = Playback(match.rules, match.state, match.beats(), viewer)
        self.waited = 0.0
        self._say, self._mind = say, mind
        self._thought: Thought[Order] | None = None  # dropped whenever the match moves on or back
        self._kept = match.story[-1]
        self._hindsight: tuple[object, Hindsight] | None = None
        self._previous: Planner | None = None
        self._ask()

    @property
    def viewer(self) -> str | None:
        return self.playback.viewer

    @property
    def view(self) -> State:
        return self.playback.view

    @property
    def acting(self) -> int | None:
        """None while it is a unit that the viewer cannot see."""
        if self.planner:
            return self.planner.unit
        last = next((event for event, _ in reversed(self.playback.told) if event.kind is Kind.ACTIVATION), None)
        unit = last.unit if last and not last.together else None
        return unit if unit is not None and self.view.world.has(unit, Unit) and not self.over else None

    @property
    def veiled(self) -> bool:
        return bool(self.curtain) or self.gathering

    @property
    def over(self) -> bool:
        return self.match.state.turn.result is not None and not self.playback.busy

    @property
    def can_concede(self) -> bool:
        state = self.match.state
        return not state.turn.result and any(unit.side == self.viewer for _, unit in fighting(state.world))

    @property
    def solo(self) -> bool:
        return sum(seat.is_human for seat in self.match.seats.values()) == 1

    @property
    def thinker(self) -> str | None:
        """The computer's side, once it has kept the table waiting long enough to be noticed."""
        decision = self.match.decision
        return decision.side if decision and self.waited > NOTICEABLE else None

    @property
    def hindsight(self) -> Hindsight:
        """Of the orders that the screen has begun to show."""
        story, told = self.match.story, len(self.playback.told)
        key = len(story), told, self.viewer, self.playback, self.playback.busy
        if not self._hindsight or self._hindsight[0] != key:
            begun = bisect_left(list(accumulate(len(chapter.beats) for chapter in story)), told) + 1
            self._hindsight = key, Hindsight(self.match, self.viewer, begun if self.playback.busy else None)
        return self._hindsight[1]

    def player(self, side: str) -> str:
        return self.match.seats[side].name or worded(side)

    def advance(self, seconds: float) -> None:
        """Raises `LostThought` if the computer fails to choose. It then starts afresh."""
        if self.gathering:
            return
        self.playback.advance(seconds)
        if self.planner or self.curtain or not (decision := self.match.decision):
            return
        if self.match.seats[decision.side].is_human:
            if not self.playback.busy:
                self._ask()
            return
        # The match is ahead of the screen, so the computer thinks while the last order is being shown.
        thought = self._thought = self._thought or self._mind.think(Puzzle.solve, self.match.puzzle(decision))
        if thought.is_ready() and not self.playback.busy:
            self.stop_thinking()
            self.give(thought.answer())
            # An order with nothing to show must not pass for an animation, even for a frame.
            if not self.match.story[-1].beats:
                self.playback.skip()
        elif not self.playback.busy:
            self.waited += seconds

    def stand_in(self) -> None:
        """The rookie gives the order that another level could not."""
        if (decision := self.match.decision) and not self.match.seats[decision.side].is_human:
            self.give(self.match.puzzle(decision)._replace(level=STAND_IN).solve())

    def stop_thinking(self) -> None:
        if self._thought:
            self._thought.drop()
        self._thought = None

    def give(self, order: Order) -> None:
        """Raises `IllegalOrder`."""
        before = self.match.state.turn
        chapter = self.match.play(order)
        self.playback.add(chapter.beats, chapter.after)
        self.stop_thinking()
        # Sealed orders show nothing, so a run of them is one wait.
        if chapter.beats or not (due := self.match.decision) or due.side != chapter.side:
            self.waited = 0
        if before.sealed and not chapter.after.turn.sealed and self.planner and not self.solo and order.verb != CONCEDE:
            self.gathering = True
            self.playback.watch_as(None)
        self._previous, self.planner = self.planner, None
        if chapter.after.turn.round != before.round or chapter.after.turn.result:
            self.autosave()

    def undo(self) -> None:
        if self.match.undo():
            self.playback = Playback(self.match.rules, self.match.state, self.match.beats(), self.viewer)
            self._ask()
        else:
            self._say(tr("Nothing to undo: a die that has been rolled stands, and so does a secret that has come out."))

    def concede(self) -> None:
        if self.viewer and self.can_concede:
            self.give(Order(self.viewer, CONCEDE))
            self.playback.skip()

    def autosave(self) -> None:
        """A battle in which nothing new has happened is left alone, as its autosave may be further on."""
        if self.match.story[-1] is not self._kept:
            try:
                shelf.autosave(self.match)
                self._kept = self.match.story[-1]
            except OSError as error:
                self._say(tr("The autosave failed: {reason}", reason=str(error.strerror)))

    def lift_curtain(self) -> None:
        if self.gathering:
            self.gathering = False
        else:
            self.playback.watch_as(self.curtain)
            self._ask()

    def _has_secrets(self, side: str) -> bool:
        """From someone else at the keyboard."""
        if self.solo:
            return False
        state = self.match.state
        own, public = (state.view(one) for one in (side, None))
        sealing = any(decision.sealed for decision in state.turn.pending)
        hiding, marks = len(own.world.all(Unit)) > len(public.world.all(Unit)), self.match.rules.marks
        return sealing or hiding or marks(own, None) != marks(public, None)

    def _ask(self) -> None:
        decision, self.planner, self.curtain, self.waited = self.match.decision, None, None, 0
        self.stop_thinking()
        if not decision or not self.match.seats[decision.side].is_human:
            return
        if decision.side != self.viewer and self._has_secrets(decision.side):
            self.curtain = decision.side
        else:
            self.playback.watch_as(decision.side)
            self.planner = Planner(self.match.rules, self.match.state.view(decision.side), decision)
            # The enemy picked while planning the move is still the target after it.
            picked = self._previous.picked if self._previous and self._previous.unit == decision.unit else None
            self.planner.picked = picked if picked in self.planner.preview.open_targets else None
