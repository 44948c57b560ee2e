"""Everything on the board of a showing, from the ground up to the labels."""

from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from pygame import RLEACCEL, SRCALPHA, FRect, Surface, Vector2

from game.settings import settings
from game.turns.marks import Marks
from game.turns.queries import marks_of
from game.turns.state import State
from game.ui import art
from game.ui.allowance import allowance
from game.ui.backdrop import Backdrop
from game.ui.board.dice import draw_dice
from game.ui.board.effects import draw_effects, draw_exhausts, draw_fallen, draw_smoke, jolt
from game.ui.board.labels import Habits, Labels
from game.ui.board.litter import draw_litter
from game.ui.board.marks import draw_ghosts, draw_marks, name_marks
from game.ui.board.plan import PlanPainter
from game.ui.board.plates import nameplates
from game.ui.board.ruler import draw_ruler
from game.ui.board.shading import Shading, dim
from game.ui.board.signposts import draw_signposts
from game.ui.board.slide import Slide
from game.ui.board.surroundings import draw_surroundings
from game.ui.board.table import Table
from game.ui.board.treads import draw_treads
from game.ui.board.verdicts import draw_verdicts
from game.ui.board.zones import draw_musters, draw_zones, name_zones, subjects_in
from game.ui.flipbook import Flicker
from game.ui.kit.pen import Pen
from game.ui.panels.guide import Guide
from game.ui.play.gestures import Drag, Gestures
from game.ui.play.orders import Orders
from game.ui.scene.pieces import Piece
from game.world.units import side_of

_FLICKERS_A_SECOND = 12
_PLANNING = (Drag.PATH, Drag.POINT, Drag.BOW)


class _Pace(Enum):
    REST = auto()
    HASTE = auto()  # labels keep their habits
    PAN = auto()  # and the whole board slides
    DRAG = auto()  # or only the plan is drawn anew


class _Places(NamedTuple):
    """Where things were drawn: what stands for each unit, the handle on the ghost's bow, and all that labels avoid."""

    units: list[tuple[int, FRect]]
    handle: Vector2 | None
    taken: list[FRect]

    def moved(self, shift: Vector2) -> "_Places":
        units = [(unit, area.move(shift)) for unit, area in self.units]
        return _Places(units, self.handle and self.handle + shift, [area.move(shift) for area in self.taken])


class _Still(NamedTuple):
    """What a dragged move does not change: the `floor` under it, and a clear `cover` of miniatures and nameplates."""

    floor: Surface
    cover: Surface
    places: _Places
    plates: Habits


class Board:
    """In a brisk window it cuts corners while something moves, and then owes a picture that cuts none."""

    def __init__(self, gestures: Gestures, backdrop: Backdrop, guide: Guide, orders: Orders | None) -> None:
        self.clock = 0.0  # of flames and smoke, which keep their own pace whatever the speed of the showing
        self._sitting, self._camera, self._gestures = gestures.sitting, gestures.camera, gestures
        self._backdrop, self._guide, self._orders = backdrop, guide, orders
        self._painter: PlanPainter | None = None
        self._shading = Shading()
        self._marked: tuple[State | None, int | None, Marks] = None, None, Marks()
        self._last = self._camera.lens, False, 0.0  # a picture's lens, whether it had panned, and the playback's clock
        self._habits: Habits = {}
        self._slide: tuple[object, Slide[_Places]] | None = None
        self._still: tuple[object, _Still] | None = None

    @property
    def marks(self) -> Marks:
        sitting = self._sitting
        view, acting, marks = self._marked
        if view is not sitting.view or acting != sitting.acting:
            marks = marks_of(sitting.match.rules, sitting.view, sitting.acting)
            self._marked = sitting.view, sitting.acting, marks
        return marks

    def draw(self, pen: Pen, covered: list[FRect]) -> None:
        """Labels keep clear of what is `covered`."""
        sitting, gestures, planner = self._sitting, self._gestures, self._sitting.planner
        table, pace = Table(pen, self._camera.lens, sitting.view.setup), self._pace()
        if not self._painter or self._painter.planner is not planner:
            self._painter = PlanPainter(planner, self._shading) if planner else None
        if pace is _Pace.REST:
            self._habits = {}
        slide, still, self._slide, self._still = self._slide, self._still, None, None
        if pace is _Pace.PAN:
            places = self._slide_on(table, covered, slide)
        elif pace is _Pace.DRAG and self._painter:
            places = self._drag_on(table, covered, self._painter, still)
        else:
            (places,) = filter(None, self._paint(covered, table, None))
        gestures.places, gestures.handle_at, _ = places
        if gestures.ruler:
            arcs = () if sitting.acting is None else sitting.match.rules.arcs(sitting.view, sitting.acting)
            draw_ruler(table, sitting.view.world, *gestures.ruler, arcs)

    def _pace(self) -> _Pace:
        """From what has moved since the last picture."""
        playback, planner, drag, lens = (
            self._sitting.playback,
            self._sitting.planner,
            self._gestures.drag,
            self._camera.lens,
        )
        before, had_panned, played = self._last
        panned = lens != before and lens.zoom == before.zoom
        self._last = lens, panned, playback.clock
        passing = lens != before or (playback.lively and played != playback.clock)
        if not (allowance.is_limited and (drag or passing or (planner and not planner.preview.is_whole))):
            return _Pace.REST
        allowance.owing |= not drag
        if playback.lively or lens.zoom != before.zoom:
            return _Pace.HASTE
        # One step of a pan, as by a key, is not worth a slide.
        if drag is Drag.PAN or (panned and had_panned):
            return _Pace.PAN
        return _Pace.DRAG if drag in _PLANNING else _Pace.HASTE

    def _phase(self) -> int:
        """Of the loop of flames and smoke, as it is shown while nothing else moves."""
        return 0 if settings().reduced_motion else int(self.clock % art.FIRE_LOOP * _FLICKERS_A_SECOND)

    def _facts(self, table: Table) -> object:
        """What the board depends on while nothing is being shown, but for the plan and the camera's place."""
        playback, size = self._sitting.playback, table.surface.size
        return (
            playback,
            playback.view,
            playback.edition,
            self._painter,
            self._gestures.hovered,
            table.zoom,
            size,
            settings(),
        )

    def _slide_on(self, table: Table, covered: list[FRect], last: tuple[object, Slide[_Places]] | None) -> _Places:
        planner, paint = self._sitting.planner, partial(self._paint, covered)
        facts = self._facts(table), planner and (planner.stance, planner.preview)
        self._slide = last if last and last[0] == facts else (facts, Slide(table, paint))
        found, shift = self._slide[1].draw(table, paint, partial(table.ground, self._backdrop, self._sitting.view))
        places = found.moved(shift)
        with table.pen.holding() as upper:
            labels = Labels(upper, covered, ())
            labels.taken += places.taken
            self._point_the_way(table, labels, self._sitting.playback.pieces())
        return places

    def _drag_on(
        self, table: Table, covered: list[FRect], painter: PlanPainter, last: tuple[object, _Still] | None
    ) -> _Places:
        """The nameplates stay as they were when the ghost was picked up, and it passes over them."""
        pieces, facts = self._sitting.playback.pieces(), (self._facts(table), table.origin)
        self._still = last if last and last[0] == facts else (facts, self._take_still(table, pieces, covered))
        floor, cover, (units, _, taken), plates = self._still[1]
        table.surface.blit(floor)
        _finish(painter.under_miniatures(table, pieces, dims=False))
        draw_marks(table, self.marks, pieces)
        table.surface.blit(cover)
        with table.pen.holding() as upper:
            labels = Labels(upper, covered, (area for _, area in units), self._habits)
            labels.taken, labels.placed = list(taken), dict(plates)
            handle = self._draw_ghost(table, labels, pieces)
            chips = self._label_the_rest(table, labels, pieces, self.marks, slides=False)
        return _Places(units + chips, handle, labels.taken)

    def _take_still(self, table: Table, pieces: Mapping[int, Piece], covered: list[FRect]) -> _Still:
        _finish(self._paint_floor(table, pieces, self.marks))
        dim(table)
        clear = Table(table.pen.on(Surface(table.surface.size, SRCALPHA)), table.lens, table.setup)
        units = self._stand_miniatures(clear, pieces, self.marks)
        with clear.pen.holding() as upper:
            self._name(clear, labels := Labels(upper, covered, (area for _, area in units), self._habits), pieces)
        clear.surface.set_alpha(255, RLEACCEL)  # so that what is clear takes no time
        return _Still(table.surface.copy(), clear.surface, _Places(units, None, labels.taken), labels.placed)

    def _paint(self, covered: list[FRect], table: Table, margin: Vector2 | None) -> Iterator[_Places | None]:
        """In steps, between which it yields None. With a `margin` it is a slide's, and wider than the screen."""
        playback, pieces = self._sitting.playback, self._sitting.playback.pieces()
        # Those that stand beside a unit would be left behind by its move.
        marks = replace(self.marks, drifts=(), courses=(), patches=()) if playback.flights else self.marks
        while margin and self._slide and not self._backdrop.prepare(table.surface, table.origin, table.zoom):
            yield None
        yield from self._paint_floor(table, pieces, marks)
        if self._painter:
            yield from self._painter.under_miniatures(table, pieces)
        draw_marks(table, marks, pieces)
        yield None
        units = self._stand_miniatures(table, pieces, marks)
        yield None
        with table.pen.holding() as upper:
            panels = [area.move(margin) for area in covered] if margin else covered
            labels = Labels(upper, panels, (area for _, area in units), self._habits)
            handle = self._draw_ghost(table, labels, pieces)
            self._name(table, labels, pieces)
            yield None
            chips = self._label_the_rest(table, labels, pieces, marks, slides=bool(margin))
        yield _Places(units + chips, handle, labels.taken)

    def _paint_floor(self, table: Table, pieces: Mapping[int, Piece], marks: Marks) -> Iterator[None]:
        view, playback = self._sitting.view, self._sitting.playback
        table.ground(self._backdrop, view)
        yield None
        draw_litter(table, playback)
        draw_fallen(table, playback)
        draw_treads(table, playback, pieces)
        draw_zones(table, view)
        draw_musters(table, view)
        draw_surroundings(table, marks, pieces, playback.busy_for, playback.cruises if marks.traffic else 0)
        yield None

    def _stand_miniatures(self, table: Table, pieces: Mapping[int, Piece], marks: Marks) -> list[tuple[int, FRect]]:
        """With their flames, their shots, and the ghosts of moves already plotted. Returns what each covers."""
        sitting, playback = self._sitting, self._sitting.playback
        draw_exhausts(table, playback, pieces)
        clock = self.clock if playback.lively else self._phase() / _FLICKERS_A_SECOND
        flickering = [*table.miniatures(pieces, sitting.acting, clock), *draw_smoke(table, pieces, marks.wind, clock)]
        table.pen.flicker = Flicker(flickering, self._phase) if flickering else None
        draw_effects(table, playback, pieces)
        jolt(table, playback)
        units = [(unit, table.area(one)) for unit, one in pieces.items() if not (one.fate or one.shape)]
        if self._painter:
            own = {unit for unit in pieces if side_of(sitting.view.world, unit) == sitting.viewer}
            units += draw_ghosts(table, marks, pieces, own, own)
        return units

    def _draw_ghost(self, table: Table, labels: Labels, pieces: Mapping[int, Piece]) -> Vector2 | None:
        """Returns where its handle is."""
        if not self._painter:
            return None
        self._painter.over_miniatures(table, pieces, labels)
        return self._painter.draw_handle(table, pieces, labels)

    def _name(self, table: Table, labels: Labels, pieces: Mapping[int, Piece]) -> None:
        steered = self._painter.planner.unit if self._painter and self._painter.fan else None
        flagged = subjects_in(self._sitting.view)
        nameplates(table, labels, pieces, flagged, steered, self._gestures.hovered, self._guide.about)

    def _label_the_rest(
        self, table: Table, labels: Labels, pieces: Mapping[int, Piece], marks: Marks, *, slides: bool
    ) -> list[tuple[int, FRect]]:
        """Returns each enemy's chip."""
        playback, painter, chips = self._sitting.playback, self._painter, {}
        if painter and self._orders:
            chips = painter.label_targets(table, pieces, labels)
            painter.label_order(
                table, pieces, labels, None if self._gestures.drag in _PLANNING else self._orders.confirm
            )
        self._habits = labels.placed
        if not slides:
            self._point_the_way(table, labels, pieces)
        name_marks(table, labels, marks)
        if painter:
            painter.label_ranges(table, labels)
            labels.taken += painter.room_to_drag(table)
        if playback.lively:
            with_fallen = {**playback.fallen, **pieces}
            draw_verdicts(table, labels, playback, with_fallen)
            draw_dice(table, labels, playback, with_fallen, self._camera.stage)
        return list(chips.items())

    def _point_the_way(self, table: Table, labels: Labels, pieces: Mapping[int, Piece]) -> None:
        """These labels keep to the edge of the stage, so they never slide."""
        name_zones(table, labels, self._sitting.view, self._camera.stage)
        if planner := self._sitting.planner:
            enemies = (pieces[unit] for unit in (*planner.preview.targets, *planner.preview.awaited) if unit in pieces)
            eye = pieces[planner.unit].pose
            draw_signposts(table, labels, self._camera.stage, eye, (one for one in enemies if not one.shape))


def _finish(steps: Iterator[None]) -> None:
    deque(steps, maxlen=0)
