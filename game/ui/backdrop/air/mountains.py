"""High ground that reaches up to the fight."""

from game.ui.backdrop import noise
from game.ui.backdrop.canvas import Canvas, Field, Tones, facing, ramp
from game.ui.backdrop.footprint import Footprint
from game.ui.backdrop.parts.shelves import Shelf
from game.ui.backdrop.parts.slopes import slopes
from game.ui.backdrop.parts.solids import Solid

_SNOW = Tones("#8488b8", "#d4d8e8", "#fffaec")


def foothills(solid: Solid, canvas: Canvas) -> None:
    """Wooded slopes that sink into the haze, so that a mountain does not seem to float."""
    if isinstance(solid, Mountain | Tableland):
        depth = solid.footprint.depth(canvas.x, canvas.y) / solid.soil_reach
        slope = ramp(depth + noise.ragged(canvas, 9, 182) * 0.1, -0.8, -0.3) * ramp(depth, -1, -0.8)
        canvas.lay("#4a6068", slope * 0.85)
        canvas.light(slope * (solid.footprint.sunward(canvas) * 0.1 + noise.relief(canvas, 9, 183) * 0.035))


class Mountain(Solid):
    edge = "#2a2838"
    raggedness = 0.25
    soil_reach = 7.0
    stone = Tones("#322e48", "#6f6468", "#cdb08e")
    snow_line = 0.42  # as a share of the way up
    folding = 0.5  # how much its spurs turn the slope

    def __init__(self, footprint: Footprint) -> None:
        super().__init__(footprint)
        self.shadow_length = min(1.5 + footprint.girth * 0.35, 6.0)

    def paint_top(self, top: Canvas, depth: Field) -> None:
        girth = self.footprint.girth
        slope = slopes(top, self.footprint, depth, min(0.15 + girth * 0.04, 0.8))
        # A pattern read at the foot is the same all the way up, so it makes spurs and gullies.
        size = min(3.5 + girth * 0.5, 12)
        spurs = noise.smooth_at(slope.foot_x, slope.foot_y, size, 184)
        flank = noise.smooth_at(slope.foot_x - slope.south * 0.4, slope.foot_y + slope.east * 0.4, size, 184) - spurs
        turn = ramp(flank, 0.015, -0.015) * 2 - 1
        light = (
            facing(slope.east, slope.south) * (1.1 - self.folding)
            + facing(-slope.south, slope.east) * turn * self.folding
        )
        crags = noise.plate_tones(top, 2.6, 185)
        light += crags * 0.1 + noise.relief(top, 7, 186) * 0.05

        top.fill(self.stone.under(light))
        height = slope.depth / girth
        top.lay("#3f5548", ramp(height + crags * 0.05, 0.17, 0.1) * 0.4)
        snow = height - spurs * 0.085 + noise.ragged(top, 3.5, 187) * 0.045 - self.snow_line
        top.lay(_SNOW.under(light + 0.1), top.inside(snow * girth))
        top.light(noise.grain(top) * 0.02)


class Ridge(Mountain):
    """Lower than a peak, so bare of snow."""

    soil_reach = 4.5
    stone = Tones("#36293e", "#7c6458", "#d4ac80")
    snow_line = 2.0
    folding = 0.24


class Tableland(Shelf):
    soil_reach = 4.0
    surface = "#6c7a54", "#76825a", "#838a60"
    brink = Ridge.stone
