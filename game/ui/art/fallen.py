"""The marks left by units that leave no wreck. Nothing here is an obstacle, so all of it is flat or thin."""

import functools
import math
from random import Random

import numpy as np
import pygame
from pygame import Color, Surface

from game.ui.art.fields import colourise, grid, noise, ramp
from game.ui.art.figure import Figure, footprint, scale_of
from game.ui.art.particles import CHARRED, WHITE_HOT, add_glow, sketch_shard
from game.ui.art.sketch import Sketch, along, blank, faded, overlay, resized
from game.ui.art.stamps import Painter, Pixel, snap_heading, stamp
from game.ui.palette import INK, Livery
from game.world.media import Medium

_STAINS = {
    Medium.GROUND: ramp((0, "#4a2c1c00"), (0.25, "#42281c38"), (0.6, "#2a1c1680"), (1, "#181010b0")),
    # Oil, with a sheen where it thins.
    Medium.WATER: ramp((0, "#70d0c000"), (0.1, "#8ad8c030"), (0.18, "#8a66b840"), (0.3, "#141a2c48"), (1, "#0a0c1688")),
    Medium.AIR: ramp((0, "#6a667000"), (0.4, "#56525c30"), (1, "#322e3674")),
    Medium.SPACE: ramp((0, "#8090c000"), (1, "#a4a8d030")),
}
SCRAPS = {
    Medium.GROUND: (CHARRED, CHARRED, Color("#7a3c1c")),
    Medium.WATER: (Color("#c8a470"), Color("#e8e4d8"), Color("#8a6a44")),
    Medium.AIR: (),
    Medium.SPACE: (Color("#c3cad2"), Color("#76828f")),
}
_SIDE = 256


def draw_fallen(screen: Surface, figure: Figure, centre: Pixel, heading: float, zoom: float) -> None:
    """Scorch, a slick, a smudge of smoke or glinting debris; for a person, a small cross."""
    heading, (length, width) = snap_heading(heading), footprint(figure)
    if figure.on_foot:
        reach, paint = 0.45, _cross(figure.livery)
    else:
        reach, paint = 1.5 + 0.75 * math.sqrt(length * width), _remains(figure.medium, figure.livery, heading)
    key = ("fallen", figure.on_foot, figure.medium, figure.livery, heading, reach)
    stamp(screen, centre, reach, scale_of(figure, zoom), paint, key)


@functools.cache
def stain(medium: Medium) -> Surface:
    """A ragged blot. The surface is shared."""
    x, y = grid(_SIDE)
    if medium is Medium.GROUND:
        depth, blotches = 1 - np.hypot(x, y), 0.6 * noise(x / 2, y / 2, seed=3)
    else:
        # What floats is drawn out into streaks.
        depth, blotches = 1 - np.hypot(x, 1.45 * y), 0.75 * noise(x * 0.11, y * 0.36, seed=3)
    return colourise(np.clip(depth, 0, 1) * (1.35 + blotches) - 0.12, _STAINS[medium])


def _cross(livery: Livery) -> Painter:
    def paint(radius: int, scale: float) -> Surface:
        sketch = Sketch(radius, scale, INK)
        for colour, arm, girth in ((faded(INK, 0.55), 0.36, 0.115), (faded(livery.paint[0], 0.85), 0.3, 0.055)):
            for slant in (45, 135):
                tip, side = along(slant, arm), along(slant + 90, girth)
                sketch.polygon(colour, (tip + side, tip - side, -tip - side, -tip + side))
        return sketch.finish()

    return paint


def _remains(medium: Medium, livery: Livery, heading: int) -> Painter:
    def paint(radius: int, scale: float) -> Surface:
        random, picture = Random(heading), blank(radius)
        overlay(picture, pygame.transform.rotozoom(resized(stain(medium), radius), 90 - heading, 1))
        if not SCRAPS[medium]:
            return picture
        reach, sketch = radius / scale, Sketch(radius, scale, SCRAPS[medium][0])
        for n in range(min(8 + round(1.8 * reach), 60)):
            place = along(137.5 * n + heading, reach * 0.7 * math.sqrt(random.random()))
            colour = faded(random.choice((*SCRAPS[medium], Color(livery.paint[1]))), 0.85)
            sketch_shard(sketch, colour, place, random.uniform(0.16, 0.36), random.uniform(0, 360))
            if medium is Medium.SPACE and n % 6 == 0:
                add_glow(picture, scale, place, 0.6, faded(WHITE_HOT, 0.5))
                for ray in range(0, 360, 90):
                    sketch.streak(WHITE_HOT, place + along(ray, 0.65), place, 0.13)
        overlay(picture, sketch.finish())
        return picture

    return paint
