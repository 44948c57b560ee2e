"""Open ground: sand in crisp patches, with ripples, dried-out pans and nothing that could stop a wheel."""

import numpy as np

from game.ui.backdrop import noise, scatter, stamps
from game.ui.backdrop.canvas import DOWN_SUN, Canvas, Field, ramp
from game.ui.backdrop.scatter import Litter

_PEBBLES = Litter(stamps.stone, ("#d8be94", "#96755a", "#b89a78", "#a9795a"), (0.14, 0.34), 1.1)
_TUFTS = Litter(stamps.tuft, ("#6f7040", "#85794a", "#c9b978", "#66703f"), (0.35, 0.8), 1.7)
_SPRIGS = Litter(stamps.bush, ("#77804a", "#8a8650", "#6c7a50"), (0.3, 0.7), 2.3)

# The size and salt of the patterns that several layers follow.
_LEVEL = 85.0, 3
_MOISTURE = 30.0, 2

# From clay hollows up to blown sand: the level at which each terrace starts, and its colour.
_TERRACES = ((-1.25, "#b7976c"), (-0.5, "#c4a577"), (0.25, "#d0b381"), (0.85, "#dabf8c"))


def paint(canvas: Canvas) -> None:
    fray = noise.ragged(canvas, 3.5, 4) * canvas.shows(1.5)
    patchiness = noise.ragged(canvas, 12, 5)
    level = noise.ragged(canvas, *_LEVEL) + fray * 0.035
    light = noise.relief(canvas, 42, 6) * 0.014 + patchiness * 0.008 + fray * 0.008

    canvas.fill("#ab8964")
    canvas.terrace(level, _TERRACES, 0.012 + 0.04 / canvas.scale)
    moisture = noise.ragged(canvas, *_MOISTURE) + fray * 0.3
    canvas.lay("#948c58", ramp(moisture, 0.95, 1.2) * ramp(level, 0.9, 0.5) * 0.36)

    light += _dunes(canvas, level, patchiness)
    if canvas.shows(1.0):
        pans = ramp(level, -0.55, -1.2) * ramp(patchiness, -1.0, 0.6) * canvas.shows(1.0)
        canvas.lay("#6b4e3a", canvas.line(noise.cracks(canvas, 2.3, 7), 0.13) * pans * 0.48)
        light += noise.grain(canvas) * 0.03
    canvas.light(light)

    scatter.strew(
        canvas, _PEBBLES, lambda x, y: _firm(x, y) * (ramp(noise.ragged_at(x, y, 14, 8), 0.3, 2) * 0.65 + 0.04), 1
    )
    scatter.strew(canvas, _TUFTS, lambda x, y: _damp(x, y) * 0.55 + 0.025, 2)
    scatter.strew(canvas, _SPRIGS, lambda x, y: _damp(x, y) ** 2 * 0.5, 3)


def _firm(x: Field, y: Field) -> Field:
    return ramp(noise.ragged_at(x, y, *_LEVEL), 0.9, 0.3)


def _damp(x: Field, y: Field) -> Field:
    return ramp(noise.ragged_at(x, y, *_MOISTURE), 0.4, 1.5) * _firm(x, y)


def _dunes(canvas: Canvas, level: Field, patchiness: Field) -> Field:
    """The light on low waves of sand, and on the ripples that cross them."""
    downwind = canvas.x * DOWN_SUN.x + canvas.y * DOWN_SUN.y + noise.smooth(canvas, 24, 9) * 1.9
    phase = downwind / 7.5
    phase -= np.floor(phase)
    lee = ramp(phase, 0.68, 0.72) * ramp(phase, 1.0, 0.74)
    light = (ramp(phase, 0, 0.7) * ramp(phase, 0.72, 0.68) * 0.05 - lee * 0.14) * ramp(
        level + patchiness * 0.1, 0.8, 1.3
    )
    if strength := canvas.shows(0.8):
        ripples = np.sin((downwind + noise.smooth(canvas, 7, 10) * 0.22) * (2 * np.pi / 0.8))
        light += ripples * ramp(level + patchiness * 0.35, 0.0, 1.0) * (0.04 * strength)
    return light
