"""Universal VTT files: a picture, and walls and doors in squares. There is no specification, only what tools write."""

import base64
import json
import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from game.content.document import decoded
from game.content.limits import too_many_vertices
from game.content.problems import bad_file
from game.text import msg
from game.world.geometry import Point, distance
from game.world.shapes import nearest_on

SUFFIXES = (".dd2vtt", ".uvtt", ".df2vtt")
Line = list[Point]

MOST_VALUES, MOST_POINTS = 1_000_000, 80_000  # the points as they come, before any is dropped
_STRETCH = 500  # points that are simplified together, since the time can grow as their square
_CLOSE = 0.04  # squares: a point this near a line adds nothing to it


class Plan(NamedTuple):
    """In squares from the picture's corner, and all within it."""

    picture: bytes
    size: Point
    walls: Sequence[Line] = ()
    objects: Sequence[Line] = ()
    doors: Sequence[Line] = ()  # the closed ones


def read(raw: bytes, source: Path) -> Plan:
    """Raises `BadFile`."""
    if sum(map(raw.count, b",[{")) > MOST_VALUES:
        raise bad_file(source, "too_large", msg("a Universal VTT map has at most {count} values", count=MOST_VALUES))
    try:
        content = json.loads(decoded(raw))
        resolution = content["resolution"]
        origin, size = _point(resolution.get("map_origin") or {"x": 0, "y": 0}), _point(resolution["map_size"])
        if not 0.01 <= min(size) <= max(size) <= 1e6:
            raise ValueError(size)

        def lines(entries: Any) -> list[Line]:
            whole = ([Point(x - origin.x, y - origin.y) for x, y in map(_point, entry)] for entry in entries)
            return [_simplified(part) for line in whole for part in _clipped(line, size)]

        doors = [door["bounds"] for door in content.get("portals") or () if door.get("closed", True)]
        walls, objects = (content.get(key) or () for key in ("line_of_sight", "objects_line_of_sight"))
        if sum(map(len, (*walls, *objects, *doors))) > MOST_POINTS:
            raise bad_file(source, "too_large", too_many_vertices(MOST_POINTS))
        picture = base64.b64decode(str(content.get("image") or "").rpartition(",")[2])
        return Plan(picture, size, _joined(lines(walls)), lines(objects), lines(doors))
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        problem = msg("this is neither a PNG, JPEG or WebP picture nor a Universal VTT map")
        raise bad_file(source, "bad_map", problem) from None


def _point(entry: Any) -> Point:
    point = Point(float(entry["x"]), float(entry["y"]))
    if not math.isfinite(point.x + point.y):
        raise ValueError(point)
    return point


def _clipped(line: Line, size: Point) -> Iterator[Line]:
    """A cropped export keeps the walls of the whole map."""
    part: Line = []
    for start, end in pairwise(line):
        if start == end:
            continue
        inside = _inside(start, end, size)
        if part and (not inside or distance(inside[0], part[-1]) > 1e-9):
            yield part
            part = []
        if inside:
            part += inside[1:] if part else inside
    if part:
        yield part


def _inside(start: Point, end: Point, size: Point) -> Line:
    """What of a segment lies within the picture, if it is more than a point."""
    first, last = 0.0, 1.0
    for at, to, limit in zip(start, end, size, strict=True):
        if at == to and not 0 <= at <= limit:
            return []
        if at != to:
            enters, leaves = sorted((-at / (to - at), (limit - at) / (to - at)))
            first, last = max(first, enters), min(last, leaves)
    return [start.part_way(end, first), start.part_way(end, last)] if last - first > 1e-9 else []


def _simplified(line: Line) -> Line:
    """Curves come as hundreds of tiny segments. This is Douglas and Peucker's method."""
    kept = {*range(0, len(line), _STRETCH), len(line) - 1}
    spans = list(pairwise(sorted(kept)))
    while spans:
        first, last = spans.pop()
        gaps = (
            (distance(line[at], nearest_on(line[first], line[last], line[at])), at) for at in range(first + 1, last)
        )
        gap, furthest = max(gaps, default=(0, 0))
        if gap > _CLOSE:
            kept.add(furthest)
            spans += (first, furthest), (furthest, last)
    return [line[at] for at in sorted(kept)]


def _joined(lines: list[Line]) -> list[Line]:
    """Some tools write each segment as a wall of its own."""
    joined: list[Line] = []
    for line in lines:
        if joined and distance(joined[-1][-1], line[0]) < 1e-6:
            joined[-1] += line[1:]
        else:
            joined.append(list(line))
    return joined
