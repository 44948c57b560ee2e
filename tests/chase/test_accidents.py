"""Rams, forced errors, accidents and collisions (C7 to C11)."""

import pytest

from game.rules.chase.collision import Angle, Mass, collision_damage
from game.rules.chase.ladders import Speed
from game.turns.events import Kind
from tests.chase.table import Table, car


def close(speed="medium", lane="left", road=None, **design):
    return Table(road, q=car(200, speed, **design), p=car(190, speed, lane), r=car(150, speed))


def skidding(hits, *more, speed="fast", **road):
    return close(speed, road=road).play("q move", 0, hits, *more)


@pytest.mark.parametrize("verb", ["ram", "force"])
def test_c7_c8_need_short_distance_and_a_moving_vehicle(verb):
    assert close().refusal(f"q {verb} r") == "out_of_range"
    assert Table(q=car(200), p=car(190, "stopped")).play("q move", 1).refusal(f"p {verb} q") == "vehicle_still"
    assert Table(q=car(200), p=car(180)).odds(f"q {verb} p").checks


def test_c7_both_take_an_accident_test_and_the_rammer_adds_its_net_hits():
    table = close().play("q ram p", 4, 2, 5)
    assert [(roll.rule, roll.code.dice) for roll in table.rolls] == [("C3", 8), ("C3", 8), ("C10", 10)]
    table.play("q spend speed=medium avoid=yes", 5)
    assert (table.rolls[0].unit, table.rolls[0].code.dice) == (table.id("p"), 8)
    table.play("p spend speed=medium avoid=yes")
    assert (table.structure("q"), table.structure("p")) == (15, 15)


def test_c7_a_lost_ram_does_nothing_and_uses_the_driving_test():
    table = close().play("q ram p", 1, 2)
    assert table.acting == "p"
    assert [event.verdict.label.id for event in table.events if event.kind is Kind.RAM] == ["Miss"]


@pytest.mark.parametrize(("lane", "left"), [("left", 15 - (5 - 2)), ("middle", 15)])
def test_c7_c11_a_collision_that_one_fails_to_avoid_is_with_the_other_at_the_angle_of_their_lanes(lane, left):
    armour = [0, 0] if lane == "left" else []
    table = close(lane=lane).play("q ram p", 2, 2, 5).play("q spend avoid=yes", 1, *armour)
    assert (table.speed("q"), table.speed("p")) == ("medium", "stopped")
    assert (table.structure("q"), table.structure("p")) == (left, left)


def test_c7_if_neither_avoids_it_there_is_still_one_collision():
    table = close().play("q ram p", 2, 2, 0, 0, 1, 0)
    assert (table.structure("q"), table.structure("p")) == (12, 13)


def test_c2_a_ram_bar_helps_a_ram_and_stability_an_accident_test():
    table = close(equipment=["ram-bar"], perks=["stable"])
    assert [table.dice(order) for order in ("q ram p", "q force p", "q stop")] == [10, 8, 10]


@pytest.mark.parametrize("design", [{}, {"crew": {}, "autopilot": 8}])
def test_c8_the_targets_next_driving_test_loses_the_net_hits_even_on_autopilot(design):
    table = Table(q=car(200), p=car(190, **design)).play("q force p", 4, 1)
    assert table.dice("p move") == 8 - 3
    assert table.coast().dice("p move") == 8


def test_c8_a_lost_test_takes_nothing():
    assert close().play("q force p", 1, 3).dice("p move") == 8


def test_c9_a_test_with_no_hit_takes_an_accident_test_even_when_opposing():
    table = close().play("q force p", 1, 0, 1)
    assert (table.speed("q"), table.speed("p")) == ("medium", "stopped")


def test_c9_stopping_from_above_slow_takes_an_accident_test():
    assert close("slow").play("q stop").speed("q") == "stopped"
    passed, failed = close().play("q stop", 4), close("fast").play("q stop", 2, 0)
    assert (passed.speed("q"), passed.structure("q")) == ("stopped", 15)
    assert (failed.speed("q"), failed.structure("q")) == ("stopped", 13)


def test_c9_there_is_no_accident_at_a_standstill():
    assert Table(q=car(200, "stopped"), p=car(150)).play("q move", 0).acting == "p"


@pytest.mark.parametrize(
    ("speed", "threshold", "after"), [("slow", 1, "stopped"), ("medium", 2, "slow"), ("fast", 3, "medium")]
)
def test_c10_equalling_the_threshold_passes_and_costs_a_step_and_a_collision(speed, threshold, after):
    table = skidding(threshold, *[0] * (speed == "fast"), speed=speed)
    assert table.speed("q") == after
    assert [roll.against for roll in table.rolls if roll.rule == "C10"] == [threshold]
    assert [event.kind for event in table.events].count(Kind.COLLISION) == 1


def test_c10_failing_means_a_collision_at_the_speed_it_had_and_a_stop():
    table = skidding(2, 0)
    assert (table.speed("q"), table.structure("q")) == ("stopped", 15 - (0 + 2 * 2 - 2))


@pytest.mark.parametrize(("speed", "cost"), [("fast", 1), ("slow", 1), ("stopped", 2)])
def test_c10_keeping_speed_costs_1_and_so_does_each_further_step(speed, cost):
    order = f"q spend speed={speed} avoid=yes"
    assert skidding(3 + cost + 2).play(order).speed("q") == speed
    assert skidding(3 + cost + 1).refusal(order) == "too_few_hits"


@pytest.mark.parametrize(("traffic", "cost"), [("light", 1), ("normal", 2), ("dense", 3), ("very-dense", 4)])
def test_c10_avoiding_the_collision_costs_more_in_heavier_traffic(traffic, cost):
    assert skidding(3 + cost, traffic=traffic).play("q spend speed=medium avoid=yes").structure("q") == 15
    assert skidding(3 + cost, traffic=traffic).refusal("q spend speed=fast avoid=yes") == "too_few_hits"


def test_c10_the_driver_chooses_and_the_collision_happens_unless_bought_off():
    table = skidding(5)
    assert {"q spend speed=fast avoid=no", "q spend speed=medium avoid=yes"} < set(table.answers())
    assert table.refusal("q spend close=p") == "bad_order"
    table.play("q spend speed=fast avoid=no", 1)
    assert (table.speed("q"), table.structure("q")) == ("fast", 14)


@pytest.mark.parametrize(("angle", "taken"), [(Angle.SIDE, (9, 7)), (Angle.HEAD_ON, (14, 14)), (Angle.BEHIND, (4, 4))])
def test_c11_example_resistance_2_at_fast_hits_resistance_3_at_medium(angle, taken):
    one, other = Mass(2, Speed.FAST), Mass(3, Speed.MEDIUM)
    assert (collision_damage(one, other, angle), collision_damage(other, one, angle)) == taken


@pytest.mark.parametrize(
    ("road", "damage"),
    [({}, 0 + 4), ({"oncoming": True}, 10 + 4), ({"path": [[20, 100], [230, 100], [230, 590]]}, 5 + 4)],
)
def test_c11_the_map_decides_the_angle_with_traffic_which_has_resistance_2_and_is_slow(road, damage):
    assert skidding(0, 0, **road).structure("q") == 15 - (damage - 2)
