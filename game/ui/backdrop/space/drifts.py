"""Gas and grit that a craft can fly through."""

import numpy as np

from game.ui.backdrop import noise, scatter, stamps
from game.ui.backdrop.canvas import Canvas, Tones, ramp
from game.ui.backdrop.parts import clouds, lightning
from game.ui.backdrop.parts.patches import Strewn, clumps, frayed_depth
from game.ui.backdrop.region import Region
from game.ui.backdrop.scatter import Litter

_GAS = clouds.Cloud(Tones("#38245c", "#58336e", "#7c4884"), opacity=0.97, softness=1.2)
_NEWBORN = Litter(stamps.flare, ("#ffd8ec", "#ffe8d0"), (0.6, 1.4), 8.0)

DEBRIS = Strewn(
    "#343c50", "#3c4660", "#4a5670", 0.28,
    (
        (Litter(stamps.spark, ("#8c98b0", "#6c7890"), (0.2, 0.4), 0.9), 0.3),
        (Litter(stamps.shard, ("#9aa6b8", "#6c788c", "#b8c4d0"), (0.25, 0.7), 1.7), 0.3),
    ),
)  # fmt: skip
SWARM = Strewn(
    "#4c3830", "#54392e", "#5c4638", 0.32,
    (
        (Litter(stamps.stone, ("#7c6450", "#5e4c44", "#96785c"), (0.16, 0.45), 0.8), 0.5),
        (Litter(stamps.stone, ("#a88868", "#86705e", "#b89c78"), (0.4, 1.0), 1.7), 0.45),
    ),
)  # fmt: skip
WRECKAGE = Strewn(
    "#4a3034", "#5c2a22", "#5c4448", 0.36,
    (
        (Litter(stamps.shard, ("#c4c6c8", "#7c828e", "#34466c", "#4a4650"), (0.4, 1.2), 1.8), 0.42),
        (Litter(stamps.plank, ("#b09a58", "#8c909a"), (0.9, 1.3), 2.6), 0.35),
        (Litter(stamps.spark, ("#ffb070", "#f0704a"), (0.3, 0.6), 2.0), 0.3),
    ),
)  # fmt: skip


def nebula(canvas: Canvas, region: Region) -> None:
    """Gas that hides the stars, lit from within."""
    depth = region.depth(canvas.x, canvas.y)
    canvas.glow("#2c1238", ramp(depth, -3.5, 0) ** 2 * 0.7)
    _GAS(canvas, region)
    heart = noise.ragged(canvas, 20, 210) * 0.5 + ramp(depth, 0, 9) * 1.3 - 0.3
    warmth = ramp(heart, 0, 1.8) * 0.7 + ramp(heart, 0.45, 0.65) * 0.14 + ramp(heart, 1.05, 1.25) * 0.16
    canvas.glow("#542a24", warmth * ramp(depth, 0, 2))
    canvas.glow("#001420", ramp(noise.ragged(canvas, 16, 211), 0, 1.5) * ramp(depth, 0, 2))
    scatter.strew(canvas, _NEWBORN, clumps(region, inset=2, least=0.25, crowding=0.2), 43)


def ion_storm(canvas: Canvas, region: Region) -> None:
    depth = frayed_depth(canvas, region)
    inside = canvas.inside(depth)
    charge = noise.smooth(canvas, 17, 216) + noise.ragged(canvas, 6, 217) * 0.08
    canvas.lay("#14443a", inside * 0.3)
    # Curtains, like an aurora's: sharp on one side and fading on the other.
    phase = charge * 0.7 % 1
    curtains = ramp(phase, 0, 0.05) * ramp(phase, 0.9, 0.05) ** 2
    canvas.glow(
        "#3c9060", inside * (curtains * 0.36 + ramp(depth, 2, 0) ** 2 * 0.25) + ramp(np.abs(depth), 1.0, 0) ** 2 * 0.2
    )
    lightning.paint(canvas, region, "#88e060", "#f0ffd0")
