"""The board in a pan: a picture wider than the screen slides under the panels, while the next is painted bit by bit."""

from collections.abc import Callable, Iterator
from typing import Generic, NamedTuple, TypeVar

from pygame import Rect, Surface, Vector2

from game.ui.allowance import allowance
from game.ui.board.camera import Lens
from game.ui.board.table import Table

Found = TypeVar("Found")
# Paints on a table whose corner is so far from the screen's, in layout units. It yields None between steps.
Paint = Callable[[Table, Vector2], Iterator[Found | None]]

_MARGIN = 160  # pixels
_STEP = 0.002  # seconds


class _Sheet(NamedTuple, Generic[Found]):
    table: Table
    steps: Iterator[Found | None]


class Slide(Generic[Found]):
    """It serves for as long as only the camera's place changes. The first picture is painted at once."""

    def __init__(self, screen: Table, paint: Paint[Found]) -> None:
        size = screen.surface.width + 2 * _MARGIN, screen.surface.height + 2 * _MARGIN
        self._spare = Surface(size, 0, screen.surface)
        self._coming: _Sheet[Found] | None = None
        self._shown, steps = self._begin(screen, paint, self._spare.copy())
        (self._found,) = (found for found in steps if found is not None)

    def draw(self, screen: Table, paint: Paint[Found], ground: Callable[[], object]) -> tuple[Found, Vector2]:
        """`ground` fills the screen where the pan has outrun the picture.

        Returns what the picture's last step gave, and the way from its layout units to the screen's.
        """
        if not self._coming and self._corner(screen) != Vector2(-_MARGIN):
            self._coming = self._begin(screen, paint, self._spare)
        while self._coming and allowance.spend(self._step, _STEP):
            pass
        corner = self._corner(screen)
        allowance.owing |= corner != Vector2(-_MARGIN)
        if not Rect(corner, self._shown.surface.size).contains(screen.surface.get_rect()):
            ground()
        screen.surface.blit(self._shown.surface, corner)
        return self._found, corner / screen.pen.scale

    def _corner(self, screen: Table) -> Vector2:
        return Vector2(screen.origin) - self._shown.origin

    def _step(self) -> None:
        assert self._coming
        if (found := next(self._coming.steps)) is not None:
            self._spare, self._shown, self._found, self._coming = self._shown.surface, self._coming.table, found, None

    @staticmethod
    def _begin(screen: Table, paint: Paint[Found], surface: Surface) -> _Sheet[Found]:
        (x, y, zoom), margin = screen.lens, _MARGIN / screen.pen.scale
        table = Table(screen.pen.on(surface), Lens(x + margin, y + margin, zoom), screen.setup)
        return _Sheet(table, paint(table, Vector2(margin)))
