"""The real game in an unseen window, for the pictures in the docs."""

import os
import tempfile
import time
from pathlib import Path

import pygame

from game.ui.app import App

DOCS = Path(__file__).parents[1] / "docs"
PAINTING = 3  # seconds, for the ground to be painted finely


def unseen_window(size: tuple[int, int]) -> None:
    """It is silent, and touches none of the player's files."""
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "EPERON_HOME": tempfile.mkdtemp()}
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode(size)


def press(app: App, key: int, mod: int = 0) -> None:
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=key, mod=mod, unicode=""))
    app.frame(1)


def click(app: App, name: str) -> None:
    act = next(spot.act for spot in reversed(app.hotspots) if spot.name == name)
    assert act
    act()
    pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
    app.frame(1)


def photograph(app: App, name: str) -> None:
    for _ in range(PAINTING):
        time.sleep(1)
        pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
        app.frame(9)
    picture = pygame.display.get_surface()
    assert picture
    pygame.image.save(picture, DOCS / name)
