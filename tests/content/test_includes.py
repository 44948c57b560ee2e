"""Catalogues that a scenario includes."""

from pathlib import Path

import pytest

from game.battle import saves
from game.battle.match import Match, seats_for
from game.content.problems import BadFile
from game.content.scenario import check, load_scenario
from game.content.variations import load_variation
from game.dice import Code
from game.rules.dicecode.components import Crew
from game.rules.dicecode.models import Design
from game.turns.state import unit_named

SCENARIO = """\
include: [{}]
sides:
  a: {{units: {{one: {{vehicle: cart, at: [20, 20], crew: {{ada: }}}}}}}}
  b: {{units: {{two: {{vehicle: cart, at: [60, 20]}}}}}}
"""


def catalogue(hull=11, more=""):
    return f"kind: catalogue\nvehicles:\n  cart: {{speed: 3D, hull: {hull}}}\n{more}"


@pytest.fixture
def folder(tmp_path):
    """Writes each file, and a scenario that includes those named."""

    def fill(include, own="", **files):
        for name, text in files.items():
            path = tmp_path / f"{name.replace('__', '/')}.yaml"
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, "utf-8")
        (tmp_path / "main.yaml").write_text(SCENARIO.format(include) + own, "utf-8")
        return tmp_path / "main.yaml"

    return fill


def part(scenario, kind):
    return scenario.opening.world.get(unit_named(scenario.opening.world, "one"), kind)


def told(path):
    return [(Path(problem.file).name, problem.line, problem.column, problem.code) for problem in check(path)]


@pytest.mark.parametrize(
    ("include", "own", "hull"),
    [("a.yaml", "", 11), ("a.yaml, b.yaml", "", 22), ("a.yaml", "vehicles: {Cart: {speed: 1D, hull: 33}}", 33)],
)
def test_a_files_own_entry_comes_first_and_then_the_last_include(folder, include, own, hull):
    assert part(load_scenario(folder(include, own, a=catalogue(11), b=catalogue(22))), Design).hull == hull


@pytest.mark.parametrize("slash", ["/", "\\"])
def test_a_path_starts_from_the_file_that_gives_it_and_a_catalogue_may_be_reached_twice(folder, slash):
    inner = "kind: catalogue\ninclude: [../a.yaml]\n"
    path = folder(f"kit{slash}b.yaml, kit/c.yaml", a=catalogue(), kit__b=inner, kit__c=inner)
    assert part(load_scenario(path), Design).hull == 11


def test_a_missing_file_is_told_where_it_is_named(folder):
    assert told(folder("a.yaml, gone.yaml", a=catalogue())) == [("main.yaml", 1, 19, "bad_include")]
    assert told(folder("a.yaml", a=catalogue(more="include: [gone.yaml]"))) == [("a.yaml", 4, 11, "bad_include")]


def test_a_cycle_is_told_where_it_closes(folder):
    path = folder("a.yaml", a=catalogue(more="include: [b.yaml]"), b="kind: catalogue\ninclude: [a.yaml]")
    assert told(path) == [("b.yaml", 2, 11, "bad_include")]
    assert "including itself" in str(check(folder("main.yaml"))[0])


@pytest.mark.parametrize("path", ["/a.yaml", "'C:\\a.yaml'"])
def test_a_path_from_the_root_is_refused_since_the_files_could_not_be_shared(folder, path):
    assert "this file’s folder" in str(check(folder(path))[0])


def test_a_chain_has_an_end(folder):
    files = {f"n{index}": catalogue(more=f"include: [n{index + 1}.yaml]") for index in range(60)}
    assert "more than 50" in str(check(folder("n0.yaml", **files))[0])


@pytest.mark.parametrize(
    ("text", "line", "column", "code"),
    [
        (catalogue("many"), 3, 21, "bad_number"),
        (catalogue(more="characters: {ada: {will: 3D"), 4, 19, "bad_yaml"),
        (catalogue(more="  cart: {speed: 1D, hull: 1}"), 4, 3, "duplicate_key"),
        (catalogue(more="title: Carts"), 4, 1, "unknown_key"),
        (catalogue().replace("catalogue", "scenario"), 1, 1, "wrong_kind"),
        (catalogue(more="characters: {ada: {like: nobody}}"), 4, 20, "unknown_character"),
        (catalogue(more="characters: {ada: {will: 3}}"), 4, 20, "no_dice"),
        (catalogue(more="manoeuvres: {cobra: {base: 3}}"), 4, 14, "duplicate_key"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_a_fault_in_a_catalogue_is_told_in_that_file_whichever_is_checked(folder, text, line, column, code):
    path = folder("a.yaml", a=text)
    assert told(path) == [("a.yaml", line, column, code)]
    assert code == "wrong_kind" or told(path.with_name("a.yaml")) == told(path)


def test_an_included_file_that_does_not_say_its_kind_is_told_what_to_add(folder):
    path = folder("a.yaml", a=catalogue().removeprefix("kind: catalogue\n"))
    assert str(check(path)[0]).endswith("a.yaml:1:1: error: this file needs the line 'kind: catalogue'")


def test_a_save_needs_none_of_the_files(folder):
    path = folder("a.yaml", a=catalogue(more="manoeuvres: {hop: {base: 3}}"))
    scenario = load_scenario(path)
    saves.save(Match(scenario.opening, seats_for(scenario), 1), path.with_name("save.json"))
    for name in ("a.yaml", "main.yaml"):
        path.with_name(name).unlink()
    assert saves.load(path.with_name("save.json")).opening == scenario.opening


def test_a_variation_of_an_included_entry_keeps_its_other_values(folder):
    path = folder("a.yaml", a=catalogue(more="characters: {ada: {will: 3D, dodge: 5D}}"))
    ada = part(load_variation(path, "characters.Ada.will", "4D"), Crew).members[0]
    assert (ada.will, ada.dodge) == (Code(4), Code(5))
    assert part(load_variation(path, "vehicles.cart.armour", "2"), Design).hull == 11
    with pytest.raises(BadFile, match="did you mean 'ada'"):
        load_variation(path, "characters.adda.will", "4D")


def test_a_misspelt_file_gets_a_suggestion_but_only_from_its_own_folder(folder):
    assert "did you mean 'party.yaml'" in str(check(folder("patry.yaml", party=catalogue()))[0])
    assert "did you mean" not in str(check(folder("kit/patry.yaml", kit__party=catalogue()))[0])
