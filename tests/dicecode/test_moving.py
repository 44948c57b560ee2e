"""Speed, turning and the piloting check (D8, D9, D10)."""

import pytest

from game.rules.dicecode.speed import paces
from tests.dicecode.oracle import chance, roll, within_sampling_error
from tests.dicecode.table import PILOT, Table, car, patch, turret_car

TOPS = {"combat": "4D+1", "max": "6D+2"}


def road_test(*terrain, strict=False, house=None, **figures):
    return Table(*terrain, strict=strict, house=house, alpha=car(**figures), bravo=car(0, 100))


def field(kind):
    return patch(kind, -50, -50, 50, 50)


@pytest.mark.parametrize(
    ("speed", "code"),
    [("0", None), ("+2", None), ("3D+1", None), ("5D+2", None)]
    + [(speed, "too_fast") for speed in ("6D", "2D+3", "3D-1", "-1D", "1Dx2")],
)
def test_d8_dice_and_pips_each_lie_between_0_and_the_top_speeds(speed, code):
    assert road_test(top="5D+2").why_not(f"alpha move speed={speed}") == code


def test_d8_the_speeds_offered_are_those_allowed():
    table = road_test(top={"combat": "2D+1", "max": "3D"})
    offered = [str(pace.speed) for pace in paces(table.state.world, table.id("alpha"))]
    assert offered == ["0", "1", "1D", "1D+1", "2D", "2D+1", "3D"]


@pytest.mark.parametrize(("speed", "code"), [("4D+1", None), ("5D", "already_acted"), ("3D+2", "already_acted")])
def test_d8_past_combat_speed_the_pilot_only_drives_but_a_gunner_fires(speed, code):
    table = Table(
        alpha=turret_car(top=TOPS, crew={"pat": PILOT | {"weapons": "gun"}, "gus": {"weapons": "gun"}}),
        bravo=car(0, 100),
    )
    table.play(f"alpha move speed={speed}")
    assert table.why_not("alpha.pat fire at bravo") == code
    assert table.why_not("alpha.gus fire at bravo") is None


def test_d8_a_pilot_who_acts_keeps_to_combat_speed():
    table = Table(alpha=car(top=TOPS), bravo=car(0, 25))
    assert table.why_not("alpha ram bravo speed=5D") == "flat_out"
    assert table.why_not("alpha manoeuvre instant-180 speed=5D") == "flat_out"
    table.play("alpha aim at bravo")
    assert [table.why_not(f"alpha move turn=60 speed={speed}") for speed in ("4D+1", "5D")] == [None, "flat_out"]


def test_d8_a_pilot_who_cannot_slow_to_combat_speed_cannot_fire():
    assert road_test(top=TOPS, speed="6D", acceleration="1D").why_not("alpha fire at bravo") == "flat_out"
    assert road_test(top=TOPS, speed="6D", acceleration="2D").why_not("alpha fire at bravo") is None


@pytest.mark.parametrize(("speed", "allowed"), [("1D+2", False), ("2D", True), ("6D+2", True), ("7D", False)])
def test_d8_acceleration_limits_the_change_in_dice_unless_strict(speed, allowed):
    order = f"alpha move speed={speed}"
    assert road_test(speed="4D", acceleration="2D").why_not(order) == (None if allowed else "acceleration")
    assert road_test(speed="4D", acceleration="2D", strict=True).why_not(order) is None


@pytest.mark.parametrize(("speed", "metres"), [("4D", 21), ("4D+2", 24), ("1D", 5.25), ("0", 0)])
def test_d9_a_move_is_a_metre_and_a_half_per_point_of_the_mean(speed, metres):
    table = road_test().play(f"alpha move speed={speed}")
    assert (table.place("alpha"), table.speed("alpha")) == ((0, metres, 0), speed)


def test_d9_the_length_of_a_move_is_a_house_number():
    assert road_test(house={"metres_per_point": 2}).play("alpha move speed=4D").place("alpha") == (0, 28, 0)


def test_d9_a_turn_is_an_arc_of_the_same_length():
    # A quarter circle 21 m long has a radius of 13.37 m.
    assert road_test().play("alpha move speed=4D turn=-90").place("alpha") == (-13.37, 13.37, 270)


@pytest.mark.parametrize(
    ("speed", "limit"), [("1D", 90), ("4D", 90), ("4D+2", 90), ("5D", 60), ("6D+2", 60), ("7D", 45)]
)
def test_d9_the_turn_limit_goes_by_the_dice(speed, limit):
    table = road_test(speed=speed)
    codes = [table.why_not(f"alpha move turn={turn}") for turn in (-limit - 1, -limit, limit, limit + 1)]
    assert codes == ["turn_too_sharp", None, None, "turn_too_sharp"]


def test_d9_reverse_goes_up_to_2d_from_a_stop():
    assert road_test().why_not("alpha move reverse=1D") == "must_stop"
    table = road_test(speed="0")
    assert table.why_not("alpha move reverse=2D+1") == "too_fast"
    assert table.play("alpha move reverse=2D").place("alpha") == (0, -10.5, 0)
    assert table.next_round().why_not("alpha move speed=1D") == "must_stop"
    assert table.play("alpha move").place("alpha") == (0, -21, 0)


def test_d9_only_tracks_pivot():
    assert road_test(speed="0").why_not("alpha move turn=10") == "turn_too_sharp"
    assert road_test(speed="0", drive="tracks").play("alpha move turn=90").place("alpha") == (0, 0, 90)


@pytest.mark.parametrize(
    ("kinds", "difficulty"),
    [
        ([], 4),
        (["road"], 4),
        (["cover"], 4),
        (["rough"], 9),
        (["dense"], 14),
        (["rough", "hazard", "dense"], 19),
        (["rough", "road"], 4),
    ],
)
def test_d10_the_difficulty_is_the_worst_terrain_plus_the_speeds_dice(kinds, difficulty):
    table = road_test(*map(field, kinds), speed="4D+2")
    assert (table.dice("alpha move"), table.against("alpha move")) == ("5D", str(difficulty))


def test_d10_terrain_counts_even_if_the_move_ends_past_it():
    assert road_test(patch("hazard", -5, 9, 5, 10), speed="4D").against("alpha move") == "19"


def test_d10_no_roll_is_made_when_it_cannot_fail():
    assert road_test().play("alpha move speed=5D").rolled == []
    assert road_test().play("alpha move speed=6D", 6).rolled == ["D10 5D"]


def test_d10_standing_still_takes_no_check():
    assert road_test(field("hazard")).play("alpha move speed=0").rolled == []


@pytest.mark.parametrize(
    ("rolls", "verdict"),
    [((19,), "Passed"), ((18,), "Skid"), ((15,), "Skid"), ((14, 1), "Spin"), ((10, 1), "Spin"), ((9, 1, 4), "Crash")],
)
def test_d10_d28_the_check_needs_at_least_the_difficulty_and_the_margin_names_the_accident(rolls, verdict):
    table = road_test(field("hazard"), speed="4D").play("alpha move", *rolls)
    assert table.verdicts[-1] == verdict
    assert table.place("alpha")[:2] == (0, 21)


def test_d10_a_move_that_ends_in_a_stop_still_takes_its_check():
    table = road_test(field("hazard"), speed="1D").play("alpha manoeuvre instant-180", 25, 6, 1)
    assert table.verdicts == ["Passed", "Failed", "Crash"]
    assert (table.speed("alpha"), table.in_control("alpha"), table.lost("alpha")) == ("0", True, 0)


def test_d10_the_odds_of_a_drive_match_icepool_and_sampled_play():
    margin = 19 - roll("5D")
    bands = {"Skid": range(1, 5), "Spin": range(5, 10), "Crash": range(10, 20)}
    expected = {name: chance(margin.is_in(band)) for name, band in bands.items()}
    table = road_test(field("hazard"), speed="4D")
    odds = table.odds("alpha move")
    assert odds.chance == pytest.approx(chance(margin <= 0))
    assert {str(label): risk for label, risk in odds.risks} == pytest.approx(expected)

    seen = table.sample(
        "alpha move", lambda beats: [str(b.event.verdict.label) for b in beats if b.event.verdict][-1], 1500
    )
    assert all(within_sampling_error(seen[name], risk, 1500) for name, risk in expected.items())
