"""Shots, and a vehicle's own actions (T3, T6)."""

import pytest
from icepool import d10

from game.rules.throttle.system import RULES
from game.turns.panels import Pick
from tests.throttle.table import GUN, Table, box

PILOTS = {"weapons": {"gun": GUN, "mg": {"damage": "1d10", "fired_by": "pilot"}}}
TWO_GUNS = {"weapons": {"gun": GUN, "mg": GUN}}


def test_t6_each_gunner_fires_once_a_round_and_the_vehicle_does_not_move():
    table = Table(a={"speed": 1, "design": TWO_GUNS}).play("a fire gun at b", 1)
    assert table.refusal("a fire gun at b") == "already_fired"
    assert table.play("a fire mg at b", 1).pose("a") == (100, 100, 90)
    assert table.end("a", "b", "c").prospect("a fire gun at b").plan


def test_t6_a_gunner_with_two_weapons_still_fires_once():
    table = Table(a={"design": TWO_GUNS, "crew": {"ada": {}, "bo": {}}}).play("a.bo fire mg at b", 1)
    assert table.refusal("a fire gun at b") == "already_fired"


def test_t6_the_turn_waits_for_a_gunner_who_has_a_target_and_then_ends():
    table = Table().play("a move").play("a move")
    assert table.acting == "a"
    assert table.play("a fire at b", 1).acting == "b"


def test_t6_a_shot_that_cannot_hit_does_not_hold_the_turn_open():
    assert (
        Table(a={"skill": 0}, b={"at": [200, 100]}, initiative=(10, 5, 2)).play("a move").play("a move").acting == "b"
    )


def test_t6_the_pilot_fires_only_if_the_profile_allows():
    assert Table().refusal("a.pilot fire gun at b") == "not_crewed"


def test_t6_the_pilots_shot_costs_an_action_and_is_made_once():
    table = Table(a={"speed": 2, "design": PILOTS}).play("a fire mg at b", 1)
    assert (table.pose("a"), table.refusal("a fire mg at b")) == ((110, 100, 90), "already_fired")
    assert table.play("a move").refusal("a move") == "already_acted"
    assert Table(a={"design": PILOTS}).play("a move").play("a move").refusal("a fire mg at b") == "already_acted"


@pytest.mark.parametrize(("metres", "difficulty"), [(30, 8), (30.1, 9), (70, 9), (70.1, 11), (120, 11)])
def test_t6_range_adds_0_1_or_3(metres, difficulty):
    assert Table(b={"at": [100 + metres, 100]}).difficulty("a fire at b") == difficulty


def test_t6_a_weapon_keeps_to_its_range_and_arc():
    assert Table(b={"at": [220.1, 100]}).refusal("a fire at b") == "out_of_range"
    assert Table(a={"design": {"weapons": {"gun": GUN | {"range": "short"}}}}).refusal("a fire at b") == "out_of_range"
    fixed = {"heading": 0, "design": {"weapons": {"gun": {"damage": "2d10"}}}}
    assert Table(a=fixed).refusal("a fire at b") == "out_of_arc"


@pytest.mark.parametrize(("factor", "difficulty"), [(2, 9), (3, 10), (4, 10)])
def test_t6_a_target_at_3_or_more_adds_1(factor, difficulty):
    assert Table(b={"speed": factor}).difficulty("a fire at b") == difficulty


def test_t6_cover_adds_1():
    assert Table(box("cover", 140, 90, 150, 110)).difficulty("a fire at b") == 10


@pytest.mark.parametrize(("kind", "penalty"), [("rough", 1), ("rubble", 1), ("dense", 2), ("hazard", 2)])
def test_t6_unsteady_ground_takes_up_to_2_off_the_roll_and_shows(kind, penalty):
    table = Table(box("rough", 90, 90, 110, 110), box(kind, 95, 95, 105, 105))
    assert table.odds("a fire at b").checks[0].roll.code.pips == 3 - penalty
    assert table.states("a") == [f"Unsteady: −{penalty} to shoot"]
    assert f"Unsteady ground −{penalty} (T6)" in table.play("a fire at b", 1).log


def test_t6_a_road_is_steady_and_the_targets_ground_does_not_count():
    table = Table(box("hazard", 90, 90, 170, 110), box("road", 95, 95, 105, 105))
    assert table.odds("a fire at b").chance == pytest.approx(0.5)


@pytest.mark.parametrize(("faces", "left"), [((9, 4), 13), ((1, 2), 22)])
def test_t6_damage_is_the_weapons_dice_less_armour(faces, left):
    assert Table().play("a fire at b", 6, faces).integrity("b") == left


def test_t6_a_turret_swings_to_its_target():
    table = Table(b={"at": [100, 150]}).play("a fire at b", 1)
    assert RULES.token(table.state, table.id("a")).turrets == (90,)


@pytest.mark.parametrize(
    ("order", "code"),
    [
        ("a fire gun on b", "bad_order"),
        ("a fire gum at b", "unknown_weapon"),
        ("a fire at a", "friendly_target"),
        ("a.nobody fire at b", "unknown_crew"),
        ("a move speed=fast", "bad_order"),
    ],
)
def test_t6_a_mistyped_order_is_refused(order, code):
    assert Table().refusal(order) == code


@pytest.mark.parametrize("order", ["a ram b", "a boost", "a smoke", "a repair"])
def test_t3_a_vehicle_has_only_the_actions_in_its_profile(order):
    table = Table(a={"design": {"actions": ["brace"]}})
    assert table.refusal(order) == "not_fitted"
    assert [str(action.label) for action in table.controls.actions] == ["Move", "Fire", "Brace", "End"]


def test_t3_a_design_sets_an_actions_numbers_and_the_house_the_rest():
    table = Table(a={"design": {"actions": [{"boost": {"steps": 3}}]}}).play("a boost")
    assert (table.factor("a"), table.refusal("a boost speed=0")) == (3, "used_up")


def test_t3_a_design_may_add_to_the_damage_of_its_ram():
    table = Table(a={"speed": 1, "design": {"actions": {"ram": {"extra": 6}}}}, b={"at": [109, 100]})
    table.play("a ram b", 5, 5, 5)
    assert (table.integrity("b"), table.integrity("a")) == (15, 21)


def test_t3_all_five_actions_fit_the_bar_and_none_drives_off_at_one_press():
    actions = Table(a={"speed": 2}).controls.actions
    assert [str(action.label) for action in actions] == ["Move", "Fire", "Ram", "Other", "End"]
    assert {choice.order.verb for choice in actions[3].choices} == {"boost", "smoke", "brace", "repair"}
    assert (actions[2].choices[0].pick, actions[3].menu) == (Pick.TARGET, True)


def test_t3_a_boost_is_two_steps_at_once_either_way_and_once_a_battle():
    assert Table(a={"speed": 4}).play("a boost speed=2").pose("a") == (110, 100, 90)
    assert Table(a={"speed": 1}).refusal("a boost speed=2") == "acceleration"
    table = Table().play("a boost")
    assert (table.factor("a"), table.pose("a")) == (2, (110, 100, 90))
    assert table.end("a", "b", "c").refusal("a boost") == "used_up"


def test_t3_smoke_blocks_shots_until_it_clears():
    table = Table().play("a smoke").end("a")
    assert table.refusal("b fire at a") == "no_sight"
    assert table.end("b", "c", "a").refusal("b fire at a") == "no_sight"
    assert table.end("b", "c").prospect("a fire at b").plan


def test_t3_a_brace_adds_3_armour_until_the_next_turn_and_does_not_stack():
    table = Table().play("a brace")
    assert table.refusal("a brace") == "already_braced"
    assert table.end("a").play("b fire at a", 10, (5, 5)).integrity("a") == 19
    assert table.end("b", "c", "a").play("b fire at a", 10, (5, 5)).integrity("a") == 13


def test_t3_a_field_repair_gives_back_a_d10_when_stopped_up_to_the_full():
    assert Table(a={"speed": 1}).set("a", integrity=5).refusal("a repair") == "must_stop"
    assert Table().refusal("a repair") == "not_damaged"
    table = Table().set("a", integrity=10)
    assert table.play("a repair", 7).integrity("a") == 17
    assert table.play("a repair", 7).integrity("a") == 22


def test_t3_the_odds_of_a_brace_count_its_armour_in_a_crash_on_the_run_that_follows():
    """At ×4 against a wall there is no way out: 4d10, less armour 4 and the brace's 3."""
    table = Table(box("wall", 106, 0, 108, 300), a={"speed": 4})
    expected = (4 @ d10).map(lambda total: max(0, total - 7)).mean()
    assert table.odds("a brace").mean_damage(table.id("a")) == pytest.approx(float(expected))
