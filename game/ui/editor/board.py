"""The map as the editor shows it: all of it, with its zones, its hidden units and whatever is at fault."""

from collections.abc import Mapping
from dataclasses import replace

import pygame
from pygame import FRect, Vector2

from game.content.keys import at, named_at
from game.text import number, tr
from game.turns.orders import look_up
from game.turns.queries import marks_of
from game.turns.spec import Place
from game.turns.state import BATTLE, Reserve
from game.ui import art
from game.ui.backdrop import Backdrop
from game.ui.board.handles import draw_ring
from game.ui.board.heat import Heat
from game.ui.board.labels import Labels
from game.ui.board.marks import draw_marks
from game.ui.board.table import Table, terrain_of
from game.ui.editor.bench import Bench
from game.ui.editor.grid import Grid
from game.ui.editor.problems import faulty_things
from game.ui.kit.lettering import KEY
from game.ui.kit.pen import RIGHT
from game.ui.kit.widgets import PILL, pill, pill_area
from game.ui.kit.words import called
from game.ui.palette import BONUS, GUN_ARC, INK, PANEL, PENALTY, SECONDARY, TARGET, TEXT
from game.ui.scene.pieces import Piece, livery_of, piece_of
from game.workshop.things import STRETCHES, ZONES, Thing
from game.world.geometry import Point
from game.world.units import Picture

RULERS = 22  # layout units
_MARKER = 12


def piece_for(bench: Bench, thing: Thing) -> Piece | None:
    if not (thing.entity and thing.pose):
        return None
    try:
        return replace(piece_of(bench.proof.rules, bench.proof.state, thing.entity), pose=thing.pose, fate=None)
    except (LookupError, StopIteration):
        return None  # its crew is at fault, which is among the problems


def radius_of(bench: Bench, thing: Thing, zoom: float) -> float:
    """Of a unit's base, in layout units."""
    piece = piece_for(bench, thing)
    return art.base_radius(piece.figure, zoom) if piece else _MARKER


def draw_readout(table: Table, pointer: Point, reading: Point | str) -> None:
    setup = table.setup
    if isinstance(reading, Point):
        reading = f"{number(setup.metres(reading.x))} · {setup.measure.worded(setup.metres(reading.y))}"
    width = pill_area(table.pen, reading, (0, 0)).width
    pill(table.pen, reading, table.lens.on_screen(pointer) + Vector2(width / 2 + 22, -20))


class Board:
    def __init__(self, bench: Bench, grid: Grid) -> None:
        self._bench, self._grid = bench, grid
        self._painted: tuple[object, Backdrop] | None = None

    @property
    def backdrop(self) -> Backdrop:
        """Its own, so that a change of terrain is only patched in."""
        state = self._bench.proof.state
        look = state.setup.size, state.setup.medium, state.world.find(BATTLE, Picture)
        if not self._painted or self._painted[0] != look:
            self._painted = look, Backdrop(look[0], terrain_of(state), *look[1:])
        return self._painted[1]

    def draw(self, table: Table, in_hand: Mapping[Place, Thing], heat: Heat | None) -> None:
        bench, proof = self._bench, self._bench.proof
        things, faults = bench.things | dict(in_hand), faulty_things(bench)
        table.ground(self.backdrop, proof.state)
        if self._grid.shown:
            self._draw_grid(table)
        if heat:
            heat.draw(table)
        pieces = {place: piece for place, one in things.items() if (piece := piece_for(bench, one))}
        if proof.scenario and not in_hand:
            marks = replace(marks_of(proof.rules, proof.state, None), patches=())
            draw_marks(table, marks, {things[place].entity or 0: piece for place, piece in pieces.items()})
        for thing in things.values():
            self._draw_shape(table, thing, faults.get(thing.place))
        self._draw_units(table, things, pieces)
        for thing in (things[one.place] for one in bench.picked):
            if thing.pose:
                draw_ring(table, thing.pose, radius_of(bench, thing, table.lens.zoom))
            else:
                table.line(thing.rim, TEXT, 2)
        self._name(table, things, pieces, faults)

    def draw_rulers(self, table: Table, area: FRect) -> None:
        """Along the top and the left of an area."""
        pen = table.pen
        pen.box((*area.topleft, area.width, RULERS), PANEL, radius=0)
        pen.box((*area.topleft, RULERS, area.height), PANEL, radius=0)
        for axis, figure in self._lines():
            x, y = table.lens.on_screen(Point(figure, figure))
            text = number(table.setup.metres(figure))
            if axis == 0 and area.x + RULERS <= x < area.right - 30:
                pen.box((x, area.y + RULERS - 9, 1, 9), SECONDARY, radius=0)
                pen.text(text if figure else str(table.setup.measure.worded(0)), (x + 4, area.y + 9), KEY, SECONDARY)
            elif axis and area.y + RULERS <= y < area.bottom - 14:
                pen.box((area.x + RULERS - 9, y, 9, 1), SECONDARY, radius=0)
                short = text if len(text) < 4 else f"{number(table.setup.metres(figure) / 1000)}k"
                pen.text(short if figure else "", (area.x + RULERS - 1, y + 9), KEY, SECONDARY, RIGHT)

    def _lines(self) -> list[tuple[int, float]]:
        square = self._grid.square
        return [
            (axis, step * square)
            for axis, side in enumerate(self._bench.setup.size)
            for step in range(int(side / square) + 1)
        ]

    def _draw_grid(self, table: Table) -> None:
        left, top = table.lens.on_screen(Point(0, 0))
        whole = FRect(left, top, *(side * table.lens.zoom for side in table.setup.size)).clip(table.pen.area)
        for axis, figure in self._lines():
            x, y = table.lens.on_screen(Point(figure, figure))
            if whole.y <= y <= whole.bottom if axis else whole.x <= x <= whole.right:
                line = table.pen.in_pixels(
                    FRect(whole.x, y, whole.width, 1) if axis else FRect(x, whole.y, 1, whole.height)
                )
                table.surface.fill(
                    "#161616", line.move_to(size=(max(1, line.width), max(1, line.height))), pygame.BLEND_RGB_ADD
                )

    def _zone_colour(self, name: str) -> str:
        """That of the side which deploys there, if any does."""
        data, state = self._bench.data, self._bench.proof.state
        sides = (side for side in named_at(data, "sides") if look_up(str(at(data, "sides", side, "deploy")), [name]))
        return next((livery_of(state, side).colour for side in sides if side in state.setup.sides), BONUS)

    def _draw_shape(self, table: Table, thing: Thing, fault: str | None) -> None:
        if thing.is_among(ZONES):
            colour = self._zone_colour(thing.name)
            table.wash([thing.rim], colour + ("20" if colour == BONUS else "48"))
            table.line(thing.rim, colour, 3, dash=7)
        elif thing.is_among(STRETCHES):
            table.line(thing.rim, TARGET, 1, dash=5)
            table.pen.shape(0, table.lens.on_screen(thing.points[-1]), 5, INK, hollow=TARGET)
        elif thing.shape and self._bench.proof.state.world.has(BATTLE, Picture):
            # What is traced over a picture is easily lost in it.
            table.line(thing.rim, GUN_ARC, 1)
        if thing.shape and fault == "error":
            table.line(thing.rim, PENALTY, 3)

    def _draw_units(self, table: Table, things: Mapping[Place, Thing], pieces: Mapping[Place, Piece]) -> None:
        world = self._bench.proof.state.world
        waiting = {place for place in pieces if world.has(things[place].entity or 0, Reserve)}
        for place in waiting:
            art.draw_base(*table.placed(pieces[place]), active=False)
            art.draw_ghost(*table.placed(pieces[place]))
        table.miniatures(
            {number: piece for number, (place, piece) in enumerate(pieces.items()) if place not in waiting}
        )
        for thing in things.values():
            if thing.pose and thing.place not in pieces:
                table.pen.shape(3, table.lens.on_screen(thing.pose), _MARKER, PENALTY, thing.pose.heading, INK)

    def _name(
        self, table: Table, things: Mapping[Place, Thing], pieces: Mapping[Place, Piece], faults: Mapping[Place, str]
    ) -> None:
        pen, lens = table.pen, table.lens
        labels = Labels(pen, (), map(table.area, pieces.values()))
        for place, thing in things.items():
            if thing.pose:
                area = (
                    table.area(pieces[place])
                    if place in pieces
                    else FRect(lens.on_screen(thing.pose), (0, 0)).inflate(24, 24)
                )
                keys = at(self._bench.data, *place)
                states = [
                    word
                    for key, word in (("hidden", tr("hidden")), ("reserve", tr("in reserve")))
                    if at(keys, key) not in (None, "false")
                ]
                if pen.area.colliderect(area):
                    labels.tag(area.inflate(0, -8), " · ".join((called(thing.name), *states)), TEXT)
                badge = Vector2(area.topright)
            else:
                badge = lens.on_screen(min(thing.rim, key=lambda point: point.y - point.x))
                top = lens.on_screen(thing.label_at)
                if thing.is_among(ZONES):
                    pill(pen, called(thing.name), top, INK, self._zone_colour(thing.name))
                elif thing.name and thing in self._bench.picked:
                    pill(pen, called(thing.name), top, TEXT, PILL)
            if place in faults:
                pen.shape(0, badge, 13, INK)
                pen.shape(0, badge, 11.5, PENALTY if faults[place] == "error" else TARGET)
                pen.icon("warn", badge - (0, 1), 15, INK)
