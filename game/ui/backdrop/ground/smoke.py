"""A standing cloud, thick enough to explain why nobody sees through it."""

import numpy as np

from game.ui.backdrop import noise
from game.ui.backdrop.canvas import DOWN_SUN, Canvas, Field, colour, ramp
from game.ui.backdrop.region import Region

_SHADOW_LENGTH = 2.6


def paint(canvas: Canvas, region: Region) -> None:
    wisps = noise.ragged(canvas, 6, 40)
    up_sun = canvas.shifted(-_SHADOW_LENGTH)
    cast = region.depth(up_sun.x, up_sun.y)
    canvas.shade(ramp(cast + wisps * 0.4, -1.2, 1.5) * 0.34)

    depth = region.depth(canvas.x, canvas.y)
    cloud = canvas.draft()
    cloud.fill("#9a979e")
    cover = ramp(depth + wisps * 0.35, -1.1, 0.7) * 0.88
    for salt, size in enumerate((10.0, 7.0, 4.6), 14):
        for stagger in (0.0, 0.5):
            opacity, light = _puffs(canvas, region, wisps, size, stagger, 4 * salt + int(4 * stagger))
            cloud.lay(colour("#aeabae") + colour("#3a382e") * light, opacity)
            cover = np.maximum(cover, opacity)
    cloud.light(
        noise.relief(canvas, 11, 41) * 0.016
        + (depth - region.depth(*(lambda c: (c.x, c.y))(canvas.shifted(-1)))) * ramp(depth, 5, 0) * 0.14
    )
    canvas.lay(cloud.rgb, cover * 0.94)


def _puffs(canvas: Canvas, region: Region, wisps: Field, size: float, stagger: float, salt: int) -> tuple[Field, Field]:
    """The opacity and light of balls about `size` across, one to each square of a grid."""
    square = size * 1.4
    column, row = np.floor(canvas.x / square + stagger), np.floor(canvas.y / square + stagger)
    x = (column - stagger + 0.38 + noise.dice(column, row, salt) * 0.24) * square
    y = (row - stagger + 0.38 + noise.dice(column, row, salt + 1) * 0.24) * square
    dx, dy = (canvas.x - x) * (2 / size), (canvas.y - y) * (2 / size)
    spread = np.sqrt(dx * dx + dy * dy)
    fits = ramp(region.depth(x, y), size / 2 - 1.8, size / 2 - 1.0)
    opacity = ramp(spread + np.abs(wisps) * 0.16, 1.05, 0.7) * fits * (0.45 + size * 0.05)
    return opacity, 0.3 - (dx * DOWN_SUN.x + dy * DOWN_SUN.y) * 0.8 - spread * 0.3
