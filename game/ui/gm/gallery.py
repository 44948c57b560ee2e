"""A second window, for the players' screen or a projector. It is drawn from their side's view and nothing else."""

import pygame
from pygame import Event, Surface

from game.text import tr
from game.ui.app import Annex, App
from game.ui.flipbook import Flicker, Flipbook
from game.ui.kit.drawings import Drawings
from game.ui.kit.pen import Pen
from game.ui.play.focus import fighters
from game.ui.play.showing import Showing
from game.ui.play.sitting import Sitting
from game.ui.play.staging import Staging

_SIZE = (1280, 720)


class Gallery(Annex):
    def __init__(self, app: App, sitting: Sitting, side: str | None) -> None:
        """With no `side` it shows what every side may know."""
        # SDL adds a display's number to this to mean the middle of that one.
        middle = pygame.WINDOWPOS_CENTERED + min(1, pygame.display.get_num_displays() - 1)
        self.window = pygame.Window(tr("Éperon: the players’ screen"), _SIZE, (middle, middle), resizable=True)
        self._app, self._sitting, self._full, self._stale = app, sitting, False, True
        self.showing = sitting.gallery = Showing(sitting.match, side)
        self._staging = Staging.for_watching(self.showing, Pen(self.surface).area)
        self._staging.tableau.spared = {"bar"}
        self._drawings = Drawings()
        self._flipbook: Flipbook | None = None
        self._count = len(fighters(self.showing))

    @property
    def surface(self) -> Surface:
        return self.window.get_surface()

    def frame(self, seconds: float) -> None:
        """It never lags behind the GM's screen by more than that has still to show."""
        self.showing.play(seconds)
        if not self._sitting.playback.busy and len(self.showing.playback.told) < len(self._sitting.playback.told):
            self.showing.playback.skip()
        self._staging.follow(seconds)
        # Nobody can pan this window, so it makes room for a newcomer by itself.
        before, self._count = self._count, len(units := fighters(self.showing))
        if self._count > before:
            self._staging.tableau.camera.frame(units)
        if self._staging.has_changed(self.window.size) or self._stale:
            flicker = self._draw()
            self._flipbook, self._stale = flicker and Flipbook(self.surface, flicker), False
            self.window.flip()
        elif self._flipbook and self._flipbook.turn(self._draw):
            self.window.flip()

    def _draw(self) -> Flicker | None:
        self._drawings.suit(self.surface.size)
        self._staging.draw(pen := Pen(self.surface, drawings=self._drawings))
        return pen.flicker

    def handle(self, event: Event) -> None:
        self._stale = self._stale or event.type == pygame.WINDOWEXPOSED
        if event.type == pygame.WINDOWCLOSE:
            close_gallery(self._app, self._sitting)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self._full = not self._full
            self.window.set_fullscreen(desktop=True) if self._full else self.window.set_windowed()


def open_gallery(app: App, sitting: Sitting, side: str | None) -> None:
    if isinstance(app.annex, Gallery):
        app.annex.showing.watch_as(side)
        return
    try:
        app.annex = Gallery(app, sitting, side)
    except pygame.error as error:
        app.say(tr("No second window could be opened: {reason}", reason=str(error)))


def close_gallery(app: App, sitting: Sitting) -> None:
    if sitting.gallery:
        app.close_annex()
    sitting.gallery = None
