"""The veteran allows for a ram that no sensible enemy would try (S10)."""

from random import Random

from game.ai import LEVELS
from game.ai.sealed.guessing import with_guesses
from game.rules.salvo.system import RULES
from game.rules.salvo.tactics.intents import outlook_of
from game.rules.salvo.tactics.rammers import Rammers
from game.turns.events import Kind
from tests.salvo.table import duel


def nearness(table, guessed=True):
    view, alpha = table.state.view("blue"), table.id("alpha")
    outlook = outlook_of(with_guesses(RULES, view, alpha, LEVELS["rookie"]) if guessed else view)
    return [rush.near for rush in Rammers(outlook, alpha).rushes(outlook.moves[alpha])]


def charging(gap, speed, weapon):
    both = {"speed": speed, "design": {"weapons": {"gun": weapon}}}
    return duel(gap, alpha=both, bravo=both)


def sealed_by(level, table):
    """Alpha's orders, by station."""
    orders = {}
    while (decision := table.state.turn.pending[0]).side == "blue":
        orders[decision.station] = LEVELS[level](RULES, table.state.view("blue"), decision, Random(0))
        table.match.play(orders[decision.station])
    return orders


def test_s10_a_ram_is_feared_from_as_far_as_a_burn_and_a_reach_of_10_each():
    table = duel(19)
    assert nearness(duel(12)) > nearness(table) > [0]
    table.round("bravo.helm move 109.1,100", "bravo.pilot ram alpha", dice=None)
    assert Kind.RAM in {event.kind for event in table.events}
    assert nearness(duel(24)) == []


def test_a_player_that_makes_no_guess_fears_none():
    assert nearness(duel(19), guessed=False) == []


def test_it_brakes_before_a_head_on_pass():
    table = charging(50, 20, "single-laser")
    sealed_by("veteran", table)
    table.round(dice=None)
    assert table.ship("alpha").velocity.x < 15


def test_it_dodges_where_a_ram_would_cost_more_than_its_shot_is_worth():
    assert sealed_by("veteran", charging(60, 30, "particle-beam"))["pilot"].verb == "dodge"
