"""What stands or floats in the water."""

import numpy as np

from game.ui.backdrop import noise, stamps
from game.ui.backdrop.canvas import Canvas, Field, Tones, from_multiple, pick, ramp
from game.ui.backdrop.footprint import Footprint
from game.ui.backdrop.parts import waves
from game.ui.backdrop.parts.buildings import Tank
from game.ui.backdrop.parts.cargo import Made, lots
from game.ui.backdrop.parts.rocks import Rock
from game.ui.backdrop.parts.sheds import Shed
from game.ui.backdrop.parts.solids import Solid
from game.ui.backdrop.scatter import Litter
from game.world.shapes import Circle

_GRANITE = Tones("#2c2c3c", "#77746f", "#dad4bc")
_RED, _WHITE = "#c4392e", "#ece6d6"


def lapped(solid: Solid, canvas: Canvas) -> None:
    """The shore is painted afterwards, so what stands on it stays dry."""
    waves.surf(canvas, solid.footprint.depth(canvas.x, canvas.y), min(solid.soil_reach, 3.2))


class Skerry(Rock):
    edge = "#1f2628"
    stone = _GRANITE
    plateau, summit = "#8b897a", "#a3a08c"
    boulders = Litter(stamps.stone, ("#a8a492", "#77746f", "#7c8858"), (0.12, 0.65), 1.2)

    def paint_top(self, top: Canvas, depth: Field) -> None:
        super().paint_top(top, depth)
        moss = noise.ragged(top, 6, 150)
        top.lay("#6c7c40", ramp(moss, 0.5, 0.7) * ramp(depth, 1.5, 3) * 0.45)
        top.lay("#25382e", ramp(depth + moss * 0.15, 0.7, 0.45) * 0.5)


class Breakwater(Solid):
    """A concrete walk between two banks of boulders."""

    shadow_length = 1.5
    soil_reach = 2.4
    raggedness = 0.15

    def paint_top(self, top: Canvas, depth: Field) -> None:
        gap = noise.cracks(top, 1.3, 151)
        boulders = (noise.cracks(top.shifted(0.15), 1.3, 151) - gap) * 3 + noise.plate_tones(top, 1.3, 151) * 0.3
        top.fill(
            _GRANITE.under((boulders - ramp(gap, 0.1, 0) * 0.7) * top.shows(1.0) + self.footprint.sunward(top) * 0.25)
        )
        along, _ = self.footprint.course(top.x, top.y)
        walk = self.footprint.depth(top.x, top.y) - min(self.footprint.girth * 0.55, 2.2)
        top.shade(top.inside(walk + 0.18) * 0.55)
        top.lay("#cdc5b0", top.inside(walk))
        slabs = (noise.dice(along / 3, along * 0, 152) - 0.6) * 0.14 - top.line(from_multiple(along, 3), 0.14) * 0.4
        top.light(top.inside(walk) * slabs)


class Wharf(Solid):
    """A shed or a tank, and round it the edge of the deck on piles that carries it."""

    shadow_length = 2.6
    soil_reach = 1.8

    def __init__(self, footprint: Footprint) -> None:
        super().__init__(footprint)
        self._house = Tank(footprint) if isinstance(footprint.shape, Circle) else Shed(footprint)
        self._deck = min(footprint.girth * 0.26, 1.3)

    def paint_top(self, top: Canvas, depth: Field) -> None:
        self._house.paint_top(top, depth - self._deck)
        along, across = self.footprint.frame.local(top.x, top.y)
        deck = top.draft()
        deck.fill(pick(("#a88a5e", "#977a52", "#b59868"), noise.dice(along / 0.5, across / 4, 153)))
        deck.light(top.line(from_multiple(along, 0.5), 0.08) * -0.4)
        deck.lay("#3c2e26", top.inside(0.25 - from_multiple(along + across, 3.0)) * top.inside(0.5 - depth))
        up_sun = top.shifted(-1.0)
        deck.shade(top.inside(self.footprint.depth(up_sun.x, up_sun.y) - self._deck) * 0.45)
        top.lay(deck.rgb, top.inside(self._deck - depth))
        top.lay(self.edge, top.line(depth - self._deck, 0.18) * 0.8)


class Buoy(Made):
    def paint_top(self, top: Canvas, depth: Field) -> None:
        spread, angle, light = self.polar(top)
        radius = self.footprint.width / 2
        top.fill(_RED)
        top.lay(_WHITE, top.inside((np.pi / 8 - from_multiple(angle, np.pi / 2)) * spread * radius))
        top.lay("#3a3d42", top.inside((0.45 - spread) * radius))
        top.lay("#ffe9a0", top.inside((0.22 - spread) * radius))
        top.light(light * 0.4)


class Boom(Made):
    """Floats threaded on a chain."""

    shadow_length = 0.4

    def paint_top(self, top: Canvas, depth: Field) -> None:
        lot = lots(top, self.footprint, 2.4, 1.8)
        top.fill(pick((_RED, _WHITE), lot.number % 2))
        top.light(self.towards_sun(top, lot._replace(along=lot.along * 0.1)) * 0.45 - ramp(lot.depth, 0.35, 0) * 0.3)
        top.lay("#2c2e32", top.inside(np.abs(lot.along) - 1.02))
