"""A form for any part of a scenario, a page at a time. It is built from the models, and edits plain data."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from pygame import FRect

from game.content.designs import NONE
from game.content.keys import as_typed, at, listed
from game.text import tr
from game.turns.spec import Place, plain_key
from game.ui.filling import Filling
from game.ui.inputs import (
    HEIGHT,
    LABELS,
    ROW,
    abridged,
    choice_box,
    halves,
    heading,
    labelled,
    list_box,
    switch,
    text_box,
)
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import BODY, NAME, NOTE
from game.ui.kit.pen import Pen
from game.ui.kit.widgets import Column, button, button_face
from game.ui.palette import PENALTY, SECONDARY, TARGET, TEXT
from game.workshop.labels import HOUSE
from game.workshop.questions import Question, Sort, question_for

_TRUE = ("true", "yes", "on", "1", "y", "t")
_SMALL = 26
_PROSE = ("briefing", "message", "hint", "role")


class Form(Filling):
    """Each picture draws the page afresh, from the data."""

    def draw(self, column: Column) -> None:
        self.settle()
        page, question = self.page, self.question(self.page)
        if self.is_named(page) and at(self._entries(page[:-1]), page[-1]) is not None:
            area = labelled(column, tr("Name"))
            self.draw_name(column.pen, "entry name", area, page)
        if question.sort is Sort.KEYS:
            self.draw_keys(column, page, question)
        elif posts := self.posts(page):
            for place in ((*page, post) for post in dict.fromkeys((*posts, *self.names(page)))):
                self.draw_value(column.pen, labelled(column, self.label(place)), place, self.question(place))
        else:
            self._draw_entries(column, page, question)

    def draw_keys(self, column: Column, page: Place, question: Question) -> None:
        # House numbers have long names and short values.
        keys, share = self._entries(page), 0.5 if page[:1] == (HOUSE,) else LABELS
        if question.choices:
            labels = {key: self.label((*page, key)) for key in question.choices}
            area, chosen = labelled(column, tr("Kind")), question.choice_in(keys) or ""
            choice_box(
                self.app, column.pen, _name((*page, "choice")), area, labels, chosen, partial(self._choose, page)
            )
        for place in sorted(((*page, key) for key in question.keys(keys)), key=self.rank):
            if not self.asks(place):
                continue
            inner = self.question(place)
            # A trigger's parts are small, and read better on one page.
            if question.choices and inner.sort is Sort.KEYS:
                self.draw_keys(column, place, inner)
            elif self.spreads(place) or (inner.required and (inner.choices or _holds_choices(inner))):
                heading(column, self.label(place))
                (self.draw_keys if inner.sort is Sort.KEYS else self._draw_entries)(column, place, inner)
                if not inner.choices and inner.sort is Sort.KEYS:
                    column.rule()
            elif place[-1] == "footprint":
                for index, label in enumerate((tr("Length"), tr("Width"))):
                    area = labelled(column, f"{label} ({unit})" if (unit := self.length_unit()) else label)
                    self._draw_half(column.pen, area, place, index, self.usual(place, inner))
            else:
                lacking = inner.required and self.value(place) is None and self.inherited(place) is None
                area = labelled(column, self.label(place), share, TARGET if lacking else SECONDARY)
                self.draw_value(column.pen, area, place, inner)

    def _draw_entries(self, column: Column, page: Place, question: Question) -> None:
        pen, inner = column.pen, question_for(question.kind)
        parts = self.names(page) if question.sort is Sort.NAMED else range(len(self._entries(page)))
        for part in parts:
            place, top = (*page, part), column.y
            row = FRect(column.left, top, column.width, ROW).inflate(0, HEIGHT - ROW)
            row.width -= _SMALL + 4
            _cross(pen, f"remove {_name(place)}", (row.right + 4, row.y), partial(self.remove, place))
            if inner.choices:
                self.draw_keys(narrower := Column(pen, column.left, top, row.width), place, inner)
                column.y = narrower.y
                column.rule()
                continue
            column.row(ROW)
            if inner.sort.has_page:
                self._draw_link(pen, row, place, inner, f"{self.called(str(part))}  " * isinstance(part, str))
            elif isinstance(part, str):
                name, row = halves(row)
                self.draw_name(pen, f"name {_name(place)}", name, place)
                self.draw_value(pen, row, place, inner)
            else:
                self.draw_value(pen, row, place, inner)
        button(pen, f"add {_name(page)}", column.row(ROW + 4).inflate(0, -8), tr("Add"), partial(self._add, page))

    def draw_name(self, pen: Pen, box: str, area: FRect, place: Place) -> None:
        text_box(self.app, pen, box, area, str(place[-1]), partial(self.give_name, place), shown=self.title(place))

    def draw_value(self, pen: Pen, area: FRect, place: Place, question: Question) -> None:
        app, name, value, faulty = self.app, _name(place), self.value(place), self.is_faulty(place)
        # A plain value that has been typed hides the usual one, which is slow to work out.
        usual = None if value and question.sort in (Sort.TEXT, Sort.WORD) else self.usual(place, question)
        put = partial(self._type, place)
        if question.sort.has_page:
            self._draw_link(pen, area, place, question)
        elif question.sort is Sort.FLAG:
            on = plain_key(usual if value is None else value) in _TRUE
            flipped = None if on != (plain_key(usual) in _TRUE) else as_typed(not on)
            switch(pen, name, area, partial(self.put, place, flipped), on=on)
        elif question.words:
            words, usuals = ([self.word(place, _line(word)) for word in listed(one)] for one in (value, usual))
            hint = abridged(pen, usuals, BODY, area.width - 34)
            list_box(app, pen, name, area, words, partial(self._picks, place), hint=hint, faulty=faulty)
        elif question.sort is Sort.PAIR:
            for index, half in enumerate(halves(area)):
                self._draw_half(pen, half, place, index, usual)
        else:
            if self.offers(place):
                area = area.move_to(width=area.width - _SMALL - 2)
                list_box(app, pen, name, FRect(area.right + 2, area.y, _SMALL, HEIGHT), "", partial(self._picks, place))
            shown, hint = (", ".join(self.called(_line(word)) for word in listed(one)) for one in (value, usual))
            prose = place[-1] in _PROSE
            text_box(app, pen, name, area, _line(value), put, shown=shown, hint=hint, faulty=faulty, prose=prose)

    def _draw_half(self, pen: Pen, area: FRect, place: Place, index: int, usual: Any) -> None:
        text, hint = (_line(at(one, index)) for one in (self.value(place), usual))
        put = partial(self._type_half, place, index, usual)
        text_box(self.app, pen, _name((*place, index)), area, text, put, hint=hint, faulty=self.is_faulty(place))

    def _draw_link(self, pen: Pen, area: FRect, place: Place, question: Question, lead: str = "") -> None:
        """One that may be left out, and is no entry of a list, can be cleared."""
        value, parent = self.value(place), self.question(place[:-1])
        is_optional = parent.sort is question.sort is Sort.KEYS and not question.required and len(place) > 1
        if value is not None and is_optional and place[-1] != "circle":
            area = area.move_to(width=area.width - _SMALL - 2)
            _cross(pen, f"clear {_name(place)}", (area.right + 2, area.y), partial(self.put, place, None))
        summary = [
            *self._summary(place, question, self.inherited(place) if value is None and len(place) > 1 else value)
        ]
        # An empty one that says something just by being there must not look like one that is not there.
        summary = summary or [tr("Standard")] * (is_optional and value is not None)
        summary = summary or [tr("Add…")] * (value is None and not lead)
        style, start = NOTE if lead else BODY, area.x + 9 + min(pen.measure(lead, NAME), area.width - 40)
        room, whole = area.right - 24 - start, ", ".join(summary)
        words = abridged(pen, summary, style, room)
        words *= pen.measure(words, style) <= room
        button_face(pen, Hotspot(_name(place), area, partial(self._open, place), tip=whole[:400] * (words != whole)))
        pen.text(lead, (area.x + 9, area.centery), NAME, width=area.width - 40)
        colour = PENALTY if self.is_faulty(place) else SECONDARY if value is None or lead else TEXT
        pen.text(words or "…" * bool(whole and not lead), (start, area.centery), style, colour)
        pen.icon("onward", (area.right - 13, area.centery), 13, PENALTY if self.is_faulty(place) else SECONDARY)

    def _summary(self, place: Place, question: Question, value: Any, depth: int = 0) -> Iterator[str]:
        entries = question.opened(value)
        if question.sort is Sort.NAMED:
            yield from (self.called(name) for name, inner in entries.items() if inner != NONE)
        elif question.sort is Sort.LIST and len(entries) > 1:
            yield (
                f"{self.label(place).lower()} ({len(entries)})" if depth else tr("{count} entries", count=len(entries))
            )
        elif question.sort.has_page:
            for part, one in entries.items() if isinstance(entries, Mapping) else enumerate(entries[:4]):
                inner = question.under(part)
                if inner and inner.sort is not Sort.PAIR and (inner.sort is not Sort.FLAG or plain_key(one) in _TRUE):
                    words = list(self._summary((*place, part), inner, one, depth + 1))
                    speaks = inner.sort in (Sort.WORD, Sort.NAMED, Sort.LIST) or inner.choices
                    if isinstance(part, int) or (words and speaks):
                        yield from words
                    else:
                        figures = "" if inner.sort in (Sort.KEYS, Sort.FLAG) else ", ".join(words)
                        yield f"{self.label((*place, part)).lower()} {figures}".strip()
        else:
            values = map(_line, listed(value))
            yield from (self.word(place, word) if question.words else self.called(word) for word in values)

    def usual(self, place: Place, question: Question) -> Any:
        """What holds there if nothing is typed."""
        if (inherited := self.inherited(place)) is not None:
            return inherited
        parent = self.question(place[:-1])
        if parent.sort is not Sort.KEYS:
            return None
        keys = {
            plain_key(key): value for key, value in self._entries(place[:-1]).items() if plain_key(key) != place[-1]
        }
        try:
            own = parent.kind.with_defaults(keys).get(place[-1], question.default)
        except ValueError:
            own = question.default
        # Some are tuples that are written as one word.
        return as_typed(str(own) if question.sort is Sort.TEXT and isinstance(own, tuple) else own)


def _cross(pen: Pen, name: str, corner: tuple[float, float], act: Callable[[], object]) -> None:
    button(pen, name, (*corner, _SMALL, HEIGHT), "", act, icon="cross", tip=tr("Remove"))


def _holds_choices(question: Question) -> bool:
    return question.sort is Sort.LIST and bool(question_for(question.kind).choices)


def _name(place: Place) -> str:
    return ".".join(map(str, place))


def _line(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_line, value))
    return "…" if isinstance(value, Mapping) else "" if value is None else str(value)
