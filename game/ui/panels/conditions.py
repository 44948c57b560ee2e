"""Over the map's corner: the wind rose, the route as a strip, and the conditions."""

from pygame import FRect, Vector2

from game.text import tr
from game.turns import rulings
from game.turns.glossary import meanings
from game.turns.marks import Journey, Marks, Wind
from game.ui.art.sketch import along
from game.ui.kit import shapes
from game.ui.kit.lettering import CAPTION, KEY, LABEL, NOTE
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.tips import explain, tip_of
from game.ui.kit.widgets import TONES, Column, growing_panel
from game.ui.kit.words import minus, worded
from game.ui.palette import BONUS, FAINT, GUN_ARC, INK, SECONDARY, TARGET, TEXT
from game.ui.panels.guide import Guide

WIDTH = 176
_ROSE = 44


def draw_conditions(
    pen: Pen, corner: tuple[float, float], marks: Marks, bow: tuple[float, str] | None, guide: Guide
) -> FRect:
    """`bow` is the heading and colour of the vessel in hand. Returns what the panel covers."""
    if not (marks.wind or marks.journey or marks.conditions):
        return FRect(corner, (0, 0))
    with growing_panel(pen, corner, WIDTH, padding=12) as column:
        if marks.wind:
            guide.paragraph(column, worded(marks.wind.label), LABEL, TEXT, tip_of(guide.glossary.wind))
            rose = column.row(2 * _ROSE + 50)
            _draw_rose(column.pen, Vector2(rose.center), marks.wind, bow)
            explain(column.pen, rose, guide.glossary.wind)
        if marks.journey:
            explain(column.pen, _draw_journey(column, marks.journey), guide.glossary.journey)
        for condition in marks.conditions:
            # What the system does not know of is a trigger's weather, or a GM's modifier.
            tip = tip_of(*meanings(guide.glossary.states, condition.label)) or guide.rule(rulings.RULE)
            guide.paragraph(column, worded(condition.label), NOTE, TONES[condition.tone], tip)
    return FRect(corner, (WIDTH, column.y - corner[1]))


def _draw_rose(pen: Pen, centre: Vector2, wind: Wind, bow: tuple[float, str] | None) -> None:
    """The ring says how the wind serves each course."""
    pen.shape(0, centre, _ROSE, INK)
    for middle, width, verdict in wind.sectors:
        heading, colour = wind.heading + middle, TONES[verdict.tone]
        pen.blit(shapes.bow(pen.pixels(_ROSE), heading, width - 10, 4 * pen.scale, colour), centre)
        pen.text(minus(verdict.label), centre + along(heading, _ROSE + 16), LABEL, colour, CENTRE)
    for heading in range(45, 360, 45):
        pen.shape(0, centre + along(heading, _ROSE - 10), 1.2 if heading % 90 else 2, FAINT)
    pen.text(tr("N"), centre + along(0, _ROSE - 12), KEY, SECONDARY, CENTRE)
    if wind.foreseen is not None:
        pen.blit(shapes.arrow(pen.pixels(_ROSE - 12), round(wind.foreseen), FAINT), centre)
    pen.blit(shapes.arrow(pen.pixels(_ROSE - 14), round(wind.heading), GUN_ARC), centre)
    if bow:
        for colour, radius in ((INK, 9), (bow[1], 6.5)):
            pen.shape(3, centre + along(bow[0], _ROSE), radius, colour, bow[0])


def _draw_journey(column: Column, journey: Journey) -> FRect:
    pen = column.pen
    pen.text(tr("Route"), column.row(16).midleft, CAPTION, SECONDARY)
    row = column.row(26)
    whole, x = sum(leg.length for leg in journey.legs) or 1, row.x
    width = row.width - 16
    for length, verdict in journey.legs:
        pen.box((x, row.y + 12, max(1, width * length / whole - 1.5), 7), TONES[verdict.tone], radius=2)
        x += width * length / whole
    pen.icon("flag", (row.right - 6, row.y + 12), 14, BONUS)
    at = row.x + width * max(0, min(1, journey.done / whole))
    pen.box((at - 1, row.y + 8, 2, 14), TEXT, radius=0)
    pen.shape(3, (at, row.y + 5), 4.5, TARGET, 180)
    return row
