"""Roofs, in a style that the building's shape decides."""

import math
from itertools import product

import numpy as np

from game.ui.backdrop import fittings, noise
from game.ui.backdrop.canvas import DOWN_SUN, Canvas, Field, from_multiple, ramp
from game.ui.backdrop.fittings import Fitting
from game.ui.backdrop.footprint import Footprint, Frame, squared_gap
from game.ui.backdrop.solids import Solid
from game.world.geometry import Point, distance
from game.world.shapes import Circle, Polygon, edges

_RUST = "#8f4f2c"


def building(footprint: Footprint) -> Solid:
    if isinstance(footprint.shape, Circle):
        return Tank(footprint)
    if _is_rectangle(footprint) and footprint.width < 3.6:
        return Container(footprint)
    sheds_are_likely = footprint.length > 1.6 * footprint.width
    return (PitchedRoof if footprint.random().random() < (0.75 if sheds_are_likely else 0.4) else FlatRoof)(footprint)


def _is_rectangle(footprint: Footprint) -> bool:
    corners = footprint.outline
    return len(corners) == 4 and all(
        math.isclose(
            distance(footprint.frame.at, corner), math.hypot(footprint.length, footprint.width) / 2, rel_tol=0.05
        )
        for corner in corners
    )


def _sites(footprint: Footprint, spacing: float, clearance: float) -> list[Frame]:
    """A grid of places on a roof, centred on it and clear of its edges."""
    counts = [min(max(int(extent / spacing), 1), 12) for extent in (footprint.length, footprint.width)]
    alongs, acrosses = (
        [extent * ((step + 0.5) / count - 0.5) for step in range(count)]
        for extent, count in zip((footprint.length, footprint.width), counts, strict=True)
    )
    points = [footprint.frame.point(along, across) for along, across in product(alongs, acrosses)]
    depths = footprint.depth(*np.array(points, np.float32).T)
    return [
        footprint.frame._replace(at=point) for point, depth in zip(points, depths, strict=True) if depth > clearance
    ]


class FlatRoof(Solid):
    """A terrace behind a parapet."""

    shadow_length = 2.3
    _COLOURS = (("#c9ad84", "#eedbb4"), ("#a39d94", "#d9d2c2"), ("#c39a78", "#ecd0aa"))
    _KIT = (fittings.stairhead, fittings.solar_panel, fittings.cistern, fittings.cooler, fittings.awning, fittings.vent)

    def __init__(self, footprint: Footprint) -> None:
        super().__init__(footprint)
        random = footprint.random()
        sites = _sites(footprint, 4.2, 2.0)
        random.shuffle(sites)
        self._deck, self._parapet = random.choice(self._COLOURS)
        kit = random.sample(self._KIT, len(self._KIT))
        used = sites[: 3 + len(sites) // 3]
        self._fittings = [Fitting(kit[number % len(kit)], site) for number, site in enumerate(used)]

    def paint_top(self, top: Canvas, depth: Field) -> None:
        along, across = self.footprint.frame.local(top.x, top.y)
        stains = noise.ragged(top, 6, 90)
        seams = top.line(np.minimum(from_multiple(along, 2.8), from_multiple(across, 2.8)), 0.1)
        slabs = noise.dice(along / 2.8, across / 2.8, 91) - 0.5
        top.fill(self._deck)
        top.light(
            stains * 0.028 - ramp(stains, -1.0, -1.15) * 0.05 + slabs * 0.06 - seams * 0.14 + noise.grain(top) * 0.025
        )
        fittings.paint(top, self._fittings)

        thickness = min(0.6, self.footprint.width / 8)
        up_sun = self.footprint.depth(top.x - DOWN_SUN.x * 0.6, top.y - DOWN_SUN.y * 0.6)
        top.shade(top.inside(thickness - up_sun) * 0.34 + ramp(depth, thickness + 0.7, thickness) * 0.12)
        top.lay(self._parapet, top.inside(thickness - depth))
        top.light(top.inside(thickness - depth) * stains * 0.025 - top.line(depth - thickness, 0.1) * 0.25)


class PitchedRoof(Solid):
    """Corrugated sheets: a gable on a rectangle, and hips and valleys on any other outline."""

    shadow_length = 2.6
    _COLOURS = ("#6a908b", "#a8623f", "#7d8c99", "#6a908b", "#8a8f66")
    _SHEET = 1.4

    def __init__(self, footprint: Footprint) -> None:
        super().__init__(footprint)
        random = footprint.random()
        self._eaves = [(a, b) for a, b in edges(footprint.outline) if a != b]
        if _is_rectangle(footprint):
            longest = max(range(4), key=lambda side: distance(*self._eaves[side]))
            self._eaves = self._eaves[longest % 2 :: 2]
        self._fittings = [fitting for eave in self._eaves for fitting in self._fittings_above(*eave)]
        self._colour = random.sample(self._COLOURS, 2)[1]

    def _fittings_above(self, start: Point, end: Point) -> list[Fitting]:
        """A row of skylights on a sunny slope or of vents on a shaded one, wherever the slope has room."""
        eave, length = Frame.between(start, end), distance(start, end)
        count, rise = int(length / 4.6), 2.6
        if not count or not isinstance(self.footprint.shape, Polygon):
            return []
        points = [eave.point(length * (step + 0.5) / count, rise) for step in range(count)]
        higher = [eave.point(length * (step + 0.5) / count, rise + 1.3) for step in range(count)]
        roomy = self.footprint.depth(*np.array(higher, np.float32).T) > (1.5 if len(self._eaves) == 2 else rise + 1.2)
        if self.footprint.width < 2 * (rise + 1.3):
            return []
        draw = fittings.skylight if eave.sunward > 0 else fittings.vent
        return [Fitting(draw, eave._replace(at=point)) for point, fits in zip(points, roomy, strict=True) if fits]

    def paint_top(self, top: Canvas, depth: Field) -> None:
        (along, rise, dx, dy), ridge = self._slopes(top)
        sunward = dx * DOWN_SUN.y - dy * DOWN_SUN.x
        sheet, tier = along / self._SHEET, rise / 4.5 + np.rint(sunward * 9)
        top.fill(self._colour)
        top.lay(_RUST, ramp(noise.dice(sheet, tier, 92), 0.88, 0.9) * 0.55)
        streaks = noise.ragged_at(along * 7, rise * 0.8, 6, 93) + ramp(rise, 2.5, 0) * 0.9
        top.lay(_RUST, ramp(streaks, 1.0, 2.2) * 0.55)
        ribs = np.sin(along * (2 * np.pi / 0.467)) * (0.085 * top.shows(0.467))
        laps = top.line(from_multiple(rise, 4.5), 0.12) * 0.16
        top.light(sunward * 0.24 - 0.02 + ribs - laps + (noise.dice(sheet, tier, 94) - 0.5) * 0.1)
        top.shade(top.line(ridge, 0.62) * 0.35)
        top.lay("#d5d8cc", top.line(ridge, 0.3) * 0.85)
        fittings.paint(top, self._fittings)

    def _slopes(self, top: Canvas) -> tuple[Field, Field]:
        """Each pixel's place along and above its nearest eave, that eave's direction, and the distance to a ridge."""
        slope, rival = np.zeros((2, 4, *top.rgb.shape[1:]), np.float32)
        nearest, second = np.full((2, *top.rgb.shape[1:]), np.inf, np.float32)
        for start, end in self._eaves:
            eave = Frame.between(start, end)
            along, rise = eave.local(top.x, top.y)
            # Behind an inside corner two eaves are equally near, and the higher slope wins.
            gap = np.sqrt(squared_gap(along, rise, distance(start, end))) - rise * 0.002
            this = np.stack(np.broadcast_arrays(along, rise, np.float32(eave.dx), np.float32(eave.dy)))
            np.copyto(rival, this, where=gap < second)
            np.copyto(rival, slope, where=gap < nearest)
            np.copyto(slope, this, where=gap < nearest)
            nearest, second = np.minimum(nearest, gap), np.minimum(second, np.maximum(nearest, gap))
        fold = np.sqrt((slope[2] - rival[2]) ** 2 + (slope[3] - rival[3]) ** 2)
        valley = np.where(second - nearest < 0.03, np.abs(slope[1] - rival[1]), second - nearest)
        return slope, np.where(fold > 0.5, valley / np.maximum(fold, 0.5), np.float32(9))


class Container(Solid):
    """What is too narrow for a house."""

    shadow_length = 1.3
    soil_reach = 2.0

    def paint_top(self, top: Canvas, depth: Field) -> None:
        along, _ = self.footprint.frame.local(top.x, top.y)
        top.fill(self.footprint.random().choice(("#a04c38", "#6d7a5a", "#4f7183", "#b8924a")))
        top.lay(_RUST, ramp(noise.ragged(top, 3, 95), 0.8, 1.4) * 0.6)
        ribs = np.sin(along * (2 * np.pi / 0.55)) * (0.2 * top.shows(0.55))
        rim = top.inside(0.32 - depth)
        top.light(ribs * (1 - rim) + rim * self.footprint.sunward(top, depth) * 0.25)


class Tank(Solid):
    """A storage tank with a shallow conical lid."""

    shadow_length = 2.6

    def paint_top(self, top: Canvas, depth: Field) -> None:
        radius, centre = self.footprint.width / 2, self.footprint.frame.at
        dx, dy = top.x - centre.x, top.y - centre.y
        spread, angle = np.sqrt(dx * dx + dy * dy), np.arctan2(dy, dx)
        sunward = -(dx * DOWN_SUN.x + dy * DOWN_SUN.y) / (spread + 0.01)
        random = self.footprint.random()
        top.fill(random.choice(("#dcd6c6", "#cfd3cc", "#d9c9a4")))
        streaks = noise.ragged_at(angle * radius * 4, spread * 0.6, 5, 96) + ramp(depth, radius / 2, 0) * 0.8
        top.lay(_RUST, ramp(streaks, 1.0, 2.4) * 0.5)
        top.lay("#a2492f", top.line(depth - 0.25 - radius * 0.06, 0.2 + radius * 0.015) * 0.85)
        seams = top.line(from_multiple(angle, np.pi / (4 if radius < 5 else 8)) * spread, 0.1)
        rim = top.inside(0.15 + radius * 0.04 - depth)
        top.light(sunward * (0.15 + rim * 0.15) - 0.07 - seams * 0.24 - rim * 0.1)
        if radius > 1.5:
            kit = [Fitting(fittings.vent, self.footprint.frame)]
            if radius > 4.5:
                hatch = centre.towards(random.uniform(0, 360), radius * 0.55)
                kit.append(Fitting(fittings.hatch, Frame.between(hatch, centre)))
            fittings.paint(top, kit)
