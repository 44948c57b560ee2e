"""Assembles a hull and its turrets into one picture, for vehicles, ghosts and wrecks alike."""

import functools
import math
from dataclasses import dataclass

from pygame import Surface, Vector2

from game.ui.art.figure import Figure, footprint
from game.ui.art.sketch import along, blank, faded, multiplied, overlay, resized
from game.ui.art.sprites import Hull, Paint, hull_for, render
from game.ui.art.stamps import snap_heading
from game.ui.palette import SHADOW

_OVERSIZE = 2
_TURRET_SHADOW = Vector2(0.14, 0.17)  # metres, to the south-east


@dataclass(frozen=True)
class Body:
    """A figure fitted to its art. Bodies that look the same are equal, so one serves as a cache key."""

    hull: Hull
    stretch: tuple[float, float]
    turret_scale: float
    turrets: tuple[tuple[float, int], ...]  # metres forward of the centre, and bearing
    reach: float  # metres from the centre to the furthest that anything can extend

    def __hash__(self) -> int:
        return hash((self.stretch, self.turrets, self.reach))


@functools.lru_cache(maxsize=512)
def body_of(figure: Figure) -> Body:
    hull = hull_for(figure)
    length, width = footprint(figure)
    lengthwise, crosswise = length / hull.length, width / hull.width
    # Turrets keep their proportions, or they would change shape as they turned.
    turret_scale = hull.turret_scale * min(lengthwise, crosswise)
    turrets = () if hull.art.picture else figure.turrets
    count = len(turrets)
    if count == len(hull.stations):
        mounts = [station * lengthwise for station in hull.stations]
    elif count > 1:
        aft, fore = (end * lengthwise for end in hull.deck)
        berth = (fore - aft) / count
        mounts = [fore - berth * (index + 0.5) for index in range(count)]
        turret_scale = min(turret_scale, berth / hull.turret_diameter)
    else:
        mounts = [hull.mount * lengthwise] * count
    hull_reach = math.hypot(hull.art.length * lengthwise, hull.art.width * crosswise) / 2
    barrel_reaches = [abs(mount) + hull.turret.length / 2 * turret_scale for mount in mounts]
    return Body(
        hull=hull,
        stretch=(lengthwise, crosswise),
        turret_scale=turret_scale,
        turrets=tuple(zip(mounts, map(snap_heading, turrets), strict=True)),
        reach=max([hull_reach, *barrel_reaches]),
    )


def paint_body(body: Body, paint: Paint, heading: float, radius: int, scale: float) -> Surface:
    picture = blank(radius * _OVERSIZE)
    scale *= _OVERSIZE
    hull = render(body.hull.art, paint, body.stretch, heading, scale)
    if not body.hull.slung:
        overlay(picture, hull)
    for mount, bearing in body.turrets:
        turret = render(body.hull.turret, paint, (body.turret_scale, body.turret_scale), heading + bearing, scale)
        pivot = along(heading, mount * scale)
        overlay(picture, multiplied(turret, faded(SHADOW, 0.4)), pivot + _TURRET_SHADOW * body.turret_scale * scale)
        overlay(picture, turret, pivot)
    if body.hull.slung:
        overlay(picture, hull)
    return resized(picture, radius)
