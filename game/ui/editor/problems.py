"""The list of what is wrong with the scenario, kept up as it is edited."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.problems import Problem
from game.text import tr
from game.turns.spec import Place, plain_key
from game.ui.editor.bench import Bench
from game.ui.filling import Filling
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import CAPTION, LABEL, NAME, NOTE, STRONG
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.scrolling import Scroller
from game.ui.kit.widgets import MARGIN
from game.ui.kit.words import capital
from game.ui.palette import ACCENT, BONUS, PANEL, PENALTY, RULE, SECONDARY, TARGET, TEXT

HEIGHT = 110
_ROW = 36


def lies_within(place: Place, holder: Place) -> bool:
    """Whatever the case of their keys."""
    return len(place) >= len(holder) and all(plain_key(a) == plain_key(b) for a, b in zip(place, holder, strict=False))


def faulty_things(bench: Bench) -> dict[Place, str]:
    """Each with the severity of its worst problem."""
    problems = sorted(bench.proof.located, key=lambda one: one[1].severity, reverse=True)
    return {thing: one.severity for place, one in problems for thing in bench.things if lies_within(place, thing)}


class Problems:
    def __init__(self, bench: Bench, form: Filling, show: Callable[[Place], object]) -> None:
        self._bench, self._form, self._show, self._scroller = bench, form, show, Scroller()

    def draw(self, pen: Pen, area: FRect) -> None:
        located = sorted(self._bench.proof.located, key=lambda one: one[1].severity)
        errors = sum(one.severity == "error" for _, one in located)
        pen.box(area, PANEL, radius=0)
        pen.box((*area.topleft, area.width, 1), RULE, radius=0)
        pen.hot(Hotspot("panel", area))
        inner, y = area.inflate(-2 * MARGIN, 0), area.y + 17
        x = pen.text(tr("Problems"), (inner.x, y), CAPTION, SECONDARY).right + 14
        x = pen.text(tr("Errors: {count}", count=errors), (x, y), LABEL, PENALTY if errors else SECONDARY).right + 14
        doubts = len(located) - errors
        pen.text(tr("Warnings: {count}", count=doubts), (x, y), LABEL, TARGET if doubts else SECONDARY)
        pen.text(tr("Checked as you edit"), (inner.right, y), NOTE, SECONDARY, RIGHT)
        with self._scroller.rows(pen, "problems", FRect(inner.x, area.y + 33, inner.width, area.height - 37)) as column:
            for index, (place, problem) in enumerate(located):
                self._draw_problem(pen, column.row(_ROW).inflate(0, -4), f"problem {index}", place, problem)
            if not located:
                row = column.row(_ROW)
                pen.icon("check", (row.x + 10, row.centery), 16, BONUS)
                pen.text(tr("Nothing is wrong. It is ready to play."), (row.x + 28, row.centery), NAME, BONUS)

    def _draw_problem(self, pen: Pen, row: FRect, name: str, place: Place, problem: Problem) -> None:
        colour = PENALTY if problem.severity == "error" else TARGET
        text = capital(str(self._form.relabelled(place, problem.message) if place else problem.message))
        hovered = pen.hot(
            Hotspot(name, row, partial(self._show, place) if place else None, tip=text * (len(text) > 90))
        )
        pen.box(row, colour + ("38" if hovered and place else "1c"))
        pen.icon("warn", (row.x + 17, row.centery), 17, colour)
        is_ours = problem.file == str(self._bench.manuscript.path)
        where = tr("Line {line}", line=problem.line) if is_ours else f"{Path(problem.file).name}:{problem.line}"
        x = pen.text(where, (row.x + 36, row.centery), STRONG, colour, width=220).right + 14
        edge = pen.text(tr("Show") * bool(place), (row.right - 12, row.centery), STRONG, ACCENT, RIGHT).x
        names = (part for part in place[1:4:2] if isinstance(part, str) and place[0] == "sides")
        whose = " › ".join(capital(self._form.called(name)) for name in names)
        edge = pen.text(whose, (edge - 14, row.centery), NOTE, SECONDARY, RIGHT, 200).x
        pen.text(text, (x, row.centery), NAME, TEXT, width=edge - x - 12)
