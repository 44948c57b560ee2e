"""One mistake hides no other, and brings no false one after it."""

from pathlib import Path

import pytest

from game.content.keys import with_value
from game.content.scenario import check
from game.rules import MODULES
from tests.battle.duel import DUEL, write
from tests.systems import DUELS, duel_in, written

# Each line that holds a mistake ends with its codes.
FAULTY = """\
title: Everything
title: Again  # duplicate_key
ronds: 8  # unknown_key
include: [gone.yaml, kit.yaml]  # bad_include
map:
  size: [200, 100]
  terrain:
    - {kind: lava, polygon: [[0, 0], [9, 9], [9, 0], [0, 5]]}  # bad_keyword bad_shape
    - {kind: building, name: tower, circle: {at: [50, 50], radius: 2,5}}  # bad_number
    - {kind: road, path: [[0, 9], [99, 9]], hull: 5}  # bad_value
  zones:
    camp: {circle: {at: [20, 20], radius: -4}}  # bad_number
vehicles:
  car:
    speed: 4X  # bad_dice_code
    hul: 30  # unknown_key
    armour: x  # bad_number
    Armor: 4  # duplicate_key
    weapons: {gun: {damage: 4D}}
  van: {like: car, seats: none at all}  # bad_number
sides:
  blue:
    allies: gren  # unknown_side
    objectives:
      - {survive: soon}  # bad_number
      - {reach: cmap}  # unknown_zone
      - {hold: camp}
      - {destroy: [tower, bravo, bravp]}  # unknown_unit
    units:
      alpha: {vehicle: van, at: [500, 50], heading: east}  # off_map bad_number
  red:
    unit:  # unknown_key
      bravo: {vehicle: car, at: [1,5, 20]}  # bad_value
      Alpha: {vehicle: buggy, at: [90, 90]}  # duplicate_unit
"""


def told(path):
    return [(Path(one.file).name, one.line, one.code) for one in check(path) if one.severity == "error"]


def marked(name, text):
    lines = enumerate(text.splitlines(), 1)
    return [(name, number, code) for number, line in lines for code in line.partition("# ")[2].split()]


def test_mistakes_of_every_stage_and_every_file_are_told_together(tmp_path):
    kit = "kind: catalogue\ncharacters:\n  ada: {wil: 3D}  # unknown_key\n  bo: {dodge: many}  # bad_dice_code\n"
    write(tmp_path, text=kit, name="kit.yaml")
    assert told(write(tmp_path, text=FAULTY)) == marked("duel.yaml", FAULTY) + marked("kit.yaml", kit)


@pytest.mark.parametrize("ruleset", MODULES)
def test_in_every_system_a_bad_value_hides_no_unknown_name(tmp_path, ruleset):
    data = duel_in(
        ruleset,
        rounds="many",
        house={"nothing": 1},
        vehicles={"mine": {"like": DUELS[ruleset][0]["vehicle"], "footprint": [-1, 2]}},
        alpha__vehicle="mine",
        alpha__crew={"pilot": "nobody"},
        bravo__vehicle="nothing at all",
        bravo__hidden="perhaps",
        sides__red__deploy="nowhere",
    )
    unknown = ["unknown_character", "unknown_key", "unknown_vehicle", "unknown_zone"]
    assert sorted(code for *_, code in told(written(tmp_path, data))) == ["bad_number"] * 2 + ["bad_value", *unknown]


@pytest.mark.parametrize(
    ("ruleset", "changes", "code"),
    [
        ("throttle", {"danger": {"zones": {"pit": 1}}}, "unknown_zone"),
        ("chase", {"route": {"stretches": [{"path": [[9, 9]]}]}}, "bad_route"),
        ("chase", {"quarry": "nobody"}, "unknown_unit"),
        ("chase", {"map": {"terrain": [{"kind": "rock", "circle": {"at": [120, 30], "radius": 9}}]}}, "bad_route"),
    ],
)
def test_nor_do_a_systems_own_keys_and_its_units_hide_each_other(tmp_path, ruleset, changes, code):
    path = written(tmp_path, duel_in(ruleset, **changes, alpha__vehicle="nothing"))
    assert sorted(code for *_, code in told(path)) == sorted([code, "unknown_vehicle"])


def test_each_slip_of_syntax_is_told_with_its_cause(tmp_path):
    slips = [("Duel", "“Duel: two”"), ("    - {kind", "    – {kind"), ("hull: 30", "hull:30"), ("[90, 50]", "[90, 50")]
    problems = check(write(tmp_path, *slips))
    assert [one.line for one in problems] == [1, 6, 12, 22]
    for problem, cause in zip(problems, ["curly", "plain hyphen", "space after the colon", "not closed"], strict=True):
        assert cause in str(problem)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("{front: 6, side: 4", "{front: 6,5, side: 4,5", "decimals take a point"),
        ("{front: 6", "{front: 1,000", "thousands"),
        ("[90, 50]", "[90,5; 50]", "two numbers"),
        ("heading: 90", "heading: 1,000", "thousands or decimals"),
        ("{front: 6, side: 4, rear: 2}", "thick", "'armour' should be a whole number"),
        ("heading: 90", "heading: -inf", "should be a number"),
        ("radius: 5", "radius: NaN", "should be a number"),
        ("radius: 5", "radius: .inf", "should be a number"),
        ("radius: 5", "radius: 1e999", "should be a number"),
        ("radius: 5", "radius: -5", "must be"),
        ("[200, 100]", "[200, -100]", "must be above 0"),
    ],
)
def test_a_figure_that_cannot_be_read_has_its_cause_named_and_nothing_else(tmp_path, old, new, cause):
    problems = check(write(tmp_path, (old, new)))
    assert problems
    assert all(cause in str(one) and one.line == DUEL[: DUEL.index(old)].count("\n") + 1 for one in problems)


@pytest.mark.parametrize(
    ("keys", "code", "words"),
    [
        ({"armour": 3, "armor": 4}, "duplicate_key", "reads the same as 'armour'"),
        ({"weapons": {"a": {"damage": "1D"}, "A": {"damage": "2D"}}}, "duplicate_key", "reads the same as 'a'"),
        ({"acceleraton": "none"}, "unknown_key", "did you mean 'acceleration'"),
    ],
)
def test_a_key_that_has_always_been_let_through_is_at_least_warned_of(tmp_path, keys, code, words):
    data = with_value(duel_in("dicecode"), ("vehicles",), {"mine": {"like": "buggy"} | keys})
    [problem] = check(written(tmp_path, data))
    assert (problem.severity, problem.code) == ("warning", code)
    assert words in str(problem)
