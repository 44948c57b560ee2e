"""The garage, and finding its designs in the quick skirmish and the editor, with real input."""

import pygame
import pytest

from game.content.keys import with_value
from game.workshop.garage.keeping import Garage
from game.world.units import Unit
from tests.ui.editor.conftest import Author
from tests.ui.mechanic import Mechanic
from tests.ui.test_keyboard import tab_to

pytestmark = pytest.mark.usefixtures("coarse_ground")


def fielded(player):
    return [unit.design for _, unit in player.match.opening.world.all(Unit) if unit.side == "blue"]


def test_a_design_is_copied_refitted_driven_and_fielded():
    mechanic = Mechanic("throttle").go("stock scout-car", "copy")
    mechanic.fill("name", "Guêpe")
    mechanic.go("plus armour", "tab weapons").pick("fit", "half-track machine gun")
    mechanic.go("tab body", "body spider-walker")
    design = Garage("throttle").bays.designs["Guêpe"].design
    assert (design.armour, list(design.weapons), design.sprite) == (4, ["autocannon", "machine gun"], "spider-walker")
    assert design.points > 75
    assert f"Points {design.points}" in mechanic.reads()

    mechanic.go("drive")
    assert fielded(mechanic) == ["Guêpe"]
    mechanic.press("f5", "escape")
    mechanic.go("back", "skirmish").pick("rules", "throttle")
    mechanic.pick("blue add", "Guêpe")
    assert mechanic.screen.skirmish.cost(mechanic.screen.skirmish.forces[0]) <= 300
    mechanic.go("start")
    assert fielded(mechanic)[-1] == "Guêpe"


def test_the_editor_takes_a_copy_and_a_fresh_one_when_that_is_removed():
    garage = Garage("dicecode")
    kept = garage.copy_stock("buggy", "Flea")
    garage.copy_stock("barge", "Tub")
    author = Author("proving-ground")
    author.go("tool unit", "design")
    assert author.sees("pick Flea 2")
    assert not author.sees("pick Tub 2")
    author.go("pick Flea 2")
    author.tap((100, 20))
    assert (author.data["vehicles"]["Flea 2"], author.data.get("include"), author.problems) == (kept.whole, None, [])
    author.bench.change(with_value(author.data, ("vehicles", "Flea 2", "hull"), "1"))
    assert author.data["vehicles"]["Flea 2"]["hull"] == "1"
    author.bench.change(with_value(author.data, ("vehicles", "Flea 2"), None))
    assert (author.data["vehicles"]["Flea 2"]["hull"], author.problems) == ("24", [])


def test_deleting_asks_first_and_can_be_undone():
    mechanic = Mechanic("salvo").go("copy", "done")
    mechanic.press("delete", "escape")
    assert mechanic.sees("own Picket 2")
    mechanic.press("delete", "y")
    assert not Garage("salvo").bays.designs
    mechanic.go("restore Picket 2")
    assert list(Garage("salvo").bays.designs) == ["Picket 2"]


def test_a_fault_is_worded_at_once_and_holds_the_player_back():
    mechanic = Mechanic("salvo").go("copy")
    mechanic.fill("turn_rate", "fast")
    assert "'Turn rate' should be a whole number" in mechanic.reads()
    assert not mechanic.sees("drive")
    mechanic.post(pygame.QUIT)
    assert "Leave it unfinished?" in mechanic.reads()
    mechanic.press("escape")
    mechanic.press("z", mod=pygame.KMOD_CTRL)
    assert mechanic.sees("drive")


def test_a_button_stops_at_a_limit():
    mechanic = Mechanic("chase").go("copy")
    mechanic.fill("mobility", "5")
    mechanic.go("plus mobility")
    assert "Mobility" in mechanic.app.message
    assert (mechanic.design.mobility, mechanic.screen.holds_work, mechanic.sees("redo")) == (5, False, False)


def test_a_combat_speed_above_the_maximum_is_saved_with_a_warning():
    mechanic = Mechanic().go("stock gun-car", "copy")
    mechanic.fill("speed.combat", "7D")
    assert "warning" not in mechanic.reads()
    mechanic.fill("speed.combat", "9D")
    assert "The maximum speed, 7D, is below the combat speed, 9D" in mechanic.reads()
    assert str(mechanic.design.speed.combat) == "9D"


@pytest.mark.parametrize(
    ("ruleset", "design", "unit"),
    [("dicecode", "gunship", "×100 m"), ("salvo", "picket", "km"), ("chase", "pickup", "m")],
)
def test_a_footprint_says_what_it_counts(ruleset, design, unit):
    assert f"Length ({unit})" in Mechanic(ruleset).go(f"stock {design}", "copy", "tab body").reads()


def test_the_list_follows_the_focus_ring_but_not_a_passing_pointer():
    mechanic = Mechanic()
    mechanic.point(mechanic.spot("stock buggy"))
    assert mechanic.screen.exhibit.name == "gun-car"
    tab_to(mechanic, "stock buggy")
    assert mechanic.screen.exhibit.name == "buggy"
    mechanic.press("return")
    assert mechanic.screen.refit.blueprint.kept.design.like == "buggy"
