"""A unit's card."""

import math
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
_GAUGE = 28
_BESIDE = 3  # figures beside the diagram; the rest go below it, in pairs
_MOST_FIGURES = 9
_LANES = (0, 146), (154, 108)  # where each column of figures begins, and its width
_UNEXPLAINED = Glossary()

Figure = tuple[Message | str, Message | str]


def draw_card(
    pen: Pen, room: FRect, piece: Piece, design: str, sheet: Sheet, glossary: Glossary = _UNEXPLAINED
) -> None:
    """At the bottom of `room`. If that is short, the diagram and the figures give way first, and then the crew."""
    token, figures = piece.token, sheet.figures[:_MOST_FIGURES]
    beside = figures[: 0 if piece.shape else _BESIDE]
    head, diagram = _HEAD + _BAR * (2 if token.full_screen else 1), _DIAGRAM * (not piece.shape)
    head += _GAUGE * math.ceil(len(sheet.gauges) / 2)
    stations = sheet.stations[: max(0, int((room.height - head) // _STATION))]
    middle = diagram + _FIGURE * math.ceil((len(figures) - len(beside)) / 2)
    middle *= head + middle + _STATION * len(stations) <= room.height
    height = head + middle + _STATION * len(stations)
    area = panel(pen, (room.x, room.bottom - height, room.width, height), piece.livery.colour)
    column = Column(pen, area.x + MARGIN, area.y + 9, area.width - 2 * MARGIN)

    row = column.row(30)
    side_mark(pen, piece.livery, (row.x + 6, row.centery + 1), 6)
    name = pen.text(piece.name, (row.x + 20, row.centery), TITLE, width=140 if design else row.width - 20)
    pen.text(worded(design), (row.right, row.centery + 2), BODY, SECONDARY, RIGHT, row.right - name.right - 8)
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
        _draw_diagram(pen, FRect(row.x, row.y, 136, diagram), piece, sheet)
        explain(pen, (row.x, row.y, 136, diagram), *meanings(glossary.figures, sheet.diagram))
        pen.box((row.x + 142, row.y + 4, 1, diagram - 10), RULE, radius=0)
    places = [(row.y + _FIGURE * line, _LANES[1]) for line in range(len(beside))]
    places += [(row.y + diagram + _FIGURE * (at // 2), _LANES[at % 2]) for at in range(len(figures) - len(beside))]
    if middle:
        _draw_figures(pen, [FRect(row.x + x, y, width, _FIGURE) for y, (x, width) in places], figures, glossary)
    for station in stations:
        _draw_station(pen, column.row(_STATION).inflate(MARGIN, -3), station, glossary)


def _draw_figures(pen: Pen, cells: Sequence[FRect], figures: Sequence[Figure], glossary: Glossary) -> None:
    """If one label is too long for spaced capitals, none has them."""
    labelled = list(zip(cells, figures, strict=True))
    style = CAPTION if all(pen.measure(worded(one[0]), CAPTION) <= cell.width for cell, one in labelled) else KEY
    for cell, (label, value) in labelled:
        pen.text(worded(label), (cell.x, cell.y + 10), style, SECONDARY, width=cell.width)
        pen.text(minus(value), (cell.x, cell.y + 26), STRONG, width=cell.width)
        said = meanings(glossary.figures, label) if isinstance(label, Message) else [glossary.weapon]
        explain(pen, cell, titled(worded(label), tip_of(*said, *meanings(glossary.figures, value))))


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
