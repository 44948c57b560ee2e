"""The thread that paints finely while the game goes on."""

import atexit
import math
import threading
from collections.abc import Callable, Iterable

import pygame

from game.collector import give_memory_back
from game.ui.backdrop.painting import Painting


class Painter(threading.Thread):
    """Paints some tiles. It does not refer to its backdrop, which can therefore be dropped meanwhile."""

    # Painters take turns, so that a list of maps leaves a core to the interface.
    _turn = threading.Lock()

    def __init__(
        self,
        painting: Painting,
        scale: float,
        tiles: Iterable[pygame.Rect],
        put: Callable[[pygame.Rect, pygame.Surface], None] | None = None,
    ) -> None:
        """Without `put`, the tiles wait in `patches`: a change of terrain is shown all at once or not at all."""
        super().__init__(name="backdrop", daemon=True)
        self.painting = painting
        self.patches: list[tuple[pygame.Rect, pygame.Surface]] = []
        self.cancelled = threading.Event()
        self.done = False
        self.pending = list(tiles)  # replaced and never changed, so that another thread can read it
        self.focus = pygame.Rect()  # tiles nearest this are painted first
        self._scale, self._put = scale, put

    def run(self) -> None:
        while self.pending:
            with self._turn:
                if self.cancelled.is_set():
                    return
                tile = min(self.pending, key=self._remoteness)
                pixels = self.painting.pixels(tile, self._scale)
                if self._put:
                    self._put(tile, pixels)
                else:
                    self.patches.append((tile, pixels))
            self.pending = [other for other in self.pending if other is not tile]
        give_memory_back()
        self.done = True

    def _remoteness(self, tile: pygame.Rect) -> tuple[bool, float]:
        return not tile.colliderect(self.focus), math.dist(tile.center, self.focus.center)


@atexit.register
def _stop_painters() -> None:
    """A daemon thread that is still inside numpy or SDL can crash the interpreter as it shuts down."""
    painters = [thread for thread in threading.enumerate() if isinstance(thread, Painter)]
    for painter in painters:
        painter.cancelled.set()
    for painter in painters:
        painter.join()
