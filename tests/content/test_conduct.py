"""Temperaments, goals and waypoints, as a file gives them."""

import pytest

from game.content.scenario import check, load_scenario
from game.content.stock import locate
from game.turns.duties import Duty, Waypoint, duty_of
from game.turns.state import unit_named
from game.turns.temperament import temperament_of
from game.world.shapes import Circle
from tests.battle.duel import edited, write
from tests.content.test_problems import position_of

RAID = """\
map:
  terrain:
    - {kind: building, name: mill, circle: {at: [80, 30], radius: 6}}
  zones:
    ford: {circle: {at: [40, 120], radius: 4}}
sides:
  blue:
    temperament: cautious
    goal: {hunt: jackal}
    waypoints: [ford, [120, 100], {at: [200, 20], radius: 5}]
    units:
      van: {vehicle: hauler, at: [20, 60]}
      guard:
        vehicle: gun-car
        at: [20, 80]
        temperament: {aggression: 1.5, withdraw: 30%}
        goal: {escort: van}
        waypoints: []
  red:
    units:
      jackal: {vehicle: buggy, at: [200, 80]}
"""

# The edit; the text at which it is told; its code; words that its message must hold.
ERRORS = [
    ("cautious", "cautius", "temperament", "bad_keyword", "did you mean 'cautious'"),
    ("aggression: 1.5", "like: wild", "like", "bad_keyword", "choose from: reckless"),
    ("aggression: 1.5", "agression: 1.5", "agression", "unknown_key", "did you mean 'aggression'"),
    ("aggression: 1.5", "aggression: 0", "aggression", "bad_number", "at least 0.1"),
    ("30%", "30", "withdraw", "bad_value", "such as 30%"),
    ("30%", "130%", "withdraw", "bad_value", "0% to 100%"),
    ("hunt: jackal", "hunt: jakal", "hunt", "unknown_unit", "did you mean 'jackal'"),
    ("hunt: jackal", "hunt: van", "hunt", "bad_value", "van is on your side"),
    ("hunt: jackal", "hold: fjord", "hold", "unknown_zone", "did you mean 'ford'"),
    ("hunt: jackal", "escape: up", "escape", "bad_keyword", "north, east"),
    ("hunt: jackal", "hunt: jackal, reach: ford", "goal", "bad_value", "exactly one of"),
    ("{hunt: jackal}", "hunt jackal", "goal", "bad_value", "such as {hunt: bravo}"),
    ("escort: van", "escort: jackal", "escort", "bad_value", "not on this side"),
    ("escort: van", "escort: guard", "goal: {escort", "bad_value", "cannot escort itself"),
    ("[ford,", "[fort,", "fort", "unknown_zone", "did you mean 'ford'"),
    ("[120, 100]", "[120, 900]", "[120, 900]", "off_map", "off the map"),
    ("[120, 100]", "[81, 31]", "[81, 31]", "overlap", "inside mill"),
    ("[120, 100]", "[120, 100, 5]", "[120, 100, 5]", "bad_value", "two numbers"),
    ("waypoints: []", "waypoints: [77]", "77", "bad_value", "its own brackets"),
    ("waypoints: []", "patrol: [ford]", "patrol", "bad_value", "at least 2"),
]


def opening(tmp_path, *edits):
    return load_scenario(write(tmp_path, *edits, text=RAID)).opening.world


def figures(world, name):
    temperament = temperament_of(world, unit_named(world, name))
    return temperament.aggression, temperament.caution, temperament.withdraw


@pytest.mark.parametrize(("old", "new", "where", "code", "words"), ERRORS, ids=[row[1] for row in ERRORS])
def test_a_mistake_is_told_once_and_in_its_place(tmp_path, old, new, where, code, words):
    (problem,) = check(write(tmp_path, (old, new), text=RAID))
    assert (problem.severity, problem.code) == ("error", code)
    assert (problem.line, problem.column) == position_of(edited((old, new), text=RAID), where)
    assert words in str(problem.message)


def test_a_units_keys_replace_its_sides_one_by_one(tmp_path):
    world = opening(tmp_path)
    van, guard, jackal = (unit_named(world, name) for name in ("van", "guard", "jackal"))
    assert [figures(world, name) for name in ("van", "guard", "jackal")] == [
        (0.75, 2, 0.25),
        (1.5, 2, 0.3),
        (1, 1, None),
    ]
    assert (duty_of(world, van).hunt, len(duty_of(world, van).waypoints)) == ((jackal,), 3)
    assert duty_of(world, guard) == Duty(guard, escort=(van,))


def test_a_unit_can_cancel_its_sides_goal_and_withdrawal(tmp_path):
    world = opening(tmp_path, ("{escort: van}", "None"), ("30%", "Never"))
    guard = unit_named(world, "guard")
    assert (duty_of(world, guard), figures(world, "guard")) == (Duty(guard), (1.5, 2, None))


@pytest.mark.parametrize("share", ["12.5%", "12.5 %", "'12,5\N{NO-BREAK SPACE}%'"])
def test_a_share_is_read_as_people_type_it(tmp_path, share):
    assert figures(opening(tmp_path, ("30%", share)), "guard")[2] == 0.125


def test_a_point_or_a_small_zone_is_given_room_unless_a_radius_is_set(tmp_path):
    world = opening(tmp_path)
    shapes = [world.get(point, Waypoint).shape for point in duty_of(world, unit_named(world, "van")).waypoints]
    assert shapes == [Circle((40, 120), 15), Circle((120, 100), 15), Circle((200, 20), 5)]


def test_points_are_in_real_metres(tmp_path):
    text = "map: {medium: air}\nsides:\n"
    text += "  a: {units: {one: {vehicle: helicopter, at: [200, 200], waypoints: [[900, 500]]}}}\n"
    text += "  b: {units: {two: {vehicle: helicopter, at: [2000, 200]}}}\n"
    world = load_scenario(write(tmp_path, text=text)).opening.world
    assert [point.shape.at for _, point in world.all(Waypoint)] == [(90, 50)]


def test_where_nobody_steers_only_aggression_and_caution_count(tmp_path):
    keys = (
        "control: human\n    temperament: {caution: 2, withdraw: 30%}\n    waypoints: [[5, 5]]\n    goal: {escape: any}"
    )
    scenario = load_scenario(write(tmp_path, ("control: human", keys), text=locate("getaway").read_text("utf-8")))
    told = [(warning.code, str(warning.message).split()[0]) for warning in scenario.warnings]
    assert told == [("idle_key", "'withdraw'"), ("idle_key", "'waypoints'"), ("idle_key", "'goal'")]
    assert figures(scenario.opening.world, "vixen") == (1, 2, None)
