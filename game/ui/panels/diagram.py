"""Called shots: a drawing of the target, with the chance of hitting each part written on it."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.text import percent, tr
from game.ui import art
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import CAPTION, KEY, NOTE, STRONG
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.tips import tip_of
from game.ui.kit.widgets import PILL, growing_panel
from game.ui.kit.words import why_not, worded
from game.ui.palette import FAINT, INK, RULE, SECONDARY, TARGET, TEXT
from game.ui.panels.guide import titled
from game.ui.scene.pieces import Piece
from game.ui.scene.planner import Planner

_TAG = (40, 18)


def draw_diagram(pen: Pen, room: FRect, planner: Planner, pieces: Mapping[int, Piece]) -> float:
    """Returns the panel's bottom."""
    action, in_use = planner.action, planner.choice_in_use
    odds = [planner.odds_of(choice) for choice in action.choices]
    chances = [found.forecast.chance if found and found.forecast else None for found in odds]
    dead = frozenset(choice.spot for choice, chance in zip(action.choices, chances, strict=True) if chance is None)
    chosen = action.choices[in_use]
    with growing_panel(pen, room.topleft, room.width, TARGET, padding=10) as column:
        pen, row = column.pen, column.row(24).inflate(-12, 0)
        pen.text(tr("Aim at"), row.midleft, CAPTION, SECONDARY)
        pen.text(worded(chosen.label), row.midright, STRONG, TARGET, RIGHT)
        picture = art.draw_diagram(action.diagram, pen.pixels(column.width), chosen.spot, dead)
        area = pen.blit(picture, column.row(picture.height / pen.scale).center)
        spots = art.diagram_spots(action.diagram)
        for index, (choice, found, chance) in enumerate(zip(action.choices, odds, chances, strict=True)):
            x, y = spots[choice.spot]
            tag = FRect((0, 0), _TAG).move_to(center=(area.x + x * area.width, area.y + y * area.height))
            lit = index == in_use
            why = why_not(found.refusal) if found and found.refusal else tr("The chance to hit this part.")
            tip = tip_of(titled(choice.label, why), worded(choice.hint or ""))
            hovered = pen.hot(
                Hotspot(f"part {choice.spot}", tag.inflate(10, 10), partial(planner.choose, index), tip=tip)
            )
            pen.box(tag, TARGET if lit else PILL, TEXT if hovered else RULE, radius=9)
            colour = INK if lit else FAINT if chance is None else TEXT
            pen.text("–" if chance is None else percent(chance), tag.center, KEY, colour, CENTRE)
        column.paragraph(tr("Click a part, then the enemy."), NOTE, SECONDARY)
    return column.y
