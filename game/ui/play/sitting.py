"""A match at the table: orders go in, and the screen catches up with them before anyone is asked again."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from functools import partial
from itertools import accumulate

from game.battle import timeline
from game.battle.gm import desk
from game.battle.gm.throws import Attempt
from game.battle.hindsight import Hindsight
from game.battle.match import Match
from game.battle.mind import Mind, Thought
from game.battle.puzzle import Puzzle
from game.text import tr
from game.text.failures import reason_for
from game.turns.asking import Answer
from game.turns.draft import Beat
from game.turns.events import Kind
from game.turns.manager import CONCEDE
from game.turns.orders import Order
from game.turns.state import Decision, State
from game.ui.kit.keys import cap
from game.ui.panels.thinking import NOTICEABLE
from game.ui.play.showing import Showing
from game.ui.scene.planner import Planner
from game.world.units import Unit, allies_of, fighting

STAND_IN = "rookie"

# Stores a match, or raises `OSError`.
Keep = Callable[[Match], object]


class Sitting(Showing):
    """`planner` is set only while a person is to decide, and `deploying` while one is to deploy.

    `curtain` is the side that must take the keyboard before its view is shown. While `gathering`, the last
    sealed order is in, and the screen waits for everyone to look back.

    `waited` is how long the screen has had nothing to show but the computer thinking. `attempt` is an order that
    waits for a roll. While it is `held`, nobody is asked for an order. The `gallery` is shown all that this is.
    """

    def __init__(self, match: Match, say: Callable[[str], object], mind: Mind, keep: Keep | None) -> None:
        super().__init__(match, None, sees_all=match.custom.gm)
        self.deploying: Decision | None = None
        self.curtain: str | None = None
        self.gathering = self.held = False
        self.attempt: Attempt | None = None
        self.gallery: Showing | None = None
        humans = match.humans
        self.watch_as(humans[0] if humans and not self._has_secrets(humans[0]) else None)
        self._say, self._mind, self._keep = say, mind, keep
        self._thought: Thought[Order] | None = None  # dropped whenever the match moves on or back
        self._kept = match.story[-1]
        self._shown = 0  # of the attempt's beats
        self._hindsight: tuple[object, Hindsight] | None = None
        self._previous: Planner | None = None
        self._ask()

    @property
    def veiled(self) -> bool:
        return bool(self.curtain) or self.gathering

    @property
    def is_unsaved(self) -> bool:
        return bool(self._keep) and self.match.story[-1] is not self._kept

    @property
    def can_concede(self) -> bool:
        state = self.match.state
        return not state.turn.result and any(unit.side == self.viewer for _, unit in fighting(state.world))

    @property
    def has_missed_something(self) -> bool:
        """While the viewer looked away. Sealed orders are carried out in front of everyone."""
        seen = timeline.recap(self.match, self.viewer) if self.viewer else ()
        return any(event.kind is not Kind.ROUND and not timeline.unseals(self.match, index) for index, event in seen)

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
            self._hindsight = key, Hindsight(self.match, self.eye, begun if self.playback.busy else None)
        return self._hindsight[1]

    def advance(self, seconds: float) -> None:
        """Raises `LostThought` if the computer fails to choose. It then starts afresh."""
        if self.gathering:
            return
        self.play(seconds)
        waiting = self.planner or self.deploying or self.curtain or self.attempt or self.held
        if waiting or not (decision := self.match.decision):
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
            if not self.match.story[-1].beats and not self.attempt:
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
        self._try(Attempt(self.match, partial(self.match.play, order)))

    def do(self, deed: desk.Deed) -> None:
        """As the GM. Raises `IllegalOrder`."""
        self._try(Attempt(self.match, partial(desk.do, self.match, deed)))

    def reopen(self) -> None:
        self._try(Attempt(self.match, partial(desk.reopen, self.match)))

    def answer(self, answer: Answer) -> None:
        if self.attempt:
            self._try(self.attempt, answer)

    def _try(self, attempt: Attempt, answer: Answer | None = None) -> None:
        """What leads up to a roll is shown before the roll is asked for."""
        before, planner = self.match.state, self.planner
        chapter = attempt.go_on(answer)
        if chapter is self.match.story[0]:  # it was reopened
            self.catch_up()
            return
        beats = chapter.beats if chapter else attempt.wanted.told if attempt.wanted else ()
        self.show(beats[self._shown :], chapter.after if chapter else beats[-1].after if beats else before)
        self.attempt, self._shown = (None, 0) if chapter else (attempt, len(beats))
        self._previous, self.planner, self.deploying = planner or self._previous, None, None
        self.stop_thinking()
        if not chapter:
            return
        # Sealed orders show nothing, so a run of them is one wait.
        if chapter.beats or not (due := self.match.decision) or due.side != chapter.side:
            self.waited = 0
        unsealed = (
            before.turn.sealed and not chapter.after.turn.sealed and chapter.order and chapter.order.verb != CONCEDE
        )
        if unsealed and planner and not (self.solo or self.sees_all):
            self.gathering = True
            self.watch_as(None)
        if chapter.after.turn.round != before.turn.round or chapter.after.turn.result:
            self.autosave()

    def show(self, beats: Iterable[Beat], after: State) -> None:
        super().show(beats := tuple(beats), after)
        if self.gallery:
            self.gallery.show(beats, after)

    def catch_up(self) -> None:
        """After the match has been changed behind its back. An order that waited for a roll is dropped."""
        self.attempt, self._shown, self.sees_all, self.gathering = None, 0, self.match.custom.gm, False
        for showing in filter(None, (self, self.gallery)):
            showing.jump()
        self._ask()

    def hold(self, *, held: bool) -> None:
        self.held, self.planner, self.deploying = held, None, None
        self.stop_thinking()

    def undo(self) -> None:
        if self.match.undo():
            self.catch_up()
        elif self.sees_all:
            self._say(tr("A die has been rolled since. The GM’s desk ({key}) can take that back too.", key=cap("g")))
        else:
            self._say(tr("Nothing to undo: a die that has been rolled stands, and so does a secret that has come out."))

    def concede(self) -> None:
        if self.viewer and self.can_concede:
            self.give(Order(self.viewer, CONCEDE))
            self.playback.skip()

    def autosave(self) -> None:
        """A battle in which nothing new has happened is left alone, as its autosave may be further on."""
        if self._keep and self.is_unsaved:
            try:
                self._keep(self.match)
                self._kept = self.match.story[-1]
            except OSError as error:
                self._say(tr("The autosave failed: {reason}", reason=reason_for(error)))

    def lift_curtain(self) -> None:
        if self.gathering:
            self.gathering = False
        else:
            self.watch_as(self.curtain)
            self._ask()

    def _has_secrets(self, side: str) -> bool:
        """From someone else at the keyboard."""
        if self.solo or self.sees_all:
            return False
        state = self.match.state
        own, public = (state.view(one) for one in (side, None))
        sealing = any(decision.sealed for decision in state.turn.pending)
        hiding, marks = len(own.world.all(Unit)) > len(public.world.all(Unit)), self.match.rules.marks
        return sealing or hiding or marks(own, None) != marks(public, None)

    def _views_differ(self, side: str) -> bool:
        """From the one on the screen. Allies have no secrets from each other."""
        if self.viewer in allies_of(self.match.state.world, side):
            return False
        return self._has_secrets(side) or (self.viewer is not None and self._has_secrets(self.viewer))

    def _ask(self) -> None:
        decision, self.planner, self.deploying, self.curtain, self.waited = self.match.decision, None, None, None, 0
        self.stop_thinking()
        if self.held or not decision or not self.match.seats[decision.side].is_human:
            return
        if self._views_differ(decision.side):
            self.curtain = decision.side
            self.watch_as(None)
        elif decision.deploying:
            self.watch_as(decision.side)
            self.deploying = decision
        else:
            self.watch_as(decision.side)
            self.planner = Planner(self.match.rules, self.match.state.view(decision.side), decision)
            # The enemy picked while planning the move is still the target after it.
            picked = self._previous.picked if self._previous and self._previous.unit == decision.unit else None
            self.planner.picked = picked if picked in self.planner.preview.open_targets else None
