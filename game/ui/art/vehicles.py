"""Vehicles in their sides' colours, on the board and in panels."""

import pygame
from pygame import Surface

from game.ui.art.bodies import SHADOW_REACH, body_of, paint_body, with_shadow
from game.ui.art.cache import SurfaceCache
from game.ui.art.figure import Figure
from game.ui.art.sketch import overlay
from game.ui.art.stamps import LARGEST_RADIUS, Pixel, snap_heading, snap_zoom, stamp

_portraits = SurfaceCache(megabytes=8)


def draw_vehicle(screen: Surface, figure: Figure, centre: Pixel, heading: float, zoom: float) -> None:
    """Shadow, hull and turrets."""
    body, colours, heading = body_of(figure), figure.livery.paint, snap_heading(heading)

    def paint(radius: int, scale: float) -> Surface:
        return with_shadow(paint_body(body, colours, heading, radius, scale), scale)

    stamp(screen, centre, body.reach + SHADOW_REACH, snap_zoom(zoom), paint, ("vehicle", body, colours, heading))


def portrait(figure: Figure, size: int, heading: float = 60) -> Surface:
    """The vehicle alone, filling a square. The surface is the caller's to change."""
    body, colours, heading = body_of(figure), figure.livery.paint, snap_heading(heading)

    def paint() -> Surface:
        # How much room it takes depends on its heading and its barrels, so paint it large and trim it.
        radius = min(max(16, size), LARGEST_RADIUS)
        large = paint_body(body, colours, heading, radius, radius / body.reach)
        square = Surface((size, size), pygame.SRCALPHA)
        if bounds := large.get_bounding_rect():
            fitted = bounds.fit(square.get_rect())
            overlay(square, pygame.transform.smoothscale(large.subsurface(bounds), fitted.size))
        return square

    return _portraits.get((body, colours, heading, size), paint).copy()
