"""Standing or running water, sunk between muddy banks."""

from game.ui.backdrop import noise, scatter, stamps
from game.ui.backdrop.canvas import Canvas, ramp
from game.ui.backdrop.parts import waves
from game.ui.backdrop.parts.patches import frayed_depth
from game.ui.backdrop.region import Region
from game.ui.backdrop.scatter import Litter

REACH = 6.0
_SEDGE = Litter(stamps.tuft, ("#5f7a3a", "#7a8c44", "#4c6636"), (0.45, 0.9), 1.0)
_DEPTHS = ((0.9, "#4f8c76"), (2.2, "#377a6c"), (4.4, "#286762"), (8.0, "#215b5a"))


def paint(canvas: Canvas, region: Region) -> None:
    depth = frayed_depth(canvas, region)
    patches = noise.ragged(canvas, 7, 120).clip(-2, 2)
    canvas.lay("#868a4c", ramp(depth + patches * 0.8, -3.0, -2.6) * 0.5)
    canvas.lay("#6e5840", ramp(depth + patches * 0.2, -1.2, -0.9) * 0.8)
    scatter.strew(
        canvas,
        _SEDGE,
        lambda x, y: ramp(region.depth(x, y), -3.5, -0.8) * ramp(noise.ragged_at(x, y, 7, 120), -0.5, 1),
        12,
    )
    water = canvas.draft()
    water.fill("#739c7c")
    water.terrace(depth * (1 + patches * 0.13), _DEPTHS, 0.15)
    waves.ripple(water)
    waves.caustics(water, ramp(depth, 3.5, 0.5) * 0.7)
    up_sun = canvas.shifted(-0.7)
    water.shade(ramp(region.depth(up_sun.x, up_sun.y), 0.15, -0.1) * 0.35)
    water.lay(waves.FOAM, canvas.line(depth - 0.1, 0.2) * 0.5)
    canvas.lay(water.rgb, canvas.inside(depth + 0.05))
