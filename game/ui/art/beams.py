"""Lasers and particle beams."""

import functools
import itertools
import math
from functools import partial
from typing import NamedTuple

import numpy as np
from pygame import Color, Surface, Vector2
from pygame.typing import ColorLike

from game.ui.art.cache import SurfaceCache
from game.ui.art.fields import Ramp, colourise, ramp
from game.ui.art.particles import add_glow, legible
from game.ui.art.sketch import Sketch, along, blank, faded, overlay
from game.ui.art.stamps import Pixel, snap_zoom, stamp

_ARRIVES = 0.12  # as a share of the effect's time
_FLARE_REACH, _HALF_WIDTH = 3.4, 1.2  # metres
_FLARE_STEPS = 16
# From the core outwards: place, opacity, and how much white is mixed in.
_SECTION = ((0, 1, 1), (0.1, 1, 0.85), (0.24, 0.85, 0), (0.42, 0.3, 0), (1, 0, 0))
_PIECE = 32  # pixels
_STEPS = np.arange(_PIECE, dtype=np.float32)

_pieces = SurfaceCache(megabytes=8)


class _Ray(NamedTuple):
    """In pixels from its start, so that its pieces serve every frame even while the camera pans."""

    x: int
    y: int
    half_width: float
    colour: int


def draw_beam(screen: Surface, start: Pixel, end: Pixel, progress: float, zoom: float, colour: ColorLike) -> None:
    """It reaches `end` almost at once, then fades as `progress` goes to 1."""
    if not 0 <= progress < 1:
        return
    zoom, colour = snap_zoom(min(legible(zoom), 24)), Color(colour)
    strength = min(1, 1.5 * (1 - progress)) * (0.92 + 0.08 * math.cos(40 * progress))
    reached = min(1, 0.1 + progress / _ARRIVES)
    ray = _Ray(round(end[0] - start[0]), round(end[1] - start[1]), _HALF_WIDTH * zoom, int(colour))
    _draw_ray(screen, round(Vector2(start)), ray, reached, strength)
    head, steps = Vector2(start).lerp(end, reached), math.ceil(strength * _FLARE_STEPS)
    flare = partial(_paint_flare, colour, steps / _FLARE_STEPS)
    for place, size in ((start, 0.7), ((head.x, head.y), 1.0)):
        stamp(screen, place, _FLARE_REACH, zoom * size, flare, ("flare", ray.colour, steps))


def _draw_ray(screen: Surface, start: Vector2, ray: _Ray, reached: float, strength: float) -> None:
    """In square pieces, since one picture round a long slanting ray would be nearly all empty."""
    run = Vector2(ray.x, ray.y)
    if not run:
        return
    way, view, near = run.normalize(), screen.get_clip(), ray.half_width + 0.71 * _PIECE
    columns, rows = (
        range(int(max(low - at, min(0, far) - near) // _PIECE), int(min(high - at, max(0, far) + near) // _PIECE) + 1)
        for low, high, at, far in zip(view.topleft, view.bottomright, start, run, strict=True)
    )
    for column, row in itertools.product(columns, rows):
        corner = Vector2(column, row) * _PIECE
        middle = corner + Vector2(_PIECE / 2)
        if abs(way.cross(middle)) < near and (reached == 1 or way.dot(middle) < run.length() * reached):
            piece = _pieces.get((ray, column, row), partial(_paint_piece, ray, corner))
            piece.set_alpha(round(255 * strength))
            screen.blit(piece, start + corner)


def _paint_piece(ray: _Ray, corner: Vector2) -> Surface:
    length = math.hypot(ray.x, ray.y)
    x, y = _STEPS[:, None] + corner.x, _STEPS[None, :] + corner.y
    forward, aside = (x * ray.x + y * ray.y) / length, (y * ray.x - x * ray.y) / length
    beyond = forward - np.clip(forward, 0, length)
    return colourise((np.abs(aside) + np.abs(beyond)) / ray.half_width, _section(ray.colour))


@functools.lru_cache(maxsize=16)
def _section(colour: int) -> Ramp:
    tones = ((place, faded(Color(colour).lerp("white", white), opacity)) for place, opacity, white in _SECTION)
    return ramp(*((place, f"#{int(tone):08x}") for place, tone in tones))


def _paint_flare(colour: Color, strength: float, radius: int, scale: float) -> Surface:
    picture = blank(radius)
    add_glow(picture, scale, Vector2(), _FLARE_REACH * (0.5 + 0.5 * strength), faded(colour, strength))
    sketch = Sketch(radius, scale, "white")
    for ray in range(20, 380, 90):
        sketch.streak(faded("white", strength), along(ray, 0.9 * _FLARE_REACH * strength), Vector2(), 0.4)
    overlay(picture, sketch.finish())
    add_glow(picture, scale, Vector2(), 1.4 * strength, faded("white", 1.5 * strength))
    return picture
