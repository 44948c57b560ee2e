"""A piece's move in every lane: it takes the stride that it likes best, give or take a whim."""

from collections.abc import Callable

import numpy as np

from game.ai.sand.aims import Lay
from game.ai.sand.compass import EAST, SIGNED, SOUTH, Flags, Reals, Wholes, reals
from game.ai.sand.conduct import Conduct
from game.ai.sand.futures import Futures
from game.ai.sand.gauges import BUSY, RAMMING
from game.ai.sand.pieces import Piece, Steps, is_outside
from game.ai.sand.table import Sights, Table
from game.turns.objectives import Goal

# In the points of `Conduct`:
BLOCKED, CRAMPED, FLUFFED, WHIM = 100.0, 12.0, 2.0, 1.2
# Of its hull. A real pilot has more ways than these to keep clear, so leaving the map is not quite the end.
CRASH, LOST = 0.06, 0.3


class Marching:
    """`roll` gives so many throws, from 0 to 1, for each lane."""

    def __init__(self, table: Table, futures: Futures, conduct: Conduct, roll: Callable[[int], Reals]) -> None:
        self._table, self._futures, self._conduct, self._roll = table, futures, conduct, roll
        self._lanes = np.arange(futures.x.shape[1])

    def drive(self, one: int, sights: Sights, earlier: Lay) -> Wholes:
        """It could have fired from where it lay `earlier`. Returns whether the move keeps the pilot busy."""
        table, futures, conduct = self._table, self._futures, self._conduct
        piece, relief, gait, gear = table.pieces[one], table.relief, table.pieces[one].gait, futures.gear[one]
        steps = piece.steps(gait, futures.x[one], futures.y[one], futures.heading[one], gear)
        x, y, course, room = steps.x[-1], steps.y[-1], steps.course[-1], gait.room.take(steps.gear)
        room = reals(room + np.sign(room) * (piece.body.length / 2))
        ahead, keys = (x + EAST.take(course) * room, y + SOUTH.take(course) * room), relief.key(x, y)
        blocked, cramped = self._obstructions(piece, steps, *ahead)
        busy, chance = gait.busy.take(gear, axis=-1), gait.chance.take(gear, axis=-1)
        cost, exposure = gait.cost.take(gear, axis=-1), gait.exposure.take(gear, axis=-1)
        score = conduct.promise(one, x, y, keys, course) - BLOCKED * blocked - CRAMPED * cramped
        score -= cost * conduct.point + (1 - chance) * FLUFFED
        if piece.errand and piece.errand.goal is Goal.HOLD:
            score += conduct.promise(one, *ahead, keys) / 2
        if len(sights.foes):
            lay = conduct.lay(one, (keys, course))
            before = np.where(
                busy, conduct.shot(one, sights, earlier, BUSY), conduct.shot(one, sights, earlier, RAMMING)
            )
            score += np.maximum(conduct.shot(one, sights, lay, busy), before)
            score += conduct.outlook(
                one, sights, lay, table.exposures[one].take(steps.gear) * np.minimum(exposure, futures.exposure[one])
            )
        pick = self._pick(score)
        np.minimum(futures.exposure[one], exposure.take(pick), out=futures.exposure[one])
        self._make(one, steps, pick, self._roll(1)[0] > chance.take(pick), blocked.take(pick), cost.take(pick))
        return np.asarray(busy.take(pick))

    def _make(self, one: int, steps: Steps, pick: Wholes, fails: Flags, blocked: Flags, cost: Reals) -> None:
        piece, futures = self._table.pieces[one], self._futures
        able, heading = (futures.hull[one] > 0) & ~futures.pinned[one], futures.heading[one]
        straight = piece.gait.straight.take(futures.gear[one], axis=-1).take(pick)
        x = np.where(fails, futures.x[one] + EAST.take(heading) * straight, steps.x[-1].take(pick))
        y = np.where(fails, futures.y[one] + SOUTH.take(heading) * straight, steps.y[-1].take(pick))
        crashes = np.where(fails, self._table.relief.room(x, y) < piece.body.width / 2, blocked)
        np.copyto(futures.x[one], x, where=able & ~crashes)
        np.copyto(futures.y[one], y, where=able & ~crashes)
        # One that is boxed in stays where it is, but is let off with turning.
        np.copyto(heading, steps.course[-1].take(pick), where=able & ~fails)
        np.copyto(futures.gear[one], steps.gear.take(pick), where=able)
        harm = cost + piece.status.full * (CRASH * crashes + LOST * is_outside(piece.bounds, x, y))
        futures.hull[one] = np.maximum(futures.hull[one] - harm * able, 0)
        self._conduct.place(one)

    def thrust(self, one: int) -> None:
        """For one that keeps its velocity. Its key is left as it was, since the others plot without seeing this."""
        table, futures, conduct = self._table, self._futures, self._conduct
        piece, sights, relief = table.pieces[one], table.sights[one], table.relief
        here, velocity = (futures.x[one], futures.y[one]), (futures.east[one], futures.south[one])
        steps = piece.steps(piece.gait, *here, futures.heading[one], futures.gear[one], velocity)
        x, y = steps.x[-1], steps.y[-1]
        east, south, keys = x - here[0], y - here[1], relief.key(x, y)
        braking = piece.braking(east, south)
        stop = x + east * braking, y + south * braking
        blocked, cramped = self._obstructions(piece, steps, *stop)
        score = conduct.promise(one, x, y, keys) + conduct.promise(one, *stop, relief.key(*stop)) / 2
        score -= BLOCKED * blocked + 3 * CRAMPED * cramped
        course, swing = np.broadcast_to(futures.heading[one], x.shape), piece.chassis.swing or 0
        if len(sights.foes):
            turn = SIGNED.take(table.way(keys, conduct.quarry(one))[1] - course - table.bows[one])
            course = (course + np.minimum(np.maximum(turn, -swing), swing)) % 360
            lay = conduct.lay(one, (keys, course))
            score += conduct.shot(one, sights, lay, RAMMING) + conduct.outlook(one, sights, lay, reals(1))
        pick, alive = self._pick(reals(score)), futures.hull[one] > 0
        moves = alive & ~blocked.take(pick)
        futures.east[one], futures.south[one] = east.take(pick) * moves, south.take(pick) * moves
        futures.x[one] += futures.east[one]
        futures.y[one] += futures.south[one]
        futures.heading[one] = course.take(pick)
        futures.hull[one] = np.maximum(futures.hull[one] - (alive & ~moves) * (LOST * piece.status.full), 0)

    def _pick(self, score: Reals) -> Wholes:
        """The index of each lane's stride, in any array that goes by stride and lane."""
        return np.asarray((score + WHIM * self._roll(len(score))).argmax(axis=0) * len(self._lanes) + self._lanes)

    def _obstructions(self, piece: Piece, steps: Steps, x: Reals, y: Reals) -> tuple[Flags, Flags]:
        """Which strides cannot be made, and which leave no room at the point beyond."""
        relief = self._table.relief
        blocked, cramped = is_outside(piece.bounds, steps.x[-1], steps.y[-1]), is_outside(piece.bounds, x, y)
        if not relief.is_open:
            blocked |= relief.room(steps.x, steps.y).min(axis=0) < piece.body.width / 2
            cramped |= relief.room(x, y) < piece.body.width / 2
        return blocked, cramped
