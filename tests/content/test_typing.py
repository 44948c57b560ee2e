"""The stock scenarios, as other editors and keyboards would write them."""

import json
import unicodedata
from pathlib import Path

import pytest

from game.content.document import Document, decoded
from game.content.keys import with_value
from game.content.scenario import check, load_scenario, scenario_in, stock_scenario
from game.content.stock import stock_scenarios
from game.workshop.manuscript import Manuscript
from tests.battle.duel import DUEL, edited, write
from tests.conformance.games import fingerprint
from tests.content.keyboards import CASES, ENCODINGS, TYPINGS

STOCK = stock_scenarios()


def retyped(text, names):
    for name in names:
        text = TYPINGS[name](text)
    return text


def caseless(scenario):
    return json.dumps(json.loads(fingerprint(scenario.opening)), ensure_ascii=False).lower()


@pytest.mark.parametrize(("nth", "name"), list(enumerate(STOCK)))
def test_a_stock_scenario_opens_the_same_however_it_is_typed_and_saved(nth, name):
    """Each gets a third of the habits at once, and one way of saving."""
    text = retyped(STOCK[name].read_text("utf-8"), tuple(TYPINGS)[nth % 3 :: 3])
    saved = list(ENCODINGS.values())[nth % len(ENCODINGS)](text)
    assert scenario_in(Document(STOCK[name], decoded(saved))) == stock_scenario(name)


@pytest.mark.parametrize("name", ["proving-ground", "signal-post", "ore-run", "weather-gauge", "payroll"])
@pytest.mark.parametrize("case", CASES)
def test_letter_case_changes_only_how_names_are_shown(name, case):
    shouted = scenario_in(Document(STOCK[name], CASES[case](STOCK[name].read_text("utf-8"))))
    assert (caseless(shouted), shouted.warnings) == (caseless(stock_scenario(name)), ())


@pytest.mark.parametrize("habit", TYPINGS)
def test_each_habit_by_itself_changes_the_text_and_not_the_scenario(tmp_path, habit):
    text = edited(("alpha", "léa"), ("[90, 50]", "[90.5, 50]"), ("270", "-90"), ("vehicle: car", "vehicle: gun-car"))
    other = write(tmp_path, text=TYPINGS[habit](text), name="other.yaml")
    assert other.read_text("utf-8") != text
    assert load_scenario(other) == load_scenario(write(tmp_path, text=text))


def test_the_editor_changes_one_line_of_such_a_file_and_no_other(tmp_path):
    text = retyped(DUEL, ("french colons", "4 D + 2", "american", "curly quotes")).upper()
    (path := tmp_path / "duel.yaml").write_bytes(text.encode("utf-16"))
    manuscript = Manuscript(path)
    manuscript.change(with_value(manuscript.data, ("vehicles", "car", "armour", "rear"), 9))
    manuscript.save()
    assert path.read_bytes() == text.replace("\u00a02}", "\u00a09}").encode("utf-16") != text.encode("utf-16")


def test_a_key_overrides_a_merged_one_in_any_spelling(tmp_path):
    merged = write(tmp_path, ("    hull: 30", "    <<: [{Hull: 1, armor: 9}, {HULL: 2}]\n    hull: 30"), name="a.yaml")
    assert load_scenario(merged) == load_scenario(write(tmp_path))
    manuscript = Manuscript(merged)
    manuscript.change(with_value(manuscript.data, ("rounds",), 9))
    assert manuscript.text == merged.read_text().replace("rounds: 8", "rounds: 9")


@pytest.mark.parametrize("on_disk", [unicodedata.normalize("NFD", "été/équipe 2.yaml"), "ÉTÉ/Équipe\u00a02.YAML"])
def test_a_catalogue_is_found_however_another_system_stored_its_name(tmp_path, on_disk):
    (tmp_path / Path(on_disk).parent).mkdir()
    (tmp_path / on_disk).write_text("Kind: Catalog\nvehicles: {cart: {speed: 3D, hull: 9}}")
    text = edited(("vehicle: car", "vehicle: cart"), ("rounds: 8", "include: été/équipe 2.yaml"))
    assert check(write(tmp_path, text=text)) == ()
