"""Ground that can be driven over or through, apart from roads. Each kind has a crisp edge where its rules begin."""

import numpy as np

from game.ui.backdrop import noise, scatter, stamps
from game.ui.backdrop.canvas import Canvas, ramp
from game.ui.backdrop.parts.patches import clumps, frayed_depth
from game.ui.backdrop.region import Region
from game.ui.backdrop.scatter import Litter

_STONES = Litter(stamps.stone, ("#b9a288", "#8b6f5c", "#a58468", "#cdb590", "#78655a"), (0.16, 0.52), 0.85)
_BUSHES = Litter(stamps.bush, ("#66703f", "#5b6a48", "#7b7848", "#647448"), (0.8, 1.6), 1.8)
_TWIGS = Litter(stamps.tuft, ("#8f8a4c", "#4f5a34", "#a59a5c"), (0.45, 0.9), 1.2)
_GRASS = Litter(stamps.grass, ("#cfb468", "#bda25a", "#d9c480", "#a9a05c"), (0.8, 1.25), 0.8)
_BRICKS = Litter(stamps.shard, ("#d2c8b4", "#a5583e", "#b8ac98", "#7d746e"), (0.25, 0.65), 0.95)
_BEAMS = Litter(stamps.plank, ("#3d302c", "#7a5236", "#66807c"), (0.9, 1.25), 2.6)


def rough(canvas: Canvas, region: Region) -> None:
    depth = frayed_depth(canvas, region)
    ground = canvas.draft()
    ground.fill("#a07f60")
    ground.lay("#917a66", ramp(noise.ragged(canvas, 11, 20), 0.2, 0.4) * 0.7)
    light = noise.relief(canvas, 7, 21) * 0.035
    if strength := canvas.shows(1.0):
        gap = noise.cracks(canvas, 2.0, 22)
        light += (noise.plate_tones(canvas, 2.0, 22) * 0.07 + noise.grain(canvas) * 0.05) * strength
        ground.lay("#48322c", canvas.line(gap, 0.2) * ramp(noise.ragged(canvas, 8, 23), -1.6, 1.0) * (0.72 * strength))
    ground.light(light)
    ground.lay("#5c4234", ramp(depth, 0.6, 0) * 0.45)
    canvas.lay(ground.rgb, canvas.inside(depth))
    scatter.strew(canvas, _STONES, clumps(region, inset=0.1, least=0.14), 4)


def dense(canvas: Canvas, region: Region) -> None:
    depth = frayed_depth(canvas, region)
    ground = canvas.draft()
    ground.fill("#837a4e")
    ground.lay("#686542", ramp(noise.ragged(canvas, 6, 24), -0.2, 0.2) * ramp(depth, 0.3, 1.2))
    ground.light(noise.relief(canvas, 8, 25) * 0.06 + noise.grain(canvas) * 0.05)
    canvas.lay(ground.rgb, canvas.inside(depth) * 0.92)
    scatter.strew(canvas, _TWIGS, clumps(region, inset=0.1, least=0.6), 5)
    scatter.strew(canvas, _BUSHES, clumps(region, inset=0.6, least=0.55), 6)


def cover(canvas: Canvas, region: Region) -> None:
    depth = frayed_depth(canvas, region)
    inside = canvas.inside(depth)
    canvas.lay("#a08f52", inside * 0.92)
    canvas.lay("#7f7a3c", inside * ramp(depth, 0.9, 0) * 0.7)
    scatter.strew(canvas, _GRASS, clumps(region, inset=0.35, least=0.8), 7)
    gusts = np.sin((canvas.x - canvas.y * 1.3) * 0.6 + noise.smooth(canvas, 16, 26) * 1.6)
    canvas.light((gusts * 0.055 + noise.ragged(canvas, 9, 27) * 0.035) * inside)


def hazard(canvas: Canvas, region: Region) -> None:
    """A mire of wet mud and pools of tar, inside a pale crust."""
    depth = frayed_depth(canvas, region)
    canvas.lay("#e6d6b0", ramp(depth, -0.9, -0.1) * 0.5)
    mire = canvas.draft()
    mire.fill("#82654a")
    mire.lay("#66503f", ramp(depth + noise.ragged(canvas, 5, 28) * 0.35, 0.9, 1.1))
    if strength := canvas.shows(1.0):
        mire.lay("#3a2a24", canvas.line(noise.cracks(canvas, 1.3, 29), 0.13) * ramp(depth, 2.6, 0.4) * (0.6 * strength))
    mire.light(noise.relief(canvas, 7, 30) * 0.025 + noise.grain(canvas) * 0.035)

    swell = noise.smooth(canvas, 6.5, 31)
    pool = swell + noise.ragged(canvas, 4, 32) * 0.14 + 0.05 - ramp(depth, 1.2, 0.2) * 2.4
    mire.lay("#483830", ramp(pool, -0.5, -0.38) * 0.8)
    mire.lay("#2b262c", canvas.inside(pool))
    # A pool lies below the mud, so it glints along its far shore.
    far_shore = ramp(swell - noise.smooth(canvas.shifted(0.3), 6.5, 31), 0.04, 0.22)
    mire.lay("#b4b8c0", canvas.line(pool - 0.13, 0.11) * far_shore * 0.7)
    slick = ramp(np.sin(pool * 7 + noise.smooth(canvas, 4, 33) * 1.5), 0.2, 1)
    mire.lay("#5c6478", ramp(pool, 0.25, 0.9) * (0.2 + slick * 0.22))
    canvas.lay(mire.rgb, canvas.inside(depth))


def rubble(canvas: Canvas, region: Region) -> None:
    """A scorched floor, broken into slabs, under what fell on it. Nothing is left tall enough to cast a shadow."""
    depth = frayed_depth(canvas, region)
    soot = noise.ragged(canvas, 6, 38).clip(-2, 2)
    canvas.lay("#4a3c3a", ramp(depth + soot * 0.4, -1.9, 0.4) * 0.4)
    floor = canvas.draft()
    floor.fill("#968c80")
    floor.lay("#c4b8a2", ramp(depth, 0.8, 0.6) * ramp(soot, 0.5, 0.3))
    floor.lay("#3c3436", (ramp(soot, 0.1, 0.4) * 0.3 + ramp(soot, 0.9, 1.2) * 0.3))
    if strength := canvas.shows(1.0):
        floor.light((noise.plate_tones(canvas, 1.9, 39) * 0.16 + noise.grain(canvas) * 0.06) * strength)
        floor.lay("#332a2a", canvas.line(noise.cracks(canvas, 1.9, 39), 0.16) * (0.6 * strength))
    canvas.lay(floor.rgb, canvas.inside(depth))
    scatter.strew(canvas, _BRICKS, clumps(region, inset=-0.5, least=0.15, crowding=0.4), 10)
    scatter.strew(canvas, _BEAMS, clumps(region, inset=0.8, least=0.4), 11)
