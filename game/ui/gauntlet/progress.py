"""How far a run has got: the road of battles, what came of the last one, and the ending."""

from collections.abc import Callable, Iterator

from pygame import FRect

from game.career.gauntlet.run import Debrief, Person, Run
from game.career.gauntlet.terms import STAGES
from game.rules import rule_system
from game.text import tr
from game.ui.dialogs import Option, side_by_side
from game.ui.gauntlet.cards import draw_portrait, rank_of, record_of
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.keys import ENTER, ESCAPE
from game.ui.kit.lettering import BANNER, BODY, CAPTION, CODE, HEADLINE, NAME, NOTE, STRONG, TITLE
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.widgets import Column, dialog, panel
from game.ui.kit.words import called
from game.ui.menus.picker import MEDIA
from game.ui.palette import BONUS, INK, PENALTY, RAISED, RULE, SECONDARY, TARGET, TEXT

_STEP = 54


def draw_header(pen: Pen, area: FRect, run: Run, best: int) -> None:
    area = panel(pen, area, TARGET).inflate(-40, 0)
    pen.text(tr("The gauntlet"), (area.x, area.centery - 10), TITLE)
    pen.text(_terms_of(run), (area.x, area.centery + 15), NOTE, SECONDARY)
    draw_road(pen, area.centerx - 70, area.centery, run)
    figures = (
        (tr("Purse"), run.purse, TARGET, tr("Points to spend on vehicles, repairs and crews")),
        (tr("Lives"), run.lives, TEXT, tr("Any battle that is not won costs a life, and its stage is fought again")),
        (tr("Score"), run.score, TEXT, tr("Best score: {score}", score=best)),
    )
    for place, (label, figure, colour, tip) in enumerate(figures):
        spot = FRect(area.right - 110 * (place + 1), area.y + 8, 110, area.height - 16)
        pen.text(label, (spot.right, spot.y + 12), CAPTION, SECONDARY, RIGHT)
        pen.text(str(figure), (spot.right, spot.y + 36), CODE, colour, RIGHT)
        pen.hot(Hotspot(f"figure {place}", spot, tip=tip))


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


def draw_debrief(pen: Pen, run: Run, close: Callable[[], object]) -> None:
    last = run.history[-1]
    with dialog(pen, 600, BONUS if last.won else PENALTY, top=0.16) as column:
        heading = tr("Contract fulfilled") if last.won else tr("Contract failed")
        column.pen.text(heading, column.row(56).center, HEADLINE, BONUS if last.won else PENALTY, CENTRE)
        draw_road(column.pen, *column.row(56).center, run)
        column.rule(17)
        for label, text, colour in _news(run, last):
            _draw_line(column, label, text, colour)
        side_by_side(column, Option("close", tr("Continue"), close, ENTER + ESCAPE))


def _news(run: Run, last: Debrief) -> Iterator[tuple[str, str, str]]:
    yield (tr("Prize"), f"+{last.contract.prize}", TARGET) if last.won else (tr("Lives left"), str(run.lives), PENALTY)
    yield tr("Backers’ advance"), f"+{last.advance}" * bool(last.advance), TARGET
    yield tr("Kills"), str(last.kills), TEXT
    yield tr("Promoted"), ", ".join(f"{called(one.name)} ({rank_of(one)})" for one in last.promoted), BONUS
    yield tr("Vehicles lost"), ", ".join(map(called, last.lost)), PENALTY
    yield tr("Fallen"), names_of(last.fallen), PENALTY
    yield tr("Without a vehicle"), names_of(run.spare), TEXT


def draw_ending(pen: Pen, run: Run, best: int, *options: Option) -> None:
    colour = BONUS if run.won else PENALTY
    with dialog(pen, 760, colour, top=0.07) as column:
        pen, heading = column.pen, tr("You ran the gauntlet") if run.won else tr("The road ends here")
        pen.text(heading, column.row(54).center, HEADLINE, colour, CENTRE)
        pen.text(_terms_of(run), column.row(22).center, BODY, SECONDARY, CENTRE)
        draw_road(pen, *column.row(60).center, run)
        pen.text(str(run.score), column.row(84).center, BANNER, TARGET, CENTRE)
        verdict = tr("Your best score") if 0 < run.score == best else tr("Best score: {score}", score=best)
        pen.text(verdict, column.row(28).center, STRONG, TEXT, CENTRE)
        row = column.row(100 * bool(run.vehicles))
        for place, vehicle in enumerate(run.vehicles):
            stand = FRect(row.centerx + 88 * (place - len(run.vehicles) / 2) + 4, row.y + 10, 80, 66)
            draw_portrait(pen, stand, vehicle.blueprint)
            pen.text(called(vehicle.name), (stand.centerx, stand.bottom + 12), NOTE, TEXT, CENTRE)
        column.rule(17)
        fallen = tuple(one for debrief in run.history for one in debrief.fallen)
        everyone = (*(one for vehicle in run.vehicles for one in vehicle.crew), *run.spare, *fallen)
        _draw_line(column, tr("Kills"), str(sum(debrief.kills for debrief in run.history)), TEXT)
        if (finest := max(everyone, key=lambda one: one.experience, default=None)) and finest.experience:
            _draw_line(column, tr("Finest record"), f"{called(finest.name)} · {record_of(finest)}", BONUS)
        _draw_line(column, tr("Fallen"), names_of(fallen), PENALTY)
        side_by_side(column, *options)


def names_of(people: tuple[Person, ...]) -> str:
    return ", ".join(called(one.name) for one in people)


def _terms_of(run: Run) -> str:
    return f"{rule_system(run.theatre.ruleset).primer.name} · {MEDIA[run.theatre.medium]} · {run.terms.name}"


def _draw_line(column: Column, label: str, text: str, colour: str) -> None:
    """One with nothing to say is left out."""
    if text:
        column.pen.text(label, (column.left, column.y + 15), CAPTION, SECONDARY)
        words = Column(column.pen, column.left + 210, column.y + 4, column.width - 210)
        words.paragraph(text, NAME, colour, most=5)
        column.y = words.y + 4
