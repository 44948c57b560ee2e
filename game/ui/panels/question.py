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
from game.ui.panels.layout import Layout
from game.ui.scene.planner import Planner

_HEAD, _ANSWER, _LINE, _GAP = 42, 31, 16, 6
_MOST_OF_THE_SCREEN = 0.6
_MOST_IN_A_COLUMN = 3
_NUMBER_KEYS = "123456789"


def draw_question(
    pen: Pen, room: FRect, planner: Planner, answer: Callable[[int], object], glossary: Glossary
) -> float:
    """Upwards from the bottom of `room`. Pointing at an answer shows it on the map. Returns the panel's top."""
    choices, tools = planner.action.choices, Layout(pen.area).tools
    columns, rows = _grid(len(choices))
    most = max(2, int(((pen.area.height * _MOST_OF_THE_SCREEN - _HEAD) / rows - _ANSWER - _GAP) // _LINE) + 1)
    # One that is tall enough to reach the tools stands beside them.
    for place in (room, room.move_to(width=tools.left - _GAP - room.x)):
        whole = min(place.width, 620 * columns)
        words = (whole - 2 * MARGIN + _GAP) / columns - _GAP - 46
        lines = [_lines_of(pen, choice, words) for choice in choices]
        heights = [_ANSWER + _GAP + _LINE * (min(most, max(map(len, lines[row::rows]))) - 1) for row in range(rows)]
        area = FRect(0, 0, whole, _HEAD + sum(heights) + 8).move_to(midbottom=place.midbottom)
        if not area.colliderect(tools):
            break
    panel(pen, area, TARGET)
    inner = area.inflate(-2 * MARGIN, 0)
    question = planner.controls.question or ""
    heading = pen.text(worded(question), (inner.x, area.y + 22), CHIP, width=inner.width)
    explain(pen, heading, *meanings(glossary.questions, question))
    width = (inner.width + _GAP) / columns
    for index, said in enumerate(lines):
        across, down = divmod(index, rows)
        face = FRect(inner.x + width * across, area.y + _HEAD + sum(heights[:down]), width - _GAP, heights[down] - _GAP)
        key, lit = _NUMBER_KEYS[index : index + 1], index == planner.choice_in_use
        tip = "\n".join(text for text, _ in said) if len(said) > most else ""
        act, touch = partial(answer, index), partial(planner.choose, index)
        colour = button_face(
            pen, Hotspot(f"answer {index}", face, act, tuple(map(ord, key)), tip, touch=touch), lit=lit
        )
        if key:
            key_cap(pen, key, (face.x + 28, face.centery))
        for line, (text, style) in enumerate(_at_most(most, said)):
            at = face.x + 38, face.y + 15 + 2 * (style is NOTE) + _LINE * line
            pen.text(text, at, style, SECONDARY if style is NOTE and not lit else colour, width=words)
    return area.top


def answer_beside(index: int, count: int, arrow: tuple[int, int]) -> int:
    """Where an arrow key leads. Up and down go through them all, and so do the others if there is one column."""
    (columns, rows), (across, down) = _grid(count), arrow
    if down or columns == 1:
        return (index + across + down) % count
    return min(count - 1, (index + across * rows) % (columns * rows))


def _grid(count: int) -> tuple[int, int]:
    """Columns and rows. Answers run down each column."""
    columns = 1 + (count > _MOST_IN_A_COLUMN)
    return columns, -(-count // columns)


def _at_most(most: int, lines: list[tuple[str, Style]]) -> list[tuple[str, Style]]:
    """The last takes all the rest, so that the pen ends it with an ellipsis."""
    if len(lines) <= most:
        return lines
    return [*lines[: most - 1], (" ".join(text for text, _ in lines[most - 1 :]), lines[most - 1][1])]


def _lines_of(pen: Pen, choice: Choice, width: float) -> list[tuple[str, Style]]:
    """Its label, in smaller type before it is wrapped, and then its hint."""
    label = pen.wrap(worded(choice.label), STRONG._replace(size=13), width)
    hint = pen.wrap(worded(choice.hint or ""), NOTE, width)
    style = STRONG if len(label) == 1 else STRONG._replace(size=13)
    return [*((text, style) for text in label), *((text, NOTE) for text in hint)]
