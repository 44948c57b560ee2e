"""Small antialiased pictures that panels are made of. Sizes are pixels, and the results are shared."""

from functools import lru_cache
from itertools import product

import pygame
from pygame import Surface, Vector2

from game.files import ASSETS
from game.ui.art.cache import SurfaceCache
from game.ui.art.sketch import Sketch, along, faded, multiplied

_OVERSIZE = 4
# Apart, as a battle's panels take many sizes, and would fill any room that a veil and a page need.
_boxes, _sheets = SurfaceCache(megabytes=8), SurfaceCache(megabytes=48)
_SHEET = 700_000  # pixels

_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1))
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS[2:],
    3: (*_CORNERS[2:], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


def rounded(size: tuple[int, int], fill: str, edge: str | None, radius: int, thickness: float) -> Surface:
    def paint() -> Surface:
        # Only the corners need fine sampling; the sides are stretched from them.
        width, height = (min(side, 2 * radius + 5) for side in size)
        large = Surface((width * _OVERSIZE, height * _OVERSIZE), pygame.SRCALPHA)
        large.fill(faded(edge or fill, 0))
        inset = round(thickness * _OVERSIZE) if edge else 0
        pygame.draw.rect(large, edge or fill, large.get_rect(), border_radius=radius * _OVERSIZE)
        inner = large.get_rect().inflate(-2 * inset, -2 * inset)
        pygame.draw.rect(large, fill, inner, border_radius=max(0, radius * _OVERSIZE - inset))
        return _stretched(pygame.transform.smoothscale(large, (width, height)), size)

    return (_sheets if size[0] * size[1] > _SHEET else _boxes).get((size, fill, edge, radius, thickness), paint)


def _stretched(picture: Surface, size: tuple[int, int]) -> Surface:
    """From its middle row and column."""
    whole = Surface(size, pygame.SRCALPHA)
    across, down = (_slices(small, large) for small, large in zip(picture.size, size, strict=True))
    for (x, width, left, wide), (y, height, top, high) in product(across, down):
        part = picture.subsurface(x, y, width, height)
        pygame.transform.scale(part, (wide, high), whole.subsurface(left, top, wide, high))
    return whole


def _slices(small: int, large: int) -> list[tuple[int, int, int, int]]:
    """The start and the length of each, before and after."""
    half, extra = small // 2, large - small
    slices = (0, half, 0, half), (half, 1, half, extra), (half, small - half, half + extra, small - half)
    return [one for one in slices if one[3]]


@lru_cache(maxsize=256)
def icon(name: str, size: int, colour: str) -> Surface:
    return multiplied(pygame.image.load_sized_svg(ASSETS / "icons" / f"{name}.svg", (size, size)), colour)


@lru_cache(maxsize=256)
def regular(corners: int, radius: float, colour: str, heading: float = 0, hollow: str | None = None) -> Surface:
    """A disc, or a polygon with a corner on `heading`."""
    sketch = Sketch(int(radius * 1.25) + 2, 1, colour)
    for fill, size in ((colour, radius), (hollow, radius * 0.62)):
        if fill and corners:
            sketch.polygon(fill, (along(heading + 360 * n / corners, size * 1.2) for n in range(corners)))
        elif fill:
            sketch.disc(fill, Vector2(), size)
    return sketch.finish()


@lru_cache(maxsize=256)
def die(face: int, size: int, colour: str, pips: str, struck: str | None = None) -> Surface:
    """Blank if no die has such pips."""
    side = size * _OVERSIZE
    large = Surface((side, side), pygame.SRCALPHA)
    large.fill(faded(colour, 0))
    pygame.draw.rect(large, colour, large.get_rect(), border_radius=side // 5)
    for x, y in _PIPS.get(face, ()):
        pygame.draw.circle(large, pips, (side * (0.5 + 0.25 * x), side * (0.5 + 0.25 * y)), side * 0.1)
    if struck:
        pygame.draw.line(large, struck, (0, side), (side, 0), side // 7)
    return pygame.transform.smoothscale(large, (size, size))


@lru_cache(maxsize=64)
def bow(radius: int, heading: float, sweep: float, thickness: float, colour: str) -> Surface:
    """Part of a ring, with round ends."""
    sketch = Sketch(radius + int(thickness) + 1, 1, colour)
    for step in range(81):
        sketch.disc(colour, along(heading + sweep * (step / 80 - 0.5), radius), thickness / 2)
    return sketch.finish()


@lru_cache(maxsize=64)
def arrow(radius: int, heading: float, colour: str) -> Surface:
    """Through the middle, like a weathervane."""
    sketch = Sketch(radius + 2, 1, colour)
    half = ((1, 0), (0.3, 0.42), (0.38, 0.12), (-0.6, 0.12), (-0.95, 0.34), (-0.78, 0))
    outline = (*half, *((ahead, -aside) for ahead, aside in half[-2:0:-1]))
    sketch.polygon(
        colour, (along(heading, ahead * radius) + along(heading + 90, aside * radius) for ahead, aside in outline)
    )
    return sketch.finish()
