"""A plain question and its answers, in place of the action bar."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.turns.glossary import Glossary, meanings
from game.turns.panels import Choice
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import CHIP, NOTE, STRONG, Style
from game.ui.kit.pen import Pen
from game.ui.kit.tips import explain
from game.ui.kit.widgets import MARGIN, button_face, key_cap, panel
from game.ui.kit.words import worded
from game.ui.palette import SECONDARY, TARGET
from game.ui.scene.planner import Planner

_HEAD, _ANSWER, _LINE, _GAP = 42, 31, 16, 6
_MOST_LINES = 4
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
    lines = [_lines_of(pen, choice, words) for choice in choices]
    height = _ANSWER + _LINE * (min(_MOST_LINES, max(map(len, lines))) - 1)
    area = panel(pen, FRect(0, 0, whole, _HEAD + rows * (height + _GAP) + 8).move_to(midbottom=room.midbottom), TARGET)
    inner = area.inflate(-2 * MARGIN, 0)
    question = planner.controls.question or ""
    heading = pen.text(worded(question), (inner.x, area.y + 22), CHIP, width=inner.width)
    explain(pen, heading, *meanings(glossary.questions, question))
    width = (inner.width + _GAP) / columns
    for index, said in enumerate(lines):
        across, down = divmod(index, rows)
        face = FRect(inner.x + width * across, area.y + _HEAD + down * (height + _GAP), width - _GAP, height)
        key, lit = _NUMBER_KEYS[index : index + 1], index == planner.choice_in_use
        tip = "\n".join(text for text, _ in said) if len(said) > _MOST_LINES else ""
        act, touch = partial(answer, index), partial(planner.choose, index)
        colour = button_face(
            pen, Hotspot(f"answer {index}", face, act, tuple(map(ord, key)), tip, touch=touch), lit=lit
        )
        if key:
            key_cap(pen, key, (face.x + 28, face.centery))
        for line, (text, style) in enumerate(said[:_MOST_LINES]):
            at = face.x + 38, face.y + 15 + 2 * (style is NOTE) + _LINE * line
            pen.text(text, at, style, SECONDARY if style is NOTE and not lit else colour, width=words)
    return area.top


def _lines_of(pen: Pen, choice: Choice, width: float) -> list[tuple[str, Style]]:
    """Its label, in smaller type before it is wrapped, and then its hint."""
    label = pen.wrap(worded(choice.label), STRONG._replace(size=13), width)
    hint = pen.wrap(worded(choice.hint or ""), NOTE, width)
    style = STRONG if len(label) == 1 else STRONG._replace(size=13)
    return [*((text, style) for text in label), *((text, NOTE) for text in hint)]
