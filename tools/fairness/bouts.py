"""Battles between any players, and their scores."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from game.ai import Player
from game.battle.match import Match, Seat
from game.content.scenario import Scenario
from game.turns.orders import Order
from game.turns.state import Decision, State

Z = 1.96  # for 95%
Watcher = Callable[[Match, State, Decision, Order], None]


class Score(NamedTuple):
    """A share of battles, and how far off it may be at 95%."""

    share: float
    margin: float

    def __str__(self) -> str:
        return f"{100 * self.share:.0f} ± {100 * self.margin:.0f}"

    def less(self, other: "Score") -> "Score":
        return Score(self.share - other.share, math.hypot(self.margin, other.margin))


def score_of(wins: Sequence[bool]) -> Score:
    """Two wins and two losses are added for the margin, so that a clean sweep does not look certain."""
    padded = (sum(wins) + 2) / (len(wins) + 4)
    return Score(sum(wins) / len(wins), Z * math.sqrt(padded * (1 - padded) / (len(wins) + 4)))


def rookies_at(opening: State, random: Random) -> Match:
    return Match(opening, dict.fromkeys(opening.setup.sides, Seat("rookie")), random.randrange(2**48))


def matches(scenario: Scenario, seed: str, battles: int) -> Iterator[Match]:
    random = Random(seed)
    return (rookies_at(scenario.opening, random) for _ in range(battles))


def play_out(
    match: Match,
    players: Mapping[str, Player],
    watch: Watcher | None = None,
    until: Callable[[Match], bool] | None = None,
) -> Match:
    """A side with no player here is the rookie's."""
    while (decision := match.decision) and not (until and until(match)):
        view, player = match.state.view(decision.side), players.get(decision.side)
        whim = Random(f"trick {match.seed} {len(match.story)}")
        order = player(match.rules, view, decision, whim) if player else match.computer_order(decision)
        if watch:
            watch(match, view, decision, order)
        match.play(order)
    return match


def winners_of(match: Match) -> Sequence[str]:
    assert match.state.turn.result
    return match.state.turn.result.winners
