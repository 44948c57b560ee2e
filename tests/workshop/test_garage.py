"""The garage's files, and what a design is worth."""

import errno
import math

import pytest

from game.battle import saves
from game.battle.match import Match, seats_for
from game.content.catalogues import stock_designs
from game.content.keys import with_value
from game.content.problems import BadFile
from game.content.scenario import load_scenario
from game.dice import Code
from game.files import library_folder
from game.rules import MODULES, rule_system
from game.workshop.callsigns import callsigns
from game.workshop.garage.bays import garage_folder
from game.workshop.garage.blueprint import Blueprint
from game.workshop.garage.driving import drive
from game.workshop.garage.keeping import Garage, Refused
from game.workshop.garage.steps import stepped
from game.workshop.landscapes import STYLES
from game.workshop.skirmish import Skirmish
from game.world.units import Unit

BY_HAND = """# Built for the club.
kind: catalogue
ruleset: throttle
vehicles:
  Mule:  # never sold
    like: half-track
    armour: 4    # as it should be
    integrity: 22
"""


def blueprint(ruleset="throttle", model="half-track"):
    garage = Garage(ruleset)
    return Blueprint(garage, garage.copy_stock(model, "Mine"))


def by_hand(text=BY_HAND, file="mule.yaml"):
    (path := garage_folder("throttle") / file).parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def mule():
    by_hand()
    garage = Garage("throttle")
    return Blueprint(garage, garage.bays.designs["Mule"])


def put(mine, *place, to):
    mine.change(with_value(mine.keys, place, to))


@pytest.mark.parametrize("ruleset", MODULES)
def test_a_copy_of_any_stock_design_has_its_figures_in_the_garage_and_in_a_scenario(ruleset):
    garage, own = Garage(ruleset), {"like", "role", "sprite"}
    for model, stock in stock_designs(ruleset).items():
        kept = garage.copy_stock(model, model)
        for copy in (kept.design, type(stock).model_validate(kept.whole)):
            assert (copy.model_dump(exclude=own), copy.sprite) == (stock.model_dump(exclude=own), model)


def test_a_file_has_only_what_was_changed_and_takes_away_what_was_removed():
    mine = blueprint()
    put(mine, "weapons", "machine gun", to=None)
    put(mine, "weapons", "autocannon", "arc", to="180")
    put(mine, "points", to="77")
    assert mine.kept.data["vehicles"]["Mine 2"] == {
        "like": "half-track",
        "role": "none",
        "points": "77",
        "weapons": {"machine gun": "none", "autocannon": {"arc": "180"}},
    }
    assert list(Garage("throttle").bays.designs["Mine 2"].design.weapons) == ["autocannon"]


@pytest.mark.parametrize("ruleset", MODULES)
def test_a_scenario_and_a_save_outlive_the_design_in_them(ruleset, tmp_path):
    arena = rule_system(ruleset).steward.arenas[0]
    mine = blueprint(ruleset, arena.yardstick)
    put(mine, "points", to="123")
    skirmish = Skirmish(ruleset, arena, next(iter(STYLES[arena.medium])), 200, 1, (("Mine 2",), None), (mine.kept,))
    (tmp_path / "a.yaml").write_text(skirmish.text, "utf-8")
    scenario = drive(ruleset, "Mine 2", mine.kept, 1)
    saves.save(Match(scenario.opening, seats_for(scenario), 1), tmp_path / "a.json")

    put(mine, "points", to="9")
    mine.rename("Another")
    mine.garage.scrap(mine.kept)

    for state in (load_scenario(tmp_path / "a.yaml").opening, saves.load(tmp_path / "a.json").state):
        assert [(one.design, one.points) for _, one in state.world.all(Unit) if one.side == "blue"] == [("Mine 2", 123)]


def test_a_faulty_value_is_held_and_not_written():
    mine = blueprint()
    before = mine.kept.path.read_bytes()
    put(mine, "integrity", to="lots")
    assert ([fault.place for fault in mine.faults], mine.is_saved) == ([("integrity",)], False)
    assert mine.kept.path.read_bytes() == before
    mine.undo()
    assert (mine.faults, mine.is_saved) == ([], True)


def test_a_fault_that_shows_only_in_a_battle_is_found_too():
    mine = blueprint("chase", "muscle-car")
    put(mine, "crew", "driver", to="nobody")
    assert [fault.code for fault in mine.faults] == ["unknown_character"]


def test_comments_survive_a_change_a_new_name_and_the_scrapyard():
    mine = mule()
    put(mine, "integrity", to="30")
    put(mine, "points", to="100")
    mine.rename("Old: mule?")
    mine.garage.scrap(mine.kept)
    assert not mine.garage.bays.designs
    back = mine.garage.restore(mine.garage.scraps[0])
    assert back.path == garage_folder("throttle") / "Old_ mule_.yaml"
    wanted = BY_HAND.replace("22", "30").replace("Mule", '"Old: mule?"')
    assert back.path.read_text().replace("    points: 100\n", "") == wanted


def test_a_design_that_comes_back_to_a_name_that_is_taken_is_numbered():
    garage = (first := blueprint()).garage
    garage.scrap(first.kept)
    garage.copy_stock("scout-car", "Mine")
    garage.restore(garage.scraps[0])
    assert {name: one.design.like for name, one in garage.bays.designs.items()} == {
        "Mine 2": "scout-car",
        "Mine 3": "half-track",
    }


def test_what_was_typed_in_the_file_meanwhile_comes_first():
    mine = mule()
    path = by_hand(edited := BY_HAND.replace("22", "50"))
    with pytest.raises(Refused):
        put(mine, "armour", to="9")
    assert (path.read_text(), mine.keys["integrity"]) == (edited, "50")
    mine.undo()
    assert mine.kept.design.armour == 9


@pytest.mark.parametrize(
    "text",
    [
        "vehicles: [",
        BY_HAND.replace("22", "many"),
        BY_HAND + "  Second: {like: scout-car}\n",
        BY_HAND.replace("Mule", "Scout car"),
        BY_HAND + "    medium: space\n",
        BY_HAND.replace("Mule", "w" * 41),
        "kind: catalogue\nruleset: salvo\nvehicles: {Mule: {like: picket}}",
    ],
)
def test_a_file_that_cannot_be_used_is_reported_and_never_written(text):
    mine = mule()
    path = by_hand(text)
    for change in (lambda: put(mine, "armour", to="9"), lambda: mine.rename("Ass")):
        with pytest.raises(BadFile):
            change()
    assert (list(mine.garage.bays.damage), path.read_text()) == ([path], text)


def test_a_design_for_a_medium_with_no_stock_is_priced_but_has_no_test_drive():
    mine = mule()
    put(mine, "medium", to="water")
    assert (mine.is_saved, mine.kept.design.points) == (True, 100)
    assert drive("throttle", "Mule", mine.kept, 1) is None


def test_a_new_design_does_not_take_the_file_of_a_damaged_one():
    path = by_hand("{", "mine 2.yaml")
    assert blueprint().kept.path.name == "Mine 2-2.yaml"
    assert path.read_text() == "{"


@pytest.mark.parametrize("name", ["", 'a "b"', "w" * 41, "mule", "Battle tank", "ours"])
def test_a_name_is_refused_if_no_unit_could_have_it_or_the_garage_the_stock_or_the_library_has_it(name):
    by_hand()
    library_folder().mkdir()
    (library_folder() / "club.yaml").write_text(BY_HAND.replace("Mule", "Ours"))
    with pytest.raises(Refused):
        blueprint().rename(name)


def test_a_change_that_the_disk_refused_can_be_saved_later(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left")

    mine = mule()
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        with pytest.raises(OSError, match="No space"):
            put(mine, "armour", to="9")
    assert (mine.is_saved, mine.kept.path.read_text()) == (False, BY_HAND)
    mine.save()
    assert Garage("throttle").bays.designs["Mule"].design.armour == 9


def test_points_go_as_the_root_of_the_hull_whatever_the_body_until_they_are_typed():
    mine = blueprint()
    put(mine, "sprite", to="supply-lorry")
    assert mine.kept.design.points == 100
    put(mine, "integrity", to="44")
    assert mine.kept.design.points == pytest.approx(100 * math.sqrt(2), abs=2)
    put(mine, "points", to="60")
    put(mine, "integrity", to="22")
    assert mine.kept.design.points == 60
    put(mine, "points", to=None)
    assert mine.kept.design.points == 100


def test_chase_goes_by_its_price_list():
    """C2: a point of resistance costs 12."""
    mine = blueprint("chase", "muscle-car")
    put(mine, "resistance", to="3")
    assert mine.kept.design.points == 95 + 12


@pytest.mark.parametrize(
    ("text", "kind", "key", "up", "down"),
    [
        ("5D+2", Code, "combat", "6D+2", "4D+2"),
        ("2d10+2", Code, "damage", "3d10+2", "1d10+2"),
        ("90", float, "arc", "105", "75"),
        ("100", int, "hull", "110", "99"),
        ("11000", int, "hull", "12000", "10000"),
        ("lots", int, "hull", None, None),
    ],
)
def test_a_figure_steps_by_what_suits_it(text, kind, key, up, down):
    assert [stepped(text, kind, key, way) for way in (1, -1)] == [up, down]


def test_a_test_drive_has_its_own_title_and_names_its_stock_vehicles():
    opening = drive("dicecode", "Mine 2", blueprint("dicecode", "gun-car").kept, 1).opening
    ours, *theirs = (unit.name for _, unit in opening.world.all(Unit))
    assert (opening.setup.title, ours) == ("On the test track", "Mine 2")
    assert theirs
    assert set(theirs) <= set(callsigns(0))
