"""Machines with no display, no audio device or the wrong pygame."""

import os
import subprocess
import sys

import pygame
import pytest

from game.ui.app import App
from game.ui.display import NoWindow
from game.ui.launch import launch


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("command", [[], ["play", "proving-ground"]])
@pytest.mark.parametrize("display", [{}, {"WAYLAND_DISPLAY": "nothing-listens-here"}])
def test_no_display_is_said_in_one_line_with_the_commands_that_need_none(command, display, tmp_path):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "PYGAME_HIDE_SUPPORT_PROMPT")
    bare = {name: value for name, value in os.environ.items() if name not in unset}
    bare |= {"XDG_RUNTIME_DIR": str(tmp_path), **display}
    run = subprocess.run([sys.executable, "-m", "game", *command], env=bare, capture_output=True, text=True, timeout=60)
    assert (run.returncode, run.stdout) == (1, "")
    (line,) = run.stderr.splitlines()
    assert all(word in line for word in ("No display", "list", "check", "odds", "sim", "render", "play --text"))


@pytest.mark.usefixtures("coarse_ground")
def test_the_game_opens_with_no_audio_device(monkeypatch):
    shown = []

    def one_frame(app):
        app.frame(0)
        shown.extend(spot.name for spot in app.hotspots)

    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    monkeypatch.setattr(App, "run", one_frame)
    launch(None)
    assert "new" in shown


def test_plain_pygame_is_named_with_its_cure(monkeypatch):
    monkeypatch.delattr(pygame, "IS_CE")
    with pytest.raises(NoWindow, match="pip uninstall -y pygame"):
        launch(None)
