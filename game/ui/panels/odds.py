"""The two panels of odds: the attack on a target, and any other order with the fire that it invites."""

from collections.abc import Iterator, Mapping

from pygame import FRect

from game.text import msg, percent, tr
from game.turns.events import Tone
from game.turns.forecast import Forecast
from game.turns.queries import Prospect
from game.ui.kit.chances import AWAITED
from game.ui.kit.lettering import BODY, CAPTION, HEADLINE, LABEL, NAME, NOTE, STRONG, TITLE
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.tips import explain, tip_of
from game.ui.kit.widgets import Column, growing_panel, side_mark
from game.ui.kit.words import amount, minus, why_not, worded
from game.ui.palette import ACCENT, BONUS, PENALTY, SCREEN, SECONDARY, TARGET, TEXT
from game.ui.panels.checks import MEAN, draw_cases, draw_check, draw_risk
from game.ui.panels.guide import Guide, titled
from game.ui.panels.harm import Harm, draw_harm, harm_in_brief
from game.ui.scene.pieces import Piece
from game.ui.scene.preview import Preview

_THREATS_LISTED = 3
_SUMS_LISTED = 2
_EXPOSED = "#ff9a5c"
_AS_SET = msg("The order as it is set up now. Nothing is rolled until you give it.")


def draw_attack(
    pen: Pen, room: FRect, preview: Preview, target: int, pieces: Mapping[int, Piece], guide: Guide
) -> float:
    """The chart of damage gives way if `room` is short. Returns the panel's bottom."""
    attack, piece = preview.targets[target], pieces[target]
    forecast = attack.forecast
    rolled = forecast if forecast and forecast.checks and not forecast.void else None

    def draw(pen: Pen, charted: bool) -> float:
        with growing_panel(pen, room.topleft, room.width, TARGET) as column:
            after_move = tr("Shot after this move") if forecast and not forecast.void else tr("No shot after this move")
            column.paragraph(after_move if preview.own else tr("Target"), CAPTION, SECONDARY)
            _draw_headline(column, piece, rolled, guide)
            if forecast and forecast.void:
                column.paragraph(worded(forecast.detail or ""), BODY, PENALTY)
                _draw_consequences(column, forecast, pieces, guide, but=target)
            elif forecast and rolled:
                draw_cases(column, forecast.cases, guide)
                column.rule(9)
                colours = pieces[preview.unit].livery.colour, piece.livery.colour
                column.kept(draw_check, forecast.checks[0], colours, guide, tag="attack")
                if target in forecast.damage:
                    harm = Harm.of(forecast, target)
                    column.kept(draw_harm, harm, piece, preview.after.setup.scale, guide, charted, tag=charted)
                _draw_consequences(column, forecast, pieces, guide, but=target)
                _draw_knocks(column, attack, pieces, guide)
            _draw_remarks(column, attack, guide)
        return column.y

    whole = pen.rehearse(lambda pen: draw(pen, charted=True))
    return pen.paste(whole) if whole.result <= room.bottom else draw(pen, charted=False)


def _draw_headline(column: Column, piece: Piece, forecast: Forecast | None, guide: Guide) -> None:
    pen, row = column.pen, column.row(32).move(0, 1)
    figure = pen.text(
        percent(forecast.chance) if forecast else "", (row.right, row.centery - 1), HEADLINE, TARGET, RIGHT
    )
    side_mark(pen, piece.livery, (row.x + 6, row.centery + 1), 6)
    name = pen.text(piece.name, (row.x + 20, row.centery), TITLE, width=figure.x - row.x - 24)
    explain(pen, name, titled(piece.name, tr("The target whose odds are shown.")), guide.about(piece))
    if not forecast:
        return
    row, check = column.row(20), forecast.checks[0]
    halves = any(one.verdict.tone is Tone.HALF for one in check.outcomes[: check.passes])
    aim = tr("to succeed") if "hit" not in forecast.outcomes else tr("hit or half") if halves else tr("to hit")
    words = pen.text(aim if forecast.exact else tr("about"), row.midright, NOTE, SECONDARY, RIGHT)
    explain(pen, figure.union(words), *_about_headline(forecast))
    detail = Column(pen, row.x, row.y + 1, words.x - row.x - 4)
    guide.paragraph(
        detail, worded(forecast.detail or ""), NOTE, SECONDARY, tr("How the target stands for this attack.")
    )
    column.y = max(column.y, detail.y)
    guide.paragraph(column, worded(forecast.title), NOTE, SECONDARY, str(_AS_SET))


def _about_headline(forecast: Forecast) -> Iterator[str]:
    check = forecast.checks[0]
    yield tr("The chance that this attack hits.") if "hit" in forecast.outcomes else tr("The chance that it succeeds.")
    if len(made := [worded(one.verdict.label) for one in check.outcomes[: check.passes]]) > 1:
        yield tr("It adds up these results: {results}.", results=", ".join(made))
    if any(one.chance and one.verdict.tone is Tone.HALF for one in check.outcomes[check.passes :]):
        yield tr("Half hits come on top of it.")
    if forecast.exact:
        yield tr("It is worked out from every way that the dice can fall.")
    else:
        yield tr("There are too many dice to count, so it is an estimate.")


def draw_order(
    pen: Pen, room: FRect, preview: Preview, order: Prospect, pieces: Mapping[int, Piece], guide: Guide
) -> float:
    """`order` may be an attack; then only the checks after its first belong here. Returns the panel's bottom."""
    forecast, plan, is_attack = order.forecast, order.plan, order is not preview.own
    moves = bool(plan and plan.paths)
    checks = [check for check in forecast.checks[is_attack:] if check.in_doubt or not moves] if forecast else []
    if plan and plan.leaves_map:
        checks = []
    if not checks and (is_attack or _has_nothing_to_say(order)):
        return room.top
    with growing_panel(pen, room.topleft, room.width, ACCENT) as column:
        pen = column.pen
        if is_attack:
            column.paragraph(tr("Rolls that may follow"), CAPTION, SECONDARY)
        else:
            top = column.y
            _draw_heading(column, forecast)
            explain(pen, (column.left, top, column.width, column.y - top), _AS_SET)
        if plan and moves and not checks and plan.safe:
            rolled = forecast and forecast.checks
            safe = tr("Safe: it cannot fail") if rolled else tr("Safe: no roll needed")
            column.paragraph("" if plan.warns else safe, STRONG, BONUS)
        for check in checks[:1]:
            column.kept(draw_check, check, (pieces[preview.unit].livery.colour, SECONDARY), guide, tag="order")
        for check in checks[1:]:
            then = tr("Then {roll} {code}", roll=check.roll.label, code=minus(check.roll.code))
            if check.against:
                then = tr("{roll} against {mark}", roll=then, mark=minus(check.against.code))
            passing = tr("The chance of passing this roll, if it comes to that.")
            draw_risk(column, then, check.chance, tip_of(passing, guide.rule(check.roll.rule)))
        if not is_attack:
            if forecast and plan and not plan.leaves_map:
                draw_cases(column, forecast.cases, guide)
                _draw_consequences(column, forecast, pieces, guide)
            _draw_knocks(column, order, pieces, guide)
            _draw_remarks(column, order, guide)
        if preview.spotted is not None:
            seen = tr("This would give it away (G10)") if preview.spotted else tr("It stays out of sight (G10)")
            guide.paragraph(column, seen, LABEL, PENALTY if preview.spotted else BONUS)
        if preview.in_view and not is_attack:
            _draw_exposure(column, preview, pieces)
    return column.y


def _has_nothing_to_say(order: Prospect) -> bool:
    return bool(order.plan and order.forecast and not (order.plan.paths or order.plan.notes or order.forecast.detail))


def _draw_heading(column: Column, forecast: Forecast | None) -> None:
    """On one line if both parts fit."""
    pen, title = column.pen, worded(forecast.title) if forecast else tr("Refused")
    detail = worded(forecast.detail or "") if forecast else ""
    if pen.measure(title, CAPTION) + pen.measure(detail, NOTE) + 6 <= column.width:
        row = column.row(20)
        pen.text(title, row.midleft, CAPTION, SECONDARY)
        pen.text(detail, row.midright, NOTE, TEXT, RIGHT)
    else:
        column.paragraph(title, CAPTION, SECONDARY)
        column.paragraph(detail, NOTE)


def _draw_knocks(column: Column, order: Prospect, pieces: Mapping[int, Piece], guide: Guide) -> None:
    for knock in order.plan.knocks if order.plan else ():
        line = tr("{title}: {verdict}", title=pieces[knock.unit].name, verdict=knock.label)
        tip = tr("What this order does to that unit, if it succeeds.")
        guide.paragraph(column, line, LABEL, SECONDARY if knock.in_vain else BONUS, tip)


def _draw_consequences(
    column: Column, forecast: Forecast, pieces: Mapping[int, Piece], guide: Guide, but: int | None = None
) -> None:
    damage = tip_of(guide.glossary.damage)
    for unit in forecast.damage:
        if unit != but and unit in pieces:
            guide.paragraph(column, harm_in_brief(forecast, unit, pieces[unit]), NOTE, PENALTY, damage)
            if len(forecast.damage) <= _SUMS_LISTED:
                guide.paragraph(column, worded(forecast.damage_dice.get(unit, "")), NOTE, SECONDARY, damage)
    for unit, points in forecast.drain.items():
        if unit in pieces:
            drained = tr(
                "The screen of {unit} loses {points} on average", unit=pieces[unit].name, points=amount(points)
            )
            guide.paragraph(column, drained, NOTE, SCREEN, damage)
    for label, chance in forecast.risks:
        if chance:
            draw_risk(column, label, chance, guide.result(label))


def _draw_remarks(column: Column, order: Prospect, guide: Guide) -> None:
    if order.refusal:
        rule = guide.rule(order.refusal.rule) or tr("Why the order cannot be given.")
        guide.paragraph(column, why_not(order.refusal), BODY, PENALTY, rule)
    if order.plan and order.plan.leaves_map:
        column.paragraph(tr("It would leave the map, and the battle."), BODY, PENALTY)
    for note in order.plan.notes if order.plan else ():
        colour = PENALTY if order.plan and order.plan.warns else TARGET
        guide.paragraph(
            column, worded(note), NOTE, colour, guide.cited_in(str(note)) or tr("What else comes of this order.")
        )


def _draw_exposure(column: Column, preview: Preview, pieces: Mapping[int, Piece]) -> None:
    pen, unit = column.pen, preview.unit
    sealed = bool(preview.own and preview.own.plan and preview.own.plan.sealed)
    column.rule(11)
    top = column.y
    pen.text(tr("Exposed to"), column.row(18).midleft, CAPTION, _EXPOSED)
    worst_first = sorted(preview.threats.items(), key=lambda threat: -threat[1].mean_damage(unit))
    for enemy, shot in worst_first[:_THREATS_LISTED]:
        row = column.row(21)
        mean = tr("mean {points}", points=amount(shot.mean_damage(unit)))
        pen.text(mean, row.midright, NOTE, SECONDARY, RIGHT)
        chance = pen.text(percent(shot.chance), (row.right - 68, row.centery), STRONG, _EXPOSED, RIGHT)
        side_mark(pen, pieces[enemy].livery, (row.x + 5, row.centery + 1), 4.5)
        pen.text(pieces[enemy].name, (row.x + 16, row.centery), NAME, width=chance.x - row.x - 20)
        if sealed:  # it may not be the attack that a dodge is weighed against
            column.paragraph(worded(shot.title), NOTE, SECONDARY)
    if preview.awaits_threats:
        column.paragraph(AWAITED, NOTE, SECONDARY)
    elif len(worst_first) > _THREATS_LISTED:
        column.paragraph(tr("and {count} more", count=len(worst_first) - _THREATS_LISTED), NOTE, SECONDARY)
    elif not worst_first and sealed:
        column.paragraph(tr("No shot if they coast, but they may thrust."), NOTE, SECONDARY)
    elif not worst_first:
        column.paragraph(tr("No shot from where they stand. They may move first, or ram."), NOTE, SECONDARY)
    tip = tr("Each enemy’s best shot at this unit once the order is carried out, with its chance to hit.")
    explain(pen, (column.left, top, column.width, column.y - top), tip, MEAN if worst_first else None)
