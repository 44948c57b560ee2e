"""Where a vehicle would end up: monochrome, so that it is never mistaken for a unit, in the shape of its side."""

import math
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.ui.art.bases import sketch_pointer
from game.ui.art.bodies import body_of, paint_body
from game.ui.art.figure import Figure, scale_of
from game.ui.art.outlines import Outline, longness, outline_of
from game.ui.art.sketch import Sketch, faded
from game.ui.art.stamps import Pixel, snap_heading, stamp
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
_ENEMY = _Tones(glow="#8c5a1e", disc="#8a4408", dashes="#ffe2bd")


def draw_ghost(
    screen: Surface,
    figure: Figure,
    centre: Pixel,
    heading: float,
    zoom: float,
    *,
    refused: bool = False,
    enemy: bool = False,
) -> None:
    body, outline, heading = body_of(figure), outline_of(figure, figure.livery.corners, zoom), snap_heading(heading)
    tones, opacity = _REFUSED if refused else _ENEMY if enemy else _ALLOWED, 0.55 - 0.25 * longness(figure)

    def paint_ring(radius: int, scale: float) -> Surface:
        sketch = Sketch(radius, scale, INK)
        sketch.polygon(faded(tones.disc, opacity), outline.points(heading, -1))
        _sketch_dashes(sketch, tones.dashes, outline, heading)
        sketch_pointer(sketch, tones.dashes, outline, heading)
        return sketch.finish()

    def paint_vehicle(radius: int, scale: float) -> Surface:
        picture = pygame.transform.grayscale(paint_body(body, _PALE_PAINT, heading, radius, scale))
        picture.fill(tones.glow, special_flags=pygame.BLEND_RGB_ADD)
        picture.fill(faded("white", 0.9), special_flags=pygame.BLEND_RGBA_MULT)
        return picture

    stamp(screen, centre, outline.reach, 1, paint_ring, ("ghost ring", outline, heading, tones, opacity))
    stamp(screen, centre, body.reach, scale_of(figure, zoom), paint_vehicle, ("ghost", body, heading, tones))


def _sketch_dashes(sketch: Sketch, colour: str, outline: Outline, heading: float) -> None:
    count = min(round(math.pi * outline.size * (1 + outline.breadth) / _DASH_PERIOD), 96)
    count += -count % (outline.corners or 1)  # as many on each edge
    outer, inner = (_divided(outline.points(heading, inset, 5 * count), 5 * count) for inset in (0, _DASH_THICKNESS))
    for start in range(0, 5 * count, 5):
        sketch.polygon(colour, outer[start : start + 4] + inner[start : start + 4][::-1])


def _divided(corners: list[Vector2], steps: int) -> list[Vector2]:
    each = steps // len(corners)
    return [start.lerp(end, n / each) for start, end in pairwise([*corners, corners[0]]) for n in range(each)]
