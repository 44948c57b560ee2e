import pygame
import pytest

from game.ui.editor.screen import open_editor
from game.workshop import beginnings
from game.world.geometry import Point
from tests.battle.duel import write
from tests.ui.player import Player

CTRL = pygame.KMOD_CTRL


class Author(Player):
    """Someone at the editor. Places are those of the board."""

    def __init__(self, source=None, **window):
        super().__init__(**window)
        if source:
            open_editor(self.app, beginnings.opened(source))
            self.app.frame(0)

    @property
    def bench(self):
        return self.screen.bench

    @property
    def data(self):
        return self.bench.data

    @property
    def problems(self):
        return [problem.code for problem in self.bench.proof.problems]

    def at(self, x, y):
        return self.on_screen(Point(x, y))

    def tap(self, *places, button=pygame.BUTTON_LEFT):
        for place in places:
            self.app.frame(1)
            self.drag(self.at(*place), self.at(*place), button)

    def sweep(self, start, end):
        self.app.frame(1)
        self.drag(self.at(*start), self.at(*end))

    def go(self, *names):
        for name in names:
            self.click(self.reveal(name))

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.app.frame(0)


@pytest.fixture(autouse=True)
def _quick(coarse_ground):
    pass


@pytest.fixture
def author(tmp_path):
    """With the tests' duel open."""
    return Author(write(tmp_path))
