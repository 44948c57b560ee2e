"""The examples and tables of docs/scenarios.md and docs/interface.md are true."""

import re
import shlex
from dataclasses import fields
from pathlib import Path

import pytest
from typer.main import get_command

import game
from game.cli.commands import app
from game.content import models
from game.content.catalogues import stock_designs
from game.rules.dicecode import models as dicecode
from game.rules.dicecode.wording import VERBS

SCENARIOS, INTERFACE = (
    (Path(__file__).parents[2] / "docs" / name).read_text("utf-8") for name in ("scenarios.md", "interface.md")
)


def blocks(page, language):
    found = re.findall(rf"^```{language}\n(.*?)^```", page, re.DOTALL | re.MULTILINE)
    assert found
    return found


def first_column(page, heading):
    section = re.split(r"\n#+ ", page.split(f"# {heading}\n")[1])[0]
    return [word for cell in re.findall(r"(?m)^\| (.*?) \|", section) for word in re.findall(r"`(.*?)`", cell)]


@pytest.mark.parametrize("text", blocks(SCENARIOS, "yaml"), ids=len)
def test_each_example_file_has_no_problems(eperon, text):
    Path("example.yaml").write_text(text, "utf-8")
    assert eperon("check", "example.yaml").output == ""


@pytest.mark.parametrize("line", blocks(INTERFACE, "console")[0].splitlines(), ids=lambda line: line.split()[1])
def test_each_example_command_succeeds(eperon, line):
    assert eperon(*shlex.split(line)[1:]).stderr == ""


def test_the_python_example_runs(eperon, capsys):
    exec(blocks(INTERFACE, "python")[0], {})
    assert "turn_too_sharp" in capsys.readouterr().out


def test_the_example_orders_cover_every_verb_and_are_understood(eperon):
    orders = first_column(INTERFACE, "Orders")
    assert {order.split()[1] for order in orders} == {*VERBS, "concede"}
    battle = game.Battle(game.load_scenario("duel.yaml"), seed=1)
    assert [order.split()[1] for order in orders if not battle.odds(order).legal] == ["regain", "extinguish", "concede"]


@pytest.mark.parametrize(
    ("heading", "model"),
    [
        ("Top level", models.ScenarioSpec),
        ("Map", models.MapSpec),
        ("Feature", models.FeatureSpec),
        ("Side", models.SideSpec),
        ("Unit", dicecode.Entry),
        ("Crew member", dicecode.Character),
        ("Design", dicecode.Design),
        ("Weapon", dicecode.Weapon),
    ],
)
def test_a_table_lists_every_key_and_no_other(heading, model):
    assert set(first_column(SCENARIOS, heading)) == set(model.model_fields)


def test_every_stock_design_is_named():
    assert [name for name in stock_designs("dicecode") if f"`{name}`" not in SCENARIOS] == []


@pytest.mark.parametrize(("heading", "kind"), [("odds", game.Odds), ("sim", game.Report)])
def test_a_json_table_lists_every_key(heading, kind):
    assert first_column(INTERFACE, heading) == [field.name for field in fields(kind)]


def test_the_synopsis_gives_every_command_and_flag():
    lines = blocks(INTERFACE, "text")[0].splitlines()[1:]
    written = {line.split()[1]: {"--lang", *re.findall(r"(?<=[ \[])--?[a-z][a-z-]*", line)} for line in lines}
    commands = get_command(app).commands
    assert written == {
        name: {flag for one in command.params for flag in one.opts if flag.startswith("-")}
        for name, command in commands.items()
    }
