"""A unit's card."""

from pygame import FRect, Vector2

from game.text import tr
from game.turns.panels import Sheet, Station
from game.ui import art
from game.ui.art.sketch import along
from game.ui.kit import shapes
from game.ui.kit.lettering import BODY, CAPTION, LABEL, NAME, NOTE, STRONG, TITLE
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.widgets import MARGIN, TONES, Column, hull_bar, panel, side_mark
from game.ui.kit.words import capital, minus, worded
from game.ui.palette import GUN_ARC, RAISED, RULE, SECONDARY
from game.ui.scene.pieces import Piece

_FIGURE, _STATION, _DIAGRAM = 38, 28, 134
_MOST_FIGURES, _MOST_STATIONS = 6, 6


def draw_card(pen: Pen, room: FRect, piece: Piece, design: str, sheet: Sheet) -> None:
    """At the bottom of `room`."""
    figures, stations = sheet.figures[:_MOST_FIGURES], sheet.stations[:_MOST_STATIONS]
    middle = max(_DIAGRAM, _FIGURE * len(figures))
    height = 76 + middle + _STATION * len(stations)
    area = panel(pen, (room.x, room.bottom - height, room.width, height), piece.livery.colour)
    column = Column(pen, area.x + MARGIN, area.y + 9, area.width - 2 * MARGIN)

    row = column.row(30)
    side_mark(pen, piece.livery, (row.x + 6, row.centery + 1), 6)
    name = pen.text(piece.name, (row.x + 20, row.centery), TITLE, width=140)
    kind = worded(design)
    pen.text(kind, (row.right, row.centery + 2), BODY, SECONDARY, RIGHT, row.right - name.right - 8)

    row, token = column.row(26), piece.token
    left = pen.text(tr("Hull"), row.midleft, CAPTION, SECONDARY).right + 10
    right = pen.text(f"{max(0, token.hull)}/{token.full_hull}", row.midright, STRONG, align=RIGHT).x - 10
    hull_bar(pen, (left, row.centery - 5, right - left, 11), token.hull, token.full_hull, piece.livery.colour)

    row = column.row(middle + 4)
    _draw_diagram(pen, FRect(row.x, row.y, 136, middle), piece, sheet)
    pen.box((row.x + 142, row.y + 4, 1, middle - 10), RULE, radius=0)
    for index, (label, value) in enumerate(figures):
        x, y = row.x + 154, row.y + _FIGURE * index
        pen.text(worded(label), (x, y + 10), CAPTION, SECONDARY, width=row.right - x + 10)
        pen.text(minus(value), (x, y + 26), STRONG, width=row.right - x + 10)
    for station in stations:
        _draw_station(pen, column.row(_STATION).inflate(MARGIN, -3), station)


def _draw_diagram(pen: Pen, area: FRect, piece: Piece, sheet: Sheet) -> None:
    centre = Vector2(area.centerx, area.centery + 7)
    pen.text(worded(sheet.diagram), (area.x, area.y + 5), CAPTION, SECONDARY, width=area.width)
    pen.blit(art.portrait(piece.figure, pen.pixels(58), 0), centre)
    for face in sheet.faces:
        sweep = 360 / len(sheet.faces) - 22
        pen.blit(shapes.bow(pen.pixels(38), face.bearing, sweep, 3 * pen.scale, GUN_ARC), centre)
        pen.text(face.value, centre + along(face.bearing, 51), STRONG, align=CENTRE)


def _draw_station(pen: Pen, row: FRect, station: Station) -> None:
    colour = TONES[station.state.tone]
    pen.box(row, RAISED, radius=5)
    pen.icon(station.icon, (row.x + 15, row.centery), 16)
    state = pen.text(worded(station.state.label), (row.right - 22, row.centery), LABEL, colour, RIGHT)
    pen.shape(0, (row.right - 12, row.centery), 4, colour)
    name = pen.text(capital(station.name), (row.x + 30, row.centery - 1), NAME, width=state.x - row.x - 36)
    if name.right + 12 + pen.measure(worded(station.role), NOTE) < state.x:
        pen.text(worded(station.role), (name.right + 8, row.centery), NOTE, SECONDARY)
