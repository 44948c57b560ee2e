"""The slate bases that lift vehicles off the ground and show their side and heading."""

import math

from pygame import Color, Surface, Vector2

from game.ui.art.figure import Figure
from game.ui.art.outlines import Outline, longness, outline_of
from game.ui.art.sketch import Sketch, along, faded
from game.ui.art.stamps import Pixel, snap_heading, stamp
from game.ui.palette import INK, SHADOW, TEXT, Livery

_SLATE = Color("#4c5666")
_SLATE_OPACITY, _LONG_SLATE_OPACITY = 0.84, 0.3


def base_radius(figure: Figure, zoom: float) -> float:
    """Pixels from the centre to the furthest point of the rim."""
    return outline_of(figure, figure.livery.corners, zoom).size


def base_extent(figure: Figure, heading: float, zoom: float) -> Vector2:
    """The width and height in pixels of a box round the base. Only a long one changes with the heading."""
    outline = outline_of(figure, figure.livery.corners, zoom)
    ahead, abeam = along(heading, 2 * outline.size), along(heading + 90, 2 * outline.size * outline.breadth)
    return Vector2(math.hypot(ahead.x, abeam.x), math.hypot(ahead.y, abeam.y))


def draw_base(
    screen: Surface, figure: Figure, centre: Pixel, heading: float, zoom: float, *, active: bool = False
) -> None:
    """Bases can overlap, so draw them all before any vehicle."""
    outline, heading = outline_of(figure, figure.livery.corners, zoom), snap_heading(heading)
    opacity = _SLATE_OPACITY + longness(figure) * (_LONG_SLATE_OPACITY - _SLATE_OPACITY)

    def paint(radius: int, scale: float) -> Surface:
        sketch = Sketch(radius, scale, INK)
        _sketch_plate(sketch, figure.livery, outline, heading, opacity, active)
        sketch_pointer(sketch, TEXT, outline, heading)
        return sketch.finish()

    # Its reach tells its size.
    stamp(screen, centre, outline.reach, 1, paint, ("base", figure.livery, outline.breadth, heading, opacity, active))


def sketch_pointer(sketch: Sketch, colour: str, outline: Outline, heading: float) -> None:
    """The arrowhead at the nose of a base."""
    forward, side = along(heading, outline.weight), along(heading + 90, outline.weight)
    root = along(heading, outline.size - 3 * outline.weight)
    for fill, back, tip, half_width in ((INK, -1.3, 12.2, 8.3), (colour, 0, 9.8, 6)):
        foot = root + forward * back
        sketch.polygon(fill, (root + forward * tip, foot + side * half_width, foot - side * half_width))


def _sketch_plate(
    sketch: Sketch, livery: Livery, outline: Outline, heading: float, opacity: float, active: bool
) -> None:
    slate = _SLATE.lerp(livery.colour, 0.1)

    def layer(colour: Color | str, inset: float, shift: tuple[float, float] = (0, 0)) -> None:
        centre = Vector2(shift) * outline.weight
        if outline.corners or outline.breadth < 1:
            sketch.polygon(colour, (centre + point for point in outline.points(heading, inset * outline.weight)))
        else:
            sketch.disc(colour, centre, outline.size - inset * outline.weight)

    # From the outside in, each layer replacing the middle of the last.
    if active:
        layer(faded(INK, 0.35), -6.4)
        layer(TEXT, -5.5)
        layer(faded(INK, 0.3), -3.6)
    else:
        for inset, darkness in ((-2.2, 0.1), (-1.2, 0.22), (-0.2, 0.36)):
            layer(faded(SHADOW, darkness), inset, shift=(1.6, 2.2))
    layer(faded(INK, 0.9), -1.1)
    layer(livery.colour, 0.2)
    layer(faded(INK, 0.9), 2.8)
    layer(faded(slate.lerp(INK, 0.35), opacity), 3.9)
    layer(faded(slate, opacity), 5.8, shift=(0.5, 0.6))
