"""The battle's course: a chart of each side's strength, and a card for each turning point."""

import math
from collections.abc import Callable, Sequence
from itertools import groupby, pairwise

from pygame import FRect

from game.battle.match import Match
from game.lab.debrief import NO_SWINGS, swing_heading, swing_story
from game.lab.swings import SWINGS, Swing, course_of
from game.text import msg, percent, tr
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import BODY, CAPTION, CHIP, KEY, LABEL, NOTE, STRONG
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.widgets import GAP, Column, button_face, side_mark
from game.ui.kit.words import worded
from game.ui.palette import FAINT, INK, PANEL, RULE, SECONDARY, TARGET, TEXT
from game.ui.report.page import Page, caption, draw_watch

_CARDS, _CARD_LINES = 156, 4
_SCALE, _LEGEND = 50, 150  # the room to the left of the plot, and to its right
_BADGE, _STROKE = 12, 3
_ROOM_FOR_A_NUMBER, _ROOM_FOR_A_SIDE = 26, 42


class CoursePage(Page):
    name, icon, title = "course", "report", msg("Turning points")

    def __init__(self, match: Match, watch: Callable[[int], object]) -> None:
        super().__init__(match, watch)
        self._course = course = course_of(match)
        # Each round, with the chapters that were played in it.
        by_round = groupby(range(len(match.story)), key=course.rounds.__getitem__)
        self._rounds = [(number, list(chapters)) for number, chapters in by_round]
        # How far across each chapter is. Rounds are of one width, however many orders they took.
        self._places = [
            (place + (index + 0.5) / len(chapters)) / len(self._rounds)
            for place, (_, chapters) in enumerate(self._rounds)
            for index in range(len(chapters))
        ]

    def gist(self) -> str:
        if biggest := max(self._course.swings, key=lambda swing: abs(swing.change), default=None):
            return tr("The biggest came in round {round}", round=biggest.round)
        return tr("Nothing turned this battle")

    def draw(self, pen: Pen, area: FRect) -> None:
        tip = tr("The share of its hull that each side still had in the fight. Dearer units count for more.")
        caption(pen, "strength", tr("Strength left"), area.move_to(height=20), tip)
        pen.text(tr("Click a round or a turning point to watch it"), (area.right, area.y + 10), NOTE, SECONDARY, RIGHT)
        cards = FRect(area.x, area.bottom - _CARDS - 6, area.width, _CARDS)
        plot = FRect(area.x + _SCALE, area.y + 68, area.width - _SCALE - _LEGEND, cards.y - area.y - 112)
        self._draw_grid(pen, plot)
        self._draw_lead(pen, plot)
        self._draw_lines(pen, plot)
        self._draw_legend(pen, plot)
        self._draw_pins(pen, plot)
        width = (cards.width + GAP) / SWINGS
        for index, swing in enumerate(self._course.swings):
            self._draw_card(pen, FRect(cards.x + width * index, cards.y, width - GAP, cards.height), index + 1, swing)
        if not self._course.swings:
            pen.text(str(NO_SWINGS), cards.center, BODY, SECONDARY, CENTRE, cards.width)

    def _draw_grid(self, pen: Pen, plot: FRect) -> None:
        width = plot.width / len(self._rounds)
        for place, (number, chapters) in enumerate(self._rounds):
            band = FRect(plot.x + width * place, plot.y, width, plot.height)
            shares = (
                tr("{title}: {verdict}", title=worded(side), verdict=percent(line[chapters[-1] + 1]))
                for side, line in self._course.strengths.items()
            )
            tip = "\n".join((tr("After round {round}", round=number), *shares))
            hovered = pen.hot(
                Hotspot(f"round {number}", band.move_to(height=band.height + 28), self.watching(chapters[0]), tip=tip)
            )
            if hovered or not place % 2:
                pen.box(band, "#ffffff1c" if hovered else "#ffffff07", radius=0)
            if not place % math.ceil(_ROOM_FOR_A_NUMBER / width):
                pen.text(str(number), (band.centerx, plot.bottom + 18), LABEL, TEXT if hovered else SECONDARY, CENTRE)
        pen.text(tr("Round"), (plot.x - _SCALE, plot.bottom + 18), NOTE, SECONDARY, width=_SCALE + width / 2 - 10)
        for quarter in range(5):
            y = plot.bottom - plot.height * quarter / 4
            pen.box((plot.x, y, plot.width, 1), "#34425a80" if quarter else FAINT, radius=0)
            pen.text(percent(quarter / 4), (plot.x - 8, y), NOTE, SECONDARY, RIGHT)

    def _level(self, plot: FRect, side: str, state: int) -> int:
        """Sides are set a stroke apart, so that two of equal strength both show."""
        lift = _STROKE * (len(self._course.strengths) - 1 - list(self._course.strengths).index(side))
        return round(plot.bottom - plot.height * self._course.strengths[side][state] - lift)

    def _stretches(self, plot: FRect, sides: Sequence[str]) -> list[tuple[int, int, int]]:
        """For as long as none of these sides changes: the state that they are in, and the left and right ends."""
        lines = [self._course.strengths[side] for side in sides]
        changes = [at for at in range(1, len(lines[0])) if any(line[at] != line[at - 1] for line in lines)]
        edges = (round(plot.x + plot.width * place) for place in (0, *(self._places[at - 1] for at in changes), 1))
        return [(state, *ends) for state, ends in zip((0, *changes), pairwise(edges), strict=True)]

    def _draw_lead(self, pen: Pen, plot: FRect) -> None:
        """The gap between the strongest side and the next, in the colour of the first."""
        sides = list(self._course.strengths)
        for state, left, right in self._stretches(plot, sides):
            (top, leader), (bottom, _), *_ = sorted((self._level(plot, side, state), side) for side in sides)
            pen.box((left, top, right - left, bottom - top), self.livery(leader).colour + "30", radius=0)

    def _draw_lines(self, pen: Pen, plot: FRect) -> None:
        for side in self._course.strengths:
            livery, before = self.livery(side), self._level(plot, side, 0)
            for state, left, right in self._stretches(plot, [side]):
                y = self._level(plot, side, state)
                pen.box((left - 1, y - 1, right - left + _STROKE, _STROKE), livery.colour, radius=0)
                pen.box((left - 1, min(y, before), _STROKE, abs(y - before)), livery.colour, radius=0)
                if state:
                    side_mark(pen, livery, (left + 0.5, y + 0.5), 4.5)
                before = y

    def _draw_legend(self, pen: Pen, plot: FRect) -> None:
        strengths = self._course.strengths
        sides = sorted(strengths, key=lambda side: self._level(plot, side, -1))
        levels = _spread([self._level(plot, side, -1) for side in sides], _ROOM_FOR_A_SIDE, plot.bottom - 6)
        for side, y in zip(sides, levels, strict=True):
            livery, x = self.livery(side), plot.right + 34
            side_mark(pen, livery, (x - 14, y + 1), 6)
            pen.text(percent(strengths[side][-1]), (x, y), CHIP, livery.colour)
            pen.text(worded(side), (x, y + 18), LABEL, width=_LEGEND - 34)

    def _draw_pins(self, pen: Pen, plot: FRect) -> None:
        swings, top = self._course.swings, plot.y - 28
        places = [plot.x + plot.width * self._places[swing.chapter] for swing in swings]
        heads = _spread(places, 2 * _BADGE + 4, plot.right)
        for number, (swing, x, head) in enumerate(zip(swings, places, heads, strict=True), 1):
            face = FRect(0, 0, 2 * _BADGE + 4, 2 * _BADGE + 4).move_to(center=(head, top))
            tip = "\n".join(map(worded, swing_story(self.match, swing)))
            pen.hot(Hotspot(f"pin {number}", face, self.watching(swing.chapter), tip=tip))
            y, colour = self._level(plot, swing.side, swing.chapter + 1), TARGET if _is_lit(pen, number) else SECONDARY
            pen.box((min(x, head), top + _BADGE + 4, abs(x - head) + 1, 1), colour, radius=0)
            pen.box((head - 0.5, top + _BADGE, 1, 4), colour, radius=0)
            for dash in range(int(top + _BADGE + 4), int(y) - 8, 8):
                pen.box((x - 0.5, dash, 1, 4), colour, radius=0)
            livery = self.livery(swing.side)
            for radius, ring in ((10, TARGET), (8, PANEL), (6, livery.colour)):
                pen.shape(livery.corners, (x, y), radius, ring)
            _draw_badge(pen, number, face.center)

    def _draw_card(self, pen: Pen, face: FRect, number: int, swing: Swing) -> None:
        button_face(pen, Hotspot(f"swing {number}", face, self.watching(swing.chapter)))
        column = Column(pen, face.x + 14, face.y + 8, face.width - 28)
        row = column.row(32)
        _draw_badge(pen, number, (row.x + _BADGE, row.centery))
        pen.text(tr("Round {round}", round=swing.round), (row.x + 2 * _BADGE + 10, row.centery), CAPTION, SECONDARY)
        draw_watch(pen, row.midright)
        row = column.row(28)
        side_mark(pen, self.livery(swing.side), (row.x + 6, row.centery + 1))
        pen.text(worded(swing_heading(swing)), (row.x + 20, row.centery), STRONG, width=row.width - 20)
        pen.box((row.x, row.bottom + 1, row.width, 1), RULE, radius=0)
        column.row(6)
        room, style = _CARD_LINES, NOTE._replace(size=14)
        for line in map(worded, swing_story(self.match, swing)):
            # The first is told even if it has to be cut.
            if (need := len(pen.wrap(line, style, column.width))) <= room or room == _CARD_LINES:
                column.paragraph(line, style, TEXT if room == _CARD_LINES else SECONDARY, most=room)
                room -= need


def _is_lit(pen: Pen, number: int) -> bool:
    return pen.hovered in (f"pin {number}", f"swing {number}")


def _draw_badge(pen: Pen, number: int, centre: tuple[float, float]) -> None:
    pen.shape(0, centre, _BADGE, TEXT if _is_lit(pen, number) else TARGET)
    pen.text(str(number), centre, KEY._replace(size=15), INK, CENTRE)


def _spread(places: Sequence[float], gap: float, last: float) -> list[float]:
    """Places in rising order, moved apart until each has `gap` to itself and none is past `last`."""
    spread: list[float] = []
    for index, place in enumerate(places):
        spread.append(min(max(place, spread[-1] + gap) if spread else place, last - gap * (len(places) - 1 - index)))
    return spread
