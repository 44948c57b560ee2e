"""Up to three options on the board, each known by its number: a path and its ghost, or a line of fire."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile

from pygame import FRect, Vector2

from game.ai.advice import Option
from game.ui import art
from game.ui.board.labels import ABOVE, Labels
from game.ui.board.sketches import draw_brackets, draw_path
from game.ui.board.table import Table, traced
from game.ui.kit.lettering import STRONG
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.widgets import PILL
from game.ui.kit.words import worded
from game.ui.palette import GUN_ARC, INK, TARGET, TEXT
from game.ui.scene.pieces import Piece
from game.world.geometry import Point, Pose, distance, heading_to, slide

_DASH = 6
_BADGE = 12
_SIGHTS = 46  # round a target
_LONGEST_TAG = 230


def draw_number(pen: Pen, centre: Vector2, index: int, *, lit: bool) -> None:
    pen.shape(0, centre, _BADGE, TARGET if lit else TEXT)
    pen.text(str(index + 1), centre, STRONG, INK, CENTRE)


def draw_options(table: Table, options: Sequence[Option], piece: Piece, lit: int, *, enemy: bool) -> list[FRect]:
    """The one that is `lit` is solid, and on top; the others are dashed. Returns where each one's number belongs."""
    in_turn = sorted(range(len(options)), key=lambda index: index == lit)
    anchors = {index: _draw_option(table, options[index], piece, lit=index == lit, enemy=enemy) for index in in_turn}
    return [anchors[index] for index in range(len(options))]


def _draw_option(table: Table, option: Option, piece: Piece, *, lit: bool, enemy: bool) -> FRect:
    (paths, aim, circles), anchor = option.trace, table.area(piece)
    colour, dash, clear = TARGET if lit else TEXT, 0 if lit else _DASH, table.radius(piece) * 0.8
    for circle in circles:
        table.outline(circle, colour, 2, dash)
    if paths:
        ghost = replace(piece, pose=paths[-1].end)
        if lit and option.quarry:
            table.line([ghost.pose, option.quarry], GUN_ARC, 1)
            draw_brackets(table, _sights(table, option.quarry), GUN_ARC)
        draw_path(table, _clear_of(table, traced(*paths), clear), colour, clear, dash)
        art.draw_ghost(*table.placed(ghost), enemy=enemy)
        anchor = table.area(ghost)
    elif aim:
        draw_path(table, _clear_of(table, traced(slide(*aim)), clear), colour, _SIGHTS / 2, dash)
    if spot := aim[1] if aim else circles[0].at if circles and not paths else None:
        draw_brackets(table, anchor := _sights(table, spot), colour)
    return anchor


def _clear_of(table: Table, line: list[Pose], clearance: float) -> list[Pose]:
    """Without its first few steps, which would be drawn over the miniature."""
    start, *rest = line
    gap = clearance / table.lens.zoom
    beyond = list(dropwhile(lambda pose: distance(start, pose) <= gap, rest))
    return [Pose(*start.point.towards(heading_to(start, beyond[0]), gap), 0), *beyond] if beyond else []


def _sights(table: Table, spot: Point | Pose) -> FRect:
    return FRect(0, 0, _SIGHTS, _SIGHTS).move_to(center=table.lens.on_screen(spot))


def number_options(labels: Labels, options: Sequence[Option], anchors: Sequence[FRect], lit: int) -> None:
    """One with no path of its own is named as well, as its number alone would not say what it is."""
    pen = labels.pen
    for index, (option, anchor) in enumerate(zip(options, anchors, strict=True)):
        text = "" if option.trace.paths else worded(option.caption.title)
        words = min(_LONGEST_TAG, pen.measure(text, STRONG)) + 14 if text else 0
        area = labels.beside(anchor, (2 * _BADGE + 4 + words, 2 * _BADGE + 4), ABOVE)
        badge, colour = Vector2(area.x + _BADGE + 2, area.centery), TARGET if index == lit else TEXT
        end = Vector2(anchor.center).move_towards(area.center, min(anchor.size) * 0.3)
        pen.line([Vector2(area.center), end], INK, 3)
        pen.line([Vector2(area.center), end], colour, 1)
        pen.box(area, PILL, radius=area.height / 2)
        draw_number(pen, badge, index, lit=index == lit)
        pen.text(text, (badge.x + _BADGE + 6, area.centery - 1), STRONG, colour, width=_LONGEST_TAG + 1)
