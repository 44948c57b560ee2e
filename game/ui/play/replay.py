"""The timeline: a battle watched again, forwards or backwards, and played on from any point."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial

import pygame
from pygame import Event, FRect, Vector2

from game.battle import timeline
from game.battle.match import HUMAN, Match, Seat
from game.battle.mind import LostThought, Thought
from game.battle.puzzle import Puzzle
from game.text import number, tr
from game.turns.orders import Order
from game.ui.app import App, Screen
from game.ui.dialogs import Dialog, Option, draw_menu
from game.ui.kit.keys import ARROWS, ENTER, ESCAPE, with_key
from game.ui.kit.lettering import LABEL, NOTE
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.widgets import MARGIN, button, panel
from game.ui.kit.words import worded
from game.ui.palette import SECONDARY, TARGET
from game.ui.play.exports import export_menu
from game.ui.play.focus import everything
from game.ui.play.looking import camera_tools, pan_by_key
from game.ui.play.showing import Showing
from game.ui.play.staging import Staging
from game.ui.play.toolbar import draw_tools
from game.ui.play.track import Stop, draw_track, stops_of
from game.ui.rulebook import open_rulebook

SPEEDS = (1.0, 2.0, 4.0, 8.0, 16.0, 0.5)

_HEIGHT, _BUTTON, _GAP = 138, 34, 6
_REWINDING = 2  # orders a second, at normal speed


class ReplayScreen(Screen):
    """`place` counts the orders shown, and `way` is 1 while it plays, -1 while it rewinds, or else 0.

    Until a battle is over it shows only what `eye` saw, or else its one player, or else everyone. One that `unfolds`
    is played by the computer as it is watched. `play_on` takes up a battle; with none, it can only be watched.
    """

    own_keys = tuple(ARROWS)

    def __init__(
        self,
        app: App,
        match: Match,
        play_on: Callable[[Match], object] | None = None,
        *,
        eye: str | None = None,
        unfolds: bool = False,
    ) -> None:
        self.app, self.match = app, match
        self.dialog: Dialog | None = None
        self.place, self.way, self.speed = 0, 1, SPEEDS[0]
        eye = eye or (match.humans[0] if len(match.humans) == 1 else None)
        self.showing = Showing(match, eye, sees_all=unfolds or match.custom.gm or bool(match.state.turn.result))
        self._stops = self._survey()
        self.showing.jump(self.moment)
        self._staging = Staging.for_watching(
            self.showing, app.area, partial(open_rulebook, app, match.state.setup.ruleset)
        )
        self._staging.tableau.spared = {"bar"}
        self._play_on, self._unfolds = play_on, unfolds
        self._rewound = 0.0
        self._thought: Thought[Order] | None = None

    @property
    def moment(self) -> int:
        return self._stops[self.place].moment

    def start_at(self, moment: int, *, playing: bool) -> "ReplayScreen":
        self._go(bisect_right([stop.moment for stop in self._stops], moment) - 1)
        self.way = int(playing)
        return self

    def leave(self) -> None:
        if self._thought:
            self._thought.drop()

    def update(self, seconds: float) -> bool:
        self._unfold()
        if not self.dialog:
            self._run(seconds * self.speed)
            self._staging.follow(seconds)
        return self._staging.has_changed(self.place, self.way, len(self._stops))

    def handle(self, event: Event, point: Vector2 | None) -> None:
        if self.dialog:
            return
        if event.type == pygame.KEYDOWN and event.key in ARROWS and event.mod & pygame.KMOD_SHIFT:
            pan_by_key(self._staging.tableau.camera, event.key)
        elif event.type == pygame.KEYDOWN and event.key in ARROWS:
            across, down = ARROWS[event.key]
            self._by_round(down) if down else self._by_order(across)
        else:
            self._staging.tableau.gestures.handle(event, point)

    def draw(self, pen: Pen) -> None:
        layout, camera = self._staging.draw(pen), self._staging.tableau.camera
        draw_tools(pen, layout, camera_tools(camera, lambda: camera.frame(everything(self.showing))))
        whole = panel(pen, layout.bar.move_to(height=_HEIGHT).move_to(bottom=layout.bar.bottom), TARGET)
        camera.stage = camera.stage.clip(FRect(0, 0, pen.area.width, whole.top))
        bar = whole.inflate(-2 * MARGIN, -20)
        track = FRect(bar.x + 8, bar.y, bar.width - 16, 42)
        draw_track(pen, track, self._stops, self.place, lambda: self.app.pointer, self._go)
        self._draw_transport(pen, FRect(bar.x, bar.bottom - 2 * _BUTTON - _GAP, bar.width, _BUTTON))
        self._draw_ways_out(pen, FRect(bar.x, bar.bottom - _BUTTON, bar.width, _BUTTON))
        if self.dialog:
            self.dialog(pen)

    def _draw_transport(self, pen: Pen, row: FRect) -> None:
        face, rewinding, playing = row.move_to(width=44), self.way < 0, self.way > 0
        for name, icon, act, key, tip in (
            ("earlier round", "first", partial(self._by_round, -1), "up", tr("The round before")),
            ("earlier", "back", partial(self._by_order, -1), "left", tr("The order before")),
            ("rewind", "pause" if rewinding else "rewind", partial(self._toggle, -1), "b", tr("Play backwards")),
            ("play", "pause" if playing else "play", partial(self._toggle, 1), "space", tr("Play or pause")),
            ("later", "onward", partial(self._by_order, 1), "right", tr("The next order")),
            ("later round", "last", partial(self._by_round, 1), "down", tr("The next round")),
        ):
            keys = () if (code := pygame.key.key_code(key)) in ARROWS else (code,)
            button(pen, name, face, "", act, icon=icon, keys=keys, tip=with_key(tip, key), lit=name == "play")
            face = face.move(face.width + _GAP, 0)
        speed, tip = f"×{number(self.speed)}", with_key(tr("Speed"), "s")
        button(pen, "speed", face.move_to(width=56), speed, self._quicken, keys=(pygame.K_s,), tip=tip)
        count = tr("Timeline: order {number} of {count}", number=self.place, count=len(self._stops) - 1)
        pen.text(count, row.midright, NOTE, SECONDARY, RIGHT)

    def _draw_ways_out(self, pen: Pen, row: FRect) -> None:
        if self._play_on:
            open_ = not self.match.story[self.moment - 1].after.turn.result
            tip = tr("As a new battle, with new dice. The one that you are watching is left as it is.")
            act = self._choose_a_side if open_ else None
            button(pen, "play on", row.move_to(width=244), tr("Play on from here"), act, keys=ENTER, tip=tip)
        close = row.move_to(width=110).move_to(right=row.right)
        button(pen, "export", close.move(-close.width - _GAP, 0), tr("Export…"), self._export, style=LABEL)
        button(pen, "close", close, tr("Close"), self.app.back, keys=(*ESCAPE, pygame.K_j), style=LABEL)

    def _survey(self) -> list[Stop]:
        return stops_of(self.match, timeline.moments(self.match, self.showing.eye), self.showing.eye)

    def _unfold(self) -> None:
        if not self._unfolds or not (decision := self.match.decision):
            return
        thought = self._thought = self._thought or self.app.mind.think(Puzzle.solve, self.match.puzzle(decision))
        if thought.is_ready():
            self._thought = None
            try:
                if timeline.seen_in(self.match.play(thought.answer()), self.showing.eye):
                    self._stops = self._survey()
            except LostThought as lost:
                self._unfolds = False
                self.app.say(str(lost))

    def _run(self, seconds: float) -> None:
        self.showing.playback.advance(seconds)
        if self.way < 0:
            steps, self._rewound = divmod(self._rewound + seconds * _REWINDING, 1)
            if steps:
                self._go(self.place - int(steps))
                self.way = -1 if self.place else 0
        elif self.way and not self.showing.playback.busy and not self._step():
            self.way = int(self._unfolds and bool(self.match.decision))

    def _step(self) -> bool:
        """Whether there was another order to show."""
        if self.place + 1 >= len(self._stops):
            return False
        start, self.place = self.moment, self.place + 1
        for chapter in self.match.story[start : self.moment]:
            self.showing.show(chapter.beats, chapter.after)
        return True

    def _by_order(self, way: int) -> None:
        if way < 0:
            self._go(self.place - 1)
        else:
            self._go(self.place)
            self._step()

    def _by_round(self, way: int) -> None:
        stops = self._stops
        starts = [place for place in range(1, len(stops)) if stops[place].round != stops[place - 1].round]
        ahead = [place for place in (0, *starts, len(stops) - 1) if (place - self.place) * way > 0]
        self._go(min(ahead, key=lambda place: abs(place - self.place), default=self.place))

    def _go(self, place: int) -> None:
        self.place, self.way = max(0, min(place, len(self._stops) - 1)), 0
        self.showing.jump(self.moment)

    def _toggle(self, way: int) -> None:
        if way > self.way >= 0 and self.place == len(self._stops) - 1 and not self.showing.playback.busy:
            self._go(0)
        self.way = 0 if self.way == way else way

    def _quicken(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def _choose_a_side(self) -> None:
        """Only a battle between computers has to ask."""
        if self.match.humans:
            self._take_up()
            return
        options = [Option(f"as {side}", worded(side), partial(self._take_up, side)) for side in self.match.seats]
        cancel = Option("cancel", tr("Cancel"), partial(setattr, self, "dialog", None), ESCAPE)
        self.dialog = partial(draw_menu, heading=tr("Which side will you play?"), options=[*options, cancel])

    def _take_up(self, side: str = "") -> None:
        assert self._play_on
        is_present = self.moment == len(self.match.story) and not side
        match = self.match if is_present else timeline.played_on_from(self.match, self.moment)
        if side:
            match.seats[side] = Seat(HUMAN)
        self._play_on(match)

    def _export(self) -> None:
        state = self.match.story[self.moment - 1].after
        self.dialog = export_menu(self.app, state, partial(setattr, self, "dialog"), self.match)
