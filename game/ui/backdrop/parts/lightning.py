"""Forked bolts, which mark a storm in the air or in space."""

from collections.abc import Iterator
from random import Random

import numpy as np

from game.ui.backdrop import scatter
from game.ui.backdrop.canvas import Bounds, Canvas, ramp
from game.ui.backdrop.footprint import Footprint
from game.ui.backdrop.region import Region
from game.world.geometry import Point
from game.world.shapes import Strip

_SPACING = 12.0
_HALF_LENGTH = 5.5
_GLOW = 3.0


def paint(canvas: Canvas, region: Region, glow: str, core: str) -> None:
    reach = _HALF_LENGTH * 1.6 + _GLOW
    x, y, luck, _ = scatter.sites(canvas.bounds.grown(reach), _SPACING, 30)
    # Drawn towards the middles of their squares, so that bolts seldom tangle.
    x, y = (axis * 0.45 + (np.floor(axis / _SPACING) + 0.5) * (_SPACING * 0.55) for axis in (x, y))
    for at_x, at_y, seed in np.stack((x, y, luck), axis=1)[region.depth(x, y) > 1.5].tolist():
        if part := canvas.within(Bounds(at_x, at_y, at_x, at_y).grown(reach)):
            bolt = Region(tuple(Footprint(Strip(fork, 0.01)) for fork in _forks(Point(at_x, at_y), Random(seed))))
            gap, inside = -bolt.depth(part.x, part.y), ramp(region.depth(part.x, part.y), 0, 1.2)
            part.glow(glow, (ramp(gap, _GLOW, 0) ** 3 * 0.3 + ramp(gap, 0.5, 0) * 0.25) * inside)
            part.lay(core, part.line(gap, 0.2) * inside * 0.95)


def _forks(middle: Point, random: Random) -> Iterator[tuple[Point, ...]]:
    heading = random.uniform(0, 360)
    trunk = _zigzag(middle.towards(heading, -_HALF_LENGTH * 0.8), heading, 7, random)
    yield trunk
    for joint, side in ((2, -1), (4, 1)):
        yield _zigzag(trunk[joint], heading + side * random.uniform(35, 60), 3, random)


def _zigzag(start: Point, heading: float, steps: int, random: Random) -> tuple[Point, ...]:
    points = [start]
    for step in range(steps):
        points.append(points[-1].towards(heading + (-1) ** step * random.uniform(5, 50), random.uniform(0.8, 1.7)))
    return tuple(points)
