"""Streaks that show the wind over the whole map."""

import functools
import itertools
import math
from functools import partial
from random import Random

from pygame import Surface, Vector2

from game.ui.art.sketch import Sketch, along, faded, multiplied, share
from game.ui.art.stamps import Pixel, snap_heading, snap_zoom, stamp
from game.ui.palette import INK

_SPACING = 190  # pixels, within half an octave
_LIFE = 5.0  # seconds
_OPACITY, _OPACITY_STEPS = 0.6, 10
_STRENGTH_STEPS = 4


def draw_wind(screen: Surface, origin: Pixel, zoom: float, heading: float, strength: float, clock: float) -> None:
    """`origin` is the pixel of the map's corner, `strength` runs from 0 (calm) to 1, and `clock` is in seconds."""
    strength, heading = math.ceil(share(strength) * _STRENGTH_STEPS) / _STRENGTH_STEPS, snap_heading(heading)
    if not strength or zoom <= 0:
        return
    # Each square of the map has one streak. The squares halve or double, to keep the streaks sparse at any zoom.
    cell = zoom * math.exp2(round(math.log2(_SPACING / snap_zoom(zoom))))
    if cell < _SPACING / 2:
        return
    view, half_length, run = screen.get_clip(), 18 + 20 * strength, along(heading, 50 + 130 * strength)
    columns = range(math.floor((view.left - origin[0]) / cell) - 1, math.ceil((view.right - origin[0]) / cell) + 1)
    rows = range(math.floor((view.top - origin[1]) / cell) - 1, math.ceil((view.bottom - origin[1]) / cell) + 1)
    for column, row in itertools.product(columns, rows):
        across, down, phase = _lot(column, row)
        age = (clock / _LIFE + phase) % 1
        x, y = Vector2(origin) + Vector2(column + across, row + down) * cell + run * (age - 0.5)
        if steps := round(min(1, 1.4 * math.sin(math.pi * age)) * _OPACITY_STEPS):
            paint = partial(_paint_faded, heading, half_length, steps / _OPACITY_STEPS)
            stamp(screen, (x, y), half_length + 2, 1, paint, ("wind", heading, half_length, steps))


@functools.lru_cache(maxsize=2048)
def _lot(column: int, row: int) -> tuple[float, float, float]:
    """Where in its square a streak is, and how far through its life."""
    random = Random(column * 7919 + row * 104729)
    return random.uniform(0.15, 0.85), random.uniform(0.15, 0.85), random.random()


def _paint_faded(heading: int, half_length: float, opacity: float, radius: int, _: float) -> Surface:
    return multiplied(_streak(heading, half_length, radius), faded("white", _OPACITY * opacity))


@functools.lru_cache(maxsize=8)
def _streak(heading: int, half_length: float, radius: int) -> Surface:
    sketch, head = Sketch(radius, 1, "white"), along(heading, half_length)
    # The dark copy is what shows against cloud and pale sand.
    for colour, shift in ((faded(INK, 0.45), Vector2(0.9, 1.1)), (faded("white", 1), Vector2())):
        sketch.streak(colour, shift - head, shift + head, 1.9)
        for barb in (-152, 152):
            sketch.streak(colour, shift + head + along(heading + barb, 9), shift + head, 1.9)
    return sketch.finish()
