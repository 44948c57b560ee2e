"""What each unit dealt and took."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.battle.match import Match
from game.lab.debrief import remainder_lines
from game.lab.fortunes import Fortune, Remainder, fortunes, remainders
from game.text import msg, tr
from game.ui import art
from game.ui.kit.lettering import BODY, CHIP, NAME, NOTE, STRONG, Style
from game.ui.kit.pen import CENTRE, LEFT, RIGHT, Pen
from game.ui.kit.scrolling import Scroller
from game.ui.kit.widgets import GAP, hull_bar
from game.ui.kit.words import FATES, called, worded
from game.ui.palette import FAINT, PENALTY, RAISED, SECONDARY, TARGET, TEXT
from game.ui.report.page import Page, caption
from game.ui.scene.pieces import piece_of, unit_livery
from game.world.units import Body, Unit, fate_of

_NAMES, _HULL, _HITS, _FIGURE = 270, 230, 150, 56
_HEADING, _REMAINDER, _ROWS = 44, 22, (42, 68)


class DamagePage(Page):
    name, icon, title = "damage", "blast", msg("Damage")

    def __init__(self, match: Match, watch: Callable[[int], object]) -> None:
        super().__init__(match, watch)
        self._units = sorted(fortunes(match, latecomers=True), key=lambda one: -one.dealt)
        self._longest = max(1, *(figure for one in self._units for figure in (one.dealt, one.taken)))
        self._remainders = {side: rest for side, rest in remainders(match, self._units).items() if any(rest)}
        self._scroller = Scroller()
        # As each was first seen: it may be a wreck by now, or gone.
        self._figures: dict[int, art.Figure] = {}
        for state in (match.opening, *(chapter.after for chapter in match.story)):
            for one in self._units:
                if one.unit not in self._figures and state.world.has(one.unit, Body):
                    self._figures[one.unit] = piece_of(match.rules, state, one.unit).figure

    def gist(self) -> str:
        if not (best := self._units[0]).dealt:
            return tr("Nobody dealt any")
        return worded(msg("{unit} dealt the most: {points}", unit=best.name, points=best.dealt))

    def draw(self, pen: Pen, area: FRect) -> None:
        _, hull, taken, dealt, hits = _cells(area.move_to(height=22))
        caption(pen, "end", tr("At the end"), hull, tr("What was left of each unit when the battle ended."))
        tip = tr("All the hull that it lost, from any cause, even if it was mended afterwards.")
        caption(pen, "taken", tr("Damage taken"), taken, tip, RIGHT)
        tip = tr("The hull that its own attacks took off enemies and buildings.")
        caption(pen, "dealt", tr("Damage dealt"), dealt, tip)
        caption(pen, "hits", tr("Hits / attacks"), hits, tr("A hit that armour stopped is still a hit."), RIGHT)
        sides, room = self.match.opening.setup.sides, FRect(area.x, area.y + 24, area.width, area.height - 24)
        spare = room.height - _HEADING * len(sides) - _REMAINDER * len(self._remainders) - 1
        height = max(_ROWS[0], min(_ROWS[1], spare / len(self._units)))
        with self._scroller.rows(pen, "list", room) as column:
            for side in sides:
                own = [one for one in self._units if one.side == side]
                self._draw_side(pen, column.row(_HEADING).inflate(0, -8), side, own)
                if rest := self._remainders.get(side):
                    _draw_remainder(pen, column.row(_REMAINDER), rest)
                for one in own:
                    self._draw_unit(pen, column.row(height), one)

    def _draw_side(self, pen: Pen, row: FRect, side: str, own: Sequence[Fortune]) -> None:
        name, hull, taken, dealt, hits = _cells(pen.box(row, RAISED))
        self.draw_side(pen, side, name.union(hull), CHIP)
        pen.text(str(sum(one.taken for one in own)), taken.midright, CHIP, align=RIGHT)
        pen.text(str(sum(one.dealt for one in own)), dealt.midleft, CHIP)
        draw_hits(pen, hits, own, CHIP)

    def _draw_unit(self, pen: Pen, row: FRect, one: Fortune) -> None:
        name, hull, taken, dealt, hits = _cells(row)
        if figure := self._figures.get(one.unit):
            picture = art.portrait(figure, pen.pixels(min(52, row.height - 6)))
            picture.set_alpha(255 if one.survived else 120)
            pen.blit(picture, (name.x + 26, row.centery), CENTRE)
        x, design = name.x + 64, self.match.state.world.get(one.unit, Unit).design
        design = tr("Person") if design == "person" else design
        word = pen.text(called(one.name), (x, row.centery - 9), NAME, width=name.right - x - 24)
        pen.text(worded(design), (x, row.centery + 9), NOTE, SECONDARY, width=name.right - x - 8)
        if one.dealt and one.dealt == self._units[0].dealt:
            pen.icon("cup", (word.right + 14, word.centery), 15, TARGET)
        draw_remains(pen, hull, self.match, one.unit)
        pen.box((taken.right + GAP / 2, row.y, 1, row.height), FAINT, radius=0)
        self._draw_bar(pen, taken, one.taken, FAINT, RIGHT)
        self._draw_bar(pen, dealt, one.dealt, self.livery(one.side).colour, LEFT)
        draw_hits(pen, hits, [one], BODY)

    def _draw_bar(self, pen: Pen, cell: FRect, points: int, colour: str, align: float) -> None:
        length = max(3, (cell.width - _FIGURE) * points / self._longest) if points else 0
        bar = FRect(cell.x + (cell.width - length) * align, cell.centery - 9, length, 18)
        if points:
            bar = pen.box(bar, colour, radius=3).inflate(16, 0)
        pen.text(str(points), bar.midleft if align else bar.midright, STRONG, TEXT if points else SECONDARY, align)


def _draw_remainder(pen: Pen, row: FRect, rest: Remainder) -> None:
    _, hull, taken, dealt, hits = _cells(row)
    lost, done = (worded(line or "") for line in remainder_lines(rest))
    pen.text(lost, taken.midright, NOTE, SECONDARY, RIGHT, taken.right - hull.x)
    pen.text(done, dealt.midleft, NOTE, SECONDARY, width=hits.right - dealt.x)


def _cells(row: FRect) -> list[FRect]:
    """For the name, the hull, the damage taken and dealt, and the hits."""
    row = row.inflate(-2 * GAP, 0)
    bars, cells, x = (row.width - _NAMES - _HULL - _HITS - 4 * GAP) / 2, [], row.x
    for width in (_NAMES, _HULL, bars, bars, _HITS):
        cells.append(FRect(x, row.y, width, row.height))
        x += width + GAP
    return cells


def draw_remains(pen: Pen, cell: FRect, match: Match, unit: int) -> None:
    """Its hull, and its fate if it has left the fight."""
    state = match.state
    token, fate = match.rules.token(state, unit), fate_of(state.world, unit)
    bar = FRect(cell.x, cell.centery - 4, cell.width - 130, 10)
    hull_bar(pen, bar, token.hull, token.full_hull, unit_livery(state, unit).colour)
    left = str(FATES[fate]) if fate else f"{token.hull}/{token.full_hull}"
    pen.text(left, (bar.right + GAP, cell.centery), BODY, PENALTY if fate and fate.is_loss else TEXT, width=130 - GAP)


def draw_hits(pen: Pen, cell: FRect, units: Sequence[Fortune], style: Style) -> None:
    hits, attacks = sum(one.hits for one in units), sum(one.attacks for one in units)
    pen.text(f"{hits} / {attacks}", cell.midright, style, TEXT if attacks else SECONDARY, RIGHT)
