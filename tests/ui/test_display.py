"""Machines with no display, no audio device or the wrong pygame."""

import os
import subprocess
import sys

import pygame
import pytest

from game.ui.app import App
from game.ui.display import NoWindow
from game.ui.launch import launch
from tests.battle.duel import write

ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
DEAD_DISPLAY = {"WAYLAND_DISPLAY": "nothing-listens-here"}


@pytest.fixture
def displayless(tmp_path):
    def run(*command, display=(), typed=""):
        unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "PYGAME_HIDE_SUPPORT_PROMPT")
        bare = {name: value for name, value in os.environ.items() if name not in unset}
        bare |= {"XDG_RUNTIME_DIR": str(tmp_path), **dict(display)}
        call = [sys.executable, "-m", "game", *command]
        return subprocess.run(call, env=bare, input=typed, capture_output=True, text=True, timeout=60)

    return run


@ON_LINUX
def test_with_no_display_the_menu_play_and_replay_go_on_in_the_terminal(displayless, tmp_path):
    save = tmp_path / "battle.json"
    runs = (
        displayless(typed=f"{write(tmp_path)}\n\n\nsave {save}\n"),
        displayless("play", save, display=DEAD_DISPLAY, typed=f"save {save}\nconcede\n"),
        displayless("replay", save),
    )
    for run, words in zip(runs, ("Saved as", " wins\n", "The battle is not over."), strict=True):
        assert (run.returncode, run.stderr) == (0, "No display to open a window on, so this goes on in the terminal.\n")
        assert words in run.stdout


@ON_LINUX
@pytest.mark.parametrize(("command", "display"), [(["edit"], {}), (["play", "proving-ground", "--gm"], DEAD_DISPLAY)])
def test_what_needs_a_window_says_so_in_one_line_with_the_commands_that_need_none(displayless, command, display):
    run = displayless(*command, display=display)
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
