"""Scenarios, the stock designs and the manual."""

import re
from pathlib import Path

import pytest

from game.content.catalogues import stock_designs
from game.content.scenario import check, load_scenario
from game.rules.throttle.house import House
from game.rules.throttle.models import Design
from game.rules.throttle.vehicle import Crew, Guns, Motion
from game.turns.state import unit_named

PAGE = Path(__file__).parents[2] / "docs" / "rules" / "throttle.md"
SCENARIO = """
ruleset: throttle
{top}
sides:
  blue: {{units: {{a: {{vehicle: battle-tank, at: [20, 20], {unit}}}}}}}
  red: {{units: {{b: {{vehicle: scout-car, at: [90, 90]}}}}}}
"""


@pytest.fixture
def written(tmp_path):
    def write(top="", unit=""):
        (path := tmp_path / "test.yaml").write_text(SCENARIO.format(top=top, unit=unit), "utf-8")
        return path

    return write


def part(path, kind):
    world = load_scenario(path).opening.world
    return world.get(unit_named(world, "a"), kind)


def test_t6_a_bare_entry_gets_a_pilot_and_a_gunner_for_each_other_weapon(written):
    assert [member.name for member in part(written(), Crew).members] == ["pilot", "gunner"]
    assert [gun.crewed_by for gun in part(written(), Guns).guns] == ["gunner", "pilot"]


def test_t1_a_skill_is_the_persons_or_else_the_units(written):
    members = part(written(unit="skill: 1, crew: {ada: {piloting: 5}, bo: {}}"), Crew).members
    assert [(member.piloting, member.gunnery) for member in members] == [(5, 1), (1, 1)]


@pytest.mark.parametrize(("text", "factor"), [("2", 2), ("x3", 3), ("×4", 4), ("R", -1)])
def test_t4_a_speed_is_read_as_people_write_it(written, text, factor):
    assert part(written(unit=f"speed: {text}"), Motion).factor == factor


@pytest.mark.parametrize(
    "text", ["Smoke", "[smoke]", "{smoke: {}}", "{smoke: true}", "[smoke: {uses: 2}]", "{smoke: }"]
)
def test_t3_actions_are_read_as_people_write_them(written, text):
    top = f"house: {{smoke: {{uses: 2}}}}\nvehicles: {{battle-tank: {{actions: {text}}}}}"
    assert {verb: one.uses for verb, one in part(written(top), Design).actions.listed.items()} == {"smoke": 2}


@pytest.mark.parametrize(
    ("top", "unit", "words"),
    [
        ("", "skill: 6", "at most 5"),
        ("", "crew: {ada: {gunnery: -1}}", "at least 0"),
        ("", "speed: 5", "runs from R to ×4"),
        ("", "crew: {ada: {station: gunner}}", "one pilot, not 0"),
        ("", "crew: {ada: {weapons: cannon}}", "fired_by: pilot"),
        ("", "crew: {ada: {}, bo: {weapons: canon}}", "did you mean 'cannon'"),
        ("", "crew: {ada: {}, bo: {weapons: cannon}, cy: {weapons: cannon}}", "listed twice"),
        ("", "crew: {ada: {}}", "nobody crews 'cannon'"),
        ("vehicles: {x: {actions: [bost]}}", "", "did you mean 'boost'"),
        ("vehicles: {x: {weapons: {gun: {damage: 2d6}}}}", "", "not a dice code"),
        ("house: {unsteady: {hazard: 3}}", "", "at most 2"),
        ("house: {bands: {short: 90}}", "", "must not fall"),
        ("danger: {zones: {pit: 1}}", "", "no zone 'pit'"),
        ("danger: 40", "", "at most 10"),
        ("map: {medium: air}", "", "ground, water"),
    ],
)
def test_t1_t3_t6_t9_a_mistake_is_named(written, top, unit, words):
    assert words in " ".join(map(str, check(written(top, unit))))


@pytest.mark.parametrize("name", ["first-gear", "two-bridges", "powder-quarry", "signal-post"])
def test_a_stock_scenario_has_no_warnings_and_is_in_the_manual(name):
    assert load_scenario(name).warnings == ()
    assert f"| `{name}` |" in PAGE.read_text("utf-8")


def test_the_manual_has_every_rule_house_number_and_design():
    page = PAGE.read_text("utf-8")
    assert re.findall(r"(?m)^\| (T\d+) \|", page) == [f"T{number}" for number in range(1, 11)]
    assert [key for key in House.model_fields if f"`{key}`" not in page] == []
    designs = [(name, design.role, str(design.points)) for name, design in stock_designs("throttle").items()]
    assert re.findall(r"(?m)^\| `([\w-]+)` \| ([^|]+) \| (\d+) \|", page) == designs


def test_the_manuals_example_loads(tmp_path):
    (path := tmp_path / "example.yaml").write_text(
        PAGE.read_text("utf-8").split("```")[1].removeprefix("yaml"), "utf-8"
    )
    assert check(path) == ()
