"""A roll to come: its dice item by item, what it is up against, and its exact chances."""

from collections.abc import Sequence

from pygame import FRect

from game.dice import Code, Modifier, Request
from game.text import Message, msg, percent, tr
from game.turns.events import Tone
from game.turns.forecast import Case, Check, Outcome
from game.ui.kit import shapes
from game.ui.kit.lettering import BODY, CAPTION, CODE, KEY, NOTE, STRONG
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.tips import explain, tip_of
from game.ui.kit.widgets import TONES, Column
from game.ui.kit.words import amount, cited, minus, worded
from game.ui.palette import BONUS, INK, PENALTY, SECONDARY, TARGET, TEXT
from game.ui.panels.guide import Guide, titled

NO_RESULT = "#4a5870"
_DIE, _MOST_DICE_SHOWN = 16, 6
_MOST_SIDE_BY_SIDE = 3  # outcomes
MEAN = msg("The mean is the damage to expect from one such attack, with misses counted as 0.")


def draw_check(column: Column, check: Check, colours: tuple[str, str], guide: Guide) -> None:
    """`colours` are those of who rolls and of what opposes."""
    for index, item in enumerate(check.roll.items):
        _draw_item(column, item, guide, base=not index, pool=bool(check.roll.code.hit_from))
    column.row(5)
    _draw_contest(column.pen, column.row(54), check, colours, guide)
    if check.roll.code.hit_from:
        _draw_pool(column, check.roll.code, colours[0], guide)
    if (against := check.against) and [item.label for item in against.items] not in ([], [against.label]):
        column.row(3)
        rules = tip_of(*(guide.rule(item.rule) for item in against.items))
        guide.paragraph(column, _itemised(against), NOTE, SECONDARY, rules)
    column.row(8)
    _draw_outcomes(column, check.outcomes, guide)


def draw_cases(column: Column, cases: Sequence[Case], guide: Guide) -> None:
    """The same attack under each guess at what the enemy has ordered."""
    for index, case in enumerate(cases):
        pen, row = column.pen, column.row(22)
        pen.text(tr("mean {points}", points=amount(case.mean_damage)), row.midright, NOTE, SECONDARY, RIGHT)
        figure = pen.text(percent(case.chance), (row.right - 68, row.centery), STRONG, TEXT if index else TARGET, RIGHT)
        pen.text(worded(case.label), row.midleft, BODY, width=figure.x - row.x - 4)
        explain(pen, row, guide.result(case.label), MEAN)


def draw_risk(column: Column, label: Message | str, chance: float, tip: str) -> None:
    pen, row = column.pen, column.row(20)
    figure = pen.text(percent(chance, 1), row.midright, STRONG, TEXT, RIGHT)
    words = Column(pen, row.x, row.y + 1, figure.x - row.x - 6)
    words.paragraph(worded(label), NOTE, SECONDARY)
    column.y = max(column.y, words.y)
    explain(pen, row.move_to(height=column.y - row.y), tip)


def _itemised(request: Request) -> str:
    first, *rest = request.items
    items = [(first, str(first.value)), *((item, item.value.signed) for item in rest)]
    listed = ", ".join(tr("{item} ({value})", item=item.label, value=minus(value)) for item, value in items)
    return tr("{title}: {verdict}", title=worded(request.label), verdict=listed)


def _draw_item(column: Column, item: Modifier, guide: Guide, *, base: bool, pool: bool) -> None:
    """Its dice are drawn only if its label and its rule's number leave room."""
    pen, row, label = column.pen, column.row(22), worded(item.label)
    colour = TEXT if base else PENALTY if item.value.mean < 0 else BONUS
    figure = pen.text(minus(item.value if base else item.value.signed), row.midright, STRONG, colour, RIGHT)
    room, dice_end = figure.x - row.x - pen.measure(cited(item.rule), KEY) - 12, min(row.right - 44, figure.x - 6)
    spare = room - pen.measure(label, BODY) - (figure.x - dice_end)
    if item.value.sides == 6 and not pool and spare >= (_DIE + 3) * abs(item.value.dice) - 6:
        _draw_dice(pen, item.value, dice_end, row.centery, colour)
    for index, line in enumerate(pen.wrap(label, NOTE, room) or ("",)):
        words = pen.text(line, (column.row(18) if index else row).midleft, BODY, width=room)
    explain(pen, row.move_to(height=column.y - row.y), guide.rule(item.rule))
    guide.cite(pen, item.rule, (words.right + 6, words.centery + 1))


def _draw_dice(pen: Pen, code: Code, right: float, y: float, colour: str) -> None:
    face, struck = ("#5a3440", PENALTY) if code.dice < 0 else (colour, None)
    for _ in range(abs(code.dice) if abs(code.dice) <= _MOST_DICE_SHOWN else 0):
        right = pen.blit(shapes.die(5, pen.pixels(_DIE), face, struck or INK, struck), (right, y), RIGHT).x - 3


def _draw_pool(column: Column, code: Code, colour: str, guide: Guide) -> None:
    """Every die that would be picked up."""
    pen, row = column.pen, column.row(27)
    explain(pen, row, guide.glossary.dice)
    words = pen.text(tr("a {face}+ is a hit", face=code.hit_from), (row.right, row.centery + 2), NOTE, SECONDARY, RIGHT)
    step = min(20, (words.x - row.x - 22) / max(1, code.dice - 1))
    for die in range(code.dice):
        pen.blit(shapes.die(code.hit_from, pen.pixels(17), colour, INK), (row.x + 9 + die * step, row.centery + 2))


def _draw_contest(pen: Pen, area: FRect, check: Check, colours: tuple[str, str], guide: Guide) -> None:
    pen.box(area, INK)
    explain(pen, area, titled(check.roll.label, tr("The sum of the lines above.")), guide.glossary.dice)
    sides = [(check.roll, colours[0], 0.5)]
    if check.against:
        pen.text(tr("against"), (area.centerx, area.y + 35), NOTE, SECONDARY, CENTRE)
        mark = titled(check.against.label, tr("What the roll is made against."))
        explain(pen, area.clip(area.move(area.width / 2, 0)), mark, guide.rule(check.against.rule))
        sides = [(check.roll, colours[0], 0.22), (check.against, colours[1], 0.77)]
    for request, colour, share in sides:
        x, code, room = area.x + area.width * share, minus(request.code), area.width / len(sides) - 6
        style = CAPTION if pen.measure(worded(request.label), CAPTION) <= room - 10 else KEY
        pen.text(worded(request.label), (x, area.y + 14), style, colour, CENTRE, room)
        tight = check.against and pen.measure(code, CODE) > room - 30
        pen.text(code, (x, area.y + 35), CODE._replace(size=19) if tight else CODE, TEXT, CENTRE)


def _draw_outcomes(column: Column, outcomes: Sequence[Outcome], guide: Guide) -> None:
    pen, bar = column.pen, column.row(12)
    x = bar.x
    for _, verdict, chance in outcomes:
        if chance:
            colour = NO_RESULT if verdict.tone is Tone.PLAIN else TONES[verdict.tone]
            pen.box((x, bar.y, max(1.5, bar.width * chance - 1.5), bar.height), colour, radius=3)
        x += bar.width * chance
    explain(pen, bar, tr("Each result takes a share of the bar as large as its chance."))
    many = len(outcomes) > _MOST_SIDE_BY_SIDE or sum(pen.measure(_legend(one), KEY) + 4 for one in outcomes) > bar.width
    for index, line in enumerate(_in_lines(pen, outcomes, bar.width) if many else [outcomes]):
        row = column.row(17 if index else 23)
        gap = 8 if many else (row.width - sum(pen.measure(_legend(one), KEY) for one in line)) / max(1, len(line) - 1)
        x = row.x
        for outcome in line:
            colour = TONES[outcome.verdict.tone]
            # Too many to stand under their own parts of the bar, so each has a swatch.
            x = pen.box((x, row.centery - 4 - 3 * bool(index), 7, 9), colour, radius=2).right + 3 if many else x
            words = pen.text(_legend(outcome), (x, row.centery + (-2 if index else 1)), KEY, colour, width=row.width)
            explain(pen, words, guide.result(outcome.verdict.label))
            x = words.right + gap


def _legend(outcome: Outcome) -> str:
    return f"{worded(outcome.verdict.label)} {percent(outcome.chance, 1)}"


def _in_lines(pen: Pen, outcomes: Sequence[Outcome], width: float) -> list[list[Outcome]]:
    """Those that can happen."""
    lines: list[list[Outcome]] = [[]]
    for outcome in (one for one in outcomes if one.chance):
        needed = sum(pen.measure(_legend(one), KEY) + 18 for one in (*lines[-1], outcome)) - 8
        if lines[-1] and (len(lines[-1]) == _MOST_SIDE_BY_SIDE or needed > width):
            lines.append([])
        lines[-1].append(outcome)
    return lines
