"""The choices of the selected action, each with its chance, in as many rows as they need."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.text import percent, tr
from game.turns.panels import Choice, Pick
from game.turns.queries import Prospect
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import LABEL
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.tips import tip_of
from game.ui.kit.widgets import button_face
from game.ui.kit.words import why_not, worded
from game.ui.palette import BONUS, TARGET, TEXT
from game.ui.panels.guide import titled
from game.ui.scene.planner import Planner
from game.ui.scene.preview import shakes_off

_HEIGHT, _GAP, _PADDING, _ICON = 28, 5, 10, 18
_FIGURE = "100%"  # the widest, so that no button moves as its chance changes
_NUMBER_KEYS = "123456789"


class Cell(NamedTuple):
    choice: Choice
    area: FRect


def draw_choices(pen: Pen, room: FRect, planner: Planner, meaning: str) -> float:
    """Upwards from the bottom of `room`. `meaning` is the action's. Returns their top."""
    action = planner.action
    if len(action.choices) < (1 if action.menu else 2):
        return room.bottom
    cells, in_use = _cells(pen, room, planner), planner.choice_in_use
    for index, cell in enumerate(cells):
        odds = planner.odds_of(cell.choice)
        refusal = odds.refusal if odds else None
        news = "" if index == in_use else why_not(refusal) if refusal else worded(cell.choice.hint or "")
        figure = _figure(odds) and titled(_figure(odds), tr("Its chance of success, as the order is set up now."))
        tip = tip_of(news, figure) or meaning
        keys = tuple(map(ord, _NUMBER_KEYS[index : index + 1]))
        spot = Hotspot(f"choice {index}", cell.area, partial(planner.choose, index), keys, tip, patient=not news)
        _draw_cell(pen, cell, odds, button_face(pen, spot, lit=index == in_use, dim=bool(refusal)))
    return cells[0].area.top - _GAP


def _cells(pen: Pen, room: FRect, planner: Planner) -> list[Cell]:
    cells, x, y = [], room.x, 0.0
    for choice in planner.action.choices:
        odds = planner.odds_of(choice) if planner.action.menu else None
        bare = odds and choice.pick is Pick.NOTHING and not (odds.forecast and odds.forecast.checks)
        extras = (
            0
            if bare or (planner.action.menu and choice.pick is Pick.POINT)
            else pen.measure(_FIGURE, LABEL) + _ICON * bool(choice.reach)
        )
        width = min(room.width, pen.measure(worded(choice.label), LABEL) + extras + 2 * _PADDING + 2)
        if x + width > room.right:
            x, y = room.x, y + _HEIGHT + _GAP
        cells.append(Cell(choice, FRect(x, y, width, _HEIGHT)))
        x += width + _GAP
    return [Cell(choice, area.move(0, room.bottom - y - _HEIGHT)) for choice, area in cells]


def _figure(odds: Prospect | None) -> str:
    return percent(odds.forecast.chance) if odds and odds.plan and odds.forecast and odds.forecast.checks else ""


def _draw_cell(pen: Pen, cell: Cell, odds: Prospect | None, colour: str) -> None:
    """An icon marks a choice that would shake someone off."""
    area, plain = cell.area.inflate(-2 * _PADDING, 0), colour == TEXT
    pen.text(worded(cell.choice.label), area.midleft, LABEL, colour, width=area.width)
    if _figure(odds):
        figure = pen.text(_figure(odds), area.midright, LABEL, TARGET if plain else colour, RIGHT)
        if shakes_off(odds):
            pen.icon("swap", (figure.x - _ICON / 2 - 1, area.centery), 14, BONUS if plain else colour)
