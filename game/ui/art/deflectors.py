"""Deflector screens."""

import math

import numpy as np
from pygame import Surface

from game.ui.art.fields import colourise, grid, noise, ramp
from game.ui.art.figure import Figure
from game.ui.art.outlines import outline_of
from game.ui.art.sketch import along, resized, share
from game.ui.art.stamps import Pixel, snap_heading, stamp

_GLOW = ramp((0, "#38c8e800"), (0.3, "#58e4f044"), (0.65, "#a4f8f8b0"), (1, "#ffffffff"))
_STRENGTH_STEPS = 8
_FINEST_SIDE = 224
# In pixels.
_GAP = 8  # from a round base, so that neither is taken for the other
_HALO = 8
_CELL = 9


def draw_screen(
    screen: Surface, figure: Figure, centre: Pixel, heading: float, zoom: float, strength: float, flash: float = 0.0
) -> None:
    """A faint ellipse round a craft, which flares when struck. `strength` and `flash` run from 0 to 1."""
    strength, flash = math.ceil(share(strength) * _STRENGTH_STEPS) / _STRENGTH_STEPS, share(flash)
    if not strength and not flash:
        return
    outline, heading = outline_of(figure, 0, zoom), snap_heading(heading)
    lengthwise, crosswise = 1.1 * outline.size + _GAP, 0.94 * outline.size * outline.breadth + _GAP
    reach = lengthwise + _HALO

    def paint(radius: int, scale: float) -> Surface:
        x, y = (axis * (radius / scale) for axis in grid(min(2 * radius, _FINEST_SIDE)))
        bow = along(heading)
        u, v = (x * bow.x + y * bow.y) / lengthwise, (y * bow.x - x * bow.y) / crosswise
        out = np.sqrt(u * u + v * v) + 1e-6
        beyond = (out - 1) * out / (np.sqrt((u / lengthwise) ** 2 + (v / crosswise) ** 2) + 1e-9)  # pixels
        beyond = np.where(out < 0.3, -crosswise, beyond)
        shimmer = 1 + 0.45 * noise(u * 0.16 + 0.1 * flash, v * 0.16, seed=3)
        # Three waves at sixty degrees make a honeycomb.
        waves = (np.cos((x * way.x + y * way.y) * math.tau / _CELL) for way in map(along, (0, 60, 120)))
        mesh = np.clip(0.3 - sum(waves), 0, 1)
        skin = np.clip(1 - beyond, 0, 1) * np.minimum(out, 1) ** 5 * (0.3 + 0.2 * mesh)
        rim = np.exp(-((beyond / (1.2 + 0.004 * reach + 3 * flash)) ** 2))
        steady = 0.3 + 0.7 * strength if strength else 0
        glow = (skin + 0.36 * rim) * shimmer * (0.85 * steady + 1.2 * flash) + 0.22 * flash * np.clip(-beyond, 0, 1)
        return resized(colourise(glow, _GLOW), radius)

    stamp(screen, centre, reach, 1, paint, None if flash else ("screen", outline, heading, strength))
