"""The land or sea far beyond the map's edge. It is dim and seldom seen, so it is painted coarsely, and on demand."""

import math
from functools import cached_property, partial
from itertools import product

import pygame
from pygame import Color, Rect

from game.ui.allowance import allowance
from game.ui.backdrop.painting import Painting
from game.ui.backdrop.viewport import Picture

_FINEST = 1.25  # pixels per metre
_MAP_PIXELS = 200_000
_BAND = 640  # pixels painted on each side of the map
_TILE = 120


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

    def prepare(self, area: Rect, zoom: float) -> bool:
        """Paint what fills an area of the screen, counted from the map's (0, 0). False if the frame's time ran out."""
        wanted = self.picture.under(area, zoom).clip(self.picture.levels[0].get_rect())
        if not wanted:
            return True
        lefts = range(wanted.left // _TILE * _TILE, wanted.right, _TILE)
        tops = range(wanted.top // _TILE * _TILE, wanted.bottom, _TILE)
        lacking = (corner for corner in product(lefts, tops) if corner not in self._painted)
        return all(allowance.spend(partial(self._paint, corner)) for corner in lacking)

    @cached_property
    def picture(self) -> Picture:
        margin, (width, height) = _BAND / self._scale, self._painting.size
        picture = Picture((width + 2 * margin, height + 2 * margin), margin, self._scale)
        for level in picture.levels:
            level.fill(self.tone)
        return picture

    def _paint(self, corner: tuple[int, int]) -> None:
        self._painting.paint(self.picture, self.picture.levels[0].get_rect().clip(corner, (_TILE, _TILE)))
        self._painted.add(corner)
