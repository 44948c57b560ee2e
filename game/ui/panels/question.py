"""A plain question and its answers, in place of the action bar."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.turns.glossary import Glossary, meanings
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import CHIP, NOTE, STRONG
from game.ui.kit.pen import Pen
from game.ui.kit.tips import explain
from game.ui.kit.widgets import MARGIN, button_face, key_cap, panel
from game.ui.kit.words import worded
from game.ui.palette import SECONDARY, TARGET
from game.ui.scene.planner import Planner

_HEAD, _ANSWER, _LINE, _GAP = 42, 31, 16, 6
_MOST_LINES = 3
_MOST_IN_A_COLUMN = 3
_NUMBER_KEYS = "123456789"


def draw_question(
    pen: Pen, room: FRect, planner: Planner, answer: Callable[[int], object], glossary: Glossary
) -> float:
    """Upwards from the bottom of `room`. Pointing at an answer shows it on the map. Returns the panel's top."""
    choices = planner.action.choices
    columns = 1 + (len(choices) > _MOST_IN_A_COLUMN)
    rows = -(-len(choices) // columns)
    whole = min(room.width, 620 * columns)
    words = (whole - 2 * MARGIN + _GAP) / columns - _GAP - 46
    hints = [pen.wrap(worded(choice.hint or ""), NOTE, words) for choice in choices]
    height = _ANSWER + _LINE * min(_MOST_LINES, max(map(len, hints)))
    area = panel(pen, FRect(0, 0, whole, _HEAD + rows * (height + _GAP) + 8).move_to(midbottom=room.midbottom), TARGET)
    inner = area.inflate(-2 * MARGIN, 0)
    question = planner.controls.question or ""
    heading = pen.text(worded(question), (inner.x, area.y + 22), CHIP, width=inner.width)
    explain(pen, heading, *meanings(glossary.questions, question))
    width = (inner.width + _GAP) / columns
    for index, (choice, hint) in enumerate(zip(choices, hints, strict=True)):
        across, down = divmod(index, rows)
        face = FRect(inner.x + width * across, area.y + _HEAD + down * (height + _GAP), width - _GAP, height)
        label, key, lit = worded(choice.label), _NUMBER_KEYS[index : index + 1], index == planner.choice_in_use
        style = STRONG if pen.measure(label, STRONG) <= words else STRONG._replace(size=13)
        tip = f"{label}\n{' '.join(hint)}" if pen.measure(label, style) > words or len(hint) > _MOST_LINES else ""
        act, touch = partial(answer, index), partial(planner.choose, index)
        colour = button_face(
            pen, Hotspot(f"answer {index}", face, act, tuple(map(ord, key)), tip, touch=touch), lit=lit
        )
        if key:
            key_cap(pen, key, (face.x + 28, face.centery))
        pen.text(label, (face.x + 38, face.y + 15), style, colour, width=words)
        for line, text in enumerate(hint[:_MOST_LINES], 1):
            pen.text(text, (face.x + 38, face.y + 17 + _LINE * line), NOTE, colour if lit else SECONDARY)
    return area.top
