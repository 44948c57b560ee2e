"""Tests, initiative and the speed factor (T1, T2, T4), and the rules that all systems share."""

import pytest

from game.rules.throttle.system import RULES
from game.rules.throttle.vehicle import Condition
from game.turns.events import Kind
from game.turns.queries import assuming, shots_from
from game.world.terrain import Feature, Ground
from game.world.units import Fate, Hidden, name_of
from tests.throttle.table import Table, box

FAR = {"at": [380, 20]}


@pytest.mark.parametrize(("face", "left"), [(4, 22), (5, 16)])
def test_t1_a_shot_is_a_d10_and_a_skill_reaching_8(face, left):
    table = Table(b={"at": [120, 100]}).play("a fire at b", face, *[(5, 5)] * (left < 22))
    assert table.integrity("b") == left


@pytest.mark.parametrize(("skill", "chance"), [(0, 0.5), (3, 0.8), (5, 1)])
def test_t1_any_other_test_must_reach_6(skill, chance):
    assert Table(a={"speed": 2, "skill": skill}).odds("a move turn=30").chance == pytest.approx(chance)


def test_t2_the_pilots_reflexes_and_a_d10_set_the_order():
    crew = {"ada": {"station": "pilot", "reflexes": 0}, "bo": {"reflexes": 5}}
    table = Table(a={"crew": crew}, initiative=(7, 5, 6))
    slots = RULES.order_of_play(table.state)
    assert [(name_of(table.world, slot.unit), slot.score) for slot in slots] == [("c", "9"), ("b", "8"), ("a", "7")]
    assert table.acting == "c"


def test_t2_it_is_rolled_once_a_battle():
    table = Table().end("a", "b", "c")
    assert (table.state.turn.round, table.acting, table.rolls) == (2, "a", [])


@pytest.mark.parametrize(("face", "order"), [(8, "bc"), (1, "cb")])
def test_t2_a_reserve_rolls_as_it_arrives_and_acts_if_its_place_is_still_to_come(face, order):
    zones, trigger = {"gate": {"circle": {"at": [105, 100], "radius": 2}}}, {"when": {"enters": "gate"}}
    table = Table(b={"reserve": True}, zones=zones, triggers=trigger | {"do": {"arrive": "b"}}, initiative=(10, 4))
    table.play("a move speed=1", face).end("a", *order)
    assert table.state.turn.round == 2


@pytest.mark.parametrize("factor", [1, 2, 3, 4])
def test_t4_a_round_covers_base_speed_times_the_factor_in_two_halves(factor):
    table = Table(a={"speed": factor}, b=FAR).play("a move")
    assert table.pose("a") == (100 + 5 * factor, 100, 90)
    assert table.play("a move").pose("a") == (100 + 10 * factor, 100, 90)
    assert table.acting == "b"


def test_t4_from_4_down_to_1_takes_three_move_actions():
    table = Table(a={"speed": 4}, b=FAR)
    assert table.refusal("a move speed=2") == "acceleration"
    table.play("a move speed=3").play("a move speed=2").end("b", "c").play("a move speed=1")
    assert (table.factor("a"), table.pose("a")[0]) == (1, 100 + 15 + 10 + 5)


def test_t4_the_factor_goes_up_a_step_at_a_time_and_no_higher_than_4():
    assert Table().refusal("a move speed=2") == "acceleration"
    assert Table(a={"speed": 4}).refusal("a move speed=5") == "too_fast"


def test_t4_at_0_it_is_stopped_and_may_pivot():
    assert Table(a={"speed": 1}).play("a move speed=0 turn=-15").pose("a") == (100, 100, 75)


def test_t4_reverse_is_a_step_below_0_unless_the_house_has_none():
    assert Table().play("a move speed=R").pose("a") == (95, 100, 90)
    assert Table(a={"speed": 1}).refusal("a move speed=-1") == "acceleration"
    assert Table(house={"reverse": False}).refusal("a move speed=-1") == "no_reverse"


def test_t4_any_other_action_is_followed_by_a_straight_half():
    table = Table(a={"speed": 3})
    assert [path.end.point for path in table.prospect("a brace").plan.paths] == [pytest.approx((115, 100))]
    assert table.refusal("a brace turn=10") == "bad_order"
    assert table.play("a brace").pose("a") == (115, 100, 90)


def test_t4_the_pilot_has_no_third_action():
    assert Table().play("a move").play("a move").refusal("a move") == "already_acted"


def test_t4_only_the_pilot_drives():
    assert Table().refusal("a.gunner move") == "not_the_pilot"


def test_t4_ending_the_turn_holds_the_course_for_the_actions_left():
    assert Table(a={"speed": 2}).end("a").pose("a") == (120, 100, 90)
    assert Table(a={"speed": 2}).play("a move speed=1").end("a").pose("a") == (110, 100, 90)


def test_t4_the_lever_offers_the_gears_in_reach_and_says_which_action_it_is():
    table = Table(a={"speed": 3})
    lever = table.controls.lever
    assert [(notch.label, str(notch.caption)) for notch in lever.notches] == [
        ("×2", "10 m"),
        ("×3", "15 m"),
        ("×4", "20 m"),
    ]
    assert (lever.current, str(lever.label)) == (1, "Action 1 of 2")
    assert str(table.play("a move").controls.lever.label) == "Action 2 of 2"


def test_t4_the_shot_shown_after_a_move_is_the_one_that_the_gunner_then_has():
    table = Table(a={"speed": 4}).play("a move")
    after = assuming(RULES, table.state.view("blue"), table.prospect("a move").order)
    shown = shots_from(RULES, after, table.id("a"))[table.id("b")].forecast
    assert shown.chance == table.play("a move").odds("a fire at b").chance == pytest.approx(0.6)


@pytest.mark.parametrize("order", ["a move", "a brace", "a smoke", "a boost", "a end"])
def test_g5_nothing_drives_it_into_a_wall_while_there_is_a_way_round(order):
    assert Table(box("wall", 110, 90, 111, 110), a={"speed": 2}).refusal(order) == "path_blocked"


def test_g5_a_move_that_leaves_no_way_to_avoid_a_crash_says_so():
    table = Table(box("wall", 126, 40, 127, 160), a={"speed": 3})
    warned = [bool(table.prospect(f"a move speed={factor}").plan.notes) for factor in (2, 4)]
    assert warned == [False, True]


def test_g7_leaving_the_map_is_warned_of_and_is_flight_or_escape():
    edge = {"at": [5, 100], "heading": 270, "speed": 2}
    assert Table(a=edge).prospect("a brace").plan.leaves_map
    assert Table(a=edge).play("a move").fate("a") is Fate.FLED
    assert Table(a=edge, objectives=[{"escape": "west"}]).play("a move").state.turn.result.winners == ("blue",)


def test_g8_the_round_goes_on_when_the_acting_side_of_three_concedes():
    table = Table(a={"speed": 2}, c={"side": "green"}).play("a move").play("blue concede")
    assert table.acting == "b"
    assert table.end("b", "c").pose("a") == (110, 100, 90)


def test_g10_firing_gives_a_hidden_unit_away():
    table = Table(a={"hidden": True})
    assert table.world.has(table.id("a"), Hidden)
    assert [event.kind for event in table.play("a fire at b", 1).events] == [Kind.REVEAL, Kind.SHOT]


def test_g10_a_hidden_unit_in_the_way_is_run_into():
    table = Table(box("smoke", 108, 90, 130, 110), a={"speed": 4}, b={"at": [118, 100], "hidden": True})
    assert table.prospect("a move").plan.safe
    table.play("a move", (2, 2, 2, 2), (1, 1, 1, 2))
    assert (table.integrity("b"), table.integrity("a"), table.world.has(table.id("b"), Hidden)) == (18, 21, False)


def test_g4_a_building_can_be_shot_down_to_rubble_with_no_table():
    table = Table(box("building", 115, 95, 125, 105, name="hut", hull=5, armour=1))
    assert table.refusal("a fire at b") == "no_sight"
    table.play("a fire at hut", 5, (3, 3))
    assert (table.fate("hut"), table.get("hut", Feature).kind) == (Fate.DESTROYED, Ground.RUBBLE)
    assert table.get("hut", Condition).rolls == 0
