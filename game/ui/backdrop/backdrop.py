"""A map's picture: coarse at once, and fine when a background thread has painted it."""

import atexit
import threading
import weakref
from functools import lru_cache

import pygame

from game.ui.backdrop.painting import Painting
from game.ui.backdrop.viewport import Picture, Viewport
from game.world.terrain import Feature

FULL_SCALE = 10.0  # pixels per metre
FULL_PIXELS = 16_000_000
FIRST_PIXELS = 200_000


class _Painter(threading.Thread):
    """Paints the full picture. It does not refer to its backdrop, which can therefore be dropped meanwhile."""

    # Painters take turns, so that a list of maps leaves a core to the interface.
    _turn = threading.Lock()

    def __init__(self, painting: Painting) -> None:
        super().__init__(name="backdrop", daemon=True)
        self._painting = painting
        self.cancelled = threading.Event()
        self.picture: Picture | None = None

    def run(self) -> None:
        picture = self._painting.blank(FULL_SCALE, FULL_PIXELS)
        for tile in picture.tiles():
            with self._turn:
                if self.cancelled.is_set():
                    return
                self._painting.paint(picture, tile)
        self.picture = picture


@atexit.register
def _stop_painters() -> None:
    """A daemon thread that is still inside numpy or SDL can crash the interpreter as it shuts down."""
    painters = [thread for thread in threading.enumerate() if isinstance(thread, _Painter)]
    for painter in painters:
        painter.cancelled.set()
    for painter in painters:
        painter.join()


class Backdrop:
    """The terrain of a map whose size is in metres. Use it from one thread."""

    def __init__(self, size: tuple[float, float], features: tuple[Feature, ...]) -> None:
        self._size = size
        painting = Painting(size, features)
        self._first = painting.blank(FULL_SCALE, FIRST_PIXELS)
        for tile in self._first.tiles():
            painting.paint(self._first, tile)
        self._viewport = Viewport()
        self._painter = _Painter(painting)
        weakref.finalize(self, self._painter.cancelled.set)

    @property
    def finished(self) -> bool:
        return self._painter.picture is not None

    def wait(self) -> None:
        """Block until the full picture is there."""
        self._start()
        self._painter.join()
        if not self.finished:
            raise RuntimeError("the backdrop could not be painted")

    def draw(self, screen: pygame.Surface, origin: tuple[float, float], zoom: float) -> None:
        """Fill `screen`, with the map's (0, 0) at the pixel `origin` and `zoom` pixels to the metre."""
        self._viewport.draw(screen, self._painter.picture or self._first, origin, zoom)
        self._start()

    def thumbnail(self, size: tuple[int, int]) -> pygame.Surface:
        """The map without its surroundings, as large as fits in `size`, from the best picture so far."""
        width, height = self._size
        zoom = max(min(size[0] / width, size[1] / height), 1 / max(width, height))
        surface = pygame.Surface((max(1, round(width * zoom)), max(1, round(height * zoom))), depth=32)
        Viewport().draw(surface, self._painter.picture or self._first, (0, 0), zoom)
        self._start()
        return surface

    def _start(self) -> None:
        if self._painter.ident is None:
            self._painter.start()


@lru_cache(maxsize=3)
def backdrop_for(size: tuple[float, float], features: tuple[Feature, ...]) -> Backdrop:
    """The backdrop of a map, shared with whoever asked for the same one lately."""
    return Backdrop(size, features)
