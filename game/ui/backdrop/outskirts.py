"""The land or sea far beyond the map's edge. It is dim and seldom seen, so it is painted coarsely, and on demand."""

import math
from functools import cached_property
from itertools import product

import pygame
from pygame import Color, Rect

from game.ui.backdrop.painting import Painting
from game.ui.backdrop.viewport import Picture

_FINEST = 1.25  # pixels per metre
_MAP_PIXELS = 200_000
_BAND = 640  # pixels painted on each side of the map
_TILE = 80


class Outskirts:
    def __init__(self, painting: Painting) -> None:
        self._painting = painting
        self._scale = min(_FINEST, math.sqrt(_MAP_PIXELS / math.prod(painting.size)))
        self._painted: set[tuple[int, int]] = set()

    @cached_property
    def tone(self) -> Color:
        """Of what lies further off still."""
        corner = self._painting.pixels(Rect(0, 0, 16, 16), self._scale, _BAND / self._scale)
        return Color(pygame.transform.average_color(corner)[:3])

    def under(self, area: Rect, zoom: float) -> Picture:
        """Painted wherever it is needed to fill an area of the screen, which is counted from the map's (0, 0)."""
        picture = self._picture
        whole = picture.levels[0].get_rect()
        wanted = picture.under(area, zoom).clip(whole)
        lefts = range(wanted.left // _TILE * _TILE, wanted.right, _TILE)
        tops = range(wanted.top // _TILE * _TILE, wanted.bottom, _TILE)
        for corner in set(product(lefts, tops)) - self._painted:
            self._painting.paint(picture, whole.clip(corner, (_TILE, _TILE)))
            self._painted.add(corner)
        return picture

    @cached_property
    def _picture(self) -> Picture:
        margin, (width, height) = _BAND / self._scale, self._painting.size
        return Picture((width + 2 * margin, height + 2 * margin), margin, self._scale)
