"""Looking round the board with no more than a trackpad has: one button and two fingers."""

import pygame
import pytest
from pygame import Vector2

from game.content.scenario import stock_scenario
from game.dice import Chances
from game.ui.panels.harm import bars_of
from game.ui.picture import draw_position
from game.world.geometry import Point

pytestmark = pytest.mark.usefixtures("coarse_ground")

EMPTY_GROUND = Vector2(700, 190)


def test_dragging_the_ground_pans(duel):
    player = duel()
    before = player.unit("alpha")
    player.drag(EMPTY_GROUND, EMPTY_GROUND + Vector2(90, 45))
    assert tuple(player.unit("alpha") - before) == pytest.approx((90, 45), abs=1.5)
    assert player.planner.turn == 0


def test_two_fingers_zoom_about_the_pointer_and_pan_sideways(duel):
    player = duel()
    bravo, gap = player.unit("bravo"), player.unit("bravo").x - player.unit("alpha").x
    player.wheel(bravo, y=0.4)
    assert player.unit("bravo").distance_to(bravo) < 1
    assert player.unit("bravo").x - player.unit("alpha").x > gap
    player.wheel(bravo, x=1.5, y=0.1)
    assert player.unit("bravo").x < bravo.x - 20


def test_the_map_cannot_be_lost_and_home_brings_the_battle_back(duel):
    player = duel()
    for _ in range(40):
        player.wheel(EMPTY_GROUND, x=9)
    stage = player.screen.camera.stage
    assert stage.collidepoint(player.on_screen(Point(200, 60)))
    player.press("home")
    player.wait()
    assert stage.collidepoint(player.unit("alpha"))
    assert stage.collidepoint(player.unit("bravo"))


def test_the_ruler_catches_on_units_and_names_the_band(duel):
    player = duel()
    player.click("ruler")
    player.drag(player.unit("alpha") + Vector2(7, 5), player.unit("bravo") - Vector2(6, 6))
    assert "40 m · Medium" in player.reads()
    assert player.planner.turn == 0


def test_shift_and_drag_measures_and_says_what_blocks_sight(duel):
    player = duel(terrain="{kind: rock, circle: {at: [88, 60], radius: 3}}")
    pygame.key.set_mods(pygame.KMOD_LSHIFT)
    player.drag(player.unit("alpha"), player.unit("bravo"))
    assert "40 m · Medium · Blocked by a rock" in player.reads()
    player.press("return")
    assert "Medium · Blocked" not in player.reads()


def test_pointing_at_terrain_says_what_it_does(duel):
    player = duel(terrain="{kind: cover, circle: {at: [88, 75], radius: 5}}")
    player.point(player.on_screen(Point(88, 75)))
    assert "Cover: spoils shots that cross it" in player.reads()


def test_pointing_at_an_enemy_shows_its_card(duel):
    player = duel()
    assert " Bo " not in player.reads()
    player.point(player.unit("bravo"))
    assert " Bo " in player.reads()


@pytest.mark.parametrize("size", [(640, 480), (1280, 720), (1920, 1080), (2560, 1080), (900, 1200)])
def test_every_button_is_on_the_screen_and_on_top(duel, size):
    player = duel(size)
    buttons = [spot for spot in player.app.hotspots if spot.act]
    assert len(buttons) > 15
    for button in buttons:
        assert player.app.area.contains(button.area), button.name
        assert player.app.hotspots.at(Vector2(button.area.center)) is button


def test_the_damage_bars_hold_every_chance_and_end_with_the_wreck():
    harm = Chances({0: 0.5, 1: 0.125, 9: 0.125, 10: 0.125, 14: 0.125})
    assert bars_of(harm, hull=10) == [
        ("0", 0.5),
        ("1–2", 0.125),
        ("3–4", 0),
        ("5–6", 0),
        ("7–8", 0),
        ("9", 0.125),
        ("10+", 0.25),
    ]
    assert bars_of(Chances({0: 1.0}), hull=10) == [("0", 1.0)]
    assert bars_of(harm, hull=1) == [("0", 0.5), ("1+", 0.5)]


def test_the_log_ends_with_the_newest_entry_and_scrolls_back(duel):
    player = duel(bravo=[150, 75])
    while player.match.state.turn.round < 3:
        player.press("return")
        player.wait()
    assert "Initiative" not in player.reads()
    for _ in range(40):
        player.wheel(player.spot("log"), y=1)
    assert "Round 1 §D5 Initiative" in " ".join(player.reads().split())


def test_the_fan_stays_large_and_a_far_enemy_gets_a_sign(sit_down):
    def car(x):
        return {"vehicle": "car", "at": [x, 60], "heading": 90, "speed": "3D", "crew": {"ada": {"station": "pilot"}}}

    assert "Bravo · " not in sit_down({"alpha": car(20)}, {"bravo": car(60)}, ruleset="dicecode").reads()
    player = sit_down({"alpha": car(20)}, {"bravo": car(520)}, size=(600, 120), ruleset="dicecode")
    assert player.screen.camera.lens.zoom > 3
    assert "Bravo · 500 m" in player.reads()


def test_a_map_with_no_room_is_not_drawn():
    surface = pygame.Surface((20, 20))
    draw_position(surface.subsurface(0, 0, 0, 20), stock_scenario("first-salvo").opening, 1)
    assert pygame.transform.average_color(surface)[:3] == (0, 0, 0)
