"""Thousands of seeded clicks, keys and resizes for each screen, shared among its scenes. Nothing may raise."""

import os
import random
from pathlib import Path

import pygame
import pytest
from pygame import Vector2

from game import files
from game.battle.mind import Mind, Thought
from game.battle.puzzle import Puzzle
from game.text import LANGUAGES, use_language
from game.ui.editor.balance import Balance
from game.ui.files import FileDialog
from game.ui.gauntlet.battle import GauntletBattle
from game.ui.kit.keys import USES
from tests.ui.scenes import SCREENS

pytestmark = pytest.mark.usefixtures("coarse_ground", "fenced")

FUMBLES = int(os.environ.get("EPERON_FUMBLES", 2000))
SEED = os.environ.get("EPERON_STORM", "")
KEYS = [*USES, *"1279+-", "f1", "f2", "f5", "f6", "f7", "page up", "page down", "delete", "backspace", "escape"]
KEYS += ["left", "right", "up", "down", "return", "tab"] * 3
MODIFIERS = [0] * 12 + [pygame.KMOD_SHIFT, pygame.KMOD_CTRL]
TYPED = ["3", "-4", "2D", "a, b", "1e99", "nan", "é: [", '"', "?", " "]
# Small, to be quick. The proofreader has the large ones.
SIZES = [(480, 270), (320, 200), (200, 400), (640, 160), (1, 1)]


@pytest.fixture
def fenced(tmp_path_factory, monkeypatch):
    """A storm may wander in the file dialog, and must not write outside the tests' folder or read another test's."""
    show, replace = FileDialog._show, files._replace

    def is_inside(path):
        return Path(os.path.realpath(path)).is_relative_to(files.player_folder().resolve())

    def write(path, content):
        if not is_inside(path):
            raise PermissionError(13, "Permission denied")
        replace(path, content)

    def show_inside(dialog, folder, typed):
        show(dialog, folder if is_inside(folder) else files.player_folder(), typed)

    monkeypatch.setattr(files, "_replace", write)
    monkeypatch.setattr(FileDialog, "_show", show_inside)


class Dawdler(Mind):
    """It plays, but its advice is slow to come, as that of a real one is."""

    def think(self, task, puzzle):
        return super().think(task, puzzle) if task is Puzzle.solve else Thought()


def tap(player, at):
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        player.post(kind, at, button=pygame.BUTTON_LEFT)
    player.app.frame(0)


def fumble(player, whim):
    def anywhere():
        return Vector2(whim.uniform(0, player.app.area.width), whim.uniform(0, player.app.area.height))

    buttons = [Vector2(spot.area.center) for spot in player.app.hotspots if spot.act] or [anywhere()]
    match whim.choices(range(7), weights=(48, 20, 19, 4, 3, 5, 1))[0]:
        case _ if player.app.fields.typing and whim.random() < 0.3:
            player.type(whim.choice(TYPED))
        case 0:
            player.press(whim.choice(KEYS), mod=whim.choice(MODIFIERS))
        case 1:
            tap(player, whim.choice(buttons))
        case 2:
            tap(player, anywhere())
        case 3:
            player.drag(anywhere(), anywhere(), whim.choice([1, 1, 1, 2, 3]))
        case 4:
            player.wheel(anywhere(), whim.uniform(-2, 2), whim.uniform(-9, 9))
        case 5:
            player.app.frame(whim.choice([0.1, 0.5, 3]))
        case 6:
            player.resize(whim.choice(SIZES))


def storm(player, whim, fumbles):
    """Whenever a fumble leads to another screen, the player is put back."""
    app, screens = player.app, list(player.app.screens)
    app.mind = Dawdler()
    player.resize(SIZES[0])
    for _ in range(fumbles):
        fumble(player, whim)
        if app.screens != screens:
            while app.screens and app.screens[-1] not in screens:
                app.back()
            if isinstance(screens[-1], GauntletBattle) and screens[-1].match.state.turn.result:
                break  # the depot has settled it, and no player can come back
            app.screens[:] = screens
            app.redraw()
    app.quit()


@pytest.mark.parametrize("kind", SCREENS, ids=lambda kind: kind.__name__)
def test_no_storm_breaks_it(kind, afresh, monkeypatch):
    whim, scenes = random.Random(kind.__name__ + SEED), SCREENS[kind]
    for scene in scenes.values():
        use_language(whim.choice(list(LANGUAGES)))
        player = scene(afresh())[0]
        with monkeypatch.context() as patch:
            patch.setattr(Balance, "poll", lambda balance: False)  # or each frame would fight a battle
            storm(player, whim, -(-FUMBLES // len(scenes)))
