"""Pursuers, and the manoeuvres that shake them off (D30, D31, D36 to D40, D42)."""

import pytest

from game.rules.dicecode.components import Motion
from game.turns.events import Kind
from tests.dicecode.oracle import chance, roll, within_sampling_error
from tests.dicecode.table import Table, car, patch, person, turret_car

BRAKE, COBRA, CRAB = (f"alpha manoeuvre {name}" for name in ("hard-brake", "cobra", "crab"))
LOOP, HALF_LOOP, WIDE = (f"alpha manoeuvre {name}" for name in ("short-loop", "half-loop", "wide-turn turn=30"))
PASSES = 25
OVERSHOOTS, SHUNTS, STAYS = "Overshoots", "Overshoots, or rams", "Not shaken off"


def chase(gap=20, *terrain, speed="4D", bravo=None, **more):
    """Both head north, with bravo behind. Each has a gunner, which keeps its turn open. A move at 4D is 21 m."""
    return Table(*terrain, alpha=turret_car(speed=speed), bravo=bravo or turret_car(0, -gap, speed="4D"), **more)


@pytest.mark.parametrize(
    ("place", "pursues"),
    [
        ((0, -20, 0, "3D"), True),
        ((0, -20, 0, "2D+2"), False),
        ((17.3, -10, 0, "4D"), True),  # a shade under 60° from dead astern
        ((-17.3, -10, 0, "4D"), True),
        ((17.4, -10, 0, "4D"), False),
        ((0, -20, 60, "4D"), True),
        ((0, -20, 300, "4D"), True),
        ((0, -20, 61, "4D"), False),
        ((0, 40, 0, "4D"), False),
    ],
)
def test_d31_a_pursuer_is_in_the_rear_120_degrees_within_60_of_the_course_and_at_3d(place, pursues):
    assert chase(bravo=car(*place)).knocks(BRAKE) == ({"bravo": OVERSHOOTS} if pursues else {})


def test_d31_the_speed_that_counts_is_the_one_before_the_order():
    assert chase(speed="2D+2").knocks(f"{BRAKE} speed=4D") == {}
    assert chase(speed="3D").knocks(f"{BRAKE} speed=2D") == {"bravo": OVERSHOOTS}


def test_d31_a_friend_or_someone_on_foot_is_no_pursuer():
    assert chase(bravo=car(0, -20, speed="4D", side="blue"), rita=person(0, -10)).knocks(BRAKE) == {}


@pytest.mark.parametrize(
    ("order", "by_band"),
    [
        (LOOP, (STAYS, "Ends up ahead", "Ends up ahead", STAYS)),
        (HALF_LOOP, (OVERSHOOTS, OVERSHOOTS, OVERSHOOTS, STAYS)),
        (BRAKE, (SHUNTS, OVERSHOOTS, STAYS, STAYS)),
        (COBRA, (OVERSHOOTS, OVERSHOOTS, STAYS, STAYS)),
        (WIDE, (OVERSHOOTS, OVERSHOOTS, "Loses its aim", STAYS)),
        (CRAB, (OVERSHOOTS, OVERSHOOTS, STAYS, STAYS)),
        *((f"alpha manoeuvre {name}", (STAYS,) * 4) for name in ("tight-turn", "zigzag", "barrel-roll", "180", "360")),
    ],
)
def test_d32_to_d42_g2_who_is_shaken_off_at_each_end_of_each_band(order, by_band):
    gaps = {8: 0, 8.1: 1, 30: 1, 30.1: 2, 60: 2, 60.1: 3}
    for gap, band in gaps.items():
        table = chase(gap, medium="air", cobra=car(0, -45, speed="4D"))
        assert table.knocks(order)["bravo"] == by_band[band]


@pytest.mark.parametrize("medium", ["ground", "water", "air", "space"])
def test_d31_an_overshoot_goes_along_its_course_until_clear_ahead_as_previewed(medium):
    table = chase(medium=medium)
    (knock,) = table.plan(BRAKE).knocks
    table.play(BRAKE, PASSES)
    x, y, heading = table.place("bravo")
    # Alpha's nose is at 8.25, and bravo's tail is 3 m behind its centre and 6 m clear.
    assert (x, heading, table.speed("bravo")) == (0, 0, "4D")
    assert 17.25 <= y <= 18.25
    assert table.events[1].paths == knock.paths


def test_d31_g5_it_goes_round_the_vehicle_on_the_side_that_is_free():
    table = chase(20, patch("wall", -3, -30, -2, 30)).play(BRAKE, PASSES)
    lane = [path.end.x - 500 for path in table.events[1].paths[:2]]
    assert (min(lane) >= 3, table.place("bravo")[1] > 17) == (True, True)


def test_d31_one_that_is_off_to_a_side_keeps_its_own_line():
    table = chase(bravo=turret_car(10, -20, speed="4D")).play(BRAKE, PASSES)
    assert table.place("bravo")[::2] == (10, 0)
    assert table.place("bravo")[1] > 11.25


def test_d31_a_solid_stops_it_unharmed():
    table = chase(20, patch("wall", 8, 0, 12, 1), bravo=turret_car(10, -20, speed="4D")).play(BRAKE, PASSES)
    assert (table.place("bravo"), table.lost("bravo")) == (pytest.approx((10, -3, 0), abs=0.06), 0)


def test_d31_g7_nobody_is_thrown_off_the_map():
    table = Table(alpha=turret_car(0, 490, speed="4D"), bravo=car(10, 470, speed="4D")).play(BRAKE, PASSES)
    assert (table.fate("bravo"), 498 < table.place("bravo")[1] <= 500) == (None, True)


def test_d31_in_its_next_activation_it_neither_moves_nor_manoeuvres_but_fires():
    table = chase().play(BRAKE, PASSES).until("bravo")
    orders = ("move", "manoeuvre zigzag", "ram alpha", "fire at alpha")
    assert [table.why_not(f"bravo {order}") for order in orders] == ["overshot", "overshot", "overshot", None]
    there = table.place("bravo")
    assert table.play("bravo end").place("bravo") == there
    assert table.until("bravo").why_not("bravo manoeuvre zigzag") is None


def test_d31_it_still_counts_as_moving():
    table = chase().play(BRAKE, PASSES)
    assert table.against("alpha fire at bravo") == "5D"
    assert "Fast target" in [str(item.label) for item in table.odds("alpha fire at bravo").modifiers]


def test_d31_one_that_has_acted_loses_its_move_of_the_next_round():
    table = Table(bravo=turret_car(0, -41, speed="4D"), alpha=turret_car(speed="4D")).play("bravo end")
    assert table.play(BRAKE, PASSES).until("bravo").why_not("bravo move") == "overshot"


def test_d29_d31_an_overshoot_does_not_keep_a_pilot_from_regaining_control():
    table = chase(bravo=car(0, -20, speed="4D")).set("bravo", Motion, in_control=False)
    table.play(BRAKE, PASSES).play("alpha end")
    assert table.play("bravo regain", 10, 20).in_control("bravo")


def test_d30_d31_a_failed_manoeuvre_shakes_nobody_off():
    table = chase().play(BRAKE, 10, 10, 20)
    assert (table.place("alpha"), table.speed("alpha"), table.place("bravo")) == ((0, 21, 0), "4D", (0, -20, 0))
    assert table.until("bravo").why_not("bravo move") is None


@pytest.mark.parametrize("gap", [8, 61])
def test_d36_a_loop_needs_a_pursuer_at_short_or_medium_range(gap):
    assert chase(gap, medium="air").why_not(LOOP) == "no_pursuer"


def test_d36_it_ends_at_short_range_behind_the_last_pursuer_on_its_course():
    table = chase(medium="space", cobra=car(10, -50, 30, "4D"), far=car(0, -100, speed="4D")).play(LOOP, PASSES)
    assert table.place("alpha") == pytest.approx((10 - 20 * 0.5, -50 - 20 * 0.866, 30), abs=0.01)
    assert (table.speed("alpha"), table.place("bravo"), table.place("cobra")) == ("4D", (0, -20, 0), (10, -50, 30))


def test_d36_g5_with_that_place_taken_it_ends_elsewhere_at_short_range():
    table = chase(medium="air", cobra=car(0, -40, 180)).play(LOOP, PASSES)
    x, y, _ = table.place("alpha")
    assert (x, 8 < -20 - y <= 30, abs(y + 40) >= 6) == (0, True, True)


def test_d36_the_pursuers_cannot_manoeuvre_in_their_next_activation_but_may_move():
    table = chase(medium="air").play(LOOP, PASSES).until("bravo")
    assert [table.why_not(f"bravo {order}") for order in ("manoeuvre 180", "move turn=90")] == ["outflown", None]
    assert table.until("bravo").why_not("bravo manoeuvre 180") is None


def test_d37_a_pursuer_at_long_range_is_met_head_on_and_a_nearer_one_passes():
    table = chase(60, medium="space", far=car(0, -61 - 6, speed="4D")).play(HALF_LOOP, PASSES)
    assert (table.place("alpha"), table.place("far")) == ((0, 21, 180), (0, -67, 0))
    assert table.place("bravo")[1] > 27


@pytest.mark.parametrize(("evasion", "rams"), [(14, True), (15, False)])
def test_d38_a_pursuer_at_point_blank_needs_an_evasion_of_15(evasion, rams):
    table = chase(8).play(BRAKE, PASSES, evasion, *(20, 6, 1, 20) * rams)
    assert (table.lost("alpha"), table.lost("bravo")) == ((16, 2) if rams else (0, 0))
    assert (table.place("bravo")[1] > table.place("alpha")[1]) is not rams


def test_d23_d26_d38_that_ram_is_at_the_speed_left_and_the_rammed_pilot_rolls_for_control():
    table = chase(8).play(BRAKE, PASSES, 14, 20, 6, 1, 20)
    assert table.rolled == ["D30 5D", "D14 5D", "D23 4D", "D23 1D", "D26 1D", "D26 5D"]
    assert table.until("bravo").why_not("bravo move") == "overshot"


@pytest.mark.parametrize(("standing", "risk"), [(14, 1), (15, 0)])
def test_d14_d38_an_evasion_already_rolled_stands(standing, risk):
    table = Table(ally=turret_car(20, 0), alpha=turret_car(speed="4D", side="blue"), bravo=car(0, -8, speed="4D"))
    table.play("ally fire at bravo", standing, 6).play("ally end")
    assert table.odds(BRAKE).risks[1][1] == pytest.approx(risk * chance(roll("5D") >= 11))
    assert "D14 5D" not in table.play(BRAKE, PASSES, *(20, 6, 1, 20) * risk).rolled


def test_d14_d38_an_evasion_rolled_for_it_stands_against_shots():
    assert chase(8).play(BRAKE, PASSES, 19).against("alpha fire at bravo") == "19"


def test_d6_d38_a_surprised_pursuer_cannot_evade():
    table = chase(bravo=car(0, -8, speed="4D", alert="surprised"))
    assert table.play(BRAKE, PASSES, 20, 6, 1, 20).lost("alpha") == 16


def test_d38_the_risk_of_the_ram_matches_icepool_and_sampled_play():
    table, games = chase(8), 200
    risk = chance(roll("5D") >= 11) * chance(roll("5D") < 15)
    assert table.odds(BRAKE).risks[1][1] == pytest.approx(risk)
    seen = table.sample(BRAKE, lambda beats: any(beat.event.kind is Kind.COLLISION for beat in beats), games)
    assert within_sampling_error(seen[True], risk, games)


@pytest.mark.parametrize("order", [COBRA, CRAB, WIDE])
def test_d39_d40_d42_a_pursuer_at_point_blank_passes_with_no_roll_and_no_collision(order):
    table = chase(8, medium="air").play(order, PASSES)
    assert (table.lost("alpha"), table.place("bravo")[1] > table.place("alpha")[1]) == (0, True)


def bonuses(table):
    return [item.rule for item in table.odds("bravo fire at alpha").modifiers if item.rule in ("D16", "D17")]


@pytest.mark.parametrize(("order", "rolls", "rule"), [("aim", (), "D16"), ("fire", (20, 6), "D17")])
@pytest.mark.parametrize(("gap", "kept"), [(50, False), (70, True)])
def test_d16_d17_d40_a_pursuer_at_medium_range_loses_its_aim_and_its_sustained_fire(order, rolls, rule, gap, kept):
    table = Table(bravo=turret_car(0, -gap - 21, speed="4D"), alpha=turret_car(speed="4D"))
    table.play("bravo move").play(f"bravo {order} at alpha", *rolls)
    assert bonuses(table.play(WIDE, PASSES).until("bravo")) == [rule] * kept
