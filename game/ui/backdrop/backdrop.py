"""A map's picture: coarse at once, then fine from the camera outwards, and patched as the terrain changes."""

import weakref
from functools import lru_cache, partial

import pygame

from game.ui.backdrop.outskirts import Outskirts
from game.ui.backdrop.painter import Painter
from game.ui.backdrop.painting import Painting
from game.ui.backdrop.photo import Tracing, photo_of
from game.ui.backdrop.viewport import Picture, Unfinished, Viewport, chunked
from game.world.media import Medium
from game.world.terrain import Feature
from game.world.units import Picture as Photo

FULL_SCALE = 10.0  # pixels per metre
FULL_PIXELS = 16_000_000
FIRST_PIXELS = 200_000


class Backdrop:
    """The terrain of a map whose size is in metres. Use it from one thread."""

    def __init__(
        self,
        size: tuple[float, float],
        features: tuple[Feature, ...],
        medium: Medium = Medium.GROUND,
        picture: Photo | None = None,
    ) -> None:
        photo = picture and photo_of(picture)
        self._paint = partial(Tracing, photo, size, medium=medium) if photo else partial(Painting, size, medium=medium)
        self._wanted = self._features = features
        self._painting = self._paint(features)  # of `_features`
        self._picture = self._painting.blank(FULL_SCALE, FIRST_PIXELS)  # on screen: coarse, and then `_fine`
        for tile in self._picture.tiles():
            self._painting.paint(self._picture, tile)
        self._fine: Picture | None = None
        self._fine_shows: Painting | None = None
        self._painter: Painter | None = None
        self._outskirts = Outskirts(self._painting)
        self._viewport = Viewport()
        self._view = pygame.Rect(), 1.0  # the area last drawn, and its zoom

    def show(self, features: tuple[Feature, ...]) -> None:
        """Change the terrain. The work is left to `draw`, so a change that is taken back before then costs nothing."""
        self._wanted = features

    @property
    def finished(self) -> bool:
        """Whether the fine picture of the present terrain is there.

        It answers before it takes delivery, so that however quick the painter, whoever watches sees it change.
        """
        answer = self._fine_shows is self._painting and self._wanted == self._features
        if self._painter and self._painter.done:
            self._catch_up()
            self._start()
        return answer

    @property
    def sharp(self) -> bool:
        """Whether the view last drawn would now be fine all over. On a large map, that is long before `finished`."""
        finer = self._unfinished()
        return self._picture is self._fine or bool(finer and finer.covers(*self._view))

    def wait(self) -> None:
        """Block until it is finished."""
        self._catch_up()
        while self._fine_shows is not self._painting:
            self._start()
            if self._painter:
                self._painter.join()
            if not (self._painter and self._painter.done):
                raise RuntimeError("the backdrop could not be painted")
            self._catch_up()

    def draw(self, screen: pygame.Surface, origin: tuple[float, float], zoom: float) -> None:
        """Fill `screen`, with the map's (0, 0) at the pixel `origin` and `zoom` pixels to the metre."""
        self._catch_up()
        self._view = chunked(screen, origin), zoom
        self._viewport.draw(screen, self._picture, origin, zoom, self._unfinished(), self._outskirts)
        self._direct_painter()
        self._start()

    def prepare(self, screen: pygame.Surface, origin: tuple[float, float], zoom: float) -> bool:
        """Scale as much of what `draw` would show as the frame has time for, and say whether that is all."""
        return not self._viewport.lacking(
            chunked(screen, origin), self._picture, zoom, self._unfinished(), self._outskirts
        )

    def _unfinished(self) -> Unfinished | None:
        """The first fine picture while it is being painted, unless the terrain has changed since it was begun."""
        if self._fine and self._painter and not self._fine_shows and self._painter.painting is self._painting:
            return Unfinished(self._fine, self._painter.pending)
        return None

    def _direct_painter(self) -> None:
        if self._fine and self._painter:
            self._painter.focus = self._fine.under(*self._view)

    def _catch_up(self) -> None:
        if self._wanted is not self._features and self._wanted != self._features:
            self._change(self._paint(self._wanted))
        self._features = self._wanted
        if self._fine and self._painter and self._painter.done:
            for tile, pixels in self._painter.patches:
                self._fine.put(tile, pixels)
            self._fine_shows, self._painter = self._painter.painting, None
            # A fine picture that was overtaken while being painted stays out of sight until it has been patched.
            if self._fine_shows is self._painting:
                self._picture, self._viewport = self._fine, Viewport()

    def _change(self, painting: Painting) -> None:
        if not all(map(self._picture.holds, painting.differences(self._painting))):
            self._outskirts, self._viewport = Outskirts(painting), Viewport()
        if self._picture is not self._fine:
            for tile in self._picture.tiles(painting.differences(self._painting)):
                painting.paint(self._picture, tile)
            self._viewport = Viewport()
        if self._fine_shows and self._painter:
            # Patches that are out of date are dropped, but a whole picture is worth finishing.
            self._painter.cancelled.set()
            self._painter = None
        self._painting = painting

    def _start(self) -> None:
        if self._painter or self._fine_shows is self._painting:
            return
        if self._fine and self._fine_shows:
            tiles = self._fine.tiles(self._painting.differences(self._fine_shows))
            self._painter = Painter(self._painting, self._fine.scale, tiles)
        else:
            self._fine = self._painting.blank(FULL_SCALE, FULL_PIXELS)
            self._painter = Painter(self._painting, self._fine.scale, self._fine.tiles(), self._fine.put)
        weakref.finalize(self, self._painter.cancelled.set)
        self._direct_painter()
        self._painter.start()


# Only the last, as one may weigh 85 MB. No screen shows two maps at once.
_shared = lru_cache(maxsize=1)(Backdrop)


def backdrop_for(
    size: tuple[float, float],
    features: tuple[Feature, ...],
    medium: Medium = Medium.GROUND,
    picture: Photo | None = None,
) -> Backdrop:
    """The backdrop of a map, shared with whoever asked for the same one last, and rid of what they made it `show`."""
    backdrop = _shared(size, features, medium, picture)
    backdrop.show(features)
    return backdrop
