"""How long it is to somewhere, for a unit that cannot turn on the spot: a beam search through its own strides."""

from collections.abc import Sequence

import numpy as np

from game.ai.sand.compass import ASTRAY, EAST, SOUTH, Flags, Reals, Wholes, reals
from game.ai.sand.futures import Futures
from game.ai.sand.gauges import DASH, PADDING, gait_of
from game.ai.sand.pieces import Piece, is_outside
from game.ai.sand.relief import Relief
from game.ai.sand.slopes import Slope
from game.world.units import Body

PROBES = (0.17, 0.34, 0.5, 0.67, 0.84, 1.0)
# In rounds:
CRASH, LOST = 16.0, 60.0
SCRAPE = 0.6  # for passing so near that the real sweep may refuse it
ABOUT = 1.6  # for facing the wrong way
HULL = 25.0  # for the whole of it


class Pilot:
    """`wrecks` are in the way, besides the terrain."""

    def __init__(self, piece: Piece, relief: Relief, slope: Slope, wrecks: Sequence[Body]) -> None:
        self._piece, self._relief, self._slope, self._wrecks = piece, relief, slope, wrecks
        self._gait, self._drifts = gait_of(piece.chassis, PROBES), piece.chassis.swing is not None
        length, width = piece.body.length, piece.body.width
        # The hull, as a row of discs.
        self._radius = (length + width) / 4 if self._drifts else width / 2
        self._discs = reals((-1, 0, 1) if length > 2.5 * width else (-1, 1)) * (length / 2 - self._radius) * (not self._drifts)
        self._discs = self._discs[:, None, None, None] if self._discs.any() else reals([[[[0]]]])

    def rounds(self, starts: Futures, depth: int, width: int) -> Reals:
        """From each lane of `starts`, keeping `width` ways open from each for `depth` moves."""
        x, y, heading, gear = starts.x[0], starts.y[0], starts.heading[0], starts.gear[0]
        east, south, count = starts.east[0], starts.south[0], len(x)
        start, spent = np.arange(count), np.zeros(count, np.float32)
        best = np.where(self._has_arrived(x, y), 0, np.inf).astype(np.float32)
        total = best
        for _ in range(depth * self._piece.chassis.moves):
            steps = self._piece.steps(self._gait, x, y, heading, gear, (east, south) if self._drifts else None)
            spent = spent + 1 / self._piece.chassis.moves + self._risk(x, y, heading, gear)
            spent += self._obstruction(steps.x, steps.y, steps.course)
            east, south = (steps.x[-1] - x) * self._drifts, (steps.y[-1] - y) * self._drifts
            x, y, heading, gear = steps.x[-1], steps.y[-1], steps.course[-1], steps.gear
            start, total = np.broadcast_to(start, x.shape), spent + self._to_go(x, y, heading, gear, east, south)
            arrived = self._has_arrived(x, y)
            np.minimum.at(best, start[arrived], spent[arrived])
            kept = self._beam(start.ravel(), total.ravel(), self._kinds(x, y, heading, gear, east, south), width)
            x, y, heading, gear, east, south, start, spent, total = (
                one.ravel()[kept] for one in (x, y, heading, gear, east, south, start, spent, total)
            )
            if total.min() >= best.max():
                break
        np.minimum.at(best, start, total)
        return best

    def _has_arrived(self, x: Reals, y: Reals) -> Flags:
        errand = self._piece.errand
        return self._piece.has_arrived(errand, x, y) if errand else self._slope.at(x, y)[0] == 0

    def _risk(self, x: Reals, y: Reals, heading: Wholes, gear: Wholes) -> Reals:
        """Of each stride's roll. If that fails it loses the move, and may run into something straight ahead."""
        gait = self._gait
        failure, risk = 1 - gait.chance.take(gear, axis=-1), gait.cost.take(gear, axis=-1) * (HULL / self._piece.status.full)
        if not failure.any():
            return reals(risk)
        run = np.maximum(gait.straight.take(gear, axis=-1), gait.straight[0].take(gear)) * reals((0.3, 0.65, 1))[:, None, None]
        crash = self._obstruction(x + EAST.take(heading) * run, y + SOUTH.take(heading) * run, heading[None, None])
        return reals(risk + failure * (1 + crash))

    def _obstruction(self, x: Reals, y: Reals, course: Wholes) -> Reals:
        """Each has a probe first."""
        xs, ys = x + self._discs * EAST.take(course), y + self._discs * SOUTH.take(course)
        room = self._relief.room(xs, ys).min(axis=(0, 1))
        for wreck in self._wrecks:
            east, south = x - wreck.pose.x, y - wreck.pose.y
            room = np.minimum(room, np.sqrt((east * east + south * south).min(axis=0)) - wreck.width * 0.7)
        lost = is_outside(self._piece.bounds, x[-1], y[-1])
        return reals(CRASH * (room < 0.9 * self._radius) + LOST * lost + SCRAPE * (room < 1.4 * self._radius))

    def _to_go(self, x: Reals, y: Reals, heading: Wholes, gear: Wholes, east: Reals, south: Reals) -> Reals:
        """A guess, which is the worse for having no room to stop in."""
        gait, (metres, onward) = self._gait, self._slope.at(x, y)
        if self._drifts:
            braking = self._piece.braking(east, south)
            ahead = x + east * braking, y + south * braking
            metres, astray = (metres + self._slope.at(x + east, y + south)[0]) / 2, 0 * metres
        else:
            room = gait.room.take(gear)
            ahead = x + EAST.take(heading) * room, y + SOUTH.take(heading) * room
            astray = ASTRAY.take(onward - heading) * (ABOUT / 180 * (not self._piece.body.on_foot))
        probes = reals((0.5, 1))[:, None, None]
        cramped = self._obstruction(x + (ahead[0] - x) * probes, y + (ahead[1] - y) * probes, heading[None])
        return reals(np.minimum(metres / (DASH * gait.top) + astray + cramped * (0.5 if self._drifts else 0.15), PADDING))

    def _kinds(self, x: Reals, y: Reals, heading: Wholes, gear: Wholes, east: Reals, south: Reals) -> Wholes:
        """The same number for ways that have come to much the same thing."""
        cell = max(self._radius, self._gait.top / 6)
        parts = (x / cell, y / cell, east / cell, south / cell, heading // 30, gear)
        return sum(part.ravel().astype(np.intp) * 97**place for place, part in enumerate(parts)) % 2**40

    @staticmethod
    def _beam(start: Wholes, total: Reals, kinds: Wholes, width: int) -> Wholes:
        """The best of each kind, and of those the best `width` from each start."""
        order = np.argsort(total, kind="stable")
        order = order[np.sort(np.unique((kinds * 64 + start)[order], return_index=True)[1])]
        order = order[np.argsort(start[order], kind="stable")]
        return order[np.arange(len(order)) - np.searchsorted(start[order], start[order]) < width]
