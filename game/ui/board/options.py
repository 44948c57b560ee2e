"""Up to three options on the board, each known by its number: a path and its ghost, or a line of fire."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect, Vector2
from pygame.typing import Point

from game.ai.advice import Option
from game.ui import art
from game.ui.board.labels import ABOVE, Labels
from game.ui.board.sketches import draw_brackets, draw_path
from game.ui.board.table import Table, traced
from game.ui.kit.lettering import STRONG
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.widgets import PILL
from game.ui.kit.words import worded
from game.ui.palette import INK, TARGET, TEXT
from game.ui.scene.pieces import Piece

_DASH = 6
_BADGE = 12
_SIGHTS = 46  # round a target
_LONGEST_TAG = 230


def draw_number(pen: Pen, centre: Point, index: int, *, lit: bool) -> None:
    pen.shape(0, centre, _BADGE, TARGET if lit else TEXT)
    pen.text(str(index + 1), centre, STRONG, INK, CENTRE)


def draw_traces(table: Table, options: Sequence[Option], piece: Piece, lit: int) -> None:
    """The one that is `lit` is solid, and on top; the others are dashed."""
    for index, option in sorted(enumerate(options), key=lambda entry: entry[0] == lit):
        colour, dash = (TARGET, 0) if index == lit else (TEXT, _DASH)
        paths, aim, circles = option.trace
        for circle in circles:
            table.outline(circle, colour, 2, dash)
        if paths:
            draw_path(table, traced(*paths), colour, table.radius(piece) * 0.8, dash)
        elif aim:
            draw_path(table, aim, colour, _SIGHTS / 2, dash)


def draw_ends(table: Table, options: Sequence[Option], piece: Piece, lit: int) -> list[FRect]:
    """A ghost where each move ends, and sights on each target. Returns where each option's number belongs."""
    anchors = {}
    for index, option in sorted(enumerate(options), key=lambda entry: entry[0] == lit):
        paths, aim, circles = option.trace
        anchors[index] = table.area(piece)
        if paths:
            ghost = replace(piece, pose=paths[-1].end)
            art.draw_ghost(*table.placed(ghost))
            anchors[index] = table.area(ghost)
        if spot := aim[1] if aim else circles[0].at if circles and not paths else None:
            anchors[index] = FRect(0, 0, _SIGHTS, _SIGHTS).move_to(center=table.lens.on_screen(spot))
            draw_brackets(table, anchors[index], TARGET if index == lit else TEXT)
    return [anchors[index] for index in range(len(options))]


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
