"""The tight turn and the instant 180 (D30, D32, D35)."""

import pytest

from game.rules.dicecode.components import Motion
from game.turns.events import Kind
from tests.dicecode.oracle import chance, roll, within_sampling_error
from tests.dicecode.table import GUN, TURRET, Table, car, patch, turret_car

TIGHT, ABOUT = "alpha manoeuvre tight-turn", "alpha manoeuvre instant-180"


def skid_pan(*terrain, speed="4D", **figures):
    return Table(*terrain, alpha=turret_car(speed=speed, **figures), bravo=car(0, -100))


@pytest.mark.parametrize(
    ("speed", "turn", "difficulty"),
    [("4D", 104, 9), ("4D", 105, 10), ("4D", -120, 11), ("4D", 180, 15), ("5D+2", 120, 14), ("7D", 135, 18)],
)
def test_d30_d32_g9_a_tight_turn_is_5_plus_1_per_15_degrees_past_the_limit_plus_the_speeds_dice(
    speed, turn, difficulty
):
    table = skid_pan(speed=speed)
    assert (table.dice(f"{TIGHT} turn={turn}"), table.against(f"{TIGHT} turn={turn}")) == ("5D", str(difficulty))


@pytest.mark.parametrize(("speed", "most"), [("4D", 180), ("5D", 150), ("7D", 135)])
def test_d32_it_goes_up_to_90_degrees_past_the_limit(speed, most):
    codes = [skid_pan(speed=speed).why_not(f"{TIGHT} turn={turn}") for turn in (-most, -most - 1)]
    assert codes == [None, "turn_too_sharp"]


def test_d30_d32_reaching_the_difficulty_makes_the_turn_at_full_speed():
    table = skid_pan().play(f"{TIGHT} turn=180", 15)
    # A half circle 21 m long is 13.37 m across.
    assert (table.place("alpha"), table.speed("alpha")) == ((13.37, 0, 180), "4D")


def test_d26_d30_a_failed_manoeuvre_is_a_straight_move_and_a_control_roll():
    table = skid_pan().play(f"{TIGHT} turn=180", 14, 10, 20)
    assert (table.place("alpha"), table.rolled) == ((0, 21, 0), ["D30 5D", "D26 4D", "D26 5D"])


@pytest.mark.parametrize("rolls", [(20,), (5, 10, 20)])
def test_d30_passed_or_failed_the_pilot_does_not_fire_and_the_gunner_may(rolls):
    table = skid_pan(weapons={"gun": GUN | {"arc": 360}, "cannon": TURRET}).play(ABOUT, *rolls)
    assert [table.why_not(f"alpha fire {gun} at bravo") for gun in ("gun", "cannon")] == ["already_acted", None]


def test_d10_d30_terrain_adds_to_the_difficulty_and_the_piloting_check_follows():
    table = skid_pan(patch("rough", -50, -50, 50, 50))
    assert table.against(ABOUT) == "18"
    assert table.play(ABOUT, 18, 8).verdicts == ["Passed", "Failed", "Skid"]


def test_d30_a_manoeuvre_needs_speed():
    assert skid_pan(speed="0").why_not(ABOUT) == "vehicle_still"


def test_d30_g5_a_blocked_manoeuvre_is_refused_but_a_failed_one_collides():
    table = skid_pan(patch("wall", -30, 16, 30, 17))
    assert table.why_not(f"{TIGHT} turn=30") == "path_blocked"
    assert not table.plan(ABOUT).safe
    table.play(ABOUT, 12, 14, 10, 20)
    assert (table.lost("alpha"), table.speed("alpha")) == (10, "0")


def test_d35_worked_case_5d_at_4d_on_open_ground():
    table = skid_pan()
    assert table.against(ABOUT) == "13"
    assert table.odds(ABOUT).outcomes == pytest.approx({"success": 0.9020, "failure": 0.0980}, abs=5e-5)


@pytest.mark.parametrize(("speed", "metres", "after"), [("4D", 10.5, "2D"), ("5D+1", 13.875, "2D")])
def test_d35_g9_a_180_is_half_the_move_then_about_at_half_speed(speed, metres, after):
    table = skid_pan(speed=speed).play(ABOUT, 20)
    assert (table.place("alpha"), table.speed("alpha")) == (pytest.approx((0, metres, 180), abs=0.01), after)


def test_d35_half_the_move_has_half_the_turn():
    assert [skid_pan().why_not(f"{ABOUT} turn={turn}") for turn in (45, 46)] == [None, "turn_too_sharp"]
    assert skid_pan().play(f"{ABOUT} turn=45", 20).place("alpha")[2] == 225


def test_d35_it_turns_reversing_into_driving_forward():
    table = skid_pan(speed="2D").set("alpha", Motion, reversing=True).play(ABOUT, 20)
    assert table.place("alpha") == (0, -5.25, 180)
    assert table.next_round().play("alpha move").place("alpha") == (0, -10.5, 180)


def test_d35_on_failure_the_speed_side_of_the_control_roll_gets_a_die():
    assert skid_pan().play(ABOUT, 12, 10, 20).rolled == ["D30 5D", "D26 5D", "D26 5D"]


def test_d35_g5_a_180_needs_room_to_swing():
    assert skid_pan(patch("wall", 3, -9, 4, 30)).why_not(ABOUT) == "path_blocked"


@pytest.mark.parametrize(("order", "difficulty", "pull"), [(f"{TIGHT} turn=150", 16, "5D+2"), (ABOUT, 14, "6D+2")])
def test_d30_d32_d35_the_odds_match_icepool_and_sampled_play(order, difficulty, pull):
    table, games = skid_pan(speed="5D+2"), 800
    odds, failure = table.odds(order), chance(roll("5D") < difficulty)
    accident = failure * chance(roll("5D") < roll(pull))
    assert (odds.outcomes["failure"], odds.risks[0][1]) == pytest.approx((failure, accident))

    def result(beats):
        return str(beats[0].event.verdict.label), any(beat.event.kind is Kind.SKID for beat in beats)

    seen = table.sample(order, result, games)
    assert within_sampling_error(seen["Passed", False], 1 - failure, games)
    assert within_sampling_error(seen["Failed", True], accident, games)
