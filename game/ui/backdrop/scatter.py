"""Small things strewn in their thousands: stones, tufts, grass and bushes."""

import math
from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Color, Surface, Vector2

from game.ui import palette
from game.ui.backdrop import noise
from game.ui.backdrop.canvas import DOWN_SUN, Canvas, Field

_VARIANTS = 16
_SIDE = 96  # pixels of the drawing from which a stamp is reduced
_MIDDLE = Vector2(_SIDE * 0.44, _SIDE * 0.42)  # leaves room for a shadow
_RADIUS = _SIDE * 0.36
_DOWN_SUN = Vector2(DOWN_SUN)
_SUNLIGHT = "#fff0c0"


class Litter(NamedTuple):
    draw: Callable[[Surface, Color, Random], None]
    colours: tuple[str, ...]
    radii: tuple[float, float]  # metres, least and greatest
    spacing: float  # metres between neighbours where they grow thickest


def strew(canvas: Canvas, litter: Litter, chance: Callable[[Field, Field], Field], salt: int) -> None:
    """Stamp at most one piece in each square of a grid. `chance` gives the odds of a piece at each point."""
    if litter.spacing * canvas.scale < 3.5 or litter.radii[1] * canvas.scale < 1.5:
        return
    left, top, right, bottom = (math.floor(edge / litter.spacing) for edge in canvas.bounds.grown(litter.radii[1] * 2))
    row, column = np.mgrid[top : bottom + 1, left : right + 1].astype(np.float32).reshape(2, -1)
    east, south, luck, pick = (noise.dice(column, row, 4 * salt + draw) for draw in range(4))
    x, y = (column + east) * litter.spacing, (row + south) * litter.spacing
    kept = luck < chance(x, y)
    if kept.any():
        stamps = _stamps(litter, canvas.scale)
        columns = np.floor((x[kept].astype(float) - canvas.left) * canvas.scale).astype(int)
        rows = np.floor((y[kept].astype(float) - canvas.top) * canvas.scale).astype(int)
        variants = (pick[kept] * _VARIANTS).astype(int) % _VARIANTS
        for variant, at_column, at_row in zip(variants.tolist(), columns.tolist(), rows.tolist(), strict=True):
            _press(canvas, stamps[variant], at_column, at_row)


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


@lru_cache(maxsize=32)
def _stamps(litter: Litter, scale: float) -> list[_Stamp]:
    random = Random(0)
    least, greatest = litter.radii
    stamps = []
    for variant in range(_VARIANTS):
        drawing = Surface((_SIDE, _SIDE), pygame.SRCALPHA)
        litter.draw(drawing, Color(litter.colours[variant % len(litter.colours)]), random)
        radius = least + (greatest - least) * (variant / (_VARIANTS - 1)) ** 2
        side = max(round(radius * scale * _SIDE / _RADIUS), 2)
        # Reducing a drawing on transparent black is what multiplies its colours by their opacity.
        small = pygame.transform.smoothscale(drawing, (side, side))
        opacity = pygame.surfarray.array_alpha(small).T.astype(np.float32) / 255
        stamps.append(_Stamp(pygame.surfarray.array3d(small).T.astype(np.float32), 1 - opacity))
    return stamps


def _shadow(opacity: int) -> Color:
    tint = Color(palette.SHADOW)
    tint.a = opacity
    return tint.premul_alpha()


def _spoke(length: float, degrees: float) -> Vector2:
    return Vector2(length * _RADIUS, 0).rotate(degrees)


def stone(drawing: Surface, tint: Color, random: Random) -> None:
    corners = [_spoke(random.uniform(0.65, 1), angle + random.uniform(-22, 22)) for angle in range(0, 360, 60)]
    for offset, size, paint in (
        (0.36, 1.0, _shadow(105)),
        (0.0, 1.0, tint.lerp(palette.SHADOW, 0.22)),
        (-0.2, 0.72, tint.lerp(_SUNLIGHT, 0.2)),
    ):
        middle = _MIDDLE + _DOWN_SUN * offset * _RADIUS
        pygame.draw.polygon(drawing, paint, [middle + corner * size for corner in corners])


def tuft(drawing: Surface, tint: Color, random: Random) -> None:
    blades = [_spoke(random.uniform(0.5, 1.1), angle + random.uniform(0, 40)) for angle in range(0, 360, 36)]
    for blade in blades:
        pygame.draw.line(drawing, _shadow(70), _MIDDLE, _MIDDLE + blade * 0.8 + _DOWN_SUN * 0.6 * _RADIUS, 6)
    for blade in blades:
        pygame.draw.line(drawing, tint.lerp(_SUNLIGHT, random.uniform(0, 0.3)), _MIDDLE, _MIDDLE + blade, 5)


def grass(drawing: Surface, tint: Color, random: Random) -> None:
    """A sheaf of long blades, all bent by the same wind."""
    root = _MIDDLE + _spoke(0.75, 125)
    blades = [_spoke(random.uniform(1.0, 1.85), random.gauss(-55, 17)) for _ in range(11)]
    feet = [root + _spoke(random.uniform(-0.4, 0.4), 35) for _ in blades]
    for foot, blade in zip(feet, blades, strict=True):
        pygame.draw.line(drawing, _shadow(85), foot, foot + blade * 0.8 + _DOWN_SUN * 0.45 * _RADIUS, 5)
    for foot, blade in zip(feet, blades, strict=True):
        pygame.draw.line(drawing, tint.lerp("#5c5226", 0.3), foot, foot + blade / 2, 4)
        pygame.draw.line(drawing, tint.lerp(_SUNLIGHT, random.uniform(0, 0.45)), foot + blade / 2, foot + blade, 3)


def bush(drawing: Surface, tint: Color, random: Random) -> None:
    for offset, spread, leaf, paint in (
        (0.4, 0.7, 0.36, _shadow(95)),
        (0.0, 0.78, 0.3, tint.lerp("#1d2620", 0.45)),
        (-0.14, 0.62, 0.23, tint),
        (-0.3, 0.46, 0.13, tint.lerp("#d8dc88", 0.42)),
    ):
        middle = _MIDDLE + _DOWN_SUN * offset * _RADIUS
        for sprig in range(16):
            place = middle + _spoke(spread * math.sqrt(sprig / 15), sprig * 137.5 + random.uniform(-30, 30))
            pygame.draw.circle(drawing, paint, place, leaf * _RADIUS * random.uniform(0.65, 1.1))
