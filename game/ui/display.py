"""Opening the window, or saying in one line why there can be none."""

import os
import sys

import pygame

from game.settings import SMALLEST_WINDOW, settings
from game.text import tr

_LARGEST = (1600, 900)
_SHARE_OF_DESKTOP = 0.9


class NoWindow(Exception):
    """`str()` is one line for the player."""


class NoDisplay(NoWindow):
    """There is no screen at all, so the terminal may stand in for the window."""


def require_community_edition() -> None:
    if not getattr(pygame, "IS_CE", False):
        cure = "pip uninstall -y pygame && pip install --force-reinstall pygame-ce"
        raise NoWindow(tr("Plain pygame has replaced pygame-ce. To mend it, run: {command}", command=cure))


def open_window() -> None:
    """Only the display and the fonts are started, so a missing audio device cannot matter."""
    chosen = os.environ.get("SDL_VIDEODRIVER")
    desktop = sys.platform in ("win32", "darwin") or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    try:
        if not (chosen or desktop):
            raise _no_display()
        pygame.display.init()
        # Having failed to reach a display, SDL falls back on a window that nobody can see.
        if not chosen and pygame.display.get_driver() in ("offscreen", "dummy"):
            raise _no_display()
        pygame.display.set_caption("Éperon")
        fit_window()
    except pygame.error as error:
        raise _no_display() from error
    pygame.font.init()


def fit_window() -> None:
    """To the settings. Full screen keeps the desktop's own resolution."""
    desktop = pygame.display.get_desktop_sizes()[0]
    if settings().full_screen:
        pygame.display.set_mode(desktop, pygame.FULLSCREEN)
        return
    usual = [min(most, round(side * _SHARE_OF_DESKTOP)) for most, side in zip(_LARGEST, desktop, strict=True)]
    pygame.display.set_mode(list(map(min, settings().window or usual, desktop)), pygame.RESIZABLE)


def windowed_size() -> tuple[int, ...]:
    """The size to come back to."""
    if settings().full_screen:
        return settings().window
    return tuple(map(max, pygame.display.get_window_size(), SMALLEST_WINDOW))


def _no_display() -> NoDisplay:
    commands = "eperon play --text, replay --text, list, check, odds, sim, render, import, export, schema"
    return NoDisplay(tr("No display to open a window on. These need none: {commands}", commands=commands))
