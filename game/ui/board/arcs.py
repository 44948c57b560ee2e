"""Fields of fire, cut short by whatever blocks sight."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby, product
from math import cos, radians, sin
from operator import itemgetter
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.text import tr
from game.turns.panels import Arc
from game.ui.allowance import Gradual
from game.ui.art.sketch import faded
from game.ui.board.labels import Labels
from game.ui.board.table import Table, bounds
from game.ui.palette import GUN_ARC, THREAT
from game.world.geometry import Point, Pose
from game.world.sight import is_open_round, view_distance
from game.world.world import World

_RAY_STEP = 2.0  # degrees
_FINEST_STEP = 0.15
_ROUGHNESS = 3  # steps between the rays of a first look, and between the places tried for a name
_JUMP = 3.0  # metres between neighbouring rays that mean a corner lies between them
_GLOW, _NEAREST_GLOW, _FADE = "#7ad6ff", 0.56, 0.66
_HATCH = 9  # layout units
_STRIPES = 24  # to a tile


class Field(NamedTuple):
    """An arc from one pose. For each band, its outline and the stretches of its outer edge that are in sight."""

    arc: Arc
    outlines: list[list[Point]]
    rims: list[list[list[Point]]]
    rough: bool = False


def _field(eye: Point, arc: Arc, rays: Sequence[tuple[float, float]]) -> Field:
    """`rays` gives how far it sees on each heading."""
    field = Field(arc, [], [])
    (x, y), ways = eye, [(sin(radians(heading)), -cos(radians(heading)), seen) for heading, seen in rays]
    for _, limit in arc.bands:
        reaches = ((east, south, min(seen, limit)) for east, south, seen in ways)
        ends = [(Point(x + east * reach, y + south * reach), reach == limit) for east, south, reach in reaches]
        edge = [end for end, _ in ends]
        field.outlines.append([*edge, edge[0]] if arc.width >= 360 else [eye, *edge, eye])
        field.rims.append([[end for end, _ in run] for in_sight, run in groupby(ends, itemgetter(1)) if in_sight])
    return field


def field_of(world: World, pose: Pose, arc: Arc) -> Field:
    return Gradual(survey(world, pose, arc)).whole


def survey(world: World, pose: Pose, arc: Arc) -> Iterator[Field]:
    """First from a few rays, whose shadows have rough edges, and in the end from all that it takes."""
    eye, reach = pose.point, arc.bands[-1][1]
    is_open = is_open_round(world, eye, reach)

    @cache
    def ray(heading: float) -> tuple[float, float]:
        return heading, reach if is_open else view_distance(world, eye, heading, reach)

    def between(a: tuple[float, float], b: tuple[float, float]) -> list[tuple[float, float]]:
        if abs(a[1] - b[1]) < _JUMP or b[0] - a[0] < _FINEST_STEP:
            return [b]
        middle = ray((a[0] + b[0]) / 2)
        return between(a, middle) + between(middle, b)

    steps, first = max(1, round(arc.width / _RAY_STEP)), pose.heading + arc.bearing - arc.width / 2
    headings = [first + arc.width * step / steps for step in range(steps + 1)]
    rough = _field(eye, arc, [*map(ray, headings[:0:-_ROUGHNESS]), ray(first)][::-1])._replace(rough=True)
    yield rough
    rays = [ray(first)]
    for heading in headings[1:]:
        rays += between(rays[-1], ray(heading))
        yield rough
    yield _field(eye, arc, rays)


def light_fields(layer: Surface, table: Table, fields: list[Field]) -> None:
    for band in reversed(range(max(len(field.arc.bands) for field in fields))):
        for field in fields:
            if band < len(field.arc.bands):
                glow = _NEAREST_GLOW * _FADE**band * (0.65 if field.arc.width > 180 else 1)
                pygame.draw.polygon(layer, faded(_GLOW, glow), table.pixels(field.outlines[band]))


def hatch_fields(layer: Surface, table: Table, fields: list[Field]) -> None:
    outlines = [table.pixels(field.outlines[-1]) for field in fields]
    area = Rect(bounds(point for outline in outlines for point in outline).inflate(2, 2).clip(layer.get_rect()))
    hatch, gap = Surface(area.size, pygame.SRCALPHA), table.pen.pixels(_HATCH)
    for outline in outlines:
        pygame.draw.polygon(hatch, "white", [(x - area.x, y - area.y) for x, y in outline])
    tile = _hatching(gap, table.pen.pixels(2))
    corners = product(range(-(area.x % gap), area.width, tile.width), range(-(area.y % gap), area.height, tile.height))
    hatch.fblits([(tile, corner) for corner in corners], pygame.BLEND_RGBA_MULT)
    layer.blit(hatch, area)


@lru_cache(maxsize=2)
def _hatching(gap: int, thickness: int) -> Surface:
    """A square that repeats."""
    side = gap * _STRIPES
    tile = Surface((side, side), pygame.SRCALPHA)
    tile.fill(faded(THREAT, 0.1))
    for x in range(0, 2 * side + 1, gap):
        pygame.draw.line(tile, faded(THREAT, 0.36), (x + gap, -gap), (x - side - gap, side + gap), thickness)
    return tile


def outline_field(table: Table, field: Field) -> None:
    table.line(field.outlines[-1], "#dff5ff", inked=False)
    for rims in field.rims[:-1]:
        for rim in rims:
            table.line(rim, "#dff5ff", inked=False)


def outline_threat(table: Table, field: Field) -> None:
    table.line(field.outlines[-1], THREAT, 2, dash=6, inked=False)


def name_bands(table: Table, labels: Labels, field: Field) -> None:
    """Each name goes on its band's rim, as near the arc's right edge as there is room."""
    for (band, limit), rims in zip(field.arc.bands, field.rims, strict=True):
        if limit * table.lens.zoom > 50:
            spots = map(
                table.lens.on_screen,
                [point for rim in rims for point in rim[1:]][:: -1 if field.rough else -_ROUGHNESS],
            )
            labels.pill(tr("{band} {range}", band=band, range=table.setup.length(limit)), spots, GUN_ARC, "#12303fe8")
