"""Open water, and the stretches of it that slow or shake a boat."""

from game.ui.backdrop import noise, scatter, stamps
from game.ui.backdrop.canvas import Canvas, ramp
from game.ui.backdrop.parts import waves
from game.ui.backdrop.parts.patches import Strewn, clumps, frayed_depth
from game.ui.backdrop.region import Region
from game.ui.backdrop.scatter import Litter

_DEPTHS = ((-1.1, "#205a5a"), (-0.3, "#23605d"), (0.5, "#276761"), (1.3, "#2b6d64"))
_SHINGLE = Litter(stamps.stone, ("#6f9478", "#5a846e", "#93ad86"), (0.15, 0.45), 1.2)

REEDS = Strewn(
    "#336048", "#244a38", "#6c9058", 0.7,
    (
        (Litter(stamps.pad, ("#6c9c50", "#568a48", "#86ac5a"), (0.25, 0.5), 1.3), 0.3),
        (Litter(stamps.tuft, ("#6f9440", "#52783a", "#8fa84c"), (0.7, 1.2), 1.3), 0.35),
        (Litter(stamps.grass, ("#a3b457", "#c4bd6c", "#7f9e48"), (0.8, 1.3), 1.3), 0.45),
    ),
)  # fmt: skip
FLOTSAM = Strewn(
    "#3f4a3c", "#2a2c30", "#9aa890", 0.55,
    (
        (Litter(stamps.shard, ("#8f7a5c", "#66807c", "#94574a"), (0.25, 0.8), 1.5), 0.3),
        (Litter(stamps.plank, ("#b08c58", "#7a5a3a", "#44362e", "#9a7648"), (0.8, 1.15), 1.3), 0.45),
    ),
)  # fmt: skip


def paint(canvas: Canvas) -> None:
    canvas.fill("#1d5456")
    canvas.terrace(noise.ragged(canvas, 80, 130) + noise.streaks(canvas, 8, 2.5, 131) * 0.06, _DEPTHS, 0.05)
    waves.ripple(canvas)


def shallows(canvas: Canvas, region: Region) -> None:
    """A ribbed sandbank, seen through the water."""
    depth = frayed_depth(canvas, region)
    bars = noise.ragged(canvas, 13, 132) * 0.5 + ramp(depth, 0, 6) * 1.6
    bed = canvas.draft()
    bed.fill("#4c8c74")
    bed.terrace(bars, ((0.45, "#609b7a"), (1.15, "#76a680"), (1.9, "#8cb086")), 0.06)
    scatter.strew(bed, _SHINGLE, clumps(region, inset=0.4, least=0.03, crowding=0.3), 13)
    waves.ripple(bed)
    waves.caustics(bed, ramp(depth, -1, 1))
    bed.lay("#a9d0ac", canvas.line(depth - 0.1, 0.22) * 0.5)
    canvas.lay(bed.rgb, canvas.inside(depth) * 0.92)


def rapids(canvas: Canvas, region: Region) -> None:
    """White water, streaming along the shape over standing waves."""
    depth = frayed_depth(canvas, region)
    along, across = region.course(canvas.x, canvas.y)
    lace = noise.ragged(canvas, 2.2, 133)
    across = across + noise.smooth(canvas, 9, 134) * 0.5
    threads = noise.smooth_at(along * 0.2, across, 1.5, 135)
    steps = noise.smooth_at(along, across * 0.45, 6.5, 136)
    churn = threads * 0.62 + steps * 0.4 + lace * 0.3 + ramp(depth, 1.0, 0) * 0.6
    water = canvas.draft()
    water.fill("#2a6c6a")
    water.terrace(churn, ((-0.8, "#3d847c"), (-0.1, "#62a094"), (0.5, "#9cc6b8"), (1.05, waves.FOAM)), 0.1)
    canvas.lay(water.rgb, canvas.inside(depth))
