"""The editor's writes keep all that they do not mean to change."""

import random
import re
from pathlib import Path

import pytest
import yaml

from game.content.document import Document
from game.content.keys import as_typed, at, renamed, with_value
from game.content.stock import stock_scenarios
from game.workshop import typing_out
from game.workshop.moving import rewritten
from game.workshop.splicing import spliced

TEXT = """\
# A comment on top.
Title:   Toll bridge   # spaced oddly
map:
  terrain:
    # The first.
    - {kind: road, path: [[0, 60], [120, 60]], width: 10}  # the road
    - kind: rock  # a block
      polygon:
        - [1, 2]  # north
        - [3, 4]
        - [5, 9]
crew:
  ada: &driver {piloting: 4D, bonus: +2}
  bo: *driver
  cy: {<<: *driver, will: 3D}
empty:
briefing: >
  Two lines
  of it.
"""


def data_of(text):
    return Document(Path("x.yaml"), text).data


def after(place, value, text=TEXT):
    return spliced(text, with_value(data_of(text), place, as_typed(value)))


@pytest.mark.parametrize(
    ("place", "value", "old", "new"),
    [
        (("title",), "Ford", "Toll bridge", "Ford"),
        (("title",), "Stop: thief, #1", "Toll bridge", '"Stop: thief, #1"'),
        (("map", "terrain", 0, "path", 1, 0), 99.5, "[120, 60]", "[99.5, 60]"),
        (("map", "terrain", 0, "width"), None, ", width: 10", ""),
        (("map", "terrain", 0, "name"), "no", "width: 10}", "width: 10, name: no}"),
        (("map", "terrain", 0), None, "    - {kind: road, path: [[0, 60], [120, 60]], width: 10}  # the road\n", ""),
        (("map", "terrain", 1, "polygon", 0, 1), 7, "[1, 2]  #", "[1, 7]  #"),
        (("map", "terrain", 1, "polygon", 3), [8, 8], "[5, 9]\n", "[5, 9]\n        - [8, 8]\n"),
        (("map", "terrain", 1, "kind"), None, "- kind: rock  # a block\n      polygon", "- polygon"),
        (("crew", "bo", "piloting"), "5D", "bo: *driver", "bo: {<<: *driver, piloting: 5D}"),
        (("crew", "cy", "piloting"), "5D", "will: 3D}", "will: 3D, piloting: 5D}"),
        (("empty",), "x", "empty:", "empty: x"),
        (("briefing",), "One.", ">\n  Two lines\n  of it.", "One."),
        (("rounds",), 9, "of it.\n", "of it.\nrounds: 9\n"),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_one_change_touches_only_its_own_text(place, value, old, new, newline):
    assert after(place, value, TEXT.replace("\n", newline)) == TEXT.replace(old, new).replace("\n", newline)


def test_a_change_under_an_anchor_does_not_spread():
    crew = after(("crew", "ada", "piloting"), "6D").split("crew:\n")[1].splitlines()[:3]
    assert crew == [
        "  ada: &driver {piloting: 6D, bonus: +2}",
        "  bo: {<<: *driver, piloting: 4D}",
        "  cy: {<<: *driver, will: 3D, piloting: 4D}",
    ]


def test_a_deleted_anchor_moves_to_its_first_alias():
    assert "crew:\n  bo: &driver {piloting: 4D, bonus: +2}\n  cy: {<<: *driver" in after(("crew", "ada"), None)


def test_a_renamed_key_keeps_its_place_and_its_comments():
    assert spliced(TEXT, renamed(data_of(TEXT), "map", "carte")) == TEXT.replace("map:", "carte:")


def test_a_last_line_with_no_end_keeps_none():
    assert after(("b",), 2, "a: 1") == "a: 1\nb: 2"


@pytest.mark.parametrize(
    "text", ["null", "~", "", " x", "a: b", "- a", "<<", "*a", "a,b", "é\u00a0!", "a\nb", "?", "'", "😀", "-1D"]
)
def test_any_text_reads_back_as_a_key_and_as_a_value(text):
    data = {"a": {text: [text]}, "sides": {text: text}}
    assert data_of(typing_out.document(data)) == data


def test_a_merged_mapping_that_becomes_a_word_leaves_its_keys_to_those_that_shared_them():
    text = spliced("a: &crew {x: 1}\nb: {<<: *crew, y: 2}\n", {"a": "ada", "b": {"x": "1", "y": "2"}})
    assert yaml.safe_load(text) == {"a": "ada", "b": {"x": 1, "y": 2}}


SIDES = """\
blue:
  # leader
  alpha: &car
    vehicle: car  # stock
    crew: &crew {lou: ace}
  beta:
    <<: *car
    at: north  # wingman
red:
  # first foe
  foe: {vehicle: buggy, crew: *crew}  # fast
  other: {vehicle: bike}
"""


def moved(text, name, old, new):
    data = data_of(text)
    wanted = with_value(with_value(data, (old, name), None), (new, name), data[old][name])
    text = rewritten(text, wanted)
    assert data_of(text) == wanted
    return text


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_unit_that_changes_sides_takes_its_own_lines_along(newline):
    foe = "  # first foe\n  foe: {vehicle: buggy, crew: *crew}  # fast\n"
    expected = SIDES.replace(foe, "").replace("red:\n", foe + "red:\n")
    assert moved(SIDES.replace("\n", newline), "foe", "red", "blue") == expected.replace("\n", newline)


def test_a_unit_whose_anchor_cannot_go_with_it_still_takes_its_comments():
    blue, red = moved(SIDES, "alpha", "blue", "red").split("red:")
    assert (re.findall("#.*", blue), re.findall("#.*", red)) == (
        ["# wingman"],
        ["# first foe", "# fast", "# leader", "# stock"],
    )


def test_a_merge_that_would_bring_a_new_key_is_written_out_and_its_neighbours_are_left_alone():
    text = spliced(SIDES, with_value(data_of(SIDES), ("blue", "alpha", "hidden"), "true"))
    assert "hidden" not in yaml.safe_load(text)["blue"]["beta"]
    assert re.findall("#.*", text) == re.findall("#.*", SIDES)


def places_in(data, place=()):
    yield place
    parts = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for part, inner in parts:
        yield from places_in(inner, (*place, part))


def meddled(data, whim):
    place = whim.choice([*places_in(data)][1:])
    value = whim.choice(
        ["7", "two words", [], {}, ["1", "2"], {"units": {"a": {"b": "c"}}}, [{"a": "1"}, {"b": ["2"]}]]
    )
    holder = at(data, *place[:-1])
    match whim.randrange(4):
        case 0 if len(data) > 1:
            return with_value(data, place, None)
        case 1 if isinstance(holder, list):
            return with_value(data, place[:-1], [*holder[: place[-1]], value, *holder[place[-1] :]])
        case 1:
            return with_value(data, (*place[:-1], f"new{whim.randrange(999)}"), value)
        case 2 if isinstance(holder, dict):
            return with_value(data, place[:-1], renamed(holder, place[-1], f"other{whim.randrange(999)}"))
    return with_value(data, place, value)


def meddle_with(text, seed, edits):
    """PyYAML's own loader is the oracle."""
    whim, data = random.Random(seed), data_of(text)
    for _ in range(edits):
        for _ in range(whim.randint(1, 3)):
            data = meddled(data, whim)
        text = rewritten(text, data)
        assert data_of(text) == data
        assert list(yaml.safe_load(text)) == list(data_of(text))
    return text


@pytest.mark.parametrize("seed", range(30))
def test_random_changes_always_come_out_as_meant(seed):
    assert meddle_with(TEXT, seed, 6).startswith("# A comment on top.")


@pytest.mark.parametrize("name", ["proving-ground", "canyon-hunt", "getaway"])
def test_a_stock_file_keeps_its_comments_and_anchors_when_every_unit_is_changed(name):
    text = stock_scenarios()[name].read_text("utf-8")
    data = data_of(text)
    for side, forces in data["sides"].items():
        for unit in forces["units"]:
            data = with_value(data, ("sides", side, "units", unit, "heading"), "7")
    assert re.findall(r"#.*|[&*]\w+", spliced(text, data)) == re.findall(r"#.*|[&*]\w+", text)
