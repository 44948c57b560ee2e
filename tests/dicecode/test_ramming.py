"""Rams (D21, D22, D23)."""

import pytest

from game.rules.dicecode.components import Condition, Evaded
from game.turns.events import Kind
from game.world.sweep import overlapping
from tests.dicecode.oracle import chance, roll, through, within_sampling_error
from tests.dicecode.table import Table, car, patch, turret_car

RAM = "alpha ram bravo"
PLATED = {"front": 7, "side": 4, "rear": 1}
# The evasion, the ram, damage to the target and to the rammer, and the target's control roll.
LANDS = (15, 15, 20, 12, 10, 20)


def joust(*terrain, alpha=None, bravo=None, **more):
    return Table(*terrain, alpha=alpha or car(speed="5D"), bravo=bravo or car(0, 20, speed="3D+1"), **more)


def test_d21_the_target_is_at_short_range_at_most():
    assert [joust(bravo=car(0, metres)).why_not(f"{RAM} speed=7D") for metres in (30, 30.1)] == [None, "out_of_range"]


@pytest.mark.parametrize(
    ("speed", "code"), [("3D+1", "too_slow"), ("2D+4", "too_slow"), ("3D+2", None), ("2D+5", None)]
)
def test_d8_d21_the_rammer_is_faster_by_the_mean(speed, code):
    assert joust(alpha=car(top="7D+5")).why_not(f"{RAM} speed={speed}") == code


def test_d21_this_move_must_reach_it():
    # 3D carries the bow 15.75 m.
    codes = [joust(bravo=car(0, metres)).why_not(f"{RAM} speed=3D") for metres in (21.7, 22.5)]
    assert codes == [None, "out_of_reach"]
    assert joust(bravo=car(0, -15)).why_not(RAM) == "out_of_reach"


def test_d9_d21_the_run_up_may_curve_as_far_as_the_speed_allows():
    table = joust(bravo=car(14, 14))
    assert 0 < table.plan(f"{RAM} speed=4D").paths[0].turn <= 90
    assert table.why_not(f"{RAM} speed=7D") == "out_of_reach"
    assert str(table.refusal(f"{RAM} speed=7D")).startswith("at 7D it turns only 45°")


def test_d21_g5_nothing_is_rammed_through_a_wall_or_on_ones_own_side_or_in_reverse():
    assert joust(patch("wall", -30, 10, 30, 11)).why_not(RAM) == "path_blocked"
    assert joust(ally=car(8, 20, side="blue")).why_not("alpha ram ally") == "friendly_target"
    backing = joust(alpha=car(speed="0"), bravo=car(0, -20, speed="0")).play("alpha move reverse=2D").next_round()
    assert backing.why_not(RAM) == "must_stop"


@pytest.mark.parametrize(("size", "dice"), [("tiny", "3D"), ("medium", "5D"), ("large", "6D")])
def test_d22_the_roll_is_piloting_handling_and_size_and_nothing_else(size, dice):
    assert joust(patch("cover", -9, 3, 9, 4), bravo=car(0, 7, speed="4D", size=size)).dice(RAM) == dice


def test_d22_worked_case_5d_against_5d_where_ties_hit():
    assert joust().odds(RAM).outcomes == pytest.approx({"hit": 0.5363, "miss": 0.4637}, abs=5e-5)


def test_d22_d23_d26_a_tie_does_full_damage_each_rolls_the_others_speed_and_the_rammed_pilot_rolls_for_control():
    table = joust().play(RAM, *LANDS)
    assert table.rolled == ["D14 5D", "D22 5D", "D23 5D", "D23 3D+1", "D26 3D+1", "D26 5D"]
    assert (table.lost("bravo"), table.lost("alpha")) == (16, 8)
    assert (table.speed("alpha"), table.speed("bravo")) == ("5D", "3D+1")
    assert table.get("bravo", Evaded) == Evaded(15)


def test_d22_d23_a_still_target_is_hit_on_5_and_the_rammer_rolls_its_own_speed():
    def ram(*rolls):
        return joust(alpha=car(speed="4D", handling="0"), bravo=car(0, 20, speed="0")).play(RAM, *rolls)

    assert ram(5, 10, 10).rolled == ["D22 4D", "D23 4D", "D23 4D"]
    assert ram(4).verdicts == ["Miss"]


def test_d22_on_a_miss_the_rammer_ends_beside_the_target_and_nobody_is_hurt():
    table = joust().play(RAM, 15, 14)
    x, y, _ = table.place("alpha")
    assert 3 <= abs(x) < 8
    assert y == pytest.approx(20, abs=2)
    assert (table.lost("alpha"), table.lost("bravo"), table.place("bravo")) == (0, 0, (0, 20, 0))


def test_d22_with_no_room_to_pass_it_ends_short():
    table = joust(patch("wall", -4, 0, -3, 40), patch("wall", 3, 0, 4, 40)).play(RAM, 15, 14)
    assert table.place("alpha") == pytest.approx((0, 13, 0), abs=0.1)


@pytest.mark.parametrize("rolls", [LANDS, (15, 14)])
def test_d7_a_ram_is_the_move_and_the_pilots_action_and_leaves_the_gunner_free(rolls):
    table = joust(alpha=turret_car(speed="5D")).play(RAM, *rolls)
    assert table.why_not("alpha move") == "already_moved"
    assert table.why_not("alpha fire at bravo") is None
    assert table.set("alpha", Condition, burning=True).why_not("alpha.pat extinguish") == "already_acted"


def test_d10_a_ram_takes_the_piloting_check_too():
    table = joust(patch("rough", -30, 5, 30, 8))
    assert table.odds(RAM).checks[1].outcomes[0].chance == pytest.approx(chance(roll("5D") >= 10))
    assert table.play(RAM, *LANDS, 9).verdicts[-1] == "Skid"


@pytest.mark.parametrize(("heading", "armour"), [(180, 7), (90, 4), (0, 1)])
def test_d23_d24_the_target_is_struck_on_the_face_it_shows_and_the_rammer_on_its_front(heading, armour):
    table = joust(alpha=car(speed="5D", armour=PLATED), bravo=car(0, 20, heading, armour=PLATED)).play(RAM, *LANDS)
    assert (table.lost("bravo"), table.lost("alpha")) == (20 - armour, 12 - 7)


@pytest.mark.parametrize(
    ("size", "strict", "losses"), [("huge", False, (20, 4)), ("small", False, (14, 10)), ("huge", True, (16, 8))]
)
def test_d23_each_size_step_shifts_2_points_to_the_smaller_unless_strict(size, strict, losses):
    table = joust(alpha=car(speed="5D", size=size), strict=strict).play(RAM, *LANDS)
    assert (table.lost("bravo"), table.lost("alpha")) == losses


def test_d25_a_rams_sixes_do_no_special_damage():
    assert "D25 2D" not in joust().play(RAM, 15, 15, 30, 19, 10, 20).rolled


def test_g6_a_ram_pushes_the_target_on_and_leaves_no_overlap():
    table = joust(bravo=car(0, 20, 90)).play(RAM, *LANDS)
    assert table.place("bravo")[1] > 20.5
    assert overlapping(table.state.world, table.id("bravo")) is None


def test_d22_d23_the_odds_of_a_ram_match_icepool_and_sampled_play():
    table, games = (
        joust(alpha=car(speed="5D", size="large", armour=PLATED), bravo=car(0, 20, speed="3D+1", handling="+2")),
        300,
    )
    alpha, bravo = table.id("alpha"), table.id("bravo")
    lands = roll("5D") >= roll("4D+2")
    losses = {bravo: through(roll("5D") + 2, 4), alpha: through(roll("3D+1") - 2, 7)}
    odds = table.odds(RAM)
    assert odds.chance == pytest.approx(chance(lands))
    for unit, loss in losses.items():
        assert odds.mean_damage(unit) == pytest.approx(chance(lands) * float(loss.mean()))

    def harm(beats):
        impacts = (beat.after.world for beat in beats if beat.event.kind is Kind.RAM)
        return next((100 - world.get(bravo, Condition).hull for world in impacts), None)

    seen = table.sample(RAM, harm, games)
    assert within_sampling_error(seen.pop(None), odds.outcomes["miss"], games)
    heavy = sum(frequency for lost, frequency in seen.items() if lost > 15)
    assert within_sampling_error(heavy, odds.damage[bravo].mean(lambda lost: lost > 15), games)


@pytest.mark.parametrize(("west", "side"), [(2, -1), (-30, 1)])
def test_d10_d22_a_miss_passes_on_the_side_with_the_better_ground(west, side):
    table = joust(patch("hazard", west, 10, west + 28, 30)).play(RAM, 15, 14)
    assert table.place("alpha")[0] * side > 3
