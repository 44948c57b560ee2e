"""The examples and tables of docs/scenarios.md and docs/interface.md are true."""

import re
import shlex
from dataclasses import fields
from pathlib import Path

import pytest
from typer.main import get_command

import game
from game.cli.commands import app
from game.content import conduct, models
from game.content.catalogues import model_for
from game.rules.dicecode import models as dicecode
from game.rules.dicecode.stunts import stock_names
from game.rules.dicecode.wording import GRAMMAR
from game.world.media import OWN_WORDS, Medium
from game.world.terrain import Ground
from tests.battle.duel import write

SCENARIOS, INTERFACE = (
    (Path(__file__).parents[2] / "docs" / name).read_text("utf-8") for name in ("scenarios.md", "interface.md")
)


def blocks(page, language):
    found = re.findall(rf"^```{language}\n(.*?)^```", page, re.DOTALL | re.MULTILINE)
    assert found
    return found


def rows(page, heading):
    """Each cell of a section's table, as the words that it has in backticks."""
    section = re.split(r"\n#+ ", page.split(f"# {heading}\n")[1])[0]
    lines = [line for line in section.splitlines() if line.startswith("| `")]
    return [[re.findall(r"`(.*?)`", cell) for cell in line.split("|")[1:-1]] for line in lines]


def first_column(page, heading):
    return [word for row in rows(page, heading) for word in row[0]]


def example(start):
    return next(text for text in blocks(SCENARIOS, "yaml") if text.startswith(start))


@pytest.fixture
def party(eperon):
    Path("party.yaml").write_text(example("# party.yaml"), "utf-8")


@pytest.mark.parametrize("text", blocks(SCENARIOS, "yaml"), ids=len)
def test_each_example_file_has_no_problems(eperon, party, text):
    Path("example.yaml").write_text(text, "utf-8")
    assert eperon("check", "example.yaml").output == ""


def test_the_example_mission_springs_its_trap_and_has_its_jump(party):
    battle = game.Battle(game.load_scenario(write(Path(), text=example("title: Night delivery"))), seed=1)
    assert battle.odds("van manoeuvre jump").legal
    log = []
    while battle.pending[0].unit != "patrol":
        log += battle.play(f"{battle.pending[0].unit} end")
    assert any("Headlights, closing from behind." in line for line in log)


def test_each_cue_and_effect_is_listed_and_can_be_used(eperon, party):
    listed = first_column(SCENARIOS, "Trigger")
    assert [re.findall(r"\w+", one)[0] for one in listed] == [*models.CueSpec.choices, *models.EffectSpec.choices]
    cues, effects = listed[: len(models.CueSpec.choices)], listed[len(models.CueSpec.choices) :]
    triggers = "".join(f"  - {{when: {cue}, do: [{', '.join(effects)}]}}\n" for cue in cues)
    assert eperon("check", write(Path(), text=example("title: Night delivery") + triggers)).output == ""


def test_the_named_temperaments_have_their_figures():
    listed = {row[0][0]: [cell[0] for cell in row[1:]] for row in rows(SCENARIOS, "Named temperaments")}
    assert list(listed) == list(conduct.Temper)
    for name, (aggression, caution, withdraw) in listed.items():
        written = conduct.TemperamentSpec(aggression=aggression, caution=caution, withdraw=withdraw)
        assert written.figures == conduct.TemperamentSpec(like=name).figures


def test_the_kinds_of_terrain_have_their_words_in_each_medium():
    media = (Medium.WATER, Medium.AIR, Medium.SPACE)
    assert {row[0][0]: row[2:] for row in rows(SCENARIOS, "Kinds of terrain")} == {
        kind: [[OWN_WORDS[medium][kind].id] if kind in OWN_WORDS[medium] else [] for medium in media] for kind in Ground
    }


@pytest.mark.parametrize("line", blocks(INTERFACE, "console")[0].splitlines(), ids=lambda line: line.split()[1])
def test_each_example_command_succeeds(eperon, line):
    assert eperon(*shlex.split(line)[1:]).stderr == ""


def test_the_python_example_runs(eperon, capsys):
    exec(blocks(INTERFACE, "python")[0], {})
    assert "turn_too_sharp" in capsys.readouterr().out


def test_the_example_orders_cover_every_verb_and_are_understood(eperon):
    orders = first_column(INTERFACE, "Orders")
    assert {order.split()[1] for order in orders} == {*GRAMMAR.shapes, "concede"}
    walker = "      walker: {person: grenadier, at: [62, 45], alert: surprised}\n"
    path = write(
        Path(),
        ("hull: 30", "hull: 30\n    smoke: 1\n    fire_control: true"),
        ("  red:\n", "          gus: {station: passenger}\n" + walker + "  red:\n"),
    )
    battle = game.Battle(game.load_scenario(path), seed=1)
    refused = {order.split()[1]: odds.code for order in orders[:-1] if not (odds := battle.odds(order)).legal}
    assert refused == {
        "about": "not_crabbing",
        "regain": "in_control",
        "extinguish": "not_burning",
        "leave": "too_fast",
        "board": "out_of_reach",
    }


def test_every_manoeuvre_is_named():
    row = next(row for row in rows(INTERFACE, "Orders") if "manoeuvre" in row[0][0])
    assert {row[0][0].split()[2], *(word for word in row[1] if "=" not in word)} == stock_names()


@pytest.mark.parametrize(
    ("heading", "kinds"),
    [
        ("Top level", [model_for("dicecode", "scenario")]),
        ("Map", [models.MapSpec]),
        ("Feature", [models.FeatureSpec]),
        ("Side", [models.SideSpec]),
        ("Objective", [models.ObjectiveSpec]),
        ("Unit", [dicecode.Entry, conduct.Conduct]),
        ("Temperament", [conduct.TemperamentSpec]),
        ("Goal", [conduct.GoalSpec]),
        ("Character", [dicecode.Character]),
        ("Design", [dicecode.Design]),
        ("Weapon", [dicecode.Weapon, dicecode.PersonalWeapon]),
        ("Manoeuvre", [dicecode.OwnManoeuvre]),
    ],
)
def test_a_table_lists_every_key_and_no_other(heading, kinds):
    assert set(first_column(SCENARIOS, heading)) == {key for kind in kinds for key in kind.model_fields}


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
