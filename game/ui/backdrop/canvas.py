"""A window of floating-point pixels on the map, and the few ways in which paint goes on it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui import palette
from game.world.geometry import Point

# One value for each pixel or point, in single precision for speed. Colours have their channels on the first axis.
Field = NDArray[np.floating[Any]]

DOWN_SUN = Point(0.6, 0.8)  # the way shadows fall
_WARMTH = np.array([1.0, 0.97, 0.8], np.float32).reshape(3, 1, 1)  # blue varies least: light is warm, shade violet


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def grown(self, metres: float) -> "Bounds":
        return Bounds(self.left - metres, self.top - metres, self.right + metres, self.bottom + metres)

    def meets(self, other: "Bounds") -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )


class Tones(NamedTuple):
    """The colours of one material."""

    shaded: str
    plain: str
    sunlit: str

    def under(self, light: Field) -> Field:
        """Paint for each pixel, where `light` runs from -1 in full shade to 1 in full sun."""
        shaded, plain, sunlit = map(colour, self)
        paint: Field = plain + (sunlit - plain) * light.clip(0, 1) + (plain - shaded) * light.clip(-1, 0)
        return paint


@cache
def colour(code: str) -> Field:
    return np.array(pygame.Color(code)[:3], np.float32).reshape(3, 1, 1)


def ramp(values: Field, low: float, high: float) -> Field:
    """0 at `low` and 1 at `high`, whichever is the greater, and level beyond them."""
    shares = (values - low) * (1 / (high - low))
    return shares.clip(0, 1, out=shares)


def facing(east: Field, south: Field) -> Field:
    """How much a slope that falls in this direction faces the sun."""
    return east * -DOWN_SUN.x - south * DOWN_SUN.y


def length(x: Field, y: Field) -> Field:
    """Several times quicker than `np.hypot`."""
    lengths: Field = np.sqrt(x * x + y * y)
    return lengths


def pick(codes: Sequence[str], shares: Field) -> Field:
    """Paint for each pixel, chosen from a list by a value from 0 to 1."""
    table = np.concatenate([colour(code)[:, 0] for code in codes], axis=1)
    return table.take((shares * len(codes)).astype(np.intp), axis=1, mode="clip")


def from_multiple(values: Field, period: float) -> Field:
    """How far each value is from the nearest multiple of `period`."""
    gaps: Field = np.abs(values - np.rint(values / period) * period)
    return gaps


@dataclass(frozen=True)
class Canvas:
    rgb: Field  # channel, row, column
    left: float  # metres
    top: float
    scale: float  # pixels per metre

    @cached_property
    def x(self) -> Field:
        """The centres of the pixels, as a row that broadcasts against the column `y`."""
        return (self.left + (np.arange(self.rgb.shape[2]) + 0.5) / self.scale).astype(np.float32)[None, :]

    @cached_property
    def y(self) -> Field:
        return (self.top + (np.arange(self.rgb.shape[1]) + 0.5) / self.scale).astype(np.float32)[:, None]

    @cached_property
    def bounds(self) -> Bounds:
        _, rows, columns = self.rgb.shape
        return Bounds(self.left, self.top, self.left + columns / self.scale, self.top + rows / self.scale)

    def within(self, bounds: Bounds) -> "Canvas | None":
        """The part inside `bounds`, if any. It shares this canvas's pixels."""
        if not bounds.meets(self.bounds):
            return None
        left, top, scale = self.left, self.top, self.scale
        column, row = max(int((bounds.left - left) * scale), 0), max(int((bounds.top - top) * scale), 0)
        rgb = self.rgb[
            :, row : math.ceil((bounds.bottom - top) * scale), column : math.ceil((bounds.right - left) * scale)
        ]
        return Canvas(rgb, left + column / scale, top + row / scale, scale) if rgb.size else None

    def draft(self) -> "Canvas":
        """A copy to paint on freely, and then to `lay` back through a mask."""
        return Canvas(self.rgb.copy(), self.left, self.top, self.scale)

    def shifted(self, metres: float) -> "Canvas":
        """The same pixels, as if they lay further from the sun: for reading a pattern at an offset."""
        return Canvas(self.rgb, self.left + DOWN_SUN.x * metres, self.top + DOWN_SUN.y * metres, self.scale)

    def shows(self, metres: float) -> float:
        """How strongly to paint a pattern of this period: not at all when it would only alias."""
        return min(max(metres * self.scale / 2 - 1, 0.0), 1.0)

    def inside(self, depth: Field) -> Field:
        """The antialiased mask of wherever `depth`, in metres, is positive."""
        return ramp(depth, -0.5 / self.scale, 0.5 / self.scale)

    def line(self, offset: Field, width: float) -> Field:
        """The antialiased mask of a line along which `offset`, in metres, is zero."""
        pixels = width * self.scale
        return self.inside(max(pixels, 1) / self.scale / 2 - np.abs(offset)) * min(pixels, 1)

    def fill(self, paint: str | Field) -> None:
        self.rgb[:] = colour(paint) if isinstance(paint, str) else paint

    def lay(self, paint: str | Field, opacity: Field) -> None:
        change = (colour(paint) if isinstance(paint, str) else paint) - self.rgb
        change *= opacity
        self.rgb[:] += change

    def glow(self, code: str, strength: Field) -> None:
        """Add light, where `lay` would cover what is there."""
        self.rgb[:] += colour(code) * strength

    def terrace(self, level: Field, steps: Sequence[tuple[float, str]], blur: float) -> None:
        """Lay each colour wherever `level` is above the value that goes with it."""
        for start, code in steps:
            self.lay(code, ramp(level, start - blur, start + blur))

    def light(self, gain: Field) -> None:
        """Brighten by a share, or darken where it is negative."""
        factor = gain * _WARMTH
        factor += 1
        self.rgb[:] *= factor

    def shade(self, opacity: Field) -> None:
        self.lay(palette.SHADOW, opacity)

    def to_surface(self) -> pygame.Surface:
        surface = pygame.Surface(self.rgb.shape[:0:-1], depth=32)
        pygame.surfarray.blit_array(surface, (self.rgb + 0.5).clip(0, 255).astype(np.uint8).T)
        return surface
