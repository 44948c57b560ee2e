"""What all solids have in common: the ground at their feet, a shadow and an exact edge."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable

import numpy as np

from game.ui.backdrop import noise
from game.ui.backdrop.canvas import DOWN_SUN, Canvas, Field, ramp
from game.ui.backdrop.footprint import Footprint
from game.world.shapes import Circle, Polygon, Shape, Strip


class Solid(ABC):
    shadow_length: float  # metres
    soil = "#9b8a72"
    soil_reach = 3.0
    edge = "#2b2224"
    raggedness = 0.0  # metres by which the painted edge may stray from the true one

    def __init__(self, footprint: Footprint) -> None:
        self.footprint = footprint

    @abstractmethod
    def paint_top(self, top: Canvas, depth: Field) -> None:
        """Cover `top`. Whatever falls outside the footprint is cut away afterwards."""

    def paint_soil(self, canvas: Canvas) -> None:
        depth = self.footprint.depth(canvas.x, canvas.y) / self.soil_reach
        patches = depth + noise.ragged(canvas, 8, 60) * 0.16
        canvas.lay(
            self.soil, (ramp(patches, -0.62, -0.56) * 0.25 + ramp(patches, -0.9, 0) * 0.45) * ramp(depth, -1, -0.7)
        )

    def shadow(self, canvas: Canvas) -> Field:
        """The opacity of the footprint swept away from the sun, and of the gloom all round its foot."""
        _, rows, columns = canvas.rgb.shape
        steps = math.ceil(self.shadow_length * canvas.scale)
        # What lies up-sun of the canvas casts shadows on it too.
        x = canvas.x[:, :1] + np.arange(-steps, columns, dtype=np.float32) / canvas.scale
        y = canvas.y[:1] + np.arange(-steps, rows, dtype=np.float32)[:, None] / canvas.scale
        wider = self.footprint.depth(x, y)
        depth = wider[steps:, steps:]
        swept = depth.copy()
        for step in range(1, steps + 1):
            row, column = steps - round(step * DOWN_SUN.y), steps - round(step * DOWN_SUN.x)
            np.maximum(swept, wider[row : row + rows, column : column + columns], out=swept)
        return ramp(swept, -0.12 - 0.5 / canvas.scale, 0.12) * 0.44 + ramp(depth, -0.8, 0) ** 2 * 0.2

    def paint(self, canvas: Canvas) -> None:
        depth = self.footprint.depth(canvas.x, canvas.y)
        if depth.max() > -1 / canvas.scale:
            if self.raggedness:
                depth += noise.ragged(canvas, 3.5, 61).clip(-1.3, 1.3) * (self.raggedness / 1.3)
            top = canvas.draft()
            self.paint_top(top, depth)
            top.lay(self.edge, canvas.line(depth, 0.26) * 0.8)
            canvas.lay(top.rgb, canvas.inside(depth + 0.04))


def by_shape(
    disc: Callable[[Footprint], Solid], strip: Callable[[Footprint], Solid], other: Callable[[Footprint], Solid]
) -> Callable[[Footprint], Solid]:
    styles: dict[type[Shape], Callable[[Footprint], Solid]] = {Circle: disc, Strip: strip, Polygon: other}
    return lambda footprint: styles[type(footprint.shape)](footprint)
