"""A shore where there is no water: a wide flat thing that stops a craft but can be seen across."""

from game.ui.backdrop import noise
from game.ui.backdrop.canvas import Canvas, Field, Tones, ramp
from game.ui.backdrop.parts.solids import Solid


class Shelf(Solid):
    shadow_length = 1.6
    raggedness = 0.2
    surface: tuple[str, str, str]
    brink: Tones

    def paint_top(self, top: Canvas, depth: Field) -> None:
        fray = noise.ragged(top, 3, 110)
        low, middle, high = self.surface
        top.fill(low)
        top.terrace(noise.ragged(top, 26, 111) + fray * 0.06, ((-0.5, middle), (0.6, high)), 0.04)
        fissures = top.line(noise.cracks(top, 8, 112), 0.18) * ramp(noise.ragged(top, 18, 113), -0.6, 0.8)
        top.light(noise.relief(top, 12, 114) * 0.02 + noise.grain(top) * 0.02 - fissures * 0.25)
        light = self.footprint.sunward(top) * 0.7 + noise.plate_tones(top, 1.8, 115) * 0.35
        top.lay(self.brink.under(light), top.inside(1.5 + fray * 0.2 - depth))
