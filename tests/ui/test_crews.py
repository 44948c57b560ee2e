"""Crews, people on foot, explosives and landmarks on the screen."""

import pygame
import pytest

from game.turns.events import Kind
from game.turns.panels import Pick
from game.ui.board.table import terrain_of
from game.world.geometry import Point, distance
from game.world.terrain import Cloud, Ground
from tests.ui.forces import ace, designs, soldier, unit, walker

pytestmark = pytest.mark.usefixtures("coarse_ground")

SHED = {"kind": "building", "name": "shed", "polygon": [[76, 40], [84, 40], [84, 48], [76, 48]]}


def van(vehicle="van", **more):
    crew = {"pat": {"station": "pilot"}, "gus": {"gunnery": "5D"}, "rita": soldier() | {"station": "passenger"}}
    return unit(60, 60, vehicle, crew, **more)


def test_d9_a_person_walks_to_a_click_but_no_further_than_a_stride(sit_down):
    player = sit_down({"ann": walker(60, 60)}, {"bravo": unit(100, 60)})
    player.click(player.on_screen(Point(60, 45)))
    player.click("confirm")
    # 1D+2 has a mean of 5.5, at 1.5 m a point.
    assert player.pose("ann").point == pytest.approx((60, 60 - 8.25), abs=0.2)


def test_d9_a_person_walks_by_the_arrows(sit_down):
    player = sit_down({"ann": walker(60, 60)}, {"bravo": unit(100, 60)})
    player.press("left", "left", "down", "return")
    assert player.orders == ["ann move to 58.0,61.0"]


def test_d20_an_explosive_is_aimed_at_a_point_and_shows_who_it_would_catch(sit_down):
    player = sit_down({"alpha": van(), "ann": walker(84, 66)}, {"bob": walker(84, 60), "far": walker(84, 40)})
    player.click("action f")
    player.choose("Gus: mortar, at a point")
    player.click(player.on_screen(Point(84, 62)))
    assert "Bob loses" in player.reads()
    assert "Ann loses" in player.reads()
    assert "Far loses" not in player.reads()
    player.press("return")
    (blast,) = (event for event, _ in player.match.beats() if event.kind is Kind.BLAST)
    assert distance(blast.at, Point(84, 62)) < 0.3


@pytest.mark.parametrize(
    ("vehicle", "label", "order"),
    [
        ("car", "Pat: gun, snap", "alpha.pat snap gun at bravo"),
        ("car", "Pat: gun, snap at two", "alpha.pat snap gun at bravo second=nearest"),
        ("twin", "Pat: all weapons", "alpha.pat fire all at bravo"),
    ],
)
def test_d18_d19_each_way_to_fire_is_a_choice(sit_down, vehicle, label, order):
    player = sit_down({"alpha": unit(60, 60, vehicle)}, {"bravo": unit(85, 60), "cobra": unit(85, 67)})
    player.click("action f")
    player.choose(label)
    player.click(player.unit("bravo"))
    assert player.orders == [order]


def test_d3_a_passenger_fires_a_personal_weapon(sit_down):
    player = sit_down({"alpha": van()}, {"bob": walker(80, 60)})
    player.click("action f")
    player.choose("Rita: rifle")
    player.click(player.unit("bob"))
    assert player.orders == ["alpha.rita fire rifle at bob"]


def test_d24_a_screen_shows_on_the_card_and_in_the_odds(sit_down):
    player = sit_down({"alpha": unit(60, 60)}, {"bravo": unit(85, 60, "twin")})
    player.click("action f")
    player.point(player.unit("bravo"))
    assert "Screen 30/30" in player.reads()
    assert "The screen of Bravo loses" in player.reads()


def test_d43_the_other_actions_wait_for_a_second_press(sit_down):
    player = sit_down({"alpha": van(speed="0")}, {"bravo": unit(160, 20)})
    player.press("d")
    assert player.orders == []
    player.choose("Rita gets out of Alpha")
    player.press("return")
    player.wait()
    assert distance(player.pose("rita"), player.pose("alpha")) < 6
    assert not player.planner.action.menu
    player.press("d", "1", "return")
    assert player.match.state.world.all(Cloud)


def test_d21_a_path_into_a_person_offers_to_run_them_down(sit_down):
    player = sit_down({"alpha": ace(60, 60)}, {"bob": walker(78, 60), "bravo": unit(160, 20)})
    player.drag(player.ghost, player.on_screen(Point(81, 60)))
    player.press("return", "return")
    assert player.orders == ["alpha ram bob speed=4D"]
    player.wait()
    assert [piece.name for piece in player.screen.sitting.playback.fallen.values()] == ["Bob"]


def test_d3_scenery_is_a_target_only_when_pointed_at_with_an_attack(sit_down):
    player = sit_down({"alpha": unit(60, 60)}, {"bravo": unit(100, 60)}, terrain=[SHED])
    player.point(player.on_screen(Point(80, 44)))
    assert "Target Shed" not in player.reads()
    player.click("action f")
    player.click(player.on_screen(Point(80, 44)))
    assert player.orders[0].endswith(" gun at shed")


def test_d3_tab_reaches_scenery_after_the_enemies(sit_down):
    player = sit_down({"alpha": unit(60, 60)}, {"bravo": unit(100, 60)}, terrain=[SHED])
    player.press("f", "tab", "return")
    assert player.orders[0].endswith(" gun at shed")


def test_d22_a_building_is_rammed_and_its_rubble_reaches_the_backdrop(sit_down):
    player = sit_down({"alpha": ace(60, 44)}, {"bravo": unit(160, 90)}, terrain=[SHED | {"hull": 1, "armour": 0}])
    player.click("action r")
    assert player.planner.pick is Pick.TARGET
    player.click(player.on_screen(Point(80, 44)))
    player.wait()
    assert "Shed is destroyed" in player.reads()
    assert [feature.kind for feature in terrain_of(player.screen.sitting.view)] == [Ground.RUBBLE]


def test_d43_the_other_actions_open_on_one_that_is_allowed(sit_down):
    player = sit_down({"alpha": van(vehicle="car")}, {"bravo": unit(160, 20)})
    player.press("d")
    assert "Rita gets out of Alpha" in player.reads()
    assert "Refused" not in player.reads()


def test_d20_an_explosive_has_no_chance_until_it_has_a_point(sit_down):
    player = sit_down({"alpha": van()}, {"bob": walker(84, 60)})
    player.click("action f")
    assert "Gus: mortar, at a point Rita" in player.reads()
    player.choose("Gus: mortar, at a point")
    assert "Gus: mortar, at a point Rita" not in player.reads()


@pytest.mark.parametrize(
    ("side", "goal", "offered"),
    [("blue", "destroy", True), ("red", "protect", True), ("blue", "protect", False), ("red", "destroy", False)],
)
def test_g8_a_building_that_a_side_must_keep_is_never_proposed_as_its_target(sit_down, side, goal, offered):
    sides = {side: {"objectives": [{goal: "shed"}]}}
    player = sit_down({"alpha": unit(60, 60)}, {"bravo": unit(195, 5)}, terrain=[SHED], sides=sides)
    player.press("return", "f", "return")
    assert any(order.endswith("at shed") for order in player.orders) == offered


def test_g8_attacking_what_one_must_protect_is_asked_about(sit_down):
    sides = {"blue": {"objectives": [{"protect": "shed"}]}}
    player = sit_down({"alpha": unit(60, 60)}, {"bravo": unit(100, 60)}, terrain=[SHED], sides=sides)
    player.press("return", "f")
    player.click(player.on_screen(Point(80, 44)))
    assert (player.orders, player.sees("agree")) == ([], True)
    player.press("y")
    assert player.orders[0].endswith("at shed")


def test_d24_draining_a_screen_counts_when_a_target_is_proposed(sit_down):
    # The car is a long shot, and no shot of 3D can get through the twin's screen of 30.
    player = sit_down({"alpha": unit(60, 60)}, {"bravo": unit(80, 60, "twin", speed="0"), "far": unit(160, 60)})
    player.press("f", "return")
    assert player.orders[0].endswith("at bravo")


def test_d12_a_range_just_past_a_band_does_not_read_as_its_limit(sit_down):
    player = sit_down({"alpha": unit(60, 60)}, {"bravo": unit(90.2, 60)})
    player.press("f")
    assert "armour · 31 m" in player.reads()


def test_d8_the_lever_steps_over_slow_speeds_that_are_flat_out_unless_shift_is_held(sit_down):
    racer = designs(1)["car"] | {"speed": {"combat": "5D", "max": "5D+2"}}
    player = sit_down({"alpha": unit(60, 60)}, {"bravo": unit(160, 20)}, vehicles={"car": racer})
    player.press("e")
    assert player.planner.ready.order.option("speed") == "5D"
    pygame.key.set_mods(pygame.KMOD_SHIFT)
    player.press("q", mod=pygame.KMOD_SHIFT)
    assert player.planner.ready.order.option("speed") == "4D+2"
