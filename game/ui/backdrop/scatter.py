"""The strewing of small things in their thousands."""

import math
from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Color, Surface

from game.ui.backdrop import noise
from game.ui.backdrop.canvas import Bounds, Canvas, Field
from game.ui.backdrop.stamps import RADIUS, SIDE

_VARIANTS = 16


class Litter(NamedTuple):
    draw: Callable[[Surface, Color, Random], None]
    colours: tuple[str, ...]
    radii: tuple[float, float]  # metres, least and greatest
    spacing: float  # metres between neighbours where they grow thickest


def sites(bounds: Bounds, spacing: float, salt: int) -> tuple[Field, Field, Field, Field]:
    """A point in each square of a grid that meets `bounds`, and two values from 0 to 1 for each."""
    left, top, right, bottom = (math.floor(edge / spacing) for edge in bounds)
    row, column = np.mgrid[top : bottom + 1, left : right + 1].astype(np.float32).reshape(2, -1)
    east, south, first, second = (noise.dice(column, row, 4 * salt + draw) for draw in range(4))
    return (column + east) * spacing, (row + south) * spacing, first, second


def strew(canvas: Canvas, litter: Litter, chance: Callable[[Field, Field], Field], salt: int) -> None:
    """Stamp at most one piece in each square of a grid. `chance` gives the odds of a piece at each point."""
    if litter.spacing * canvas.scale < 3.5 or litter.radii[1] * canvas.scale < 1.5:
        return
    x, y, luck, pick = sites(canvas.bounds.grown(litter.radii[1] * 2), litter.spacing, salt)
    kept = luck < chance(x, y)
    if kept.any():
        reduced = _reduced(litter, canvas.scale)
        columns = np.floor((x[kept].astype(float) - canvas.left) * canvas.scale).astype(int)
        rows = np.floor((y[kept].astype(float) - canvas.top) * canvas.scale).astype(int)
        variants = (pick[kept] * _VARIANTS).astype(int) % _VARIANTS
        for variant, at_column, at_row in zip(variants.tolist(), columns.tolist(), rows.tolist(), strict=True):
            _press(canvas, reduced[variant], at_column, at_row)


class _Stamp(NamedTuple):
    paint: Field  # already multiplied by its opacity
    clear: Field  # the share of the ground that shows through


def _press(canvas: Canvas, stamp: _Stamp, column: int, row: int) -> None:
    side = len(stamp.clear)
    left, top = column - side // 2, row - side // 2
    under = canvas.rgb[:, max(top, 0) : max(top + side, 0), max(left, 0) : max(left + side, 0)]
    if under.size:
        rows = slice(max(-top, 0), max(-top, 0) + under.shape[1])
        columns = slice(max(-left, 0), max(-left, 0) + under.shape[2])
        under *= stamp.clear[rows, columns]
        under += stamp.paint[:, rows, columns]


@lru_cache(maxsize=96)
def _reduced(litter: Litter, scale: float) -> list[_Stamp]:
    random = Random(0)
    least, greatest = litter.radii
    reduced = []
    for variant in range(_VARIANTS):
        drawing = Surface((SIDE, SIDE), pygame.SRCALPHA)
        litter.draw(drawing, Color(litter.colours[variant % len(litter.colours)]), random)
        radius = least + (greatest - least) * (variant / (_VARIANTS - 1)) ** 2
        side = max(round(radius * scale * SIDE / RADIUS), 2)
        # Reducing a drawing on transparent black is what multiplies its colours by their opacity.
        small = pygame.transform.smoothscale(drawing, (side, side))
        opacity = pygame.surfarray.array_alpha(small).T.astype(np.float32) / 255
        reduced.append(_Stamp(pygame.surfarray.array3d(small).T.astype(np.float32), 1 - opacity))
    return reduced
