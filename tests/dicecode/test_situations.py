"""Odds that are recalled for a situation are those that the rules give afresh."""

from dataclasses import replace
from random import Random

import pytest

from game.content.scenario import stock_scenario
from game.lab.batch import nth_battle
from game.rules.dicecode.system import RULES
from game.turns.orders import IllegalOrder
from game.turns.queries import assuming, open_orders, shots_from
from game.world.units import enemies_of, is_fighting, landmarks
from tests.dicecode.table import GUN, Table, car

MOVES = 14


def turns_of(name):
    """Every third decision of a battle between rookies: the rules, the unit, and the view after each of some moves."""
    match, whim = nth_battle(stock_scenario(name).opening, {}, 3, 0), Random(name)
    while (decision := match.decision) and len(match.story) < 45:
        if len(match.story) % 3 == 0 and not decision.deploying:
            view = match.state.view(decision.side)
            moves = [one for one in open_orders(match.rules, view, decision) if one.verb in ("move", "manoeuvre")]
            yield match.rules, decision.unit, afters(match.rules, view, whim.sample(moves, min(MOVES, len(moves))))
        match.play(match.computer_order(decision))


def afters(rules, view, orders):
    for order in orders:
        try:
            yield assuming(rules, view, order)
        except IllegalOrder:
            continue


@pytest.mark.parametrize("name", ["crossroads", "dogfight", "leviathan", "tar-pit"])
def test_like_situations_have_like_odds_and_none_has_no_shot(name):
    recalled = spared = 0
    for rules, unit, views in turns_of(name):
        met = {}
        for after in (view for view in views if is_fighting(view.world, unit)):
            situations = rules.situations(after, unit, [*enemies_of(after.world, unit), *landmarks(after.world)])
            shots = shots_from(rules, after, unit, situations)
            for target, situation in situations.items():
                forecast = target in shots and shots[target].forecast
                assert bool(forecast) == (situation is not None)
                if forecast:
                    odds = shots[target].order, replace(forecast, detail=None)
                    recalled += (target, situation) in met
                    assert met.setdefault((target, situation), odds) == odds
                spared += not forecast
    assert recalled > 10 < spared


def test_a_blast_has_no_situation_as_it_may_catch_the_shooter():
    table = Table(alpha=car(weapons={"gun": GUN | {"blast": 4}}), bravo=car(0, 20))
    assert RULES.situations(table.state, table.id("alpha"), [table.id("bravo")]) == {}
