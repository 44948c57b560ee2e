"""A marked way through water, air or space."""

from dataclasses import dataclass

import numpy as np

from game.ui.backdrop import noise
from game.ui.backdrop.canvas import Canvas, from_multiple, length, ramp
from game.ui.backdrop.region import Region
from game.world.shapes import Strip

_MARKS_APART = 12.0


@dataclass(frozen=True)
class Lane:
    """Its marks are mere points of colour, which nobody would steer round."""

    tint: str
    opacity: float
    line: str
    marks: tuple[str, str]  # to the left and the right

    def __call__(self, canvas: Canvas, region: Region) -> None:
        depth = region.depth(canvas.x, canvas.y)
        along, across = region.course(canvas.x, canvas.y)
        inside = canvas.inside(depth)
        flow = noise.smooth_at(along * 0.07, across, 2.2, 54)
        canvas.lay(self.tint, inside * (0.85 + ramp(depth, 1.5, 1.8) * 0.15) * self.opacity)
        canvas.lay(self.line, inside * ramp(flow, 1.1, 1.5) * 0.09)

        # Dashes and marks are counted along strips: on a side that lies across its course they would smear.
        spread = np.full_like(depth, 9)
        strips = Region(tuple(each for each in region.footprints if isinstance(each.shape, Strip)))
        edge = canvas.line(depth, 0.2) * 0.45
        if strips.footprints:
            beside = strips.depth(canvas.x, canvas.y) >= depth
            spread = np.where(beside, length(from_multiple(along + _MARKS_APART / 2, _MARKS_APART), depth), spread)
            edge *= np.where(beside, 0.4 + canvas.inside(0.9 - from_multiple(along, 3.0)), 1)
        canvas.lay(self.line, edge * ramp(spread, 0.8, 1.4))
        for code, side in zip(self.marks, (across < 0, across >= 0), strict=True):
            canvas.lay(code, (ramp(spread, 1.3, 0.2) ** 2 * 0.4 + canvas.inside(0.36 - spread) * 0.6) * side)
        canvas.lay("#fff8e8", canvas.inside(0.14 - spread) * (0.8 * canvas.shows(0.6)))
