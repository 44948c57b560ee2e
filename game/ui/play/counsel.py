"""The screens of "Why?" and "Advise me": one position, and three options on it. The battle waits underneath."""

from abc import abstractmethod
from collections.abc import Callable
from copy import copy
from dataclasses import replace
from functools import partial

import pygame
from pygame import Event, FRect, Vector2

from game.ai.advice import Option
from game.battle.counsel import Counsel, counsel, puzzle_for_adviser
from game.battle.mind import LostThought, Thought
from game.battle.puzzle import Puzzle
from game.text import msg, tr
from game.turns.orders import Order
from game.turns.state import Decision, State
from game.ui.app import App, Screen
from game.ui.board.camera import Camera
from game.ui.board.labels import Labels
from game.ui.board.marks import draw_ghosts, draw_marks
from game.ui.board.options import draw_options, number_options
from game.ui.board.plates import nameplates
from game.ui.board.surroundings import draw_surroundings
from game.ui.board.table import Table, backdrop_of, traced
from game.ui.board.zones import draw_zones, name_zones, subjects_in
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.keys import ARROWS, ESCAPE, cap
from game.ui.kit.lettering import BODY, TITLE
from game.ui.kit.pen import Pen
from game.ui.kit.widgets import GAP, MARGIN, button, keyed_button, panel, side_mark
from game.ui.kit.words import PLAYERS, worded
from game.ui.palette import INK, SECONDARY, TARGET
from game.ui.panels.options import draw_cards
from game.ui.panels.thinking import NOTICEABLE, draw_thinking, pulse
from game.ui.play.looking import camera_tools, pan_by_key, turn_wheel
from game.ui.play.sitting import Sitting
from game.ui.scene.pieces import pieces_in
from game.world.geometry import Point, Pose, distance
from game.world.units import enemies_of, side_of

_HEADER, _BUTTON, _TOOL = 68, 150, 34
_ASIDE = 110  # kept clear each side of the options
_DIMMING = "24"  # in hex, so that the options stand out from the ground


class CounselScreen(Screen):
    """`counsel` is None until the computer has answered. `lit` is the option last pointed at."""

    own_keys = tuple(ARROWS)

    def __init__(self, app: App, sitting: Sitting, camera: Camera) -> None:
        self.app, self.sitting, self.camera = app, sitting, copy(camera)
        self._backdrop = backdrop_of(sitting.match.opening)
        self._thought: Thought[Counsel] | None = None
        self._held: Vector2 | None = None
        self._drawn: object = None

    @abstractmethod
    def _draw_heading(self, pen: Pen, area: FRect) -> None: ...

    @abstractmethod
    def _draw_cards(self, pen: Pen, room: FRect) -> float: ...

    def _put(self, puzzle: Puzzle, position: State, played: Order | None) -> None:
        self.leave()
        self.puzzle, self.position = puzzle, position
        self.counsel: Counsel | None = None
        self.lit, self._waited = 0, 0.0
        self._pieces = pieces_in(puzzle.rules, position)
        self._marks = replace(puzzle.rules.marks(position, puzzle.decision.unit), patches=())
        self._framed: FRect | None = None
        self._thought = self.app.mind.think(partial(counsel, played=played), puzzle)

    @property
    def options(self) -> tuple[Option, ...]:
        return self.counsel.options if self.counsel else ()

    def update(self, seconds: float) -> bool:
        self._waited += seconds
        self.camera.advance(seconds)
        if self._thought and self._thought.is_ready():
            try:
                self.counsel = self._thought.answer()
            except LostThought as lost:
                self.counsel = Counsel((), msg("The computer could not answer: {reason}", reason=str(lost)))
            self._thought = self._framed = None
        waiting = self._thought and self._waited > NOTICEABLE and pulse(self._waited) + 1
        scene = self.counsel, waiting, self.camera.lens, self._backdrop.finished, self._backdrop.sharp
        before, self._drawn = self._drawn, scene
        return before != scene

    def handle(self, event: Event, point: Vector2 | None) -> None:
        if event.type == pygame.KEYDOWN and event.key in ARROWS:
            pan_by_key(self.camera, event.key)
        elif point is not None and event.type == pygame.MOUSEWHEEL:
            turn_wheel(self.camera, event, point)
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button <= pygame.BUTTON_RIGHT:
            self._held = point if event.type == pygame.MOUSEBUTTONDOWN else None
        elif point is not None and event.type == pygame.MOUSEMOTION and self._held is not None:
            self.camera.pan(point - self._held)
            self._held = point

    def leave(self) -> None:
        if self._thought:
            self._thought.drop()

    def draw(self, pen: Pen) -> None:
        inner = pen.area.inflate(-2 * MARGIN, -2 * MARGIN)
        with pen.holding() as upper:
            header = panel(upper, (*inner.topleft, inner.width, _HEADER), TARGET).inflate(-2 * MARGIN, -30)
            close = Hotspot(
                "close", header.move_to(width=_BUTTON + 40).move_to(right=header.right), self.app.back, ESCAPE
            )
            keyed_button(upper, close, tr("Back to the battle"), tr("Esc"))
            self._draw_heading(upper, header.move_to(width=close.area.x - GAP - header.x))
            top, bottom = inner.top + _HEADER + GAP, self._draw_cards(upper, inner) if self.options else inner.bottom
            for index, (name, tip, act, keys) in enumerate(camera_tools(self.camera, self._frame)):
                area = (inner.right - _TOOL, top + (_TOOL + 6) * index, _TOOL, _TOOL)
                button(upper, name, area, "", act, keys=keys, icon=name, tip=tip)
            if self._thought and self._waited > NOTICEABLE:
                draw_thinking(upper, (inner.centerx, inner.bottom - 40), tr("Thinking"), self._waited)
            self.camera.stage = FRect(inner.x, top, inner.width, max(_HEADER, bottom - top)).inflate(-2 * _ASIDE, 0)
            if self.camera.stage != self._framed and self.counsel:
                self._frame()
            self._draw_board(Table(pen, self.camera.lens, self.position.setup), [one.area for one in upper.hotspots])

    def _draw_words(self, pen: Pen, area: FRect, title: str, note: str) -> None:
        """A remark takes the place of the note."""
        remark = self.counsel.remark if self.counsel else None
        side_mark(pen, self._pieces[self.puzzle.decision.unit].livery, (area.x + 7, area.y + 8), 7)
        pen.text(title, (area.x + 24, area.y + 6), TITLE, width=area.width - 24)
        text, colour = (str(remark), TARGET) if remark else (note, SECONDARY)
        pen.text(text, (area.x + 24, area.y + 32), BODY, colour, width=area.width - 24)

    def _draw_board(self, table: Table, covered: list[FRect]) -> None:
        view, pieces, unit = self.position, self._pieces, self.puzzle.decision.unit
        table.ground(self._backdrop, view)
        table.pen.box(table.pen.area, INK + _DIMMING, radius=0)
        draw_zones(table, view)
        draw_surroundings(table, self._marks, pieces)
        draw_marks(table, self._marks, pieces)
        table.miniatures(pieces, unit)
        own, plotting = (
            {one for one in pieces if side_of(view.world, one) == side}
            for side in (self.sitting.viewer, self.puzzle.decision.side)
        )
        bases = [area for _, area in draw_ghosts(table, self._marks, pieces, own, plotting)]
        anchors = draw_options(
            table, self.options, pieces[unit], self.lit, enemy=self.puzzle.decision.side != self.sitting.viewer
        )
        bases += (table.area(piece) for piece in pieces.values() if not (piece.fate or piece.shape))
        with table.pen.holding() as upper:
            labels = Labels(upper, covered, bases)
            labels.taken += anchors
            number_options(labels, self.options, anchors, self.lit)
            nameplates(table, labels, pieces, subjects_in(view))
            name_zones(table, labels, view, self.camera.stage)

    def _frame(self) -> None:
        """The options must be in sight, and what they are aimed at too if that leaves them legible."""
        points: list[Point | Pose] = [self._pieces[self.puzzle.decision.unit].pose]
        for paths, aim, circles in (option.trace for option in self.options):
            points += (*traced(*paths), *(aim or ()), *(circle.at for circle in circles))
        enemies = (self._pieces[one].pose for one in enemies_of(self.position.world, self.puzzle.decision.unit))
        nearest = sorted(enemies, key=lambda pose: distance(pose, points[0]))[:1]
        self._framed = self.camera.stage
        self.camera.frame(points, [one.quarry for one in self.options if one.quarry] or nearest)

    def _light(self, index: int) -> None:
        self.lit = index


class WhyScreen(CounselScreen):
    """`chapter` is that of the order being explained."""

    def __init__(self, app: App, sitting: Sitting, camera: Camera, chapter: int) -> None:
        super().__init__(app, sitting, camera)
        self._hindsight = sitting.hindsight
        self._chapters = sorted(self._hindsight.orders())
        self._turn_to(chapter)

    def _turn_to(self, chapter: int) -> None:
        self.chapter, hindsight = chapter, self._hindsight
        self._put(hindsight.puzzle(chapter), hindsight.position(chapter), hindsight.order(chapter))

    def _draw_heading(self, pen: Pen, area: FRect) -> None:
        place = self._chapters.index(self.chapter)
        steps = (("later", tr("Later"), "n", place + 1), ("earlier", tr("Earlier"), "p", place - 1))
        for index, (name, label, key, to) in enumerate(steps):
            face = area.move_to(width=_BUTTON - 30).move_to(right=area.right - index * (_BUTTON - 24))
            act = partial(self._turn_to, self._chapters[to]) if 0 <= to < len(self._chapters) else None
            keyed_button(pen, Hotspot(name, face, act, (ord(key),)), label, cap(key), dim=not act)
        unit, level = self._pieces[self.puzzle.decision.unit].name, PLAYERS[self.puzzle.level][0]
        title = tr("Why? {unit}, round {round}", unit=unit, round=self.position.turn.round)
        note = tr("{level}. The position is as it was then, and the odds suppose that nobody else moves.", level=level)
        self._draw_words(pen, area.move_to(width=area.width - 2 * _BUTTON + 40), title, note)

    def _draw_cards(self, pen: Pen, room: FRect) -> float:
        return draw_cards(pen, room, self.options, tr("Played"), self.lit, self._light, None)


class AdviceScreen(CounselScreen):
    """`adopt` is given the order that the player picks, and its name."""

    def __init__(
        self, app: App, sitting: Sitting, camera: Camera, decision: Decision, adopt: Callable[[Order, str], object]
    ) -> None:
        super().__init__(app, sitting, camera)
        self._adopt = adopt
        puzzle = puzzle_for_adviser(sitting.match, decision)
        self._put(puzzle, puzzle.view, None)

    def _draw_heading(self, pen: Pen, area: FRect) -> None:
        title = tr("Advice for {unit}", unit=self._pieces[self.puzzle.decision.unit].name)
        self._draw_words(
            pen, area, title, tr("From an ace who knows only what you know. Nothing is played until you confirm it.")
        )

    def _draw_cards(self, pen: Pen, room: FRect) -> float:
        return draw_cards(pen, room, self.options, tr("Advised"), self.lit, self._light, self._take)

    def _take(self, option: Option) -> None:
        self.app.back()
        self._adopt(option.order, worded(option.caption.title))
