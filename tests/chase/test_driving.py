"""Pools, the driving test and what its net hits buy (C1, C3, C5)."""

import pytest

from game.common.initiative import in_order
from game.turns.events import Kind
from tests.chase.table import DRIVER, Table, car


def pair(road=None, **design):
    return Table(road, q=car(200, **design), p=car(160))


def test_c1_each_5_or_6_is_a_hit():
    table = pair().play("q move", (1, 2, 3, 4, 4, 4, 5, 6))
    assert table.rolls[0].total == 2


def test_c1_modifiers_come_to_at_most_5_dice_and_mobility_is_apart():
    road, house = {"visibility": "bad", "weather": "storm"}, {"weather": {"storm": -6}}
    assert Table(road, house, q=car(200, mobility=-1), p=car(160)).dice("q move") == 8 - 1 - 5
    house = {"bonus": {"tuned": 9}}
    assert Table(None, house, q=car(200, mobility=2, perks=["tuned"]), p=car(160)).dice("q move") == 8 + 2 + 5


def test_c1_initiative_is_2d6_and_agility_or_logic_and_is_kept():
    jacked = {"bob": DRIVER | {"jacked_in": True, "logic": 4}}
    table = Table(q=car(200), p=car(160, crew=jacked))
    assert [str(roll.code) for roll in table.rolls if roll.rule == "C1"] == ["2D+5", "2D+4"]
    order = in_order(table.world)
    table.coast()
    assert in_order(table.world) == order
    assert not [roll for roll in table.rolls if roll.rule == "C1"]


@pytest.mark.parametrize(("ones", "accident"), [(2, False), (3, True)])
def test_c1_c9_each_1_after_the_first_is_a_complication_and_more_than_the_hits_is_an_accident(ones, accident):
    faces = (5, *[1] * ones, *[3] * (7 - ones))
    table = pair().play("q move", faces, *[2] * accident)
    assert any(roll.rule == "C10" for roll in table.rolls) == accident


def test_c3_driving_is_agility_piloting_and_mobility_or_the_autopilot_and_mobility():
    assert pair(mobility=2).dice("q move") == 5 + 3 + 2
    assert pair(mobility=2, crew={}, autopilot=6).dice("q move") == 6 + 2


def test_c3_each_driver_tests_once_every_round_in_initiative_order():
    table = pair()
    assert (table.refusal("q end"), table.refusal("p move")) == ("must_move", "not_your_turn")
    assert table.play("q move", 1).acting == "p"
    assert table.play("p move", 1).acting == "q"
    assert table.state.turn.round == 2


@pytest.mark.parametrize(("traffic", "threshold"), [("light", 1), ("normal", 1), ("dense", 2), ("very-dense", 2)])
def test_c3_traffic_sets_the_threshold(traffic, threshold):
    assert pair({"traffic": traffic}).play("q move", threshold).acting == "p"
    assert pair({"traffic": traffic}).play("q move", threshold + 1).answers()


def test_c3_visibility_and_weather_take_dice():
    assert pair({"visibility": "poor", "weather": "storm"}).dice("q move") == 8 - 1 - 2


@pytest.mark.parametrize(
    ("road", "design", "dice"),
    [
        ({"visibility": "bad"}, {"equipment": ["night-vision"]}, 8),
        ({"weather": "storm"}, {"perks": ["all-weather"]}, 8),
        ({"traffic": "dense"}, {"perks": ["nimble"]}, 10),
        ({"traffic": "normal"}, {"perks": ["nimble"]}, 8),
        ({}, {"perks": ["tuned"]}, 9),
    ],
)
def test_c2_equipment_and_perks_change_the_driving_pool(road, design, dice):
    assert pair(road, **design).dice("q move") == dice


def test_c5_the_first_net_hit_changes_speed_by_one_step():
    table = pair().play("q move", 2)
    assert sorted(table.answers()) == ["q spend speed=fast", "q spend speed=medium", "q spend speed=slow"]
    assert table.refusal("q spend speed=stopped") == "acceleration"
    assert table.refusal("q spend open=p") == "too_few_hits"
    assert table.refusal("q move") == "must_choose"
    assert table.play("q spend speed=fast").speed("q") == "fast"


def test_c2_c5_no_vehicle_passes_its_top_speed():
    assert pair(top_speed="medium").play("q move", 2).refusal("q spend speed=fast") == "too_fast"


@pytest.mark.parametrize(("words", "gap"), [("open=p", 90), ("close=p", 10), ("", 40)])
def test_c5_the_second_changes_the_distance_by_a_band_and_the_speed_may_be_declined(words, gap):
    table = pair().play("q move", 3).play(f"q spend {words}")
    assert (table.gap("p"), table.speed("q")) == (gap, "medium")


def test_c5_only_a_vehicle_at_least_as_fast_changes_the_distance_counting_its_new_speed():
    table = Table(q=car(200, "fast"), p=car(160)).play("q move", 1).play("p move", 3)
    assert table.refusal("p spend close=q") == "too_slow"
    table.play("p spend speed=fast close=q")
    assert table.gap("p") == 10


def test_c5_there_is_no_band_nearer_than_short_or_further_than_long():
    table = Table(q=car(200), p=car(190), r=car(100)).play("q move", 3)
    assert table.refusal("q spend close=p") == table.refusal("q spend open=r") == "already_there"


def test_c5_a_quarry_breaks_out_ahead_of_a_pursuer_just_in_front_by_a_clear_lane():
    table = Table(q=car(200), p=car(210)).play("q move", 3).play("q spend open=p")
    assert table.gap("p") == 40
    assert table.events[0].kind is Kind.MOVE
    assert abs(table.events[0].paths[-1].end.y - 100) == pytest.approx(5)


def test_c5_each_further_net_hit_takes_a_die_from_the_next_test_of_opponents_only():
    table = Table(q=car(200), e=car(190), p=car(160), r=car(150)).play("q move", 5).play("q spend")
    assert [table.dice(f"{name} move") for name in "qepr"] == [8, 8, 6, 6]
    assert table.coast().dice("p move") == 8


def test_c5_a_pursuer_with_nothing_to_gain_is_not_asked():
    table = Table(q=car(200, "fast"), p=car(160, "fast")).play("q move", 1).play("p move", 2)
    assert table.state.turn.round == 2


def test_c5_answers_come_best_first_and_are_few():
    table = Table(q=car(200), p=car(190), r=car(160), s=car(150)).play("q move", 3)
    assert table.answers()[0].startswith("q spend speed=fast open=")
    assert len(table.answers()) == 6
    assert {answer.split()[2] for answer in table.answers()} == {"speed=slow", "speed=medium", "speed=fast"}


def test_g5_a_change_of_lane_needs_room():
    table = Table(q=car(200, lane="left"), p=car(201))
    assert table.refusal("q move lane=middle") == table.refusal("q move lane=right") == "path_blocked"
    assert pair().play("q move lane=right", 1).events[0].paths[-1].end == pytest.approx((220, 105, 90))


@pytest.mark.parametrize(
    ("order", "code"),
    [
        ("q move lane=fast", "bad_order"),
        ("q spend", "nothing_to_choose"),
        ("q take left", "nothing_to_choose"),
        ("q.zed move", "unknown_crew"),
        ("q ram q", "friendly_target"),
        ("q fire gun at p", "unknown_weapon"),
        ("q fire gun on p", "bad_order"),
    ],
)
def test_bad_orders_are_refused(order, code):
    assert pair().refusal(order) == code


@pytest.mark.parametrize(("hits", "revealed"), [(3, False), (4, True)])
def test_c5_g10_taking_dice_gives_a_hidden_vehicle_away(hits, revealed):
    table = Table(q=car(200), p=car(160, entry={"hidden": True})).play("q move", 1).play("p move", hits)
    assert any(event.kind is Kind.REVEAL for event in table.events) == revealed
