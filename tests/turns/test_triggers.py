"""Triggers and reserves, and where a late arrival acts (D5, G8, G10)."""

import pytest

from game.rules.dicecode.system import RULES
from game.turns.triggers import Trigger
from game.world.units import name_of
from tests.dicecode.table import Table, area, car, patch, turret_car

KILL = ("alpha fire at bravo", 10, 20, 14, 12)
PASS = {"pass": area(-20, 4, 20, 6)}
SAYS = {"message": "An engine {roars}."}


def field(*triggers, late=None, terrain=(), **more):
    """Alpha, bravo and cobra have initiatives of 20, 18 and 16, and gunners that keep their turns open."""
    units = {"alpha": turret_car(), "bravo": turret_car(10, 20, hull=1), "cobra": turret_car(-15, -4)}
    late = late or turret_car(50, 0, reserve=True)
    return Table(*terrain, **units, late=late, zones=PASS, triggers=triggers, **more)


def order_of_play(table):
    return [name_of(table.state.world, slot.unit) for slot in RULES.order_of_play(table.state)]


def test_a_round_trigger_goes_off_once_as_that_round_opens():
    table = field({"when": {"round": 2}, "do": SAYS})
    assert "An engine" not in table.log()
    assert "Round 2\nAn engine {roars}." in table.next_round().log()
    assert "An engine" not in table.next_round().log()


@pytest.mark.parametrize(("unit", "mover"), [({}, "alpha"), ({"unit": "cobra"}, "cobra"), ({"unit": "red"}, "cobra")])
def test_a_zone_trigger_goes_off_when_one_that_it_names_passes_through(unit, mover):
    table = field({"when": {"enters": "pass"} | unit, "do": SAYS})
    heard = [name for name in ("alpha", "bravo", "cobra") if "An engine" in table.play(f"{name} end").log()]
    assert heard == [mover]


@pytest.mark.parametrize(("lost", "heard"), [("bravo", True), (["bravo", "cobra"], False), ("red", False)])
def test_a_loss_trigger_waits_for_all_that_it_names(lost, heard):
    assert ("An engine" in field({"when": {"lost": lost}, "do": SAYS}).play(*KILL, 12).log()) is heard


def test_g10_no_side_sees_the_triggers_or_the_others_reserves():
    table = field({"when": {"round": 2}, "do": {"arrive": "late"}})
    assert [table.state.view(side).world.all(Trigger) for side in ("blue", "red")] == [[], []]
    assert [table.why_not(f"{name} fire at late") for name in ("alpha", "cobra")] == ["unknown_unit", "unit_out"]
    assert (order_of_play(table), table.why_not("late end")) == (["alpha", "bravo", "cobra"], "unit_out")


def test_a_reserve_is_no_obstacle_and_arrives_beside_whatever_stands_in_its_place():
    table = field({"when": {"enters": "pass"}, "do": {"arrive": "late"}}, late=car(0, 10.5, reserve=True))
    x, y, _ = table.play("alpha move", 10).place("late")
    assert (table.place("alpha"), abs(x), y) == ((0, 10.5, 0), 3, 10.5)


ON_BRAVOS_MOVE = {"when": {"enters": "far", "unit": "bravo"}, "do": {"arrive": "late"}}


def interrupted(*rolls, **more):
    """The arrival comes in the turn of bravo."""
    units = {"alpha": turret_car(), "bravo": turret_car(10, 20), "cobra": turret_car(-15, 0)}
    late = turret_car(50, 0, reserve=True, **more)
    table = Table(**units, late=late, zones={"far": area(0, 25, 20, 27)}, triggers=ON_BRAVOS_MOVE)
    return table.play("alpha end").play("bravo move", *rolls)


@pytest.mark.parametrize(
    ("rolls", "place", "turns"),
    [
        ((21,), 0, ["cobra", "late", "alpha"]),
        ((19,), 1, ["cobra", "alpha", "late"]),
        ((17,), 2, ["late", "cobra", "alpha"]),
        ((15,), 3, ["cobra", "late", "alpha"]),
        ((16, 10, 24), 2, ["late", "cobra", "alpha"]),
        ((16, 10, 10, 24, 10), 3, ["cobra", "late", "alpha"]),
    ],
)
def test_d5_a_late_arrival_rolls_slots_in_and_acts_this_round_if_its_place_is_to_come(rolls, place, turns):
    table, others = interrupted(*rolls), ["alpha", "bravo", "cobra"]
    assert order_of_play(table) == [*others[:place], "late", *others[place:]]
    assert [table.play(f"{table.acting} end").acting for _ in turns] == turns


def test_d5_d6_it_rolls_with_its_alert_bonus_and_is_surprised_until_it_acts():
    table = interrupted(9, alert="surprised")
    assert (table.rolled, table.against("alpha fire at late")) == (["D5 2D"], "5")


def test_d5_it_slots_in_behind_a_unit_that_is_lost_in_its_own_turn():
    trigger = {"when": {"lost": "bravo"}, "do": {"arrive": "late"}}
    table = field(trigger, terrain=[patch("hazard", 8, 25, 12, 26)]).play("alpha end")
    assert table.play("bravo move", 5, 1, 9, 12, 12, 17).acting == "late"


@pytest.mark.parametrize(("each_round", "rolls"), [(False, (21,)), (True, (9, 8, 7, 21))])
def test_d5_one_that_arrives_as_a_round_opens_rolls_once(each_round, rolls):
    trigger, first = {"when": {"round": 2}, "do": {"arrive": "late"}}, (20, 18, 16)
    table = field(trigger, house={"initiative_each_round": each_round}, initiative=first).until("cobra")
    assert table.play("cobra end", *rolls).acting == "late"


def test_d5_g10_a_hidden_reserve_arrives_unseen():
    table = interrupted(16, 10, 24, hidden=True)
    assert ("Initiative" in table.log("blue"), "late" in table.log("blue")) == (False, False)
    assert "late arrives" in table.log("red")


def test_g8_a_side_with_reserves_is_standing_and_once_routed_gets_them_next_round():
    table = Table(alpha=car(), bravo=car(0, 20, hull=1), late=car(50, 0, reserve=True)).play(*KILL)
    assert (table.result, table.fate("late")) == (None, "reserve")
    assert table.play("alpha move speed=0", 24).acting == "late"


def test_g8_a_side_that_concedes_gives_up_its_reserves():
    table = field().play("red concede")
    assert (table.result, table.fate("late")) == (("blue", "conceded"), "conceded")
