"""Smoke that has been laid on purpose."""

import functools
import math
from random import Random

import numpy as np
from pygame import Color, Surface

from game.ui.art.fields import colourise, grid, ramp
from game.ui.art.particles import add_puff
from game.ui.art.sketch import along, faded, multiplied, resized, share
from game.ui.art.stamps import Pixel, snap_zoom, stamp

_SHADE, _SUNLIT = Color("#74728898"), Color("#f8fcffe0")
_HAZE = ramp((0, "#a8a6b4a0"), (0.85, "#b4b4c060"), (0.955, "#c4c4cc48"), (0.98, "#f4f4f4a0"), (1, "#f4f4f400"))
_OPACITY = 0.88
_SIDE = 256
_VARIANTS = 4
_THICKNESS_STEPS = 12
_BILLOWS = 44


def draw_cloud(screen: Surface, centre: Pixel, radius: float, zoom: float, seed: int, thickness: float = 1.0) -> None:
    """A cloud of `radius` metres. It blocks sight, so its edge is its true outline. `thickness` fades it."""
    steps, variant = math.ceil(share(thickness) * _THICKNESS_STEPS), seed % _VARIANTS

    def paint(pixels: int, _: float) -> Surface:
        return multiplied(resized(_cloud(variant), pixels), faded("white", steps / _THICKNESS_STEPS))

    if steps and radius > 0:
        stamp(screen, centre, radius, snap_zoom(zoom), paint, ("cloud", variant, steps))


@functools.cache
def _cloud(variant: int) -> Surface:
    """Rolling billows. A thin haze with a pale edge fills the gaps between them and the outline."""
    random = Random(variant)
    x, y = grid(_SIDE)
    picture = colourise(np.hypot(x, y), _HAZE)
    for n in range(_BILLOWS):
        size = random.uniform(0.17, 0.27) + 0.12 * n / _BILLOWS
        middle = along(137.5 * n + random.uniform(-12, 12), (1 - size) * (1 - n / _BILLOWS) ** 0.4)
        for colour, shift in ((_SHADE, 0.16), (_SHADE.lerp(_SUNLIT, random.uniform(0.75, 1)), -0.1)):
            add_puff(picture, _SIDE / 2, middle + along(135, shift * size), 1.08 * size, colour, n + variant)
    return multiplied(picture, faded("white", _OPACITY))
