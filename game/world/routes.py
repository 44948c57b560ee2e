"""How far it is round the terrain to somewhere, and which way to set off. A guide for the computer, not a rule."""

import heapq
import math
import threading
from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.world.geometry import Point, Pose, distance
from game.world.shapes import Shape, pieces_of

MOST_CELLS = 3000
SMALLEST_CELL = 3.0  # metres
LOOK_AHEAD = 4  # cells
_STEPS = [(dx, dy, math.hypot(dx, dy)) for dx, dy in product((-1, 0, 1), repeat=2) if dx or dy]


class Toll(NamedTuple):
    """How many times longer a metre counts inside a shape, or within `margin` of it."""

    shape: Shape
    factor: float
    margin: float


class Chart:
    def __init__(self, size: tuple[float, float], tolls: tuple[Toll, ...], fineness: int = 1) -> None:
        self.size, self.tolls = size, tolls
        self.cell = max(SMALLEST_CELL, math.sqrt(size[0] * size[1] / MOST_CELLS)) / fineness
        self.columns, self.rows = (max(1, math.ceil(side / self.cell)) for side in size)
        self.costs = [1.0] * (self.columns * self.rows)
        self.steps = _steps_by_cell(self.columns, self.rows, self.cell)
        for shape, factor, margin in tolls:
            # No wall may slip between the middles of two cells.
            for index in self.cells_in(shape, max(margin, 0.71 * self.cell) if margin else 0):
                self.costs[index] = max(self.costs[index], factor)

    def index(self, point: Point | Pose) -> int:
        column = max(0, min(self.columns - 1, int(point.x / self.cell)))
        return column + self.columns * max(0, min(self.rows - 1, int(point.y / self.cell)))

    def middle(self, index: int) -> Point:
        row, column = divmod(index, self.columns)
        return Point((column + 0.5) * self.cell, (row + 0.5) * self.cell)

    def cells_in(self, shape: Shape, margin: float = 0) -> Iterator[int]:
        for piece in pieces_of(shape):
            xs, ys = zip(*piece.corners, strict=True)
            top, left = divmod(self.index(Point(min(xs) - margin, min(ys) - margin)), self.columns)
            bottom, right = divmod(self.index(Point(max(xs) + margin, max(ys) + margin)), self.columns)
            for row in range(top, bottom + 1):
                # A convex piece meets a row in one run, which each face cuts from one end.
                y, west, east = (row + 0.5) * self.cell, -math.inf, math.inf
                for nx, ny, offset in piece.faces:
                    room = offset + margin - ny * y
                    if nx > 0:
                        east = min(east, room / nx)
                    elif nx < 0:
                        west = max(west, room / nx)
                    elif room < 0:
                        east = -math.inf
                run = (one for one in range(left, right + 1) if west <= (one + 0.5) * self.cell <= east)
                yield from (row * self.columns + column for column in run)


def _steps_by_cell(columns: int, rows: int, cell: float) -> list[list[tuple[int, float]]]:
    """To each neighbour on the chart: what it adds to an index, and its metres."""

    def steps(column: int, row: int) -> list[tuple[int, float]]:
        on = (one for one in _STEPS if 0 <= column + one[0] < columns and 0 <= row + one[1] < rows)
        return [(dx + dy * columns, length * cell) for dx, dy, length in on]

    def line(row: int) -> list[list[tuple[int, float]]]:
        return [steps(0, row), *[steps(1, row)] * (columns - 2), steps(columns - 1, row)][:columns]

    return [*line(0), *line(1) * (rows - 2), *line(rows - 1)][: columns * rows]


@lru_cache(maxsize=16)
def chart_of(size: tuple[float, float], tolls: tuple[Toll, ...], fineness: int = 1) -> Chart:
    return Chart(size, tolls, fineness)


class Route:
    """The cheapest way from every cell to the nearest of some goals, worked out only as far from them as is asked."""

    def __init__(self, chart: Chart, goals: tuple[int, ...]) -> None:
        self.chart, cells = chart, len(chart.costs)
        # Lists would take four times the room, and up to a hundred routes are kept.
        self._metres, self._best = (array("d", [math.inf]) * cells for _ in range(2))
        self._next = array("i", range(cells))
        self._queue = [(0.0, goal) for goal in goals]
        for goal in goals:
            self._best[goal] = 0
        self._spreading = threading.Lock()  # a batch's threads share their routes

    def _spread_to(self, wanted: int | None) -> None:
        """Dijkstra's search goes on until it has settled that cell, or with None all of them."""
        settled, best, onward, queue, costs = self._metres, self._best, self._next, self._queue, self.chart.costs
        with self._spreading:
            while queue and (wanted is None or settled[wanted] == math.inf):
                metres, index = heapq.heappop(queue)
                if metres > best[index]:
                    continue
                settled[index], cost = metres, costs[index]
                for step, length in self.chart.steps[index]:
                    if (there := metres + length * cost) < best[cell := index + step]:
                        best[cell], onward[cell] = there, index
                        heapq.heappush(queue, (there, cell))
                    # The first to be found is always the diagonal, which would send everyone off at a slant.
                    elif there == best[cell] and index < onward[cell]:
                        onward[cell] = index

    def whole(self) -> tuple[Sequence[float], Sequence[int]]:
        """By cell: the metres still to go, and the next cell."""
        self._spread_to(None)
        return self._metres, self._next

    def _cell_of(self, start: Point | Pose) -> int:
        if self._metres[index := self.chart.index(start)] == math.inf:
            self._spread_to(index)
        return index

    def trail(self, start: Point) -> Iterator[Point]:
        """From there, through the middle of each cell on the way."""
        yield start
        index = self._cell_of(start)
        while index != (index := self._next[index]):
            yield self.chart.middle(index)

    def onward(self, start: Point | Pose) -> tuple[float, Point]:
        """The metres still to go, and a point to head for."""
        index = self._cell_of(start)
        first = self._next[index]
        for _ in range(LOOK_AHEAD):
            index = self._next[index]
        return distance(start, self.chart.middle(first)) + self._metres[first], self.chart.middle(index)


@lru_cache(maxsize=96)
def route_to(chart: Chart, goals: tuple[int, ...]) -> Route:
    return Route(chart, goals)
