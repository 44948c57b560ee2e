"""The integrity table and all that follows it (T7, T8, T9)."""

import pytest

from game.rules.throttle.system import RULES
from game.rules.throttle.vehicle import Crew, Guns, Motion
from game.turns.events import Kind
from game.world.units import Body, Fate
from tests.throttle.table import GUN, Table, box, holed

TWO_GUNS = {"design": {"weapons": {"gun": GUN, "mg": GUN}}}
NORTHBOUND = {"heading": 0, "speed": 3}
PIT = {"pit": {"circle": {"at": [160, 100], "radius": 5}}}


def lost(table):
    return [gun.name for gun in table.get("b", Guns).guns if gun.lost]


def chart(table):
    return next(event.chart for event in table.events if event.chart)


def marks(table):
    """The difficulty of each test after the shot."""
    return [roll.against for roll in table.rolls[1:] if roll.against]


def test_t7_there_is_no_roll_while_a_point_is_left():
    assert Table().set("b", integrity=7).play("a fire at b", 10, (5, 5)).integrity("b") == 1


@pytest.mark.parametrize("face", [1, 2])
def test_t7_on_1_or_2_it_fights_on_with_a_quarter_back(face):
    table = holed(face)
    assert (table.fate("b"), table.integrity("b"), lost(table), table.states("b")) == (None, 5, [], [])


@pytest.mark.parametrize("face", [3, 4])
def test_t7_on_3_or_4_it_loses_a_secondary_weapon_or_its_sights(face):
    table = holed(face, 1, b=TWO_GUNS).end("a")
    assert (table.integrity("b"), lost(table), table.refusal("b fire mg at a")) == (5, ["mg"], "weapon_destroyed")
    table = holed(face, 2, b=TWO_GUNS)
    assert (lost(table), table.difficulty("b fire at a")) == ([], 10)


@pytest.mark.parametrize("face", [5, 6])
def test_t7_on_5_or_6_it_loses_its_main_gun_or_its_drive(face):
    assert lost(holed(face, 1, b=TWO_GUNS)) == ["gun"]
    table = holed(face, 2, b=NORTHBOUND).end("a")
    assert (table.integrity("b"), table.factor("b"), table.refusal("b move speed=2")) == (5, 1, "too_fast")


def test_t7_a_system_is_lost_only_once():
    table = Table().set("b", integrity=1, drive_hit=True).play("a fire at b", 10, (5, 5), 5)
    assert lost(table) == ["gun"]
    table = Table().set("b", integrity=1, sights_hit=True).play("a fire at b", 10, (5, 5), 3)
    assert (lost(table), table.difficulty("b fire at a")) == ([], 10)


@pytest.mark.parametrize("face", [7, 8])
def test_t7_t10_on_7_or_8_it_is_out_and_coasts_a_step_slower_each_round(face):
    table = holed(face, 10, b=NORTHBOUND)
    assert table.fate("b") is Fate.DISABLED
    assert [drift.to for drift in RULES.marks(table.state, None).drifts] == [pytest.approx((160, 70))]
    assert [table.end("a", "c").pose("b")[1] for _ in range(4)] == [70, 50, 40, 40]


def test_t7_a_coasting_wreck_collides_with_what_is_in_its_way():
    table = holed(7, 10, b=NORTHBOUND, c={"at": [160, 80], "heading": 90})
    table.play("a end", (3, 3, 3), (1, 1, 1))
    assert (table.integrity("c"), table.factor("b"), table.integrity("b")) == (17, 0, 1)


def test_t7_a_wreck_can_coast_off_the_map():
    table = holed(7, 10, a={"at": [100, 10]}, b=NORTHBOUND | {"at": [160, 10]}).end("a")
    assert (table.fate("b"), table.world.has(table.id("b"), Body)) == (Fate.DISABLED, False)


@pytest.mark.parametrize("face", [9, 10])
def test_t7_on_9_or_10_it_is_out_and_a_piloting_test_stops_it(face):
    table = holed(face, 10, 3, b=NORTHBOUND)
    assert (table.fate("b"), table.factor("b"), marks(table)) == (Fate.DISABLED, 0, [8, 6])
    assert not any(member.wounds for member in table.get("b", Crew).members)


def test_t7_t10_failing_that_test_is_a_grave_accident_which_wounds_the_crew():
    table = holed(9, 10, 2, (1, 1, 2), b=NORTHBOUND)
    assert [str(station.state.label) for station in RULES.sheet(table.state, table.id("b")).stations] == ["Wounded"] * 2
    assert RULES.ledger(table.state).rows == ((table.id("b"), ("1", "0", "2", "0")),)


def test_t7_t10_an_accident_can_blow_it_up_and_the_wounded_are_slower_to_get_clear():
    table = holed(9, 10, 2, (2, 2, 2), (5, 6), 6, 7, b=NORTHBOUND)
    assert [member.got_clear for member in table.get("b", Crew).members] == [False, True]


def test_t7_on_11_it_explodes_and_athletics_at_plus_2_gets_each_clear():
    table = Table().set("b", integrity=1, weakened=True).play("a fire at b", 10, (5, 5), (5, 6), 5, 4)
    assert (table.fate("b"), table.integrity("b"), marks(table)) == (Fate.DESTROYED, 0, [8, 8])
    assert [member.got_clear for member in table.get("b", Crew).members] == [True, False]
    assert table.end("a", "c").refusal("a fire at b") == "unit_out"


def test_t7_the_roll_comes_with_the_whole_table():
    shown = chart(holed(4))
    assert [line.span for line in shown.lines] == ["1–2", "3–4", "5–6", "7–8", "9–10", "11+"]
    assert ([line.chance for line in shown.lines], shown.landed) == (pytest.approx([0.2] * 5 + [0]), 1)


@pytest.mark.parametrize(("faces", "dice"), [((4,), 1), ((5, 1), 2), ((7, 10), 2)])
def test_t8_5_or_more_adds_a_d10_to_the_next_roll(faces, dice):
    table = holed(*faces).end("a", *"b" * (faces[0] < 7), "c")
    table.play("a fire at b", 10, (9, 9), (1,) * dice)
    assert table.rolls[2].code.dice == dice


def test_t8_the_worked_case():
    table = holed(5, 1).end("a", "b", "c").play("a fire at b", 10, (9, 9), (1, 1))
    assert chart(table).lines[-1].chance == pytest.approx(0.55)


@pytest.mark.parametrize(("faces", "third"), [(((2, 3),), (1, 1)), (((1, 1),), (1,))])
def test_t8_the_extra_d10_does_not_stack_and_is_for_the_next_roll_only(faces, third):
    table = holed(5, 1).end("a", "b", "c").play("a fire at b", 10, (9, 9), *faces).end("a", "b", "c")
    assert table.play("a fire at b", 10, (9, 9), third).rolls[2].faces == third


@pytest.mark.parametrize(("faces", "motion", "heading"), [((5,), Motion(3), 0), ((4, 10), Motion(3, False), 45)])
def test_t8_7_or_more_tests_piloting_at_plus_2_or_loses_control_at_once(faces, motion, heading):
    table = holed(7, *faces, b=NORTHBOUND)
    assert (table.get("b", Motion), table.pose("b")[2], table.integrity("b")) == (motion, heading, 1)


def test_t8_hit_again_a_wreck_rolls_again_and_never_comes_back():
    table = holed(7, 10).end("a", "c")
    assert table.play("a fire at b", 10, (2, 2)).get("b").rolls == 1
    table.end("a", "c").play("a fire at b", 10, (2, 3), (1, 1))
    assert (table.get("b").rolls, table.fate("b")) == (2, Fate.DISABLED)
    table.end("a", "c").play("a fire at b", 10, (9, 9), 8, 10)
    assert (table.integrity("b"), Kind.DESTROYED in [event.kind for event in table.events]) == (1, False)


def test_t8_a_wreck_is_listed_as_a_target_and_can_be_rammed():
    table = holed(7, 10, a={"speed": 1}, b={"at": [119, 100]}).end("a", "c")
    assert str(table.controls.actions[1].choices[0].order) == "a fire gun at b"
    assert table.play("a ram b", 10, 5, 1, (10, 10), 1, 1).fate("b") is Fate.DESTROYED


def test_t9_a_scenarios_modifier_moves_the_roll_and_its_tests():
    table = holed(7, 10, 10, danger=2)
    assert (chart(table).landed, marks(table)) == (4, [10, 8])
    assert [line.chance for line in chart(table).lines] == pytest.approx([0] + [0.2] * 5)
    assert marks(holed(9, 1, 1, danger=2)) == [10, 10]


def test_t9_a_negative_modifier_can_take_the_roll_below_1():
    assert chart(holed(1, danger=-4)).lines[0].chance == pytest.approx(0.6)


@pytest.mark.parametrize(("at", "total"), [([160, 100], 2), ([170, 100], 0)])
def test_t9_a_zones_modifier_is_added_inside_it(at, total):
    table = holed(1, b={"at": at}, zones=PIT, danger={"everywhere": -1, "zones": {"Pit": 2}})
    assert table.rolls[2].total == total


def test_t9_the_modifiers_are_on_the_map():
    zones = PIT | {"yard": {"polygon": box("", 0, 0, 9, 9)["polygon"]}}
    shown = RULES.marks(Table(zones=zones, danger={"everywhere": 1, "zones": {"pit": 2, "yard": -1}}).state, None)
    labels = [str(mark.label) for mark in (*shown.conditions, *shown.patches, *shown.strokes)]
    assert labels == ["Integrity rolls +1", "pit: Integrity rolls +2", "yard: Integrity rolls −1"]


def test_g8_on_water_what_explodes_sinks():
    table = holed(10, 1, 1, danger=1, medium="water")
    assert (table.fate("b"), table.world.has(table.id("b"), Body)) == (Fate.DESTROYED, False)
