"""Drums and barricades."""

import math

from game.ui.backdrop import noise
from game.ui.backdrop.canvas import Bounds, Canvas, Field, facing, from_multiple, length, pick, ramp
from game.ui.backdrop.parts.cargo import Made, lots


class Barricade(Made):
    """Sandbags, with a striped pole laid along them."""

    def paint_top(self, top: Canvas, depth: Field) -> None:
        lot = lots(top, self.footprint, 1.15, 0.75)
        top.fill(pick(("#9d9466", "#8a8458", "#b0a274"), lot.luck))
        top.light(self.towards_sun(top, lot) * 0.5 - ramp(lot.depth, 0.16, 0) * 0.45 + noise.grain(top) * 0.04)
        along, across = self.footprint.course(top.x, top.y)
        width = min(self.footprint.thickness * 0.3, 0.55)
        top.shade(top.line(across, width + 0.25) * 0.6)
        top.lay("#f0e6d0", top.line(across, width))
        top.lay("#b8392c", top.line(across, width) * top.inside(0.45 - from_multiple(along + across, 1.8)))


class Drums(Made):
    """Standing on a round pallet, unless there is room for only one."""

    def paint_top(self, top: Canvas, depth: Field) -> None:
        radius, centre = self.footprint.width / 2, self.footprint.frame.at
        random = self.footprint.random("drums")
        top.fill("#5a4634")
        for at_x, at_y, size in _packed(radius, random.uniform(0, 6)):
            paint = random.choice(("#a8432f", "#a8432f", "#6d7a4a", "#c9b26a", "#8d9390"))
            x, y = centre.x + at_x, centre.y + at_y
            if part := top.within(Bounds(x, y, x, y).grown(size + 0.3)):
                east, south = (part.x - x) / size, (part.y - y) / size
                inset = (1 - length(east, south)) * size
                part.lay(self.edge, part.inside(inset + 0.08))
                part.lay(paint, part.inside(inset - 0.04))
                rim = part.inside(inset) - part.inside(inset - size * 0.26)
                part.light(rim * (0.25 + facing(east, south) * 0.35))
                part.lay(self.edge, part.inside((0.15 - length(east - 0.3, south + 0.2)) * size) * 0.7)


def _packed(radius: float, turn: float) -> list[tuple[float, float, float]]:
    """Equal circles in rings that fill a circle, from its middle."""
    if radius < 1.1:
        return [(0, 0, max(radius, 0.01))]
    rings = min(max(round((radius / 0.65 - 1) / 2), 1), 6)
    size = radius / (2 * rings + 1)
    places = [
        (2 * size * ring, turn + math.tau * step / (6 * ring))
        for ring in range(1, rings + 1)
        for step in range(6 * ring)
    ]
    return [(0, 0, size), *((out * math.cos(angle), out * math.sin(angle), size) for out, angle in places)]
