"""The slate bases that lift vehicles off the ground and show their side and heading."""

import functools
import math

from pygame import Color, Surface, Vector2

from game.ui.art.figure import Figure, footprint
from game.ui.art.sketch import Sketch, along, faded
from game.ui.art.stamps import Pixel, snap_heading, snap_zoom, stamp
from game.ui.palette import INK, SHADOW, TEXT, Livery

_SLATE = Color("#4c5666")
_SLATE_OPACITY = 0.84

_MARGIN = 0.35  # metres between hull and rim

# In pixels: these are read as symbols, so they do not shrink with the ground.
_LEAST_RADIUS = 15
_CLEARANCE = 3
_TRIMMINGS_REACH = 14  # at normal weight

# A triangle that held the whole hull would dwarf the other shapes, so a long hull may overhang it a little.
_GREATEST_SPREAD = 1.6


def base_radius(figure: Figure, zoom: float) -> float:
    """Pixels from the centre to the furthest point of the rim."""
    return _radius(figure, figure.livery.corners, zoom)


def draw_base(
    screen: Surface, figure: Figure, centre: Pixel, heading: float, zoom: float, *, active: bool = False
) -> None:
    """Bases can overlap, so draw them all before any vehicle."""
    size, heading = base_radius(figure, zoom), snap_heading(heading)

    def paint(radius: int, scale: float) -> Surface:
        sketch = Sketch(radius, scale, INK)
        _sketch_plate(sketch, figure.livery, size, heading, active)
        sketch_pointer(sketch, TEXT, size, heading)
        return sketch.finish()

    stamp(screen, centre, reach_of(size), 1, paint, ("base", figure.livery, size, heading, active))


def round_radius(figure: Figure, zoom: float) -> int:
    """The radius that the figure's base would have if it were round."""
    return _radius(figure, 0, zoom)


def reach_of(size: float) -> float:
    """How far a base of this radius extends, with its pointer, ring and shadow."""
    return size + _TRIMMINGS_REACH * _weight(size)


def sketch_pointer(sketch: Sketch, colour: str, size: float, heading: float) -> None:
    """The arrowhead at the nose of a base of this radius."""
    weight = _weight(size)
    forward, side = along(heading, weight), along(heading + 90, weight)
    root = along(heading, size - 3 * weight)
    for fill, back, tip, half_width in ((INK, -1.3, 12.2, 8.3), (colour, 0, 9.8, 6)):
        foot = root + forward * back
        sketch.polygon(fill, (root + forward * tip, foot + side * half_width, foot - side * half_width))


def _sketch_plate(sketch: Sketch, livery: Livery, size: float, heading: float, active: bool) -> None:
    weight = _weight(size)
    slate = _SLATE.lerp(livery.colour, 0.1)

    def layer(colour: Color | str, inset: float, shift: tuple[float, float] = (0, 0)) -> None:
        centre = Vector2(shift) * weight
        radius = size - inset * weight / _flatness(livery.corners)
        if livery.corners:
            step = 360 / livery.corners
            sketch.polygon(colour, (centre + along(heading + step * n, radius) for n in range(livery.corners)))
        else:
            sketch.disc(colour, centre, radius)

    # From the outside in, each layer replacing the middle of the last.
    if active:
        layer(faded(INK, 0.35), -6.4)
        layer(TEXT, -5.5)
        layer(faded(INK, 0.3), -3.6)
    else:
        for inset, opacity in ((-2.2, 0.1), (-1.2, 0.22), (-0.2, 0.36)):
            layer(faded(SHADOW, opacity), inset, shift=(1.6, 2.2))
    layer(faded(INK, 0.9), -1.1)
    layer(livery.colour, 0.2)
    layer(faded(INK, 0.9), 2.8)
    layer(faded(slate.lerp(INK, 0.35), _SLATE_OPACITY), 3.9)
    layer(faded(slate, _SLATE_OPACITY), 5.8, shift=(0.5, 0.6))


def _radius(figure: Figure, corners: int, zoom: float) -> int:
    radius = (_holding_radius(*footprint(figure), corners) + _MARGIN) * snap_zoom(zoom) + _CLEARANCE
    # Corners are allowed further out, so that every shape has about the same weight.
    return round(max(radius, _LEAST_RADIUS / math.sqrt(_flatness(corners))))


def _weight(size: float) -> float:
    """How heavily to draw the rim and the pointer."""
    return min(max(0.7, size / 36), 1.4)


def _flatness(corners: int) -> float:
    """A shape's distance from centre to edge, as a share of its distance from centre to corner."""
    return math.cos(math.pi / corners) if corners else 1.0


@functools.lru_cache(maxsize=256)
def _holding_radius(length: float, width: float, corners: int) -> float:
    """Metres to the corners of the smallest shape that holds a footprint and has a corner at its nose."""
    half_diagonal = math.hypot(length, width) / 2
    if not corners:
        return half_diagonal
    normals = (math.tau * (edge + 0.5) / corners for edge in range(corners))
    to_edge = max(abs(math.cos(normal)) * length + abs(math.sin(normal)) * width for normal in normals) / 2
    return min(to_edge / _flatness(corners), half_diagonal * _GREATEST_SPREAD)
