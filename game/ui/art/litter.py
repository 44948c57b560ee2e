"""What a fight leaves where it happened. All of it is flat and small, so that none is taken for an obstacle."""

import functools
import math
from enum import Enum, auto
from random import Random

import numpy as np
import pygame
from pygame import Color, Surface, Vector2

from game.ui.art.fallen import SCRAPS, stain
from game.ui.art.fields import colourise, grid, noise, ramp
from game.ui.art.particles import sketch_shard
from game.ui.art.sketch import Sketch, along, blank, faded, multiplied, overlay, resized
from game.ui.art.stamps import Pixel, snap_zoom, stamp
from game.world.media import Medium

_BURNT = ramp((0, "#3c281c00"), (0.2, "#3c281c40"), (0.55, "#241a1690"), (1, "#141010b8"))
_RUBBER = "#141014"
_RADIUS = 72  # of a texture
_TURN_STEP = 15


class Litter(Enum):
    DEBRIS = auto()
    POCKS = auto()  # of shots that went wide
    SCORCH = auto()
    SWERVE = auto()  # it leads up the picture, to its centre


def draw_litter(
    screen: Surface,
    litter: Litter,
    centre: Pixel,
    heading: float,
    zoom: float,
    radius: float,
    medium: Medium,
    paint: str,
) -> None:
    """`radius` is in metres, and `paint` is that of whatever the debris came off."""
    heading = round(heading / _TURN_STEP) * _TURN_STEP % 360

    def painted(pixels: int, _: float) -> Surface:
        picture = blank(pixels)
        overlay(picture, pygame.transform.rotozoom(resized(_texture(litter, medium, paint), pixels), -heading, 1))
        return picture

    stamp(screen, centre, radius, snap_zoom(zoom), painted, (litter, medium, paint, heading))


@functools.lru_cache(maxsize=64)
def _texture(litter: Litter, medium: Medium, paint: str) -> Surface:
    if litter is Litter.DEBRIS:
        return _debris(medium, paint)
    if litter is Litter.SCORCH:
        return _scorch() if medium is Medium.GROUND else multiplied(stain(medium), faded("white", 0.6))
    return _pocks() if litter is Litter.POCKS else _swerve()


def _debris(medium: Medium, paint: str) -> Surface:
    picture, random = blank(_RADIUS), Random(8)
    overlay(picture, multiplied(resized(stain(medium), _RADIUS * 2 // 3), faded("white", 0.6)))
    sketch = Sketch(_RADIUS, _RADIUS, SCRAPS[medium][0])
    for n in range(15):
        colour = random.choice(SCRAPS[medium]) if n % 3 else Color(paint)
        place = along(137.5 * n, 0.88 * math.sqrt(random.random()))
        sketch_shard(sketch, colour, place, random.uniform(0.05, 0.11), random.uniform(0, 360))
    overlay(picture, sketch.finish())
    return picture


def _pocks() -> Surface:
    random, sketch = Random(2), Sketch(_RADIUS, _RADIUS, "#5a3e2a")
    for n in range(5):
        place, size = Vector2(random.uniform(-0.3, 0.3), 0.34 * (n - 2)), random.uniform(0.09, 0.14)
        sketch.disc("#5a3e2a38", place, 1.9 * size)
        sketch.disc("#fff0cc90", place + along(135, 0.35 * size), size)
        sketch.disc("#2e201ab8", place, size)
    return sketch.finish()


def _scorch() -> Surface:
    """Darkest in the middle, with rays where the blast swept the ground."""
    x, y = grid(2 * _RADIUS)
    out = np.hypot(x, y) + 1e-6
    depth, rays = np.clip(1 - out, 0, 1), noise(x / out * 0.4, y / out * 0.4, seed=6)
    return colourise(depth * (1.25 + 0.6 * rays * out + 0.45 * noise(x / 3, y / 3, seed=1)) - 0.06, _BURNT)


def _swerve() -> Surface:
    sketch = Sketch(_RADIUS, _RADIUS, _RUBBER)
    for step in range(80, 0, -1):
        back = step / 82
        for side in (-0.1, 0.1):
            place = Vector2(side + 0.16 * back * math.sin(8 * back), back * 0.94)
            sketch.disc(faded(_RUBBER, 0.75 * (1 - back**2)), place, 0.025)
    return sketch.finish()
