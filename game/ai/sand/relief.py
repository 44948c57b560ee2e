"""The terrain as grids: how much room there is at each spot, and what can be seen from where."""

import math
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import chain

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from game.ai.sand.compass import EAST, ROW, SOUTH, SPAN, Reals, Wholes, reals, wholes
from game.turns.state import setup_of
from game.world.geometry import Point, Pose
from game.world.shapes import Convex, pieces_of
from game.world.terrain import COVERING, OPAQUE, SOLID, Feature, Ground
from game.world.world import World

WIDEST = 720.0  # metres: of a larger map, only so much round the unit is on the table
FINE = 2  # grains to a square
ROOMY = 12.0  # metres: more room than this is not measured
LOOKOUTS = 900  # places between which sight is worked out
RAYS = 60
BATCHES = 3
LEAP = 80  # grains: the most that a ray goes in one step
CLEAR, COVERED, BLOCKED = range(3)


def relief_at(world: World, centre: Pose) -> "Relief":
    width, height = setup_of(world).size
    step = WIDEST / 4
    corner = (
        max(0.0, min(side - WIDEST, (round(at / step) - 2) * step))
        for at, side in ((centre.x, width), (centre.y, height))
    )
    features = tuple(feature for _, feature in world.all(Feature))
    return _relief(Point(*corner), (min(width, WIDEST), min(height, WIDEST)), features)


@lru_cache(maxsize=2)
def _relief(corner: Point, size: tuple[float, float], features: tuple[Feature, ...]) -> "Relief":
    return Relief(corner, size, features)


class Relief:
    """Places beyond its edge count as on the edge."""

    def __init__(self, corner: Point, size: tuple[float, float], features: tuple[Feature, ...]) -> None:
        self.corner, self.size, self._features = corner, size, features
        self.square = max(size) / SPAN
        self._grain = self.square / FINE
        self._columns, self._rows = (math.ceil(side / self._grain - 1e-6) for side in size)
        self._room = self._gaps(SOLID, ROOMY).ravel()
        self.is_open = not any(feature.kind in SOLID for feature in features)

    def holds(self, point: Point | Pose) -> bool:
        return all(0 <= point[axis] - self.corner[axis] <= self.size[axis] for axis in (0, 1))

    def key(self, x: Reals, y: Reals) -> Wholes:
        column, row = self._grains(x, y)
        return (row // FINE) * ROW + column // FINE

    def room(self, x: Reals, y: Reals) -> Reals:
        """About how far it is to the nearest solid; negative inside one."""
        column, row = self._grains(x, y)
        return self._room.take(row * self._columns + column)

    def sight(self, one: Wholes, other: Wholes) -> NDArray[np.int8]:
        """`CLEAR`, `COVERED` or `BLOCKED`, between two keys."""
        lookout, count, sights = self._sights
        return sights.take(lookout.take(one) * count + lookout.take(other))

    def _grains(self, x: Reals, y: Reals) -> tuple[Wholes, Wholes]:
        column, row = (x - self.corner.x) * (1 / self._grain), (y - self.corner.y) * (1 / self._grain)
        return (
            np.minimum(np.maximum(column, 0), self._columns - 1).astype(np.intp),
            np.minimum(np.maximum(row, 0), self._rows - 1).astype(np.intp),
        )

    def _gaps(self, kinds: Iterable[Ground], most: float) -> Reals:
        gaps = np.full((self._rows, self._columns), most, np.float32)
        for feature in (one for one in self._features if one.kind in kinds):
            for piece in pieces_of(feature.shape):
                self._stamp(gaps, piece, most)
        return gaps

    def _stamp(self, gaps: Reals, piece: Convex, most: float) -> None:
        xs, ys = zip(*piece.corners, strict=True)
        low, high = (min(xs), min(ys)), (max(xs), max(ys))
        corners = np.array([low, high], np.float32) + np.array([[-most], [most]], np.float32)
        (left, right), (top, bottom) = self._grains(corners[:, 0], corners[:, 1])
        x = (self.corner.x + (np.arange(left, right + 1) + 0.5) * self._grain).astype(np.float32)
        y = (self.corner.y + (np.arange(top, bottom + 1)[:, None] + 0.5) * self._grain).astype(np.float32)
        # The faces alone would see a long spike beyond a sharp corner.
        gap = np.maximum(np.maximum(low[0] - x, x - high[0]), np.maximum(low[1] - y, y - high[1]))
        for east, south, offset in piece.faces:
            np.maximum(gap, (east * x - offset) + south * y, out=gap)
        patch = gaps[top : bottom + 1, left : right + 1]
        np.minimum(patch, gap, out=patch)

    @cached_property
    def _sights(self) -> tuple[Wholes, int, NDArray[np.int8]]:
        """The lookout nearest each key, how many there are, and how each sees each other."""
        pitch = math.sqrt(self.size[0] * self.size[1] / LOOKOUTS)
        across, down = (math.ceil(side / pitch) for side in self.size)
        row, column = (wholes((np.arange(count) + 0.5) * (self.square / pitch)) for count in (SPAN + 1, ROW))
        lookout = np.minimum(row, down - 1)[:, None] * across + np.minimum(column, across - 1)
        south, east = np.divmod(np.arange(count := across * down), across)
        x, y = reals((east + 0.5) * pitch + self.corner.x), reals((south + 0.5) * pitch + self.corner.y)
        # The way from one lookout to another depends only on how they are set apart.
        south, east = np.mgrid[1 - down : down, 1 - across : across].astype(np.float64)
        heading = np.rint(np.degrees(np.arctan2(east, -south))).astype(np.int32) % 360
        ways = (
            reals(np.sqrt(east * east + south * south) * pitch),
            ((heading + 180 // RAYS) * RAYS // 360 % RAYS).astype(np.uint8),
        )
        metres, ray = (list(chain(*sliding_window_view(one, (down, across))[::-1, ::-1])) for one in ways)
        sights = np.zeros((count, count), np.int8)
        for sight, kinds in ((COVERED, COVERING), (BLOCKED, OPAQUE)):
            if any(feature.kind in kinds for feature in self._features):
                depths = self._depths(x, y, kinds, pitch * (sight == BLOCKED) / 2)
                stopped = np.array(
                    [(own.take(rays) < far).ravel() for own, rays, far in zip(depths, ray, metres, strict=True)]
                )
                np.maximum(sights, (stopped & stopped.T) * np.int8(sight), out=sights)
        return lookout.ravel(), count, sights.ravel()

    def _depths(self, x: Reals, y: Reals, kinds: Iterable[Ground], start: float) -> Reals:
        """How far each ray from each lookout goes. It skips the `start`, as a lookout may stand just inside a wall."""
        gaps = self._gaps(kinds, LEAP * self._grain)
        gaps /= self._grain
        # All is in grains. A ray ends in the margin, which is too wide to step over.
        margin = LEAP + math.ceil(start / self._grain) + 4
        gaps = np.pad(gaps, margin, constant_values=np.inf)
        columns, rows = (
            np.minimum((at - corner) / self._grain, most) + margin
            for at, corner, most in ((x, self.corner.x, self._columns - 1), (y, self.corner.y, self._rows - 1))
        )
        # A few at a time, or this would be the process's peak of memory.
        batches = zip(np.array_split(columns, BATCHES), np.array_split(rows, BATCHES), strict=True)
        return reals(np.concatenate([_cast(gaps, *batch, start / self._grain) for batch in batches]) * self._grain)


def _cast(gaps: Reals, columns: Reals, rows: Reals, start: float) -> Reals:
    """By lookout and ray, the grains to the first thing met."""
    ways = (np.tile(one[:: 360 // RAYS], len(rows)) for one in (EAST, SOUTH))
    rays = np.stack([np.repeat(columns, RAYS), np.repeat(rows, RAYS), *ways])
    depths, going = np.full(rays.shape[1], np.inf, np.float32), np.arange(rays.shape[1])
    gone = np.full(len(going), start, np.float32)
    while len(going):
        column, row = (rays[:2] + rays[2:] * gone).astype(np.int32)
        gap = gaps.take(row * gaps.shape[1] + column)
        met = np.flatnonzero(gap < 1.5)
        depths[going.take(met)] = gone.take(met)
        on = np.flatnonzero((gap >= 1.5) & (gap < np.inf))
        going, gone, rays = going.take(on), (gone + gap + 2).take(on), rays.take(on, axis=1)
    return depths.reshape(-1, RAYS)
