"""Puts square pictures on the screen, painting each only if it is in view and not already cached."""

import math
from collections.abc import Callable, Hashable
from functools import partial

import pygame
from pygame import Rect, Surface

from game.ui.allowance import allowance
from game.ui.art.cache import SurfaceCache

Pixel = tuple[float, float]
# Given a radius in pixels and a scale in pixels per unit, paints a square of side twice that radius.
Painter = Callable[[int, float], Surface]

# Anything bigger is painted at this size and magnified, which bounds the time and memory it can take.
LARGEST_RADIUS = 320

_LEAST_ZOOM, _GREATEST_ZOOM = 0.25, 128.0
_ZOOM_STEPS_PER_DOUBLING = 24
_HEADING_STEP = 2

_stamps = SurfaceCache(megabytes=14)
_likenesses = SurfaceCache(megabytes=4)  # the latest of each key


def snap_zoom(zoom: float) -> float:
    """The nearest zoom that is worth a picture of its own: within 1.5% of the true one."""
    doublings = math.log2(min(max(_LEAST_ZOOM, zoom), _GREATEST_ZOOM))
    return math.exp2(round(doublings * _ZOOM_STEPS_PER_DOUBLING) / _ZOOM_STEPS_PER_DOUBLING)


def snap_heading(heading: float) -> int:
    return round(heading / _HEADING_STEP) * _HEADING_STEP % 360


def stamp(screen: Surface, centre: Pixel, reach: float, scale: float, paint: Painter, key: Hashable = None) -> Rect:
    """Draw a picture that extends `reach` units from its centre, at `scale` pixels per unit. Returns its area.

    The key must tell apart everything that the painter depends on, other than reach and scale.
    A picture that will be seen only once needs none, and is not cached.
    """
    radius = math.ceil(reach * scale) + 1
    area = Rect(round(centre[0]) - radius, round(centre[1]) - radius, 2 * radius, 2 * radius)
    if not area.colliderect(screen.get_clip()):
        return area
    picture = _stamps.find((key, radius, scale)) or _new(radius, scale, paint, key)
    if radius <= LARGEST_RADIUS:
        screen.blit(picture, area)
    else:
        _blit_magnified(screen, picture, area)
    return area


def _new(radius: int, scale: float, paint: Painter, key: Hashable) -> Surface:
    """In a zoom, a frame with no time to paint it makes do with the same thing at its last size."""
    painted_radius = min(radius, LARGEST_RADIUS)
    make = partial(paint, painted_radius, scale * painted_radius / radius)
    if key is None:
        return make()
    keep = partial(_stamps.get, (key, radius, scale), make)
    likeness = _likenesses.find(key)
    if likeness and likeness.width != 2 * painted_radius and not allowance.spend(keep):
        return pygame.transform.scale(likeness, (2 * painted_radius, 2 * painted_radius))
    return _likenesses.put(key, keep())


def _blit_magnified(screen: Surface, picture: Surface, area: Rect) -> None:
    """Stretch over an area only the part of the picture that will be seen."""
    factor = area.width / picture.width
    seen = area.clip(screen.get_clip()).move(-area.x, -area.y)
    part = Rect(seen.x // factor, seen.y // factor, seen.width // factor + 2, seen.height // factor + 2)
    part = part.clip(picture.get_rect())
    if part:
        magnified = pygame.transform.smoothscale_by(picture.subsurface(part), factor)
        screen.blit(magnified, (area.x + part.x * factor, area.y + part.y * factor))
