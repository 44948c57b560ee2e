"""A roll to come: its dice item by item, what it is up against, and its exact chances."""

from collections.abc import Sequence

from pygame import FRect

from game.dice import Code, Modifier, Request
from game.text import Message, percent, tr
from game.turns.events import Tone
from game.turns.forecast import Case, Check, Outcome
from game.ui.kit import shapes
from game.ui.kit.lettering import BODY, CAPTION, CODE, KEY, NOTE, STRONG
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.widgets import TONES, Column
from game.ui.kit.words import amount, cited, minus, worded
from game.ui.palette import BONUS, INK, PENALTY, SECONDARY, TARGET, TEXT

NO_RESULT = "#4a5870"
_MOST_DICE_SHOWN = 6
_MOST_SIDE_BY_SIDE = 3  # outcomes


def draw_check(column: Column, check: Check, colours: tuple[str, str]) -> None:
    """`colours` are those of who rolls and of what opposes."""
    for index, item in enumerate(check.roll.items):
        _draw_item(column.pen, column.row(22), item, base=not index, pool=bool(check.roll.code.hit_from))
    column.row(5)
    _draw_contest(column.pen, column.row(54), check, colours)
    if check.roll.code.hit_from:
        _draw_pool(column, check.roll.code, colours[0])
    if (against := check.against) and [item.label for item in against.items] not in ([], [against.label]):
        column.row(3)
        column.paragraph(_itemised(against), NOTE, SECONDARY)
    column.row(8)
    _draw_outcomes(column, check.outcomes)


def draw_cases(column: Column, cases: Sequence[Case]) -> None:
    """The same attack under each guess at what the enemy has ordered."""
    for index, case in enumerate(cases):
        pen, row = column.pen, column.row(22)
        pen.text(tr("mean {points}", points=amount(case.mean_damage)), row.midright, NOTE, SECONDARY, RIGHT)
        figure = pen.text(percent(case.chance), (row.right - 68, row.centery), STRONG, TEXT if index else TARGET, RIGHT)
        pen.text(worded(case.label), row.midleft, BODY, width=figure.x - row.x - 4)


def draw_risk(column: Column, label: Message | str, chance: float) -> None:
    row = column.row(20)
    figure = column.pen.text(percent(chance, 1), row.midright, STRONG, TEXT, RIGHT)
    column.pen.text(worded(label), row.midleft, NOTE, SECONDARY, width=figure.x - row.x - 6)


def _itemised(request: Request) -> str:
    first, *rest = request.items
    items = [(first, str(first.value)), *((item, item.value.signed) for item in rest)]
    listed = ", ".join(tr("{item} ({value})", item=item.label, value=minus(value)) for item, value in items)
    return tr("{title}: {verdict}", title=worded(request.label), verdict=listed)


def _draw_item(pen: Pen, row: FRect, item: Modifier, *, base: bool, pool: bool) -> None:
    colour = TEXT if base else PENALTY if item.value.mean < 0 else BONUS
    figure = pen.text(minus(item.value if base else item.value.signed), row.midright, STRONG, colour, RIGHT)
    x = min(row.right - 44, figure.x - 6)
    if item.value.sides == 6 and not pool:
        x = _draw_dice(pen, item.value, x, row.centery, colour)
    label = pen.text(worded(item.label), row.midleft, BODY, width=x - row.x - 4)
    if label.right + 6 + pen.measure(cited(item.rule), KEY) < x:
        pen.text(cited(item.rule), (label.right + 6, row.centery + 1), KEY, "#74839a")


def _draw_dice(pen: Pen, code: Code, right: float, y: float, colour: str) -> float:
    face, struck = ("#5a3440", PENALTY) if code.dice < 0 else (colour, None)
    for _ in range(abs(code.dice) if abs(code.dice) <= _MOST_DICE_SHOWN else 0):
        right = pen.blit(shapes.die(5, pen.pixels(16), face, struck or INK, struck), (right, y), RIGHT).x - 3
    return right


def _draw_pool(column: Column, code: Code, colour: str) -> None:
    """Every die that would be picked up."""
    pen, row = column.pen, column.row(27)
    words = pen.text(tr("a {face}+ is a hit", face=code.hit_from), (row.right, row.centery + 2), NOTE, SECONDARY, RIGHT)
    step = min(20, (words.x - row.x - 22) / max(1, code.dice - 1))
    for die in range(code.dice):
        pen.blit(shapes.die(code.hit_from, pen.pixels(17), colour, INK), (row.x + 9 + die * step, row.centery + 2))


def _draw_contest(pen: Pen, area: FRect, check: Check, colours: tuple[str, str]) -> None:
    pen.box(area, INK)
    sides = [(check.roll, colours[0], 0.5)]
    if check.against:
        pen.text(tr("against"), (area.centerx, area.y + 35), NOTE, SECONDARY, CENTRE)
        sides = [(check.roll, colours[0], 0.22), (check.against, colours[1], 0.77)]
    for request, colour, share in sides:
        x, code, room = area.x + area.width * share, minus(request.code), area.width / len(sides) - 6
        pen.text(worded(request.label), (x, area.y + 14), CAPTION, colour, CENTRE, room)
        tight = check.against and pen.measure(code, CODE) > room - 30
        pen.text(code, (x, area.y + 35), CODE._replace(size=19) if tight else CODE, TEXT, CENTRE)


def _draw_outcomes(column: Column, outcomes: Sequence[Outcome]) -> None:
    pen, bar = column.pen, column.row(12)
    x = bar.x
    for _, verdict, chance in outcomes:
        if chance:
            colour = NO_RESULT if verdict.tone is Tone.PLAIN else TONES[verdict.tone]
            pen.box((x, bar.y, max(1.5, bar.width * chance - 1.5), bar.height), colour, radius=3)
        x += bar.width * chance
    many = len(outcomes) > _MOST_SIDE_BY_SIDE
    shown = [outcome for outcome in outcomes if outcome.chance or not many]
    legends = [(f"{worded(verdict.label)} {percent(chance, 1)}", TONES[verdict.tone]) for _, verdict, chance in shown]
    for index, line in enumerate(_in_lines(pen, legends, bar.width) if many else [legends]):
        row = column.row(17 if index else 23)
        gap = 8 if many else (row.width - sum(pen.measure(text, KEY) for text, _ in line)) / max(1, len(line) - 1)
        x = row.x
        for text, colour in line:
            # Too many to stand under their own parts of the bar, so each has a swatch.
            x = pen.box((x, row.centery - 4 - 3 * bool(index), 7, 9), colour, radius=2).right + 3 if many else x
            x = pen.text(text, (x, row.centery + (-2 if index else 1)), KEY, colour, width=row.width).right + gap


def _in_lines(pen: Pen, legends: list[tuple[str, str]], width: float) -> list[list[tuple[str, str]]]:
    lines: list[list[tuple[str, str]]] = [[]]
    for legend in legends:
        used = sum(pen.measure(text, KEY) + 18 for text, _ in lines[-1])
        if lines[-1] and (len(lines[-1]) == _MOST_SIDE_BY_SIDE or used + 10 + pen.measure(legend[0], KEY) > width):
            lines.append([])
        lines[-1].append(legend)
    return lines
