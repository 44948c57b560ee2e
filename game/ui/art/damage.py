"""How a vehicle shows its damage: scratches and soot, then holes and smoke, then embers."""

import functools
import math
from random import Random

import numpy as np
import pygame
from pygame import Color, Rect, Surface, Vector2

from game.ui.art.fields import colourise, grid, noise, ramp
from game.ui.art.figure import Damage, Figure, footprint, scale_of
from game.ui.art.fire import FIRE_LOOP
from game.ui.art.particles import CHARRED, RED_HOT, YELLOW_HOT, add_glow, add_puff, legible, sketch_shard
from game.ui.art.sketch import Sketch, along, blank, faded, multiplied, overlay
from game.ui.art.stamps import Pixel, snap_heading, snap_zoom, stamp
from game.world.media import Medium

_SOOT = ramp((0, "#2a201c00"), (0.4, "#2a201c58"), (1, "#141010d0"))
_BARE_METAL = Color("#e6e0d6")
_RADIUS = 64  # of a texture, which is stretched over the hull with the bow to the right
# Where holes are torn, in the order that they appear.
_HOLES = ((0.5, -0.3), (-0.55, 0.25), (0.1, 0.35), (-0.2, -0.35), (0.72, 0.2))
_HOLES_BY_STAGE = {Damage.SCARRED: 2, Damage.SMOKING: 4, Damage.CRIPPLED: 5}

# From its source to its end. In space it is air and coolant that escape.
_SMOKES = {Damage.SMOKING: ("#7a7674", "#e8e4e0"), Damage.CRIPPLED: ("#1c1819", "#7c7676")}
_VAPOUR = "#e4f0ff", "#8fa4d0"
_PUFFS, _SMOKE_FRAMES = 9, 12
_SMOKE_LOOP = FIRE_LOOP / 3  # seconds for each puff to take the place of the next
_SMOKE_ZOOM_STEPS = 6  # to a doubling: nobody can tell the exact size of smoke


def scar(picture: Surface, figure: Figure, heading: float, scale: float) -> Surface:
    """Mark a picture of a figure, only where there is something to mark."""
    if figure.damage:
        size = [max(2, round(side * scale)) for side in footprint(figure)]
        marks, layer = pygame.transform.smoothscale(_scars(figure.damage), size), blank(picture.width // 2)
        overlay(layer, pygame.transform.rotozoom(marks, 90 - heading, 1))
        silhouette = picture.copy()
        silhouette.fill("white", special_flags=pygame.BLEND_RGB_MAX)
        layer.blit(silhouette, special_flags=pygame.BLEND_RGBA_MULT)
        picture.blit(layer)
    return picture


def draw_smoke(
    screen: Surface, figure: Figure, centre: Pixel, heading: float, zoom: float, downwind: float, clock: float
) -> Rect | None:
    """From the stern of a badly damaged vehicle. `downwind` is a heading, and `clock` is in seconds."""
    if figure.damage not in _SMOKES:
        return None
    (length, width), downwind = footprint(figure), snap_heading(downwind)
    colours = _VAPOUR if figure.medium is Medium.SPACE else _SMOKES[figure.damage]
    frame = int(clock / _SMOKE_LOOP * _SMOKE_FRAMES) % _SMOKE_FRAMES
    # Half the plume's length, in pixels.
    half = (2.2 + 0.42 * math.sqrt(length * width)) * (1 + 0.3 * (figure.damage is Damage.CRIPPLED)) * legible(zoom)
    half = math.exp2(round(math.log2(half) * _SMOKE_ZOOM_STEPS) / _SMOKE_ZOOM_STEPS)

    def paint(radius: int, scale: float) -> Surface:
        picture = blank(radius)
        for puff in reversed(range(_PUFFS)):
            age = (puff + frame / _SMOKE_FRAMES) / _PUFFS
            place = along(downwind, 2 * age - 1) + along(downwind + 90, 0.16 * age * math.sin(7 * age))
            colour = faded(Color(colours[0]).lerp(colours[1], age), min(12 * age, 1, 1.5 * (1 - age)))
            add_puff(picture, scale * half, place, 0.2 + 0.48 * age, colour, 0)
        return picture

    x, y = Vector2(centre) + along(heading, -0.27 * length * scale_of(figure, zoom)) + along(downwind, half)
    return stamp(screen, (x, y), 1.6 * half, 1, paint, ("smoke", colours, downwind, frame))


def draw_puff(screen: Surface, centre: Pixel, zoom: float, radius: float, colour: str, opacity: float) -> None:
    """One of the many that make dust or spray. Its size and opacity go in steps, so that few need painting."""
    pixels, tenths = 2 * math.ceil(radius * snap_zoom(zoom) / 2), round(10 * opacity)

    def paint(radius: int, _: float) -> Surface:
        picture = blank(radius)
        add_puff(picture, 1, Vector2(), radius, "white", pixels // 2)
        return multiplied(picture, faded(colour, tenths / 10))

    if tenths > 0:
        stamp(screen, centre, pixels, 1, paint, ("puff", colour, tenths))


@functools.cache
def _scars(damage: Damage) -> Surface:
    """Each stage adds to the marks of the last."""
    x, y = grid(2 * _RADIUS)
    holes = _HOLES[: _HOLES_BY_STAGE[damage]]
    nearness = functools.reduce(np.maximum, (1 - np.hypot((x - at) / 0.3, (y - off) / 0.6) for at, off in holes))
    picture = colourise(np.maximum(nearness, 0) + 0.42 * noise(x * 0.3, y * 0.16, seed=4) + 0.05 * damage - 0.16, _SOOT)
    random, sketch = Random(3), Sketch(_RADIUS, _RADIUS, _BARE_METAL)
    for _ in range(2 + 2 * damage):
        start = Vector2(random.uniform(-0.8, 0.6), random.uniform(-0.7, 0.7))
        sketch.streak(faded(_BARE_METAL, 0.85), start, start + along(random.uniform(40, 140), 0.34), 0.07)
    for index, hole in enumerate(holes):
        for colour, size in ((faded(_BARE_METAL, 0.8), 0.17), (CHARRED, 0.135)):
            for turn in (0, 130):
                sketch_shard(sketch, colour, Vector2(hole), size, 70 * index + turn)
    overlay(picture, sketch.finish())
    for hole in holes[:3] if damage is Damage.CRIPPLED else ():
        add_glow(picture, _RADIUS, Vector2(hole), 0.24, RED_HOT)
        add_glow(picture, _RADIUS, Vector2(hole), 0.11, YELLOW_HOT)
    return picture
