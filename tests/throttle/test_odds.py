"""Forecasts against icepool, and against battles played with real dice."""

from dataclasses import replace

import pytest
from icepool import d10

from game.dice import Roller
from game.rules.throttle.system import RULES
from game.rules.throttle.vehicle import Condition, Motion
from game.turns import manager
from game.turns.orders import Order
from game.world.units import is_fighting, pose_of
from tests.throttle.table import Table, box

PLAYS = 1000


def harm(hits, dice, armour):
    return hits.if_else((dice - armour).clip(0, None), 0)


def chances(die):
    return {outcome: float(die.probability(outcome)) for outcome in die.outcomes()}


def played(table, text):
    order = Order.parse(text)
    return [manager.play(RULES, replace(table.state, roller=Roller(seed)), order).after.world for seed in range(PLAYS)]


def near(chance):
    return pytest.approx(chance, abs=4 * (chance * (1 - chance) / PLAYS) ** 0.5)


@pytest.mark.parametrize(("weakened", "danger"), [(False, 0), (True, 0), (False, 3), (True, -2)])
def test_t6_t7_a_shots_forecast_agrees_with_icepool(weakened, danger):
    ground = box("rough", 90, 90, 110, 110), box("cover", 140, 90, 150, 110)
    table = Table(*ground, b={"speed": 3}, danger=danger).set("b", integrity=9, weakened=weakened)
    odds, expected = table.odds("a fire at b"), harm(d10 + 3 - 1 >= 8 + 1 + 1 + 1, 2 @ d10, 4)
    forced, out = expected.probability(">=", 9), ((1 + weakened) @ d10 + danger).probability(">=", 7)
    assert dict(odds.damage[table.id("b")].of) == pytest.approx(chances(expected))
    assert [chance for _, chance in odds.risks] == pytest.approx([float(forced), float(forced * out)])
    assert (odds.pools[table.id("b")].left, odds.exact) == (9, True)


def test_t10_a_rams_forecast_agrees_with_icepool():
    table = Table(a={"speed": 3}, b={"at": [115, 100], "speed": 1, "design": {"armour": 7}})
    damage = table.odds("a ram b").damage
    for unit, armour in (("a", 4), ("b", 7)):
        assert dict(damage[table.id(unit)].of) == pytest.approx(chances(harm(d10 + 3 >= 6, 4 @ d10, armour)))


def test_t6_t7_shots_that_are_played_fall_as_forecast():
    table = Table().set("b", integrity=6)
    (_, forced), (_, out) = table.odds("a fire at b").risks
    worlds, target = played(table, "a fire at b"), table.id("b")
    assert sum(world.get(target, Condition).rolls > 0 for world in worlds) / PLAYS == near(forced)
    assert sum(not is_fighting(world, target) for world in worlds) / PLAYS == near(out)


def test_t5_turns_that_are_played_fall_as_forecast():
    table = Table(a={"speed": 3, "skill": 1})
    odds, worlds, unit = table.odds("a move turn=-90").outcomes, played(table, "a move turn=-90"), table.id("a")
    assert sum(pose_of(world, unit).heading == 0 for world in worlds) / PLAYS == near(odds["success"])
    assert sum(not world.get(unit, Motion).in_control for world in worlds) / PLAYS == near(odds["control_lost"])
