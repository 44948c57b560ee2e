"""Gas and grit that a craft can fly through."""

import numpy as np

from game.ui.backdrop import noise, scatter, stamps
from game.ui.backdrop.canvas import Canvas, ramp
from game.ui.backdrop.parts import lightning
from game.ui.backdrop.parts.patches import Strewn, clumps, frayed_depth
from game.ui.backdrop.region import Region
from game.ui.backdrop.scatter import Litter

_GAS = ((-0.9, "#4c2c68"), (-0.25, "#623676"), (0.4, "#7c4482"), (1.0, "#9a588c"), (1.6, "#bc7c98"))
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
    """Glowing gas that hides the stars, folded on itself."""
    wisps = noise.ragged(canvas, 5, 210).clip(-2.5, 2.5)
    depth = region.depth(canvas.x, canvas.y) + wisps * 0.3
    x, y = canvas.x + noise.smooth(canvas, 19, 211) * 3.2, canvas.y + noise.smooth(canvas, 19, 212) * 3.2
    folds = noise.smooth_at(x, y, 24, 213)
    thickness = folds * 0.62 + noise.smooth_at(x, y, 7, 214) * 0.24 + wisps * 0.05 + ramp(depth, 0, 8) * 1.2 - 0.8
    gas = canvas.draft()
    gas.fill("#402860")
    gas.terrace(thickness, _GAS, 0.26)
    gas.glow("#50284c", ramp(np.abs(folds + wisps * 0.05 - 0.3), 0.16, 0) * 0.4 + ramp(depth, 3, 0) ** 2 * 0.4)
    gas.shade(ramp(np.abs(noise.smooth_at(x, y, 30, 215) + wisps * 0.06), 0.3, 0) * ramp(depth, 0, 5) * 0.3)
    scatter.strew(gas, _NEWBORN, clumps(region, inset=2, least=0.25, crowding=0.2), 43)
    canvas.glow("#40184c", ramp(depth, -3, 0) ** 2 * 0.55)
    canvas.lay(gas.rgb, ramp(depth, -0.8, 0.6))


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
