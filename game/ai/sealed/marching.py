"""A piece's move in every lane: it takes the stride that it likes best, give or take a whim."""

from collections.abc import Callable

import numpy as np

from game.ai.sand.compass import SIGNED, Flags, Reals, Wholes, reals
from game.ai.sand.futures import Futures
from game.ai.sand.gauges import RAMMING
from game.ai.sand.pieces import Piece, Steps, is_outside
from game.ai.sand.table import Table
from game.ai.sealed.conduct import Conduct

# In the points of `Conduct`:
BLOCKED, CRAMPED, WHIM = 100.0, 36.0, 1.2
# Of its hull. A real pilot has more ways than these to keep clear, so a crash is not quite the end.
LOST = 0.3


class Marching:
    """`roll` gives so many throws, from 0 to 1, for each lane."""

    def __init__(self, table: Table, futures: Futures, conduct: Conduct, roll: Callable[[int], Reals]) -> None:
        self._table, self._futures, self._conduct, self._roll = table, futures, conduct, roll
        self._lanes = np.arange(futures.x.shape[1])

    def thrust(self, one: int) -> None:
        """Its key is left as it was, since the others plot without seeing this."""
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
        score -= BLOCKED * blocked + CRAMPED * cramped
        course, swing = np.broadcast_to(futures.heading[one], x.shape), piece.chassis.swing or 0
        if len(sights.foes):
            turn = SIGNED.take(table.way(keys, conduct.quarry(one))[1] - course - table.bows[one])
            course = (course + np.minimum(np.maximum(turn, -swing), swing)) % 360
            lay = conduct.lay(one, (keys, course))
            score += conduct.shot(one, sights, lay, RAMMING) + conduct.outlook(one, sights, lay)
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
