"""Buildings, each in a style that its shape decides."""

from itertools import product

import numpy as np

from game.ui.backdrop import noise
from game.ui.backdrop.canvas import DOWN_SUN, Canvas, Field, from_multiple, ramp
from game.ui.backdrop.footprint import Footprint, Frame
from game.ui.backdrop.parts import fittings
from game.ui.backdrop.parts.fittings import RUST, Fitting
from game.ui.backdrop.parts.sheds import Shed
from game.ui.backdrop.parts.solids import Solid
from game.world.shapes import Circle


def building(footprint: Footprint) -> Solid:
    if isinstance(footprint.shape, Circle):
        return Tank(footprint)
    if footprint.is_rectangle and footprint.width < 3.6:
        return Container(footprint)
    odds_of_shed = 0.75 if footprint.length > 15 else 0.35
    return Shed(footprint) if footprint.random("style").random() < odds_of_shed else House(footprint)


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


class House(Solid):
    """A flat roof behind a parapet."""

    shadow_length = 2.3
    _COLOURS = (("#c9ad84", "#eedbb4"), ("#aba08e", "#ddd4c0"), ("#bfa07c", "#e8d2ac"))
    _KIT = (fittings.stairhead, fittings.solar_panel, fittings.cistern, fittings.cooler, fittings.awning, fittings.vent)

    def __init__(self, footprint: Footprint) -> None:
        super().__init__(footprint)
        random = footprint.random("paint")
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
        up_sun = top.shifted(-0.6)
        cast = top.inside(thickness - self.footprint.depth(up_sun.x, up_sun.y))
        top.shade(cast * 0.34 + ramp(depth, thickness + 0.7, thickness) * 0.12)
        top.lay(self._parapet, top.inside(thickness - depth))
        top.light(top.inside(thickness - depth) * stains * 0.025 - top.line(depth - thickness, 0.1) * 0.25)


class Container(Solid):
    """What is too narrow for a house."""

    shadow_length = 1.3
    soil_reach = 2.0

    def paint_top(self, top: Canvas, depth: Field) -> None:
        along, _ = self.footprint.frame.local(top.x, top.y)
        top.fill(self.footprint.random("paint").choice(("#a04c38", "#6d7a5a", "#4f7183", "#a98c58")))
        top.lay(RUST, ramp(noise.ragged(top, 3, 95), 0.8, 1.4) * 0.6)
        ribs = np.sin(along * (2 * np.pi / 0.55)) * (0.2 * top.shows(0.55))
        rim = top.inside(0.32 - depth)
        top.light(ribs * (1 - rim) + rim * self.footprint.sunward(top) * 0.25)


class Tank(Solid):
    """A storage tank with a shallow conical lid."""

    shadow_length = 2.6

    def paint_top(self, top: Canvas, depth: Field) -> None:
        radius, centre = self.footprint.width / 2, self.footprint.frame.at
        dx, dy = top.x - centre.x, top.y - centre.y
        spread, angle = np.sqrt(dx * dx + dy * dy), np.arctan2(dy, dx)
        sunward = -(dx * DOWN_SUN.x + dy * DOWN_SUN.y) / (spread + 0.01)
        random = self.footprint.random("paint")
        top.fill(random.choice(("#dcd6c6", "#cfd3cc", "#d9c9a4")))
        streaks = noise.ragged_at(angle * radius * 4, spread * 0.6, 5, 96) + ramp(depth, radius / 2, 0) * 0.8
        top.lay(RUST, ramp(streaks, 1.0, 2.4) * 0.5)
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
