"""Each of the editor's tools, and its forms."""

import pygame
import pytest

from game.content.keys import as_typed, at
from game.rules import MODULES
from game.ui.kit.pen import Pen
from game.workshop.questions import Sort, answered
from tests.battle.duel import DUEL
from tests.content.pictures import picture
from tests.systems import duel_in, written
from tests.ui.editor.conftest import CTRL, Author

ALPHA, BRAVO = (("sides", side, "units", unit) for side, unit in (("blue", "alpha"), ("red", "bravo")))


def test_a_unit_is_dragged_to_the_grid_and_turned_by_its_handle_or_a_key(author):
    author.sweep((90, 50), (61, 31))
    author.drag(author.at(60, 30) + pygame.Vector2(46, 0), author.at(60, 90))
    author.press("q", "left")
    assert author.bench.manuscript.text == DUEL.replace(
        "[90, 50]\n        heading: 90", "[55, 30]\n        heading: 165"
    )
    author.press("z", "z", "z", "z", mod=CTRL)
    assert author.bench.manuscript.text == DUEL


def test_with_snapping_off_a_unit_goes_where_it_is_put(author):
    author.press("s")
    author.sweep((90, 50), (62, 33))
    assert list(map(float, at(author.data, *ALPHA, "at"))) == pytest.approx([62, 33], abs=0.4)


def test_several_things_are_boxed_moved_copied_and_deleted_together(author):
    author.sweep((70, 30), (130, 70))
    author.sweep((90, 50), (90, 70))
    assert [at(author.data, *unit, "at") for unit in (ALPHA, BRAVO)] == [["90", "70"], ["110", "70"]]
    author.press("c", mod=CTRL)
    author.point(author.at(30, 20))
    author.press("v", mod=CTRL)
    assert at(author.data, *BRAVO[:3], "bravo-2") == at(author.data, *BRAVO) | {"at": ["50", "20"]}
    pygame.key.set_mods(pygame.KMOD_SHIFT)
    author.tap((180, 15))
    author.press("delete")
    assert [one.name for one in author.bench.things.values()] == ["alpha", "bravo"]


def test_an_outline_gains_moves_and_loses_corners(author):
    author.press("t")
    author.tap((20, 10), (60, 10), (60, 40), (20, 40), (20, 10))
    author.press("v")
    author.sweep((40, 40), (40, 60))
    author.sweep((60, 10), (70, 5))
    author.tap((20, 10), button=pygame.BUTTON_RIGHT)
    assert at(author.data, "map", "terrain", 1, "polygon") == [["70", "5"], ["60", "40"], ["40", "60"], ["20", "40"]]


def test_a_problem_is_listed_at_once_and_leads_to_its_cause(author):
    author.sweep((90, 50), (180, 15))
    assert "Alpha overlaps boulder" in author.reads()
    author.press("escape", "f5")
    assert "Mend the errors" in author.reads()
    author.go("problem 0")
    assert author.screen.inspector.page == ALPHA
    author.fill("sides.blue.units.alpha.at.0", "40")
    assert author.problems == []


def test_the_ruler_reads_range_band_and_sight(author):
    author.press("r")
    author.sweep((90, 50), (110, 50))
    assert "20 m · Short" in author.reads()
    author.sweep((160, 15), (195, 15))
    assert "Blocked by Boulder" in author.reads()


def test_a_dropped_picture_is_scaled_by_two_clicks(author, tmp_path):
    (tmp_path / "field.png").write_bytes(picture((400, 300)))
    author.drop(tmp_path / "field.png")
    assert (at(author.data, "map", "picture"), at(author.data, "map", "size")) == ("field.png", ["200", "150"])
    author.tap((20, 100), (120, 100))
    author.type("200")
    author.press("return")
    assert list(map(float, at(author.data, "map", "size"))) == pytest.approx([400, 300], rel=0.01)
    assert list(map(float, at(author.data, *ALPHA, "at"))) == pytest.approx([180, 100], rel=0.01)


def test_a_picture_dropped_on_the_main_menu_is_ready_to_play(tmp_path):
    (tmp_path / "field.png").write_bytes(picture((400, 300)))
    (gm := Author()).drop(tmp_path / "field.png")
    assert (gm.problems, gm.screen.tool.name, len(gm.bench.things)) == ([], "scale", 2)


def test_a_route_is_drawn_stretch_by_stretch_with_a_fork_and_units_keep_to_it():
    gm = Author()
    gm.go("editor", "new chase")
    gm.press("c")
    gm.tap((20, 180), (200, 180), (200, 180), (480, 180), (480, 180))
    gm.go("branch")
    gm.tap((340, 80), (340, 80))
    gm.press("u")
    gm.tap((140, 200))
    gm.pick("side", "red")
    gm.tap((80, 200))
    gm.press("v")
    gm.sweep((140, 180), (160, 190))
    assert at(gm.data, "route", "stretches", 1, "fork") == [
        {"path": [["480", "180"]]},
        {"path": [["340", "80"], ["480", "180"]]},
    ]
    assert at(gm.data, "sides", "blue", "units", "muscle-car") == {
        "vehicle": "muscle-car",
        "along": "140",
        "lane": "right",
    }
    assert gm.problems == []


def test_a_stock_design_is_changed_for_this_scenario_and_a_crew_member_added(tmp_path):
    gm = Author(written(tmp_path, duel_in("dicecode")))
    gm.tap((90, 80))
    gm.go("edit design")
    gm.fill("vehicles.gun-car.hull", "45")
    gm.go("vehicles.gun-car.weapons", "vehicles.gun-car.weapons.gun")
    gm.fill("vehicles.gun-car.weapons.gun.damage", "5D")
    assert gm.data["vehicles"] == {"gun-car": {"like": "gun-car", "hull": "45", "weapons": {"gun": {"damage": "5D"}}}}
    gm.tap((90, 80))
    gm.go("sides.blue.units.alpha.crew", "add sides.blue.units.alpha.crew")
    gm.fill("entry name", "ada")
    gm.fill("sides.blue.units.alpha.crew.ada.gunnery", "6D")
    assert (at(gm.data, *ALPHA, "crew"), gm.problems) == ({"ada": {"gunnery": "6D"}}, [])


def test_a_short_form_is_written_out_before_part_of_it_is_changed(tmp_path):
    gm = Author(written(tmp_path, duel_in("dicecode", vehicles={"gun-car": {"speed": "4D", "hull": 9, "armour": 3}})))
    gm.go("vehicles", "vehicles.gun-car", "vehicles.gun-car.armour")
    gm.fill("vehicles.gun-car.armour.rear", "1")
    assert at(gm.data, "vehicles", "gun-car", "armour") == {"front": "3", "side": "3", "rear": "1"}


def test_escape_drops_what_was_typed_and_a_click_elsewhere_keeps_it(author):
    author.go("field title")
    author.type("Oops")
    author.press("escape")
    author.go("field rounds")
    author.type("12")
    author.tap((90, 50))
    assert (author.data["title"], author.data["rounds"], author.screen.inspector.page) == ("Duel", "12", ALPHA)


def pages_of(question, place=()):
    yield place
    parts = question.kind.model_fields if question.sort is Sort.KEYS else ["x" if question.sort is Sort.NAMED else 0]
    for part in parts:
        if (inner := question.under(part)).sort.has_page:
            yield from pages_of(inner, (*place, part))


@pytest.mark.parametrize("ruleset", MODULES)
def test_every_page_of_the_forms_can_be_reached(tmp_path, ruleset):
    gm = Author(written(tmp_path, duel_in(ruleset)))
    form, data = gm.screen.inspector, gm.data
    for page in list(pages_of(form.root))[1:]:
        if form.value(page) is None:
            data = answered(form.root, data, page, as_typed(form.new_entry(page, form.question(page))))
            form.read = lambda data=data: data
        form.page = page
        form.draw_panel(Pen(pygame.display.get_surface()), pygame.FRect(0, 0, 340, 700))
        assert form.page == page


def test_a_zone_or_a_unit_is_given_its_part_in_one_click_and_a_side_is_added_from_the_unit_tool(author):
    author.press("z")
    author.sweep((60, 30), (100, 70))
    for role in ("blue deploy", "red hold zone", "red reach zone", "red hold zone"):
        author.pick("role", role)
    author.press("u")
    author.pick("side", "another")
    author.fill("entry name", "green")
    author.pick("side", "green")
    author.tap((30, 80))
    author.pick("role", "blue destroy gun-car")
    sides = author.data["sides"]
    assert (sides["blue"]["deploy"], sides["red"]["objectives"]) == ("zone", [{"reach": "zone"}])
    assert (sides["blue"]["objectives"], list(sides["green"]["units"])) == ([{"destroy": "gun-car"}], ["gun-car"])


@pytest.mark.parametrize("ruleset", ["salvo", "windship"])
def test_a_name_typed_at_a_post_makes_a_character(ruleset):
    gm = Author()
    gm.go("editor", f"new {ruleset}")
    gm.press("u")
    gm.tap((100, 100))
    unit = ".".join(gm.bench.picked[0].place)
    gm.go(f"{unit}.crew")
    gm.fill(f"{unit}.crew.pilot", "Anne")
    assert (at(gm.data, *unit.split("."), "crew"), gm.data["characters"]) == ({"pilot": "Anne"}, {"Anne": {}})
    assert gm.problems == ["bad_value"]


def test_f5_comes_back_from_the_desk_and_from_a_roll_that_is_being_asked_for(author):
    editor = author.screen
    author.press("f5", mod=pygame.KMOD_SHIFT)
    author.wait()
    author.press("g")
    author.go("tab table", "every roll", "reopen")
    author.app.frame(9)
    assert "Let the game roll" in author.reads()
    author.press("f5")
    assert author.screen is editor
