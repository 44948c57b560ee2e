"""Where something of a given width can get to. Finer than a `Chart`, which only guides, and with no distances."""

import math
from collections.abc import Iterable, Iterator
from functools import cached_property

from game.world.geometry import Point, Pose
from game.world.shapes import Convex, Shape, pieces_of

MOST_CELLS = 250_000
SMALLEST_CELL = 0.4  # metres

# A set of cells, as the bits of a number. A flood fill is then a few shifts a step.
Cells = int


class Floor:
    def __init__(self, size: tuple[float, float], solids: Iterable[Shape], clearance: float) -> None:
        """A cell is open if its middle is `clearance` from every solid."""
        self.cell = max(SMALLEST_CELL, math.sqrt(size[0] * size[1] / MOST_CELLS))
        self.columns, self.rows = (math.ceil(side / self.cell) for side in size)
        # A spare bit ends each row, so that a shift does not wrap round.
        self._stride = self.columns + 1
        self.open = self.within(0, 0, *size) & ~self.under(solids, max(clearance, self.cell / 2))

    def within(self, west: float, north: float, east: float, south: float) -> Cells:
        """Those that a box touches."""
        left, right = (max(0, min(self.columns - 1, int(x / self.cell))) for x in (west, east))
        top, bottom = (max(0, min(self.rows - 1, int(y / self.cell))) for y in (north, south))
        return sum(_run(left, right) << row * self._stride for row in range(top, bottom + 1))

    def around(self, point: Point | Pose) -> Cells:
        return self.within(point.x - self.cell, point.y - self.cell, point.x + self.cell, point.y + self.cell)

    def under(self, shapes: Iterable[Shape], margin: float = 0) -> Cells:
        rows = [0] * self.rows
        for piece in (piece for shape in shapes for piece in pieces_of(shape)):
            for row, bits in self._rows_of(piece, margin):
                rows[row] |= bits
        return sum(bits << row * self._stride for row, bits in enumerate(rows) if bits)

    def _rows_of(self, piece: Convex, margin: float) -> Iterator[tuple[int, int]]:
        xs, ys = zip(*piece.corners, strict=True)
        for row in self._between(min(ys) - margin, max(ys) + margin, self.rows):
            y, west, east = (row + 0.5) * self.cell, min(xs) - margin, max(xs) + margin
            for nx, ny, offset in piece.faces:
                if nx > 1e-9:
                    east = min(east, (offset + margin - ny * y) / nx)
                elif nx < -1e-9:
                    west = max(west, (offset + margin - ny * y) / nx)
            if columns := self._between(west, east, self.columns):
                yield row, _run(columns[0], columns[-1])

    def _between(self, start: float, end: float, count: int) -> range:
        """The rows or columns whose middles lie there."""
        return range(max(0, math.ceil(start / self.cell - 0.5)), min(count, math.floor(end / self.cell - 0.5) + 1))

    def reached_from(self, start: Cells) -> Cells:
        reached, before = start & self.open, 0
        while reached != before:
            before = reached
            # An addition carries along a whole run of open cells at once.
            reached |= ((reached + self.open) ^ self.open) & self.open
            for step, cells in self._runs:
                reached |= (reached >> step if step > 0 else reached << -step) & cells
        return reached

    @cached_property
    def _runs(self) -> list[tuple[int, Cells]]:
        """Leaps west, north and south of 1, 2, 4 cells and so on, each with the cells that it can land on."""
        runs = []
        for step in (1, self._stride, -self._stride):
            cells, leap = self.open, step
            while cells:
                runs.append((leap, cells))
                cells, leap = cells & (cells >> leap if leap > 0 else cells << -leap), 2 * leap
        return runs

    def regions(self) -> Iterator[Cells]:
        """Each set of open cells that join up."""
        left = self.open
        while left:
            yield (region := self.reached_from(left & -left))
            left &= ~region

    def holds(self, cells: Cells, point: Point) -> bool:
        column, row = int(point.x / self.cell), int(point.y / self.cell)
        return 0 <= column < self.columns and 0 <= row < self.rows and bool(cells >> column + row * self._stride & 1)


def _run(first: int, last: int) -> int:
    return (1 << last + 1) - (1 << first)
