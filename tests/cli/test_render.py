"""`eperon render`, and the commands that need a window when there is none."""

import sys
from pathlib import Path

import pygame
import pytest

from game.battle.opening import position_in
from game.world.units import names_in


def render(eperon, source):
    assert eperon("render", source, "-o", "out/map.png", "--size", "400x200").output == ""
    return pygame.image.load("out/map.png")


def test_a_save_is_drawn_as_it_stands(eperon):
    eperon("play", "duel.yaml", "--text", typed="save start.json\nalpha move speed=4D turn=-90\nsave moved.json\n")
    opening, start, moved = (render(eperon, source) for source in ("duel.yaml", "start.json", "moved.json"))
    assert Path("out/map.png").read_bytes().startswith(b"\x89PNG")
    assert opening.get_size() == (400, 200)

    def pixels(picture, area):
        return pygame.image.tobytes(picture.subsurface(area), "RGB")

    # At 2 pixels a metre: where alpha stood, and a corner that it never came near.
    stood, corner = (174, 97, 12, 6), (0, 160, 40, 40)
    assert pixels(opening, stood) == pixels(start, stood) != pixels(moved, stood)
    assert pixels(opening, corner) == pixels(moved, corner)


def test_a_picture_that_cannot_be_written_exits_1(eperon):
    result = eperon("render", "duel.yaml", "-o", "duel.yaml/map.png", "--size", "200x200", status=1)
    assert result.stderr.startswith("cannot write")


@pytest.mark.skipif(sys.platform in ("win32", "darwin"), reason="there is always a display")
@pytest.mark.parametrize("call", ["edit", "play duel.yaml --gm"])
def test_with_no_display_one_line_names_the_commands_that_need_none(eperon, monkeypatch, call):
    for name in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    [line] = eperon(*call.split(), status=1).stderr.splitlines()
    assert all(command in line for command in ("list", "check", "odds", "sim", "render", "--text"))


def test_g10_a_hidden_unit_is_drawn_in_its_scenario_but_not_in_a_save(eperon):
    eperon("play", "canyon-hunt", "--text", "--seed", 1, typed="save start.json\n")
    shown = ["scorpion" in names_in(position_in(one).world) for one in ("canyon-hunt", "start.json")]
    assert shown == [True, False]
