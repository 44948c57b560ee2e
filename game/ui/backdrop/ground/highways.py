"""The markings of roads wide enough for several lanes."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from game.ui.backdrop.canvas import Canvas, Field, from_multiple, ramp
from game.ui.backdrop.footprint import Footprint
from game.world.geometry import distance
from game.world.shapes import Strip

_WHITE, _OCHRE = "#ece6d2", "#e4c678"
# In metres.
_NARROWEST = 20.0
_LANE = 5.0  # as in a chase, whose cars keep to the lanes
_VERGE = 0.9  # between the edge line and the sand
_DASH, _DASH_PERIOD = 4.0, 11.0


def is_highway(road: Footprint) -> bool:
    return isinstance(road.shape, Strip) and road.shape.width >= _NARROWEST


def mark(surface: Canvas, highways: Sequence[tuple[Footprint, Field]], paved: Field, wear: Field) -> None:
    """Each highway comes with its depth; `paved` is that of all roads together.

    Where two meet, the longer keeps its lanes, and one edge line runs round both.
    """
    taken = np.full_like(paved, -99)
    for road, depth in sorted(highways, key=lambda each: -_length(each[0])):
        _mark_lanes(surface, road, ramp(depth, _VERGE, _VERGE + 0.4) * ramp(taken, _VERGE, _VERGE - 0.4) * wear)
        taken = np.maximum(taken, depth)
    beside = ramp(paved - taken, 1.2, 0.8)
    surface.light(ramp(paved, _VERGE, _VERGE - 0.2) * beside * 0.1)
    surface.lay(_OCHRE, surface.line(paved - _VERGE, 0.36) * beside * wear * 0.85)


def _mark_lanes(surface: Canvas, road: Footprint, strength: Field) -> None:
    half = road.thickness / 2 - _VERGE
    lane = 2 * half / round(2 * half / _LANE)
    along, across = road.course(surface.x, surface.y)
    from_line = from_multiple(across + half, lane)
    surface.light(ramp(np.abs(from_line - 0.32 * lane), 0.6, 0.1) * strength * -0.08)
    dashes = surface.inside(_DASH / 2 - from_multiple(along, _DASH_PERIOD)) * (np.abs(across) < half - lane / 2)
    surface.lay(_WHITE, surface.line(from_line, 0.32) * dashes * strength * 0.8)


def _length(road: Footprint) -> float:
    return sum(distance(a, b) for a, b in pairwise(road.outline)) / 2
