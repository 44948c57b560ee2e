"""Everywhere that a move can end, and how each spot would go."""

from collections.abc import Iterator, Sequence
from enum import Enum
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Surface

from game.turns.panels import Pick
from game.turns.queries import Prospect, prospect
from game.ui.art.sketch import faded
from game.ui.board.table import Table
from game.ui.kit.pen import Pen
from game.ui.palette import INK, MOVEMENT, PENALTY, TARGET, TEXT
from game.ui.scene.planner import Planner
from game.ui.scene.preview import in_doubt, is_barred
from game.world.geometry import Path, Point, distance
from game.world.units import Body

_DOT_SPACING = 4.2  # metres, at the least
_DOTS_A_LENGTH = 3  # of a large vehicle
FAN_EDGE = "#8cc8ff"
RISKY = "#7a4fc9"
_BARRED = "#5a1a26"


class Going(Enum):
    SAFE = TEXT
    ROLL = TARGET
    BARRED = PENALTY


class Zone(NamedTuple):
    outline: list[Point]
    risky: bool


class Dot(NamedTuple):
    """A sample of the fan, and the patch of it that it stands for."""

    at: Point
    going: Going
    patch: list[Point]


class Fan(NamedTuple):
    zones: list[Zone]
    dots: list[Dot]
    spacing: float


@lru_cache(maxsize=64)
def rim(widest: Path) -> list[Point]:
    """The ends of one speed's paths, from left to right."""
    steps = max(1, round(widest.turn / 4))
    return [widest._replace(turn=widest.turn * step / steps).end.point for step in range(-steps, steps + 1)]


@lru_cache(maxsize=8)
def all_ends(reach: tuple[Path, ...]) -> tuple[Point, ...]:
    return tuple(end for widest in reach for end in rim(widest))


def fan_of(planner: Planner) -> Fan:
    lever, notches = planner.controls.lever, planner.draggable_notches()
    risky = [notch for notch in notches if lever and lever.notches[notch].risky]
    ahead = [notch for notch in notches if planner.reach[notch].length >= 0 and notch not in risky]
    behind = [notch for notch in notches if planner.reach[notch].length <= 0]
    zones = [
        Zone(_outline([planner.reach[notch] for notch in group]), is_risky)
        for group, is_risky in ((behind, False), (ahead, False), (ahead[-1:] + risky, True))
        if len(group) > 1
    ]
    spacing = max(_DOT_SPACING, planner.view.world.get(planner.unit, Body).length / _DOTS_A_LENGTH)
    return Fan(zones, list(_dots(planner, notches, spacing)) if planner.pick is Pick.PATH else [], spacing)


def _outline(paths: list[Path]) -> list[Point]:
    """It begins no wider than its second arc, or its sides would cut across the zone before it."""
    rims = [rim(path) for path in (paths[0]._replace(turn=min(paths[0].turn, paths[1].turn)), *paths[1:])]
    return [*rims[0], *(ends[-1] for ends in rims), *reversed(rims[-1]), *(ends[0] for ends in reversed(rims))]


def _dots(planner: Planner, notches: list[int], spacing: float) -> Iterator[Dot]:
    assert planner.chosen
    rows: list[int] = []
    for notch in reversed(notches):
        length = planner.reach[notch].length
        if abs(length) >= spacing and (not rows or planner.reach[rows[-1]].length - length >= spacing):
            rows.append(notch)
    lengths = [planner.reach[notch].length for notch in (notches[-1], *rows, notches[0])]
    for row, notch in enumerate(rows):
        widest, ends = planner.reach[notch], rim(planner.reach[notch])
        edges = [(widest.length + lengths[row + beside]) / 2 for beside in (0, 2)]
        steps = min(6, int(sum(map(distance, ends, ends[1:])) / spacing / 2))
        degrees = widest.turn / (steps + 0.5)
        for step in range(-steps, steps + 1):
            turns = [degrees * (step + share) for share in (-0.5, 0, 0.5)]
            corners = [*product(edges[:1], turns), *product(edges[1:], reversed(turns))]
            patch = [Path(widest.start, *corner).end.point for corner in corners]
            turn = round(turns[1])
            going = _going(prospect(planner.rules, planner.view, planner.order_at(planner.chosen, notch, turn)))
            yield Dot(widest._replace(turn=turn).end.point, going, patch)


def _going(found: Prospect) -> Going:
    if is_barred(found) or not found.forecast:
        return Going.BARRED
    return Going.ROLL if in_doubt(found.forecast) else Going.SAFE


def shade_fan(layer: Surface, table: Table, fan: Fan) -> None:
    for outline, risky in fan.zones:
        shade(layer, table, outline, RISKY if risky else MOVEMENT, 0.44 if risky else 0.54)
    for dot in fan.dots:
        if dot.going is Going.BARRED:
            shade(layer, table, dot.patch, _BARRED, 0.42)


def shade(layer: Surface, table: Table, outline: Sequence[Point], colour: str, opacity: float) -> None:
    pygame.draw.polygon(layer, faded(colour, opacity), table.pixels(outline))


def mark_fan(table: Table, fan: Fan, chosen: Path) -> None:
    for outline, risky in reversed(fan.zones):
        table.line(outline, "#c7adf5" if risky else FAN_EDGE, 1 + risky, dash=4 * risky, inked=False)
    table.line(rim(chosen), TEXT, 2, inked=False)
    if table.lens.zoom * fan.spacing > 12:
        for point, going, _ in fan.dots:
            draw_dot(table.pen, table.lens.on_screen(point), going)


def draw_dot(pen: Pen, at: pygame.Vector2, going: Going) -> None:
    """Each kind has a shape as well as a colour."""
    pen.shape(0, at, 4.4, INK + "c0")
    if going is Going.BARRED:
        pen.icon("block", at, 9, going.value)
    else:
        pen.shape(0, at, 2.8 if going is Going.SAFE else 3.5, going.value, hollow=INK if going is Going.ROLL else None)
