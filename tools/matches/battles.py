"""One battle, and what is counted of it."""

import time
from collections import defaultdict
from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from game.ai import Player
from game.battle.match import Match
from game.lab.report import events_by_side
from game.turns.contract import Rules
from game.turns.events import Kind
from game.turns.objectives import Goal, has_won, objectives_of
from game.turns.orders import Order
from game.turns.state import Decision, Ending, State
from tools.fairness.bouts import play_out, rookies_at
from tools.matches.players import player_named
from tools.matches.venues import Venue

ATTACKS = ("fire", "snap", "ram", "force", "board")
CONTACT = 5  # units that have attacked


class Fixture(NamedTuple):
    """All that a battle depends on. Two that differ only in `swapped` have the same scenario and dice."""

    venue: Venue
    players: tuple[str, str]
    seed: int
    number: int
    swapped: bool = False
    glimpse: int = 0  # if any, rookies play until contact, and the players for only so many rounds more


class Showing(NamedTuple):
    """How one player did."""

    won: bool
    achieved: bool  # its objectives
    activations: int
    blunders: int  # left_map and collisions
    thinking: list[float]  # CPU seconds, for each unit and round


class Outcome(NamedTuple):
    fixture: Fixture
    showings: tuple[Showing, Showing]  # in the order of the fixture's players
    drawn: bool
    rounds: int
    timed_out: bool
    lasting: bool  # is some side's objective


class Clocked:
    """A player, with the CPU time that each unit takes in each round."""

    def __init__(self, player: Player) -> None:
        self._player, self.seconds = player, defaultdict[tuple[int, int], float](float)

    def __call__(self, rules: Rules, view: State, decision: Decision, whim: Random) -> Order:
        start = time.process_time()
        order = self._player(rules, view, decision, whim)
        self.seconds[view.turn.round, decision.unit] += time.process_time() - start
        return order


def match_for(fixture: Fixture) -> Match:
    venue, _, seed, number, *_ = fixture
    return rookies_at(venue.scenario(seed, number).opening, Random(f"dice {venue.system} {venue.name} {seed} {number}"))


def play(fixture: Fixture, own: Mapping[str, Player]) -> Outcome:
    """The players have the first two sides, and rookies any others."""
    match = match_for(fixture)
    sides = match.opening.setup.sides[:2][:: -1 if fixture.swapped else 1]
    clocks = {side: Clocked(player_named(name, own)) for side, name in zip(sides, fixture.players, strict=True)}
    if fixture.glimpse:
        last = play_out(match, {}, until=_in_contact).state.turn.round + fixture.glimpse
        play_out(match, clocks, until=lambda match: match.state.turn.round > last)
    else:
        play_out(match, clocks)
    result, events = match.state.turn.result, events_by_side(match)
    first, second = (
        Showing(
            won=bool(result and side in result.winners),
            achieved=has_won(match.state.world, side),
            activations=events[side, Kind.ACTIVATION],
            blunders=events[side, Kind.LEFT_MAP] + events[side, Kind.COLLISION],
            thinking=[round(seconds, 5) for seconds in clocks[side].seconds.values()],
        )
        for side in sides
    )
    drawn, timed_out = bool(result and not result.winners), bool(result and result.ending is Ending.ROUND_LIMIT)
    return Outcome(fixture, (first, second), drawn, match.state.turn.round, timed_out, is_about_lasting(match.opening))


def _in_contact(match: Match) -> bool:
    orders = (chapter.order for chapter in match.story if chapter.order)
    return len({order.unit for order in orders if order.verb in ATTACKS}) >= CONTACT


def is_about_lasting(opening: State) -> bool:
    """Some side has to survive, or only to protect."""
    goals = ({aim.goal for aim in objectives_of(opening.world, side)} for side in opening.setup.sides)
    return any(Goal.SURVIVE in own or own == {Goal.PROTECT} for own in goals)
