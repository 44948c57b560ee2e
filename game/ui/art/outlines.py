"""The size and shape of bases, in pixels."""

import functools
import math
from typing import NamedTuple

from pygame import Vector2

from game.ui.art.figure import Figure, footprint, scale_of
from game.ui.art.sketch import along, share

_MARGIN = 0.35  # metres between hull and rim
_PERSON_RADIUS = 0.66  # of a person's own, enlarged, metres

# In pixels: these are read as symbols, so they do not shrink with the ground.
_LEAST_RADIUS = 15
_CLEARANCE = 3
_TRIMMINGS_REACH = 14  # at normal weight

# A triangle that held the whole hull would dwarf the other shapes, so a long hull may overhang it a little.
_GREATEST_SPREAD = 1.6
# Between these lengths in metres, a base comes to hug its hull and to show the map through it.
_LONG, _VERY_LONG = 10, 16
_CURVE_STEPS = 96


class Outline(NamedTuple):
    """A disc, or a polygon with a corner at the nose."""

    corners: int
    size: int  # from the centre to the nose
    breadth: float = 1  # across, as a share of along

    @property
    def weight(self) -> float:
        """How heavily to draw the rim and the pointer."""
        return min(max(0.7 if self.size >= _LEAST_RADIUS else 0.56, self.size / 36), 1.4)

    @property
    def reach(self) -> float:
        """How far the base extends, with its pointer, ring and shadow."""
        return self.size + _TRIMMINGS_REACH * self.weight / self.breadth

    def points(self, heading: float, inset: float = 0, steps: int = _CURVE_STEPS) -> list[Vector2]:
        """Clockwise from the nose, with every edge moved in by `inset`. A curve is cut into `steps` edges."""
        count = self.corners or steps
        rim = [along(360 * n / count, self.size).elementwise() * Vector2(self.breadth, 1) for n in range(count)]
        inward = [(rim[(n + 1) % count] - rim[n]).normalize().rotate(90) for n in range(count)]
        mitres = ((inward[n - 1] + inward[n]) / (1 + inward[n - 1].dot(inward[n])) for n in range(count))
        return [(point + mitre * inset).rotate(heading) for point, mitre in zip(rim, mitres, strict=True)]


@functools.lru_cache(maxsize=256)
def outline_of(figure: Figure, corners: int, zoom: float) -> Outline:
    scale = scale_of(figure, zoom)
    # Corners are allowed further out, so that every shape has about the same weight.
    allowance = 1 / math.sqrt(_flatness(corners))
    if figure.on_foot:
        return Outline(corners, round(_PERSON_RADIUS * scale * allowance))
    length, width = footprint(figure)
    hug = longness(figure)
    breadth = 1 - hug * (1 - min(max(0.5, 1.3 * width / length), 1))
    # Ships and winged craft taper, so the corners of their footprints need not be held.
    taper = 1 if figure.medium.aloft else hug
    held = _holding_radius(length, width / breadth, corners) * (1 - taper * (0.16 if corners else 0.12))
    return Outline(corners, round(max((held + _MARGIN) * scale + _CLEARANCE, _LEAST_RADIUS * allowance)), breadth)


def longness(figure: Figure) -> float:
    """0 for anything up to a lorry, and 1 for a ship."""
    return share((footprint(figure)[0] - _LONG) / (_VERY_LONG - _LONG))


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
