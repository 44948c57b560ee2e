"""What people have put up in the air."""

import numpy as np

from game.ui.backdrop import noise
from game.ui.backdrop.canvas import Canvas, Field, Tones, from_multiple, length, ramp
from game.ui.backdrop.parts.cargo import Made, lots

_RED = "#c4392e"


class Tower(Made):
    """Concrete storeys that step back to a mast, with the red and white band that warns aircraft."""

    shadow_length = 7.0

    def paint_top(self, top: Canvas, depth: Field) -> None:
        girth, sunward = self.footprint.girth, self.footprint.sunward(top)
        along, across = self.footprint.frame.local(top.x, top.y)
        up_sun = top.shifted(-girth * 0.16)
        cast = self.footprint.depth(up_sun.x, up_sun.y)
        top.fill("#8f9096")
        for share, paint in ((0.36, "#b9b6b0"), (0.64, "#d8d2c4")):
            inset = depth - girth * share
            top.shade(top.inside(cast - girth * share) * 0.45)
            top.lay(paint, top.inside(inset))
            top.light((top.inside(inset) - top.inside(inset - girth * 0.1)) * (sunward * 0.3 - 0.12))
            top.lay(self.edge, top.line(inset, 0.14) * 0.7)
        seams = top.line(np.minimum(from_multiple(along, 1.8), from_multiple(across, 1.8)), 0.08)
        top.light(noise.ragged(top, 4, 190) * 0.02 - seams * 0.12)

        band = top.inside(min(girth * 0.17, 1.0) - depth)
        top.lay("#ece6d6", band)
        top.lay(_RED, band * top.inside(0.65 - from_multiple(along + across, 2.6)))
        top.light(band * sunward * 0.16)
        if self.footprint.depth(*np.array([self.footprint.frame.at], np.float32).T)[0] > girth * 0.7:
            spread = length(along, across)
            top.lay("#4a4650", top.inside(min(girth * 0.2, 1.0) - spread))
            top.lay("#ff5a48", top.inside(min(girth * 0.1, 0.5) - spread) * 0.7 + ramp(spread, 1.6, 0) ** 2 * 0.3)


class Balloon(Made):
    shadow_length = 0.0

    def paint_top(self, top: Canvas, depth: Field) -> None:
        spread, angle, light = self.polar(top)
        radius = self.footprint.width / 2
        top.fill(Tones("#8a7c8c", "#e0d6c0", "#fffaec").under(light))
        gores = top.inside((np.pi / 12 - from_multiple(angle, np.pi / 3)) * spread * radius)
        top.lay(Tones("#5c1c38", _RED, "#f0806a").under(light), np.maximum(gores, top.inside((0.2 - spread) * radius)))


class Barrage(Made):
    """Silver balloons, packed in a net."""

    shadow_length = 0.0

    def paint_top(self, top: Canvas, depth: Field) -> None:
        wide = min(max(self.footprint.thickness, 0.5), 3.2)
        lot = lots(top, self.footprint, wide * 1.7, wide)
        half_long, half_wide = lot.half
        spread = length(lot.along / half_long, lot.across / half_wide)
        top.fill("#4a4858")
        mesh = np.minimum(from_multiple(lot.along + lot.across, 0.8), from_multiple(lot.along - lot.across, 0.8))
        top.lay("#b8b4ac", top.line(mesh, 0.12) * 0.6)
        round_lot = lot._replace(along=lot.along / half_long, across=lot.across / half_wide)
        light = self.towards_sun(top, round_lot) * 0.8 + 0.3 - spread * spread * 0.5
        skin = top.inside((1 - spread) * half_wide)
        top.lay(Tones("#62607c", "#c4c4c8", "#fffaec").under(light), skin)
        top.lay(Tones("#5c1c38", _RED, "#f0806a").under(light), skin * top.line(lot.along, half_long * 0.4))
