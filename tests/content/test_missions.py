"""People, manoeuvres, zones, objectives and triggers, as a file gives them."""

import pytest

from game.content.scenario import check, load_scenario
from game.dice import Code
from game.rules.dicecode.components import Crew
from game.turns.state import unit_named
from game.world.terrain import Feature
from game.world.units import Body, names_in
from tests.battle.duel import edited, write
from tests.content.mission import MISSION
from tests.content.test_problems import position_of

# The edit; the text at which it is told; its code; words that its message must hold.
ERRORS = [
    ("reach: ford", "reach: fjord", "reach", "unknown_zone", "did you mean 'ford'"),
    ("ford, unit: mule", "ford, unit: scout", "unit: scout", "bad_value", "not on this side"),
    ("escape: east", "escape: true", "escape", "bad_keyword", "north, east, south, west, any"),
    ("escape: east, count: 1", "survive: 13", "{survive", "bad_value", "only 12 rounds"),
    ("escape: east", "escape: east, hold: ford", "{escape", "bad_value", "exactly one of"),
    ("count: 1", "count: 2", "count", "bad_value", "only 1"),
    ("count: 1", "rounds: 2", "{escape", "bad_value", "'rounds' does not go with 'escape'"),
    ("[mule, mill]", "[mule, hill]", "destroy", "unknown_unit", "did you mean 'mill'"),
    ("[mule, mill]", "[scout]", "destroy", "bad_value", "on your side"),
    ("enters: ford", "enters: fort", "enters", "unknown_zone", "did you mean 'ford'"),
    ("{arrive: relief}", "{arrive: relief}\n      - {reveal: mule}", "reveal", "bad_value", "'hidden: true'"),
    ("{arrive: relief}", "{arrive: relief}\n      - {arrive: scout}", "arrive: scout", "bad_value", "'reserve: true'"),
    ("An engine roars.", "Stop, thief!", "thief", "unknown_key", "in quotes"),
    ("at: [40, 60]", "at: [40, 600]", "ford:", "off_map", "ford is off the map"),
    ("    ford:", "    Ford: {path: [[1, 1], [9, 9]]}\n    ford:", "ford:", "duplicate_key", "ford"),
    ("like: zoé", "like: zoe", "like", "unknown_character", "did you mean 'zoé'"),
    ("like: zoé", "like: léo", "like", "bad_value", "like itself"),
    ("person: léo", "person: leo", "person: leo", "unknown_character", "did you mean 'léo'"),
    ("person: léo", "person: léo, vehicle: van", "scout", "bad_value", "does not go with"),
    ("person: léo", "person: léo, speed: 2D", "speed: 2D", "too_fast", "1D+2"),
    ("medium: ground", "medium: water", "scout", "wrong_medium", "'medium: ground'"),
    ("seats: 4", "seats: 1", "crew", "bad_crew", "only 1"),
    ("screen: 10, ", "", "van:", "bad_value", "'recharge' needs 'screen'"),
    ("radius: 6, damage", "radius: 2, damage", "blast", "bad_value", "wider"),
    ("jump:", "Hard brake:", "Hard brake", "duplicate_key", "already a manoeuvre"),
    ("media: [ground]", "media: []", "media", "bad_value", "at least 1"),
    ("crosses: [water", "crosses: [lava", "lava", "bad_keyword", "choose from"),
    (
        "    - {kind: b",
        "    - {kind: rock, hull: 9, path: [[1, 1], [9, 9]]}\n    - {kind: b",
        "hull: 9",
        "bad_value",
        "building",
    ),
]
WARNINGS = [
    ("      - {arrive: relief}\n", "", "relief", "idle_reserve", "no trigger"),
    ("enters: ford, unit: mule", "round: 13", "round: 13", "idle_trigger", "only 12 rounds"),
    ("dodge: 4D", "dodge: 4", "dodge", "no_dice", "4D"),
    ("tir: 5D", "tir: 5", "tir: 5", "no_dice", "5D"),
]


def test_the_file_has_no_problems(tmp_path):
    assert check(write(tmp_path, text=MISSION)) == ()


@pytest.mark.parametrize("fault", ERRORS + WARNINGS, ids=lambda fault: fault[1][:24] or fault[0][:24])
def test_a_fault_is_told_once_where_it_was_typed(tmp_path, fault):
    old, new, marker, code, words = fault
    text = edited((old, new), text=MISSION)
    (problem,) = check(write(tmp_path, text=text))
    assert (problem.code, problem.line, problem.column) == (code, *position_of(text, marker))
    assert (problem.severity, words in str(problem.message)) == ("error" if fault in ERRORS else "warning", True)


def crew(world, name):
    return world.get(unit_named(world, name), Crew).members


def test_d3_a_name_among_the_characters_or_a_like_takes_their_figures_under_its_own(tmp_path):
    edit = ("zoé: {station: passenger}", "Zoé: {station: passenger, dodge: 1D, skills: {lore: 3D}}")
    world = load_scenario(write(tmp_path, edit, text=MISSION)).opening.world
    zoe, (scout,) = crew(world, "mule")[1], crew(world, "scout")
    assert (zoe.dodge, zoe.skills, zoe.health) == (Code(1), (("tir", Code(5)), ("lore", Code(3))), 10)
    assert (scout.dodge, scout.health, [gun.name for gun in scout.kit]) == (Code(4), 12, ["grenade"])


def test_a_target_with_no_name_of_its_own_is_numbered(tmp_path):
    shed = "    - {{kind: {}, circle: {{at: [{}, 140], radius: 2}}}}\n"
    more = shed.format("building", 10) + shed.format("object", 20) + shed.format("building, name: Mule", 30)
    world = load_scenario(write(tmp_path, ("  zones:", more + "  zones:"), text=MISSION)).opening.world
    assert list(names_in(world))[:4] == ["mill", "building-1", "object-1", "Mule-2"]


SKY = """\
vehicles: {kite: {speed: 4D, hull: 100, footprint: [8, 6]}}
map:
  medium: air
  size: [2400, 1600]
  terrain: [{kind: peak, circle: {at: [1500, 600], radius: 120}}]
sides:
  blue: {units: {one: {vehicle: kite, at: [900, 800]}}}
  red: {units: {two: {vehicle: kite, at: [980, 800], speed: 3D}}}
"""


def test_d4_d9_a_map_is_in_real_metres_a_design_in_those_of_the_ground_and_an_aircraft_starts_flying(tmp_path):
    opening = load_scenario(write(tmp_path, text=SKY)).opening
    ((_, peak),), (_, body) = opening.world.all(Feature), opening.world.all(Body)[0]
    assert (opening.setup.size, peak.kind, peak.shape.radius) == ((240, 160), "rock", 12)
    assert (body.pose.point, body.length) == ((90, 80), 8)


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("[980, 800]", "[959, 800]", "overlap"),
        ("speed: 3D", "speed: 1D", "too_slow"),
        ("hull: 100", "hull: 100, medium: space", "wrong_medium"),
        ("[2400, 1600]", "[2400, 60]", "bad_number"),
    ],
)
def test_d4_d9_what_does_not_fit_the_medium_is_an_error(tmp_path, old, new, code):
    assert {problem.code for problem in check(write(tmp_path, (old, new), text=SKY))} == {code}
