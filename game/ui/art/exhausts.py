"""The plume of a spacecraft's drive."""

import math

import numpy as np
from pygame import Surface, Vector2

from game.ui.art.fields import colourise, grid, ramp
from game.ui.art.figure import Figure, footprint, scale_of
from game.ui.art.sketch import along, resized, share
from game.ui.art.stamps import Pixel, snap_heading, stamp

_PLASMA = ramp((0, "#3050e000"), (0.2, "#4880ff60"), (0.45, "#58d0ffd0"), (0.72, "#c0f8fff8"), (1, "#ffffff"))
_STRENGTH_STEPS = 12
_FINEST_SIDE = 160


def draw_exhaust(screen: Surface, figure: Figure, centre: Pixel, heading: float, zoom: float, strength: float) -> None:
    """Under the hull at `centre`, pointing along `heading`. `strength` runs from 0 to 1."""
    strength, heading = math.ceil(share(strength) * _STRENGTH_STEPS) / _STRENGTH_STEPS, snap_heading(heading)
    if not strength:
        return
    (length, width), scale = footprint(figure), scale_of(figure, zoom)
    # It starts well inside the hull, so that it leaves no gap whichever way the craft faces.
    root = 0.25 * min(length, width)
    reach = (length / 2 - root + (3 + 0.9 * length) * (0.3 + 0.7 * strength)) / 2
    girth = (0.35 + 0.24 * min(length, width)) * (0.7 + 0.3 * strength) / reach

    def paint(radius: int, _: float) -> Surface:
        (x, y), way = grid(min(2 * radius, _FINEST_SIDE)), along(heading)
        out, aside = np.clip((x * way.x + y * way.y + 1) / 2, 0, 1), (y * way.x - x * way.y) / girth
        spread = np.sqrt(np.minimum(4 * out, 1)) * (1.02 - out) ** 0.6 + 0.01
        shocks = 1 + 0.13 * np.cos(34 * out)
        heat = 1.5 * np.exp(-((aside / spread) ** 2) * 1.6) * (1 - out) ** 0.8 * shocks * np.minimum(12 * out, 1)
        return resized(colourise(heat, _PLASMA), radius)

    x, y = Vector2(centre) + along(heading, (root + reach) * scale)
    stamp(screen, (x, y), reach, scale, paint, ("exhaust", heading, reach, girth))
