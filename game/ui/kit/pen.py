"""Drawing in layout units, which are pixels at 1600×900."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point, RectLike

from game.settings import settings
from game.ui.kit import shapes
from game.ui.kit.hotspots import Hotspot, Hotspots
from game.ui.kit.lettering import BODY, Style, lettered, shortened, squeezed, width_of, wrapped
from game.ui.palette import TEXT

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
LEADING = 1.35

# Every screen fits in the first, which only a scale that the player has set comes down to.
LEAST_ROOM, _SMALLEST, _USUAL = (1280, 720), (1440, 810), (1600, 900)


def scale_for(size: tuple[int, int]) -> float:
    """The player's, as far as there is room. Otherwise a small window gives up board before it shrinks the type."""
    if chosen := settings().scale:
        return min(chosen / 100, _fitting(LEAST_ROOM, size))
    tight = _fitting(_SMALLEST, size)
    return tight if tight < 1 else max(1.0, _fitting(_USUAL, size))


def _fitting(room: tuple[int, int], size: tuple[int, int]) -> float:
    return min(size[0] / room[0], size[1] / room[1])


class Pen:
    """One picture in the making, and its hotspots. `hovered` names the one under the pointer."""

    def __init__(self, surface: Surface, hovered: str = "", scale: float = 0) -> None:
        self.surface = surface
        self.scale = scale or scale_for(surface.size)
        self.area = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)
        self.hovered = hovered
        self.by_keys = False  # whether hints should speak of keys, and not of the pointer
        self.hotspots = Hotspots()
        self._held: list[tuple[Surface, tuple[int, int]]] | None = None

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def in_pixels(self, area: FRect) -> Rect:
        return Rect([round(side * self.scale) for side in area])

    def blit(self, picture: Surface, at: Point, align: float = CENTRE) -> FRect:
        """`at` is level with the picture's middle."""
        x, y = at[0] * self.scale - picture.width * align, at[1] * self.scale - picture.height / 2
        self._put(picture, (round(x), round(y)))
        return FRect(x / self.scale, y / self.scale, picture.width / self.scale, picture.height / self.scale)

    def box(self, area: RectLike, fill: str, edge: str | None = None, radius: float = 6, thickness: float = 1) -> FRect:
        area = FRect(area)
        left, top, right, bottom = (round(side * self.scale) for side in (*area.topleft, *area.bottomright))
        size = (max(1, right - left), max(1, bottom - top))
        self._put(shapes.rounded(size, fill, edge, round(radius * self.scale), self.pixels(thickness)), (left, top))
        return area

    def icon(self, name: str, centre: Point, size: float = 20, colour: str = TEXT) -> None:
        self.blit(shapes.icon(name, self.pixels(size), colour), centre)

    def shape(
        self, corners: int, centre: Point, radius: float, colour: str, heading: float = 0, hollow: str | None = None
    ) -> None:
        self.blit(shapes.regular(corners, radius * self.scale, colour, round(heading), hollow), centre)

    def text(
        self, text: str, at: Point, style: Style = BODY, colour: str = TEXT, align: float = LEFT, width: float = 2000
    ) -> FRect:
        """One line. If it is wider than `width` it is set a little smaller, and failing that cut short."""
        style = squeezed(text, style, self.scale, width)
        return self.blit(lettered(shortened(text, style, self.scale, width), style, colour, self.scale), at, align)

    def measure(self, text: str, style: Style) -> float:
        return width_of(text, style, self.scale)

    def wrap(self, text: str, style: Style, width: float) -> tuple[str, ...]:
        return wrapped(text, style, self.scale, width)

    def line(self, points: Sequence[Vector2], colour: str, width: float = 1, dash: float = 0) -> None:
        """Never held, so it passes under whatever a holding pen draws."""
        near = self.area.inflate(20, 20)
        for start, end in _dashes(points, dash) if dash else pairwise(points):
            if seen := near.clipline(start, end):
                start, end = (Vector2(point) * self.scale for point in seen)
                pygame.draw.aaline(self.surface, colour, start, end, self.pixels(width) + (width > 1))

    def hot(self, spot: Hotspot) -> bool:
        """Add a hotspot, and say whether the pointer is on it."""
        self.hotspots.append(spot)
        return self.hovered == spot.name

    def dry(self) -> "Pen":
        """A pen that leaves no mark, for finding out how much room something takes."""
        pen = Pen(self.surface, self.hovered, self.scale)
        pen._held, pen.by_keys = [], self.by_keys
        return pen

    @contextmanager
    def holding(self) -> Iterator["Pen"]:
        """Yield a pen whose work lands on top of whatever this one draws meanwhile.

        A panel is thus filled first and given its background once its height is known.
        """
        upper = self.dry()
        yield upper
        for picture, at in upper._held or ():
            self._put(picture, at)
        self.hotspots += upper.hotspots

    @contextmanager
    def clipped(self, area: FRect) -> Iterator[None]:
        self.surface.set_clip(self.in_pixels(area))
        try:
            yield
        finally:
            self.surface.set_clip(None)

    def _put(self, picture: Surface, at: tuple[int, int]) -> None:
        if self._held is None:
            self.surface.blit(picture, at)
        else:
            self._held.append((picture, at))


def _dashes(points: Sequence[Vector2], dash: float) -> Iterator[tuple[Vector2, Vector2]]:
    phase = 0.0
    for start, end in pairwise(points):
        length = start.distance_to(end)
        along = -phase
        while length and along < length:
            if along + dash > 0:
                yield start.move_towards(end, max(0, along)), start.move_towards(end, along + dash)
            along += 2 * dash
        phase = (phase + length) % (2 * dash)
