"""A rule system's marks on the board: vectors, plotted moves, lines and bands."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise

import pygame
from pygame import FRect, Surface, Vector2

from game.turns.events import Tone
from game.turns.marks import Drift, Marks, Patch, Stroke
from game.ui import art
from game.ui.art.sketch import faded
from game.ui.board.labels import Labels
from game.ui.board.sketches import draw_path
from game.ui.board.table import Table, bounds, rims_of, traced
from game.ui.kit.widgets import TONES
from game.ui.kit.words import worded
from game.ui.palette import TEXT, THREAT
from game.ui.scene.pieces import Piece
from game.world.geometry import Point, Pose, distance, heading_to
from game.world.shapes import Circle, Strip

_TINT, _REACH_TINT = 0.26, 0.16
_BARRIER = 9
_ASIDE = 16  # layout units from a line to its label
_SHARES = (0.5, 0.3, 0.7, 0.15, 0.85)  # of a line, at which its label may go


def draw_marks(table: Table, marks: Marks, pieces: Mapping[int, Piece]) -> None:
    for patch in marks.patches:
        _tint(table, patch.shape, TONES[patch.tone], _TINT)
        for rim in _outlines_of(patch.shape):
            table.line([*rim, rim[0]], TONES[patch.tone], inked=False)
    for drift in (drift for drift in marks.drifts if drift.unit in pieces):
        _draw_drift(table, drift, pieces[drift.unit])
    for unit, paths in marks.courses:
        if unit in pieces:
            draw_path(table, traced(*paths), TEXT, table.radius(pieces[unit]) * 0.8)
    for stroke in marks.strokes:
        if stroke.barrier:
            table.line(stroke.points, TEXT, _BARRIER)
            table.line(stroke.points, THREAT, _BARRIER, dash=_BARRIER, inked=False)
        else:
            table.line(stroke.points, _colour(stroke.tone), 2 if stroke.dashed else 3, dash=6 * stroke.dashed)


def draw_ghosts(
    table: Table, marks: Marks, pieces: Mapping[int, Piece], own: set[int], plotting: set[int]
) -> list[tuple[int, FRect]]:
    """Where each move that is plotted ends, and where those not `plotting` would coast. Returns what they cover."""
    coasting = pieces.keys() - plotting
    ends = {unit: Pose(*to, pieces[unit].pose.heading) for unit, to, *_ in marks.drifts if unit in coasting}
    ends |= {unit: paths[-1].end for unit, paths in marks.courses if unit in pieces}
    ghosts = {unit: replace(pieces[unit], pose=pose) for unit, pose in ends.items() if pose != pieces[unit].pose}
    for unit, ghost in ghosts.items():
        art.draw_ghost(*table.placed(ghost), refused=False, enemy=unit not in own)
    return [(unit, table.area(ghost)) for unit, ghost in ghosts.items()]


def name_marks(table: Table, labels: Labels, marks: Marks) -> None:
    labelled: tuple[Stroke | Patch, ...] = (*marks.strokes, *marks.patches)
    for mark in labelled:
        if mark.label:
            labels.pill(worded(mark.label), _spots_for(table, mark), _colour(mark.tone))


def _colour(tone: Tone) -> str:
    return TEXT if tone is Tone.PLAIN else TONES[tone]


def _draw_drift(table: Table, drift: Drift, piece: Piece) -> None:
    colour = piece.livery.colour
    if drift.reach:
        _tint(table, ring := Circle(drift.to, drift.reach), colour, _REACH_TINT)
        table.line([*ring.points, ring.points[0]], colour, 1, dash=5, inked=False)
    draw_path(table, [piece.pose, drift.to], colour, 0)


def _tint(table: Table, shape: Strip | Circle, colour: str, opacity: float) -> None:
    """On a layer only as large as the shape, as there may be one for each ship."""
    outlines = [[Vector2(table.pixel(point)) for point in rim] for rim in _outlines_of(shape)]
    area = pygame.Rect(bounds(point for rim in outlines for point in rim)).clip(table.surface.get_rect())
    layer = Surface(area.size, pygame.SRCALPHA)
    for rim in outlines:
        pygame.draw.polygon(layer, faded(colour, opacity), [point - area.topleft for point in rim])
    table.surface.blit(layer, area)


def _outlines_of(shape: Strip | Circle) -> list[list[Point]]:
    """A strip's ends are cut square, so that bands meet edge to edge."""
    if isinstance(shape, Circle):
        return [list(rim) for rim in rims_of(shape)]
    return [[*_beside(shape, 90, shape.width / 2), *reversed(_beside(shape, -90, shape.width / 2))]]


def _beside(strip: Strip | Stroke, side: float, gap: float) -> list[Point]:
    points = strip.points
    neighbours = zip((points[0], *points[:-1]), points, (*points[1:], points[-1]), strict=True)
    return [point.towards(heading_to(before, after) + side, gap) for before, point, after in neighbours]


def _spots_for(table: Table, mark: Stroke | Patch) -> list[Vector2]:
    line, aside = mark if isinstance(mark, Stroke) else mark.shape, _ASIDE / table.lens.zoom
    if isinstance(line, Circle):
        return [table.lens.on_screen(point) for point in line.points[::4]]
    gap = aside * 1.5 + line.width / 2 if isinstance(line, Strip) else aside
    sides = [_beside(line, side, gap) for side in (-90, 90)]
    return [table.lens.on_screen(along_line(side, share)) for share in _SHARES for side in sides]


def along_line(points: list[Point] | tuple[Point, ...], share: float) -> Pose:
    legs = list(pairwise(points))
    left = share * sum(distance(*leg) for leg in legs)
    for start, end in legs:
        if left <= distance(start, end):
            return Pose(*start.towards(heading_to(start, end), left), heading_to(start, end))
        left -= distance(start, end)
    return Pose(*points[-1], 0)
