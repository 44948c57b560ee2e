"""Each side's dice, beside what fair ones give."""

from collections import Counter
from collections.abc import Callable, Sequence
from statistics import NormalDist

from pygame import FRect

from game.battle.match import Match
from game.lab import debrief
from game.lab.luck import Account, Faces, Luck, Standing, reckon
from game.text import msg, number, tr
from game.ui.kit import shapes
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import BODY, CAPTION, CHIP, KEY, LABEL, NOTE, STRONG, TITLE
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.scrolling import Scroller
from game.ui.kit.widgets import Column, button_face
from game.ui.kit.words import minus, worded
from game.ui.palette import BONUS, FAINT, INK, PENALTY, RAISED, RULE, SECONDARY, TEXT
from game.ui.report.page import Page, caption, draw_watch

_GUTTER, _ABREAST = 48, 2
_DOT, _DOTS, _BELL_HEIGHT = 10, 100, 128
# A hundred battles, from the unluckiest up, each in its column of a bell curve.
_BELL = [round(NormalDist().inv_cdf((dot + 0.5) / _DOTS) * 5.5) for dot in range(_DOTS)]
_FURTHEST, _USUAL = 3, 2  # spreads
_PIPPED = 6


class LuckPage(Page):
    name, icon, title = "luck", "die", msg("Luck")

    def __init__(self, match: Match, watch: Callable[[int], object]) -> None:
        super().__init__(match, watch)
        self._reckoning, self._scroller = reckon(match), Scroller()

    def gist(self) -> str:
        favour = self._reckoning.favour
        return worded(debrief.favoured(favour)) if favour else tr("What was rolled, against what was expected")

    def draw(self, pen: Pen, area: FRect) -> None:
        reckoning = self._reckoning
        # People's come first, so that nobody has to scroll for their own.
        sides = sorted(reckoning.sides.values(), key=lambda luck: luck.side not in self.match.humans)
        with self._scroller.rows(pen, "list", area) as column:
            if reckoning.favour:
                row = column.row(26)
                left = pen.text(self.gist(), row.midleft, CHIP, width=row.width / 2).right + 12
                words = str(debrief.lopsidedness(reckoning.favour))
                pen.text(words, (left, row.centery + 1), BODY, SECONDARY, width=row.right - left)
                column.rule(15)
            for first in range(0, len(sides), _ABREAST):
                self._draw_abreast(column, sides[first : first + _ABREAST])
                column.rule(21)
            if not sides:
                column.paragraph(str(debrief.NO_LUCK))
            if reckoning.left_out:
                column.paragraph(debrief.omissions(reckoning), NOTE, SECONDARY)

    def _draw_abreast(self, column: Column, sides: Sequence[Luck]) -> None:
        """Part by part, so that like parts are level."""
        width = (column.width + _GUTTER) / _ABREAST
        for part in (self._draw_verdict, self._draw_extremes, _draw_accounts, self._draw_dice):
            halves = [
                Column(column.pen, column.left + width * at, column.y, width - _GUTTER) for at in range(len(sides))
            ]
            for half, luck in zip(halves, sides, strict=True):
                part(half, luck)
            column.y = max(half.y for half in halves)

    def _draw_verdict(self, column: Column, luck: Luck) -> None:
        pen, row, leaning = column.pen, column.row(34), debrief.leaning(luck.standing)
        colour = TEXT if not leaning else BONUS if leaning > 0 else PENALTY
        verdict = pen.text(str(debrief.verdict_on(luck.standing)), row.midright, TITLE, colour, RIGHT)
        self.draw_side(pen, luck.side, row.move_to(width=verdict.x - row.x - 12), TITLE)
        column.paragraph(str(debrief.rarity(luck.standing)), BODY, SECONDARY)
        _draw_bell(pen, column.row(_BELL_HEIGHT), luck.standing, self.livery(luck.side).colour)

    def _draw_extremes(self, column: Column, luck: Luck) -> None:
        pen = column.pen
        for title, throw, as_good in debrief.extremes(luck):
            face = column.row(50).inflate(0, -6)
            name = f"{'best' if as_good else 'worst'} {luck.side}"
            button_face(pen, Hotspot(name, face, self.watching(throw.chapter)))
            x, width = face.x + 12, face.width - 24
            left = pen.text(str(title), (x, face.y + 13), CAPTION, BONUS if as_good else PENALTY).right
            pen.text(str(debrief.throw_odds(throw, as_good=as_good)), (left + 10, face.y + 13), NOTE, SECONDARY)
            line = worded(debrief.throw_line(self.match.state.world, throw))
            pen.text(line, (x, face.y + 31), BODY._replace(size=14), width=width)
            draw_watch(pen, (face.right - 12, face.y + 13))

    def _draw_dice(self, column: Column, luck: Luck) -> None:
        for faces in luck.faces:
            column.row(10)
            tip = tr("Each count falls within the band 19 times in 20, so one outside it now and then is no surprise.")
            row, name = column.row(22), f"faces {faces.sides} {luck.side}"
            caption(column.pen, name, tr("Faces of the D{sides}", sides=faces.sides), row, tip)
            usual = tr("Usual: {least} to {most} of each", least=faces.usual[0], most=faces.usual[1])
            column.pen.text(usual, row.midright, NOTE, SECONDARY, RIGHT)
            _draw_faces(column.pen, column.row(104), faces, self.livery(luck.side).colour)


def _draw_bell(pen: Pen, area: FRect, standing: Standing, colour: str) -> None:
    """The dots that are filled went at least as far as this battle did."""
    way = -1 if standing.is_lucky else 1
    count, pitch = max(1, round(standing.rarity * _DOTS)), min(17.0, area.width / 32)
    floor, heights = area.bottom - 26, Counter[int]()
    for index, place in enumerate(_BELL[::way]):
        centre = area.centerx + place * pitch, floor - _DOT * heights[place] - _DOT / 2 - 2
        heights[place] += 1
        pen.shape(0, centre, 4.2, colour if index < count else FAINT, hollow=None if index < count else RAISED)
    place = _BELL[::way][count - 1]
    x, top = area.centerx + place * pitch, floor - _DOT * heights[place] - 10
    pen.shape(3, (x, top), 5, TEXT, heading=180)
    pen.text(tr("This battle"), (x - 10 * way, top - 2), LABEL, TEXT, RIGHT if way > 0 else 0)
    pen.box((area.x, floor, area.width, 1), RULE, radius=0)
    for align, word in ((0, tr("Unlucky")), (CENTRE, tr("100 battles with fair dice")), (RIGHT, tr("Lucky"))):
        pen.text(word, (area.x + area.width * align, floor + 12), NOTE, SECONDARY, align)


def _draw_accounts(column: Column, luck: Luck) -> None:
    column.row(6)
    _, count, rolled, expected, gauge = _cells(column.row(24))
    for name, cell, title, tip in (
        ("rolls", count, tr("Rolls"), tr("How many rolls of this kind the side made.")),
        ("rolled", rolled, tr("Rolled"), tr("Their totals, added up.")),
        ("expected", expected, tr("Expected"), tr("What fair dice give on average, and their standard deviation.")),
        ("gauge", gauge, tr("Luck"), tr("To the right is lucky. Fair dice stay within the band about 19 times in 20.")),
    ):
        caption(column.pen, f"{name} {luck.side}", title, cell, tip, CENTRE if cell is gauge else RIGHT)
    for account in luck.accounts:
        _draw_account(column.pen, column.row(22), account)


def _cells(row: FRect) -> list[FRect]:
    """For a roll's name, its count, what was rolled and expected, and the gauge."""
    cells, x = [], row.x
    for share in (0.37, 0.12, 0.13, 0.19, 0.19):
        cells.append(FRect(x, row.y, row.width * share, row.height))
        x += row.width * share
    return [*cells[:-1], cells[-1].inflate(-14, 0).move(7, 0)]


def _draw_account(pen: Pen, row: FRect, account: Account) -> None:
    name, count, rolled, expected, gauge = _cells(row)
    pen.text(worded(debrief.account_name(account)), name.midleft, BODY, width=name.width + count.width / 2)
    pen.text(str(account.rolls), count.midright, BODY, SECONDARY, RIGHT)
    pen.text(minus(account.rolled), rolled.midright, STRONG, align=RIGHT, width=rolled.width - 4)
    digits = None if account.spread >= 10 else 1
    usual = f"{minus(number(round(account.expected, digits)))} ± {number(round(account.spread, digits))}"
    pen.text(usual, expected.midright, BODY, SECONDARY, RIGHT, expected.width - 4)
    unit = gauge.width / 2 / _FURTHEST
    pen.box(FRect(0, 0, 2 * _USUAL * unit, 14).move_to(center=gauge.center), RAISED, radius=3)
    length = unit * max(-_FURTHEST, min(_FURTHEST, account.surplus))
    bar = (gauge.centerx + min(0, length), gauge.centery - 4, abs(length), 8)
    pen.box(bar, BONUS if length > 0 else PENALTY, radius=1)
    pen.box((gauge.centerx - 0.5, gauge.centery - 8, 1, 16), SECONDARY, radius=0)


def _draw_faces(pen: Pen, area: FRect, faces: Faces, colour: str) -> None:
    floor, width = area.bottom - 26, area.width / len(faces.counts)
    unit = (area.height - 44) / max(*faces.counts, faces.usual[1])
    least, most = faces.usual
    pen.box((area.x, floor - most * unit, area.width, (most - least) * unit), RAISED, radius=0)
    pen.box((area.x, floor, area.width, 1), RULE, radius=0)
    for bar, count in enumerate(faces.counts):
        x, thickness = area.x + width * (bar + 0.5), min(36.0, width * 0.6)
        if count:
            pen.box((x - thickness / 2, floor - count * unit, thickness, count * unit), colour, radius=2)
        pen.text(str(count), (x, floor - max(count, most) * unit - 9), KEY, TEXT, CENTRE)
        if faces.sides == _PIPPED:
            pen.blit(shapes.die(bar + 1, pen.pixels(18), TEXT, INK), (x, floor + 14))
        else:
            pen.text(debrief.face_name(faces, bar), (x, floor + 13), NOTE, SECONDARY, CENTRE, width - 2)
