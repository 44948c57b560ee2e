"""Where each piece is left by each upshot, and where it could get to from there."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.ai.sand.compass import Flags, Reals, Wholes, reals, wholes
from game.ai.sand.futures import Futures
from game.ai.sand.gauges import BUSY, FREE, gait_of
from game.ai.sand.pieces import Steps, is_outside
from game.ai.sand.table import ACTOR, Table
from game.turns.stand_ins import Status
from game.turns.ventures import Upshot
from game.world.units import Body


class Places(NamedTuple):
    """By move of an activation, then by stride, then by lane. Where there are two, each stride is made twice."""

    keys: Wholes
    course: Wholes
    when: Wholes
    open: Reals  # the chance of getting there
    evasion: Wholes  # by stride and lane

    @property
    def ends(self) -> tuple[Wholes, Wholes]:
        return self.keys[-1], self.course[-1]


class Lanes:
    """A lane for each upshot."""

    def __init__(self, table: Table, upshots: Sequence[Upshot]) -> None:
        self.table, self.upshots = table, upshots
        self.futures = futures = Futures.of(table.pieces).spread(np.zeros(len(upshots), np.intp))
        futures.put(ACTOR, slice(None), [(one.pose, one.status) for one in upshots])
        self.statuses: list[list[Status]] = [[piece.status] * len(upshots) for piece in table.pieces]
        self.statuses[ACTOR] = [one.status for one in upshots]
        indices = {piece.entity: index for index, piece in enumerate(table.pieces)}
        for lane, upshot in enumerate(upshots):
            for index, stand in ((indices[entity], stand) for entity, stand in upshot.others if entity in indices):
                futures.put(index, slice(lane, lane + 1), [stand])
                self.statuses[index][lane] = stand[1]
        self.keys = table.relief.key(futures.x, futures.y)

    def evasion(self, one: int) -> Wholes:
        piece, gear = self.table.pieces[one], self.futures.gear[one]
        return wholes(piece.gait.evasion.take(gear) if piece.side else 0 * gear)

    def places(self, one: int) -> Places:
        piece, futures, relief = self.table.pieces[one], self.futures, self.table.relief
        keys, heading, gear = self.keys[one], futures.heading[one], futures.gear[one]
        if not piece.side:
            return Places(
                keys[None, None], heading[None, None], 0 * gear[None, None], reals([[gear + 1]]), 0 * gear[None]
            )
        gait = gait_of(piece.chassis, tuple(half / 2 for half in range(1, 2 * piece.chassis.moves + 1)))
        steps = piece.steps(gait, futures.x[one], futures.y[one], heading, gear)
        clear = ~is_outside(piece.bounds, steps.x, steps.y)
        if not relief.is_open:
            clear &= relief.room(steps.x, steps.y) > piece.body.width / 2
        if not piece.body.aloft:
            clear &= ~self._in_traffic(one, steps)
        odds = np.logical_and.accumulate(clear)[1::2] * gait.odds.take(gear, axis=-1)
        busy, pinned = gait.busy.take(gear, axis=-1), futures.pinned[one]
        return Places(
            np.where(pinned, keys, relief.key(steps.x[1::2], steps.y[1::2])),
            np.where(pinned, heading, steps.course[1::2]),
            np.where(busy & ~pinned, BUSY, FREE)[None],
            reals(np.where(pinned, 1, odds)),
            gait.evasion.take(steps.gear),
        )

    def _in_traffic(self, one: int, steps: Steps) -> Flags:
        """Whether each probe is on another unit or a wreck. Each counts as a circle of its mean width."""
        table, futures, own = self.table, self.futures, self.table.pieces[one]
        reach, met = own.gait.top + own.body.length, np.zeros(steps.x.shape, np.bool_)
        x, y = float(futures.x[one].mean()), float(futures.y[one].mean())
        reach += float(np.ptp(futures.x[one]) + np.ptp(futures.y[one])) / 2
        for entity, body in table.view.world.all(Body):
            moves = entity == table.pieces[ACTOR].entity
            if entity != own.entity and (moves or math.hypot(body.pose.x - x, body.pose.y - y) < reach):
                east = steps.x - (futures.x[ACTOR] if moves else body.pose.x)
                south = steps.y - (futures.y[ACTOR] if moves else body.pose.y)
                berth = (own.body.length + own.body.width + body.length + body.width) / 4
                met |= east * east + south * south < berth * berth
        return met
