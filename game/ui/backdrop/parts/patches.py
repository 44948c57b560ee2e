"""Areas that can be crossed. Each has a crisp edge where its rules begin."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from game.ui.backdrop import noise, scatter
from game.ui.backdrop.canvas import Canvas, Field, ramp
from game.ui.backdrop.region import Region
from game.ui.backdrop.scatter import Litter


@dataclass(frozen=True)
class Strewn:
    """A mottled stain with small things all over it."""

    stain: str
    mottle: str
    rim: str
    opacity: float
    litter: tuple[tuple[Litter, float], ...]  # each with its odds where it lies thinnest

    def __call__(self, canvas: Canvas, region: Region) -> None:
        depth = frayed_depth(canvas, region)
        inside = canvas.inside(depth)
        canvas.lay(self.stain, inside * self.opacity)
        blots = noise.ragged(canvas, 7, 35) - ramp(depth, 1.6, 0)
        canvas.lay(self.mottle, inside * (ramp(blots, -0.2, 0) + ramp(blots, 0.7, 0.9)) * (self.opacity * 0.4))
        canvas.lay(self.rim, inside * ramp(depth, 0.7, 0) * 0.6)
        for salt, (litter, least) in enumerate(self.litter, 20):
            scatter.strew(canvas, litter, clumps(region, litter.radii[1] * 0.4, least, crowding=least), salt)


@dataclass(frozen=True)
class Veil:
    """Thin vapour in level bands, through which what lies below still shows."""

    tint: str
    opacity: float

    def __call__(self, canvas: Canvas, region: Region) -> None:
        bands = noise.streaks(canvas, 46, 7, 36)
        depth = region.depth(canvas.x, canvas.y) + noise.streaks(canvas, 9, 2.5, 37) * 0.32
        thickness = 0.5 + ramp(bands, -0.45, -0.15) * 0.25 + ramp(bands, 0.5, 0.8) * 0.27 + bands * 0.07
        thickness += ramp(depth, 2, 0) * 0.2
        canvas.lay(self.tint, ramp(depth, -0.5, 0.4) * thickness * self.opacity)


def frayed_depth(canvas: Canvas, region: Region) -> Field:
    return region.depth(canvas.x, canvas.y) + noise.ragged(canvas, 3, 19) * 0.15


def clumps(region: Region, inset: float, least: float, crowding: float = 0.6) -> Callable[[Field, Field], Field]:
    """Odds that swell here and there inside a shape, and along its edge to mark it."""

    def chance(x: Field, y: Field) -> Field:
        depth = region.depth(x, y)
        odds = least + (ramp(noise.ragged_at(x, y, 8, 34), 0, 2) + ramp(depth, 1.4, 0.6) * 0.83) * crowding
        return np.where(depth > inset, odds, 0)

    return chance
