"""The tools that draw: terrain, walls, roads, zones, and a chase's route."""

from abc import ABC, abstractmethod
from functools import partial
from typing import ClassVar

from game.content.keys import at, listed, with_value
from game.content.models import ROAD_WIDTH, WALL_WIDTH
from game.text import msg, tr
from game.ui.board.ground import effect_of
from game.ui.board.table import Table
from game.ui.editor.board import draw_readout
from game.ui.editor.tool import Tool
from game.ui.inputs import halves, labelled, list_box, switch_row
from game.ui.kit.scrolling import Pick
from game.ui.kit.widgets import Column, button
from game.ui.kit.words import worded
from game.ui.palette import ACCENT, INK, TEXT
from game.workshop.shapes import rectangle, shape_keys, spot
from game.workshop.things import STRETCHES, TERRAIN, ZONES
from game.world.geometry import Point, distance
from game.world.media import terrain_name
from game.world.shapes import Circle, Polygon, Shape, Strip
from game.world.terrain import Ground

_CLOSING = 10  # layout units from the first corner, or the last, at which a click ends the shape


class Pencil(Tool, ABC):
    """Clicks set corners. A drag, with none set, draws the whole shape at once."""

    width: ClassVar[float] = 0  # of a path. With none it draws areas.
    corners: tuple[Point, ...] = ()
    is_round = False

    @abstractmethod
    def add(self, shape: Shape) -> None: ...

    def clicked(self, point: Point) -> None:
        ends = (self.corners[-1:] + self.corners[:1] * (not self.width)) if self.corners else ()
        if any(distance(point, end) < self.reach(_CLOSING) or self._snapped(point) == end for end in ends):
            self.finish()
        elif not self.is_round:
            self.corners += (self._snapped(point),)

    def dragged(self, start: Point, end: Point) -> None:
        if self.corners:
            self.clicked(end)
        elif shape := self._swept(start, end):
            self.add(shape)

    def right_clicked(self, point: Point) -> None:
        self.finish()

    def finish(self) -> None:
        if len(corners := self.corners) >= self.least:
            self.corners = ()
            self.add(Strip(corners, self.width) if self.width else Polygon(corners))

    @property
    def least(self) -> int:
        return 2 if self.width else 3

    def cancel(self) -> bool:
        begun, self.corners = self.corners, ()
        return super().cancel() or bool(begun)

    def step_back(self) -> bool:
        begun, self.corners = self.corners, self.corners[:-1]
        return bool(begun)

    def draw(self, table: Table) -> None:
        pointer = self.pointer and self._snapped(self.pointer)
        if (
            self.dragging
            and not self.corners
            and self.start
            and self.pointer
            and (shape := self._swept(self.start, self.pointer))
        ):
            table.wash([piece.corners for piece in shape.pieces()], ACCENT + "50")
            table.outline(shape, TEXT)
        elif line := [*self.lead, *self.corners, *filter(None, [pointer])]:
            table.wash(
                [piece.corners for piece in Strip(tuple(line), self.width).pieces()] if self.width else [line],
                ACCENT + "50",
            )
            table.line(line, TEXT, 2)
        for corner in (*self.corners, *filter(None, [pointer])):
            table.pen.shape(0, table.lens.on_screen(corner), 5.5, INK, hollow=ACCENT if corner == pointer else TEXT)
        if pointer and self.pointer:
            draw_readout(table, self.pointer, pointer)

    @property
    def lead(self) -> tuple[Point, ...]:
        """What the first corner is joined to."""
        return ()

    def draw_options(self, column: Column) -> None:
        if not self.width:
            corners, circle = halves(labelled(column, tr("Shape")))
            button(
                column.pen,
                "corners",
                corners,
                tr("Corners"),
                partial(setattr, self, "is_round", False),
                lit=not self.is_round,
            )
            button(
                column.pen, "circle", circle, tr("Circle"), partial(setattr, self, "is_round", True), lit=self.is_round
            )

    def _snapped(self, point: Point) -> Point:
        return self.grid.snapped(
            point, (corner for one in self.bench.things.values() if one.shape for corner in one.points)
        )

    def _swept(self, start: Point, end: Point) -> Shape | None:
        start, end = self._snapped(start), self._snapped(end)
        if start == end:
            return None
        if self.width:
            return Strip((start, end), self.width)
        if self.is_round:
            return Circle(start, round(distance(start, end), 1))
        return rectangle(start, end) if start.x != end.x and start.y != end.y else None


class Terrain(Pencil):
    name, label, key = "terrain", msg("Terrain"), "t"
    hint = msg("Drag for a rectangle or a circle, or click each corner and then the first again.")
    kind = Ground.BUILDING.value

    def add(self, shape: Shape) -> None:
        keys = shape_keys(shape, self.bench.setup.scale)
        keys.pop("width", None)
        self.bench.add(TERRAIN, "", {"kind": self.kind, **keys})

    def draw_options(self, column: Column) -> None:
        if not self.width:
            medium, area = self.bench.setup.medium, labelled(column, tr("Next shape"))
            list_box(self.app, column.pen, "kind", area, worded(terrain_name(medium, Ground(self.kind))), self._kinds)
        super().draw_options(column)

    def _kinds(self) -> list[Pick]:
        medium, going, picks = self.bench.setup.medium, self.bench.proof.rules.primer.going, []
        for kind in Ground:
            name, effect = worded(terrain_name(medium, kind)), effect_of(kind, going)
            label = tr("{title}: {verdict}", title=name, verdict=effect) if effect else name
            picks.append(Pick(kind.value, label, partial(setattr, self, "kind", kind.value), kind == self.kind))
        return picks


class Wall(Terrain):
    name, label, key = "wall", msg("Wall"), "w"
    hint = msg("Drag for a straight one, or click each bend and then the last again.")
    kind, width = Ground.WALL.value, WALL_WIDTH


class Road(Wall):
    name, label, key = "road", msg("Road"), "o"
    kind, width = Ground.ROAD.value, ROAD_WIDTH


class Zone(Pencil):
    name, label, key = "zone", msg("Zone"), "z"
    hint = msg("Draw an area, as for terrain. Objectives, triggers and deployment can then name it.")

    def add(self, shape: Shape) -> None:
        self.bench.add(ZONES, tr("zone"), shape_keys(shape, self.bench.setup.scale))


class Route(Pencil):
    name, label, key = "route", msg("Route"), "c"
    hint = msg(
        "Click each bend of the next stretch, and then the last again. A branch leads to where the last stretch ends."
    )
    width = 3 * ROAD_WIDTH
    branching = False

    @property
    def lead(self) -> tuple[Point, ...]:
        stretches = [one for one in self.bench.things.values() if one.is_among(STRETCHES)]
        if not stretches:
            return ()
        return tuple(filter(None, [stretches[-1].lead])) if self._may_branch else stretches[-1].points[-1:]

    @property
    def least(self) -> int:
        return 1 if self.lead else 2

    @property
    def _may_branch(self) -> bool:
        return self.branching and len(listed(at(self.bench.data, *STRETCHES))) > 1

    def add(self, shape: Shape) -> None:
        bench, path = self.bench, [spot(point, self.bench.setup.scale) for point in shape.points]
        if not self._may_branch:
            bench.add(STRETCHES, "", {"path": path})
            return
        place = (*STRETCHES, len(listed(at(bench.data, *STRETCHES))) - 1)
        branches = listed(at(bench.data, *place, "fork")) or [at(bench.data, *place)]
        end = listed(at(branches[0], "path"))[-1:]
        bench.change(with_value(bench.data, place, {"fork": [*branches, {"path": [*path, *end]}]}))
        bench.pick([(*place, "fork", len(branches))])
        self.branching = False

    def draw_options(self, column: Column) -> None:
        if len(listed(at(self.bench.data, *STRETCHES))) > 1:
            flip = partial(setattr, self, "branching", not self.branching)
            switch_row(column, "branch", tr("As a branch of the last stretch"), flip, on=self.branching)
