"""The designs that can be bought: the player's own, and the stock."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.career.gauntlet import depot
from game.career.gauntlet.blueprints import Blueprint, own_designs, showroom, stock
from game.rules import rule_system
from game.text import Message, msg, tr
from game.text.language import translate
from game.turns.glossary import meanings
from game.ui.gauntlet.cards import draw_portrait
from game.ui.gauntlet.counter import Counter
from game.ui.inputs import choosable, halves
from game.ui.kit.keys import ENTER, ESCAPE
from game.ui.kit.lettering import BODY, CAPTION, CHIP, LABEL, NOTE, STRONG, TITLE
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.scrolling import Scroller
from game.ui.kit.tips import explain
from game.ui.kit.widgets import GAP, Column, button, button_face, pill, sheet
from game.ui.kit.words import minus, worded
from game.ui.palette import ACCENT, BONUS, INK, PENALTY, SECONDARY, TARGET

_SIZE, _DETAILS = (1200, 680), 330
_ACROSS, _TILE = 4, 168
_MOST_FIGURES = 7


class Market:
    """A dialog."""

    def __init__(self, counter: Counter, close: Callable[[], object]) -> None:
        self._counter, self._close, self._scroller = counter, close, Scroller()
        self._stock = list(stock(counter.run.theatre).values())
        self._wares = list(dict.fromkeys((*own_designs(counter.run.theatre), *self._stock)))
        self._chosen = self._wares[0]

    def __call__(self, pen: Pen) -> None:
        area, run = sheet(pen, _SIZE, TARGET), self._counter.run
        shelves = FRect(area.x, area.y + 46, area.width - _DETAILS - 28, area.height - 104)
        pen.text(tr("Buy vehicles"), (area.x, area.y + 18), TITLE)
        pen.text(tr("Purse: {points}", points=run.purse), (shelves.right, area.y + 18), TITLE, TARGET, RIGHT)
        with self._scroller.rows(pen, "wares", shelves) as column:
            for first in range(0, len(self._wares), _ACROSS):
                tiles = halves(column.row(_TILE + 8).move_to(height=_TILE), _ACROSS, 8)
                for place, tile in zip(range(first, len(self._wares)), tiles, strict=False):
                    self._draw_ware(pen, tile, place)
        self._draw_details(Column(pen, area.right - _DETAILS, area.y, _DETAILS))
        done = FRect(area.x, area.bottom - 46, 220, 46)
        button(pen, "close", done, tr("To the depot"), self._close, keys=ESCAPE)
        for place, vehicle in enumerate(run.vehicles):
            draw_portrait(pen, FRect(done.right + GAP + 62 * place, done.y, 56, 46), vehicle.blueprint)
        self._counter.button(
            pen,
            "buy",
            FRect(area.right - _DETAILS, done.y, _DETAILS, 46),
            tr("Buy for {points} points", points=self._chosen.price),
            partial(depot.buy, blueprint=self._chosen),
            keys=ENTER,
            lit=True,
            style=CHIP,
        )

    def _draw_ware(self, pen: Pen, tile: FRect, place: int) -> None:
        ware = self._wares[place]
        lit, affordable = ware == self._chosen, ware.price <= self._counter.run.purse
        buy = partial(self._counter.attempt, partial(depot.buy, blueprint=ware))
        spot = choosable(self._counter.app, f"ware {place}", tile, partial(self._choose, ware), buy)
        colour = button_face(pen, spot, lit=lit)
        draw_portrait(pen, FRect(tile.x + 6, tile.y + 6, tile.width - 12, 108), ware)
        pen.text(worded(ware.name), (tile.centerx, tile.y + 130), STRONG, colour, CENTRE, tile.width - 10)
        price = tr("{points} points", points=ware.price)
        pen.text(price, (tile.centerx, tile.y + 151), LABEL, INK if lit else TARGET if affordable else PENALTY, CENTRE)
        if ware not in self._stock:
            pill(pen, tr("Your design"), (tile.centerx, tile.y + 100), BONUS)

    def _draw_details(self, column: Column) -> None:
        pen, ware = column.pen, self._chosen
        rules = rule_system(ware.theatre.ruleset)
        figures, glossary = rules.sheet(*showroom(ware)), rules.glossary
        draw_portrait(pen, column.row(170).move_to(height=160), ware)
        column.paragraph(worded(ware.name), TITLE, ACCENT, most=2)
        column.paragraph(translate(ware.design.role), BODY, SECONDARY, most=4)
        column.rule(21)
        lines = [
            (figures.hull or msg("Hull"), str(ware.hull)),
            (figures.diagram, " / ".join(face.value for face in figures.faces[:3])),
            (msg("Crew"), str(sum(1 if berth.named else berth.health for berth in ware.berths))),
            *((label, minus(value)) for label, value in figures.figures[:_MOST_FIGURES]),
        ]
        for label, value in (line for line in lines if line[1]):
            row = column.row(26)
            explain(pen, row, *(meanings(glossary.figures, label) if isinstance(label, Message) else [glossary.weapon]))
            left = pen.text(worded(label), row.midleft, CAPTION, SECONDARY, width=row.width).right + GAP
            if pen.measure(value, STRONG) <= row.right - left:
                pen.text(value, row.midright, STRONG, align=RIGHT)
            else:
                column.paragraph(value, NOTE, most=1)

    def _choose(self, ware: Blueprint) -> None:
        self._chosen = ware
