"""The desk's page for units: changing the one that is picked, or adding one."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pydantic import create_model

from game.battle.gm import units
from game.battle.gm.desk import Deed
from game.content.designs import VEHICLES
from game.text import tr
from game.turns.contract import Rules
from game.turns.spec import Place, Spec
from game.turns.state import Reserve
from game.ui.app import App
from game.ui.form import Form
from game.ui.inputs import ROW, choice_box, halves, heading, labelled, switch_row, text_box
from game.ui.kit.lettering import BODY, CHIP
from game.ui.kit.widgets import Column, button, side_mark
from game.ui.kit.words import called, capital, thing, worded
from game.ui.palette import SECONDARY
from game.ui.play.handling import Handling
from game.ui.play.sitting import Sitting
from game.ui.scene.pieces import unit_livery
from game.world.geometry import Point, Pose, heading_to
from game.world.units import Munition, is_fighting, name_of

# The board and the hull box see to these, or they mean nothing once a battle has begun.
_NOT_ASKED = ("vehicle", "at", "heading", "along", "lane", "reserve", "damage", "like", "role", "medium")
_CREW = units.UNIT, "crew"


class _Sheet(Form):
    def __init__(self, app: App, rules: Rules, read: Callable[[], Any], write: Callable[[Any], object]) -> None:
        parts: dict[str, Any] = {units.UNIT: (rules.unit_model, ...), units.DESIGN: (rules.design_model, ...)}
        super().__init__(app, create_model("Sheet", __base__=Spec, **parts), read, write)
        self._rules = rules

    def posts(self, place: Place) -> tuple[str, ...]:
        if place != _CREW or (design := self.value((units.DESIGN,))) is None:
            return ()
        return self._rules.steward.posts(self._rules.design_model.model_validate(design))

    def asks(self, place: Place) -> bool:
        is_unset = self.value(place) is None
        if place in ((units.DESIGN,), (units.UNIT, "person"), _CREW):
            return not is_unset or bool(self.posts(place))
        return place[-1] != "like" and not (len(place) == 2 and place[-1] in _NOT_ASKED)


class UnitsTab:
    def __init__(self, app: App, sitting: Sitting, handling: Handling, do: Callable[[Deed], object]) -> None:
        self.placing = False
        self._app, self._match, self._handling, self._do = app, sitting.match, handling, do
        rules = self._rules = sitting.match.rules
        self._form = _Sheet(app, rules, self._read, self._write)
        self._sheet: tuple[object, int | None, Any] = None, None, None
        self._side, self._design, self._hidden = (
            sitting.match.state.setup.sides[-1],
            rules.steward.arenas[0].yardstick,
            False,
        )

    def draw(self, column: Column) -> None:
        if (unit := self._handling.picked) in self._handling.pieces:
            self._draw_unit(column, unit)
        else:
            self._draw_newcomer(column)

    def place(self, point: Point | None) -> None:
        """It faces the middle of the map."""
        self.placing, (width, height) = False, self._match.state.setup.size
        if point:
            pose = Pose(*point, round(heading_to(point, Point(width / 2, height / 2))))
            self._do(partial(units.add, self._rules, self._side, self._design, pose, hidden=self._hidden))

    def _draw_unit(self, column: Column, unit: int) -> None:
        pen, state, form, row = column.pen, self._match.state, self._form, column.row(ROW)
        if unit != self._sheet[1]:
            form.page = (units.UNIT,)
        back = (
            partial(form.turn_to, form.page[:-1])
            if len(form.page) > 1
            else partial(setattr, self._handling, "picked", None)
        )
        button(pen, "back", (row.x, row.y + 3, 29, 29), "", back, icon="back")
        side_mark(pen, unit_livery(state, unit), (row.x + 44, row.centery))
        trail = (form.title(form.page[:depth]) for depth in range(2, len(form.page) + 1))
        pen.text(
            " › ".join((called(name_of(state.world, unit)), *trail)),
            (row.x + 56, row.centery),
            CHIP,
            width=row.width - 150,
        )
        button(
            pen,
            "remove",
            (row.right - 88, row.y + 3, 88, 29),
            tr("Remove"),
            partial(self._do, partial(units.remove, self._rules, unit)),
        )
        if not is_fighting(state.world, unit) or state.world.has(unit, Munition):
            return
        if len(form.page) == 1:
            token = self._rules.token(state, unit)
            area = labelled(column, tr("Hull, of {full}", full=token.full_hull))
            text_box(self._app, pen, "hull", area, str(token.hull), partial(self._set_hull, unit))
            pages = [(units.UNIT, tr("Unit and crew")), (units.DESIGN, tr("Design"))][
                : 1 + bool(self._read()[units.DESIGN])
            ]
            for (page, label), area in zip(pages, halves(column.row(ROW + 6).inflate(0, -12)), strict=False):
                button(pen, f"page {page}", area, label, partial(form.turn_to, (page,)), lit=form.page == (page,))
        form.draw(column)

    def _draw_newcomer(self, column: Column) -> None:
        app, pen, state = self._app, column.pen, self._match.state
        column.paragraph(
            tr("Drag a unit to move it, and its handle to turn it. Click one to change or remove it."), BODY, SECONDARY
        )
        heading(column, tr("Add a unit"))
        shelf = units.garage(self._rules, state.world)[VEHICLES]
        suited = [
            name
            for name, one in {**shelf.own, **shelf.stock, **shelf.own}.items()
            if one.medium in (None, state.setup.medium)
        ]
        self._design = self._design if self._design in suited else suited[0]
        sides = {side: worded(side) for side in state.setup.sides}
        designs = {name: capital(thing(name)) for name in suited}
        choice_box(app, pen, "side", labelled(column, tr("Side")), sides, self._side, partial(setattr, self, "_side"))
        choice_box(
            app, pen, "design", labelled(column, tr("Design")), designs, self._design, partial(setattr, self, "_design")
        )
        switch_row(column, "hidden", tr("Hidden"), lambda: setattr(self, "_hidden", not self._hidden), on=self._hidden)
        label = tr("Click the map") if self.placing else tr("Place it…")
        button(
            pen,
            "place",
            column.row(ROW + 6).inflate(0, -8),
            label,
            lambda: setattr(self, "placing", not self.placing),
            lit=self.placing,
        )
        if reserves := state.world.all(Reserve):
            heading(column, tr("In reserve"))
        for unit, _ in reserves:
            area = labelled(column, called(name_of(state.world, unit)), 0.55)
            arrive = partial(units.bring_on, self._rules, unit)
            button(pen, f"bring {name_of(state.world, unit)}", area, tr("Bring it on"), partial(self._do, arrive))

    def _set_hull(self, unit: int, text: str) -> None:
        self._do(partial(units.set_hull, self._rules, unit, int(text) if text.isdecimal() and len(text) < 9 else 0))

    def _read(self) -> Any:
        state, unit = self._match.state, self._handling.picked
        if unit and (self._sheet[0] is not state or self._sheet[1] != unit):
            self._sheet = state, unit, units.sheet_of(self._rules, state.world, unit)
        return self._sheet[2]

    def _write(self, sheet: Any) -> None:
        if (unit := self._handling.picked) and sheet != self._read():
            self._do(partial(units.edit, self._rules, unit, sheet))
