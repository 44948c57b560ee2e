"""Which of the computer's past orders someone may ask about, and the position to explain each from (G10)."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from game.battle.match import Match
from game.battle.puzzle import Puzzle
from game.text import Message
from game.turns.draft import Beat
from game.turns.events import Event, Flourish, Kind
from game.turns.manager import CONCEDE, decision_for
from game.turns.orders import IllegalOrder, Order
from game.turns.state import GM, Decision, State
from game.world.units import Body, Hidden, allies_of, pose_of, riders_of


class Hindsight:
    """What `viewer` may ask of the first `shown` chapters, or of all. An order is known by its chapter's number."""

    def __init__(self, match: Match, viewer: str | None, shown: int | None = None) -> None:
        self._match, self._viewer, self._story = match, viewer, match.story[:shown]
        self._behind: dict[int, int | None] = {}

    def orders(self) -> Iterator[int]:
        """The latest first."""
        return (chapter for chapter in reversed(range(1, len(self._story))) if self._decision(chapter))

    def order(self, chapter: int) -> Order:
        order = self._story[chapter].order
        assert order
        return order

    def latest(self) -> int | None:
        """The last that left a line in the log, as the mere end of a turn is seldom what is wondered at."""
        logged = (self._behind_in(at, beat) for at, beat in self._beats() if beat.event.title)
        return next(filter(None, logged), None) or next(self.orders(), None)

    def behind(self, beat: Beat) -> int | None:
        """The order that a line of the log came of."""
        if id(beat) not in self._behind:
            self._behind[id(beat)] = next((self._behind_in(at, one) for at, one in self._beats() if one is beat), None)
        return self._behind[id(beat)]

    def puzzle(self, chapter: int) -> Puzzle:
        """As it was put to the computer, less whatever the viewer did not know.

        A search that never meets a secret cannot give one away, by its figures or by the options that it ranks.
        """
        decision = self._decision(chapter)
        assert decision
        puzzle = self._match.puzzle(decision, chapter)
        shared = _showing(puzzle.view, self._viewer, decision.unit)
        # Its earlier orders of the round were unsealed with this one.
        sealed = tuple(entry for entry in puzzle.view.turn.sealed if shared.world.has(entry[0].unit, Body))
        return puzzle._replace(view=replace(shared, turn=replace(shared.turn, sealed=sealed)))

    def position(self, chapter: int) -> State:
        """What to draw: the viewer's own hidden units are there too, though the computer knew nothing of them."""
        puzzle = self.puzzle(chapter)
        seen = _showing(self._story[chapter - 1].after, self._viewer, puzzle.decision.unit)
        return replace(seen, turn=puzzle.view.turn)

    def _decision(self, chapter: int) -> Decision | None:
        """None unless the computer made it and it is no secret."""
        side, order, _, after = self._story[chapter]
        if not side or not order or order.verb == CONCEDE or self._match.seats[side].is_human:
            return None
        before = self._story[chapter - 1].after
        if before.turn.deploying:
            return None
        try:
            decision = decision_for(self._match.rules, before, order)
        except IllegalOrder:
            return None
        if decision.sealed and all(decision in dict(later.after.turn.sealed) for later in self._story[chapter:]):
            return None
        unit = decision.unit
        if before.world.has(unit, Hidden) and self._viewer not in (GM, *allies_of(before.world, side)):
            # One that fired from hiding has shown where it stood. One that moved has not.
            stayed = (
                after.world.has(unit, Body) and pose_of(before.world, unit).point == pose_of(after.world, unit).point
            )
            return decision if stayed and not after.world.has(unit, Hidden) else None
        return decision

    def _beats(self) -> Iterator[tuple[int, Beat]]:
        for chapter in reversed(range(1, len(self._story))):
            yield from ((chapter, beat) for beat in reversed(self._story[chapter].beats))

    def _behind_in(self, chapter: int, beat: Beat) -> int | None:
        event, story, first = beat.event, self._story, chapter
        # The last sealed order sets off all those before it.
        while first > 1 and story[first - 1].after.turn.sealed:
            first -= 1
        ends = (Kind.ROUND,) if first < chapter else (Kind.ROUND, Kind.ACTIVATION)
        sequel = takewhile(lambda one: one.event.kind not in ends, story[chapter].beats)
        if (
            not event.is_seen_by(self._viewer)
            or event.flourish is Flourish.CRUISE
            or all(one is not beat for one in sequel)
        ):
            return None
        own = [at for at in range(first, chapter + 1) if (made := self._decision(at)) and made.unit == event.unit]
        if len(own) < 2 or event.paths:
            return next(iter(own), None)
        best = max(own, key=lambda at: _likeness(event, self.order(at)))
        return best if _likeness(event, self.order(best)) else None


def _likeness(event: Event, order: Order) -> int:
    """An event does not record which station's order it came of, but its title has the same words."""
    title = event.title or Message("")
    return len({value for _, value in title.args}.intersection((*order.args, order.crew))) + (order.verb in title.id)


def _showing(state: State, viewer: str | None, unit: int) -> State:
    """The viewer's view with one more unit in it, which stays hidden as far as the rules go."""
    world = state.world.copy()
    hidden = {one: mark for one in (unit, *riders_of(world, unit)) if (mark := world.find(one, Hidden))}
    for one in hidden:
        world.drop(one, Hidden)
    view = replace(state, world=world).view(viewer)
    for one, mark in hidden.items():
        view.world.put(one, mark)
    return view
