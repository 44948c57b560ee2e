"""Seeded games of any rule system. Run as a script, it prints a digest of each."""

import hashlib
import json
import sys
from random import Random

from game.ai import LEVELS
from game.battle.match import Match, Seat
from game.battle.patches import BLANK, difference
from game.content.scenario import load_scenario
from game.rules import MODULES
from game.turns.queries import legal
from game.world.units import Unit
from tests.conformance import faulty, toy

# Far more than any unit decides in a round.
DECISIONS_A_UNIT_A_ROUND = 20


def reckless(rules, view, decision, whim):
    """Any legal order, even off the map or into a wall, and each verb as often as the next."""
    orders = list(rules.candidates(view, decision))
    whim.shuffle(orders)
    ranks = {verb: whim.random() for verb in dict.fromkeys(order.verb for order in orders)}
    found = next(legal(rules, view, decision, sorted(orders, key=lambda order: ranks[order.verb])), None)
    assert found, "no legal order is listed"
    return found[0]


# Random players seldom meet, so rookies bring the shots, rams and wrecks.
TABLES = ((reckless, reckless), (LEVELS["rookie"], LEVELS["random"]), (LEVELS["rookie"], LEVELS["rookie"]))


def fresh(opening, seed):
    return Match(opening, dict.fromkeys(opening.setup.sides, Seat("rookie")), seed)


def played(source, seed):
    """A whole game. The seed also picks who plays it."""
    opening = load_scenario(source).opening
    match, whim, players = fresh(opening, seed), Random(seed), TABLES[seed % len(TABLES)]
    most = DECISIONS_A_UNIT_A_ROUND * len(opening.world.all(Unit))
    made = []
    while pending := match.state.turn.pending:
        made.append(match.state.turn.round)
        assert made.count(made[-1]) <= most, "a round does not end"
        assert made[-1] <= opening.setup.rounds, "the round limit is passed"
        decision = whim.choice(pending)
        player = players[opening.setup.sides.index(decision.side) % len(players)]
        match.play(player(match.rules, match.state.view(decision.side), decision, whim))
    return match


def fingerprint(state):
    """A deep copy as text, so that a change inside a shared component shows too."""
    return json.dumps(difference(BLANK, state))


def digest(match):
    told = [(str(chapter.order), [beat.event for beat in chapter.beats]) for chapter in match.story]
    return hashlib.sha256((repr(told) + fingerprint(match.state)).encode()).hexdigest()


if __name__ == "__main__":
    MODULES["toy"] = toy.__name__
    digests = []
    for source, seed, fault in json.loads(sys.argv[1]):
        toy.RULES = getattr(faulty, fault)() if fault else toy.Toy()
        digests.append(digest(played(source, seed)))
    print(json.dumps(digests))
