"""Things that are round, or packed in rows that fill an outline."""

from typing import NamedTuple

import numpy as np

from game.ui.backdrop import noise
from game.ui.backdrop.canvas import Canvas, Field, facing, from_multiple, length, pick, ramp
from game.ui.backdrop.footprint import Footprint
from game.ui.backdrop.parts.solids import Solid
from game.world.shapes import Strip


class Lots(NamedTuple):
    """For each pixel, its place in the lot that it falls in."""

    along: Field  # metres from the lot's middle
    across: Field
    depth: Field  # metres from its nearest side
    luck: Field  # from 0 to 1, the same all over a lot
    number: Field  # of the lot in its row
    half: tuple[float, float]  # the length and width of every lot, halved


def lots(canvas: Canvas, footprint: Footprint, long: float, wide: float) -> Lots:
    """Divide a shape into a whole number of lots of about this size."""
    along, across = footprint.course(canvas.x, canvas.y)
    if not isinstance(footprint.shape, Strip):
        along = along + footprint.length / 2
        long = max(footprint.length / max(round(footprint.length / long), 1), 0.1)
    rows = max(round(footprint.thickness / wide), 1)
    wide = max(footprint.thickness / rows, 0.1)
    across = across + footprint.thickness / 2
    column, row = np.floor(along / long), np.floor(across / wide).clip(0, rows - 1)
    along, across = along - (column + 0.5) * long, across - (row + 0.5) * wide
    depth = np.minimum(long / 2 - np.abs(along), wide / 2 - np.abs(across))
    return Lots(
        along,
        across,
        depth,
        noise.dice(column, row, footprint.random("lots").randrange(300)),
        column,
        (long / 2, wide / 2),
    )


class Made(Solid):
    """Something built of regular parts. Unless it says otherwise, it is low."""

    shadow_length = 0.7
    soil_reach = 1.5

    def polar(self, top: Canvas) -> tuple[Field, Field, Field]:
        """For a round shape: how far out each pixel is, from 0 to 1, its angle, and the light on a dome."""
        radius, centre = max(self.footprint.width / 2, 0.01), self.footprint.frame.at
        east, south = (top.x - centre.x) / radius, (top.y - centre.y) / radius
        spread = length(east, south)
        return spread, np.arctan2(south, east), facing(east, south) * 0.8 + 0.3 - spread * spread * 0.45

    def towards_sun(self, top: Canvas, lot: Lots) -> Field:
        """How far each pixel lies towards the sun from the middle of its lot, in metres."""
        along, across = self.footprint.course(top.x, top.y)
        up_sun = top.shifted(-0.1)
        ahead, aside = self.footprint.course(up_sun.x, up_sun.y)
        # Clipped because the course jumps on the inside of a bend.
        onward, sideways = (ramp(change, -0.1, 0.1) * 2 - 1 for change in (ahead - along, aside - across))
        return lot.along * onward + lot.across * sideways


class Crates(Made):
    colours: tuple[str, ...] = ("#b98a4e", "#a3743f", "#c9a062", "#73794a", "#ad7f47")

    def paint_top(self, top: Canvas, depth: Field) -> None:
        lot = lots(top, self.footprint, 2.0, 2.0)
        inset = np.minimum(lot.depth, depth)
        top.fill(pick(self.colours, lot.luck))
        brace = top.line(lot.along - lot.across * np.sign(lot.luck * 7 % 1 - 0.5), 0.34)
        frame = np.maximum(top.inside(0.32 - inset), brace)
        boards = top.line(from_multiple(lot.across, 0.36), 0.07) * top.shows(0.5)
        top.light(frame * 0.3 - 0.17 - boards * (1 - frame) * 0.35 + self.towards_sun(top, lot) * 0.1)
        top.lay(self.edge, top.line(lot.depth, 0.18) * 0.85)
