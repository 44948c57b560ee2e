"""A unit's card."""

import math
import re
from collections.abc import Sequence

from pygame import FRect, Vector2

from game.text import Message, msg
from game.text.language import translate
from game.turns.glossary import Glossary, meanings
from game.turns.panels import Gauge, Sheet, Station
from game.ui import art
from game.ui.art.sketch import along
from game.ui.kit import shapes
from game.ui.kit.lettering import BODY, CAPTION, KEY, LABEL, NAME, NOTE, STRONG, TITLE
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.tips import explain, tip_of
from game.ui.kit.widgets import MARGIN, TONES, Column, hull_bar, panel, side_mark
from game.ui.kit.words import called, minus, worded
from game.ui.palette import GUN_ARC, PENALTY, RAISED, RULE, SCREEN, SECONDARY, TEXT
from game.ui.panels.guide import titled
from game.ui.scene.pieces import Piece

_HEAD, _BAR, _FIGURE, _STATION, _DIAGRAM = 50, 26, 38, 28, 134
_GAUGE, _LINE, _DIAGRAM_WIDTH = 28, 18, 130
_BESIDE = 3  # figures beside the diagram; the rest go below it, in pairs
_MOST_FIGURES = 9
_LANES = (0, 138), (144, 108)  # where each column of figures begins, and its width
_UNEXPLAINED = Glossary()

Figure = tuple[Message | str, Message | str]
Listing = tuple[Message | str, list[Message | str]]


def draw_card(
    pen: Pen, room: FRect, piece: Piece, design: str, sheet: Sheet, glossary: Glossary = _UNEXPLAINED
) -> float:
    """At the bottom of `room`. If that is short, the diagram and the figures give way first, and then the crew.

    Returns its top.
    """
    token, (figures, lists) = piece.token, _sorted_out(sheet.figures)
    listed = [(one, _lines_of(pen, one[1], room.width - 2 * MARGIN)) for one in lists]
    beside = figures[: 0 if piece.shape else _BESIDE]
    head, diagram = _HEAD + _BAR * (2 if token.full_screen else 1), _DIAGRAM * (not piece.shape)
    head += _GAUGE * math.ceil(len(sheet.gauges) / 2)
    stations = sheet.stations[: max(0, int((room.height - head) // _STATION))]
    paired = diagram + _FIGURE * math.ceil((len(figures) - len(beside)) / 2)
    middle = paired + sum(_FIGURE + _LINE * (len(lines) - 1) for _, lines in listed)
    middle *= head + middle + _STATION * len(stations) <= room.height
    height = head + middle + _STATION * len(stations)
    area = panel(pen, (room.x, room.bottom - height, room.width, height), piece.livery.colour)
    column = Column(pen, area.x + MARGIN, area.y + 9, area.width - 2 * MARGIN)

    _draw_name(pen, column.row(30), piece, worded(design))
    _draw_gauge(column, Gauge(sheet.hull or msg("Hull"), token.hull, token.full_hull), piece.livery.colour, glossary)
    if token.full_screen:
        _draw_gauge(column, Gauge(msg("Screen"), token.screen, token.full_screen), SCREEN, glossary)
    for first in range(0, len(sheet.gauges), 2):
        row = column.row(_GAUGE)
        for place, gauge in enumerate(sheet.gauges[first : first + 2]):
            half = FRect(row.x + place * (row.width + 12) / 2, row.y, (row.width - 12) / 2, row.height)
            _draw_small_gauge(pen, half, gauge, piece.livery.colour)
            explain(pen, half, *meanings(glossary.figures, gauge.label))

    row = column.row(middle + 4)
    if middle and diagram:
        _draw_diagram(pen, FRect(row.x, row.y, _DIAGRAM_WIDTH, diagram), piece, sheet)
        explain(pen, (row.x, row.y, _DIAGRAM_WIDTH, diagram), *meanings(glossary.figures, sheet.diagram))
        pen.box((row.x + _DIAGRAM_WIDTH + 6, row.y + 4, 1, diagram - 10), RULE, radius=0)
    places = [(row.y + _FIGURE * line, _LANES[1]) for line in range(len(beside))]
    places += [(row.y + diagram + _FIGURE * (at // 2), _LANES[at % 2]) for at in range(len(figures) - len(beside))]
    if middle:
        for (y, (x, width)), (label, value) in zip(places, figures, strict=True):
            _draw_figure(Column(pen, row.x + x, y, width), (label, [value]), [minus(value)], glossary)
        below = Column(pen, row.x, row.y + paired, row.width)
        for one, lines in listed:
            _draw_figure(below, one, lines, glossary)
    for station in stations:
        _draw_station(pen, column.row(_STATION).inflate(MARGIN, -3), station, glossary)
    return area.top


def _draw_name(pen: Pen, row: FRect, piece: Piece, design: str) -> None:
    """One that is named after its design, with or without a number, says it once."""
    design = "" if re.sub(r"[ -]\d+$", "", piece.name).casefold() == design.casefold() else design
    side_mark(pen, piece.livery, (row.x + 6, row.centery + 1), 6)
    room = max(140, row.width - 28 - pen.measure(design, BODY)) if design else row.width - 20
    name = pen.text(piece.name, (row.x + 20, row.centery), TITLE, width=room)
    pen.text(design, (row.right, row.centery + 2), BODY, SECONDARY, RIGHT, row.right - name.right - 8)


def _sorted_out(figures: Sequence[Figure]) -> tuple[list[Figure], list[Listing]]:
    """Those with a label of their own, and then those that share one."""
    values: dict[Message | str, list[Message | str]] = {}
    for label, value in figures:
        values.setdefault(label, []).append(value)
    lone = [(label, first) for label, (first, *rest) in values.items() if not rest]
    return lone[:_MOST_FIGURES], [(label, several) for label, several in values.items() if len(several) > 1]


def _lines_of(pen: Pen, values: Sequence[Message | str], width: float) -> Sequence[str]:
    return pen.wrap(" · ".join(map(minus, values)), STRONG, width)


def _draw_figure(column: Column, figure: Listing, lines: Sequence[str], glossary: Glossary) -> None:
    """Many labels are too long for spaced capitals, so none has them."""
    pen, (label, values), cell = column.pen, figure, column.row(_FIGURE + _LINE * (len(lines) - 1))
    pen.text(worded(label), (cell.x, cell.y + 10), KEY, SECONDARY, width=cell.width)
    for index, line in enumerate(lines):
        pen.text(line, (cell.x, cell.y + 26 + _LINE * index), STRONG, width=cell.width)
    said = meanings(glossary.figures, label) if isinstance(label, Message) else [glossary.weapon]
    each = (meaning for value in values for meaning in meanings(glossary.figures, value))
    explain(pen, cell, titled(worded(label), tip_of(*said, *each)))


def _draw_gauge(column: Column, gauge: Gauge, colour: str, glossary: Glossary) -> None:
    pen, row = column.pen, column.row(_BAR)
    left = pen.text(worded(gauge.label), row.midleft, CAPTION, SECONDARY).right + 10
    right = pen.text(f"{max(0, gauge.points)}/{gauge.full}", row.midright, STRONG, align=RIGHT).x - 10
    hull_bar(pen, (left, row.centery - 5, right - left, 11), gauge.points, gauge.full, colour)
    explain(pen, row, *meanings(glossary.figures, gauge.label))


def _draw_small_gauge(pen: Pen, area: FRect, gauge: Gauge, colour: str) -> None:
    figure = pen.text(
        f"{gauge.points}/{gauge.full}", (area.right, area.y + 8), KEY, TEXT if gauge.points else PENALTY, RIGHT
    )
    pen.text(worded(gauge.label), (area.x, area.y + 8), NOTE, SECONDARY, width=figure.x - area.x - 4)
    hull_bar(pen, (area.x, area.y + 18, area.width, 4), gauge.points, gauge.full, colour)


def _draw_diagram(pen: Pen, area: FRect, piece: Piece, sheet: Sheet) -> None:
    centre = Vector2(area.centerx, area.centery + 7)
    pen.text(worded(sheet.diagram), (area.x, area.y + 5), CAPTION, SECONDARY, width=area.width)
    pen.blit(art.portrait(piece.figure, pen.pixels(58 if sheet.faces else 100), 0), centre)
    for face in sheet.faces:
        long = len(face.value) > 2
        sweep = 360 / len(sheet.faces) - 22
        pen.blit(shapes.bow(pen.pixels(38), face.bearing, sweep, 3 * pen.scale, GUN_ARC), centre)
        pen.text(face.value, centre + along(face.bearing, 51 + 3 * long), LABEL if long else STRONG, align=CENTRE)


def _draw_station(pen: Pen, row: FRect, station: Station, glossary: Glossary) -> None:
    role, label, colour = station.role, station.state.label, TONES[station.state.tone]
    duty, doing = tip_of(*meanings(glossary.stations, role)), tip_of(*meanings(glossary.states, label))
    explain(pen, row, titled(role, duty), titled(label, doing))
    pen.box(row, RAISED, radius=5)
    pen.icon(station.icon, (row.x + 15, row.centery), 16)
    state = pen.text(worded(label), (row.right - 22, row.centery), LABEL, colour, RIGHT)
    pen.shape(0, (row.right - 12, row.centery), 4, colour)
    name = pen.text(called(station.name), (row.x + 30, row.centery - 1), NAME, width=state.x - row.x - 36)
    said = worded(station.role).lower() == translate(station.name).lower()
    if not said and name.right + 12 + pen.measure(worded(station.role), NOTE) < state.x:
        pen.text(worded(station.role), (name.right + 8, row.centery), NOTE, SECONDARY)
