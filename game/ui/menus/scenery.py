"""The desert behind the menus. It is a stored picture, so that the first menu waits for no map to be painted."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.files import ASSETS
from game.ui.app import Screen
from game.ui.kit.pen import Pen

SCENERY = ASSETS / "scenery.jpg"


@lru_cache(maxsize=1)
def _scenery(size: tuple[int, int]) -> Surface:
    """As much of its middle as fills the window."""
    picture = pygame.image.load(SCENERY)
    middle = pygame.Rect((0, 0), size).fit(picture.get_rect())
    return pygame.transform.smoothscale(picture.subsurface(middle).convert(), size)


def put_scenery_away() -> None:
    """A battle has better uses for the memory."""
    _scenery.cache_clear()


class MenuScreen(Screen):
    def draw_scenery(self, pen: Pen, veil: str) -> None:
        pen.surface.blit(_scenery(pen.surface.size))
        pen.veil(veil)
