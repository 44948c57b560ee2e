"""Under the turntable: that the design is saved, or else what is wrong with it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.text import tr
from game.ui.garage.refit import Refit
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import LABEL, NAME, NOTE
from game.ui.kit.pen import LEADING, Pen
from game.ui.palette import BONUS, INK, PENALTY, SECONDARY

_MOST_FAULTS, _MOST_LINES = 3, 3


def draw_status(pen: Pen, area: FRect, refit: Refit, do: Callable[[Callable[[], object]], object]) -> None:
    """From the bottom of `area` up. A click on a fault opens its page."""
    blueprint, y = refit.blueprint, area.bottom - 11
    if blueprint.is_saved:
        pen.icon("check", (area.x + 8, y), 14, BONUS)
        pen.text(
            tr("Saved. It is ready for the quick skirmish and the editor."),
            (area.x + 22, y),
            NOTE,
            SECONDARY,
            width=area.width - 22,
        )
        return
    pen.icon("warn", (area.x + 8, y), 14, PENALTY)
    pen.text(tr("Not saved yet. This shows it as last saved."), (area.x + 22, y), LABEL, PENALTY)
    notes: list[tuple[str, Callable[[], object]]] = [
        (refit.worded(fault), partial(refit.show, fault.place)) for fault in blueprint.faults[:_MOST_FAULTS]
    ]
    notes = notes or [(tr("The file could not be changed. Click to try again."), partial(do, blueprint.save))]
    bottom = y - 15
    for index, (text, act) in reversed(list(enumerate(notes))):
        lines = pen.wrap(text, NAME, area.width - 52)[:_MOST_LINES]
        box = FRect(area.x, 0, area.width, NAME.size * LEADING * len(lines) + 16).move_to(bottom=bottom)
        pen.box(box, "#3a2630" if pen.hot(Hotspot(f"fault {index}", box, act)) else INK, PENALTY)
        pen.icon("warn", (box.x + 20, box.centery), 18, PENALTY)
        for number, line in enumerate(lines):
            pen.text(line, (box.x + 40, box.y + 8 + NAME.size * LEADING * (number + 0.5)), NAME, width=box.width - 48)
        bottom = box.y - 4
