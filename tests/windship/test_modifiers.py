"""W1 to W6, and W15."""

import pytest

from game.common.initiative import in_order
from game.rules.windship import turn
from game.rules.windship.components import Condition
from game.rules.windship.grades import Grade, roll, skill
from game.rules.windship.models import Pace
from game.rules.windship.routine import change_weather
from game.rules.windship.weather import sky_of
from game.text import msg
from tests.windship.table import Table, patch

SHARP = "a move turn=30"  # pilot 10, less 3


@pytest.mark.parametrize(
    ("total", "grade", "degrees"),
    [
        (-3, Grade.CRITICAL_FAILURE, 0),
        (0, Grade.CRITICAL_FAILURE, 0),
        (1, Grade.FAILURE, 0),
        (5, Grade.FAILURE, 0),
        (6, Grade.PARTIAL, 1),
        (10, Grade.PARTIAL, 1),
        (11, Grade.SUCCESS, 2),
        (19, Grade.SUCCESS, 2),
        (20, Grade.CRITICAL, 3),
    ],
)
def test_w1_five_results_and_their_degrees(total, grade, degrees):
    table, made = Table(), []
    test = roll(table.world, table.a, msg("Dice"), "W1", skill(msg("Dice"), total - 10))
    table.run(lambda draft: made.append(test.made(draft.dice)), 10)
    assert (made[0], made[0].degrees, made[0].passes) == (grade, degrees, degrees > 0)


def test_w1_initiative_is_the_piloting_total_once_a_battle():
    def opening(draft):
        turn.open_round(draft)
        draft.stack.clear()

    table = Table().run(opening, 12, 8)
    assert table.bonuses == [10, 15]
    assert in_order(table.world) == in_order(table.run(opening).world) == [table.b, table.a]


@pytest.mark.parametrize(
    ("lost", "penalty", "best"),
    [
        (10, 0, "top"),
        (11, -3, "top"),
        (20, -3, "top"),
        (21, -5, "cruise"),
        (50, -5, "cruise"),
        (51, -7, "slow"),
        (80, -7, "slow"),
        (81, -10, "slow"),
        (99, -10, "slow"),
    ],
)
def test_w2_hull_lost_penalises_and_slows(lost, penalty, best):
    assert Table(a={"pace": "slow"}).set("a", Condition, hull=100 - lost).bonus(SHARP) == 12 + penalty
    table = Table(a={"pace": "top"}).set("a", Condition, hull=100 - lost).next_turn()
    assert table.helm().pace == best
    assert table.refusal("a move pace=top") == (None if best == "top" else "too_fast")


def test_w2_the_percentage_rounds_up():
    assert Table(ship={"hull": 300}).set("a", Condition, hull=269).bonus(SHARP) == 7 - 3


@pytest.mark.parametrize(
    ("wind", "penalty"), [(0, -5), (44, -5), (45, -3), (90, -3), (134, -3), (135, 0), (180, 0), (270, -3), (320, -5)]
)
def test_w3_wind_against_abeam_and_astern(wind, penalty):
    assert Table(wind=wind).bonus(SHARP) == 7 + penalty


@pytest.mark.parametrize(("gusts", "penalty"), [(49, 0), (50, -5), (74, -5), (75, -7), (99, -7), (100, -10)])
def test_w3_gusts_add_to_the_wind(gusts, penalty):
    assert Table(wind="east", gusts=gusts).bonus(SHARP) == 7 - 3 + penalty


def test_w3_into_the_wind_it_makes_half_the_headway():
    assert Table(wind="north").play("a move").is_at(300, 284)


def test_w3_that_is_a_departure_so_strict_play_covers_the_full_distance():
    assert Table(wind="north", strict=True).play("a move").is_at(300, 268)


def test_w3_the_wind_shifts_in_its_round():
    table = Table(changes=[{"round": 3, "wind": "north-east"}])
    assert sky_of(table.run(change_weather, round_now=2).world).wind == 180
    assert sky_of(table.run(change_weather, round_now=3).world).wind == 45


@pytest.mark.parametrize(("pace", "bonus", "metres"), [("slow", 5, 16), ("cruise", 0, 32), ("top", -5, 48)])
def test_w4_each_pace_has_its_modifier_and_its_metres(pace, bonus, metres):
    table = Table(a={"pace": pace})
    assert (table.bonus(SHARP), table.look(SHARP).plan.paths[0].length) == (7 + bonus, metres)


def test_w4_slow_pace_does_not_help_the_gunner():
    assert Table(a={"pace": "slow"}).bonus("a fire at b") == 7


@pytest.mark.parametrize(
    ("sky", "penalty"),
    [
        ({"light": "dusk"}, -3),
        ({"light": "moonlight"}, -7),
        ({"light": "dark"}, -11),
        ({"weather": "rain"}, -2),
        ({"weather": "fog"}, -5),
        ({"weather": "storm", "light": "dusk"}, -10),
    ],
)
def test_w5_w16_light_and_weather_hinder_pilot_and_gunner(sky, penalty):
    table = Table(a={"pace": "slow"}, **sky)
    assert (table.bonus(SHARP), table.bonus("a fire at b")) == (12 + penalty, 7 + penalty)


def test_w5_darkness_means_slow_pace_and_no_taking_off():
    table = Table(light="dark")
    assert (table.helm().pace, table.refusal("a move pace=cruise")) == (Pace.SLOW, "too_fast")
    assert Table(a={"moored": True}, light="dark", medium="air").refusal("a move pace=slow") == "too_dark"
    assert not Table(a={"moored": True}, light="moonlight", medium="air").refusal("a move pace=slow")


@pytest.mark.parametrize(("hands", "penalty"), [(8, 0), (7, -3), (6, -3), (5, -5), (4, -5)])
def test_w6_being_short_at_the_sails(hands, penalty):
    assert Table().play(f"a crew sails={hands}").bonus(SHARP) == 7 + penalty


def test_w6_below_half_rounded_down_it_drifts_and_cannot_steer():
    assert not Table(ship={"crew": 9}).play("a crew sails=4").refusal(SHARP)
    table = Table(ship={"crew": 9}, wind="east").play("a crew sails=3")
    assert (table.refusal("a move turn=5"), table.refusal("a move pace=slow")) == ("out_of_control", "adrift")
    assert table.play("a move").pose() == pytest.approx((292, 300, 0))


@pytest.mark.parametrize(
    ("large", "sails", "change", "capsizes"),
    [(True, 3, "wind", True), (True, 4, "wind", False), (False, 3, "wind", False), (True, 3, "light", False)],
)
def test_w6_a_large_vessel_adrift_capsizes_when_the_wind_changes(large, sails, change, capsizes):
    changes = [{"round": 2, change: {"wind": "west", "light": "dusk"}[change]}]
    table = Table(ship={"large": large}, changes=changes).play(f"a crew sails={sails}")
    assert table.run(change_weather, *[20] * capsizes, round_now=2).helm().capsized is capsizes


def test_w15_a_cliff_is_a_wall():
    assert Table(medium="ground", terrain=[patch("rock", y=265, radius=5)]).refusal("a move") == "path_blocked"


def test_w15_the_worst_terrain_crossed_adds_to_the_rest_and_calls_for_a_test():
    table = Table(medium="ground", wind="west", terrain=[patch("rough"), patch("dense", y=265, radius=5)])
    assert table.bonus("a move") == 10 - 3 - 5


def test_w15_terrain_caps_the_pace_of_a_vessel_in_it():
    table = Table(terrain=[patch("hazard")])
    assert (table.helm().pace, table.refusal("a move pace=cruise")) == (Pace.SLOW, "too_fast")
