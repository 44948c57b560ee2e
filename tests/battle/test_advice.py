"""Which shot advice names, what it calls its options, and orders that take a unit off the board."""

import pytest

from game.ai import Choice
from game.ai.advice import options_for
from game.rules.dicecode.components import Condition
from game.rules.dicecode.system import RULES
from game.turns.orders import Order
from game.world.units import Survivor
from tests.dicecode.table import PILOT, Table, car, person, point, turret_car


def options(table, *orders, played=None):
    choices = [Choice(Order.parse(order), 0, ()) for order in orders]
    view = table.state.view("blue")
    return options_for(RULES, view, view.turn.pending[0], choices, played and Order.parse(played))


def said(option):
    return [str(reason.label) for reason in option.reasons]


@pytest.mark.parametrize(
    ("first", "order"),
    [({"rita": person(5, 0)}, "rita board alpha"), ({}, "alpha leave")],
)
def test_an_order_that_takes_the_unit_off_the_board_is_advised_and_explained(first, order):
    table = Table(**first, alpha=car(speed="0", side="blue", crew={"pat": PILOT}), bravo=car(0, -25))
    for found in (options(table, order), options(table, played=order)):
        assert found[0].order == Order.parse(order)
        assert not any("Exposed" in line for line in said(found[0]))


def test_a_shot_is_worth_no_more_than_its_target_has_left():
    """4D against armour 4 does 10 on average, but there are only 2 points to take."""
    table = Table(alpha=car(), bravo=car(0, 20)).set("bravo", Condition, hull=2)
    line = said(options(table, "alpha fire gun at bravo")[0])[0]
    assert 0.5 < float(line.split(" for ")[1].split()[0]) <= 2


def test_the_shot_named_after_a_move_is_at_a_vehicle_before_a_wrecks_crew():
    table = Table(alpha=turret_car(), bravo=car(20, 20), bea=person(-10, 10, dodge="1D"))
    table.state.world.put(table.id("bea"), Survivor())
    assert said(options(table, "alpha move")[0])[0].startswith("A shot at bravo from there")


def test_the_shot_named_after_a_move_is_the_one_that_finishes_its_target():
    table = Table(alpha=turret_car(), bravo=car(20, 20), cobra=car(-20, 20)).set("cobra", Condition, hull=1)
    line = said(options(table, "alpha move")[0])[0]
    assert line.startswith("A shot at cobra from there")
    assert line.endswith("to finish it off")


def test_no_two_options_share_a_title():
    drives = options(Table(alpha=car(), bravo=car(0, 90)), "alpha move turn=-20", "alpha move turn=-80")
    assert [str(one.caption.title) for one in drives[:2]] == ["Drive, to the left (20°)", "Drive, to the left (80°)"]
    walks = options(Table(rita=person(), bravo=car(0, 90)), *(f"rita move to {point(x, 0)}" for x in (8, 3, -8)))
    titles = ["Walk (8 m, course 90°)", "Walk (3 m, course 90°)", "Walk (8 m, course 270°)"]
    assert [str(one.caption.title) for one in walks] == titles
