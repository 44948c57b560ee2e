"""Lasers and particle beams."""

import itertools
import math
from functools import partial

import numpy as np
import pygame
from pygame import Color, Surface, Vector2
from pygame.typing import ColorLike

from game.ui.art.fields import colourise, ramp
from game.ui.art.particles import add_glow, legible
from game.ui.art.sketch import Sketch, along, blank, faded, overlay
from game.ui.art.stamps import Pixel, stamp

_ARRIVES = 0.12  # as a share of the effect's time
_FLARE_REACH = 3.4  # metres
# From the core outwards: place, opacity, and how much white is mixed in.
_SECTION = ((0, 1, 1), (0.1, 1, 0.85), (0.24, 0.85, 0), (0.42, 0.3, 0), (1, 0, 0))
_PIECE = 48  # pixels
_STEPS = np.arange(_PIECE, dtype=np.float32)


def draw_beam(screen: Surface, start: Pixel, end: Pixel, progress: float, zoom: float, colour: ColorLike) -> None:
    """It reaches `end` almost at once, then thins and fades as `progress` goes to 1."""
    if not 0 <= progress < 1:
        return
    zoom, colour = min(legible(zoom), 24), Color(colour)
    strength = min(1, 1.5 * (1 - progress)) * (0.92 + 0.08 * math.cos(40 * progress))
    head = Vector2(start).lerp(end, min(1, 0.1 + progress / _ARRIVES))
    _draw_ray(screen, Vector2(start), head, zoom * (0.4 + 0.6 * strength), colour, strength)
    for place, size in ((start, 0.7), ((head.x, head.y), 1.0)):
        stamp(screen, place, _FLARE_REACH, zoom * size, partial(_paint_flare, colour, strength))


def _draw_ray(screen: Surface, start: Vector2, end: Vector2, zoom: float, colour: Color, strength: float) -> None:
    """In pieces, since one picture round a long slanting ray would be nearly all empty."""
    seen = screen.get_clip().inflate(_PIECE, _PIECE).clipline(start, end)
    if not seen or seen[0] == seen[1]:
        return
    first, last = map(Vector2, seen)
    way, half = (last - first).normalize(), 1.2 * zoom
    colours = ramp(*((place, _hex(faded(colour.lerp("white", white), opacity))) for place, opacity, white in _SECTION))
    bounds = pygame.Rect(first, last - first)
    bounds.normalize()
    bounds = bounds.inflate(2 * half + 2, 2 * half + 2).clip(screen.get_clip())
    for left, top in itertools.product(
        range(bounds.left, bounds.right, _PIECE), range(bounds.top, bounds.bottom, _PIECE)
    ):
        if abs(way.cross(Vector2(left, top) + Vector2(_PIECE / 2) - first)) < half + 0.71 * _PIECE:
            x, y = _STEPS[:, None] + (left - first.x), _STEPS[None, :] + (top - first.y)
            forward, aside = x * way.x + y * way.y, y * way.x - x * way.y
            beyond = forward - np.clip(forward, 0, first.distance_to(last))
            piece = colourise((np.abs(aside) + np.abs(beyond)) / half, colours)
            piece.set_alpha(round(255 * strength))
            screen.blit(piece, (left, top))


def _hex(colour: Color) -> str:
    return f"#{int(colour):08x}"


def _paint_flare(colour: Color, strength: float, radius: int, scale: float) -> Surface:
    picture = blank(radius)
    add_glow(picture, scale, Vector2(), _FLARE_REACH * (0.5 + 0.5 * strength), faded(colour, strength))
    sketch = Sketch(radius, scale, "white")
    for ray in range(20, 380, 90):
        sketch.streak(faded("white", strength), along(ray, 0.9 * _FLARE_REACH * strength), Vector2(), 0.4)
    overlay(picture, sketch.finish())
    add_glow(picture, scale, Vector2(), 1.4 * strength, faded("white", 1.5 * strength))
    return picture
