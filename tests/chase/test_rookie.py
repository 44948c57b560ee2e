"""What the rookie does where one order is plainly right."""

from random import Random

from game.ai import LEVELS
from game.rules.chase.system import RULES
from tests.chase.table import DRIVER, GUN, Table, car


def choice(table):
    decision = table.state.turn.pending[0]
    return str(LEVELS["rookie"](RULES, table.state.view(decision.side), decision, Random(0)))


def test_a_quarry_escapes_when_it_can():
    assert choice(Table(house={"escape_round": 1}, q=car(200, "fast"), p=car(110))) == "q escape"


def test_a_pursuer_matches_speed_and_closes():
    table = Table(q=car(200, "fast"), p=car(110)).play("q move", 1).play("p move", 3)
    assert choice(table) == "p spend speed=fast close=q"


def test_a_quarry_slows_for_a_roadblock_that_it_knows_of():
    table = Table({"obstacles": [{"kind": "roadblock", "along": 350}]}, q=car(200, "fast"), p=car(100, "fast"))
    assert choice(table.play("q move", 2)) == "q spend speed=medium"


def test_it_shoots_the_driver_of_a_vehicle_too_tough_to_wreck():
    tank = car(200, "slow", armour=20, crew={"ann": DRIVER | {"armour": 0}})
    assert choice(Table(q=tank, p=car(160, weapons=GUN)).play("q move", 1)) == "p.ann fire gun at q aim=ann"


def test_a_steady_pursuer_rams_a_poor_driver_going_fast():
    table = Table(q=car(200, "fast", mobility=-3), p=car(190, "fast", mobility=3)).play("q move", 1)
    assert choice(table) == "p ram q"
