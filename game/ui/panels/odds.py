"""The two panels of odds: the attack on a target, and the move with the fire that it invites."""

from collections.abc import Mapping

from pygame import FRect

from game.text import number, percent, tr
from game.turns.forecast import Forecast
from game.turns.queries import Prospect
from game.ui.kit.lettering import BODY, CAPTION, HEADLINE, NAME, NOTE, STRONG, TITLE
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.widgets import Column, growing_panel, side_mark
from game.ui.kit.words import why_not, worded
from game.ui.palette import ACCENT, BONUS, PENALTY, SECONDARY, TARGET, TEXT
from game.ui.panels.checks import draw_check, draw_risk
from game.ui.panels.harm import draw_harm, harm_in_brief
from game.ui.scene.pieces import Piece
from game.ui.scene.preview import Preview, in_doubt

_THREATS_LISTED = 3
_EXPOSED = "#ff9a5c"


def draw_attack(pen: Pen, room: FRect, preview: Preview, target: int, pieces: Mapping[int, Piece]) -> float:
    """Returns the panel's bottom."""
    attack, piece = preview.targets[target], pieces[target]
    forecast = attack.forecast
    with growing_panel(pen, room.topleft, room.width, TARGET) as column:
        pen = column.pen
        caption = tr("Shot after this move") if preview.own else tr("Target")
        pen.text(caption, column.row(18).midleft, CAPTION, SECONDARY, width=column.width)
        row, headline = column.row(30), percent(forecast.chance) if forecast and forecast.checks else ""
        figure = pen.text(headline, (row.right, row.centery - 1), HEADLINE, TARGET, RIGHT)
        side_mark(pen, piece.livery, (row.x + 6, row.centery + 1), 6)
        pen.text(piece.name, (row.x + 20, row.centery), TITLE, width=figure.x - row.x - 24)
        if forecast and forecast.checks:
            row = column.row(20)
            words = pen.text(tr("to hit") if forecast.exact else tr("about"), row.midright, NOTE, SECONDARY, RIGHT)
            pen.text(worded(forecast.detail or ""), row.midleft, NOTE, SECONDARY, width=words.x - row.x - 4)
            column.paragraph(worded(forecast.title), NOTE, SECONDARY)
            column.rule(9)
            draw_check(column, forecast.checks[0], (pieces[preview.unit].livery.colour, piece.livery.colour))
            if target in forecast.damage:
                draw_harm(column, forecast.damage[target], piece, worded(forecast.damage_dice.get(target, "")))
            _draw_consequences(column, forecast, pieces, but=target)
        _draw_remarks(column, attack)
    return column.y


def draw_move(pen: Pen, room: FRect, preview: Preview, order: Prospect, pieces: Mapping[int, Piece]) -> None:
    """`order` may be an attack that drives; then only the checks after its first belong here."""
    forecast, is_attack = order.forecast, order is not preview.own
    checks = [check for check in forecast.checks[is_attack:] if in_doubt(check)] if forecast else []
    if order.plan and order.plan.leaves_map:
        checks = []
    if is_attack and not checks:
        return
    with growing_panel(pen, room.topleft, room.width, ACCENT) as column:
        pen, row = column.pen, column.row(20)
        title = worded(forecast.title) if forecast else tr("Refused")
        caption = pen.text(title, row.midleft, CAPTION, SECONDARY, width=column.width)
        if forecast and forecast.detail and not is_attack:
            pen.text(worded(forecast.detail), row.midright, NOTE, TEXT, RIGHT, row.right - caption.right - 6)
        if forecast and not checks and order.plan and order.plan.safe:
            pen.text(tr("Safe: no roll needed"), column.row(24).midleft, STRONG, BONUS)
        for check in checks[:1]:
            draw_check(column, check, (pieces[preview.unit].livery.colour, SECONDARY))
        for check in checks[1:]:
            rolls = tr(
                "Then {roll} {code} against {mark}",
                roll=check.roll.label,
                code=str(check.roll.code),
                mark=str(check.against.code),
            )
            draw_risk(column, rolls, check.outcomes[0].chance)
        if not is_attack:
            if forecast and order.plan and not order.plan.leaves_map:
                _draw_consequences(column, forecast, pieces)
            _draw_remarks(column, order)
        if preview.targets and not is_attack:
            _draw_exposure(column, preview, pieces)


def _draw_consequences(column: Column, forecast: Forecast, pieces: Mapping[int, Piece], but: int | None = None) -> None:
    for unit, harm in forecast.damage.items():
        if unit != but and unit in pieces:
            column.paragraph(harm_in_brief(harm, pieces[unit]), NOTE, PENALTY)
            column.paragraph(worded(forecast.damage_dice.get(unit, "")), NOTE, SECONDARY)
    for label, chance in forecast.risks:
        if chance:
            draw_risk(column, label, chance)


def _draw_remarks(column: Column, order: Prospect) -> None:
    if order.refusal:
        column.paragraph(why_not(order.refusal), BODY, PENALTY)
    if order.plan and order.plan.leaves_map:
        column.paragraph(tr("It would leave the map, and the battle."), BODY, PENALTY)
    for note in order.plan.notes if order.plan else ():
        column.paragraph(worded(note), NOTE, TARGET)


def _draw_exposure(column: Column, preview: Preview, pieces: Mapping[int, Piece]) -> None:
    pen, unit = column.pen, preview.unit
    column.rule(11)
    pen.text(tr("Exposed to"), column.row(18).midleft, CAPTION, _EXPOSED)
    worst_first = sorted(preview.threats.items(), key=lambda threat: -threat[1].mean_damage(unit))
    for enemy, shot in worst_first[:_THREATS_LISTED]:
        row = column.row(21)
        mean = tr("mean {points}", points=number(shot.mean_damage(unit)))
        pen.text(mean, row.midright, NOTE, SECONDARY, RIGHT)
        chance = pen.text(percent(shot.chance), (row.right - 68, row.centery), STRONG, _EXPOSED, RIGHT)
        side_mark(pen, pieces[enemy].livery, (row.x + 5, row.centery + 1), 4.5)
        pen.text(pieces[enemy].name, (row.x + 16, row.centery), NAME, width=chance.x - row.x - 20)
    if len(worst_first) > _THREATS_LISTED:
        column.paragraph(tr("and {count} more", count=len(worst_first) - _THREATS_LISTED), NOTE, SECONDARY)
    elif not worst_first:
        column.paragraph(tr("No enemy has a shot from where it stands."), NOTE, SECONDARY)
