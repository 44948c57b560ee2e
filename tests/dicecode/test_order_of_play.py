"""Initiative, surprise and actions (D5, D6, D7)."""

import pytest

from game.common.initiative import in_order
from game.world.units import name_of
from tests.dicecode.table import PILOT, Table, car, turret_car

SHOT = "alpha fire at bravo"


def order_of(*rolls, names="abcd", **figures):
    world = Table(initiative=rolls, **{name: car(20 * i, 0, **figures) for i, name in enumerate(names)}).state.world
    return "".join(name_of(world, unit) for unit in in_order(world))


def test_d5_d6_initiative_is_reflexes_handling_alertness_and_equipment():
    units = {"a": car(), "b": car(20, 0, alert="alert", initiative="+2"), "c": car(40, 0, alert="surprised")}
    table = Table(initiative=(10, 20, 5), **units)
    assert table.rolled == ["D5 4D", "D5 5D+2", "D5 2D"]
    assert table.acting == "b"


def test_d5_a_reroll_orders_only_those_tied():
    assert order_of(17, 14, 14, 9, 12, 25, initiative="1D") == "acbd"


def test_d5_a_reroll_that_ties_is_rolled_again():
    assert order_of(9, 9, 9, 12, 12, 20, 5, 6, names="abc") == "cba"


def test_d5_pilots_with_no_dice_do_not_tie_for_ever():
    assert order_of(0, 0, names="ab", handling="-3D") == "ab"


def test_d5_initiative_is_rolled_once_a_battle():
    table = Table(initiative=(5, 20), a=car(), b=car(20, 0)).play("b end").play("a end")
    assert (table.state.turn.round, table.acting) == (2, "b")


def test_d5_a_scenario_may_ask_for_a_roll_each_round():
    table = Table(initiative=(5, 20), house={"initiative_each_round": True}, a=car(), b=car(20, 0))
    assert table.play("b end").play("a end", 20, 5).acting == "a"


def test_d6_a_surprised_unit_cannot_evade_until_its_first_activation():
    table = Table(alpha=car(), bravo=car(0, 20, alert="surprised"))
    assert table.against(SHOT) == "5"
    assert table.next_round().against(SHOT) == "5D"


def test_d7_vehicles_act_in_order():
    table = Table(alpha=car(), bravo=car(50, 0))
    assert table.refusal("bravo move").code == "not_your_turn"
    assert table.play("alpha move").acting == "bravo"


@pytest.mark.parametrize("orders", [("move", "fire at bravo"), ("fire at bravo", "move")])
def test_d7_a_pilot_drives_and_fires_in_either_order_and_then_the_turn_passes(orders):
    table = Table(alpha=car(), bravo=car(0, 25))
    for order in orders:
        assert table.acting == "alpha"
        table.play(f"alpha {order}", *((30, 6) if "fire" in order else ()))
    assert table.acting == "bravo"


@pytest.mark.parametrize("second", ["fire at bravo", "aim at bravo", "ram bravo speed=5D", "manoeuvre instant-180"])
def test_d7_each_person_has_one_main_action_a_round(second):
    table = Table(alpha=car(), bravo=car(0, 25))
    assert table.play("alpha aim at bravo").why_not(f"alpha {second}") == "already_acted"
    assert table.next_round().why_not(f"alpha {second}") is None


@pytest.mark.parametrize("second", ["move", "ram bravo speed=5D", "manoeuvre instant-180"])
def test_d7_a_vehicle_moves_once(second):
    assert Table(alpha=car(), bravo=car(0, 35)).play("alpha move").why_not(f"alpha {second}") == "already_moved"


def test_d7_a_manoeuvre_comes_before_anyone_attacks_but_a_ram_need_not():
    table = Table(alpha=turret_car(), bravo=car(0, 25)).play(SHOT, 30, 7)
    assert table.why_not("alpha manoeuvre instant-180") == "already_attacked"
    assert table.why_not("alpha ram bravo speed=5D") is None


@pytest.mark.parametrize("order", ["move", "ram bravo speed=5D", "manoeuvre instant-180"])
def test_d7_only_the_pilot_drives(order):
    assert Table(alpha=turret_car(), bravo=car(0, 25)).why_not(f"alpha.gus {order}") == "not_the_pilot"


def test_d7_d14_evading_is_a_reaction_and_costs_no_action():
    table = Table(alpha=car(), bravo=car(0, 25, 180)).play(SHOT, 30, 6).play("alpha end")
    assert table.why_not("bravo fire at alpha") is None


def test_d7_ending_a_turn_holds_the_course():
    assert Table(alpha=car(), bravo=car(0, 50)).play("alpha end").place("alpha") == (0, 10.5, 0)


def test_a_unit_with_nothing_to_decide_is_skipped():
    bunker = car(50, 0, speed="0", top="0", crew={"pat": PILOT})
    table = Table(alpha=car(), bravo=bunker).play("alpha end")
    assert (table.state.turn.round, table.acting) == (2, "alpha")


@pytest.mark.parametrize(
    ("order", "code"),
    [
        ("alpha fly", "unknown_verb"),
        ("alpha move fast", "bad_order"),
        ("alpha move speed=fast", "bad_order"),
        ("alpha move turn=nan", "bad_order"),
        ("alpha move speed=1D reverse=1D", "bad_order"),
        ("alpha fire gun on bravo", "bad_order"),
        ("alpha regain everything", "bad_order"),
        ("alpha fire laser at bravo", "unknown_weapon"),
        ("alpha fire at nobody", "unknown_unit"),
        ("alpha.zed fire at bravo", "unknown_crew"),
        ("alpha.zed end", "unknown_crew"),
        ("alpha manoeuvre somersault", "unknown_manoeuvre"),
    ],
)
def test_a_badly_worded_order_says_what_is_wrong(order, code):
    assert Table(alpha=car(), bravo=car(0, 25)).refusal(order).code == code
