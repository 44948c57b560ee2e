"""Watching a battle again, an order at a time."""

from functools import partial

import pygame
from pygame import Event, FRect, Vector2

from game.battle.match import Match
from game.battle.mind import LostThought, Thought
from game.battle.puzzle import Puzzle
from game.text import tr
from game.turns.orders import Order
from game.ui.app import ESCAPE, App, Screen
from game.ui.dialogs import Dialog
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import LABEL, NOTE
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.widgets import MARGIN, button, panel
from game.ui.palette import ACCENT, RULE, SECONDARY, TEXT
from game.ui.play.exports import export_menu
from game.ui.play.showing import Showing
from game.ui.play.staging import Staging

SPEEDS = (1, 2, 4, 8)


class ReplayScreen(Screen):
    """`at` counts the chapters shown. A battle that `unfolds` is played by the computer as it is watched."""

    def __init__(self, app: App, match: Match, *, unfolds: bool = False) -> None:
        self.app, self.match = app, match
        self.dialog: Dialog | None = None
        self.at, self.playing, self.speed = 1, True, SPEEDS[0]
        # One that can still be resumed keeps its secrets.
        self.showing = Showing(match, None, sees_all=unfolds or match.custom.gm or bool(match.state.turn.result))
        self.showing.jump(self.at)
        self._staging = Staging.for_watching(self.showing, app.area)
        self._staging.tableau.spared = {"bar"}
        self._unfolds = unfolds
        self._thought: Thought[Order] | None = None

    def leave(self) -> None:
        if self._thought:
            self._thought.drop()

    def update(self, seconds: float) -> bool:
        self._unfold()
        if not self.dialog:
            self.showing.playback.advance(seconds * self.speed)
            if self.playing and not self.showing.playback.busy and self.at < len(self.match.story):
                self._step()
            self._staging.follow(seconds)
        return self._staging.has_changed(self.at, len(self.match.story))

    def handle(self, event: Event, point: Vector2 | None) -> None:
        if not self.dialog:
            self._staging.tableau.gestures.handle(event, point)

    def draw(self, pen: Pen) -> None:
        bar = panel(pen, self._staging.draw(pen).bar).inflate(-2 * MARGIN, -16)
        self._draw_track(pen, FRect(bar.x, bar.y, bar.width, 22))
        x, y = bar.x, bar.bottom - 34
        for name, icon, act, keys, tip in (
            ("earlier", "back", partial(self._go, self.at - 1), (pygame.K_LEFT,), tr("The order before (←)")),
            ("play", "pause" if self.playing else "play", self._toggle, (pygame.K_SPACE,), tr("Play or pause (Space)")),
            ("later", "onward", self._onward, (pygame.K_RIGHT,), tr("The next order (→)")),
        ):
            button(pen, name, (x, y, 44, 34), "", act, icon=icon, keys=keys, tip=tip, lit=name == "play")
            x += 50
        button(pen, "speed", (x, y, 52, 34), f"×{self.speed}", self._quicken, keys=(pygame.K_s,), tip=tr("Speed (S)"))
        count = tr("Order {number} of {count}", number=self.at - 1, count=len(self.match.story) - 1)
        pen.text(count, (bar.right - 240, y + 17), NOTE, SECONDARY, RIGHT)
        button(pen, "export", (bar.right - 226, y, 110, 34), tr("Export…"), self._export, style=LABEL)
        button(pen, "close", (bar.right - 110, y, 110, 34), tr("Close"), self.app.back, keys=ESCAPE, style=LABEL)
        if self.dialog:
            self.dialog(pen)

    def _draw_track(self, pen: Pen, area: FRect) -> None:
        """There is a mark where each round begins."""
        story = self.match.story
        step = area.width / len(story)
        pen.box((area.x, area.centery - 3, area.width, 6), RULE, radius=3)
        pen.box((area.x, area.centery - 3, step * self.at, 6), ACCENT, radius=3)
        for index, chapter in enumerate(story):
            left = area.x + step * index
            pen.hot(
                Hotspot(
                    f"order {index}", FRect(left, area.y, step, area.height), partial(self._go, index + 1), slides=True
                )
            )
            if index and chapter.after.turn.round != story[index - 1].after.turn.round:
                pen.box((left + step - 1, area.centery - 7, 2, 14), SECONDARY, radius=0)
        pen.shape(0, (area.x + step * self.at, area.centery), 7, TEXT)

    def _unfold(self) -> None:
        if not self._unfolds or not (decision := self.match.decision):
            return
        thought = self._thought = self._thought or self.app.mind.think(Puzzle.solve, self.match.puzzle(decision))
        if thought.is_ready():
            self._thought = None
            try:
                self.match.play(thought.answer())
            except LostThought as lost:
                self._unfolds = False
                self.app.say(str(lost))

    def _step(self) -> None:
        chapter, self.at = self.match.story[self.at], self.at + 1
        self.showing.show(chapter.beats, chapter.after)

    def _onward(self) -> None:
        self.playing = False
        self.showing.playback.skip()
        if self.at < len(self.match.story):
            self._step()

    def _go(self, chapters: int) -> None:
        self.at, self.playing = max(1, chapters), False
        self.showing.jump(self.at)

    def _toggle(self) -> None:
        self.playing = not self.playing

    def _quicken(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def _export(self) -> None:
        state = self.match.story[self.at - 1].after
        self.dialog = export_menu(self.app, state, partial(setattr, self, "dialog"), self.match)
