"""What people have built in space."""

import numpy as np

from game.ui.backdrop import noise
from game.ui.backdrop.canvas import Canvas, Field, Tones, from_multiple, length, pick, ramp
from game.ui.backdrop.parts.cargo import Made, lots

_HULL = Tones("#454664", "#a2a6b0", "#f0ecdc")
_RECESS, _LAMP, _WARNING = "#262a3c", "#ffe2a0", "#c9a840"


class Station(Made):
    """A plated hull, with lit windows round it and a raised spine between banks of solar cells."""

    edge = "#8a8ca4"

    def paint_top(self, top: Canvas, depth: Field) -> None:
        girth, sunward = self.footprint.girth, self.footprint.sunward(top)
        along, across = self._plating(top)
        plates = noise.dice(along / 2.4, across / 1.6, 230)
        seams = top.line(np.minimum(from_multiple(along, 2.4), from_multiple(across, 1.6)), 0.1)
        bevel, spine = min(girth * 0.2, 1.4), depth - girth * 0.66
        slanted = top.inside(bevel - depth) + top.inside(spine) - top.inside(spine - bevel * 0.7)
        top.fill(_HULL.under(plates * 0.25 - 0.1 - seams * 0.35 + slanted * sunward * 0.7 + top.inside(spine) * 0.25))

        well = np.minimum(depth - bevel - girth * 0.12, -spine - 0.1)
        bays = top.inside(np.minimum(well, from_multiple(along, 7.2) - 0.55))
        top.lay("#27345c", bays)
        cells = top.line(np.minimum(from_multiple(along, 0.8), from_multiple(across, 0.8)), 0.08)
        top.lay("#8498c4", bays * (cells * 0.45 + ramp(noise.smooth(top, 12, 231), 0, 2) * 0.25))
        up_sun = top.shifted(-bevel * 0.7)
        top.shade(top.inside(self.footprint.depth(up_sun.x, up_sun.y) - girth * 0.66) * top.inside(-spine) * 0.5)
        top.lay(_RECESS, top.line(spine, 0.14) * 0.8)

        gallery = top.line(depth - bevel, min(bevel * 0.5, 0.5))
        top.lay(_RECESS, gallery)
        windows = top.inside(0.25 - from_multiple(along + across, 1.0)) * (plates > 0.25)
        top.lay(_LAMP, top.line(depth - bevel, min(bevel * 0.3, 0.28)) * windows)
        top.lay("#b8483c", top.line(spine - bevel * 1.2, 0.3) * 0.85)

    def _plating(self, top: Canvas) -> tuple[Field, Field]:
        return self.footprint.course(top.x, top.y)


class Wheel(Station):
    """A round station, plated in rings."""

    def _plating(self, top: Canvas) -> tuple[Field, Field]:
        spread, angle, _ = self.polar(top)
        radius = self.footprint.width / 2
        # A whole number of bays, so that the pattern meets itself.
        return angle * (max(round(radius * 0.6), 4) * 7.2 / (2 * np.pi)), spread * radius


class Girder(Made):
    """A truss over dark plating: it blocks sight, so no stars show through it."""

    edge = "#5c5440"

    def paint_top(self, top: Canvas, depth: Field) -> None:
        bay = min(max(self.footprint.thickness, 1.0), 4.0)
        lot = lots(top, self.footprint, bay, bay)
        steel, bar = Tones("#54443c", "#b09a58", "#f4e4a8"), 0.1 + bay * 0.07
        brace = np.abs(lot.along / lot.half[0]) * lot.half[1] - np.abs(lot.across)
        top.fill("#30324a")
        top.lay("#14142a", top.line(brace, bar * 2.6) * 0.6)
        top.lay("#9a9ca8", top.line(brace, bar))
        chords = top.inside(bar * 1.3 - depth)
        top.lay(steel.plain, top.line(lot.depth, bar))
        top.lay(steel.under(self.footprint.sunward(top) * 0.7 + lot.luck * 0.2), chords)


class Mine(Made):
    edge = "#a0a0b4"

    def paint_top(self, top: Canvas, depth: Field) -> None:
        spread, angle, light = self.polar(top)
        radius = self.footprint.width / 2
        top.fill(Tones("#24223a", "#565868", "#b8b8bc").under(light))
        studs = length(from_multiple(angle, np.pi / 4) * spread, spread - 0.74)
        top.lay(_WARNING, top.inside((0.15 - studs) * radius))
        top.lay(_RECESS, top.inside((0.4 - spread) * radius))
        top.glow("#ff3828", ramp(spread, 0.6, 0.1) ** 2 * 0.5 + top.inside((0.2 - spread) * radius) * 0.5)


class Pods(Made):
    """Cargo, clamped together."""

    edge = "#77788c"

    def paint_top(self, top: Canvas, depth: Field) -> None:
        lot = lots(top, self.footprint, 3.2, 1.8)
        top.fill(pick(("#c8c6bc", "#a8483c", "#6f8a64", "#c8c6bc", _WARNING), lot.luck))
        top.lay(_RECESS, top.line(np.abs(lot.along) - lot.half[0] * 0.55, 0.22) * 0.6)
        top.light(self.towards_sun(top, lot._replace(along=lot.along * 0.2)) * 0.4 - ramp(lot.depth, 0.4, 0) * 0.3)
        top.lay(_RECESS, top.line(lot.depth, 0.2))
