"""A standing cloud, thick enough to explain why nobody sees through it."""

import numpy as np

from game.ui.backdrop import noise
from game.ui.backdrop.canvas import DOWN_SUN, Canvas, Field, ramp
from game.ui.backdrop.footprint import Footprint

_SHADOW_LENGTH = 2.6


def paint(canvas: Canvas, footprint: Footprint) -> None:
    wisps = noise.ragged(canvas, 6, 40)
    cast = footprint.depth(canvas.x - DOWN_SUN.x * _SHADOW_LENGTH, canvas.y - DOWN_SUN.y * _SHADOW_LENGTH)
    canvas.shade(ramp(cast + wisps * 0.4, -1.2, 1.5) * 0.34)

    depth = footprint.depth(canvas.x, canvas.y)
    cloud = canvas.draft()
    cloud.fill("#8d8a92")
    cover = ramp(depth + wisps * 0.3, -0.9, 1.0) * 0.8
    for salt, size in enumerate((6.0, 4.2, 3.0), 14):
        for opacity, light in _puffs(canvas, footprint, wisps, size, salt):
            tone = np.array([[[176]], [[173]], [[176]]], np.float32) + light * np.array(
                [[[58]], [[56]], [[46]]], np.float32
            )
            cloud.lay(tone, opacity)
            cover = np.maximum(cover, opacity)
    cloud.light(noise.relief(canvas, 9, 41) * 0.018 + footprint.sunward(canvas, depth) * ramp(depth, 5, 0) * 0.12)
    canvas.lay(cloud.rgb, cover * 0.92)


def _puffs(canvas: Canvas, footprint: Footprint, wisps: Field, size: float, salt: int) -> list[tuple[Field, Field]]:
    """The opacity and light of balls about `size` across, in two staggered grids of one ball to a square."""
    layers = []
    square = size * 1.4
    for stagger in (0.0, 0.5):
        column, row = np.floor(canvas.x / square + stagger), np.floor(canvas.y / square + stagger)
        east, south = (noise.dice(column, row, 4 * salt + int(4 * stagger) + draw) for draw in range(2))
        x, y = (column + 0.38 + east * 0.24 - stagger) * square, (row + 0.38 + south * 0.24 - stagger) * square
        dx, dy = (canvas.x - x) * (2 / size), (canvas.y - y) * (2 / size)
        spread = np.sqrt(dx * dx + dy * dy)
        opacity = ramp(spread + np.abs(wisps) * 0.1, 1.04, 0.72) * ramp(footprint.depth(x, y), size * 0.15, size * 0.3)
        layers.append((opacity * 0.8, 0.3 - (dx * DOWN_SUN.x + dy * DOWN_SUN.y) * 0.7 - spread * 0.3))
    return layers
