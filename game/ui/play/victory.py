"""The end of a battle: who won, and how each unit fared."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.battle.log import how_it_ended
from game.career.records import Noted
from game.lab.fortunes import fortunes
from game.text import msg, tr
from game.turns.objectives import Objective
from game.turns.panels import Ledger
from game.turns.state import Ending, Result, State
from game.ui.dialogs import Option, side_by_side
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.keys import cap
from game.ui.kit.lettering import BODY, CAPTION, CHIP, HEADLINE, NAME, NOTE
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.scrolling import Scroller
from game.ui.kit.widgets import GAP, Column, button_face, key_cap, sheet, side_mark
from game.ui.kit.words import called, worded
from game.ui.palette import SECONDARY, TEXT
from game.ui.panels.goals import draw_objective
from game.ui.play.showing import Showing
from game.ui.report.bests import draw_result
from game.ui.report.damage import draw_hits, draw_remains
from game.ui.scene.pieces import livery_of, unit_livery
from game.world.units import name_of

_WIDTH, _NAMES, _HULL = 740, 130, 200
_HEAD, _STRIP, _FOOT = 88, 60, 58


def headline(sitting: Showing) -> str:
    result = sitting.match.state.turn.result
    if not result or not result.winners:
        return tr("A draw")
    if sitting.solo:
        return tr("Victory") if sitting.viewer in result.winners else tr("Defeat")
    return tr("Victory for {player}", player=_winners(sitting, result))


def _winners(sitting: Showing, result: Result) -> str:
    return ", ".join(map(sitting.player, result.winners))


class Victory:
    """`noted` is how the battle stands among the player's records, if it counts, and `report` opens its report."""

    def __init__(self, sitting: Showing, noted: Noted | None, report: Callable[[], object]) -> None:
        self._sitting, self._noted, self._report = sitting, noted, report
        sides = sitting.match.opening.setup.sides
        self._units = sorted(fortunes(sitting.match, latecomers=True), key=lambda one: sides.index(one.side))
        self._scroller = Scroller()

    def draw(self, pen: Pen, *options: Option) -> None:
        sitting, state = self._sitting, self._sitting.match.state
        result = state.turn.result
        assert result
        colour = livery_of(state, result.winners[0]).colour if result.winners else TEXT
        trial = Column(pen.dry(), 0, 0, _WIDTH - 48)
        self._draw_figures(trial)
        fixed = _HEAD + GAP + _STRIP + _FOOT
        area = sheet(pen, (_WIDTH, trial.y + fixed + 41), colour)
        pen.text(headline(sitting), (area.centerx, area.y + 27), HEADLINE, colour, CENTRE, area.width)
        pen.text(self._story(result), (area.centerx, area.y + 67), BODY, SECONDARY, CENTRE, area.width)
        with self._scroller.rows(pen, "list", FRect(area.x, area.y + _HEAD, area.width, area.height - fixed)) as rows:
            self._draw_figures(rows)
        column = Column(pen, area.x, area.bottom - _STRIP - _FOOT, area.width)
        self._draw_strip(pen, column.row(_STRIP))
        side_by_side(column, *options)

    def _story(self, result: Result) -> str:
        sitting = self._sitting
        if result.ending is Ending.CONCEDED and (loser := sitting.match.story[-1].side):
            return tr("{player} conceded in round {round}.", player=sitting.player(loser), round=result.rounds)
        if result.winners and sitting.solo and sitting.viewer not in result.winners:
            return tr("Victory for {player}", player=_winners(sitting, result)) + ". " + how_it_ended(result)
        return how_it_ended(result)

    def _draw_figures(self, column: Column) -> None:
        pen, match = column.pen, self._sitting.match
        for _, objective in match.state.world.all(Objective):
            draw_objective(column, match.state, objective)
        column.rule(21)
        row, hull = column.row(22), match.rules.sheet(match.state, self._units[0].unit).hull or msg("Hull")
        pen.text(worded(hull), (row.x + _HULL, row.centery), CAPTION, SECONDARY)
        pen.text(tr("Hits / attacks"), row.midright, CAPTION, SECONDARY, RIGHT)
        for one in self._units:
            row = column.row(28)
            side_mark(pen, unit_livery(match.state, one.unit), (row.x + 6, row.centery + 1))
            pen.text(called(one.name), (row.x + 20, row.centery), NAME, width=_HULL - 30)
            draw_remains(pen, FRect(row.x + _HULL, row.y, 280, row.height), match, one.unit)
            draw_hits(pen, row, [one], BODY)
        if ledger := match.rules.ledger(match.state):
            _draw_ledger(column, match.state, ledger)

    def _draw_strip(self, pen: Pen, row: FRect) -> None:
        face = row
        if self._noted:
            draw_result(pen, row.move_to(width=row.width * 0.56), self._noted)
            face = row.move_to(width=row.width * 0.44 - GAP).move_to(right=row.right)
        button_face(pen, Hotspot("report", face, self._report, (pygame.K_r,)))
        x, width = face.x + 52, face.width - 60
        pen.icon("report", (face.x + 27, face.centery), 24)
        pen.text(tr("Battle report"), (x, face.centery - 11), CHIP, width=width - 28)
        pen.text(tr("Turning points, damage and luck"), (x, face.centery + 12), NOTE, SECONDARY, width=width)
        key_cap(pen, cap("r"), (face.right - 8, face.y + 17))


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
    for unit, cells in ledger.rows:
        row = column.row(25)
        side_mark(pen, unit_livery(state, unit), (row.x + 6, row.centery + 1))
        pen.text(called(name_of(state.world, unit)), (row.x + 20, row.centery), NAME, width=_NAMES - 20)
        for place, cell in enumerate(cells, 1):
            pen.text(str(cell), (row.x + _NAMES + width * place, row.centery), BODY, align=RIGHT, width=width - 4)
    column.paragraph(worded(ledger.note or ""), NOTE, SECONDARY)
