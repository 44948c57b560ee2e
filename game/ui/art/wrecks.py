"""What is left of a vehicle: its burnt shell, on scorched ground, under a plume of smoke."""

import functools
import math
from random import Random

import numpy as np
import pygame
from pygame import Color, Surface, Vector2

from game.ui.art.bodies import SHADOW_REACH, body_of, paint_body, with_shadow
from game.ui.art.fields import colourise, grid, noise, ramp
from game.ui.art.figure import Figure, footprint
from game.ui.art.particles import CHARRED, RED_HOT, YELLOW_HOT, add_glow, add_puff, sketch_shard
from game.ui.art.sketch import Sketch, along, blank, faded, overlay
from game.ui.art.stamps import Pixel, snap_heading, snap_zoom, stamp
from game.ui.palette import SHADOW

_BARE_METAL = ("#b5a89c", "#85766b", "#5a4c44", "#382e29")
# Multiplied over the shell: soot, then rust, then dulled metal.
_BURNS = ramp((0, "#3a3230"), (0.3, "#6a5850"), (0.42, "#d0743c"), (0.54, "#b88462"), (0.62, "#a0948c"), (1, "#c4bcb4"))
_SCORCH = ramp((0, "#3a241800"), (0.25, "#33211a50"), (0.6, "#1c1412b0"), (1, "#100c0ce0"))
_EMBERS = ramp(
    (0, "#0b090800"), (0.12, "#0b0908f0"), (0.42, "#1c0c08"), (0.6, "#c23c10"), (0.8, "#ff9a24"), (1, "#ffe08a")
)

_TEXTURE_RADIUS = 128
_PLUME_FOOT = Vector2(-0.74, 0.6)  # in its texture, which runs from -1 to 1


def draw_wreck(screen: Surface, figure: Figure, centre: Pixel, heading: float, zoom: float) -> None:
    body, heading, zoom = body_of(figure), snap_heading(heading), snap_zoom(zoom)
    length, width = footprint(figure)
    bulk = math.sqrt(length * width)

    def paint_shell(radius: int, scale: float) -> Surface:
        shell = paint_body(body, _BARE_METAL, heading, radius, scale)
        return with_shadow(_burnt(shell, min(length, width) * scale), scale)

    ground_reach = 0.55 * max(length, width) + 0.6 * bulk
    stamp(screen, centre, ground_reach, zoom, lambda radius, _: _resized(_ground(), radius), "scorch")
    stamp(screen, centre, body.reach + SHADOW_REACH, zoom, paint_shell, ("wreck", body, heading))
    plume_reach = 5 + bulk
    x, y = Vector2(centre) - _PLUME_FOOT * plume_reach * zoom + along(45, 0.22 * bulk * zoom)
    stamp(screen, (x, y), plume_reach, zoom, lambda radius, _: _resized(_plume(), radius), "plume")


def _burnt(shell: Surface, beam: float) -> Surface:
    """Blotch a shell that is `beam` pixels wide with rust and soot, and tear a glowing hole in it."""
    result = pygame.transform.grayscale(shell)
    result.blit(_resized(_burns(), shell.width // 2), special_flags=pygame.BLEND_RGB_MULT)
    add_glow(result, beam, Vector2(), 0.6, faded(RED_HOT, 0.4))
    overlay(result, _resized(_hole(), math.ceil(0.45 * beam)))
    return result


def _resized(texture: Surface, radius: int) -> Surface:
    return pygame.transform.smoothscale(texture, (2 * radius, 2 * radius))


@functools.cache
def _burns() -> Surface:
    x, y = grid(2 * _TEXTURE_RADIUS)
    return colourise(0.3 + 0.4 * np.hypot(x, y) + 0.32 * noise(x / 2, y / 2, seed=2), _BURNS)


@functools.cache
def _hole() -> Surface:
    x, y = grid(_TEXTURE_RADIUS)
    depth = np.clip(1 - np.hypot(x, y), 0, 1)
    return colourise(depth * (1.15 + 0.7 * noise(x * 0.3, y * 0.3, seed=5)) - 0.12, _EMBERS)


@functools.cache
def _ground() -> Surface:
    """Scorch, strewn with debris too small to be taken for an obstacle."""
    x, y = grid(2 * _TEXTURE_RADIUS)
    depth = np.clip(1 - np.hypot(x, y), 0, 1)
    picture = colourise(depth * (1.35 + 0.6 * noise(x / 2, y / 2, seed=3)) - 0.12, _SCORCH)
    random = Random(4)
    sketch = Sketch(_TEXTURE_RADIUS, _TEXTURE_RADIUS, CHARRED)
    for _ in range(46):
        colour = random.choice((CHARRED, CHARRED, CHARRED, Color("#7a3c1c"), Color("#6f6a66")))
        centre = along(random.uniform(0, 360), random.uniform(0.35, 0.92))
        sketch_shard(sketch, colour, centre, random.uniform(0.014, 0.042), random.uniform(0, 360))
    overlay(picture, sketch.finish())
    return picture


@functools.cache
def _plume() -> Surface:
    """Smoke that widens, pales and bends east as it rises. It is thin enough to show what lies beneath."""
    random = Random(6)
    picture = blank(_TEXTURE_RADIUS)
    ages = [(step / 44) ** 1.3 for step in range(44, -1, -1)]
    puffs = []
    for age in ages:
        size = 0.085 + 0.3 * age
        stray = along(random.uniform(0, 360), 0.45 * size * random.random())
        puffs.append((age, _PLUME_FOOT + along(36 + 20 * age, 1.55 * age) + stray, size))
    for shape, (age, centre, size) in enumerate(puffs):
        shadow = faded(SHADOW, 0.07 * (1 - age))
        add_puff(picture, _TEXTURE_RADIUS, centre + along(150, 0.05 + 0.3 * age), size, shadow, shape)
    for shape, (age, centre, size) in enumerate(puffs):
        smoke = faded(Color("#2c2729").lerp("#9a9294", age), 0.08 + 0.42 * (1 - age) ** 1.2)
        add_puff(picture, _TEXTURE_RADIUS, centre, size, smoke, shape)
    for _ in range(9):
        ember = _PLUME_FOOT + along(random.uniform(-20, 110), random.uniform(0.03, 0.26))
        add_glow(picture, _TEXTURE_RADIUS, ember, 0.016, YELLOW_HOT)
    return picture
