"""The rookie plays to its objectives, on what its side can see."""

import math

from game.world.units import Hidden
from tests.ai.seat import choice, hulk, rounds, shots, turn
from tests.dicecode.table import Table, area, car, patch, person, turret_car

GOAL = {"goal": area(-10, 70, 10, 90)}
REACH = {"zones": GOAL, "objectives": {"blue": [{"reach": "goal"}]}}


def test_g8_it_finds_its_way_round_a_rock_to_a_zone():
    table = Table(patch("rock", -30, 30, 30, 40), a=car(), b=person(0, -300), **REACH)
    rounds(table, 8)
    assert table.result[0] == "blue"
    assert table.lost("a") == 0


def test_g8_it_stays_in_a_zone_that_it_must_hold():
    table = Table(a=car(), b=person(0, -400), zones=GOAL, objectives={"blue": [{"hold": "goal", "rounds": 3}]})
    rounds(table, 7)
    assert table.result[0] == "blue"


def test_g7_it_leaves_by_the_edge_that_it_must_escape_by():
    table = Table(a=car(460, 0, 0), b=person(0, -400), objectives={"blue": [{"escape": "east"}]})
    rounds(table, 4)
    assert table.result[0] == "blue"


def test_g8_it_shoots_the_unit_that_it_must_destroy_before_a_nearer_one():
    def targets(**mission):
        return shots(Table(a=turret_car(top="2D"), b=hulk(-10, 28), c=hulk(10, 45), **mission))

    assert targets() == ["a.gus fire gun at b"]
    assert targets(objectives={"blue": [{"destroy": "c"}]}) == ["a.gus fire gun at c"]


def test_g8_an_escort_keeps_with_its_ward_instead_of_chasing_a_far_enemy():
    def gap(**mission):
        table = Table(a=car(15, 0, top="4D"), w=hulk(speed="0", top="0", side="blue"), b=person(0, 450), **mission)
        rounds(table, 7)
        return math.dist(table.place("a")[:2], table.place("w")[:2])

    assert gap(objectives={"blue": [{"protect": "w"}]}) < 90 < gap()


def test_g8_the_ward_keeps_away_while_its_escort_closes():
    guard = {"blue": [{"protect": "w"}]}
    table = Table(w=hulk(), a=car(15, 0, side="blue"), b=turret_car(0, 140, speed="0", top="0"), objectives=guard)
    rounds(table, 3)
    ward, escort = (math.dist(table.place(name)[:2], (0, 140)) for name in "wa")
    assert escort < 110
    assert ward > 130


def test_g10_its_choice_is_the_same_wherever_a_hidden_enemy_is():
    def chosen(x, y, hidden):
        return choice(Table(a=car(), b=car(x, y, speed="0", hidden=hidden), c=person(0, 400)))

    places = [(-50, 20), (50, 20), (0, -60)]
    assert len({chosen(*place, hidden=True) for place in places}) == 1
    assert len({chosen(*place, hidden=False) for place in places}) == len(places)


def test_g10_a_hidden_unit_waits_until_its_prey_is_near():
    far = Table(a=car(speed="0", hidden=True), b=hulk(0, 100, 180))
    assert turn(far) == ["a end"]
    assert far.get("a", Hidden)
    assert shots(Table(a=car(speed="0", hidden=True), b=hulk(0, 42, 180))) == ["a.pat fire gun at b"]


def test_g10_a_hidden_unit_gives_chase_once_its_prey_drives_away():
    leaving = Table(a=car(speed="0", hidden=True), b=car(0, 100, 0, speed="3D"))
    coming = Table(a=car(speed="0", hidden=True), b=car(0, 100, 180, speed="3D"))
    assert [turn(table) == ["a end"] for table in (leaving, coming)] == [False, True]


def test_d43_it_uses_a_scenarios_own_manoeuvre_to_jump_a_ditch():
    def first(*terrain):
        jump = {"jump": {"base": 5, "crosses": ["hazard"]}}
        return turn(Table(*terrain, a=car(speed="4D"), b=person(0, -300), manoeuvres=jump, **REACH))[0]

    assert first(patch("hazard", -400, 10, 400, 20)).startswith("a manoeuvre jump")
    assert first().startswith("a move")
