"""A roll to come: its dice item by item, what it is up against, and its exact chances."""

from pygame import FRect

from game.dice import Code, Modifier, Request
from game.text import Message, percent, tr
from game.turns.events import Tone
from game.turns.forecast import Check
from game.ui.kit import shapes
from game.ui.kit.lettering import BODY, CAPTION, CODE, KEY, NOTE, STRONG
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.widgets import TONES, Column
from game.ui.kit.words import cited, minus, worded
from game.ui.palette import BONUS, INK, PENALTY, SECONDARY, TEXT

NO_RESULT = "#4a5870"
_MOST_DICE_SHOWN = 6


def draw_check(column: Column, check: Check, colours: tuple[str, str]) -> None:
    """`colours` are those of who rolls and of what opposes."""
    for index, item in enumerate(check.roll.items):
        _draw_item(column.pen, column.row(22), item, base=not index)
    column.row(5)
    _draw_contest(column.pen, column.row(54), check, colours)
    if len(items := check.against.items) > 1 or any(item.label != check.against.label for item in items):
        column.row(3)
        column.paragraph(_itemised(check.against), NOTE, SECONDARY)
    column.row(8)
    _draw_outcomes(column, check)


def draw_risk(column: Column, label: Message | str, chance: float) -> None:
    row = column.row(20)
    figure = column.pen.text(percent(chance, 1), row.midright, STRONG, TEXT, RIGHT)
    column.pen.text(worded(label), row.midleft, NOTE, SECONDARY, width=figure.x - row.x - 6)


def _itemised(request: Request) -> str:
    first, *rest = request.items
    items = [(first, str(first.value)), *((item, item.value.signed) for item in rest)]
    listed = ", ".join(tr("{item} ({value})", item=item.label, value=minus(value)) for item, value in items)
    return tr("{title}: {verdict}", title=request.label, verdict=listed)


def _draw_item(pen: Pen, row: FRect, item: Modifier, *, base: bool) -> None:
    colour = TEXT if base else PENALTY if item.value.mean < 0 else BONUS
    figure = pen.text(minus(item.value if base else item.value.signed), row.midright, STRONG, colour, RIGHT)
    x = _draw_dice(pen, item.value, min(row.right - 44, figure.x - 6), row.centery, colour)
    label = pen.text(worded(item.label), row.midleft, BODY, width=x - row.x - 4)
    if label.right + 6 + pen.measure(cited(item.rule), KEY) < x:
        pen.text(cited(item.rule), (label.right + 6, row.centery + 1), KEY, "#74839a")


def _draw_dice(pen: Pen, code: Code, right: float, y: float, colour: str) -> float:
    face, struck = ("#5a3440", PENALTY) if code.dice < 0 else (colour, None)
    for _ in range(abs(code.dice) if abs(code.dice) <= _MOST_DICE_SHOWN else 0):
        right = pen.blit(shapes.die(5, pen.pixels(16), face, struck or INK, struck), (right, y), RIGHT).x - 3
    return right


def _draw_contest(pen: Pen, area: FRect, check: Check, colours: tuple[str, str]) -> None:
    pen.box(area, INK)
    pen.text(tr("against"), (area.centerx, area.y + 35), NOTE, SECONDARY, CENTRE)
    for request, colour, share in zip((check.roll, check.against), colours, (0.22, 0.75), strict=True):
        x = area.x + area.width * share
        pen.text(worded(request.label), (x, area.y + 14), CAPTION, colour, CENTRE, area.width / 2 - 6)
        pen.text(minus(request.code), (x, area.y + 35), CODE, TEXT, CENTRE)


def _draw_outcomes(column: Column, check: Check) -> None:
    pen, bar, legend = column.pen, column.row(12), column.row(23)
    x = bar.x
    for index, (_, verdict, chance) in enumerate(check.outcomes):
        if chance:
            colour = NO_RESULT if verdict.tone is Tone.PLAIN else TONES[verdict.tone]
            pen.box((x, bar.y, max(1.5, bar.width * chance - 1.5), bar.height), colour, radius=3)
        x += bar.width * chance
        align = index / max(1, len(check.outcomes) - 1)
        text = f"{worded(verdict.label)} {percent(chance, 1)}"
        pen.text(text, (legend.x + legend.width * align, legend.centery + 1), KEY, TONES[verdict.tone], align)
