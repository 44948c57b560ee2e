"""What is left of a vehicle: its burnt shell, on scorched ground or a slick, under a plume of smoke."""

import functools
import math
from random import Random

import numpy as np
import pygame
from pygame import Color, Surface, Vector2

from game.ui.art.bodies import body_of, paint_body
from game.ui.art.fallen import draw_fallen, stain
from game.ui.art.fields import colourise, grid, noise, ramp
from game.ui.art.figure import Figure, footprint, scale_of
from game.ui.art.particles import CHARRED, RED_HOT, YELLOW_HOT, add_glow, sketch_shard
from game.ui.art.shadows import shadow_of, with_shadow
from game.ui.art.sketch import Sketch, along, faded, overlay, resized
from game.ui.art.stamps import Pixel, snap_heading, stamp
from game.world.media import Medium

_BARE_METAL = ("#e0d6cc", "#b0a498", "#7c6e64", "#50443c")
# Multiplied over the shell: soot, then rust, then dulled metal.
_BURNS = ramp((0, "#4a403c"), (0.26, "#7a665c"), (0.38, "#e07c40"), (0.5, "#d09468"), (0.58, "#b4a8a0"), (1, "#dcd4cc"))
_SMOKE = ramp((0, "#262225"), (0.45, "#5c565a"), (1, "#aaa3a2"))
_EMBERS = ramp(
    (0, "#0b090800"), (0.12, "#0b0908f0"), (0.42, "#1c0c08"), (0.6, "#c23c10"), (0.8, "#ff9a24"), (1, "#ffe08a")
)

_TEXTURE_RADIUS = 128
_PLUME_FOOT = Vector2(-0.74, 0.6)  # in its texture, which runs from -1 to 1


def draw_wreck(screen: Surface, figure: Figure, centre: Pixel, heading: float, zoom: float) -> None:
    if figure.on_foot or figure.medium is not Medium.GROUND:
        draw_fallen(screen, figure, centre, heading, zoom)
    if figure.on_foot:
        return
    body, shadow, heading, zoom = body_of(figure), shadow_of(figure), snap_heading(heading), scale_of(figure, zoom)
    length, width = footprint(figure)
    bulk = math.sqrt(length * width)

    def paint_shell(radius: int, scale: float) -> Surface:
        shell = paint_body(body, _BARE_METAL, heading, radius, scale)
        # Aloft, a craft's width is mostly wing, and the hole must stay within its body.
        beam = min(length, width) * (0.5 if figure.medium.aloft else 1)
        return with_shadow(_burnt(shell, beam * scale), scale, shadow)

    if figure.medium is Medium.GROUND:
        ground_reach = 0.55 * max(length, width) + 0.6 * bulk
        stamp(screen, centre, ground_reach, zoom, lambda radius, _: resized(_ground(), radius), "scorch")
    stamp(screen, centre, body.reach + shadow.reach, zoom, paint_shell, ("wreck", body, heading, shadow))
    if figure.medium is not Medium.SPACE:
        plume_reach = 5 + bulk
        x, y = Vector2(centre) - _PLUME_FOOT * plume_reach * zoom + along(45, 0.24 * bulk * zoom)
        stamp(screen, (x, y), plume_reach, zoom, lambda radius, _: resized(_plume(), radius), "plume")


def _burnt(shell: Surface, beam: float) -> Surface:
    """Blotch a shell that is `beam` pixels wide with rust and soot, and tear a glowing hole in it."""
    result = pygame.transform.grayscale(shell)
    result.blit(resized(_burns(), shell.width // 2), special_flags=pygame.BLEND_RGB_MULT)
    add_glow(result, beam, Vector2(), 0.6, faded(RED_HOT, 0.4))
    overlay(result, resized(_hole(), math.ceil(0.42 * beam)))
    return result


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
    picture = resized(stain(Medium.GROUND), _TEXTURE_RADIUS)
    random = Random(4)
    sketch = Sketch(_TEXTURE_RADIUS, _TEXTURE_RADIUS, CHARRED)
    for _ in range(46):
        colour = random.choice((CHARRED, CHARRED, CHARRED, Color("#7a3c1c"), Color("#6f6a66")))
        centre = along(random.uniform(0, 360), random.uniform(0.35, 0.92))
        sketch_shard(sketch, colour, centre, random.uniform(0.012, 0.036), random.uniform(0, 360))
    overlay(picture, sketch.finish())
    return picture


@functools.cache
def _plume() -> Surface:
    """Smoke that widens, pales and bends east as it rises. It is thin enough to show what lies beneath."""
    x, y = grid(2 * _TEXTURE_RADIUS)
    density = np.zeros_like(x + y)
    for step in range(40):
        age = step / 39
        centre, size = _PLUME_FOOT + along(36 + 20 * age, 1.45 * age), 0.11 + 0.36 * age
        density = np.maximum(density, (1 - np.hypot(x - centre.x, y - centre.y) / size) * (1 - 0.45 * age))
    height = np.hypot(x - _PLUME_FOOT.x, y - _PLUME_FOOT.y) / 1.9
    billows = noise(x * 0.55, y * 0.55, seed=7)
    # Where the noise rises towards the south-east, a billow faces the sun.
    sunlit = noise(x * 0.55 + 0.02, y * 0.55 + 0.02, seed=7) - billows
    opacity = np.clip(density * (2.6 + 1.1 * billows) - 0.1, 0, 1) * (0.92 - 0.5 * height)
    picture = colourise(0.8 * height + 0.16 * sunlit + 0.3 * (0.5 - density), _SMOKE, opacity)
    random = Random(6)
    for _ in range(9):
        ember = _PLUME_FOOT + along(random.uniform(-20, 110), random.uniform(0.03, 0.22))
        add_glow(picture, _TEXTURE_RADIUS, ember, 0.016, YELLOW_HOT)
    return picture
