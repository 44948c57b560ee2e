"""The tools that measure: range and sight, and the scale of a picture."""

from functools import partial

from game.text import msg, tr
from game.turns.panels import Arc
from game.ui.board.arcs import field_of
from game.ui.board.ruler import draw_ruler
from game.ui.board.table import Table
from game.ui.editor.tool import Tool
from game.ui.inputs import labelled, text_box
from game.ui.kit.fields import BOX, Editing
from game.ui.kit.widgets import Column, pill
from game.ui.palette import GUN_ARC, INK, TARGET
from game.workshop.shapes import figure
from game.workshop.things import rescaled
from game.world.geometry import Point, Pose, distance

_CATCH = 20  # layout units from a unit's centre


class Ruler(Tool):
    name, label, key = "ruler", msg("Ruler"), "r"
    hint = msg("Drag for the range and the line of sight. Click for all that can be seen from a spot.")
    _line: tuple[Point, Point] | None = None
    _seen: list[Point] | None = None

    def press(self, point: Point, *, adding: bool) -> None:
        self.cancel()
        super().press(point, adding=adding)

    def clicked(self, point: Point) -> None:
        eye, setup = Pose(*self._caught(point), 0), self.bench.setup
        all_round = Arc(0, 360, ((self.label, distance(Point(0, 0), Point(*setup.size))),))
        self._line, self._seen = (
            (eye.point, eye.point),
            field_of(self.bench.proof.state.world, eye, all_round).outlines[0],
        )

    def dragged(self, start: Point, end: Point) -> None:
        self._line = self._caught(start), self._caught(end)

    def cancel(self) -> bool:
        shown, self._line, self._seen = self._line, None, None
        return super().cancel() or bool(shown)

    def draw(self, table: Table) -> None:
        line = (
            (self._caught(self.start), self._caught(self.pointer))
            if self.dragging and self.start and self.pointer
            else self._line
        )
        if line and self._seen:
            table.wash([self._seen], GUN_ARC + "60")
            table.pen.shape(0, table.lens.on_screen(line[0]), 12, INK)
            table.pen.icon("eye", table.lens.on_screen(line[0]), 16, GUN_ARC)
        elif line:
            draw_ruler(table, self.bench.proof.state.world, *line, self._arcs(line[0]))

    def _caught(self, point: Point) -> Point:
        """Ranges run from centre to centre."""
        centres = [
            one.pose.point
            for one in self.bench.things.values()
            if one.pose and distance(one.pose, point) < self.reach(_CATCH)
        ]
        return min(centres, key=partial(distance, point), default=point)

    def _arcs(self, start: Point) -> tuple[Arc, ...]:
        """The range bands are those of the nearest armed unit."""
        proof = self.bench.proof
        units = sorted(
            (distance(start, one.pose), one.entity) for one in self.bench.things.values() if one.pose and one.entity
        )
        return next(filter(None, (proof.rules.arcs(proof.state, entity) for _, entity in units)), ())


class Scale(Tool):
    name, label, key = "scale", msg("Scale"), "k"
    hint = msg("Click two points of the picture, and type how far apart they are. All that is drawn is scaled with it.")
    _ends: tuple[Point, ...] = ()

    def clicked(self, point: Point) -> None:
        self._ends = (*self._ends, point) if len(self._ends) == 1 and point != self._ends[0] else (point,)
        if len(self._ends) == 2:
            self.app.fields.editing = Editing(BOX + "distance", self._length, self._rescale)

    def dragged(self, start: Point, end: Point) -> None:
        self._ends = (start,)
        self.clicked(end)

    def cancel(self) -> bool:
        begun, self._ends = self._ends, ()
        return super().cancel() or bool(begun)

    def draw(self, table: Table) -> None:
        ends = [*(self._ends or filter(None, [self.start])), *filter(None, [self.pointer])][:2]
        table.line(ends, TARGET, 2)
        for end in ends:
            table.pen.shape(0, table.lens.on_screen(end), 6, INK, hollow=TARGET)
        if len(ends) == 2:
            length = table.setup.measure.worded(table.setup.metres(distance(*ends)))
            pill(table.pen, str(length), table.lens.on_screen(ends[0].part_way(ends[1], 0.5)) - (0, 20), TARGET)

    def draw_options(self, column: Column) -> None:
        if len(self._ends) == 2:
            text_box(
                self.app,
                column.pen,
                "distance",
                labelled(column, tr("Real distance"), 0.5, TARGET),
                self._length,
                self._rescale,
            )

    @property
    def _length(self) -> str:
        return f"{self.bench.setup.metres(distance(*self._ends)):.1f}"

    def _rescale(self, text: str) -> None:
        if not (length := figure(text.removesuffix("m").removesuffix("k"))) or length < 0:
            self.app.say(tr("Type a length, such as 30."))
        elif len(self._ends) == 2:
            factor, self._ends = length / self.bench.setup.metres(distance(*self._ends)), ()
            self.bench.change(rescaled(self.bench.proof, factor))
