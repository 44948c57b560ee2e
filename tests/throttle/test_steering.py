"""Steering, lost control, rams and collisions (T5, T10)."""

import pytest

from game.rules.throttle.vehicle import Motion
from game.turns.events import Kind
from game.world.sweep import overlapping
from tests.throttle.table import Table, box

FAR = {"at": [380, 20]}


def test_t5_the_worked_case():
    table = Table(a={"speed": 3, "design": {"handling": 1}})
    assert table.difficulty("a move turn=60") == 7
    assert table.odds("a move turn=60").chance == pytest.approx(0.7)


def test_t5_a_slight_turn_needs_no_test():
    assert Table(a={"speed": 4}).play("a move turn=-15").pose("a")[2] == 75


@pytest.mark.parametrize(
    ("factor", "turn", "handling", "difficulty"),
    [
        (2, 16, 0, 6),
        (2, 45, 0, 6),
        (2, -46, 0, 7),
        (2, 90, 0, 7),
        (0, 30, 0, 5),
        (1, 30, 0, 5),
        (3, 30, 0, 7),
        (4, 30, 0, 7),
        (2, 30, 2, 4),
        (2, 30, -1, 7),
    ],
)
def test_t5_the_difficulty_follows_the_turn_the_speed_and_the_handling(factor, turn, handling, difficulty):
    assert Table(a={"speed": factor, "design": {"handling": handling}}).difficulty(f"a move turn={turn}") == difficulty


def test_t5_the_pilot_steers_before_shifting():
    assert Table(a={"speed": 3}).difficulty("a move speed=2 turn=30") == 7


def test_t5_the_limit_is_90_degrees_before_each_move_action():
    table = Table(a={"speed": 2})
    assert table.refusal("a move turn=91") == "turn_too_sharp"
    assert table.play("a move turn=90", 4).play("a move turn=90", 4).pose("a")[2] == 270


def test_t5_failure_turns_only_15_degrees_along_the_path_that_was_shown():
    table = Table(a={"speed": 3})
    (shown,) = table.prospect("a move speed=4 turn=-60").plan.paths_on_failure
    table.play("a move speed=4 turn=-60", 2)  # 5 against 8
    assert table.pose("a") == pytest.approx((*shown.end.point, 75), abs=1e-3)
    assert table.get("a", Motion) == Motion(4, in_control=True)


@pytest.mark.parametrize(("face", "veer"), [(1, -45), (6, 5), (10, 45)])
def test_t5_t10_failure_by_4_loses_control_and_veers_up_to_45_degrees(face, veer):
    table = Table(a={"speed": 3}).play("a move turn=60", 1, face)
    assert (table.pose("a")[2], table.states("a")) == (90 + 15 + veer, ["Out of control"])


def test_t5_the_forecast_has_all_three_outcomes():
    odds = Table(a={"speed": 3, "skill": 1}).odds("a move turn=60")  # a 7 passes, and a 3 fails by 4
    assert odds.outcomes == pytest.approx({"success": 0.4, "failure": 0.3, "control_lost": 0.3})


def test_t5_a_crash_on_failure_is_warned_of():
    table = Table(box("rock", 119, 95, 124, 104), a={"speed": 4})
    found = table.prospect("a move turn=90")
    assert found.plan.unsafe_on_failure
    assert found.forecast.mean_damage(table.id("a")) == pytest.approx(0.4 * (22 - 4))


@pytest.mark.parametrize("order", ["a move", "a brace", "a ram b", "a end"])
def test_t10_out_of_control_the_pilot_can_only_try_to_regain_it(order):
    assert Table(a={"speed": 2}).set("a", Motion, in_control=False).refusal(order) == "out_of_control"


@pytest.mark.parametrize(("face", "regained"), [(2, False), (3, True)])
def test_t10_regaining_control_is_a_piloting_test_and_an_action(face, regained):
    table = Table(a={"speed": 2}).set("a", Motion, in_control=False).play("a regain", face)
    assert (table.get("a", Motion).in_control, table.pose("a")) == (regained, (110, 100, 90))


def test_t10_with_nothing_to_shoot_at_the_test_is_made_without_asking():
    table = Table(a={"speed": 3}, b=FAR).play("a move turn=60", 1, 6, 3)
    assert (table.get("a", Motion).in_control, table.acting) == (True, "b")


def test_t10_in_control_there_is_nothing_to_regain():
    assert Table().refusal("a regain") == "in_control"


def test_t10_out_of_control_it_runs_into_what_it_could_have_steered_round():
    table = Table(box("wall", 110, 98, 111, 102), a={"speed": 2}, b={"at": [100, 150]})
    table.set("a", Motion, in_control=False).play("a regain", 1, (5, 6))
    assert (table.integrity("a"), table.factor("a")) == (15, 0)


def test_t10_with_no_clear_path_it_takes_a_d10_a_step_less_armour_and_stops():
    table = Table(box("wall", 106, 40, 107, 160), a={"speed": 4})
    found = table.prospect("a move speed=3")
    assert found.plan.collides
    assert found.forecast.mean_damage(table.id("a")) == pytest.approx(12.5, abs=0.01)
    table.play("a move speed=3", (4, 4, 4))
    assert (table.integrity("a"), table.factor("a"), table.events[1].kind) == (14, 0, Kind.COLLISION)
    assert overlapping(table.world, table.id("a")) is None


@pytest.mark.parametrize(
    ("heading", "theirs", "dice"), [(270, 0, 3), (270, 2, 5), (0, 4, 3), (90, 1, 2), (90, 4, 1), (90, -1, 4)]
)
def test_t10_in_a_ram_each_takes_a_d10_for_each_step_of_closing_speed_and_at_least_one(heading, theirs, dice):
    table = Table(a={"speed": 3}, b={"at": [115, 100], "heading": heading, "speed": theirs, "design": {"armour": 1}})
    table.play("a ram b", 3, (2,) * dice, (5,) * dice)
    assert (table.integrity("b"), table.integrity("a")) == (22 - (2 * dice - 1), 22 - (5 * dice - 4))
    assert (table.factor("a"), overlapping(table.world, table.id("a"))) == (0, None)


def test_t10_a_ram_that_fails_its_piloting_test_goes_by_as_shown():
    table = Table(a={"speed": 4}, b={"at": [122, 100]})
    found = table.prospect("a ram b")
    assert found.forecast.outcomes == pytest.approx({"hit": 0.8, "miss": 0.2})
    table.play("a ram b", 2)
    assert table.pose("a") == pytest.approx(found.plan.paths_on_failure[0].end, abs=1e-3)
    assert (table.integrity("a"), table.integrity("b"), table.factor("a")) == (22, 22, 4)


def test_t10_a_missed_ram_with_no_room_to_pass_pulls_up():
    table = Table(a={"speed": 2}, b={"at": [108, 100]}).play("a ram b", 1)
    assert (table.factor("a"), table.pose("a")[0]) == (0, pytest.approx(101, abs=0.1))


def test_t10_a_ram_needs_speed_and_a_target_straight_ahead():
    assert Table(b={"at": [108, 100]}).refusal("a ram b") == "vehicle_still"
    assert Table(a={"speed": 3}, b={"at": [112, 106]}).refusal("a ram b") == "out_of_reach"


def test_t10_a_move_into_an_enemy_is_offered_as_a_ram_and_one_that_lines_it_up_says_so():
    table = Table(a={"speed": 2}, b={"at": [122, 100]})
    assert "Lined up to ram b next" in map(str, table.prospect("a move").plan.notes)
    assert str(table.play("a move").prospect("a move").refusal.offer) == "a ram b"


def test_t10_both_can_be_knocked_out_by_the_ram_that_ends_the_battle():
    table = Table(a={"speed": 1}, b={"at": [108, 100]}, c={"side": "blue", "at": [5, 5]}).set("b", integrity=1)
    table.set("a", integrity=1).play("a ram b", 9, 9, 9, 7, 9, 7, 9)
    assert [event.unit for event in table.events if event.kind is Kind.DESTROYED] == [table.id("b"), table.id("a")]
