"""A table, shown whole while it is rolled on."""

from pygame import FRect

from game.settings import settings
from game.text import percent, tr
from game.turns.events import Event
from game.ui.kit.keys import with_key
from game.ui.kit.lettering import BODY, CHIP, NOTE, STRONG, TITLE
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.widgets import TONES, growing_panel
from game.ui.kit.words import cited, minus, worded
from game.ui.palette import FAINT, INK, RAISED, SECONDARY, TARGET, TEXT

_WIDTH = 400
_LAPS = 2


def draw_chart(pen: Pen, room: FRect, event: Event, rolling: float | None) -> None:
    """While `rolling`, from 0 to 1, a marker runs down the lines that can come up, and slows onto the result."""
    chart = event.chart
    assert chart
    possible = [index for index, line in enumerate(chart.lines) if line.chance or index == chart.landed]
    left = 0 if rolling is None else round(_LAPS * len(possible) * (1 - rolling) ** 2)
    marked = possible[(possible.index(chart.landed) - left) % len(possible)]
    marks = rolling is None or not settings().reduced_motion
    with growing_panel(pen, room.topleft, _WIDTH, TARGET) as column:
        pen, row = column.pen, column.row(32)
        roll = event.rolls[0] if event.rolls else None
        dice = "" if not roll else minus(roll.code) if rolling is not None else f"{minus(roll.code)} = {roll.total}"
        edge = pen.text(dice, row.midright, TITLE, TARGET, RIGHT).x
        pen.text(worded(chart.title), row.midleft, CHIP, width=edge - row.x - 8)
        for index, (span, verdict, chance) in enumerate(chart.lines):
            row, landed = column.row(29), index == marked and rolling is None
            if index == marked and marks:
                pen.box(row.inflate(12, -2), TARGET if landed else RAISED)
            colour = INK if landed else TONES[verdict.tone] if chance else FAINT
            pen.text(minus(span), (row.x + 22, row.centery), STRONG, INK if landed else TEXT, CENTRE)
            pen.text(
                worded(verdict.label),
                (row.x + 56, row.centery),
                STRONG if landed else BODY,
                colour,
                width=row.width - 100,
            )
            pen.text(percent(chance), row.midright, NOTE, INK if landed else SECONDARY, RIGHT)
        row = column.row(20)
        pen.text(with_key(tr("Click to skip"), "space"), row.midleft, NOTE, FAINT)
        pen.text(cited(event.rule), row.midright, NOTE, FAINT, RIGHT)
