"""The surface of water, for the sea and for a pond."""

import numpy as np

from game.ui.backdrop import noise
from game.ui.backdrop.canvas import Canvas, Field, ramp
from game.ui.backdrop.region import Region

FOAM = "#e4f2e6"


def ripple(canvas: Canvas) -> None:
    """Light a swell that runs before the wind, with wavelets and glints where the gusts touch it."""
    gusts = noise.ragged(canvas, 34, 101)
    downwind = canvas.x * 0.3 + canvas.y * 0.95 + noise.smooth(canvas, 15, 102) * 1.1
    swell = np.sin(downwind * (2 * np.pi / 7.0))
    light = swell * 0.022 + gusts * 0.008
    if strength := canvas.shows(1.2):
        chop = noise.streaks(canvas, 6.5, 1.7, 103)
        crests = chop + swell * 0.35 + gusts * 0.3
        light += (ramp(crests, 0.8, 1.0) * 0.085 - ramp(crests, -0.9, -1.1) * 0.06 + chop * 0.012) * strength
        canvas.lay("#8cc4b0", ramp(crests, 1.9, 2.2) * (0.3 * strength))
        canvas.lay(FOAM, ramp(crests, 2.75, 3.0) * (0.6 * strength))
    canvas.light(light)


def caustics(canvas: Canvas, strength: Field) -> None:
    """The net of light on a shallow bottom."""
    if shown := canvas.shows(1.0):
        net = ramp(noise.cracks(canvas, 2.2, 104), 0.17, 0.02) * ramp(noise.ragged(canvas, 7, 105), -1.2, 1.2)
        canvas.lay("#d6efc8", net * strength * (0.4 * shown))


def waterline(canvas: Canvas, region: Region) -> None:
    """The exact edge of a shore, to be drawn over any fog or smoke that would hide it."""
    canvas.lay("#3c4038", canvas.line(region.depth(canvas.x, canvas.y), 0.28) * 0.45)


def surf(canvas: Canvas, depth: Field, reach: float) -> None:
    """Foam against an outline, and a broken line of it further out. None lies beyond `reach`."""
    out = -depth / reach
    lace, surge = noise.ragged(canvas, 2.5, 106), noise.smooth(canvas, 9, 107).clip(-2, 2)
    wash = ramp(out - surge * 0.05 - lace * 0.06, 0.27, 0.19)
    breaker = canvas.line((out - 0.62 - surge * 0.09 - lace * 0.025) * reach, 0.24) * ramp(lace + surge, -1.0, 0.8)
    canvas.lay(FOAM, (wash * 0.75 + breaker * 0.45 + ramp(out, 0.7, 0) * 0.08).clip(0, 0.9) * ramp(out, 1, 0.9))
