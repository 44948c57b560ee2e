"""Smoke that has been laid on purpose."""

import functools
import math
from random import Random

import numpy as np
from pygame import Surface

from game.ui.art.fields import colourise, grid, noise, ramp
from game.ui.art.sketch import along, faded, multiplied, resized, share
from game.ui.art.stamps import Pixel, snap_zoom, stamp

_SMOKE = ramp((0, "#6a6678"), (0.5, "#b4b2ba"), (1, "#f6f4f0"))
_SIDE = 256
_VARIANTS = 4
_THICKNESS_STEPS = 12
_RIM_BILLOWS, _INNER_BILLOWS = 22, 26


def draw_cloud(screen: Surface, centre: Pixel, radius: float, zoom: float, seed: int, thickness: float = 1.0) -> None:
    """A cloud of `radius` metres. It blocks sight, so its edge is its true outline. `thickness` fades it."""
    steps, variant = math.ceil(share(thickness) * _THICKNESS_STEPS), seed % _VARIANTS

    def paint(pixels: int, _: float) -> Surface:
        return multiplied(resized(_cloud(variant), pixels), faded("white", steps / _THICKNESS_STEPS))

    if steps and radius > 0:
        stamp(screen, centre, radius, snap_zoom(zoom), paint, ("cloud", variant, steps))


@functools.cache
def _cloud(variant: int) -> Surface:
    """A heap of domes, the outermost of which just touch the outline."""
    random = Random(variant)
    x, y = grid(_SIDE)
    rough_x, rough_y = (
        axis + 0.03 * noise(x * 0.6, y * 0.6, variant + shift) for axis, shift in ((x, 0), (y, _VARIANTS))
    )
    height, light = np.zeros_like(x + y), np.full_like(x + y, 0.35)
    for n in range(_RIM_BILLOWS + _INNER_BILLOWS):
        if n < _RIM_BILLOWS:
            size = random.uniform(0.16, 0.26)
            middle = along(360 * (n + random.uniform(-0.3, 0.3)) / _RIM_BILLOWS, 1 - size)
        else:
            size = random.uniform(0.2, 0.34)
            middle = along(137.5 * n, 0.68 * math.sqrt((n - _RIM_BILLOWS) / _INNER_BILLOWS))
        dx, dy = (rough_x - middle.x) / size, (rough_y - middle.y) / size
        dome = np.sqrt(np.maximum(1 - dx * dx - dy * dy, 0)) * size * (2 - middle.length())
        # Blending the domes where they meet keeps them from looking like boulders.
        light += (0.68 - 0.22 * (dx + dy) - light) * np.clip((dome - height) * 9 + 0.5, 0, 1) * np.minimum(dome * 9, 1)
        height = np.maximum(height, dome)
    wisps = noise(x * 0.4, y * 0.4, variant)
    opacity = np.clip(0.42 + 1.1 * height + 0.07 * wisps, 0, 0.86) * np.clip((1 - np.hypot(x, y)) * 40, 0, 1)
    return colourise(light - 0.08 * (x + y) + 0.06 * wisps, _SMOKE, opacity)
