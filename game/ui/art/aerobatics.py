"""A craft out of level flight. Every frame differs, so only its level top and belly are cached."""

import math
from dataclasses import replace
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.art.bodies import Body, paint_body
from game.ui.art.cache import SurfaceCache
from game.ui.art.sketch import blank, overlay, share
from game.ui.art.sprites import Paint
from game.ui.art.stamps import LARGEST_RADIUS

_GREATEST_GROWTH = 0.6
_DEPTH = 0.3  # of a craft from back to belly, as a share of its lesser side
# Brightness. Top and belly meet at the same shade edge-on, which hides the change from one to the other.
_EDGE_ON, _BELLY = 0.76, 0.66
# In pixels of radius. Past this, smoothing by oversampling costs more than it shows.
_FINEST_RADIUS = 200

_faces = SurfaceCache(megabytes=8)


class Attitude(NamedTuple):
    lift: float = 0  # from 0 to 1, above the craft's usual level
    pitch: float = 0  # degrees, nose up
    roll: float = 0  # degrees

    @property
    def growth(self) -> float:
        return 1 + _GREATEST_GROWTH * share(self.lift)


LEVEL = Attitude()


def paint_tilted(body: Body, paint: Paint, heading: float, attitude: Attitude, radius: int, scale: float) -> Surface:
    lengthwise, crosswise = math.cos(math.radians(attitude.pitch)), math.cos(math.radians(attitude.roll))
    upright = lengthwise * crosswise
    # Half-octave steps let one face serve a whole manoeuvre, even while the camera zooms.
    face_scale = min(math.exp2(math.ceil(2 * math.log2(2 * scale)) / 2), LARGEST_RADIUS / body.reach)
    face = _faces.get((body, paint, upright < 0, face_scale), lambda: _face(body, paint, upright < 0, face_scale))

    scale *= attitude.growth
    oversize = min(max(1, _FINEST_RADIUS / (body.reach * scale)), 2)
    length, width = body.hull.length * body.stretch[0], body.hull.width * body.stretch[1]
    depth, factor = _DEPTH * min(length, width), oversize * scale / face_scale
    size = (
        2 * math.ceil(face.width * factor * _foreshortened(lengthwise, depth / length) / 2),
        2 * math.ceil(face.height * factor * _foreshortened(crosswise, depth / width) / 2),
    )
    tilted = pygame.transform.flip(pygame.transform.smoothscale(face, size), lengthwise < 0, crosswise < 0)
    light = round(255 * (_EDGE_ON + abs(upright) * ((_BELLY if upright < 0 else 1) - _EDGE_ON)))
    tilted.fill((light, light, light), special_flags=pygame.BLEND_RGB_MULT)
    picture = blank(radius)
    overlay(picture, pygame.transform.rotozoom(tilted, 90 - heading, 1 / oversize))
    return picture


def _foreshortened(cosine: float, thinnest: float) -> float:
    return math.sqrt(cosine**2 + thinnest**2 * (1 - cosine**2))


def _face(body: Body, paint: Paint, belly: bool, scale: float) -> Surface:
    """The craft facing right, trimmed evenly so that its pivot stays in the middle."""
    if belly:
        body = replace(body, hull=replace(body.hull, art=body.hull.art.belly()), turrets=())
    radius = math.ceil(body.reach * scale) + 2
    picture = paint_body(body, paint, 90, radius, scale)
    bounds = picture.get_bounding_rect().inflate(2, 2)
    x, y = (max(0, min(near, 2 * radius - far)) for near, far in zip(bounds.topleft, bounds.bottomright, strict=True))
    return picture.subsurface(picture.get_rect().inflate(-2 * x, -2 * y)).copy()
