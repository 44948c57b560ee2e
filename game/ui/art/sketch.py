"""Antialiased shapes and layers, measured from the centre of a square picture."""

from collections.abc import Iterable

import pygame
from pygame import Color, Surface, Vector2
from pygame.typing import ColorLike

# Jagged edges show most on small pictures, where finer sampling is also cheap.
_SMALL_RADIUS = 64


def along(heading: float, distance: float = 1.0) -> Vector2:
    """The offset of a point that lies on a heading."""
    return Vector2(0, -distance).rotate(heading)


def share(value: float) -> float:
    """The value, kept between 0 and 1."""
    return min(max(0.0, value), 1.0)


def faded(colour: ColorLike, opacity: float) -> Color:
    result = Color(colour)
    result.a = round(255 * share(opacity))
    return result


def blank(radius: int) -> Surface:
    return Surface((2 * radius, 2 * radius), pygame.SRCALPHA)


def resized(picture: Surface, radius: int) -> Surface:
    return pygame.transform.smoothscale(picture, (2 * radius, 2 * radius))


def overlay(picture: Surface, layer: Surface, offset: Vector2 | tuple[float, float] = (0, 0)) -> None:
    """Blend a layer in, with its centre `offset` pixels from the picture's."""
    left = (picture.width - layer.width) / 2 + offset[0]
    top = (picture.height - layer.height) / 2 + offset[1]
    picture.blit(layer, (round(left), round(top)))


def multiplied(picture: Surface, colour: ColorLike) -> Surface:
    result = picture.copy()
    result.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return result


class Sketch:
    """Shapes drawn oversize and then shrunk. A shape replaces what is under it, opacity included."""

    def __init__(self, radius: int, scale: float, edge: ColorLike) -> None:
        """`edge` is the colour that outlines fade through; the shapes' own avoids a dark fringe."""
        oversize = 3 if radius <= _SMALL_RADIUS else 2
        self._size = (2 * radius, 2 * radius)
        self._scale = scale * oversize
        self._origin = Vector2(radius * oversize)
        self._surface = blank(radius * oversize)
        self._surface.fill(faded(edge, 0))

    def polygon(self, colour: ColorLike, corners: Iterable[Vector2]) -> None:
        pygame.draw.polygon(self._surface, colour, [self._origin + corner * self._scale for corner in corners])

    def disc(self, colour: ColorLike, centre: Vector2, radius: float) -> None:
        pygame.draw.circle(self._surface, colour, self._origin + centre * self._scale, radius * self._scale)

    def ring(self, colour: ColorLike, radius: float, thickness: float) -> None:
        """The thickness lies inside the radius."""
        width = max(1, round(thickness * self._scale))
        pygame.draw.circle(self._surface, colour, self._origin, radius * self._scale, width)

    def streak(self, colour: ColorLike, tail: Vector2, head: Vector2, thickness: float) -> None:
        """A sliver that is widest near its head."""
        if tail != head:
            side = (head - tail).normalize().rotate(90) * thickness / 2
            shoulder = tail.lerp(head, 0.8)
            self.polygon(colour, (tail, shoulder + side, head, shoulder - side))

    def finish(self) -> Surface:
        return pygame.transform.smoothscale(self._surface, self._size)
