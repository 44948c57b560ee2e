"""Seeded games of any rule system, by any players."""

import json
from collections import Counter
from collections.abc import Sequence
from random import Random

from game.ai import Player
from game.battle.match import Match, Seat
from game.battle.patches import BLANK, difference
from game.turns.contract import Rules
from game.turns.deploying import ready
from game.turns.orders import Order
from game.turns.queries import legal
from game.turns.state import Decision, State
from game.world.units import Unit

# Far more than any unit decides in a round.
DECISIONS_A_UNIT_A_ROUND = 20


def reckless(rules: Rules, view: State, decision: Decision, whim: Random) -> Order:
    """Any legal order, even off the map or into a wall, and each verb as often as the next."""
    orders = list(rules.candidates(view, decision))
    whim.shuffle(orders)
    ranks = {verb: whim.random() for verb in dict.fromkeys(order.verb for order in orders)}
    found = next(legal(rules, view, decision, sorted(orders, key=lambda order: ranks[order.verb])), None)
    assert found, "no legal order is listed"
    return found[0]


def fresh(opening: State, seed: int) -> Match:
    return Match(opening, dict.fromkeys(opening.setup.sides, Seat("rookie")), seed)


def played_by(players: Sequence[Player], opening: State, seed: int) -> Match:
    """A whole game. The sides take the players in turn, and decisions that are pending together come in any order."""
    match, whim, made = fresh(opening, seed), Random(seed), Counter[int]()
    most = DECISIONS_A_UNIT_A_ROUND * len(opening.world.all(Unit))
    while pending := (turn := match.state.turn).pending:
        made[turn.round] += 1
        assert made[turn.round] <= most, "a round does not end"
        assert turn.round <= opening.setup.rounds, "the round limit is passed"
        decision = whim.choice(pending)
        player = players[opening.setup.sides.index(decision.side) % len(players)]
        view = match.state.view(decision.side)
        match.play(ready(decision) if decision.deploying else player(match.rules, view, decision, whim))
    return match


def fingerprint(state: State) -> str:
    """A deep copy as text, so that a change inside a shared component shows too."""
    return json.dumps(difference(BLANK, state))
