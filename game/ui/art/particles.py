"""The pieces that effects are built from. Distances are in metres, and `scale` in pixels per metre."""

import functools
from random import Random

import numpy as np
import pygame
from pygame import Color, Surface, Vector2
from pygame.typing import ColorLike

from game.ui.art.fields import colourise, grid, noise, ramp
from game.ui.art.sketch import Sketch, along, faded, overlay, share

WHITE_HOT = Color("#fffbe6")
YELLOW_HOT = Color("#ffd25e")
RED_HOT = Color("#f2600c")
CHARRED = Color("#1f1917")
WIND = along(45)

_TEXTURE_SIDE = 96
_PUFF_SHAPES = 6
_LEAST_ZOOM = 6


def legible(zoom: float) -> float:
    """The scale for a small effect, which would be missed from afar at its true size."""
    return min(max(_LEAST_ZOOM, zoom), 128)


def eased(t: float) -> float:
    """From 0 to 1, fast and then slow, like anything thrown through air."""
    return 1 - (1 - share(t)) ** 3


def add_puff(picture: Surface, scale: float, centre: Vector2, radius: float, colour: ColorLike, shape: int) -> None:
    """A ragged ball of smoke or dust, lit from the north-west."""
    _add_texture(picture, _puff(shape % _PUFF_SHAPES), centre * scale, radius * scale, colour)


def add_glow(picture: Surface, scale: float, centre: Vector2, radius: float, colour: ColorLike) -> None:
    _add_texture(picture, _glow(), centre * scale, radius * scale, colour)


def sketch_flash(sketch: Sketch, random: Random, radius: float) -> None:
    """A jagged star, hottest in the middle."""
    start = random.uniform(0, 360)
    spikes = [along(start + 22.5 * n, 0.36 if n % 2 else random.uniform(0.6, 1)) for n in range(16)]
    if radius > 0:
        for colour, size in ((RED_HOT, 1.0), (YELLOW_HOT, 0.8), (WHITE_HOT, 0.55)):
            sketch.polygon(colour, (spike * radius * size for spike in spikes))


def sketch_sparks(sketch: Sketch, random: Random, t: float, count: int, reach: float) -> None:
    """Streaks that fly outwards, cooling and thinning."""
    for _ in range(count):
        flight = along(random.uniform(0, 360), reach * random.uniform(0.45, 1))
        age = t / random.uniform(0.55, 1)
        if age < 1:
            head, tail = flight * eased(age), flight * eased(age) * (0.4 + 0.55 * age)
            thickness = 0.42 * (1 - age) ** 0.7
            # The red edge is what shows against pale sand.
            sketch.streak(faded(RED_HOT, 4 * (1 - age)), tail, head, thickness)
            sketch.streak(faded(WHITE_HOT.lerp(YELLOW_HOT, age), 4 * (1 - age)), tail, head, thickness / 2)


def sketch_debris(sketch: Sketch, random: Random, t: float, count: int, reach: float, colour: ColorLike) -> None:
    """Shards that tumble outwards and fade once they have landed."""
    for _ in range(count):
        centre = along(random.uniform(0, 360), reach * random.uniform(0.35, 1) * eased(t))
        angle = random.uniform(0, 360) + random.uniform(-500, 500) * eased(t)
        sketch_shard(sketch, faded(colour, 3 * (1 - t)), centre, reach * random.uniform(0.02, 0.05), angle)


def sketch_shard(sketch: Sketch, colour: ColorLike, centre: Vector2, size: float, angle: float) -> None:
    sketch.polygon(colour, (centre + along(angle + corner, size) for corner in (0, 70, 175, 225)))


def _add_texture(picture: Surface, texture: Surface, offset: Vector2, radius: float, colour: ColorLike) -> None:
    side = round(2 * radius)
    if side > 0 and Color(colour).a:
        layer = pygame.transform.smoothscale(texture, (side, side))
        layer.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
        overlay(picture, layer, offset)


@functools.cache
def _puff(shape: int) -> Surface:
    x, y = grid(_TEXTURE_SIDE)
    billows = noise(x * 0.22, y * 0.22, shape)
    depth = 1 - np.hypot(x, y)
    light = 0.62 - 0.36 * (x + y) + 0.2 * billows
    return colourise(light, ramp((0, "#b4a6a4"), (1, "#ffffff")), opacity=depth * (1.7 + 1.1 * billows) - 0.18)


@functools.cache
def _glow() -> Surface:
    x, y = grid(_TEXTURE_SIDE)
    return colourise(np.hypot(x, y), ramp((0, "#ffffffff"), (0.35, "#ffffffa0"), (0.7, "#ffffff28"), (1, "#ffffff00")))
