"""The squares over the map, and snapping to them."""

from collections.abc import Iterable

from game.ui.board.camera import Camera
from game.ui.board.handles import TURN_STEP
from game.world.geometry import Point, distance

_LINES, _SNAPS, _CORNERS = 52, 12, 9  # layout units: the least between two lines or two snaps, and a corner's pull
_STEPS = tuple(figure * 10.0**power for power in range(-1, 5) for figure in (1, 2, 5))


class Grid:
    """Both steps grow as the camera draws back."""

    def __init__(self, camera: Camera) -> None:
        self.shown = self.snapping = True
        self._camera = camera

    @property
    def square(self) -> float:
        return self._step(_LINES)

    @property
    def step(self) -> float:
        return self._step(_SNAPS) if self.snapping else _STEPS[0]

    def snapped(self, point: Point, corners: Iterable[Point] = ()) -> Point:
        """One of `corners` that is near takes it first, so that walls meet."""
        near = [one for one in corners if self.snapping and distance(one, point) * self._camera.lens.zoom < _CORNERS]
        on_grid = Point(*(round(figure / self.step) * self.step for figure in point))
        return min(near, key=lambda one: distance(one, point), default=on_grid)

    def heading(self, degrees: float) -> float:
        step = TURN_STEP if self.snapping else 1
        return round(degrees / step) * step % 360

    def _step(self, least: float) -> float:
        return next((step for step in _STEPS if step * self._camera.lens.zoom >= least), _STEPS[-1])
