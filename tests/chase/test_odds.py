"""The forecasts, against the worked cases, against icepool, and against play."""

from collections import Counter
from copy import copy
from dataclasses import replace

import pytest
from icepool import Die, Vector

from game.dice import Code, Roller
from game.rules.chase.accident import accident_chances, avoiding_cost
from game.rules.chase.ladders import Speed
from game.rules.chase.system import RULES
from game.turns import manager
from game.turns.orders import Order
from tests.chase.table import GUN, Table, car

SAMPLES = 600


def hits(dice):
    return dice @ Die([0, 0, 0, 0, 1, 1])


def throws(dice):
    """Hits, and whether they call for an accident test."""
    counted = dice @ Die([Vector((0, 1)), *[Vector((0, 0))] * 3, *[Vector((1, 0))] * 2])
    return counted.map(lambda both: (both[0], both[0] == 0 or both[1] - 1 > both[0]), star=False)


def chance(die, outcome=True):
    return pytest.approx(float(die.probability(outcome)))


def risks(forecast):
    return {str(label): value for label, value in forecast.risks}


def test_c10_example_8_dice_at_fast():
    assert Table(q=car(200, "fast"), p=car(160)).odds("q stop").chance == pytest.approx(0.5318, abs=5e-5)


def test_c12_example_6_dice_against_5():
    table = Table(q=car(200), p=car(160, weapons=GUN))
    assert table.odds("p fire gun at q").chance == pytest.approx(0.7024, abs=5e-5)


def test_c5_c9_net_hits_and_the_risk_of_an_accident():
    forecast = Table({"traffic": "dense"}, q=car(200, "fast"), p=car(160)).odds("q move")
    net, mishap = (hits(8) - 2).clip(0, 3), throws(8).marginals[1]
    assert forecast.outcomes == {f"net_{count}": chance(net, count) for count in range(4)}
    assert risks(forecast) == {"Accident test": chance(mishap), "q crashes to a stop": chance(mishap & (hits(8) < 3))}


@pytest.mark.parametrize(("speed", "traffic", "hits_needed"), [("slow", "light", 2), ("medium", "normal", 4)])
def test_c9_c10_the_most_careful_driver_collides_in_more_than_one_round_in_a_hundred(speed, traffic, hits_needed):
    table = Table({"traffic": traffic}, q=car(200, speed, mobility=1), p=car(160, speed))
    nets, cost = accident_chances(Code(9, hit_from=5), Speed(speed)), avoiding_cost(table.state.world, table.id("q"))
    least = risks(table.odds("q move"))["Accident test"] * nets.mean(lambda net: net is None or net < cost)
    assert least == chance(throws(9).marginals[1] & (hits(9) < hits_needed))
    assert least > 0.01


def test_c8_net_hits_of_a_forced_error():
    net = (hits(9) - hits(8)).clip(0, 3)
    forecast = Table(q=car(200, mobility=1), p=car(190)).odds("q force p")
    assert forecast.outcomes == {f"net_{count}": chance(net, count) for count in range(4)}


def test_c7_a_ram_and_each_crash():
    def crashes(rammer):
        def after(own, theirs):
            if (net := own[0] - theirs[0]) >= 0:
                return hits(8 + min(5, net) * rammer) < 3
            return (hits(8) < 3) if (own if rammer else theirs)[1] else False

        return throws(8).map(lambda own: throws(8).map(lambda theirs: after(own, theirs), star=False), star=False)

    forecast = Table(q=car(200, "fast"), p=car(190, "fast")).odds("p ram q")
    assert forecast.chance == chance(hits(8) >= hits(8))
    assert risks(forecast) == {
        "q crashes to a stop": chance(crashes(False)),
        "p crashes to a stop": chance(crashes(True)),
    }


def test_c6_an_escape():
    clear = throws(8).map(lambda count, mishap: False if mishap else hits(3) <= count)
    assert Table(house={"escape_round": 1}, q=car(200, "fast"), p=car(110)).odds("q escape").chance == chance(clear)


def test_c12_c14_the_damage_of_a_shot():
    lost = (hits(6) - hits(5)).map(lambda net: (7 + net - hits(6) - 2).clip(0, None) if net >= 0 else 0)
    table = Table(q=car(200), p=car(160, weapons=GUN))
    found = table.odds("p fire gun at q").damage[table.id("q")]
    assert dict(found.of) == {points: chance(lost, points) for points in lost.outcomes()}


def sampled(table, order, reading):
    results, after = Counter(), copy(table)
    for seed in range(SAMPLES):
        after.state = manager.play(RULES, replace(table.state, roller=Roller(seed)), Order.parse(order)).after
        results[reading(after)] += 1
    return {result: count / SAMPLES for result, count in results.items()}


def test_c12_play_agrees_with_the_forecast():
    table = Table(q=car(200), p=car(160, weapons=GUN)).play("q move", 1)
    lost = sampled(table, "p fire gun at q", lambda after: 15 - after.structure("q"))
    mean = sum(points * share for points, share in lost.items())
    assert mean == pytest.approx(table.odds("p fire gun at q").mean_damage(table.id("q")), abs=0.3)


def test_c7_play_agrees_with_the_forecast():
    table = Table(q=car(200, "fast"), p=car(190, "fast"))
    stopped = sampled(table, "q ram p", lambda after: after.speed("q"))["stopped"]
    assert stopped == pytest.approx(risks(table.odds("q ram p"))["q crashes to a stop"], abs=0.055)
