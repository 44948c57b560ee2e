"""Stars, faint gas and one far galaxy. There is no planet, which would look like something to steer round."""

import numpy as np

from game.ui.backdrop import noise, scatter, stamps
from game.ui.backdrop.canvas import Bounds, Canvas, Field, length, ramp
from game.ui.backdrop.scatter import Litter

_FAINT = Litter(stamps.spark, ("#7f88b0", "#a0a4c0", "#6a7098", "#a8948c"), (0.16, 0.34), 1.5)
_NEARER = Litter(stamps.spark, ("#e4e8ff", "#ffe6c4", "#b8c8f0"), (0.3, 0.62), 5.0)
_BRIGHT = Litter(stamps.flare, ("#dce4ff", "#ffe0c0"), (0.8, 1.5), 21.0)
_GALAXY = Bounds(66, 42, 66, 42)
_GALAXY_RADIUS = 15.0


def paint(canvas: Canvas) -> None:
    canvas.fill("#0d1022")
    fray = noise.ragged(canvas, 14, 200) * 0.16
    band = _milky_way(canvas.x, canvas.y)
    violet, teal = noise.ragged(canvas, 110, 201) + fray, noise.ragged(canvas, 130, 202) + fray
    canvas.glow("#0e0818", ramp(violet, -0.4, 1.8) * 0.8 + ramp(violet, 0.55, 0.7) * 0.12)
    canvas.glow("#020f14", ramp(teal, -0.2, 1.8) * 0.8 + ramp(teal, 0.7, 0.85) * 0.12)
    canvas.glow("#16151f", band * ramp(noise.ragged(canvas, 38, 203) + fray, -1.6, 1.2))
    # The speckle also hides the steps between such dark colours.
    speckle = noise.grain(canvas)
    canvas.glow("#e0e4ff", speckle * 0.005 + ramp(speckle + band * 0.012, 0.996, 1.012) * 0.2)
    if part := canvas.within(_GALAXY.grown(_GALAXY_RADIUS)):
        _galaxy(part)
    scatter.strew(canvas, _FAINT, lambda x, y: 0.07 + _milky_way(x, y) * 0.25, 40)
    scatter.strew(canvas, _NEARER, lambda x, y: 0.2 + _milky_way(x, y) * 0.2, 41)
    scatter.strew(canvas, _BRIGHT, lambda x, y: np.full_like(x, 0.3), 42)


def _milky_way(x: Field, y: Field) -> Field:
    return ramp(np.cos((x * 0.45 + y * 0.89 - 135) / 42), 0.2, 1) ** 2


def _galaxy(canvas: Canvas) -> None:
    east, south = (canvas.x - _GALAXY.left) / _GALAXY_RADIUS, (canvas.y - _GALAXY.top) / _GALAXY_RADIUS
    along, across = east * 0.9 - south * 0.44, (east * 0.44 + south * 0.9) * 2.3
    spread = length(along, across)
    arms = 0.55 + np.cos(2 * np.arctan2(across, along) - np.log(spread + 0.05) * 5.5) * 0.45
    canvas.glow("#34385c", ramp(spread, 1, 0) * arms * (0.9 + noise.ragged(canvas, 2, 204) * 0.15))
    canvas.glow("#6c5c44", np.exp(spread * -9) * ramp(spread, 1, 0.5))
