"""Under the turntable: that the design is saved, or else what is wrong with it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.text import tr
from game.ui.garage.exhibit import Exhibit
from game.ui.garage.refit import Refit
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import LABEL, NAME, NOTE
from game.ui.kit.pen import LEADING, Pen
from game.ui.kit.words import worded
from game.ui.palette import BONUS, INK, PENALTY, SECONDARY, TARGET

_MOST_FAULTS, _MOST_LINES = 3, 3
_Note = tuple[str, Callable[[], object] | None]


def draw_status(
    pen: Pen, area: FRect, refit: Refit, exhibit: Exhibit, do: Callable[[Callable[[], object]], object]
) -> None:
    """From the bottom of `area` up. A click on a fault opens its page."""
    blueprint, doubts = refit.blueprint, exhibit.trial.doubts
    if not blueprint.is_saved:
        _draw_line(pen, area, "warn", tr("Not saved yet. This shows it as last saved."), PENALTY)
        faults: list[_Note] = [(refit.worded(fault), partial(refit.show, fault.place)) for fault in blueprint.faults]
        unwritten = tr("The file could not be changed. Click to try again."), partial(do, blueprint.save)
        _draw_notes(pen, area, faults or [unwritten], PENALTY)
    elif doubts:
        _draw_line(pen, area, "warn", tr("Saved, with a warning."), TARGET)
        _draw_notes(pen, area, [(worded(doubt), None) for doubt in doubts], TARGET)
    else:
        _draw_line(pen, area, "check", tr("Saved. Use it in the quick skirmish, the gauntlet or the editor."), BONUS)


def _draw_line(pen: Pen, area: FRect, icon: str, text: str, colour: str) -> None:
    pen.icon(icon, (area.x + 8, y := area.bottom - 11), 14, colour)
    style, ink = (NOTE, SECONDARY) if colour == BONUS else (LABEL, colour)
    pen.text(text, (area.x + 22, y), style, ink, width=area.width - 22)


def _draw_notes(pen: Pen, area: FRect, notes: list[_Note], colour: str) -> None:
    bottom = area.bottom - 26
    for index, (text, act) in reversed(list(enumerate(notes[:_MOST_FAULTS]))):
        lines = pen.wrap(text, NAME, area.width - 52)[:_MOST_LINES]
        box = FRect(area.x, 0, area.width, NAME.size * LEADING * len(lines) + 16).move_to(bottom=bottom)
        pen.box(box, "#3a2630" if pen.hot(Hotspot(f"fault {index}", box, act)) and act else INK, colour)
        pen.icon("warn", (box.x + 20, box.centery), 18, colour)
        for number, line in enumerate(lines):
            pen.text(line, (box.x + 40, box.y + 8 + NAME.size * LEADING * (number + 0.5)), NAME, width=box.width - 48)
        bottom = box.y - 4
