"""Objectives, zones, and how a battle ends (G7, G8). Played with dicecode, whose cars at 2D cover 10.5 m a round."""

import pytest

from game.rules.dicecode.components import Condition
from game.turns.objectives import objectives_of, progress, wording
from tests.dicecode.table import GUNNER, PILOT, Table, area, car, patch, person, turret_car

KILL = (10, 20, 14, 12)  # evasion, attack, damage, and the pilot of the wreck
GATE = {"gate": area(-5, 14, 5, 16)}
YARD = {"yard": area(-10, -10, 10, 10)}


def parked(x, y=0, **figures):
    return turret_car(x, y, speed="0", **figures)


def standing(table, side="blue"):
    """How far each objective has got."""
    found = (progress(table.state.world, objective) for objective in objectives_of(table.state.world, side))
    return [(have, status.name.lower()) for have, status in found]


def rounds(table, count):
    for _ in range(count):
        now = table.state.turn.round
        while table.state.turn.round == now and not table.result:
            table.play(f"{table.acting} end")
    return table


def hunt(*objectives, red=()):
    units = {"bravo": car(0, 20, hull=1), "cobra": car(10, 20, hull=1), "dingo": parked(90)}
    barn = patch("building", -14, 18, -10, 22, name="barn", hull=1)
    return Table(barn, alpha=turret_car(speed="0"), **units, objectives={"blue": objectives, "red": red})


def test_g8_destroy_is_met_when_all_that_it_names_are_lost():
    table = hunt({"destroy": ["bravo", "barn"]}).play("alpha fire at bravo", *KILL)
    assert (standing(table), table.result) == ([(1, "open")], None)
    assert table.until("alpha").play("alpha fire at barn", 20, 14).result == ("blue", "objective")


def test_g8_a_side_stands_for_its_units_and_a_count_asks_for_so_many():
    table = hunt({"destroy": "red", "count": 1})
    assert str(wording(table.state.world, objectives_of(table.state.world, "blue")[0])) == "Destroy 1 of red"
    assert table.play("alpha fire at cobra", *KILL).result == ("blue", "objective")


def test_g8_all_of_a_sides_objectives_are_required():
    table = hunt({"destroy": "bravo"}, {"survive": 2}).play("alpha fire at bravo", *KILL)
    assert (rounds(table, 1).result, rounds(table, 1).result) == (None, ("blue", "objective"))


def test_g8_protect_fails_with_the_loss_and_the_battle_goes_on():
    table = hunt(red=[{"protect": "bravo"}, {"protect": "red", "count": 2}, {"survive": 1}])
    table.play("alpha fire at bravo", *KILL)
    assert (standing(table, "red")[:2], rounds(table, 1).result) == ([(0, "failed"), (2, "met")], None)


def test_g8_protect_alone_wins_only_at_the_round_limit():
    table = Table(alpha=parked(0), bravo=parked(90), objectives={"blue": {"protect": "alpha"}}, rounds=2)
    assert (rounds(table, 1).result, rounds(table, 1).result) == (None, ("blue", "round_limit"))


def test_g8_the_last_side_standing_wins_whatever_its_objectives():
    table = Table(alpha=car(), bravo=car(0, 20, hull=1), zones=GATE, objectives={"blue": {"reach": "gate"}})
    assert table.play("alpha fire at bravo", *KILL).result == ("blue", "last_standing")


def race(objective, speed="4D"):
    units = {"alpha": car(speed=speed), "ally": car(4, -15, speed="4D", side="blue"), "bravo": parked(90)}
    return Table(**units, zones=GATE, objectives={"blue": objective})


def test_g8_a_zone_is_reached_by_the_centre_even_in_passing():
    assert race({"reach": "gate"}).play("alpha move").result == ("blue", "objective")
    assert race({"reach": "gate"}, "3D").play("alpha move speed=2D+2").result is None


@pytest.mark.parametrize("who", [{"unit": "ally"}, {"count": 2}, {"unit": ["alpha", "ally"]}])
def test_g8_reach_may_name_or_count_those_who_must_and_remembers_who_has(who):
    table = race({"reach": "gate"} | who)
    assert (rounds(table, 1).result, rounds(table, 1).result) == (None, ("blue", "objective"))


def test_g8_reach_fails_when_too_few_are_left_to_get_there():
    units = {"bravo": car(0, -20), "alpha": car(hull=1, side="red"), "ally": parked(90, side="red")}
    table = Table(**units, zones=GATE, objectives={"red": {"reach": "gate", "unit": "alpha"}})
    assert standing(table.play("bravo fire at alpha", *KILL), "red") == [(0, "failed")]


def border(objective, heading=0, **more):
    """Alpha is one move from the north edge and from the east edge."""
    units = {"alpha": car(495, 495, heading), "ally": parked(0, side="blue"), "bravo": parked(90)}
    return Table(**units, objectives={"blue": objective} | more)


@pytest.mark.parametrize(
    ("objective", "heading", "fate"),
    [
        ({"escape": "north"}, 0, "escaped"),
        ({"escape": "any"}, 90, "escaped"),
        ({"escape": "north"}, 90, "fled"),
        ({"escape": "north", "unit": "ally"}, 0, "fled"),
    ],
)
def test_g7_a_unit_that_leaves_has_escaped_if_an_objective_says_so_and_is_warned_if_not(objective, heading, fate):
    table = border(objective, heading)
    assert (table.plan("alpha move").escapes, table.plan("alpha move").leaves_map) == (
        fate == "escaped",
        fate == "fled",
    )
    assert (table.play("alpha move").fate("alpha"), bool(table.result)) == (fate, fate == "escaped")


@pytest.mark.parametrize(
    ("edge", "place"), [("east", (495, 0, 90)), ("south", (0, -495, 180)), ("west", (-495, 0, 270))]
)
def test_g7_g8_a_side_wins_by_escaping_with_its_last_unit(edge, place):
    table = Table(alpha=car(*place), bravo=parked(90), objectives={"blue": {"escape": edge}})
    assert table.play("alpha move").result == ("blue", "objective")


@pytest.mark.parametrize(("heading", "hunted"), [(0, (0, "failed")), (90, (1, "met"))])
def test_g7_g8_a_unit_that_flees_is_lost_and_one_that_escapes_is_out_of_reach(heading, hunted):
    table = border({"escape": "north", "count": 2}, heading, red={"destroy": "alpha"}).play("alpha move")
    assert standing(table, "red") == [hunted]


def lift(objective, y):
    alpha = car(0, y, speed="1D", side="blue", crew={"pat": PILOT, "gus": GUNNER})
    units = {"vip": person(3, y, health=1), "bravo": car(0, y - 25), "alpha": alpha, "ally": parked(90, side="blue")}
    return Table(**units, zones=GATE, objectives={"blue": objective}).play("vip board alpha")


@pytest.mark.parametrize(("objective", "y"), [({"reach": "gate"}, 10), ({"escape": "north"}, 497)])
def test_g7_g8_d43_someone_aboard_gets_there_with_the_vehicle(objective, y):
    assert lift(objective | {"unit": "vip"}, y).until("alpha").play("alpha move").result == ("blue", "objective")


def test_g8_d25_someone_who_is_brought_down_aboard_is_lost():
    table = lift({"escape": "north", "unit": "vip"}, 0).play("bravo fire at alpha", 10, 20, (6, 4, 2, 2), 3, 3, 1, 1, 9)
    assert standing(table) == [(0, "failed")]


def siege(red_x, *, hold=2, limit=30, **more):
    objectives = {side: {"hold": "yard", "rounds": hold} for side in ("blue", "red")}
    return Table(alpha=parked(0), bravo=parked(red_x), zones=YARD, objectives=objectives, rounds=limit, **more)


def test_g8_a_zone_is_held_by_a_side_that_ends_a_round_alone_in_it():
    table = siege(10.1)
    assert (standing(rounds(table, 1)), rounds(table, 1).result) == ([(1, "open")], ("blue", "objective"))
    assert standing(rounds(siege(10), 2)) == [(0, "open")]


def test_g8_at_the_limit_most_rounds_held_wins_and_with_none_it_is_a_draw():
    table = rounds(siege(90, hold=3, limit=3), 1).play("alpha move speed=2D")
    assert (rounds(table, 3).result, standing(table)) == (("blue", "round_limit"), [(1, "open")])
    assert rounds(siege(10, hold=3, limit=3), 3).result == ("round_limit",)


def test_g8_the_crew_of_a_wreck_do_not_contest_a_zone():
    table = siege(8, hold=1, cobra=parked(90)).set("bravo", Condition, hull=1)
    assert rounds(table.play("alpha fire at bravo", 20, 14, 3, 3), 1).result == ("blue", "objective")


def test_g8_two_sides_that_meet_their_objectives_together_draw():
    table = Table(alpha=parked(0), bravo=parked(90), objectives={side: {"survive": 1} for side in ("blue", "red")})
    assert rounds(table, 1).result == ("objective",)


def test_g8_at_the_limit_an_objective_that_is_not_met_gives_nobody_the_win():
    table = Table(alpha=parked(0), bravo=parked(90), zones=GATE, objectives={"blue": {"reach": "gate"}}, rounds=1)
    assert rounds(table, 1).result == ("round_limit",)
