"""What a scenario may say, and the stock."""

import re
from pathlib import Path

import pytest

from game.content.catalogues import stock_designs
from game.content.scenario import check, load_scenario
from game.rules.salvo.house import House

PAGE = (Path(__file__).parents[2] / "docs" / "rules" / "salvo.md").read_text("utf-8")
DUEL = """
ruleset: salvo
{top}
sides:
  blue: {{units: {{alpha: {{vehicle: torpedo-boat, at: [50, 50], {keys}}}}}}}
  red: {{units: {{{name}: {{vehicle: picket, at: [150, 50]}}}}}}
"""


@pytest.mark.parametrize(
    ("change", "codes"),
    [
        ({}, []),
        ({"keys": "gunners: {lazer: 40}"}, ["unknown_weapon", "uncrewed_weapon"]),
        ({"keys": "gunners: {}"}, ["uncrewed_weapon"]),
        ({"keys": "speed: 3D"}, ["bad_number"]),
        ({"name": "Alpha-T2"}, ["duplicate_unit"]),
        ({"top": "house: {bands: {short: 120}}"}, ["bad_number"]),
        ({"top": "map: {medium: air}"}, ["wrong_medium"]),
        ({"top": "vehicles: {x: {weapons: {Helm: torpedo}}}"}, ["bad_name"]),
        ({"top": "vehicles: {x: {weapons: {gun: {kind: single-laser, count: 2}}}}"}, ["bad_value"]),
    ],
)
def test_a_file_is_checked(tmp_path, change, codes):
    path = tmp_path / "duel.yaml"
    path.write_text(DUEL.format(**{"top": "", "keys": "", "name": "bravo"} | change))
    assert sorted(problem.code for problem in check(path)) == sorted(codes)


def test_the_pages_example_loads(tmp_path):
    path = tmp_path / "example.yaml"
    path.write_text(re.search(r"```yaml\n(.*?)```", PAGE, re.DOTALL)[1], "utf-8")
    assert load_scenario(path).warnings == ()


def test_the_page_gives_each_design_and_each_house_key():
    rows = re.findall(r"(?m)^\| `([\w-]+)` \| ([^|]+) \| (\d+) \|$", PAGE.split("## Designs")[1])
    assert rows == [(name, design.role, str(design.points)) for name, design in stock_designs("salvo").items()]
    assert all(f"`{key}`" in PAGE for key in House.model_fields)
