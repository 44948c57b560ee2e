"""Whatever is wrong with a file is told at its line and column, with a code."""

import re

import pytest

from game.content.scenario import check, load_scenario
from tests.battle.duel import DUEL, edited, write

CIRCLE = "circle: {at: [180, 15], radius: 5}"


def position_of(text, marker):
    before = text[: text.index(marker)].split("\n")
    return len(before), len(before[-1]) + 1


# The edit; the text at which the error is told; its code; words that its message must hold.
ERRORS = [
    ("title: Duel", "title: Duel: the return", ": the return", "bad_yaml", "in quotes"),
    ("title: Duel", 'title: "Duel', '"Duel', "bad_yaml", "quote is not closed"),
    ("title: Duel", "```yaml\ntitle: Duel", "```", "bad_yaml", "backticks"),
    ("hull: 30", "hull:30", "hull:30", "bad_yaml", "space after the colon"),
    ("[90, 50]", "[90, 50", "[90, 50", "bad_yaml", "not closed"),
    ("    hull", "\thull", "\thull", "bad_yaml", "tab"),
    ("hull: 30", "hull: *tough", "*tough", "bad_yaml", "tough"),
    ("rounds: 8", "[a]: 8", "title", "bad_yaml", "plain keys"),
    ("rounds: 8", "format: 2", "format", "bad_format", "format 2"),
    ("rounds: 8", "kind: picture", "kind", "wrong_kind", "picture"),
    ("rounds: 8", "ruleset: dicecod", "ruleset", "unknown_ruleset", "did you mean 'dicecode'"),
    ("rounds: 8", "title: Again", "title: Again", "duplicate_key", "title"),
    ("rounds: 8", "round: 8", "round", "unknown_key", "did you mean 'rounds'"),
    ("rounds: 8", "rounds: 0", "rounds", "bad_number", "at least 1"),
    ("rounds: 8", "strict: maybe", "strict", "bad_value", "true or false"),
    ("rounds: 8", "house: {covr: -2D}", "covr", "unknown_key", "did you mean 'cover'"),
    ("hull: 30", "hull: 1,000", "hull", "bad_number", "thousands or decimals"),
    ("hull: 30", "hull: 30.5", "hull", "bad_number", "whole number"),
    ("hull: 30", "hull: [30]", "hull", "bad_number", "whole number"),
    ("    hull: 30\n", "", "car:", "missing_key", "'hull' is missing"),
    ("damage: 4D", "damage: 4X", "damage", "bad_dice_code", "4D+2"),
    ("damage: 4D", "damage: 400D", "damage", "bad_dice_code", "at most"),
    ("damage: 4D", 'damage: "\\ud800"', "damage", "bad_dice_code", "dice code"),
    ("range: long", "range: lung", "range", "bad_keyword", "did you mean 'long'"),
    ("range: long", "range:long", "range", "unknown_key", "space after the colon"),
    ("radius: 5", "radius: 5,25", "25}", "bad_number", "decimals take a point"),
    ("heading: 90", "heading: east", "heading", "bad_number", "'east'"),
    ("heading: 90", "heading: nan", "heading", "bad_number", "heading"),
    ("[90, 50]", "[90,5, 50]", "at: [90", "bad_value", "two numbers"),
    ("[90, 50]", "90, 50", "at: 90", "bad_value", "list"),
    ("[90, 50]", "[90, 150]", "at: [90", "off_map", "alpha is off the map"),
    ("[90, 50]", "[176, 15]", "at: [176", "overlap", "alpha overlaps boulder"),
    ("[110, 50]", "[94, 50]", "at: [94", "overlap", "bravo overlaps alpha"),
    ("bravo:", "Alpha:", "Alpha", "duplicate_unit", "Alpha"),
    ("bravo:", "b" * 41 + ":", "bbb", "bad_name", "40"),
    ("vehicle: car", "vehicle: cart", "vehicle: cart", "unknown_vehicle", "did you mean 'car'"),
    ("ada: {", "ada: {weapons: [gnu], ", "gnu", "unknown_weapon", "gun"),
    (CIRCLE, "polygon: [[0, 0], [9, 9], [9, 0], [0, 5]]", "polygon", "bad_shape", "crosses itself"),
    (CIRCLE, "polygon: [[0, 0], [0, 0], [0, 0]]", "polygon", "bad_shape", "encloses nothing"),
    (CIRCLE, "path: [[1, 1], [1, 1]]", "path", "bad_shape", "two different points"),
    (", " + CIRCLE, "", "{kind", "bad_shape", "exactly one"),
    (DUEL[DUEL.index("  red:") :], "", "sides", "bad_value", "at least 2"),
]


@pytest.mark.parametrize(("old", "new", "marker", "code", "words"), ERRORS, ids=[row[1][:24] for row in ERRORS])
def test_an_error_is_told_where_it_was_typed(tmp_path, old, new, marker, code, words):
    path = write(tmp_path, (old, new))
    [problem] = [problem for problem in check(path) if problem.severity == "error"]
    line, column = position_of(edited((old, new)), marker)
    assert problem.code == code
    assert str(problem).startswith(f"{path}:{line}:{column}: error: ")
    assert words in str(problem.message)


def test_every_error_is_told_in_file_order(tmp_path):
    path = write(tmp_path, ("heading: 270", "heading: west"), ("rounds: 8", "rounds: x"), ("hull: 30", "hull: 0"))
    assert [problem.line for problem in check(path)] == [2, 12, 33]


def test_a_fault_under_an_anchor_is_told_once(tmp_path):
    bo = "{reflexes: 1D, piloting: 4D, gunnery: 4D}"
    assert len(check(write(tmp_path, ("ada: {", "ada: &crew {will: x, "), (bo, "*crew")))) == 1


@pytest.mark.parametrize("level", ["veteran", "ace"])
def test_a_side_can_be_given_any_level(tmp_path, level):
    scenario = load_scenario(write(tmp_path, ("control: human", f"control: {level}")))
    assert (scenario.controls["blue"], scenario.warnings) == (level, ())


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 25))


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"", "bad_yaml"),
        (b"- a list", "bad_yaml"),
        (b"\x89PNG\r\n\x1a\n\0\0", "bad_yaml"),
        (b"a: 1\n---\nb: 2", "bad_yaml"),
        (b"a: &a [*a]", "too_large"),
        (b"a: &a {<<: *a}", "too_large"),
        (b"a: " + b"[" * 600, "too_large"),
        (LAUGHS.encode(), "too_large"),
        (b"#" * 1_000_001, "too_large"),
    ],
    ids=range(9),
)
def test_a_file_that_is_no_scenario_gets_one_error(tmp_path, content, code):
    (tmp_path / "odd.yaml").write_bytes(content)
    assert [problem.code for problem in check(tmp_path / "odd.yaml")] == [code]


@pytest.mark.parametrize("name", ["none.yaml", ".", "n" * 300], ids=len)
def test_a_path_that_is_no_file_gets_one_error(tmp_path, name):
    assert [problem.code for problem in check(tmp_path / name)] == ["unreadable"]


def test_a_yaml_tag_runs_no_code(tmp_path):
    tagged = f"title: !!python/object/apply:os.mkdir [{str(tmp_path / 'made')!r}]"
    assert [problem.code for problem in check(write(tmp_path, ("title: Duel", tagged)))] == ["bad_value"]
    assert not (tmp_path / "made").exists()


@pytest.mark.parametrize("wrong", ["[[]]", "{1: ~}"])
def test_a_list_or_keys_in_place_of_any_value_is_an_error_on_that_line(tmp_path, wrong):
    for value in re.finditer(r"(?<=: )\w+|(?<=\[)\d+", DUEL):
        path = write(tmp_path, text=DUEL[: value.start()] + wrong + DUEL[value.end() :])
        assert DUEL.count("\n", 0, value.start()) + 1 in [problem.line for problem in check(path)], value
