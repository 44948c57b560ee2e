"""The form for whatever is picked, or for the scenario as a whole."""

from functools import cached_property, partial
from typing import Any

from pygame import FRect

from game.common.characters import CHARACTERS
from game.content.catalogues import model_for
from game.content.designs import LIKE, VEHICLES
from game.content.keys import as_typed, at, named_at, with_value
from game.text import tr
from game.turns.orders import look_up
from game.turns.spec import Place, plain_key
from game.ui.app import App
from game.ui.editor.bench import UNSPLICED, Bench
from game.ui.editor.problems import lies_within
from game.ui.editor.roles import roles_for
from game.ui.filling import unit_of
from game.ui.form import Form
from game.ui.inputs import ROW, choice_box, halves, labelled, list_box
from game.ui.kit.lettering import CAPTION, LABEL, NOTE, TITLE
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.scrolling import Scroller
from game.ui.kit.widgets import Column, button
from game.ui.kit.words import capital, worded
from game.ui.palette import SECONDARY
from game.workshop.questions import Question, answered
from game.workshop.references import offers, with_name
from game.workshop.shapes import spot
from game.workshop.splicing import CannotSplice
from game.workshop.things import TERRAIN, ZONES
from game.world.media import ground_called, terrain_name
from game.world.shapes import Strip
from game.world.terrain import Ground

_SHAPES = ("polygon", "circle", "path")
_STURDY = (Ground.BUILDING, Ground.OBJECT, Ground.WALL)
# What a GM looks for first, in that order, and what last.
_FIRST = (
    "title",
    "briefing",
    "rounds",
    "map",
    "sides",
    "triggers",
    "route",
    "kind",
    "name",
    "like",
    "vehicle",
    "person",
    "control",
    "objectives",
    "deploy",
    "allies",
    "units",
    "at",
    "heading",
    "speed",
    "crew",
    "hull",
    "integrity",
    "armour",
    "weapons",
)
_LAST = (
    "temperament",
    "goal",
    "waypoints",
    "patrol",
    "include",
    "strict",
    "house",
    "footprint",
    "sprite",
    "medium",
    "role",
)


class Inspector(Form):
    def __init__(self, app: App, bench: Bench) -> None:
        super().__init__(app, model_for(bench.setup.ruleset, "scenario"), lambda: bench.data, bench.change)
        self._bench, self._scroller = bench, Scroller()
        bench.on_pick, bench.on_open = self._follow_the_selection, self.turn_to

    # What the form asks

    def offers(self, place: Place) -> list[str]:
        return offers(self._bench.proof, self._bench.holdings, place)

    def posts(self, place: Place) -> tuple[str, ...]:
        proof = self._bench.proof
        found = place[-1:] == ("crew",) and proof.library[VEHICLES].find(str(at(proof.data, *place[:-1], "vehicle")))
        return proof.rules.steward.posts(found[1]) if found else ()

    def put(self, place: Place, value: Any) -> None:
        """A new name at a post is a new character."""
        data = answered(self.root, self.read(), place, value)
        if value and self.posts(place[:-1]) and not look_up(value, self.offers(place)):
            data = with_value(data, (CHARACTERS, value), {})
        self.write(data)

    def asks(self, place: Place) -> bool:
        key, keys, rules = place[-1], at(self._bench.data, *place[:-1]), self._bench.proof.rules
        if at(keys, key) is not None and len(place) > 1:
            return True
        if place[:2] in (TERRAIN, ZONES) and key in (*_SHAPES, "width"):
            return key == "width" and at(keys, "path") is not None
        if place[:2] == TERRAIN and key in ("hull", "armour", "armoured"):
            return rules.steered and ground_called(plain_key(at(keys, "kind"))) in _STURDY
        if key in ("goal", "waypoints", "patrol", "heading"):
            return rules.steered
        if key in ("vehicle", "crew", "person"):
            return at(keys, "person") is None and key != "person"
        return key != "fork" and at(keys, "fork") is None and place not in (("format",), ("kind",), ("ruleset",))

    def rank(self, place: Place) -> int:
        if (key := place[-1]) in _FIRST:
            return _FIRST.index(key) - len(_FIRST)
        return 1 + _LAST.index(key) if key in _LAST and place[0] != "map" else 0

    def inherited(self, place: Place) -> Any:
        proof = self._bench.proof
        if place[0] == "house":
            return at(self._house, *place[1:])
        if place[-1] == "width" and (thing := self._bench.things.get(place[:-1])) and isinstance(thing.shape, Strip):
            return as_typed(proof.state.setup.metres(thing.shape.width))
        if place == ("map", "size"):
            return as_typed(spot(proof.state.setup.size, proof.state.setup.scale))
        if place[0] == VEHICLES and len(place) > 2 and at(proof.data, *place[:2], LIKE):
            designs = proof.library[VEHICLES]
            found = designs.find(str(place[1])) or designs.find(str(at(proof.data, *place[:2], LIKE)))
            return found and as_typed(at(found[1].model_dump(mode="json"), *place[2:]))
        return None

    def is_faulty(self, place: Place) -> bool:
        return any(one.severity == "error" and lies_within(found, place) for found, one in self._bench.proof.located)

    def word(self, place: Place, word: str) -> str:
        if place[:2] == TERRAIN and (kind := ground_called(plain_key(word))) in tuple(Ground):
            return worded(terrain_name(self._bench.setup.medium, Ground(kind)))
        return super().word(place, word)

    def title(self, place: Place) -> str:
        """A piece of terrain goes by its name, or else by its kind and its number among those."""
        if place[:-1] != TERRAIN or not isinstance(index := place[-1], int):
            return super().title(place)
        if name := self.value((*place, "name")):
            return self.called(str(name))
        kinds = [plain_key(self.value((*TERRAIN, one, "kind")) or "") for one in range(index + 1)]
        return f"{self.word(place, kinds[-1])} {kinds.count(kinds[-1])}" if kinds[-1] else super().title(place)

    def length_unit(self) -> str:
        return unit_of(self._bench.proof.rules.measure, self._bench.setup.medium)

    def new_entry(self, place: Place, question: Question) -> Any:
        """What has a place on the map starts in the middle of it."""
        setup, starter = self._bench.setup, super().new_entry(place, question)
        middle = spot((side / 2 for side in setup.size), setup.scale)
        if place[:-1] in (TERRAIN, ZONES):
            return starter | {"circle": {"at": middle, "radius": setup.metres(10)}}
        if place[:-1] == (VEHICLES,):
            return {LIKE: next(iter(self.offers((*place, LIKE))), "")}
        if place[-1] == "at":
            return middle
        return starter | {"at": middle} if isinstance(starter, dict) and "at" in starter else starter

    def turn_to(self, page: Place) -> None:
        self.page, self._scroller = page, Scroller()
        self._bench.pick([place for place in self._bench.things if lies_within(page, place)], quietly=True)

    def rename(self, place: Place, name: str) -> None:
        if at(self._bench.data, *place[:-1]) is self.value(place[:-1]):
            self.write(with_name(self._bench.data, place, name))
        else:
            super().rename(place, name)

    # Drawing

    def draw_panel(self, pen: Pen, area: FRect) -> None:
        self.settle()
        column = Column(pen, *area.topleft, area.width)
        picked, document = self._bench.picked, self._bench.proof.document
        row = column.row(24)
        trail = " › ".join(
            self.title(self.page[:depth]) for depth in range(1, len(self.page)) if not isinstance(self.page[depth], int)
        )
        pen.text(trail or tr("Inspector"), row.midleft, CAPTION, SECONDARY, width=row.width - 70)
        if document and self.page:
            pen.text(tr("Line {line}", line=document.position(self.page)[0]), row.midright, NOTE, SECONDARY, RIGHT)
        row = column.row(40)
        if self.page:
            button(
                pen,
                "up",
                (row.x, row.y + 5, 29, 29),
                "",
                partial(self.turn_to, self.page[:-1]),
                icon="back",
                tip=tr("Back"),
            )
        heading = capital(self.title(self.page)) if self.page else tr("Scenario")
        heading = tr("{count} things", count=len(picked)) if len(picked) > 1 else heading
        pen.text(heading, (row.x + 40 * bool(self.page), row.centery), TITLE, width=row.width - 40)
        body = FRect(area.x, column.y, area.width, max(0, area.bottom - column.y))
        with self._scroller.rows(pen, "inspector", body) as column:
            if picked and (len(picked) > 1 or picked[0].place == self.page):
                self._draw_handiwork(column)
            if len(picked) < 2 and document:
                self._draw_extras(column)
                self.draw(column)

    def _draw_handiwork(self, column: Column) -> None:
        bench = self._bench
        copy, delete = halves(column.row(ROW).inflate(0, -6))
        button(column.pen, "duplicate", copy, tr("Duplicate"), bench.duplicate, tip="Ctrl+D", style=LABEL)
        button(column.pen, "delete", delete, tr("Delete"), bench.delete, style=LABEL)
        if len(bench.picked) == 1 and (roles := roles_for(bench, thing := bench.picked[0])):
            area = labelled(column, tr("In the mission"))
            parts = ", ".join(role.label for role in roles if role.ticked)
            list_box(
                self.app, column.pen, "role", area, parts, partial(roles_for, bench, thing), hint=tr("Give it a part…")
            )
        if units := [one.place for one in bench.picked if one.pose]:
            sides = {side: worded(side) for side in named_at(bench.data, "sides")}
            choice_box(
                self.app,
                column.pen,
                "unit side",
                labelled(column, tr("Side")),
                sides,
                str(units[0][1]),
                partial(self._enlist, units),
            )

    def _draw_extras(self, column: Column) -> None:
        page, library = self.page, self._bench.proof.library
        if (
            len(page) == 4
            and page[2] == "units"
            and (found := library[VEHICLES].find(str(self.value((*page, "vehicle")))))
        ):
            label = tr("Change the design “{name}”…", name=worded(found[0]))
            button(
                column.pen,
                "edit design",
                column.row(ROW).inflate(0, -6),
                label,
                partial(self._edit_design, found[0]),
                style=LABEL,
            )
        elif len(page) == 2 and page[0] in (VEHICLES, CHARACTERS) and page[1] in library[str(page[0])].own:
            tip = tr("Any scenario can then use it")
            button(
                column.pen,
                "keep",
                column.row(ROW).inflate(0, -6),
                tr("Keep it in my library"),
                self._keep,
                tip=tip,
                style=LABEL,
            )

    # Answers

    @cached_property
    def _house(self) -> Any:
        return as_typed(self._bench.proof.rules.house_model.model_validate({}).model_dump(mode="json"))

    def _follow_the_selection(self) -> None:
        picked = self._bench.picked
        self.page, self._scroller = picked[0].place if len(picked) == 1 else (), Scroller()

    def _enlist(self, units: list[Place], side: str) -> None:
        data = self._bench.data
        for place in (place for place in units if place[1] != side):
            data = with_value(with_value(data, place, None), ("sides", side, *place[2:]), at(data, *place))
        self.write(data)
        self._bench.pick(("sides", side, *place[2:]) for place in units)

    def _edit_design(self, name: str) -> None:
        """One from elsewhere is replaced, in this scenario alone, by one that is like it."""
        if at(self._bench.data, VEHICLES, name) is None:
            self.put((VEHICLES, name), {LIKE: name})
        self.turn_to((VEHICLES, name))

    def _keep(self) -> None:
        with self.app.reporting():
            try:
                file = self._bench.holdings.keep(self._bench.proof, *map(str, self.page))
            except CannotSplice:
                self.app.say(str(UNSPLICED))
            else:
                self.app.say(tr("Kept in {file}, in your library.", file=file))
