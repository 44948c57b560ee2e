"""Water, air and space, and deflector screens (D4, D8, D9, D23 to D25, D28, G5, G8)."""

import pytest

from game.rules.dicecode.components import Condition, Motion
from game.world.units import Body
from tests.dicecode.oracle import chance, roll, through
from tests.dicecode.table import GUN, Table, car, patch, point, turret_car

SHOT, RAM = "alpha fire at bravo", "alpha ram bravo"
A_SIX, KEEPS_CONTROL = (6, 4, 2, 2), (7, 15)
each_medium = pytest.mark.parametrize(("medium", "scale"), [("ground", 1), ("water", 1), ("air", 10), ("space", 100)])


@each_medium
def test_d4_the_scale_multiplies_moves_and_range_bands(medium, scale):
    table = Table(alpha=car(speed="4D"), bravo=car(0, 30), cobra=car(0, 60.1), far=car(0, 170), medium=medium)
    assert str(table.odds("alpha move").detail) == f"4D · {21 * scale} m · 0°"
    assert (table.dice(SHOT), table.dice("alpha fire at cobra")) == ("6D", "4D")
    assert str(table.odds(SHOT).detail).endswith(f" {30 * scale} m")
    assert str(table.refusal("alpha fire at far")) == f"{10 * scale} m out of range (D12)"
    assert f"within {30 * scale} m" in str(table.refusal("alpha ram cobra"))


@each_medium
def test_d4_it_multiplies_footprints_and_blasts_and_a_point_is_in_real_metres(medium, scale):
    bomb = {"gun": GUN | {"blast": 5}}
    table = Table(patch("rock", -9, 13.6, -1, 20), alpha=car(weapons=bomb), bravo=car(20, 30), medium=medium)
    assert [table.why_not(f"alpha move speed={speed}") for speed in ("2D", "2D+1")] == [None, "path_blocked"]
    caught = [bool(table.odds(f"alpha fire at {point(x, 30, scale)}").damage) for x in (10, 9.9)]
    assert caught == [True, False]


@pytest.mark.parametrize(("medium", "fastest"), [("air", "4D"), ("space", "6D")])
def test_d3_d8_sublight_is_the_speed_that_applies_in_space(medium, fastest):
    table = Table(alpha=car(top={"combat": "4D", "sublight": "6D", "max": "7D"}), bravo=car(50, 0), medium=medium)
    codes = [table.why_not(f"alpha manoeuvre zigzag speed={speed}") for speed in (fastest, "7D")]
    assert codes == [None, "flat_out"]
    assert (table.why_not("alpha manoeuvre zigzag speed=5D") is None) is (medium == "space")


@pytest.mark.parametrize(
    ("medium", "drive", "code"), [("air", "wheels", "too_slow"), ("air", "hover", None), ("space", "wheels", None)]
)
def test_d9_aircraft_keep_at_least_2d_unless_they_hover(medium, drive, code):
    table = Table(alpha=car(drive=drive), bravo=car(50, 0), medium=medium)
    assert [table.why_not(f"alpha move speed={speed}") for speed in ("2D", "1D+2", "0")] == [None, code, code]


@pytest.mark.parametrize(("medium", "code"), [("water", None), ("air", "no_reverse"), ("space", "no_reverse")])
def test_d9_only_ground_and_water_units_reverse(medium, code):
    table = Table(alpha=car(speed="0", drive="hover"), bravo=car(50, 0), medium=medium)
    assert table.why_not("alpha move reverse=1D") == code


def test_d9_d29_an_aircraft_out_of_control_slows_only_to_its_least_speed():
    table = Table(alpha=car(speed="3D"), bravo=car(50, 0), medium="air").set("alpha", Motion, in_control=False)
    assert (table.next_round().next_round().speed("alpha"), table.in_control("alpha")) == ("2D", False)


@pytest.mark.parametrize(("medium", "code"), [("water", "path_blocked"), ("air", None), ("space", None)])
def test_g5_in_air_and_space_units_pass_each_other(medium, code):
    assert Table(alpha=car(speed="4D"), bravo=car(0, 10), medium=medium).why_not("alpha move") == code


def test_g5_aloft_a_move_that_would_end_on_a_unit_is_shortened_and_a_solid_still_blocks():
    table = Table(patch("peak", 10, 10, 20, 20), alpha=car(speed="4D"), bravo=car(0, 22), medium="air")
    assert table.why_not("alpha move turn=90") == "path_blocked"
    table.play("alpha move")
    assert (15.7 < table.place("alpha")[1] <= 16, table.lost("alpha")) == (True, 0)


def test_d23_worked_case_in_air_5d_rams_3d_plus_1():
    table = Table(alpha=car(speed="5D", hull=900), bravo=car(0, 15, speed="3D+1", hull=900), medium="air")
    hit, odds = chance(roll("5D") >= roll("5D")), table.odds(RAM)
    for name, code in (("alpha", "3D+1"), ("bravo", "5D")):
        assert odds.mean_damage(table.id(name)) == pytest.approx(hit * float(through(roll(code) * 10, 4).mean()))
    table.play(RAM, 10, 10, 170, 120, *KEEPS_CONTROL)
    assert table.rolled[2:4] == ["D23 5Dx10", "D23 (3D+1)x10"]
    assert (table.lost("alpha"), table.lost("bravo"), table.speed("alpha")) == (116, 166, "5D")


@each_medium
@pytest.mark.parametrize("strict", [False, True])
def test_d4_d23_ram_damage_and_its_departure_for_size_go_by_the_scale(medium, scale, strict):
    sturdy = {"hull": 9000, "armour": "0"}
    table = Table(
        alpha=car(speed="5D", size="huge", **sturdy), bravo=car(0, 15, **sturdy), medium=medium, strict=strict
    )
    table.play(RAM, 10, 10, 20 * scale, 10 * scale, *KEEPS_CONTROL)
    assert (table.lost("alpha"), table.lost("bravo")) == (
        (10 * scale, 20 * scale) if strict else (6 * scale, 24 * scale)
    )


@pytest.mark.parametrize(("medium", "scale", "speed"), [("water", 1, "0"), ("air", 10, "2D"), ("space", 100, "0")])
def test_d4_d28_a_crash_is_ram_damage_and_an_aircraft_drops_to_its_least_speed(medium, scale, speed):
    table = Table(patch("hazard", -9, 5, 9, 9), alpha=car(speed="6D", hull=9000), bravo=car(90, 0), medium=medium)
    table.play("alpha move", 5, 1, 20 * scale)
    assert (table.lost("alpha"), table.speed("alpha")) == (20 * scale - 4, speed)


@each_medium
def test_d4_d25_a_fire_burns_1d_times_the_scale_inside_the_screen(medium, scale):
    table = Table(alpha=car(hull=9000, screen=50), bravo=car(90, 0), medium=medium)
    assert table.set("alpha", Condition, burning=True).play("alpha end", 3 * scale).lost("alpha") == 3 * scale


@each_medium
def test_d24_g8_only_on_the_ground_is_a_wreck_left_with_its_crew_on_foot(medium, scale):
    table = Table(alpha=car(), bravo=car(0, 20, hull=1), cobra=car(90, 0), medium=medium).play(SHOT, 10, 20, 14, 3)
    assert (table.fate("bravo"), table.rolled[-1]) == ("destroyed", "D24 2D")
    assert (bool(table.get("bravo", Body)), "gets clear" in table.log()) == (medium == "ground",) * 2


def screened(points, gun=GUN, make=car, **figures):
    return Table(alpha=car(weapons={"gun": gun}), bravo=make(0, 20, screen=points, **figures))


def screen(table, name="bravo"):
    return table.get(name, Condition).screen


@pytest.mark.parametrize(("points", "left", "lost"), [(20, 6, 0), (14, 0, 0), (10, 0, 0), (9, 0, 1), (0, 0, 10)])
def test_d24_screen_points_absorb_first_and_armour_is_taken_from_the_rest(points, left, lost):
    table = screened(points).play(SHOT, 10, 20, 14)
    assert (screen(table), table.lost("bravo")) == (left, lost)


def test_d24_a_screened_vehicle_is_still_class_2_and_its_screen_does_not_come_back():
    table = screened(40, GUN | {"power": 3}).play(SHOT, 10, 20, 14)
    assert (screen(table), screen(table.next_round().next_round())) == (19, 19)


def test_d24_d25_a_6_that_the_screen_stops_does_nothing_special():
    assert screened(10).play(SHOT, 10, 20, A_SIX).rolled[-1] == "D24 4D"


def test_d15_d24_the_odds_of_a_burst_on_a_screen_match_icepool():
    table = screened(15, GUN | {"burst": 2, "damage": "3D", "accuracy": "-4D"}, speed="0")
    first, second = ((roll(code) >= 5).map({True: roll("3D"), False: 0}) for code in ("2D", "1D"))
    lost = first.map(lambda one: second.map(lambda two: max(0, one - 19) + max(0, two - max(0, 15 - one) - 4)))
    odds, bravo = table.odds(SHOT), table.id("bravo")
    assert odds.damage[bravo].of == pytest.approx({points: chance(lost, points) for points in lost})
    assert odds.drain[bravo] == pytest.approx(float((first + second).map(lambda total: min(15, total)).mean()))


def test_d24_a_screen_with_a_recharge_regains_that_much_each_round_up_to_full():
    table = screened(20, recharge=9).play(SHOT, 10, 20, 14)
    assert [screen(table), screen(table.next_round()), screen(table.next_round())] == [6, 15, 20]


@pytest.mark.parametrize(("pick", "told", "points"), [(1, "Turret jammed", 5), (2, "The screen fails", 0)])
def test_d25_10_a_turret_jams_or_the_screen_fails_for_good(pick, told, points):
    table = screened(5, make=turret_car, recharge=5).play(SHOT, 10, 20, A_SIX, 10, pick, *KEEPS_CONTROL)
    assert (told in table.log(), screen(table.next_round())) == (True, points)


def test_d25_10_a_screen_that_is_spent_for_good_has_nothing_left_to_fail():
    assert "Only a jolt" in screened(5).play(SHOT, 10, 20, A_SIX, 10, *KEEPS_CONTROL).log()


def test_d23_a_screen_inflicts_power_4_in_a_ram_and_absorbs_what_it_takes():
    table = Table(alpha=car(speed="5D"), bravo=car(0, 15, screen=12))
    hit = chance(roll("5D") >= roll("5D"))
    odds = table.odds(RAM)
    assert odds.mean_damage(table.id("alpha")) == pytest.approx(hit * float(through(roll("2D") * 2, 4).mean()))
    assert odds.drain == {table.id("bravo"): pytest.approx(hit * float(roll("5D").map(lambda n: min(12, n)).mean()))}
    table.play(RAM, 10, 10, 20, 7, *KEEPS_CONTROL)
    assert (table.lost("alpha"), table.lost("bravo"), screen(table)) == (10, 4, 0)


@pytest.mark.parametrize(("points", "lost"), [(1, 36), (0, 16)])
def test_d23_a_rammer_has_that_power_only_while_its_screen_is_up(points, lost):
    table = Table(alpha=car(speed="5D", screen=30), bravo=car(0, 15)).set("alpha", Condition, screen=points)
    assert table.play(RAM, 10, 10, 20, 7, *KEEPS_CONTROL).lost("bravo") == lost


@pytest.mark.parametrize("strict", [False, True])
def test_d8_d12_d23_strict_turns_off_every_departure(strict):
    alpha = car(speed="4D", acceleration="1D", size="large")
    table = Table(alpha=alpha, bravo=car(0, 15, speed="1D"), cobra=car(10, 20, speed="3D"), strict=strict)
    assert table.why_not("alpha move speed=0") == (None if strict else "acceleration")
    assert (table.dice(SHOT), table.dice("alpha fire at cobra")) == (("6D", "6D") if strict else ("7D", "5D"))
    assert table.play(RAM, 10, 10, 14, 6, 1, 15).lost("bravo") == (10 if strict else 12)
