"""Heaps of lit billows, thick enough to explain why nobody sees through them."""

from dataclasses import dataclass, replace

import numpy as np

from game.ui.backdrop import noise, scatter
from game.ui.backdrop.canvas import Bounds, Canvas, Field, Tones, facing, ramp
from game.ui.backdrop.region import Region

REACH = 9.0  # a billow's size depends on shapes this far away
_PUSH = 1.8  # metres: more than the noise moves a billow's edge
_OVERHANG = 0.9  # metres by which a billow may swell past the outline
# The spacing of each size of billow, its greatest radius, and how far above the heap it sits.
_BILLOWS = ((7.5, 7.0, 0.0), (3.6, 3.4, 2.0), (2.0, 1.7, 2.2))


@dataclass(frozen=True)
class Cloud:
    tones: Tones
    opacity: float = 1.0
    softness: float = 0.5  # metres over which its edge fades and its billows merge

    def __call__(self, canvas: Canvas, region: Region) -> None:
        depth = region.depth(canvas.x, canvas.y)
        if depth.max() < -3:
            return
        # A sheet that fills the outline. The channels hold its height, its light, and the depth within its silhouette,
        # and then how far the noise pushes each pixel east and south, so that no billow is a perfect ball.
        pushes = (noise.ragged(canvas, 6.5, salt) * (0.22 + self.softness * 0.16) for salt in (39, 40))
        heap = replace(canvas, rgb=np.stack((_rise(depth) - 1, np.full_like(depth, -0.25), depth, *pushes)))
        for salt, (spacing, radius, lift) in enumerate(_BILLOWS, 14):
            if spacing * canvas.scale > 4:
                self._pile(heap, region, salt, spacing, radius, lift)
        light, cover = heap.rgb[1:3]

        up_sun = canvas.shifted(-2.5)
        light += (depth - region.depth(up_sun.x, up_sun.y)).clip(-2.5, 2.5) * ramp(depth, 10, 1) * 0.17
        light += noise.relief(canvas, 8, 41) * 0.045 + noise.smooth(canvas, 22, 42) * 0.11
        canvas.lay(
            self.tones.under(light),
            ramp(cover + noise.ragged(canvas, 3, 44) * self.softness * 0.4, -self.softness, self.softness)
            * self.opacity,
        )

    def _pile(self, heap: Canvas, region: Region, salt: int, spacing: float, greatest: float, lift: float) -> None:
        x, y, size, luck = scatter.sites(heap.bounds.grown(greatest + _PUSH), spacing, salt)
        depth = region.depth(x, y)
        radii = np.minimum(greatest * (0.55 + size * 0.45), depth + _OVERHANG)
        bases = _rise(depth) + lift * luck * ramp(depth, 0, 5)
        # Small billows matter at the edge. Further in, most would be buried.
        kept = (radii > greatest * 0.42) & ((depth < greatest * 2) | (luck > 0.6) | (lift == 0))
        for at_x, at_y, radius, base in np.stack((x, y, radii, bases), axis=1)[kept].tolist():
            if part := heap.within(Bounds(at_x, at_y, at_x, at_y).grown(radius + _PUSH)):
                height, light, cover, push_x, push_y = part.rgb
                east, south = (part.x + push_x - at_x) / radius, (part.y + push_y - at_y) / radius
                spread = east * east + south * south
                top = base + np.sqrt((1 - spread).clip(0, 1)) * (radius * 0.75)
                weight = ramp(top - height, -self.softness, self.softness * 3) * ramp(
                    spread, 1.0, 0.9 - self.softness * 0.6
                )
                light += (facing(east, south) * 0.7 + 0.3 - spread * 0.1 - light) * weight
                height += np.maximum(top - height, 0) * weight
                np.maximum(cover, (1 - np.sqrt(spread)) * radius, out=cover)


@dataclass(frozen=True)
class Shadow:
    """What a cloud casts. The further it falls, the higher the cloud seems."""

    distance: float
    opacity: float

    @property
    def reach(self) -> float:
        return self.distance + 5

    def __call__(self, canvas: Canvas, region: Region) -> None:
        up_sun = canvas.shifted(-self.distance)
        cast = region.depth(up_sun.x, up_sun.y) + noise.smooth(canvas, 7, 43) * 0.5
        canvas.shade(ramp(cast, -1.2, 1.5) * self.opacity)


def _rise(depth: Field) -> Field:
    return ramp(depth, 0, 8) * 3.6
