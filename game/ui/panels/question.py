"""A plain question and its answers, in place of the action bar."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.text import percent
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import CHIP, NOTE, STRONG
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.widgets import MARGIN, button_face, key_cap, panel
from game.ui.kit.words import worded
from game.ui.palette import SECONDARY, TARGET
from game.ui.scene.planner import Planner

_HEAD, _ANSWER, _GAP = 42, 48, 6
_MOST_IN_A_COLUMN = 3
_NUMBER_KEYS = "123456789"


def draw_question(pen: Pen, room: FRect, planner: Planner, answer: Callable[[int], object]) -> float:
    """Upwards from the bottom of `room`. Pointing at an answer shows it on the map. Returns the panel's top."""
    choices = planner.action.choices
    columns = 1 + (len(choices) > _MOST_IN_A_COLUMN)
    rows = -(-len(choices) // columns)
    size = min(room.width, 620 * columns), _HEAD + rows * (_ANSWER + _GAP) + 8
    area = panel(pen, FRect((0, 0), size).move_to(midbottom=room.midbottom), TARGET)
    inner = area.inflate(-2 * MARGIN, 0)
    pen.text(worded(planner.controls.question or ""), (inner.x, area.y + 22), CHIP, width=inner.width)
    width = (inner.width + _GAP) / columns
    for index, choice in enumerate(choices):
        across, down = divmod(index, rows)
        face = FRect(inner.x + width * across, area.y + _HEAD + down * (_ANSWER + _GAP), width - _GAP, _ANSWER)
        label, hint, key = worded(choice.label), worded(choice.hint or ""), _NUMBER_KEYS[index : index + 1]
        forecast = odds.forecast if (odds := planner.odds_of(choice)) else None
        figure = percent(forecast.chance) if forecast and forecast.checks else ""
        words = face.width - 46 - 44 * bool(figure)
        style = STRONG if pen.measure(label, STRONG) <= words else STRONG._replace(size=13)
        cut = pen.measure(label, style) > words or pen.measure(hint, NOTE) > words
        act, touch, lit = partial(answer, index), partial(planner.choose, index), index == planner.choice_in_use
        spot = Hotspot(f"answer {index}", face, act, tuple(map(ord, key)), f"{label}\n{hint}" * cut, touch=touch)
        colour = button_face(pen, spot, lit=lit)
        if key:
            key_cap(pen, key, (face.x + 28, face.centery))
        pen.text(label, (face.x + 38, face.centery - 10 * bool(hint)), style, colour, width=words)
        pen.text(hint, (face.x + 38, face.centery + 10), NOTE, colour if lit else SECONDARY, width=words)
        pen.text(figure, (face.right - 10, face.centery), STRONG, colour, RIGHT)
    return area.top
