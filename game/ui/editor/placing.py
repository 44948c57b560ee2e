"""The tool that sets units down."""

from functools import partial

from game.common.characters import CHARACTERS
from game.content.designs import SPRITES, VEHICLES
from game.content.keys import free_name, named_at, with_value
from game.content.limits import MOST_SIDES
from game.text import msg, tr
from game.ui import art
from game.ui.board.table import Table
from game.ui.editor.board import draw_readout
from game.ui.editor.tool import Tool
from game.ui.inputs import choice_box, labelled, list_box
from game.ui.kit.scrolling import Pick
from game.ui.kit.widgets import Column
from game.ui.kit.words import capital, thing, worded
from game.ui.scene.pieces import livery_of
from game.workshop.references import designs_for
from game.workshop.shapes import spot
from game.workshop.things import unit_names
from game.world.geometry import Point, Pose, heading_to
from game.world.units import Unit

_ON_FOOT = '"person" '  # before a character's name. No design's can hold a double quote.


class Placer(Tool):
    name, label, key = "unit", msg("Unit"), "u"
    hint = msg("Click to place one facing the middle, or drag the way that it should face.")
    _side = _design = ""

    @property
    def side(self) -> str:
        sides = list(named_at(self.bench.data, "sides")) or list(self.bench.setup.sides)
        return self._side if self._side in sides else sides[0]

    @property
    def designs(self) -> dict[str, str]:
        """With what each is called. Those of the garage are left out if they do not suit the map."""
        proof, medium, labels = self.bench.proof, self.bench.setup.medium, {}
        for name in designs_for(proof, self.bench.holdings):
            design = self.bench.holdings.design(proof, name)
            if design and not proof.library[VEHICLES].find(name) and design.medium not in (None, medium):
                continue
            points = design.points if design else 0
            labels[name] = (
                tr("{name} · {points} points", name=capital(thing(name)), points=points)
                if points
                else capital(thing(name))
            )
        if "person" in proof.rules.unit_model.model_fields and not medium.aloft:
            people = (*proof.library[CHARACTERS].names, *self.bench.holdings.names(CHARACTERS))
            labels |= {_ON_FOOT + name: tr("{name}, on foot", name=capital(thing(name))) for name in people}
        return labels

    @property
    def design(self) -> str:
        arenas, designs = self.bench.proof.rules.steward.arenas, self.designs
        return next(
            (name for name in (self._design, *(arena.yardstick for arena in arenas)) if name in designs),
            next(iter(designs), ""),
        )

    def clicked(self, point: Point) -> None:
        self._add(self._pose(point, None))

    def dragged(self, start: Point, end: Point) -> None:
        self._add(self._pose(start, end))

    def draw(self, table: Table) -> None:
        if not self.pointer:
            return
        pose = self._pose(self.start or self.pointer, self.pointer if self.dragging else None)
        library, setup = self.bench.proof.library, self.bench.setup
        name, design = self.design, self.bench.holdings.design(self.bench.proof, self.design)
        livery = livery_of(self.bench.proof.state, self.side if self.side in setup.sides else None)
        length, width = design.footprint if design else (6, 3)
        look = (design and design.sprite) or name
        figure = art.Figure(
            look, length, width, livery, (), setup.medium, name.startswith(_ON_FOOT), library[SPRITES].own.get(name)
        )
        art.draw_ghost(table.surface, figure, table.pixel(pose), pose.heading, table.zoom)
        draw_readout(table, self.pointer, pose.point)

    def draw_options(self, column: Column) -> None:
        app, pen = self.app, column.pen
        list_box(app, pen, "side", labelled(column, tr("Next for")), self._called(self.side), self._sides)
        choose = partial(setattr, self, "_design")
        choice_box(app, pen, "design", labelled(column, tr("Next design")), self.designs, self.design, choose)

    def _called(self, side: str) -> str:
        points = sum(unit.points for _, unit in self.bench.proof.state.world.all(Unit) if unit.side == side)
        return tr("{name} · {points} points", name=worded(side), points=points)

    def _sides(self) -> list[Pick]:
        sides = named_at(self.bench.data, "sides")
        picks = [
            Pick(side, self._called(side), partial(setattr, self, "_side", side), side == self.side) for side in sides
        ]
        return [*picks, Pick("another", tr("A new side"), self._add_side if len(sides) < MOST_SIDES else None)]

    def _add_side(self) -> None:
        data = self.bench.data
        self._side = free_name(tr("side"), (*named_at(data, "sides"), *unit_names(data)))
        self.bench.change(with_value(data, ("sides", self._side, "units"), {}))
        self.bench.on_open(("sides", self._side))

    def _pose(self, point: Point, facing: Point | None) -> Pose:
        point, (width, height) = self.grid.snapped(point), self.bench.setup.size
        inwards = round(heading_to(point, Point(width / 2, height / 2)) / 90) * 90 % 360
        return Pose(*point, self.grid.heading(heading_to(point, facing)) if facing else inwards)

    def _add(self, pose: Pose) -> None:
        """With a standard crew, on the move."""
        proof, name = self.bench.proof, self.design.removeprefix(_ON_FOOT)
        found = None if name != self.design else self.bench.holdings.design(proof, name)
        keys = {"vehicle" if name == self.design else "person": name, "at": spot(pose.point, proof.state.setup.scale)}
        heading = {"heading": pose.heading} if proof.rules.steered else {}
        self.bench.add(
            ("sides", self.side, "units"),
            name,
            keys | heading | (proof.rules.steward.under_way(found) if found else {}),
        )
