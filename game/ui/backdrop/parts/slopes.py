"""The fall of the ground on a heap whose foot is an outline."""

from typing import NamedTuple

from game.ui.backdrop import noise
from game.ui.backdrop.canvas import Canvas, Field, length, ramp
from game.ui.backdrop.footprint import Footprint


class Slopes(NamedTuple):
    depth: Field
    east: Field  # the unit vector that points downhill
    south: Field
    foot_x: Field  # where a stone would roll out
    foot_y: Field


def slopes(canvas: Canvas, footprint: Footprint, depth: Field, wander: float) -> Slopes:
    """`wander` is the metres by which crests stray, so that they do not look ruled."""
    loose = ramp(depth, 0, wander * 3) * wander
    x, y = (axis + noise.ragged(canvas, wander * 14, salt) * loose for axis, salt in ((canvas.x, 180), (canvas.y, 181)))
    step = 1 / canvas.scale
    here = footprint.depth(x, y)
    east, south = here - footprint.depth(x + step, y), here - footprint.depth(x, y + step)
    steepness = length(east, south) + 0.05 * step
    east, south = east / steepness, south / steepness
    return Slopes(here, east, south, x + east * here, y + south * here)
