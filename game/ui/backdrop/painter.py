"""The thread that paints finely while the game goes on."""

import atexit
import threading
from collections.abc import Callable, Iterable

import pygame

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
        """Without `put`, the tiles wait in `patches`: a picture that is on screen is not this thread's to touch."""
        super().__init__(name="backdrop", daemon=True)
        self.painting = painting
        self.patches: list[tuple[pygame.Rect, pygame.Surface]] = []
        self.cancelled = threading.Event()
        self.done = False
        self._scale, self._tiles, self._put = scale, tiles, put

    def run(self) -> None:
        for tile in self._tiles:
            with self._turn:
                if self.cancelled.is_set():
                    return
                pixels = self.painting.pixels(tile, self._scale)
                if self._put:
                    self._put(tile, pixels)
                else:
                    self.patches.append((tile, pixels))
        self.done = True


@atexit.register
def _stop_painters() -> None:
    """A daemon thread that is still inside numpy or SDL can crash the interpreter as it shuts down."""
    painters = [thread for thread in threading.enumerate() if isinstance(thread, Painter)]
    for painter in painters:
        painter.cancelled.set()
    for painter in painters:
        painter.join()
