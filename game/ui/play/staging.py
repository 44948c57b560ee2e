"""A camera that follows a showing, and the picture through it."""

import math
from collections.abc import Callable

from pygame import FRect

from game.settings import settings
from game.turns.events import Flourish
from game.ui.board.camera import Camera
from game.ui.kit.pen import Pen
from game.ui.panels.layout import Layout
from game.ui.panels.thinking import pulse
from game.ui.play.focus import action, everything, fighters, handwork, is_dragged, pack, subject, usual_length
from game.ui.play.gestures import Gestures
from game.ui.play.showing import Showing
from game.ui.play.soundtrack import Soundtrack
from game.ui.play.tableau import Tableau

_OVERHANG = 24  # of the buttons at its top right, over the part of the stage that the camera leaves empty


def camera_for(showing: Showing, screen: FRect) -> Camera:
    return Camera(showing.view.setup.size, Layout(screen).stage, everything(showing), usual_length(showing.view))


class Staging:
    def __init__(self, tableau: Tableau) -> None:
        self.tableau = tableau
        self._soundtrack = Soundtrack(tableau.sitting)
        self._followed: tuple[object, object] = None, None
        self._drawn: object = None
        self._playback = tableau.sitting.playback

    @staticmethod
    def for_watching(showing: Showing, screen: FRect, open_rule: Callable[[str], object] | None = None) -> "Staging":
        camera = camera_for(showing, screen)
        return Staging(Tableau(showing, camera, Gestures(showing, camera, lambda unit: None), open_rule=open_rule))

    def follow(self, seconds: float) -> None:
        showing, camera = self.tableau.sitting, self.tableau.camera
        self._soundtrack.follow(seconds)
        self.tableau.board.clock += seconds
        camera.advance(seconds)
        self._follow_a_jump()
        rides = not settings().reduced_motion
        camera.ride(pack(showing) if rides and showing.playback.cruising else (), seconds)
        if not (rides and (coming := showing.playback.coming) and coming.flourish is Flourish.CRUISE):
            self._frame_the_action()

    def has_changed(self, *besides: object) -> bool:
        """Since this was last asked, but for the flicker of flames."""
        showing, backdrop = self.tableau.sitting, self.tableau.backdrop
        playback = showing.playback
        clock = playback.clock if playback.lively else None
        waiting = showing.thinker and pulse(showing.waited) + 1
        scene = clock, id(playback.view), showing.planner, waiting, self.tableau.camera.lens
        before, self._drawn = self._drawn, (scene, backdrop.finished, backdrop.sharp, besides)
        return before != self._drawn

    def draw(self, pen: Pen) -> Layout:
        layout = Layout(pen.area)
        self.tableau.draw(pen, layout)
        top = self.tableau.asks_in(layout).bottom - _OVERHANG
        self.tableau.camera.stage = layout.stage.clip(FRect(0, top, pen.area.width, self.tableau.bar_top - top))
        return layout

    def _follow_a_jump(self) -> None:
        """To another moment, at which the units may be anywhere. If nothing has been shown yet, it is a cut."""
        showing, camera = self.tableau.sitting, self.tableau.camera
        before, self._playback = self._playback, showing.playback
        if before is not showing.playback and not showing.planner:
            camera.follow(action(showing) or fighters(showing), fighters(showing))
            if self._drawn is None:
                camera.advance(math.inf)

    def _frame_the_action(self) -> None:
        """Unless the player has moved the camera, it also makes room for a choice's path and for the list of them."""
        showing = self.tableau.sitting
        camera = self.tableau.camera
        gestures = self.tableau.gestures
        marks = self.tableau.board.marks
        planner, (watched, framed) = showing.planner, self._followed
        now = subject(showing), (planner and (planner.choice, is_dragged(planner)), tuple(camera.stage))
        if (now[0] != watched or (now[1] != framed and not camera.steered)) and not gestures.drag:
            self._followed = now
            if now[0] and (points := action(showing)):
                points += marks.focus if planner else ()
                rest = fighters(showing) + [point for patch in marks.patches for point in patch.shape.points]
                before = camera.lens
                camera.follow(points, rest, handwork(showing), closing=now[0] != watched)
                if now[0] != watched or camera.gliding or camera.lens != before:
                    gestures.hover(None)
                    gestures.ruler = None
