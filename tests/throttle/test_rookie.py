"""The rookie takes each kind of action where it pays."""

from random import Random

import pytest

from game.ai import LEVELS
from game.rules.throttle.system import RULES
from game.turns import manager
from tests.throttle.table import Table, box


def choice(table):
    decision = table.state.turn.pending[0]
    return LEVELS["rookie"](RULES, table.state.view(decision.side), decision, Random(0))


def having(*actions, **more):
    return {"design": {"actions": list(actions), **more}}


def test_it_closes_to_short_range_before_it_fires():
    table = Table(a={"speed": 2} | having(), b={"at": [138, 100]})
    assert choice(table).verb == "move"


def test_it_fires_first_when_its_move_would_lose_the_shot():
    table = Table(a={"speed": 4, "heading": 270}, b={"at": [128, 100]})
    assert str(choice(table)) == "a fire gun at b"


def test_it_rams_what_it_would_hurt_far_more_than_itself():
    table = Table(a={"speed": 3} | having("ram", armour=15, weapons={}), b={"at": [115, 100]})
    assert str(choice(table)) == "a ram b"


@pytest.mark.parametrize("verb", ["brace", "repair"])
def test_stopped_under_fire_it_spends_an_action_on_itself(verb):
    table = Table(a=having(verb), b={"at": [125, 100]}).set("a", integrity=8).play("a fire at b", 1)
    assert choice(table).verb == verb


def test_unarmed_and_hurt_it_lays_smoke():
    table = Table(a=having("smoke", weapons={}), b={"at": [125, 100]}).set("a", integrity=3).play("a move")
    assert choice(table).verb == "smoke"


def test_it_boosts_towards_its_way_out():
    table = Table(a=having("boost"), b={"at": [20, 280]}, objectives=[{"escape": "east"}])
    assert choice(table).verb == "boost"


def test_it_brakes_or_turns_in_time_for_a_wall():
    table = Table(box("wall", 150, 0, 152, 300), a={"speed": 4}, b={"at": [300, 100]})
    for _ in range(20):
        table.state = manager.play(RULES, table.state, choice(table)).after
    assert table.integrity("a") == 22
