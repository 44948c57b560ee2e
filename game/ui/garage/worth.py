"""The right of the garage: a design's card, and its points."""

import math
from dataclasses import replace

from pygame import FRect

from game.text import tr
from game.ui.garage.exhibit import Exhibit
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import BODY, CAPTION, HEADLINE, NOTE, STRONG
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.widgets import GAP, Column, growing_panel
from game.ui.kit.words import capital, minus, thing
from game.ui.palette import BONUS, PENALTY, RULE, SECONDARY, TARGET, TEXT
from game.ui.panels.card import draw_card

_DOUBLINGS = 2  # either side of a bar's middle


def draw_worth(pen: Pen, area: FRect, exhibit: Exhibit) -> None:
    with growing_panel(pen, area.topleft, area.width, TARGET) as column:
        row = column.row(46)
        column.pen.text(tr("Points"), row.midleft, CAPTION, SECONDARY)
        column.pen.text(str(exhibit.design.points), row.midright, HEADLINE, TARGET, RIGHT)
        if exhibit.kept:
            _draw_appraisal(column, exhibit)
    room = FRect(area.x, column.y + GAP, area.width, area.bottom - column.y - GAP)
    piece = replace(exhibit.piece, name=tr("Unit card"))
    # A card stands on the bottom of its room, and here it should hang from the top.
    draw_card(tape := pen.dry(), room, piece, "", exhibit.sheet)
    draw_card(pen, room.move(0, room.y - tape.hotspots[0].area.y), piece, "", exhibit.sheet)


def _draw_appraisal(column: Column, exhibit: Exhibit) -> None:
    points, model, shares = exhibit.appraisal
    if not shares:
        note = tr("By the price list of the rules: {points}.", points=points)
    else:
        _draw_share(column, tr("Firepower"), shares.firepower)
        _draw_share(column, tr("Toughness"), shares.toughness)
        note = tr("Estimate: {points}. Compared with: {name}.", points=points, name=capital(thing(model)))
    top = column.y
    column.paragraph(note, NOTE, SECONDARY if points == exhibit.design.points else TARGET)
    if 0 < exhibit.design.points < points:
        column.paragraph(tr("The gauntlet charges {points} points.", points=points), NOTE, TARGET)
    if shares:
        tip = tr("From the odds of its shots and of shots at it. Speed and special gear are left out.")
        column.pen.hot(Hotspot("estimate", FRect(column.left, top, column.width, column.y - top), tip=tip))


def _draw_share(column: Column, label: str, share: float) -> None:
    """The mark in the middle is the model's."""
    pen, row = column.pen, column.row(24)
    pen.text(label, row.midleft, BODY, SECONDARY)
    change = round(100 * (share - 1))
    pen.text(tr("{change}%", change=minus(f"{change:+}") if change else "0"), row.midright, STRONG, align=RIGHT)
    bar = pen.box((row.x + 116, row.centery - 4, row.width - 180, 9), RULE, radius=2)
    filled = min(max(0.03, 0.5 + math.log2(share) / (2 * _DOUBLINGS)), 1)
    pen.box(bar.move_to(width=bar.width * filled), PENALTY if share < 0.995 else BONUS, radius=2)
    pen.box((bar.centerx - 1, bar.y - 3, 2, bar.height + 6), TEXT, radius=0)
