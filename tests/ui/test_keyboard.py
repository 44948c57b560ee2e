"""With no mouse, with other keys, and on AZERTY."""

import re

import pygame
import pytest

from game.settings import load_settings, settings
from game.ui.kit.keys import rebind
from tests.ui.editor.conftest import Author
from tests.ui.player import Player
from tests.ui.scenes import SCREENS
from tests.ui.test_settings import at_the_settings

pytestmark = pytest.mark.usefixtures("coarse_ground")


def ringed(player):
    return player.app.keyboard.ring.spot and player.app.keyboard.ring.spot.name


def tab_to(player, name):
    for _ in range(80):
        player.press("tab")
        if ringed(player) == name:
            return
    raise AssertionError(f"Tab never reaches {name}")


@pytest.mark.parametrize("kind", SCREENS, ids=lambda kind: kind.__name__)
def test_the_ring_reaches_every_button(kind, afresh):
    player = next(iter(SCREENS[kind].values()))(afresh())[0]
    player.resize((480, 270))
    buttons = {spot.name for spot in player.app.hotspots if spot.act and spot.area} - {"veil"}
    player.press("f6")
    for _ in range(3 * len(player.app.hotspots)):
        buttons.discard(ringed(player))
        if buttons:
            player.press("tab")
    assert not buttons


def test_the_arrows_go_to_the_neighbour_and_enter_presses_it():
    player = at_the_settings()
    tab_to(player, "pace 1")
    player.press("right", "right", "return")
    assert settings().pace == 4
    player.press("down")
    assert ringed(player) == "reduced_motion True"


def test_in_a_battle_the_arrows_steer_until_the_ring_is_lit(duel):
    player = duel()
    straight = player.planner.path.end
    player.press("f6", "right", "escape")
    assert (player.planner.path.end, player.screen.dialog, ringed(player)) == (straight, None, None)
    player.press("right")
    assert player.planner.path.end.heading > straight.heading


def test_the_ring_follows_into_a_list_and_a_menu_and_comes_back():
    player = Player()
    tab_to(player, "skirmish")
    player.press("return")
    assert ringed(player) == "start"
    tab_to(player, "blue add")
    player.press("return")
    assert ringed(player).startswith("pick ")
    player.press("escape")
    assert ringed(player) == "blue add"
    player.press("escape")
    assert ringed(player) == "skirmish"


def test_a_name_is_typed_where_the_ring_lands_and_enter_only_ends_it():
    player = Player()
    player.click("new")
    picker = player.screen
    tab_to(player, next(spot.name for spot in player.app.hotspots if spot.name.startswith("entry ")))
    player.type("Zoé")
    player.press("return")
    assert player.screen is picker
    tab_to(player, "start")
    player.press("return")
    assert "Zoé" in [seat.name for seat in player.match.seats.values()]
    assert ringed(player) is None
    assert not player.app.area.collidepoint(player.app.pointer)


def test_with_the_ruler_out_the_keys_measure_and_give_no_order(duel):
    player = duel()
    player.press("t", "right")
    player.press("space", mod=pygame.KMOD_SHIFT)
    player.press("right", "right")
    start, end = player.screen.gestures.ruler
    assert end.x > start.x
    player.press("space", "return")
    assert player.orders == []


def test_hints_speak_of_whichever_was_used_last(duel):
    player = duel()
    assert "Drag the ghost" in player.reads()
    player.press("right")
    assert "Steer with ← → ↑ ↓" in player.reads()


def test_a_map_is_drawn_with_the_key_pointer():
    author = Author("proving-ground")
    before = len(author.data["map"]["terrain"])
    author.press("w", "f7", "space", *["right"] * 5, "space", "return")
    (x, y), (end_x, end_y) = author.data["map"]["terrain"][before]["path"]
    assert end_x > x
    assert end_y == y


def test_a_rebound_key_trades_places_and_is_shown_on_its_button(duel):
    at_the_settings("keys", "key f").press("r")
    load_settings()
    player = duel()
    player.press("r")
    assert player.planner.action.key == "f"
    player.press("f")
    assert player.planner.action.key == "r"
    assert re.search(r"Fire\W[^A-Z]*R Ram\W[^A-Z]*F ", player.reads())


@pytest.mark.parametrize("key", ["return", "1", "f11"])
def test_a_key_that_always_means_the_same_is_refused(key):
    player = at_the_settings("keys", "key f")
    player.press(key)
    assert settings().keys == {}
    assert "cannot be given another use" in player.app.message


def test_steering_can_be_moved_to_zqsd(duel):
    player = duel()
    rebind("left", pygame.K_q)
    straight = player.planner.path.end
    player.press("q")
    assert player.planner.path.end.heading < straight.heading


def test_the_digits_of_an_azerty_keyboard_need_no_shift(duel):
    player = duel()
    player.press("v")
    player.post(pygame.KEYDOWN, key=ord("é"), scancode=pygame.KSCAN_2, mod=0, unicode="é")
    player.app.frame(0)
    assert player.planner.choice_in_use == 1


def test_a_letter_that_only_azerty_has_can_be_bound(duel):
    player = duel()
    rebind("f", ord("ù"))
    player.post(pygame.KEYDOWN, key=ord("ù"), scancode=pygame.KSCAN_APOSTROPHE, mod=0, unicode="ù")
    assert "Ù" in player.reads()
    assert player.planner.action.key == "f"
