"""Ground that can be driven over or through, apart from roads. Each kind has a crisp edge where its rules begin."""

from collections.abc import Callable

import numpy as np

from game.ui.backdrop import noise, scatter
from game.ui.backdrop.canvas import DOWN_SUN, Canvas, Field, ramp
from game.ui.backdrop.footprint import Footprint
from game.ui.backdrop.scatter import Litter

_STONES = Litter(scatter.stone, ("#b9a288", "#8b6f5c", "#a58468", "#cdb590", "#78655a"), (0.16, 0.52), 0.85)
_BUSHES = Litter(scatter.bush, ("#66703f", "#566a42", "#7b7844", "#5d7a45"), (0.7, 1.5), 1.8)
_TWIGS = Litter(scatter.tuft, ("#8f8a4c", "#4f5a34", "#a59a5c"), (0.45, 0.9), 1.2)
_GRASS = Litter(scatter.grass, ("#dcc064", "#c9ad52", "#e6d07e", "#b3a650"), (0.8, 1.25), 0.8)


def rough(canvas: Canvas, footprint: Footprint) -> None:
    depth = _frayed_depth(canvas, footprint)
    ground = canvas.draft()
    ground.fill("#977559")
    ground.lay("#86705f", ramp(noise.ragged(canvas, 11, 20), 0.2, 0.4) * 0.7)
    light = noise.relief(canvas, 7, 21) * 0.035
    if strength := canvas.shows(1.2):
        gap = noise.cracks(canvas, 2.0, 22)
        light += (noise.plate_tones(canvas, 2.0, 22) * 0.09 + noise.grain(canvas) * 0.05) * strength
        ground.lay("#48322c", canvas.line(gap, 0.2) * ramp(noise.ragged(canvas, 8, 23), -2.2, 0.6) * (0.8 * strength))
    ground.light(light)
    ground.lay("#5c4234", ramp(depth, 0.6, 0) * 0.45)
    canvas.lay(ground.rgb, canvas.inside(depth))
    scatter.strew(canvas, _STONES, _clumps(footprint, inset=0.1, least=0.14), 4)


def dense(canvas: Canvas, footprint: Footprint) -> None:
    depth = _frayed_depth(canvas, footprint)
    ground = canvas.draft()
    ground.fill("#6e6c40")
    ground.lay("#525a38", ramp(noise.ragged(canvas, 6, 24), -0.2, 0.2) * ramp(depth, 0.3, 1.2))
    ground.light(noise.relief(canvas, 8, 25) * 0.06 + noise.grain(canvas) * 0.05)
    canvas.lay(ground.rgb, canvas.inside(depth) * 0.92)
    scatter.strew(canvas, _TWIGS, _clumps(footprint, inset=0.1, least=0.6), 5)
    scatter.strew(canvas, _BUSHES, _clumps(footprint, inset=0.6, least=0.6), 6)


def cover(canvas: Canvas, footprint: Footprint) -> None:
    depth = _frayed_depth(canvas, footprint)
    inside = canvas.inside(depth)
    canvas.lay("#a8964c", inside * 0.92)
    canvas.lay("#7f7a3c", inside * ramp(depth, 0.9, 0) * 0.7)
    scatter.strew(canvas, _GRASS, _clumps(footprint, inset=0.35, least=0.8), 7)
    gusts = np.sin((canvas.x - canvas.y * 1.3) * 0.6 + noise.smooth(canvas, 16, 26) * 1.6)
    canvas.light((gusts * 0.055 + noise.ragged(canvas, 9, 27) * 0.035) * inside)


def hazard(canvas: Canvas, footprint: Footprint) -> None:
    """A mire of dark mud and pools of tar, inside a pale crust."""
    depth = _frayed_depth(canvas, footprint)
    canvas.lay("#e6d6b0", ramp(depth, -0.9, -0.1) * 0.6)
    mire = canvas.draft()
    mire.fill("#74533c")
    mire.lay("#523a30", ramp(depth + noise.ragged(canvas, 5, 28) * 0.35, 0.7, 1.0))
    mire.lay(
        "#30221f", canvas.line(noise.cracks(canvas, 1.3, 29), 0.13) * ramp(depth, 2.6, 0.4) * canvas.shows(1) * 0.6
    )
    mire.light(noise.relief(canvas, 6, 30) * 0.085 + noise.grain(canvas) * 0.04)

    # Pools lie below the mud, so their far banks catch the sun and their near ones shade them.
    shore = ramp(depth, 2.2, 0.4) * 2.2
    pool = noise.smooth(canvas, 8, 31) + noise.ragged(canvas, 4, 32) * 0.16 + 0.15 - shore
    beyond = Canvas(canvas.rgb, canvas.left + DOWN_SUN.x * 0.3, canvas.top + DOWN_SUN.y * 0.3, canvas.scale)
    bank = noise.smooth(canvas, 8, 31) - noise.smooth(beyond, 8, 31)
    mire.light(ramp(np.abs(pool + 0.12), 0.3, 0.05) * bank * 2.4)
    mire.lay("#1c1820", canvas.inside(pool * 1.5))
    sheen = ramp(noise.smooth(canvas, 5, 33) + bank * 4, 0.2, 1.6)
    mire.lay("#5d6584", ramp(pool, 0.15, 0.5) * sheen * 0.55)
    canvas.lay(mire.rgb, canvas.inside(depth))


def _frayed_depth(canvas: Canvas, footprint: Footprint) -> Field:
    return footprint.depth(canvas.x, canvas.y) + noise.ragged(canvas, 3, 19) * 0.15


def _clumps(footprint: Footprint, inset: float, least: float) -> Callable[[Field, Field], Field]:
    """Odds that swell here and there inside a shape, and along its edge to mark it."""

    def chance(x: Field, y: Field) -> Field:
        depth = footprint.depth(x, y)
        return (least + ramp(noise.ragged_at(x, y, 8, 34), 0, 2) * 0.6 + ramp(depth, 1.4, 0.6) * 0.5) * (depth > inset)

    return chance
