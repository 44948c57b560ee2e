"""How long it is to somewhere, for a unit that cannot turn on the spot: a beam search through its own strides."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.ai.sand.compass import ASTRAY, EAST, SOUTH, Flags, Reals, Wholes, reals, wholes
from game.ai.sand.futures import Futures
from game.ai.sand.gauges import DASH, gait_of
from game.ai.sand.pieces import Piece, is_outside
from game.ai.sand.relief import Relief
from game.ai.sand.slopes import Slope
from game.ai.sand.table import ACTOR, Table
from game.world.geometry import distance
from game.world.units import Body, Out

PROBES = (0.17, 0.34, 0.5, 0.67, 0.84, 1.0)
VEERS = wholes([[-30], [0], [30]])  # degrees
WRECKS = 2  # the nearest
FORESIGHT = 0.5  # what the way still to go counts for, in keeping to a zone
# In rounds:
WILD_RUN = 1.5
CRASH, LOST = 16.0, 60.0
RECKLESS = 4.0  # for being unable to stop on the map
SCRAPE = 0.2  # for passing so near that the real sweep may refuse it
ABOUT = 1.6  # for facing the wrong way
HULL = 25.0  # for the whole of it


class _Ways(NamedTuple):
    """Where each has got to, from which start, and in how many rounds."""

    x: Reals
    y: Reals
    heading: Wholes
    gear: Wholes
    east: Reals
    south: Reals
    start: Wholes
    spent: Reals


class Pilot:
    """`wrecks` are in the way, besides the terrain."""

    def __init__(self, piece: Piece, relief: Relief, slope: Slope, wrecks: Sequence[Body]) -> None:
        self._piece, self._relief, self._slope, self._wrecks = piece, relief, slope, wrecks
        self._gait, self._drifts = gait_of(piece.chassis, PROBES, fine=True), piece.chassis.swing is not None
        length, width = piece.body.length, piece.body.width
        # The hull, as a row of discs.
        self._radius = (length + width) / 4 if self._drifts else width / 2
        self._discs = (
            reals((-1, 0, 1) if length > 2.5 * width else (-1, 1)) * (length / 2 - self._radius) * (not self._drifts)
        )
        self._discs = self._discs[:, None, None, None] if self._discs.any() else reals([[[[0]]]])

    def rounds(self, starts: Futures, depth: int, width: int) -> Reals:
        """From each lane of `starts`, keeping `width` ways open from each for `depth` rounds."""
        ways = _ways_from(starts)
        best = total = reals(np.where(self._has_arrived(ways.x, ways.y), 0, np.inf))
        for _ in range(depth * self._piece.chassis.moves):
            ways = self._onward(ways)
            total, arrived = ways.spent + self._to_go(ways), self._has_arrived(ways.x, ways.y)
            np.minimum.at(best, ways.start[arrived], ways.spent[arrived])
            ways, total = self._pruned(ways, total, width)
            if total.min() >= best.max():
                break
        np.minimum.at(best, ways.start, total)
        return best

    def keeping_in(self, starts: Futures, moves: int, absences: Reals, width: int) -> Reals:
        """What each lane must lose, in rounds, to risks and to being outside as each round ends.

        It has so many `moves` left in the first of them.
        """
        ways = _ways_from(starts)
        best = total = np.full_like(ways.spent, np.inf)
        for absence in absences.tolist():
            for left in reversed(range(max(1, moves))):
                ways = self._onward(ways) if moves else ways
                if not left:
                    ways = ways._replace(spent=ways.spent + absence * ~self._has_arrived(ways.x, ways.y))
                ways, total = self._pruned(ways, ways.spent + FORESIGHT * self._to_go(ways), width)
            moves = self._piece.chassis.moves
        np.minimum.at(best, ways.start, total)
        return best

    def running_wild(self, starts: Futures) -> Reals:
        """What each lane stands to lose, if nobody steers for a round or two."""
        heading = (starts.heading[0] + VEERS) % 360
        run = self._gait.top * self._gait.speed.take(starts.gear[0]) * WILD_RUN * self._gait.shares
        x, y = starts.x[0] + EAST.take(heading) * run, starts.y[0] + SOUTH.take(heading) * run
        return reals(self._obstruction(x, y, heading[None]).mean(axis=0))

    def _pruned(self, ways: _Ways, total: Reals, width: int) -> tuple[_Ways, Reals]:
        kept = _beam(ways.start, total, self._kinds(ways), width)
        return _Ways._make(part[kept] for part in ways), total[kept]

    def _onward(self, ways: _Ways) -> _Ways:
        """Every stride from each."""
        x, y, heading, gear, *_ = ways
        steps = self._piece.steps(self._gait, x, y, heading, gear, (ways.east, ways.south) if self._drifts else None)
        spent = ways.spent + 1 / self._piece.chassis.moves + self._risk(x, y, heading, gear)
        spent += self._obstruction(steps.x, steps.y, steps.course)
        velocity = (steps.x[-1] - x) * self._drifts, (steps.y[-1] - y) * self._drifts
        if self._drifts:
            # A real burn will not be quite one of these, so it never counts on arriving to save it from the edge.
            braking = self._piece.braking(*velocity)
            spent += RECKLESS * is_outside(
                self._piece.bounds, steps.x[-1] + velocity[0] * braking, steps.y[-1] + velocity[1] * braking
            )
        ends = steps.x[-1], steps.y[-1], steps.course[-1], steps.gear
        return _Ways._make(part.ravel() for part in (*ends, *velocity, np.broadcast_to(ways.start, spent.shape), spent))

    def _has_arrived(self, x: Reals, y: Reals) -> Flags:
        errand = self._piece.errand
        return self._piece.has_arrived(errand, x, y) if errand else self._slope.at(x, y)[0] == 0

    def _risk(self, x: Reals, y: Reals, heading: Wholes, gear: Wholes) -> Reals:
        """Of each stride's roll. If that fails it loses the move, and may run into something straight ahead."""
        gait = self._gait
        failure, risk = (
            1 - gait.chance.take(gear, axis=-1),
            gait.cost.take(gear, axis=-1) * (HULL / self._piece.status.full),
        )
        if not failure.any():
            return reals(risk)
        run = (
            np.maximum(gait.straight.take(gear, axis=-1), gait.straight[0].take(gear))
            * reals((0.3, 0.65, 1))[:, None, None]
        )
        crash = self._obstruction(x + EAST.take(heading) * run, y + SOUTH.take(heading) * run, heading[None, None])
        return reals(risk + failure * (1 + crash))

    def _obstruction(self, x: Reals, y: Reals, course: Wholes) -> Reals:
        """Each has a probe first."""
        xs, ys = x + self._discs * EAST.take(course), y + self._discs * SOUTH.take(course)
        room = self._relief.room(reals(xs), reals(ys)).min(axis=(0, 1))
        for wreck in self._wrecks:
            east, south = x - wreck.pose.x, y - wreck.pose.y
            room = np.minimum(room, np.sqrt((east * east + south * south).min(axis=0)) - wreck.width * 0.7)
        lost = is_outside(self._piece.bounds, x[-1], y[-1])
        return reals(CRASH * (room < 0.9 * self._radius) + LOST * lost + SCRAPE * (room < 1.4 * self._radius))

    def _to_go(self, ways: _Ways) -> Reals:
        """A guess, which is the worse for having no room to stop in."""
        x, y, heading, gear, east, south, *_ = ways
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
        cramped = self._obstruction(x + (ahead[0] - x) * probes, y + (ahead[1] - y) * probes, heading)[0]
        return reals(metres / (DASH * gait.top) + astray + cramped * (0.5 if self._drifts else 0.15))

    def _kinds(self, ways: _Ways) -> Wholes:
        """The same number for ways from one start that have come to much the same thing."""
        cell, kinds = max(self._radius, self._gait.top / 6), ways.start
        for part in (ways.x / cell, ways.y / cell, ways.east / cell, ways.south / cell, ways.heading // 30, ways.gear):
            kinds = kinds * 251 + wholes(part) % 251
        return kinds


def pilot_of(table: Table, slope: Slope) -> Pilot:
    """The actor's."""
    world, actor = table.view.world, table.pieces[ACTOR]
    wrecks = {body: distance(body.pose, actor.pose) for one, body in world.all(Body) if world.has(one, Out)}
    near = sorted((one for one in wrecks if wrecks[one] < 3 * actor.gait.top), key=wrecks.__getitem__)
    return Pilot(actor, table.relief, slope, () if actor.body.aloft else near[:WRECKS])


def _ways_from(starts: Futures) -> _Ways:
    count, here = starts.x.shape[1], (starts.x[0], starts.y[0], starts.heading[0], starts.gear[0])
    return _Ways(*here, starts.east[0], starts.south[0], np.arange(count), np.zeros(count, np.float32))


def _beam(start: Wholes, total: Reals, kinds: Wholes, width: int) -> Wholes:
    """The best of each kind, and of those the best `width` from each start."""
    order = np.argsort(total, kind="stable")
    order = order[np.sort(np.unique(kinds[order], return_index=True)[1])]
    order = order[np.argsort(start[order], kind="stable")]
    return order[np.arange(len(order)) - np.searchsorted(start[order], start[order]) < width]
