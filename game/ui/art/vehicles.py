"""Vehicles in their sides' colours, on the board and in panels."""

import pygame
from pygame import Surface

from game.turns.panels import Canvas, Rig
from game.ui.art.aerobatics import LEVEL, Attitude, paint_tilted
from game.ui.art.bodies import body_of, paint_body
from game.ui.art.cache import SurfaceCache
from game.ui.art.damage import scar
from game.ui.art.figure import Figure, scale_of
from game.ui.art.masts import plan_of
from game.ui.art.sails import paint_sails
from game.ui.art.shadows import shadow_of, with_shadow
from game.ui.art.sketch import overlay, share
from game.ui.art.stamps import LARGEST_RADIUS, Pixel, snap_heading, stamp

_PORTRAIT_RIG = Rig(Canvas.SET, wind=30)

_portraits = SurfaceCache(megabytes=8)


def draw_vehicle(
    screen: Surface, figure: Figure, centre: Pixel, heading: float, zoom: float, attitude: Attitude = LEVEL
) -> None:
    """Shadow, hull and turrets."""
    body, colours, level = body_of(figure), figure.livery.paint, attitude == LEVEL
    shadow, snapped = shadow_of(figure).lifted(share(attitude.lift)), snap_heading(heading)

    def paint(radius: int, scale: float) -> Surface:
        if level:
            picture = paint_body(body, colours, snapped, radius, scale)
        else:
            picture = paint_tilted(body, colours, heading, attitude, radius, scale)
        return with_shadow(scar(picture, figure, snapped, scale), scale, shadow, attitude.growth)

    reach = max(body.reach * attitude.growth, body.reach + shadow.reach)
    key = ("vehicle", body, colours, snapped, shadow, figure.damage) if level else None
    stamp(screen, centre, reach, scale_of(figure, zoom), paint, key)


def portrait(figure: Figure, size: int, heading: float = 60) -> Surface:
    """The vehicle alone, under sail if it has masts, filling a square. The surface is the caller's to change."""
    body, colours, heading = body_of(figure), figure.livery.paint, snap_heading(heading)
    plan = plan_of(figure) if body.hull.masts else None

    def paint() -> Surface:
        # How much room it takes depends on its heading and its barrels, so paint it large and trim it.
        radius = min(max(16, size), LARGEST_RADIUS)
        scale = radius / max(body.reach, plan.reach if plan else 0)
        large = paint_body(body, colours, heading, radius, scale)
        if plan:
            overlay(large, paint_sails(plan, colours, _PORTRAIT_RIG, heading, radius, scale))
        square = Surface((size, size), pygame.SRCALPHA)
        if bounds := large.get_bounding_rect():
            fitted = bounds.fit(square.get_rect())
            overlay(square, pygame.transform.smoothscale(large.subsurface(bounds), fitted.size))
        return square

    return _portraits.get((body, colours, heading, size), paint).copy()
