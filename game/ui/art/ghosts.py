"""Where a vehicle would end up: monochrome, so that it is never mistaken for a unit."""

import math
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.ui.art.bases import reach_of, round_radius, sketch_pointer
from game.ui.art.bodies import body_of, paint_body
from game.ui.art.figure import Figure
from game.ui.art.sketch import Sketch, along, faded
from game.ui.art.stamps import Pixel, snap_heading, snap_zoom, stamp
from game.ui.palette import INK

_PALE_PAINT = ("#d0d0d0", "#9c9c9c", "#686868", "#484848")
# In pixels.
_DASH_PERIOD = 12
_DASH_THICKNESS = 2.2


class _Tones(NamedTuple):
    glow: str  # added to the grey vehicle
    disc: str
    dashes: str


_ALLOWED = _Tones(glow="#3e708c", disc="#0f4aa0", dashes="#eef8ff")
_REFUSED = _Tones(glow="#903034", disc="#7a1622", dashes="#ffb4b4")


def draw_ghost(
    screen: Surface, figure: Figure, centre: Pixel, heading: float, zoom: float, *, refused: bool = False
) -> None:
    body, size, heading = body_of(figure), round_radius(figure, zoom), snap_heading(heading)
    tones = _REFUSED if refused else _ALLOWED

    def paint_ring(radius: int, scale: float) -> Surface:
        sketch = Sketch(radius, scale, INK)
        sketch.disc(faded(tones.disc, 0.55), Vector2(), size + 1)
        _sketch_dashes(sketch, tones.dashes, size)
        sketch_pointer(sketch, tones.dashes, size, heading)
        return sketch.finish()

    def paint_vehicle(radius: int, scale: float) -> Surface:
        picture = pygame.transform.grayscale(paint_body(body, _PALE_PAINT, heading, radius, scale))
        picture.fill(tones.glow, special_flags=pygame.BLEND_RGB_ADD)
        picture.fill(faded("white", 0.9), special_flags=pygame.BLEND_RGBA_MULT)
        return picture

    stamp(screen, centre, reach_of(size), 1, paint_ring, ("ghost ring", size, heading, tones))
    stamp(screen, centre, body.reach, snap_zoom(zoom), paint_vehicle, ("ghost", body, heading, tones))


def _sketch_dashes(sketch: Sketch, colour: str, size: float) -> None:
    count = min(round(math.tau * size / _DASH_PERIOD), 96)
    for dash in range(count):
        headings = [360 * (dash + share) / count for share in (0, 0.3, 0.6)]
        outer = [along(heading, size) for heading in headings]
        inner = [along(heading, size - _DASH_THICKNESS) for heading in reversed(headings)]
        sketch.polygon(colour, outer + inner)
