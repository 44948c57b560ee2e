"""A card for each option: what it is, its reasons, and where it falls short of the first."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect, Vector2

from game.ai.advice import OPTIONS, Option
from game.text import tr
from game.turns.events import Tone
from game.ui.board.options import draw_number
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import BODY, CAPTION, CHIP, NOTE
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.widgets import GAP, MARGIN, TONES, Column, keyed_button, panel
from game.ui.kit.words import worded
from game.ui.palette import SECONDARY, TARGET, TEXT

_TEXT = BODY._replace(size=14)
_SIGNS = {Tone.GOOD: "plus", Tone.BAD: "minus"}
_INDENT, _BUTTON, _WIDEST = 20, 34, 480


def draw_cards(
    pen: Pen,
    room: FRect,
    options: Sequence[Option],
    first: str,
    lit: int,
    light: Callable[[int], object],
    adopt: Callable[[Option], object] | None,
) -> float:
    """Side by side, upwards from the bottom of `room`. `first` is what to call the first. Returns their top."""
    width = min(_WIDEST, (room.width + GAP) / OPTIONS - GAP)

    def fill(pen: Pen, index: int, left: float, top: float) -> float:
        column = Column(pen, left + MARGIN, top + 10, width - 2 * MARGIN)
        _draw_head(column, options[index], index, "" if index else first, lit=index == lit)
        _draw_reasons(column, options[index])
        return column.y

    height = max(fill(pen.dry(), index, 0, 0) for index in range(len(options))) + 12 + (_BUTTON + 8) * bool(adopt)
    left = room.centerx - (len(options) * (width + GAP) - GAP) / 2
    for index, option in enumerate(options):
        area = panel(pen, (left + index * (width + GAP), room.bottom - height, width, height), TARGET * (index == lit))
        touch = partial(light, index)
        pen.hot(Hotspot(f"option {index}", area, None if adopt else touch, (ord("1") + index,), touch=touch))
        fill(pen, index, *area.topleft)
        if adopt:
            face = FRect(area.x + MARGIN, area.bottom - _BUTTON - 12, width - 2 * MARGIN, _BUTTON)
            spot = Hotspot(f"adopt {index}", face, partial(adopt, option), (ord("1") + index,), touch=touch)
            keyed_button(pen, spot, tr("Set up this order"), str(index + 1), lit=index == lit)
    return room.bottom - height


def _draw_head(column: Column, option: Option, index: int, tag: str, *, lit: bool) -> None:
    pen, (title, detail), row = column.pen, option.caption, column.row(28)
    draw_number(pen, Vector2(row.x + 12, row.centery), index, lit=lit)
    edge = pen.text(tag, row.midright, CAPTION, TARGET, RIGHT).x - 8
    words = Column(pen, row.x + 32, row.y + 1, edge - row.x - 32)
    words.paragraph(worded(title), CHIP, most=2)
    words.width = row.width - 32
    words.paragraph(worded(detail) if detail else " ", NOTE, SECONDARY, most=2)
    column.y = words.y
    column.rule(11)


def _draw_reasons(column: Column, option: Option) -> None:
    pen = column.pen
    for reason in option.reasons:
        bullet = column.left + 7, column.y + 10
        if sign := _SIGNS.get(reason.tone):
            pen.icon(sign, bullet, 12, TONES[reason.tone])
        else:
            pen.shape(0, bullet, 2, SECONDARY)
        words = Column(pen, column.left + _INDENT, column.y, column.width - _INDENT)
        words.paragraph(worded(reason.label), _TEXT, TEXT, most=3)
        column.y = words.y + 1
    if option.shortfalls:
        column.row(5)
        pen.text(tr("Compared with 1"), column.row(18).midleft, CAPTION, SECONDARY)
    for shortfall in option.shortfalls:
        column.paragraph(worded(shortfall), _TEXT, TARGET, most=2)
