"""Forecasts against icepool, and against play."""

from collections import Counter

import pytest
from icepool import d6, d100, highest
from icepool import map as mapped

from game.dice import Roller, SeededDice
from game.rules.salvo.ships import Hull
from game.rules.salvo.system import RULES
from game.turns import manager
from game.turns.orders import Order
from game.turns.queries import assuming, threats_to
from tests.salvo.table import duel


def harm(bonus, damage, dodge=None):
    margin = d100 + bonus - (70 if dodge is None else highest(d100 + dodge, 70))
    return mapped(lambda times, roll: times * max(0, roll), margin.map(lambda by: (by > 0) + (by >= 50)), damage)


@pytest.mark.parametrize(
    ("order", "gap", "bonus", "damage"),
    [
        ("alpha fire beam at bravo", 70, 40, 5 @ d6 - 5),
        ("alpha fire tube at bravo", 120, 25, 8 @ d6 - 5),
        ("alpha fire laser at bravo", 30, 65, 2 @ d6),
        ("alpha ram bravo", 10, 55, 2 @ d6),
    ],
)
def test_s4_s8_damage_matches_the_oracle(order, gap, bonus, damage):
    table = duel(gap)
    forecast, expected = table.odds(order), harm(bonus, damage)
    assert forecast.exact
    assert forecast.damage[table.id("bravo")].of == pytest.approx({n: float(expected.probability(n)) for n in expected})
    means = [float(expected.mean()), float(harm(bonus, damage, dodge=55).mean())]
    assert [case.mean_damage for case in forecast.cases] == pytest.approx(means)


def test_s10_a_rammer_suffers_only_if_it_hits():
    table = duel(10)
    assert table.odds("alpha ram bravo").mean_damage(table.id("alpha")) == pytest.approx(0.85 * 7)


def test_s2_a_dodge_shows_what_it_buys_against_beams_and_torpedoes():
    table = duel(80, alpha={"design": {"weapons": {"tube": "torpedo", "laser": "single-laser"}}})
    table.round("alpha fire tube at bravo", dice=[60])
    laser = float((d100 + 50 > highest(d100 + 55, 70)).probability(True))
    risks = {str(label): chance for label, chance in table.odds("bravo dodge").risks}
    assert risks == pytest.approx({"alpha-t1 hits: 100% falls to": 0.44, "alpha hits with laser: 80% falls to": laser})


def test_s9_exposure_follows_the_plotted_move_and_a_declared_dodge():
    table = duel(45, bravo={"design": {"weapons": {"beam": "particle-beam"}}})
    view = assuming(RULES, table.state.view("blue"), Order.parse("alpha move 110,100"))
    assert threats_to(RULES, view, table.id("alpha"))[table.id("bravo")].chance == pytest.approx(0.85)
    view = assuming(RULES, view, Order.parse("alpha dodge"))
    expected = float((d100 + 55 > highest(d100 + 55, 70)).probability(True))
    assert threats_to(RULES, view, table.id("alpha"))[table.id("bravo")].chance == pytest.approx(expected)


def test_s4_play_agrees_with_the_forecast():
    table, rounds = duel(70), 600
    case = table.odds("alpha fire beam at bravo").cases[1]
    table.seal("alpha move", "alpha fire beam at bravo", "alpha hold", "bravo move", "bravo dodge")
    tally = Counter()
    for seed in range(rounds):
        chapter = manager.play(RULES, table.state, Order.parse("bravo hold"), SeededDice(Roller(seed)))
        tally["hits"] += any(event.verdict and str(event.verdict.label) != "Miss" for event, _ in chapter.beats)
        tally["harm"] += 60 - chapter.after.world.get(table.id("bravo"), Hull).points
    assert tally["hits"] / rounds == pytest.approx(case.chance, abs=0.06)
    assert tally["harm"] / rounds == pytest.approx(case.mean_damage, abs=1)


def test_s7_a_launch_is_a_threat_for_next_round_so_this_rounds_dodge_leaves_it_out():
    table = duel(80, alpha={"design": {"weapons": {"tube": "torpedo", "laser": "single-laser"}}})
    (worst,) = threats_to(RULES, table.state.view("red"), table.id("bravo")).values()
    assert str(worst.title) == "Shot with tube, to strike next round"
    assert [str(label) for label, _ in table.odds("bravo dodge").risks] == ["alpha hits with laser: 80% falls to"]
