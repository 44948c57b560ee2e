"""Concrete barrier blocks, laid end to end."""

import numpy as np

from game.ui.backdrop import noise
from game.ui.backdrop.canvas import Canvas, Field, from_multiple, ramp
from game.ui.backdrop.parts.solids import Solid

_BLOCK = 2.4


class Wall(Solid):
    shadow_length = 1.0
    soil_reach = 1.6

    def paint_top(self, top: Canvas, depth: Field) -> None:
        thickness = self.footprint.thickness
        along, across = self.footprint.course(top.x, top.y)
        # A thick wall is several courses of blocks, with staggered joints.
        courses = max(round(thickness / 1.7), 1)
        breadth = max(thickness / courses, 0.1)
        across = (across + thickness / 2).clip(breadth / 4, thickness - breadth / 4)
        course = np.floor(across / breadth)
        along = along + course * (_BLOCK / 2)
        block = np.floor(along / _BLOCK)

        top.fill("#d2c8b4")
        stripes = top.inside(0.2 - from_multiple(along + across, 0.8))
        top.lay("#b5523a", stripes * (noise.dice(block, course, 70) > 0.8) * (0.7 * top.shows(0.8)))
        bevel = top.inside(min(thickness * 0.32, 0.45) - depth)
        top.light(
            (noise.dice(block, course, 71) - 0.6) * 0.16
            + noise.ragged(top, 2.5, 72) * 0.03
            + bevel * (self.footprint.sunward(top) * 0.26 - 0.12)
        )
        joint = np.minimum(from_multiple(along, _BLOCK), from_multiple(across, breadth) + (courses == 1))
        top.lay("#3a302e", top.line(joint, 0.17) * 0.8 + ramp(joint, 0.35, 0) * 0.1)
