"""Designs and scenarios, sound and faulty (C2, C4)."""

import re
from pathlib import Path

import pytest
import yaml

from game.content.catalogues import stock_designs
from game.rules.chase.components import Crew, Motion, Role, role_of
from game.rules.chase.house import House
from game.rules.chase.models import Design
from game.rules.chase.spawn import price_of
from game.turns.objectives import Goal, Objective
from game.turns.state import unit_named
from tests.chase.table import GUN, STRAIGHT, Table, car, errors, loaded, scenario

PAIR = {"q": car(200), "p": car(160)}
START = {"path": [[20, 100], [400, 100]]}
PAGE = (Path(__file__).parents[2] / "docs" / "rules" / "chase.md").read_text("utf-8")


def test_c2_a_vehicle_has_15_structure_and_a_top_speed_of_medium_unless_told():
    assert Design().top_speed == "medium"
    assert Table(**PAIR).structure("q") == 15


def test_c2_each_weapon_needs_a_mount_point():
    assert errors(scenario(PAIR | {"p": car(160, weapons=GUN, mounts=0)})) == ["bad_value"]


@pytest.mark.parametrize(
    "extra",
    [
        {"armour": 7},
        {"resistance": 3},
        {"mobility": 1},
        {"top_speed": "fast"},
        {"autopilot": 4},
        {"mounts": 1},
        {"weapons": GUN},
        {"equipment": ["scanner"]},
        {"perks": ["stable"]},
    ],
)
def test_c2_everything_is_paid_for(extra):
    price = House.model_validate({}).price
    assert price_of(Design.model_validate(extra), price) > price_of(Design(), price)


def test_c2_a_design_that_claims_too_few_points_gets_a_warning():
    assert [one.code for one in loaded(scenario(PAIR | {"p": car(160, points=5)})).warnings] == ["underpriced"]


def test_c2_each_stock_design_costs_its_price_and_is_on_the_page():
    price, designs = House.model_validate({}).price, stock_designs("chase")
    listed = re.findall(r"(?m)^\| `([\w-]+)` \| ([^|]+) \| (\d+) \|", PAGE)
    assert listed == [(name, design.role, str(design.points)) for name, design in designs.items()]
    assert all(design.points == price_of(design, price) for design in designs.values())


def test_the_pages_example_loads_without_warnings():
    assert loaded(yaml.safe_load(re.search(r"(?s)```yaml\n(.*?)```", PAGE)[1])).warnings == ()


def test_the_least_that_a_file_can_say_gives_a_ring_road_crews_and_objectives():
    sides = {
        "a": {"units": {"x": {"vehicle": "muscle-car", "at": [150, 20], "heading": 10}}},
        "b": {"units": {"y": {"vehicle": "pickup"}}},
    }
    world = loaded({"ruleset": "chase", "sides": sides}).opening.world
    x, y = (unit_named(world, name) for name in "xy")
    assert (role_of(world, x), role_of(world, y)) == (Role.QUARRY, Role.PURSUER)
    assert (world.get(x, Motion).along, len(world.get(y, Crew).members)) == (30, 2)
    assert [(aim.goal, aim.subjects) for _, aim in world.all(Objective)] == [(Goal.OUTRUN, (x,)), (Goal.STOP, (x,))]


def test_a_crew_can_be_like_stock_characters():
    table = Table(q=car(200, entry={"crew": {"zoe": {"like": "ace", "piloting": 2}}}), p=car(160))
    assert table.dice("q move") == 5 + 2


@pytest.mark.parametrize(
    ("stretches", "code"),
    [
        ([{"name": "x"}], "missing_key"),
        ([{"path": [[20, 100]]}], "bad_route"),
        ([{"path": [[20, 100], [60, 100]]}], "bad_route"),
        ([{"path": [[20, 100], [400, 100], [20, 105]]}], "bad_route"),
        ([{"path": [[20, 100], [3000, 100]]}], "off_map"),
        ([{"fork": [START, START]}], "bad_route"),
        ([START, {"fork": [{"path": [[900, 100]]}, {"path": [[900, 300]]}]}], "bad_route"),
        ([START, {"traffic": "light", "fork": [{"path": [[900, 100]]}] * 2}], "bad_value"),
        ([START | {"name": "x"}, {"name": "X", "path": [[900, 100]]}], "duplicate_key"),
        ([{"path": STRAIGHT, "obstacles": [{"along": 2500}]}], "bad_number"),
        ([{"path": STRAIGHT, "traffic": "heavy"}], "bad_keyword"),
    ],
)
def test_c4_a_faulty_route_is_an_error(stretches, code):
    assert errors(scenario(PAIR, route={"stretches": stretches})) == [code]


def test_c4_a_solid_on_the_road_is_an_error():
    def rock_at(y):
        return scenario(
            PAIR, map={"size": [2100, 600], "terrain": [{"kind": "rock", "circle": {"at": [900, y], "radius": 5}}]}
        )

    assert errors(rock_at(117)) == ["bad_route"]
    assert loaded(rock_at(119)).warnings == ()


@pytest.mark.parametrize(
    ("units", "keys", "code"),
    [
        ({}, {"quarry": "z"}, "unknown_unit"),
        ({}, {"quarry": ["q", "law"]}, "bad_value"),
        ({"q": car(200, entry={"hidden": True})}, {}, "bad_value"),
        ({"q": car(5000)}, {}, "bad_number"),
        ({"p": car(201)}, {}, "overlap"),
        ({"p": car(160, "fast", top_speed="medium")}, {}, "too_fast"),
        ({"p": car(160, top_speed="stopped")}, {}, "bad_keyword"),
        ({"p": car(160, crew={})}, {}, "bad_crew"),
        ({"p": car(160, crew={"ann": "aec"})}, {}, "unknown_character"),
        ({}, {"house": {"bands": {"short": 70}}}, "bad_number"),
    ],
)
def test_a_faulty_cast_is_an_error(units, keys, code):
    assert errors(scenario(PAIR | units) | keys) == [code]
