"""What a scenario means, however it was typed or saved."""

import json
import unicodedata

import pytest
import yaml

from game.content.catalogues import stock_catalogue, stock_designs
from game.content.problems import BadFile
from game.content.scenario import check, load_scenario
from game.content.stock import stock_scenarios
from game.content.variations import load_variation
from game.rules import MODULES, rule_system
from game.turns.state import unit_named
from game.world.geometry import Pose
from game.world.terrain import Feature
from game.world.units import Body, Unit
from tests.battle.duel import DUEL, edited, write

ACCENTED = edited(("alpha", "léa"), ("title: Duel", "title: L’été"))
SMALLEST = """\
sides:
  a: {units: {one: {vehicle: gun-car, at: [20, 20]}}}
  b: {units: {two: {vehicle: buggy, at: [60, 20]}}}
"""


def hull(scenario, unit):
    return rule_system(scenario.ruleset).token(scenario.opening, unit_named(scenario.opening.world, unit)).hull


def test_a_scenario_becomes_its_opening_position(tmp_path):
    scenario = load_scenario(write(tmp_path, ("heading: 270", "heading: -90")))
    world, setup = scenario.opening.world, scenario.opening.setup
    assert (setup.size, setup.rounds, setup.sides) == ((200, 100), 8, ("blue", "red"))
    assert [(unit.name, unit.side) for _, unit in world.all(Unit)] == [("alpha", "blue"), ("bravo", "red")]
    assert [body.pose for _, body in world.all(Body)] == [Pose(90, 50, 90), Pose(110, 50, 270)]
    assert [(one.kind, one.name, one.shape.radius) for _, one in world.all(Feature)] == [("rock", "boulder", 5)]
    assert hull(scenario, "alpha") == 30


def test_all_but_the_units_may_be_left_out(tmp_path):
    scenario = load_scenario(write(tmp_path, text=SMALLEST, name="quick one.yaml"))
    assert (scenario.title, scenario.ruleset, scenario.opening.setup.rounds) == ("quick one", "dicecode", 30)
    assert (scenario.controls, scenario.warnings) == ({"a": "human", "b": "rookie"}, ())


SAVED = {
    "byte-order mark": ACCENTED.encode("utf-8-sig"),
    "utf-16": ACCENTED.encode("utf-16"),
    "windows-1252": ACCENTED.encode("cp1252"),
    "windows lines": ACCENTED.replace("\n", "\r\n").encode(),
    "decomposed accents": unicodedata.normalize("NFD", ACCENTED).encode(),
    "no-break spaces": ACCENTED.replace(": ", "\u00a0:\u00a0").encode(),
    "tabs after colons": ACCENTED.replace(": ", ":\t").encode(),
    "tabs before comments": ACCENTED.replace("\n", "\t# note\n\t\n\t# more\n").encode(),
    "document markers": f"---\n{ACCENTED}...\n".encode(),
    "json": json.dumps(yaml.safe_load(ACCENTED)).encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_how_a_file_was_saved_changes_nothing(tmp_path, how):
    (tmp_path / "other.yaml").write_bytes(SAVED[how])
    assert load_scenario(tmp_path / "other.yaml") == load_scenario(write(tmp_path, text=ACCENTED))


@pytest.mark.parametrize(
    "edit",
    [
        ("hull: 30", "Hull: 030"),
        ("hull: 30", 'hull: "30.0"'),
        ("armour", "armor"),
        ("heading: 90", "heading: 90,0"),
        ("heading: 270", "heading: −90"),
        ("damage: 4D", "damage: 4d6 + 0"),
        ("range: long", "range: LONG"),
        ("kind: rock", "kind: Rock"),
        ("vehicle: car", "vehicle: Car"),
        ("rounds: 8", "rounds: 8\nbriefing:\nhouse:\nstrict: no\nformat: 1.0"),
        ("ada: {", "ada: {<<: {gunnery: 9D, will: 2D}, "),
    ],
    ids=lambda edit: edit[1][:16],
)
def test_how_a_value_is_spelled_changes_nothing(tmp_path, edit):
    assert load_scenario(write(tmp_path, edit)) == load_scenario(write(tmp_path))


@pytest.mark.parametrize("name", ["no", "007", "1:30", "1e3", "2024-01-02"])
def test_a_name_that_looks_like_something_else_stays_as_typed(tmp_path, name):
    scenario = load_scenario(write(tmp_path, ("alpha:", f"{name}:"), ("title: Duel", f"title: {name}")))
    assert (scenario.title, scenario.opening.world.all(Unit)[0][1].name) == (name, name)


def test_an_emoji_escaped_as_json_writes_it_is_one_character(tmp_path):
    assert load_scenario(write(tmp_path, ("Duel", json.dumps("🏁")))).title == "🏁"


def test_a_scenarios_own_design_comes_before_a_stock_one(tmp_path):
    assert hull(load_scenario(write(tmp_path, text=SMALLEST + "vehicles: {buggy: {speed: 1D, hull: 3}}")), "two") == 3


@pytest.mark.parametrize("path", [*stock_scenarios().values(), *map(stock_catalogue, MODULES)], ids=lambda p: p.stem)
def test_stock_files_have_no_errors_or_warnings(path):
    assert check(path) == ()


def test_there_are_three_stock_scenarios_and_six_designs():
    assert "proving-ground" in stock_scenarios()
    assert len(stock_scenarios()) >= 3
    assert len(stock_designs("dicecode")) >= 6


def test_a_file_comes_before_a_stock_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert load_scenario("Proving-Ground").title == "Proving ground"
    write(tmp_path, name="proving-ground")
    assert load_scenario("proving-ground").title == "Duel"


def test_a_mistyped_stock_name_gets_a_suggestion():
    with pytest.raises(BadFile, match="did you mean 'proving-ground'"):
        load_scenario("proving-grund")


def test_a_catalogue_is_checked_but_cannot_be_played(tmp_path):
    path = write(tmp_path, text="kind: catalogue\nvehicles:\n  car: {speed: 3D, hull: none}")
    assert [(problem.line, problem.code) for problem in check(path)] == [(3, "bad_number")]
    with pytest.raises(BadFile, match="kind: scenario"):
        load_scenario(path)


@pytest.mark.parametrize(
    ("key", "value", "edit"),
    [
        ("rounds", "3", ("rounds: 8", "rounds: 3")),
        ("Vehicles.CAR.armor.front", "9", ("front: 6", "front: 9")),
        ("sides.red.units.bravo.crew.bo.reflexes", "2D", ("reflexes: 1D", "reflexes: 2D")),
        ("house.bands.short", "33", ("house:", "house: {bands: {short: 33}}")),
    ],
)
def test_a_variation_is_the_file_with_one_value_changed(tmp_path, key, value, edit):
    text = DUEL + "house:\n"
    assert load_variation(write(tmp_path, text=text), key, value) == load_scenario(write(tmp_path, edit, text=text))


def test_a_variation_reaches_a_stock_design_and_leaves_the_stock_alone(tmp_path):
    path = write(tmp_path, text=SMALLEST)
    assert hull(load_variation(path, "vehicles.buggy.hull", "777"), "two") == 777
    assert hull(load_scenario(path), "two") != 777


@pytest.mark.parametrize(
    ("key", "complaint"),
    [
        ("vehicles.light-tank.hull", "no unit is a 'light-tank'"),
        ("vehicles.car.hul", "did you mean 'hull'"),
        ("rounds.first", "holds no keys"),
        ("map.terrain.0", "holds no keys"),
        ("", "unknown key"),
    ],
)
def test_a_variation_that_would_change_nothing_is_refused(tmp_path, key, complaint):
    with pytest.raises(BadFile, match=complaint):
        load_variation(write(tmp_path), key, "5")
