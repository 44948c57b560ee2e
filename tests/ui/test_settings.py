"""The settings screen, with real input."""

import pygame
import pytest

from game.settings import change_settings, load_settings, settings, settings_file
from game.ui.kit.pen import scale_for
from tests.ui.player import Player

pytestmark = pytest.mark.usefixtures("coarse_ground")


def at_the_settings(*clicks, **window):
    player = Player(**window)
    for name in ("settings", *clicks):
        player.click(name)
        player.app.frame(1)
    return player


def test_each_choice_holds_at_once_and_on_the_next_evening():
    player = at_the_settings("language fr", "volume 20", "pace 4", "reduced_motion True", "scale 125")
    assert "Plein écran" in player.reads()
    load_settings()
    now = settings()
    assert (now.language, now.volume, now.pace, now.reduced_motion, now.scale) == ("fr", 20, 4, True, 125)


@pytest.mark.parametrize(
    ("chosen", "window", "scale"),
    [(100, (2560, 1440), 1), (200, (2560, 1440), 2), (150, (1920, 1080), 1.5), (200, (1920, 1080), 1.5)],
)
def test_the_scale_is_the_one_chosen_as_far_as_there_is_room(chosen, window, scale):
    change_settings(scale=chosen)
    assert scale_for(window) == scale


def test_a_scale_with_no_room_says_so():
    assert "This window has room for 100%" in at_the_settings("scale 200").reads()


def test_f11_fills_the_screen_and_gives_the_window_back():
    player = Player(size=(800, 450))
    player.press("f11")
    assert pygame.display.is_fullscreen()
    player.press("f11")
    assert not pygame.display.is_fullscreen()
    assert pygame.display.get_surface().size == (800, 450)


def test_a_drag_that_strays_from_the_volume_keeps_hold_of_it():
    player = at_the_settings()
    player.post(pygame.MOUSEBUTTONDOWN, player.spot("volume 70"), button=1)
    player.point(player.spot("volume 30"))
    player.point(player.spot("pace 4"))
    player.post(pygame.MOUSEBUTTONUP, player.spot("pace 4"), button=1)
    player.point(player.spot("volume 90"))
    assert (settings().volume, settings().pace) == (30, 1)


def test_settings_that_cannot_be_written_still_hold_and_the_player_is_told():
    settings_file().mkdir()
    player = at_the_settings("pace 2")
    assert settings().pace == 2
    assert "settings.json" in player.app.message


@pytest.mark.parametrize(("pace", "slowest", "fastest"), [(2, 0.6, 0.4), (4, 0.35, 0.15), (0, 0.1, 0)])
def test_animations_are_sped_up_or_skipped(duel, pace, slowest, fastest):
    def frames_to_show_a_move():
        player, frames = duel(size=(480, 270)), 0
        player.press("return")
        while player.screen.sitting.playback.busy:
            player.app.frame(0.05)
            frames += 1
        return frames

    usual = frames_to_show_a_move()
    change_settings(pace=pace)
    assert fastest <= frames_to_show_a_move() / usual <= slowest
