"""The tool that picks, moves, turns and reshapes."""

from enum import Enum, auto
from itertools import pairwise

from pygame import FRect

from game.text import msg, tr
from game.turns.spec import Place
from game.ui.board.handles import GRIP, bow_handle, draw_bow_handle
from game.ui.board.table import Table
from game.ui.editor.board import draw_readout, radius_of
from game.ui.editor.tool import Tool
from game.ui.palette import ACCENT, INK, TEXT
from game.workshop.shapes import handles_of, rectangle, with_points
from game.workshop.things import TERRAIN, ZONES, Thing, shifted
from game.world.geometry import Point, distance, heading_to
from game.world.shapes import Circle, Polygon, Strip, signed_area

_SLACK, _LABEL = 6, 22  # layout units round a thin shape, and round the name of a zone
_ROOM_FOR_MORE = 36  # the shortest side that offers a new corner


class Hold(Enum):
    THINGS = auto()
    CORNER = auto()
    BOW = auto()
    BOX = auto()


class Select(Tool):
    name, label, key = "select", msg("Select"), "v"
    hint = msg(
        "Click or box things, with Shift for several. Drag to move; Q and E turn. Right-click a corner to take it out."
    )

    _hold = Hold.BOX
    _held: Thing | None = None  # with a corner that is being added already in it
    _corner = 0
    _adding = False

    @property
    def in_hand(self) -> dict[Place, Thing]:
        held, start, point = self._held, self.start, self.pointer
        if not (self.dragging and held and start and point):
            return {}
        if self._hold is Hold.BOW and held.pose:
            return {
                held.place: held._replace(
                    pose=held.pose._replace(heading=self.grid.heading(heading_to(held.pose, point)))
                )
            }
        if self._hold is Hold.CORNER:
            return {held.place: self._reshaped(held, point)}
        anchor = held.points[0]
        goal = self.grid.snapped(Point(anchor.x + point.x - start.x, anchor.y + point.y - start.y))
        moved = (
            shifted(one, lambda at: Point(at.x + goal.x - anchor.x, at.y + goal.y - anchor.y))
            for one in self.bench.picked
        )
        return {one.place: one for one in moved}

    def press(self, point: Point, *, adding: bool) -> None:
        super().press(point, adding=adding)
        self._adding, picked = adding, [one.place for one in self.bench.picked]
        if self._takes_a_handle(point):
            return
        self._held = self._under(point)
        self._hold = Hold.THINGS if self._held else Hold.BOX
        if self._held and adding:
            self.bench.pick(set(picked) ^ {self._held.place})
        elif self._held and self._held.place not in picked:
            self.bench.pick([self._held.place])

    def clicked(self, point: Point) -> None:
        if not self._adding and self._hold in (Hold.THINGS, Hold.BOX):
            self.bench.pick([self._held.place] if self._held else ())

    def dragged(self, start: Point, end: Point) -> None:
        if self._hold is not Hold.BOX:
            self.bench.put(self.in_hand.values())
            return
        box = FRect(start, (end.x - start.x, end.y - start.y))
        box.normalize()
        inside = [one for one in self.bench.things.values() if all(map(box.collidepoint, one.points))]
        self.bench.pick(one.place for one in (*(self.bench.picked if self._adding else ()), *inside))

    def right_clicked(self, point: Point) -> None:
        if not (self._takes_a_handle(point) and self._held and (shape := self._held.shape)) or isinstance(
            shape, Circle
        ):
            return
        least = 3 if isinstance(shape, Polygon) else 1 if self._held.lead else 2
        if len(shape.points) > least:
            points = (one for index, one in enumerate(shape.points) if index != self._corner)
            self.bench.put([self._held._replace(shape=with_points(shape, points))])

    def draw(self, table: Table) -> None:
        pen, lens, in_hand = table.pen, table.lens, self.in_hand
        if self.dragging and self._hold is Hold.BOX and self.start and self.pointer:
            table.wash([(box := rectangle(self.start, self.pointer)).points], ACCENT + "30")
            table.outline(box, ACCENT, 1)
        if len(self.bench.picked) != 1:
            return
        thing = in_hand.get(self.bench.picked[0].place, self.bench.picked[0])
        if thing.pose and self.bench.proof.rules.steered:
            draw_bow_handle(table, thing.pose, radius_of(self.bench, thing, lens.zoom))
        for _, middle in self._middles(thing):
            pen.shape(0, lens.on_screen(middle), 4.5, TEXT, hollow=INK)
        for index, corner in enumerate(handles_of(thing.shape) if thing.shape else ()):
            is_held = self.dragging and self._hold is Hold.CORNER and index == self._corner
            pen.box(
                FRect(0, 0, 12, 12).move_to(center=lens.on_screen(corner)), ACCENT if is_held else TEXT, INK, radius=2
            )
        if in_hand and self.pointer and self._hold is Hold.BOW and thing.pose:
            draw_readout(table, self.pointer, tr("{degrees}°", degrees=round(thing.pose.heading)))
        elif in_hand and self.pointer and isinstance(thing.shape, Circle) and self._hold is Hold.CORNER:
            draw_readout(table, self.pointer, str(table.setup.measure.worded(table.setup.metres(thing.shape.radius))))
        elif in_hand and self.pointer:
            draw_readout(table, self.pointer, thing.points[self._corner if self._hold is Hold.CORNER else 0])

    def _under(self, point: Point) -> Thing | None:
        """A unit comes first, then the rim or the name of a zone, and then whatever is smallest."""
        zoom, found = self.camera.lens.zoom, []
        for thing in self.bench.things.values():
            if thing.pose and distance(thing.pose, point) * zoom <= max(GRIP, radius_of(self.bench, thing, zoom)):
                found.append((0, distance(thing.pose, point), thing))
            elif thing.is_among(ZONES) and distance(thing.label_at, point) < self.reach(_LABEL):
                found.append((1, 0, thing))
            elif thing.shape and (on_rim := thing.gap_to(point) <= self.reach(_SLACK)) | thing.covers(point):
                found.append((1 if on_rim and not thing.is_among(TERRAIN) else 2, _area(thing), thing))
        return min(found, key=lambda one: one[:2])[2] if found else None

    def _takes_a_handle(self, point: Point) -> bool:
        if len(self.bench.picked) != 1:
            return False
        thing, lens = self.bench.picked[0], self.camera.lens
        if thing.pose:
            self._hold, self._held = Hold.BOW, thing
            return (
                bow_handle(lens, thing.pose, radius_of(self.bench, thing, lens.zoom)).distance_to(lens.on_screen(point))
                < GRIP
            )
        assert thing.shape
        handles = [(index, one, False) for index, one in enumerate(handles_of(thing.shape))]
        handles += ((index, one, True) for index, one in self._middles(thing))
        self._corner, handle, is_new = min(handles, key=lambda one: distance(one[1], point))
        points = thing.shape.points
        grown = with_points(thing.shape, (*points[: self._corner], handle, *points[self._corner :]))
        self._hold, self._held = Hold.CORNER, thing._replace(shape=grown) if is_new else thing
        return distance(handle, point) < self.reach(GRIP)

    def _middles(self, thing: Thing) -> list[tuple[int, Point]]:
        """Where a corner can be added, each with the index that it would have."""
        if not isinstance(thing.shape, Polygon | Strip):
            return []
        sides = enumerate(pairwise(thing.rim), 0 if thing.lead else 1)
        return [(index, a.part_way(b, 0.5)) for index, (a, b) in sides if distance(a, b) > self.reach(_ROOM_FOR_MORE)]

    def _reshaped(self, thing: Thing, point: Point) -> Thing:
        assert thing.shape
        others = (
            corner
            for one in self.bench.things.values()
            if one.shape and one.place != thing.place
            for corner in one.points
        )
        point = self.grid.snapped(point, others)
        if isinstance(thing.shape, Circle):
            return thing._replace(shape=Circle(thing.shape.at, max(0.1, round(distance(thing.shape.at, point), 1))))
        points = (point if index == self._corner else one for index, one in enumerate(thing.shape.points))
        return thing._replace(shape=with_points(thing.shape, points))


def _area(thing: Thing) -> float:
    if isinstance(thing.shape, Strip):
        return thing.shape.width * sum(distance(*side) for side in pairwise(thing.rim))
    return abs(signed_area(thing.rim))
