"""Rock and ice."""

import numpy as np

from game.ui.backdrop import noise, scatter
from game.ui.backdrop.canvas import Bounds, Canvas, Field, Tones, facing, length, ramp
from game.ui.backdrop.parts.shelves import Shelf
from game.ui.backdrop.parts.slopes import slopes
from game.ui.backdrop.parts.solids import Solid

# Even the night side is paler than the sky, so that the whole outline shows.
_STONES = (Tones("#2e2842", "#7a6c6a", "#dcc4a0"), Tones("#2a2a44", "#70707a", "#d0ccbc"))


class Asteroid(Solid):
    shadow_length = 0.0
    edge = "#6a6488"
    raggedness = 0.25

    def paint_top(self, top: Canvas, depth: Field) -> None:
        girth = self.footprint.girth
        slope = slopes(top, self.footprint, depth, min(0.15 + girth * 0.04, 0.8))
        steep = ramp(slope.depth, girth * 0.85, 0)
        facet = min(1.2 + girth * 0.22, 4.5)
        light = facing(slope.east, slope.south) * np.sqrt(steep) * (0.45 + steep * 0.5) + 0.05 - steep * steep * 0.15
        light += noise.plate_tones(top, facet, 220) * (0.07 + steep * 0.2)
        light += noise.relief(top, 7, 221) * 0.04 + noise.grain(top) * 0.04
        relief = Canvas(light[None], top.left, top.top, top.scale)
        for salt, radius in enumerate((min(girth * 0.36, 5.0), min(girth * 0.14, 1.5)), 44):
            if radius * top.scale > 2:
                self._craters(relief, radius, salt)
        top.fill(self.footprint.random("stone").choice(_STONES).under(light))

    def _craters(self, relief: Canvas, greatest: float, salt: int) -> None:
        x, y, size, luck = scatter.sites(relief.bounds.grown(greatest * 1.4), greatest * 2.4, salt)
        radii = greatest * (0.45 + size * 0.55)
        kept = (luck < 0.3 + greatest * 0.15) & (self.footprint.depth(x, y) > radii * 1.15)
        for at_x, at_y, radius in np.stack((x, y, radii), axis=1)[kept].tolist():
            if part := relief.within(Bounds(at_x, at_y, at_x, at_y).grown(radius * 1.4)):
                east, south = (part.x - at_x) / radius, (part.y - at_y) / radius
                spread, sunward = length(east, south), facing(east, south)
                bowl = part.inside((1 - spread) * radius)
                rim = ramp(spread, 1.35, 1) * (1 - bowl) * (sunward * 0.4 + 0.1)
                part.rgb[:] += rim - bowl * (part.rgb * 0.5 + 0.16 + sunward * spread * 0.7)


class IceShelf(Shelf):
    edge = "#c0ccd8"
    surface = "#545e74", "#5e6a7e", "#6a7688"
    brink = Tones("#343a5c", "#7c8ca4", "#dce6ec")
