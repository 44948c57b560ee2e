"""Shapes of the board, to and from a file's keys. Unlike the loader, this reads one that is unsound."""

import math
from collections.abc import Callable, Iterable
from typing import Any

from game.content.keys import at, listed, with_value
from game.content.models import ROAD_WIDTH
from game.text.typed import plain_figure
from game.turns.steward import Keys
from game.world.geometry import Point
from game.world.shapes import Circle, Polygon, Shape, Strip

LARGEST = 1e6


def figure(text: Any) -> float | None:
    try:
        number = float(plain_figure(str(text)))
    except ValueError:
        return None
    return number if math.isfinite(number) and abs(number) <= LARGEST else None


def point_in(spot: Any, scale: int) -> Point | None:
    figures = [number for text in listed(spot) if (number := figure(text)) is not None]
    return Point(figures[0] / scale, figures[1] / scale) if len(figures) == len(listed(spot)) == 2 else None


def points_in(spots: Any, scale: int) -> tuple[Point, ...]:
    """Empty unless every one can be read."""
    points = tuple(point for spot in listed(spots) if (point := point_in(spot, scale)))
    return points if len(points) == len(listed(spots)) else ()


def shape_in(keys: Any, scale: int, usual_width: float = ROAD_WIDTH) -> Shape | None:
    if (centre := point_in(at(keys, "circle", "at"), scale)) and (radius := figure(at(keys, "circle", "radius"))):
        return Circle(centre, abs(radius) / scale)
    if points := points_in(at(keys, "polygon"), scale):
        return Polygon(points)
    if points := points_in(at(keys, "path"), scale):
        return Strip(points, abs(figure(at(keys, "width")) or usual_width * scale) / scale)
    return None


def spot(point: Iterable[float], scale: int) -> list[float]:
    return [float(number * scale) for number in point]


def shape_keys(shape: Shape, scale: int) -> Keys:
    if isinstance(shape, Circle):
        return {"circle": {"at": spot(shape.at, scale), "radius": float(shape.radius * scale)}}
    points = [spot(point, scale) for point in shape.points]
    return {"polygon": points} if isinstance(shape, Polygon) else {"path": points, "width": float(shape.width * scale)}


def with_shape(keys: Any, shape: Shape, scale: int) -> Any:
    """The same keys, with another shape of the same sort. A path keeps its width."""
    if isinstance(shape, Circle):
        keys = with_value(keys, ("circle", "at"), spot(shape.at, scale))
        return with_value(keys, ("circle", "radius"), float(shape.radius * scale))
    key = "polygon" if isinstance(shape, Polygon) else "path"
    return with_value(keys, (key,), [spot(point, scale) for point in shape.points])


def handles_of(shape: Shape) -> tuple[Point, ...]:
    """What can be dragged to reshape it."""
    return (Point(shape.at.x + shape.radius, shape.at.y),) if isinstance(shape, Circle) else shape.points


def with_points(shape: Shape, points: Iterable[Point]) -> Shape:
    return Strip(tuple(points), shape.width) if isinstance(shape, Strip) else Polygon(tuple(points))


def carried(shape: Shape, carry: Callable[[Point], Point]) -> Shape:
    return (
        Circle(carry(shape.at), shape.radius)
        if isinstance(shape, Circle)
        else with_points(shape, map(carry, shape.points))
    )


def rectangle(one: Point, other: Point) -> Polygon:
    return Polygon((one, Point(other.x, one.y), other, Point(one.x, other.y)))
