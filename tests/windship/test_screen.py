"""What the window is given, and what a scenario may say."""

import pytest

from game.content.scenario import check
from game.rules.windship.components import Condition, Helm, Rigging
from game.rules.windship.system import RULES
from game.turns.panels import Canvas
from tests.windship.table import Table

DUEL = """ruleset: windship
sides:
  blue: {units: {a: {vehicle: sloop, at: [50, 50]}}}
  red: {units: {b: {vehicle: war-galleon, at: [150, 50], heading: 180}}}
"""


def actions(table):
    view = table.view()
    return {str(action.label): action for action in RULES.controls(view, view.turn.pending[0]).actions}


def test_w12_only_the_pace_being_held_can_be_dragged_into_a_hard_turn():
    reach = actions(Table())["Sail"].choices[0].reach
    assert [(path.length, path.turn) for path in reach] == [(0, 20), (16, 20), (32, 180), (48, 20)]


def test_w7_the_crew_panel_says_what_each_count_buys():
    sails, guns, fires, _ = actions(Table().set("a", Condition, fire=2))["Crew"].choices[0].allocation.shares
    assert [str(sails.effects[hands].label) for hands in (3, 4, 6, 8)] == [
        "Adrift",
        "−5 to piloting",
        "−3 to piloting",
        "Full crew",
    ]
    assert str(guns.effects[5].label) == "2 pieces manned"
    assert [str(effect.label) for effect in fires.effects] == ["Burns for 2", "Burns for 1", "Puts the fire out"]


def test_w17_every_part_has_its_spot_on_the_diagram():
    spots = [choice.spot for choice in actions(Table())["Fire"].choices]
    assert spots == ["hull", "sails", "masts", "generator", "intake", "timbers", "crew"]


@pytest.mark.parametrize(
    ("kind", "fields", "canvas"),
    [
        (Helm, {}, Canvas.SET),
        (Rigging, {"furled": True}, Canvas.FURLED),
        (Rigging, {"furled": True, "setting": 1}, Canvas.SETTING),
        (Condition, {"sails": 0}, Canvas.TORN),
        (Condition, {"masts": 0}, Canvas.DISMASTED),
    ],
)
def test_w17_the_sails_show_their_state_and_the_wind(kind, fields, canvas):
    table = Table(a={"heading": 30}, wind="west").set("a", kind, **fields)
    assert RULES.token(table.state, table.a).rig[:2] == (canvas, 60)


@pytest.mark.parametrize(
    ("line", "codes"),
    [
        ("wind: North-West", []),
        ("wind: nort", ["bad_keyword"]),
        ("gusts: 900", ["bad_number"]),
        ("changes: [{round: 4, wind: 90}, {round: 3, wind: 0}]", ["bad_value"]),
        ("changes: {round: 4, wind: west}", ["bad_value"]),
        ("house: {bands: {short: 150}}", ["bad_value"]),
        ("vehicles: {sloop: {paces: {slow: 90}}}", ["bad_value"]),
        ("vehicles: {sloop: {weapons: {a: {damage: 9, count: 12}, b: {damage: 9}}}}", ["too_large"]),
        ("vehicles: {sloop: {}}", []),
    ],
)
def test_a_scenario_is_checked(tmp_path, line, codes):
    (path := tmp_path / "duel.yaml").write_text(DUEL + line)
    assert [problem.code for problem in check(path)] == codes
