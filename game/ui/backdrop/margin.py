"""What lies beyond the map's edge: terrain that carries on, in shade."""

import numpy as np

from game.ui import palette
from game.ui.backdrop.canvas import Bounds, Canvas, ramp
from game.world.geometry import Point, heading_to
from game.world.shapes import Polygon, Shape, Strip, edges

MARGIN = 52.0  # metres that are painted as finely as the map
_FAR = 1000.0
_SHADE, _DEEPER = 0.44, 0.14  # at the edge, and how much more across the margin
_TOUCHING = 0.25


def prolonged(shape: Shape, size: tuple[float, float]) -> Shape:
    """A shape that reaches the edge of the map, carried on into the distance."""
    match shape:
        case Strip():
            return _longer(shape, size)
        case Polygon():
            return _wider(shape, size)
    return shape


def _longer(strip: Strip, size: tuple[float, float]) -> Strip:
    whole = Bounds(0, 0, *size)

    def onward(before: Point, end: Point) -> tuple[Point, ...]:
        heading = heading_to(before, end)
        step = end.towards(heading, 1)
        return () if before == end or whole.meets(Bounds(*step, *step)) else (end.towards(heading, _FAR),)

    points = strip.points
    return Strip((*onward(points[1], points[0]), *points, *onward(points[-2], points[-1])), strip.width)


def _wider(polygon: Polygon, size: tuple[float, float]) -> Polygon:
    """Push out each side that lies on or beyond an edge. It sweeps no part of the map, which is thus unchanged."""

    def push(a: Point, b: Point) -> Point:
        for low, high, limit, outward in ((a.x, b.x, size[0], Point(_FAR, 0)), (a.y, b.y, size[1], Point(0, _FAR))):
            if max(low, high) <= _TOUCHING:
                return Point(-outward.x, -outward.y)
            if min(low, high) >= limit - _TOUCHING:
                return outward
        return Point(0, 0)

    pushes = [push(a, b) for a, b in edges(polygon.points)]
    if all(any(each) for each in pushes) and len(set(pushes)) < 4:
        return polygon  # it is wholly off the map
    points: list[Point] = []
    for number, (x, y) in enumerate(polygon.points):
        before, after = pushes[number - 1], pushes[number]
        round_the_corner = before if before == after else Point(before.x + after.x, before.y + after.y)
        points += [Point(x + dx, y + dy) for dx, dy in dict.fromkeys((before, round_the_corner, after))]
    return Polygon(tuple(points))


def fade(canvas: Canvas, size: tuple[float, float]) -> None:
    width, height = size
    x, y = np.abs(canvas.x - width / 2) - width / 2, np.abs(canvas.y - height / 2) - height / 2
    beyond = np.maximum(x, y)
    if beyond.max() > -1:
        daylight = ramp(np.sqrt(np.maximum(x, 0) ** 2 + np.maximum(y, 0) ** 2), MARGIN - 2, 0)
        canvas.lay(palette.INK, canvas.inside(beyond) * (_SHADE + _DEEPER * (1 - daylight * np.sqrt(daylight))))
        canvas.lay(palette.TEXT, canvas.line(beyond - 0.15, 0.3) * 0.55)
