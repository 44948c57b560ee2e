"""The form for a design, in three tabs: its figures, its weapons and its body."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from typing import Any

from pygame import FRect

from game.common.characters import CHARACTERS
from game.content.catalogues import stock_library
from game.content.designs import LIKE
from game.content.keys import as_typed, at, free_name, named_at, with_value
from game.dice import Code
from game.rules import rule_system
from game.text import msg, tr
from game.turns.spec import Finding, Place
from game.ui import art
from game.ui.app import App
from game.ui.editor.problems import lies_within
from game.ui.filling import unit_of
from game.ui.form import Form
from game.ui.garage.exhibit import Exhibit
from game.ui.inputs import HEIGHT, ROW, halves, labelled
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import CHIP, NOTE
from game.ui.kit.pen import Pen
from game.ui.kit.scrolling import Pick, Scroller
from game.ui.kit.widgets import Column, button, button_face
from game.ui.kit.words import capital, thing
from game.ui.palette import ACCENT, SECONDARY
from game.workshop.garage.blueprint import POINTS, Blueprint
from game.workshop.garage.steps import stepped
from game.workshop.garage.trials import arena_for
from game.workshop.questions import Question, Sort
from game.world.media import Medium

_FIGURES, _WEAPONS, _BODY = "figures", "weapons", "body"
_TABS = {_FIGURES: msg("Specs"), _WEAPONS: msg("Weapons"), _BODY: msg("Bodywork")}
_OF_THE_BODY = ("footprint", "role", POINTS)
_FIRST = ("hull", "integrity", "armour", "protection", "resistance")
_ONLY_IN = {"drive": Medium.GROUND, "sublight": Medium.SPACE}
_MOST_SPREAD = 5
_BODIES = 5  # to a row


class Refit(Form):
    """`guarded` tells the player of whatever stops a change from being saved."""

    def __init__(self, app: App, blueprint: Blueprint, guarded: Callable[[], AbstractContextManager[None]]) -> None:
        super().__init__(app, rule_system(blueprint.garage.ruleset).design_model, lambda: blueprint.keys, self._change)
        self.blueprint, self._guarded = blueprint, guarded
        self._tab, self._scroller = _FIGURES, Scroller()

    # What the form asks

    def offers(self, place: Place) -> list[str]:
        return stock_library(self.blueprint.garage.ruleset)[CHARACTERS].names if place[-1] == LIKE else []

    def asks(self, place: Place) -> bool:
        medium = self.blueprint.kept.design.medium
        if medium and _ONLY_IN.get(str(place[-1]), medium) is not medium and self.value(place) is None:
            return False
        if len(place) > 1:
            return True
        if place[0] in (LIKE, "sprite", "medium", _WEAPONS):
            return False
        return (place[0] in _OF_THE_BODY) == (self._tab == _BODY)

    def rank(self, place: Place) -> int:
        """What keeps it alive comes first, and switches last."""
        if len(place) == 1 and place[0] in _FIRST:
            return _FIRST.index(place[0]) - len(_FIRST)
        return int(self.question(place).sort is Sort.FLAG)

    def spreads(self, place: Place) -> bool:
        """A few keys of one sort, such as the faces of its armour."""
        question = self.question(place)
        if question.sort is not Sort.KEYS or len(place) > 1:
            return False
        sorts = [self.question((*place, key)).sort for key in question.keys({})]
        return len(set(sorts)) == 1 and len(sorts) <= _MOST_SPREAD

    def title(self, place: Place) -> str:
        return thing(str(place[-1])) if self.is_named(place) else super().title(place)

    def is_faulty(self, place: Place) -> bool:
        return any(lies_within(fault.place, place) for fault in self.blueprint.faults)

    def length_unit(self) -> str:
        ruleset, design = self.blueprint.garage.ruleset, self.blueprint.kept.design
        return unit_of(rule_system(ruleset).measure, arena_for(ruleset, design).medium)

    def turn_to(self, page: Place) -> None:
        """A weapon has no page of its own."""
        self.page, self._scroller = () if page[:1] == (_WEAPONS,) and len(page) < 3 else page, Scroller()

    def worded(self, fault: Finding) -> str:
        """With the labels of the form in place of the keys of the file."""
        place = fault.place
        while not self.has(place):
            place = place[:-1]
        place = place[:-1] if place[-1:] == (dict(fault.message.args).get("key"),) else place
        trail = [self.title(place[: depth + 1]) for depth in range(len(place))]
        return " › ".join((*trail, capital(str(self.relabelled(fault.place, fault.message)))))

    def show(self, place: Place) -> None:
        self._open_tab(_WEAPONS if place[:1] == (_WEAPONS,) else _BODY if at(place, 0) in _OF_THE_BODY else _FIGURES)
        if len(place) > 1 and self.has(place[:-1]) and not self.spreads(place[:-1]):
            self.turn_to(place[:-1])

    # Drawing

    def draw_panel(self, pen: Pen, area: FRect, exhibit: Exhibit, stock: list[Exhibit]) -> None:
        self.settle()
        if self.page[:1] == (_WEAPONS,) and len(self.page) < 3:
            self.page = ()
        column = Column(pen, *area.topleft, area.width)
        for (tab, label), face in zip(_TABS.items(), halves(column.row(34), len(_TABS)), strict=True):
            button(pen, f"tab {tab}", face, str(label), partial(self._open_tab, tab), lit=tab == self._tab)
        column.row(8)
        akin = [one for one in stock if one.arena == exhibit.arena]
        with self._scroller.rows(
            pen, "inspector", FRect(area.x, column.y, area.width, area.bottom - column.y)
        ) as column:
            if self.page:
                row, up = column.row(40), partial(self.turn_to, self.page[:-1])
                button(pen, "up", (row.x, row.y + 5, HEIGHT, HEIGHT), "", up, icon="back", tip=tr("Back"))
                pen.text(self.title(self.page), (row.x + 40, row.centery), CHIP, width=row.width - 40)
            if self._tab == _WEAPONS and not self.page:
                self._draw_weapons(column, akin)
                return
            if self._tab == _BODY:
                self._draw_bodies(column, exhibit, akin)
            self.draw(column)
            if self._tab == _BODY:
                column.paragraph(
                    tr("Points follow the design until you type your own. Clear the box to go back."), NOTE, SECONDARY
                )

    def draw_value(self, pen: Pen, area: FRect, place: Place, question: Question) -> None:
        """A figure has a button on each side, to step it."""
        if question.sort is Sort.TEXT and question.kind in (int, float, Code):
            now = self._figure(place, question)
            for way, icon, x in ((-1, "minus", area.x), (1, "plus", area.right - HEIGHT)):
                then = stepped(now, question.kind, str(place[-1]), way)
                act = partial(self._step, place, then) if then else None
                button(pen, f"{icon} {'.'.join(map(str, place))}", (x, area.y, HEIGHT, HEIGHT), "", act, icon=icon)
            area = area.inflate(-2 * HEIGHT - 8, 0)
        super().draw_value(pen, area, place, question)

    def _draw_weapons(self, column: Column, stock: list[Exhibit]) -> None:
        pen, area = column.pen, column.row(ROW + 6).inflate(0, -6)
        button(pen, "fit", area, tr("Fit a weapon…"), partial(self._offer_weapons, area, stock))
        if not self.names((_WEAPONS,)):
            column.paragraph(tr("It carries no weapon."), NOTE, SECONDARY)
        for name in self.names((_WEAPONS,)):
            place = (_WEAPONS, name)
            column.rule()
            row = labelled(column, "", 0)
            box = row.move_to(width=row.width - HEIGHT - 4)
            self.draw_name(pen, f"name {name}", box, place)
            cross, remove = (box.right + 4, row.y, HEIGHT, HEIGHT), partial(self.remove, place)
            button(pen, f"remove {name}", cross, "", remove, icon="cross", tip=tr("Remove"))
            self.draw_keys(column, place, self.question(place))

    def _draw_bodies(self, column: Column, exhibit: Exhibit, stock: list[Exhibit]) -> None:
        pen = column.pen
        for first in range(0, len(stock), _BODIES):
            for one, face in zip(stock[first:], halves(column.row(68).inflate(0, -6), _BODIES), strict=False):
                spot = Hotspot(f"body {one.name}", face, partial(self._take_body, one), tip=one.title)
                button_face(pen, spot)
                pen.blit(art.portrait(one.piece.figure, pen.pixels(48)), face.center)
                if one.name == exhibit.design.sprite:
                    pen.box(face, ACCENT + "20", ACCENT, thickness=2)
                    pen.icon("check", (face.right - 11, face.bottom - 11), 14)
        column.row(6)

    # Answers

    def _change(self, keys: Any) -> None:
        with self._guarded():
            self.blueprint.change(keys)

    def _open_tab(self, tab: str) -> None:
        self._tab = tab
        self.turn_to(())

    def _figure(self, place: Place, question: Question) -> str:
        """What holds there, whether or not it was typed."""
        if (typed := self.value(place)) is not None:
            return str(typed)
        return str(self.usual(place, question) or at(self.blueprint.kept.design.model_dump(mode="json"), *place) or 0)

    def _step(self, place: Place, figure: str) -> None:
        """A button stops at a limit, and says which."""
        was_sound = not self.blueprint.faults
        self.put(place, figure)
        if was_sound and self.blueprint.faults:
            self.app.say(self.worded(self.blueprint.faults[0]))
            with self._guarded():
                self.blueprint.take_back()

    def _offer_weapons(self, anchor: FRect, stock: list[Exhibit]) -> None:
        picks = [
            Pick(f"{one.name} {name}", _weapon_line(name, keys, one), partial(self._fit, name, keys))
            for one in stock
            for name, keys in one.design.written.get(_WEAPONS, {}).items()
        ]
        self.app.drop_down(anchor, picks)

    def _fit(self, name: str, keys: Any) -> None:
        """A second of a kind is named in the player's language, as a numbered name has no translation."""
        taken = self.names((_WEAPONS,))
        name = name if free_name(name, taken) == name else free_name(thing(name), (*taken, thing(name)))
        # At the top, where it is seen at once.
        self.put((_WEAPONS,), {name: as_typed(keys)} | named_at(self.read(), _WEAPONS))

    def _take_body(self, model: Exhibit) -> None:
        keys = with_value(self.read(), ("sprite",), model.name)
        self.write(with_value(keys, ("footprint",), model.design.footprint))


def _weapon_line(name: str, keys: Any, carrier: Exhibit) -> str:
    return " · ".join(filter(None, (capital(thing(name)), as_typed(at(keys, "damage")), carrier.title)))
