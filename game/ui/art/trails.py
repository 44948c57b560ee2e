"""What moving craft leave behind them.

A trail is too big and too changeable to be painted as a picture, so it is dabbed straight onto the screen.
"""

import functools
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pygame import BLEND_RGBA_MULT, Surface

from game.ui.art.fields import Ramp, colourise, ramp
from game.ui.art.sketch import share
from game.ui.art.stamps import Pixel
from game.world.media import Medium


class _Strand(NamedTuple):
    """A line of dabs. Each pair runs from the craft to the oldest end, and distances are in widths of the craft."""

    colour: str
    offset: tuple[float, float]  # to both sides, or 0 for one line down the middle
    girth: tuple[float, float]
    opacity: float  # of one dab
    scatter: float = 0
    spacing: float = 0.42  # as a share of the girth


_STRANDS = {
    Medium.GROUND: (_Strand("#141014", (0.36, 0.36), (0.2, 0.2), 0.62),),
    Medium.WATER: (
        _Strand("#d8f4f4", (0, 0), (0.9, 1.7), 0.4, scatter=0.12),
        _Strand("#ffffff", (0.5, 1.8), (0.24, 0.4), 0.62, scatter=0.06, spacing=0.2),
    ),
    Medium.AIR: (_Strand("#ffffff", (0.3, 0.32), (0.14, 0.22), 0.6),),
    Medium.SPACE: (_Strand("#4c9cff", (0, 0), (0.5, 0.3), 0.26), _Strand("#d8f4ff", (0, 0), (0.14, 0.1), 0.8)),
}
_AGES = 12
_OPACITY_STEPS = 24
_MOST_DABS = 400  # in one line, however long
_THINNEST, _THICKEST = 4, 48  # pixels
_FURTHEST = 1e6  # pixels, beyond which a position would overflow
_JITTER = np.random.default_rng(2).normal(size=(_MOST_DABS, 2))

_Dabs = list[tuple[Surface, Pixel]]


def draw_trail(
    screen: Surface, points: Sequence[Pixel], zoom: float, medium: Medium, width: float, strength: float
) -> None:
    """Skid marks, a wake, contrails or an engine's glow, along pixels that run from oldest to newest.

    `width` is the craft's, in metres, and `strength` runs from 0 to 1.
    """
    steps = round(share(strength) * _OPACITY_STEPS)
    if steps and len(points) > 1:
        left, top = (math.floor(max(-_FURTHEST, min(side, _FURTHEST))) for side in points[0])
        shape = tuple((round(x - left, 3), round(y - top, 3)) for x, y in points)
        screen.fblits([(dab, (left + x, top + y)) for dab, (x, y) in _dabs(shape, medium, max(0, width * zoom), steps)])


# Most trails keep their shape from one frame to the next, even in a pan.
@functools.lru_cache(maxsize=64)
def _dabs(points: tuple[Pixel, ...], medium: Medium, beam: float, strength: int) -> _Dabs:
    # As complex numbers, a path is interpolated and turned in one step.
    path = np.array(points, dtype=float).clip(-_FURTHEST, _FURTHEST).view(complex)[:, 0]
    legs = path[1:] - path[:-1]
    moved = legs != 0
    if not moved.any():
        return []
    path, legs = np.append(path[:1], path[1:][moved]), legs[moved]
    lengths = np.abs(legs)
    marks = np.append(0, lengths.cumsum())
    dabs: _Dabs = []
    for strand in _STRANDS[medium]:
        young, old = (round(min(max(_THINNEST, girth * beam), _THICKEST)) for girth in strand.girth)
        # Counted from the oldest end, so that foam stays where it is as the trail grows.
        run = np.arange(0, marks[-1], max(strand.spacing * (young + old) / 2, marks[-1] / (_MOST_DABS - 1)))
        age = 1 - run / marks[-1]
        middle = np.interp(run, marks, path)
        across = np.interp(run, marks[1:] - lengths / 2, legs / lengths) * 1j * beam
        offset = strand.offset[0] + (strand.offset[1] - strand.offset[0]) * age
        if strand.offset[0]:
            offset = np.stack([offset, -offset])
        offset = offset + _JITTER[: len(run)].T[: offset.ndim] * strand.scatter * (0.3 + age)
        brushes, sides = _brushes(strand, young, old, strength)
        stage = (age * (_AGES - 0.001)).astype(int)
        corner = middle + across * offset - (sides[stage] / 2 - 0.25) * (1 + 1j)
        # Half-pixel steps keep a thin line from looking jagged.
        x, y = np.floor(2 * corner.real).astype(int), np.floor(2 * corner.imag).astype(int)
        places = zip((x >> 1).ravel().tolist(), (y >> 1).ravel().tolist(), strict=True)
        dabs += zip(brushes[stage, x & 1, y & 1].ravel().tolist(), places, strict=True)
    return dabs


@functools.lru_cache(maxsize=256)
def _brushes(strand: _Strand, young: int, old: int, strength: int) -> tuple[NDArray[np.object_], NDArray[np.int_]]:
    """A strand's dabs by age and by half-pixel shift in x and y, and their sides by age."""
    brushes, sides = np.empty((_AGES, 2, 2), dtype=object), np.linspace(young, old, _AGES).round().astype(int)
    for stage, side in enumerate(sides.tolist()):
        opacity = math.ceil(strand.opacity * strength * (1 - stage / _AGES) ** 1.2) / _OPACITY_STEPS
        for x, y in np.ndindex(2, 2):
            brush = brushes[stage, x, y] = _dab(strand.colour, side, x, y).copy()
            brush.fill((255, 255, 255, round(255 * opacity)), special_flags=BLEND_RGBA_MULT)
    return brushes, sides


@functools.lru_cache(maxsize=1024)
def _dab(colour: str, side: int, shift_x: int, shift_y: int) -> Surface:
    x, y = ((np.arange(side + 1) + 0.5 - shift / 2) * 2 / side - 1 for shift in (shift_x, shift_y))
    opacity = np.maximum(1 - x[:, None] ** 2 - y[None, :] ** 2, 0) ** 2
    return colourise(opacity, _plain(colour), opacity)


@functools.cache
def _plain(colour: str) -> Ramp:
    return ramp((0, colour), (1, colour))
