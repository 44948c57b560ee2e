"""The end of a run: its score, the company that is left, and each battle on the way."""

from pygame import FRect

from game.career.gauntlet.run import Debrief, Run
from game.text import tr
from game.ui.dialogs import Option, side_by_side
from game.ui.gauntlet.cards import CARD, draw_portrait, record_of
from game.ui.gauntlet.progress import draw_road, names_of, terms_of
from game.ui.inputs import halves, heading
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import BANNER, BODY, CAPTION, HEADLINE, NAME, NOTE, STRONG
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.widgets import Column, sheet
from game.ui.kit.words import called
from game.ui.palette import BONUS, PENALTY, SECONDARY, TARGET, TEXT

_SIZE = (1160, 690)
_ACROSS, _STAND, _FIGURE = 4, 128, 84


def draw_ending(pen: Pen, run: Run, best: int, *options: Option) -> None:
    area = sheet(pen, _SIZE, BONUS if run.won else PENALTY)
    left, right = halves(area, gap=40)
    _draw_verdict(Column(pen, *left.topleft, left.width), run, best)
    _draw_history(Column(pen, *right.topleft, right.width), run)
    side_by_side(Column(pen, area.x, area.bottom - 58, area.width), *options)


def _draw_verdict(column: Column, run: Run, best: int) -> None:
    pen, title = column.pen, tr("You ran the gauntlet") if run.won else tr("The road ends here")
    pen.text(title, column.row(60).center, HEADLINE, BONUS if run.won else PENALTY, CENTRE, column.width)
    pen.text(terms_of(run), column.row(22).center, BODY, SECONDARY, CENTRE)
    draw_road(pen, *column.row(72).center, run)
    pen.text(tr("Score"), column.row(24).midbottom, CAPTION, SECONDARY, CENTRE)
    how = tr("The points of every force that you beat, and after the last battle your company’s worth and its lives")
    pen.hot(Hotspot("score", row := column.row(88), tip=how))
    pen.text(str(run.score), row.center, BANNER, TARGET, CENTRE)
    verdict = tr("Your best score") if 0 < run.score == best else tr("Best score: {score}", score=best)
    pen.text(verdict, column.row(28).center, STRONG, TEXT, CENTRE)
    column.row(20)
    for first in range(0, len(run.vehicles), _ACROSS):
        row, some = column.row(128), run.vehicles[first : first + _ACROSS]
        for place, vehicle in enumerate(some):
            stand = FRect(row.centerx + _STAND * (place - len(some) / 2) + 4, row.y, _STAND - 8, 92)
            draw_portrait(pen, stand, vehicle.blueprint)
            pen.text(called(vehicle.name), (stand.centerx, stand.bottom + 14), NAME, TEXT, CENTRE)
            pen.hot(Hotspot(f"vehicle {vehicle.name}", stand, tip=record_of(vehicle)))


def _draw_history(column: Column, run: Run) -> None:
    row = column.row(34)
    column.pen.text(tr("Battles"), row.midleft, CAPTION, SECONDARY)
    for place, label in enumerate((tr("Prize"), tr("Losses"), tr("Kills"), tr("Enemy"))):
        column.pen.text(label, (row.right - 12 - _FIGURE * place, row.centery), CAPTION, SECONDARY, RIGHT)
    for debrief in run.history:
        _draw_battle(column.pen, column.row(36).inflate(0, -4), debrief)
    if not run.history:
        column.paragraph(tr("None was fought."), BODY, SECONDARY)
    fallen = tuple(one for debrief in run.history for one in debrief.fallen)
    if (finest := max((*run.people, *fallen), key=lambda one: one.experience, default=None)) and finest.experience:
        heading(column, tr("Finest record"))
        column.paragraph(f"{called(finest.name)} · {record_of(finest)}", NAME, BONUS)
    if fallen:
        heading(column, tr("Fallen"))
        column.paragraph(names_of(fallen), NOTE, PENALTY, most=4)


def _draw_battle(pen: Pen, row: FRect, debrief: Debrief) -> None:
    contract, won = debrief.contract, debrief.won
    pen.box(row, CARD)
    pen.icon("check" if won else "cross", (row.x + 18, row.centery), 15, BONUS if won else PENALTY)
    pen.text(str(contract.title), (row.x + 36, row.centery), NAME)
    figures = (f"+{contract.prize}" if won else "–", len(debrief.lost), debrief.kills, contract.points)
    for place, figure in enumerate(figures):
        at = row.right - 12 - _FIGURE * place, row.centery
        pen.text(str(figure), at, BODY, TEXT if place else TARGET, RIGHT)
