"""The end of a battle: who won, and how each unit fared."""

from game.battle.log import how_it_ended
from game.text import msg, tr
from game.turns.events import Kind, Tone
from game.turns.objectives import Objective
from game.turns.panels import Ledger
from game.turns.state import Ending, Result, State
from game.ui.dialogs import Option, side_by_side
from game.ui.kit.lettering import BODY, CAPTION, HEADLINE, NAME, NOTE
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.widgets import Column, dialog, hull_bar, side_mark
from game.ui.kit.words import FATES, called, worded
from game.ui.palette import PENALTY, SECONDARY, TEXT
from game.ui.panels.goals import draw_objective
from game.ui.play.showing import Showing
from game.ui.scene.pieces import livery_of, unit_livery
from game.world.units import Unit, fate_of, is_extra, name_of

_MOST_LISTED, _MOST_BILLED = 16, 8
_NAMES = 130


def headline(sitting: Showing) -> str:
    result = sitting.match.state.turn.result
    if not result or not result.winners:
        return tr("A draw")
    if sitting.solo:
        return tr("Victory") if sitting.viewer in result.winners else tr("Defeat")
    return tr("Victory for {player}", player=_winners(sitting, result))


def _winners(sitting: Showing, result: Result) -> str:
    return ", ".join(map(sitting.player, result.winners))


def draw_victory(pen: Pen, sitting: Showing, *options: Option) -> None:
    state = sitting.match.state
    result = state.turn.result
    units = [(entity, unit) for entity, unit in state.world.all(Unit) if not is_extra(state.world, entity)]
    assert result
    colour = livery_of(state, result.winners[0]).colour if result.winners else TEXT
    story = how_it_ended(result)
    if result.ending is Ending.CONCEDED and (loser := sitting.match.story[-1].side):
        story = tr("{player} conceded in round {round}.", player=sitting.player(loser), round=result.rounds)
    elif result.winners and sitting.solo and sitting.viewer not in result.winners:
        story = tr("Victory for {player}", player=_winners(sitting, result)) + ". " + story
    ledger = sitting.match.rules.ledger(state)
    with dialog(pen, 700 if ledger else 640, colour, top=0.2 if len(units) < (4 if ledger else 9) else 0.06) as column:
        column.pen.text(headline(sitting), column.row(54).center, HEADLINE, colour, CENTRE, column.width)
        column.pen.text(story, column.row(26).center, BODY, SECONDARY, CENTRE, column.width)
        for _, objective in state.world.all(Objective):
            draw_objective(column, state, objective)
        column.rule(21)
        row = column.row(22)
        column.pen.text(
            worded(sitting.match.rules.sheet(state, units[0][0]).hull or msg("Hull")),
            (row.x + 200, row.centery),
            CAPTION,
            SECONDARY,
        )
        column.pen.text(tr("Hits / attacks"), row.midright, CAPTION, SECONDARY, RIGHT)
        for entity, unit in units[: _MOST_BILLED if ledger else _MOST_LISTED]:
            _draw_unit(column, sitting, entity, unit)
        if ledger:
            _draw_ledger(column, state, ledger)
        side_by_side(column, *options)


def _draw_ledger(column: Column, state: State, ledger: Ledger) -> None:
    pen = column.pen
    column.rule(21)
    width = (column.width - _NAMES) / len(ledger.headings)
    headings = [pen.wrap(worded(heading), NOTE, width - 6) for heading in ledger.headings]
    row = column.row(8 + 16 * max(map(len, headings)))
    pen.text(worded(ledger.title), (row.x, row.bottom - 12), CAPTION, SECONDARY, width=_NAMES + width / 3)
    for place, lines in enumerate(headings, 1):
        for up, line in enumerate(reversed(lines)):
            pen.text(line, (row.x + _NAMES + width * place, row.bottom - 12 - 16 * up), NOTE, SECONDARY, RIGHT)
    for unit, cells in ledger.rows[:_MOST_BILLED]:
        row = column.row(25)
        side_mark(pen, unit_livery(state, unit), (row.x + 6, row.centery + 1))
        pen.text(called(name_of(state.world, unit)), (row.x + 20, row.centery), NAME, width=_NAMES - 20)
        for place, cell in enumerate(cells, 1):
            pen.text(str(cell), (row.x + _NAMES + width * place, row.centery), BODY, align=RIGHT, width=width - 4)
    column.paragraph(worded(ledger.note or ""), NOTE, SECONDARY)


def _draw_unit(column: Column, sitting: Showing, entity: int, unit: Unit) -> None:
    pen, row, state = column.pen, column.row(28), sitting.match.state
    livery, token, fate = (
        unit_livery(state, entity),
        sitting.match.rules.token(state, entity),
        fate_of(state.world, entity),
    )
    side_mark(pen, livery, (row.x + 6, row.centery + 1))
    pen.text(called(unit.name), (row.x + 20, row.centery), NAME, width=170)
    hull_bar(pen, (row.x + 200, row.centery - 4, 130, 10), token.hull, token.full_hull, livery.colour)
    left = str(FATES[fate]) if fate else f"{token.hull}/{token.full_hull}"
    pen.text(left, (row.x + 342, row.centery), BODY, PENALTY if fate and fate.is_loss else TEXT)
    attacks = [
        event.verdict.tone
        for event, _ in sitting.playback.told
        if event.unit == entity and event.kind is not Kind.COLLISION and event.target is not None and event.verdict
    ]
    pen.text(f"{sum(tone is not Tone.PLAIN for tone in attacks)} / {len(attacks)}", row.midright, BODY, align=RIGHT)
