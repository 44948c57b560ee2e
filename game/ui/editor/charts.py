"""A batch of battles, as bars."""

from collections.abc import Sequence
from itertools import accumulate

from pygame import FRect

from game.lab.report import Report, interval
from game.text import percent, tr
from game.turns.state import State
from game.ui.kit.lettering import CAPTION, CHIP, KEY, NAME, NOTE
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.widgets import Column, side_mark
from game.ui.kit.words import worded
from game.ui.palette import INK, SECONDARY, TARGET, TEXT
from game.ui.scene.pieces import livery_of
from game.world.units import camps_of

_BAR = "#6f86a8"
_MOST_BARS = 15


def camps_in(state: State) -> list[tuple[str, ...]]:
    return camps_of(state.world, state.setup.sides)


def verdict_on(report: Report, state: State) -> str:
    """It leans only if the best camp's share of the wins is surely above an even one."""
    camps = camps_in(state)
    best, decided = max(camps, key=lambda camp: report.wins[camp[0]]), report.battles - report.draws
    counts = " – ".join(str(report.wins[camp[0]]) for camp in camps) + ", " + tr("draws: {count}", count=report.draws)
    if interval(report.wins[best[0]], decided)[0] > 1 / len(camps):
        return tr("Leans to {side}: {counts}", side=worded(best[0]), counts=counts)
    return tr("No clear lean: {counts}", counts=counts)


def draw_win_rates(column: Column, report: Report, state: State) -> None:
    pen, row, camps = column.pen, column.row(20), camps_in(state)
    pen.text(tr("Win rate"), row.midleft, CAPTION, SECONDARY)
    pen.text(tr("95% interval"), row.midright, NOTE, SECONDARY, RIGHT)
    for camp in camps:
        livery, (low, high), row = livery_of(state, camp[0]), report.intervals[camp[0]], column.row(23)
        rate = report.wins[camp[0]] / max(1, report.battles)
        side_mark(pen, livery, (row.x + 6, row.centery + 1))
        pen.text(" + ".join(map(worded, camp)), (row.x + 18, row.centery), NAME, width=row.width - 150)
        edge = pen.text(f"{percent(low)}–{percent(high)}", row.midright, NOTE, SECONDARY, RIGHT).x
        pen.text(percent(rate), (edge - 8, row.centery - 1), CHIP, livery.colour, RIGHT)
        draw_rate(
            pen,
            column.row(21 if len(camps) < 4 else 13).inflate(0, -4),
            rate,
            (low, high),
            livery.colour,
            1 / len(camps),
        )


def draw_rate(pen: Pen, bar: FRect, rate: float, bounds: Sequence[float], colour: str, even: float) -> None:
    pen.box(bar, INK, radius=4)
    if rate:
        pen.box(bar.move_to(width=max(4, bar.width * rate)), colour, radius=4)
    pen.box((bar.x + bar.width * even, bar.y - 2, 1, bar.height + 4), SECONDARY, radius=0)
    left, right = (bar.x + bar.width * bound for bound in bounds)
    whisker = [
        FRect(left, bar.centery - 1, right - left, 2),
        *(FRect(x - 1, bar.y + 2, 2, bar.height - 4) for x in (left, right)),
    ]
    for ink, border in ((INK, 2), (TEXT, 0)):
        for part in whisker:
            pen.box(part.inflate(border, border), ink, radius=0)


def draw_lengths(column: Column, lengths: Sequence[int], height: float) -> None:
    """The median's bar is lit. Long battles are counted several rounds to a bar."""
    pen, row = column.pen, column.row(24)
    median = next((index for index, count in enumerate(accumulate(lengths)) if 2 * count >= sum(lengths)), 0)
    pen.text(tr("Battle length"), row.midleft, CAPTION, SECONDARY)
    pen.text(tr("median: round {round}", round=median + 1) * bool(lengths), row.midright, NOTE, SECONDARY, RIGHT)
    area, span = column.row(height), max(1, -(-len(lengths) // _MOST_BARS))
    counts = [sum(lengths[first : first + span]) for first in range(0, len(lengths), span)]
    for index, count in enumerate(counts if height else ()):
        width, tall = area.width / max(8, len(counts)), (area.height - 36) * count / max(counts)
        bar = FRect(area.x + width * index + 1, area.bottom - 18 - tall, width - 2, max(1, tall))
        pen.box(bar, TARGET if index == median // span else _BAR, radius=2)
        pen.text(str(count or ""), (bar.centerx, bar.y - 9), KEY, SECONDARY, CENTRE)
        pen.text(str((index + 1) * span), (bar.centerx, area.bottom - 8), KEY, TEXT, CENTRE)
