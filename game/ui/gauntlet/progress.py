"""How far a run has got: the road of battles, and what came of the last one."""

from collections.abc import Callable, Iterator, Sequence

from pygame import FRect

from game.career.gauntlet.run import Debrief, Person, Run, Vehicle
from game.career.gauntlet.terms import STAGES
from game.rules import rule_system
from game.text import tr
from game.ui.dialogs import Option, side_by_side
from game.ui.gauntlet.cards import draw_portrait, rank_of
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.keys import ENTER, ESCAPE
from game.ui.kit.lettering import CAPTION, CODE, HEADLINE, NAME, NOTE, STRONG, TITLE
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.widgets import Column, dialog, hull_bar, panel
from game.ui.kit.words import called
from game.ui.menus.picker import MEDIA
from game.ui.palette import ACCENT, BONUS, INK, LIVERIES, NO_SIDE, PENALTY, RAISED, RULE, SECONDARY, TARGET, TEXT

_STEP = 54


def draw_header(pen: Pen, area: FRect, run: Run, best: int) -> FRect:
    """Returns the room for a button."""
    area = panel(pen, area, TARGET).inflate(-40, 0)
    corner = FRect(0, 0, 40, 40).move_to(midright=area.midright)
    pen.text(tr("The gauntlet"), (area.x, area.centery - 10), TITLE)
    pen.text(terms_of(run), (area.x, area.centery + 15), NOTE, SECONDARY)
    draw_road(pen, area.centerx - 70, area.centery, run)
    figures = (
        (tr("Purse"), run.purse, TARGET, tr("Points to spend on vehicles, repairs and crews")),
        (tr("Lives"), run.lives, TEXT, tr("Any battle that is not won costs a life, and its stage is fought again")),
        (tr("Score"), run.score, TEXT, tr("Best score: {score}", score=best)),
    )
    for place, (label, figure, colour, tip) in enumerate(figures):
        spot = FRect(corner.x - 24 - 110 * (place + 1), area.y + 8, 110, area.height - 16)
        pen.text(label, (spot.right, spot.y + 12), CAPTION, SECONDARY, RIGHT)
        pen.text(str(figure), (spot.right, spot.y + 36), CODE, colour, RIGHT)
        pen.hot(Hotspot(f"figure {place}", spot, tip=tip))
    return corner


def draw_road(pen: Pen, middle: float, y: float, run: Run) -> None:
    for stage in range(STAGES):
        x, won, next_up = middle + _STEP * (stage - (STAGES - 1) / 2), stage < run.victories, stage == run.victories
        if stage < STAGES - 1:
            pen.box((x, y - 1.5, _STEP, 3), BONUS if won else RULE, radius=0)
        colour = BONUS if won else (PENALTY if run.over else TARGET) if next_up else RAISED
        pen.shape(0, (x, y), 19 if next_up else 15, colour)
        if won or stage == STAGES - 1:
            pen.icon("check" if won else "flag", (x, y), 16, INK if won or next_up else SECONDARY)
        else:
            pen.text(str(stage + 1), (x, y), STRONG, INK if next_up else SECONDARY, CENTRE)


def draw_debrief(pen: Pen, run: Run, sent: Sequence[Vehicle], close: Callable[[], object]) -> None:
    """`sent` are the vehicles that fought, as they set out."""
    last, back = run.history[-1], {one.name: one for one in run.vehicles}
    with dialog(pen, 680, BONUS if last.won else PENALTY, top=0.06) as column:
        heading = tr("Contract fulfilled") if last.won else tr("Contract failed")
        column.pen.text(heading, column.row(56).center, HEADLINE, BONUS if last.won else PENALTY, CENTRE)
        draw_road(column.pen, *column.row(56).center, run)
        row = column.row(130)
        for place, vehicle in enumerate(sent):
            stand = FRect(row.centerx + 124 * (place - len(sent) / 2) + 4, row.y + 6, 116, 80)
            _draw_return(column.pen, stand, vehicle, back.get(vehicle.name))
        column.rule(17)
        for label, text, colour in _news(run, last):
            _draw_line(column, label, text, colour)
        side_by_side(column, Option("close", tr("Continue"), close, ENTER + ESCAPE))


def _draw_return(pen: Pen, stand: FRect, sent: Vehicle, back: Vehicle | None) -> None:
    draw_portrait(pen, stand, sent.blueprint, LIVERIES[0] if back else NO_SIDE)
    pen.text(called(sent.name), (stand.centerx, stand.bottom + 13), STRONG, TEXT, CENTRE, stand.width)
    if back:
        hull = back.blueprint.hull
        hull_bar(pen, (stand.x + 8, stand.bottom + 28, stand.width - 16, 8), hull - back.damage, hull, ACCENT)
    else:
        pen.icon("cross", stand.center, 56, PENALTY)
        pen.text(tr("Lost in battle"), (stand.centerx, stand.bottom + 32), NOTE, PENALTY, CENTRE)


def _news(run: Run, last: Debrief) -> Iterator[tuple[str, str, str]]:
    yield (tr("Prize"), f"+{last.contract.prize}", TARGET) if last.won else (tr("Lives left"), str(run.lives), PENALTY)
    yield tr("Backers’ advance"), f"+{last.advance}" * bool(last.advance), TARGET
    yield tr("Kills"), str(last.kills), TEXT
    yield tr("Promoted"), ", ".join(f"{called(one.name)} ({rank_of(one)})" for one in last.promoted), BONUS
    yield tr("Fallen"), names_of(last.fallen), PENALTY
    yield tr("Without a vehicle"), names_of(run.spare), TEXT


def names_of(people: tuple[Person, ...]) -> str:
    return ", ".join(called(one.name) for one in people)


def terms_of(run: Run) -> str:
    return f"{rule_system(run.theatre.ruleset).primer.name} · {MEDIA[run.theatre.medium]} · {run.terms.name}"


def _draw_line(column: Column, label: str, text: str, colour: str) -> None:
    """One with nothing to say is left out."""
    if text:
        column.pen.text(label, (column.left, column.y + 15), CAPTION, SECONDARY)
        words = Column(column.pen, column.left + 210, column.y + 4, column.width - 210)
        words.paragraph(text, NAME, colour, most=3)
        column.y = words.y + 4
