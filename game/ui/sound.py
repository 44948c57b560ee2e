"""Sound effects. The game never depends on them: with no device or no file, it is merely silent."""

from contextlib import suppress
from enum import StrEnum, auto
from functools import cache
from pathlib import Path

import pygame

from game.files import ASSETS
from game.settings import settings

FOLDER = ASSETS / "sounds"

_MOST_AT_ONCE = 2  # of one sound
_LOUDEST = 0.85  # so that even a hurried battle does not clip


class Sound(StrEnum):
    GUNS = auto()
    CANNON = auto()
    BEAM = auto()
    HIT = auto()
    MISS = auto()
    RAM = auto()
    EXPLOSION = auto()
    SKID = auto()
    SPLASH = auto()
    ENGINE = auto()
    BOAT = auto()
    JET = auto()
    THRUSTER = auto()
    SAIL = auto()
    DICE = auto()
    YOUR_TURN = auto()
    VICTORY = auto()
    DEFEAT = auto()
    CLICK = auto()
    REFUSAL = auto()

    @property
    def file(self) -> Path:
        return FOLDER / f"{self}.wav"


def play(sound: Sound) -> None:
    """The device is opened for the first sound that is to be heard."""
    volume = settings().volume
    with suppress(pygame.error):
        if volume and (sample := _sample(sound)) and sample.get_num_channels() < _MOST_AT_ONCE:
            # On a curve, since the ear tells quiet levels apart better than loud ones.
            sample.set_volume(_LOUDEST * (volume / 100) ** 1.5)
            sample.play()


@cache
def _sample(sound: Sound) -> "pygame.mixer.Sound | None":
    try:
        return pygame.mixer.Sound(sound.file) if _has_device() else None
    except (pygame.error, OSError):
        return None


@cache
def _has_device() -> bool:
    """Asked only once, as looking for one that is not there can be slow."""
    try:
        pygame.mixer.init()
    except (pygame.error, NotImplementedError):  # the second, if pygame was built with no mixer
        return False
    return True
