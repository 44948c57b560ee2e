"""Several footprints taken as one shape."""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

import numpy as np

from game.ui.backdrop.canvas import Bounds, Canvas, Field
from game.ui.backdrop.footprint import REACH, Footprint

_PROBE = 2.0  # metres between the points at which a canvas is searched for a shape


class Region(NamedTuple):
    footprints: tuple[Footprint, ...]

    @classmethod
    def near(cls, canvas: Canvas, footprints: Iterable[Footprint], reach: float) -> "Region":
        """Those that come within `reach` of a canvas. The box of a long or bent shape is mostly empty."""
        found = [footprint for footprint in footprints if footprint.bounds.grown(reach).meets(canvas.bounds)]
        if found and reach + _PROBE < REACH:
            left, top, right, bottom = canvas.bounds
            x = np.arange(left, right + _PROBE, _PROBE, dtype=np.float32)[None, :]
            y = np.arange(top, bottom + _PROBE, _PROBE, dtype=np.float32)[:, None]
            found = [footprint for footprint in found if footprint.depth(x, y).max() > -reach - _PROBE]
        return cls(tuple(found))

    @property
    def bounds(self) -> Bounds:
        lefts, tops, rights, bottoms = zip(*(footprint.bounds for footprint in self.footprints), strict=True)
        return Bounds(min(lefts), min(tops), max(rights), max(bottoms))

    def depth(self, x: Field, y: Field) -> Field:
        return reduce(np.maximum, (footprint.depth(x, y) for footprint in self.footprints))

    def course(self, x: Field, y: Field) -> tuple[Field, Field]:
        """Coordinates along and across whichever shape each point is deepest in."""
        first, *others = self.footprints
        along, across = first.course(x, y)
        if others:
            deepest = first.depth(x, y)
            for other in others:
                depth, (u, v) = other.depth(x, y), other.course(x, y)
                along, across = np.where(depth > deepest, u, along), np.where(depth > deepest, v, across)
                deepest = np.maximum(deepest, depth)
        return along, across
