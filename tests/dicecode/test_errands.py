"""The crew's other main actions (D6, D43)."""

import pytest

from game.rules.dicecode.components import Condition, Crew
from tests.dicecode.table import GUN, GUNNER, PILOT, RIDER, TURRET, Table, car, patch, person, point, turret_car

SHOT = "alpha fire at bravo"


def troop(*terrain, speed="1D", medium="ground", crew=None, **more):
    crew = crew or {"pat": PILOT, "gus": GUNNER | {"piloting": "1D"}, "rita": RIDER}
    alpha = car(speed=speed, weapons={"gun": GUN, "cannon": TURRET}, crew=crew, smoke=1)
    return Table(*terrain, alpha=alpha, bravo=turret_car(0, -25, 180), medium=medium, **more)


def places(table, name="alpha"):
    return {one.name: (one.station, *one.weapons) for one in table.get(name, Crew).members}


def test_d43_two_people_change_places_and_both_spend_their_main_action():
    table = troop().play("alpha.gus swap pat")
    assert places(table) == {"pat": ("gunner", "cannon"), "gus": ("pilot", "gun"), "rita": ("passenger",)}
    assert (table.why_not("alpha fire cannon at bravo"), table.dice("alpha move")) == ("already_acted", "2D")
    assert table.until("alpha").why_not("alpha.pat fire cannon at bravo") is None


def test_d7_d43_nobody_changes_places_with_someone_who_has_acted():
    assert troop().play("alpha.gus fire at bravo", 20, 7).why_not("alpha.rita swap gus") == "already_acted"


@pytest.mark.parametrize(
    ("order", "name", "place"),
    [("alpha.rita swap cannon", "rita", ("gunner", "cannon")), ("alpha.gus swap passenger", "gus", ("passenger",))],
)
def test_d43_someone_may_go_to_a_weapon_or_to_a_passengers_seat(order, name, place):
    assert places(troop().play(order))[name] == place


@pytest.mark.parametrize(
    ("order", "code"),
    [("pat swap cannon", "no_pilot"), ("gus swap cannon", "already_there"), ("gus swap roof", "unknown_crew")],
)
def test_d43_a_change_of_place_that_makes_no_sense_is_refused(order, code):
    assert troop().why_not(f"alpha.{order}") == code


def test_d25_d43_with_the_pilot_down_another_takes_the_controls_and_drives():
    bravo = car(0, 20, crew={"bo": PILOT | {"health": 1}, "gus": GUNNER})
    table = Table(alpha=car(), bravo=bravo).play(SHOT, 10, 20, (6, 4, 2, 2), 3, 1, 1, 2, 0).play("alpha move speed=0")
    assert table.why_not("bravo move turn=30") == "out_of_control"
    assert table.play("bravo swap pilot").why_not("bravo move turn=30") is None


def test_d6_d43_a_warning_lets_a_surprised_ally_evade_and_takes_a_main_action():
    table = troop(ally=car(20, -25, side="blue", alert="surprised"))
    assert table.against("bravo fire at ally") == "5"
    table.play("alpha.gus warn ally")
    assert (table.against("bravo fire at ally"), table.why_not("alpha.gus fire at bravo")) == ("5D", "already_acted")
    assert [table.why_not(f"alpha warn {name}") for name in ("ally", "bravo")] == ["not_surprised", "not_a_friend"]


def test_d6_being_shot_at_does_not_end_surprise():
    table = Table(alpha=car(), ally=car(5, 0, side="blue"), bravo=car(0, 20, alert="surprised")).play(SHOT, 6, 14)
    assert table.against("ally fire at bravo") == "5"


def test_d43_g4_smoke_goes_astern_blocks_sight_both_ways_and_uses_a_charge():
    table = troop(cobra=car(0, 25)).play("alpha.rita smoke")
    orders = ("alpha.gus fire at bravo", "bravo fire at alpha", "alpha.gus fire at cobra", "alpha.gus smoke")
    assert [table.why_not(order) for order in orders] == ["no_sight", "no_sight", None, "no_smoke"]
    assert (table.why_not("alpha.rita fire at cobra"), table.why_not("bravo smoke")) == ("already_acted", "no_smoke")


def test_d43_smoke_clears_at_the_end_of_the_next_round():
    table = Table(alpha=turret_car(speed="0", smoke=1), bravo=turret_car(0, -25, speed="0")).play("alpha smoke")
    assert [table.next_round().why_not(SHOT) for _ in range(2)] == ["no_sight", None]


def test_d43_a_passenger_gets_out_beside_the_vehicle_and_acts_after_it_from_the_next_round():
    table = troop().play("alpha leave")
    assert (list(places(table)), table.place("rita")[:2]) == (["pat", "gus"], (3, 0))  # half of each width, 3 m
    assert [table.play(f"{table.acting} end").acting for _ in range(4)] == ["bravo", "alpha", "rita", "bravo"]


@pytest.mark.parametrize(
    ("position", "who", "code"),
    [
        ({"speed": "1D+1"}, "rita", "too_fast"),
        ({"medium": "water"}, "rita", "wrong_medium"),
        ({}, "pat", "must_stop"),
        ({"speed": "0"}, "pat", None),
    ],
)
def test_d43_people_get_out_on_the_ground_at_1d_or_less_and_the_pilot_at_a_stop(position, who, code):
    assert troop(**position).why_not(f"alpha.{who} leave") == code


def test_d43_g5_nobody_gets_out_through_a_wall():
    walls = ((-3, -4, -1.6, 4), (1.6, -4, 3, 4), (-3, 3.1, 3, 4), (-3, -4, 3, -3.1))
    assert troop(*(patch("wall", *bounds) for bounds in walls), speed="0").why_not("alpha leave") == "path_blocked"


def test_d43_g8_a_vehicle_left_empty_is_abandoned_until_one_of_its_side_takes_the_controls():
    table = troop(speed="0", crew={"pat": PILOT}).play("alpha leave")
    assert (table.fate("alpha"), table.result) == ("abandoned", None)
    table.until("pat").play("pat board alpha")
    assert (table.fate("alpha"), places(table)) == (None, {"pat": ("pilot", "gun", "cannon")})
    assert table.until("alpha").why_not("alpha move speed=2D") is None


def kerb(x=5, speed="1D", **design):
    return Table(rita=person(x, 0), alpha=car(speed=speed, side="blue", **design), bravo=car(0, -25))


@pytest.mark.parametrize(
    ("position", "code"),
    [({}, None), ({"x": 5.1}, "out_of_reach"), ({"speed": "1D+1"}, "too_fast"), ({"seats": 1}, "no_seat")],
)
def test_d43_a_person_gets_into_a_slow_vehicle_within_3_m_that_has_a_seat(position, code):
    assert kerb(**position).why_not("rita board alpha") == code


def test_d43_only_a_person_gets_in_and_only_with_their_own_side():
    assert [kerb().why_not(order) for order in ("rita board bravo", "alpha board alpha")] == [
        "not_a_friend",
        "not_on_foot",
    ]


def test_d7_d43_someone_may_walk_up_and_get_in_which_spends_their_action_and_takes_them_off_the_map():
    table = kerb(12).play(f"rita move to {point(4, 0)}").play("rita board alpha")
    assert (places(table)["rita"], table.why_not("bravo fire at rita")) == (("passenger",), "unit_out")
    assert table.why_not("alpha fire rifle at bravo") == "already_acted"
    assert table.until("alpha").why_not("alpha fire rifle at bravo") is None


def test_d3_d43_someone_keeps_their_name_and_their_wounds_in_and_out():
    table = kerb().set("rita", Condition, hull=6).play("rita board alpha").until("alpha").play("alpha leave")
    assert (table.fate("rita"), table.get("rita", Condition).hull, table.lost("rita")) == (None, 6, 4)
