"""A route as a slope that runs down to its goal, for many places at once."""

from functools import lru_cache

import numpy as np

from game.ai.sand.compass import Reals, Wholes, reals, wholes
from game.world.routes import LOOK_AHEAD, Route


class Slope:
    def __init__(self, route: Route) -> None:
        self._chart = chart = route.chart
        to_go, next_cells = route.whole()
        onward, metres = wholes(next_cells), reals(to_go)
        row, column = np.divmod(np.arange(len(onward)), chart.columns)
        x, y = (column + 0.5) * chart.cell, (row + 0.5) * chart.cell
        self._x, self._y, self._metres, self._goal = reals(x[onward]), reals(y[onward]), metres[onward], metres == 0
        ahead = onward
        for _ in range(LOOK_AHEAD - 1):
            ahead = onward[ahead]
        self._heading = wholes(np.rint(np.degrees(np.arctan2(x[ahead] - x, y - y[ahead])))) % 360

    def at(self, x: Reals, y: Reals) -> tuple[Reals, Wholes]:
        """The metres still to go, and the heading to set off on."""
        chart = self._chart
        column = np.minimum(np.maximum(x * (1 / chart.cell), 0), chart.columns - 1).astype(np.intp)
        cell = np.minimum(np.maximum(y * (1 / chart.cell), 0), chart.rows - 1).astype(np.intp) * chart.columns + column
        east, south = self._x.take(cell) - x, self._y.take(cell) - y
        metres = np.sqrt(east * east + south * south) + self._metres.take(cell)
        return metres * ~self._goal.take(cell), self._heading.take(cell)


@lru_cache(maxsize=64)
def slope_of(route: Route) -> Slope:
    return Slope(route)
