"""Dice as they lie on the table. Sizes are pixels, and the results are shared."""

from functools import lru_cache

import pygame
from pygame import Color, Surface, Vector2

from game.ui.art.sketch import Sketch, along, blank, multiplied, overlay
from game.ui.kit import shapes
from game.ui.kit.lettering import Style, lettered
from game.ui.palette import INK

_NUMERAL = Style("Black", 14)
_USUAL_SIZE = 30  # at which a numeral has its style's size
_CUBE = 0.8  # of the size, which leaves it room to turn
_INKING = 1.16

_Facets = tuple[tuple[float, tuple[Vector2, ...]], ...]


def _kite() -> _Facets:
    top, bottom, chin = Vector2(0, -1), Vector2(0, 1), Vector2(0, 0.72)
    facets = []
    for side, upper, lower in ((-1, 0.12, 0.3), (1, 0.3, 0.45)):
        cheek, brow, jaw = Vector2(0.7 * side, 0.36), Vector2(0.98 * side, -0.2), Vector2(0.98 * side, 0.36)
        facets += [(upper, (top, brow, jaw, cheek)), (lower, (cheek, jaw, bottom, chin))]
    return *facets, (0, (top, Vector2(0.7, 0.36), chin, Vector2(-0.7, 0.36)))


def _icosahedron() -> _Facets:
    rim, face = [along(60 * n) for n in range(6)], [along(120 * n, 0.84) for n in range(3)]
    facets = []
    for n, shade in enumerate((0.2, 0.32, 0.08)):
        here, there, tip = face[n], face[(n + 1) % 3], rim[2 * n + 1]
        facets += [(shade + 0.18, (here, rim[2 * n], tip, rim[(2 * n + 2) % 6], there)), (shade, (here, tip, there))]
    return *facets, (0, tuple(face))


# Each facet with how deep in shade it is, the one that is read coming last.
_SOLIDS = {10: _kite(), 100: _kite(), 20: _icosahedron()}


def readings(sides: int, face: int) -> tuple[str, ...]:
    """What each die shows. A d100 is a pair, for tens and units, on which 00 and 0 make 100."""
    return (f"{face // 10 % 10}0", str(face % 10)) if sides == 100 else (str(face),)


@lru_cache(maxsize=512)
def die(sides: int, reading: str, size: int, colour: str) -> Surface:
    """Only a d6 has pips."""
    if sides == 6:
        return shapes.die(int(reading), round(size * _CUBE), colour, INK)
    if sides in _SOLIDS:
        sketch = Sketch(size // 2 + 1, size / 2, colour)
        for shade, corners in _SOLIDS[sides]:
            sketch.polygon(Color(colour).lerp(INK, shade), corners)
        picture = sketch.finish()
    else:
        picture = shapes.die(0, round(size * _CUBE), colour, INK).copy()
    overlay(picture, lettered(reading, _NUMERAL, INK, size / _USUAL_SIZE))
    return picture


def tumbling(picture: Surface, angle: float, height: float) -> Surface:
    """It is larger the nearer it is to the eye, and inked round to part it from the others. `height` is 0 to 1."""
    # Without a margin, the edges would be jagged once turned.
    size, framed = 1 + 0.22 * height, blank(picture.width // 2 + 2)
    overlay(framed, picture)
    inked = multiplied(pygame.transform.rotozoom(framed, angle, _INKING * size), INK)
    overlay(inked, pygame.transform.rotozoom(framed, angle, size))
    return inked
