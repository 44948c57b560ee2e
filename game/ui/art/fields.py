"""Small grids of numbers, from which the soft things are made: smoke, scorch and fire."""

import functools
from collections.abc import Sequence
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Color, Surface

Field = NDArray[np.floating[Any]]  # indexed by x and then y, like a surface
Ramp = NDArray[np.uint8]  # 256 rows of red, green, blue and opacity

_TILE_SIDE = 256


@functools.lru_cache(maxsize=8)
def grid(side: int) -> tuple[Field, Field]:
    """The x and y of every cell of a square that runs from -1 to 1."""
    steps = np.linspace(-1, 1, side, dtype=np.float32)
    return steps[:, None], steps[None, :]


def noise(x: Field, y: Field, seed: int) -> Field:
    """Cloudy noise that is mostly between -1 and 1. It repeats every unit, so scrolling by one makes a loop."""
    columns = np.floor(x * _TILE_SIDE).astype(np.intp) + seed * 89 % _TILE_SIDE
    rows = np.floor(y * _TILE_SIDE).astype(np.intp) + seed * 151 % _TILE_SIDE
    return _tile()[columns % _TILE_SIDE, rows % _TILE_SIDE]


def ramp(*stops: tuple[float, str]) -> Ramp:
    """A gradient through colours placed between 0 and 1."""
    places = [place for place, _ in stops]
    channels: list[Sequence[int]] = list(zip(*(Color(colour) for _, colour in stops), strict=True))
    levels = np.linspace(0, 1, 256)
    return np.stack([np.interp(levels, places, channel) for channel in channels], axis=1).astype(np.uint8)


def colourise(field: Field, colours: Ramp, opacity: Field | None = None) -> Surface:
    """Look each value up in a ramp. An opacity, from 0 to 1, replaces the ramp's own."""
    pixels = colours.take(_levels(field), axis=0)
    picture = Surface(field.shape, pygame.SRCALPHA)
    pygame.surfarray.pixels3d(picture)[:] = pixels[..., :3]
    pygame.surfarray.pixels_alpha(picture)[:] = pixels[..., 3] if opacity is None else _levels(opacity)
    return picture


def _levels(field: Field) -> NDArray[np.uint8]:
    return (np.clip(field, 0, 1) * 255).astype(np.uint8)


@functools.cache
def _tile() -> Field:
    # Filtering white noise by frequency gives a tile that wraps round with no seam.
    white = np.random.default_rng(1).standard_normal((_TILE_SIDE, _TILE_SIDE))
    cycles = np.fft.fftfreq(_TILE_SIDE, 1 / _TILE_SIDE)
    frequency = np.hypot(cycles[:, None], cycles[None, :])
    gain = frequency**2 / (frequency**2 + 12) ** 2 * np.exp(-frequency / 40)
    tile = np.fft.ifft2(np.fft.fft2(white) * gain).real
    scaled: Field = (tile / (2 * tile.std())).astype(np.float32)
    return scaled
