"""What every rule system comes with: designs, a page, and a test for each of its rules."""

import re
from pathlib import Path

import pytest

from game.content.catalogues import stock_designs
from game.content.scenario import check
from game.files import ASSETS
from game.rules import MODULES, rule_system

ROOT = Path(__file__).parents[2]
RULES = {"salvo": ("S", 10), "throttle": ("T", 10), "windship": ("W", 20), "chase": ("C", 14), "dicecode": ("D", 43)}
NEWER = [ruleset for ruleset in MODULES if ruleset != "dicecode"]


def page(ruleset):
    return (ROOT / "docs" / "rules" / f"{ruleset}.md").read_text("utf-8")


def numbers(ruleset):
    letter, count = RULES[ruleset]
    return [f"{letter}{number}" for number in range(1, count + 1)]


@pytest.mark.parametrize("ruleset", MODULES)
def test_every_rule_has_a_row_on_the_page_and_a_test_named_after_it(ruleset):
    assert re.findall(rf"(?m)^\| ({RULES[ruleset][0]}\d+) \|", page(ruleset)) == numbers(ruleset)
    folders = (ruleset, "dice") if ruleset == "dicecode" else (ruleset,)
    tests = "".join(path.read_text("utf-8") for one in folders for path in (ROOT / "tests" / one).glob("test_*.py"))
    cited = {word.upper() for name in re.findall(r"def test_(\w+)", tests) for word in name.split("_")}
    assert set(numbers(ruleset)) <= cited


@pytest.mark.parametrize("ruleset", NEWER)
def test_there_are_five_designs_or_more_each_with_a_sprite_and_its_points_on_the_page(ruleset):
    designs = stock_designs(ruleset)
    pictures = {(ASSETS / "sprites" / f"{design.sprite or name}.svg").read_bytes() for name, design in designs.items()}
    assert len(pictures) == len(designs) >= 5
    for name, design in designs.items():
        (row,) = re.findall(rf"(?m)^\| `{name}` \|.*", page(ruleset))
        assert design.points > 0
        assert f"| {design.points} |" in row


@pytest.mark.parametrize("ruleset", NEWER)
def test_the_example_on_the_page_has_no_problems(ruleset, tmp_path):
    (example,) = re.findall(r"(?ms)^```yaml\n(.*?)^```", page(ruleset))
    (path := tmp_path / "example.yaml").write_text(example, "utf-8")
    assert check(path) == ()


@pytest.mark.parametrize("ruleset", MODULES)
def test_the_menu_and_the_help_page_have_something_to_say(ruleset):
    primer = rule_system(ruleset).primer
    assert str(primer.name)
    assert str(primer.pitch)
    assert len(primer.lessons) >= 5
