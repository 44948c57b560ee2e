"""Random patterns that depend only on position, read from small textures that repeat without a seam.

Sizes are in metres. Patterns with different `salt` are unrelated.
"""

from functools import cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.fft import fftfreq, irfft2, rfft2, rfftfreq
from numpy.random import default_rng
from numpy.typing import NDArray

from game.ui.backdrop.canvas import Canvas, Field

_SIDE = 384  # texels
_BLOB = 32  # texels across one feature of the noise
_CELL = 24
_SMOOTH, _RAGGED = 8.0, 1.9  # how fast finer detail dies away


def smooth(canvas: Canvas, size: float, salt: int) -> Field:
    """Gentle swells, with a mean of 0 and a deviation of 1."""
    return _read(_clouds(_SMOOTH), canvas.x, canvas.y, _BLOB / size, salt)


def ragged(canvas: Canvas, size: float, salt: int) -> Field:
    """Like `smooth`, with the finer detail that gives a thresholded patch its coastline."""
    return _read(_clouds(_RAGGED), canvas.x, canvas.y, _BLOB / size, salt)


def ragged_at(x: Field, y: Field, size: float, salt: int) -> Field:
    """`ragged` at scattered points."""
    rows, columns = (_texels(metres, _BLOB / size, shift)[0] for metres, shift in ((y, 59 * salt), (x, 149 * salt)))
    return _clouds(_RAGGED)[rows, columns]


def smooth_at(x: Field, y: Field, size: float, salt: int) -> Field:
    """`smooth` in any coordinates, such as stretched or turned ones. It is several times slower."""
    (row, down), (column, across) = _texels(y, _BLOB / size, 59 * salt), _texels(x, _BLOB / size, 149 * salt)
    texture, start = _wrapped(), row * (_SIDE + 1) + column
    a, b, c, d = (texture.take(start + step) for step in (0, 1, _SIDE + 1, _SIDE + 2))
    upper = a + (b - a) * across
    values: Field = upper + (c + (d - c) * across - upper) * down
    return values


def streaks(canvas: Canvas, length: float, width: float, salt: int) -> Field:
    """`ragged`, drawn out from west to east."""
    return _read(_clouds(_RAGGED), canvas.x * (width / length), canvas.y, _BLOB / width, salt)


def relief(canvas: Canvas, size: float, salt: int) -> Field:
    """How much the slopes of `ragged`, taken as hills, face the sun."""
    return (ragged(canvas.shifted(size / _BLOB), size, salt) - ragged(canvas, size, salt)) * 5


def grain(canvas: Canvas) -> Field:
    """Speckle that differs from each pixel to the next."""
    return _read(_static(), canvas.x - 0.5 / canvas.scale, canvas.y - 0.5 / canvas.scale, canvas.scale, 0)


def cracks(canvas: Canvas, size: float, salt: int) -> Field:
    """The distance to the nearest crack between irregular plates."""
    return _read(_plates().gap, canvas.x, canvas.y, _CELL / size, salt) * size


def plate_tones(canvas: Canvas, size: float, salt: int) -> Field:
    """A value from -1 to 1 for each plate of `cracks`."""
    return _read(_plates().tone, canvas.x, canvas.y, _CELL / size, salt)


def dice(column: Field, row: Field, salt: int) -> Field:
    """A value from 0 to 1 for each square of a grid."""
    rows, columns = _texels(row, 1, 59 * salt)[0], _texels(column, 1, 149 * salt)[0]
    return _static()[rows, columns] / 2 + 0.5


def _texels(metres: Field, density: float, shift: int) -> tuple[NDArray[np.intp], Field]:
    """The texel before each position, and how far past it the position is."""
    position = metres * density
    whole = np.floor(position)
    return (whole.astype(np.intp) + shift) % _SIDE, position - whole


def _read(texture: Field, x: Field, y: Field, density: float, salt: int) -> Field:
    """Interpolate at a row of `x` and a column of `y`, one axis at a time, which is far quicker than point by point."""
    rows, down = _texels(y[:, 0], density, 59 * salt)
    columns, across = _texels(x[0], density, 149 * salt)
    upper = texture[rows]
    band = upper + (texture[(rows + 1) % _SIDE] - upper) * down[:, None]
    before, after = band.take(columns, axis=1), band.take((columns + 1) % _SIDE, axis=1)
    values: Field = before + (after - before) * across
    return values


@cache
def _static() -> Field:
    return default_rng(1).random((_SIDE, _SIDE), np.float32) * 2 - 1


@cache
def _spectrum() -> NDArray[np.complexfloating[Any, Any]]:
    return rfft2(_static())


@cache
def _clouds(decay: float) -> Field:
    """Static, filtered in the frequency domain so that no direction is favoured."""
    frequency = (np.hypot(fftfreq(_SIDE)[:, None], rfftfreq(_SIDE)) * _BLOB).astype(np.float32)
    texture: Field = irfft2(_spectrum() * (frequency / (1 + frequency ** (decay + 1)))).astype(np.float32)
    texture /= texture.std()
    return texture


@cache
def _wrapped() -> Field:
    return np.pad(_clouds(_SMOOTH), (0, 1), "wrap").ravel()


class _Plates(NamedTuple):
    gap: Field
    tone: Field


@cache
def _plates() -> _Plates:
    """Voronoi cells round one random site in each square of a grid, with wobbly borders."""
    count = _SIDE // _CELL
    sites = default_rng(2).random((3, count, count), np.float32)
    sites = sites.repeat(_CELL, axis=1).repeat(_CELL, axis=2)
    within = (np.arange(_SIDE, dtype=np.float32) % _CELL) / _CELL
    x, y = within + _clouds(_RAGGED) * 0.06, within[:, None] + _clouds(_RAGGED).T * 0.06
    nearest = second = tone = np.full((_SIDE, _SIDE), 9, np.float32)
    for row, column in product((-1, 0, 1), repeat=2):
        site_x, site_y, site_tone = np.roll(sites, (-row * _CELL, -column * _CELL), axis=(1, 2))
        reach = np.sqrt((column + site_x - x) ** 2 + (row + site_y - y) ** 2)
        tone = np.where(reach < nearest, site_tone, tone)
        nearest, second = np.minimum(nearest, reach), np.minimum(second, np.maximum(nearest, reach))
    return _Plates((second - nearest) / 2, tone * 2 - 1)
