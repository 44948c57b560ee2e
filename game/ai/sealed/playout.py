"""Playing the futures on, round by round, with dice of the table's own."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from game.ai.sand.compass import Flags, Reals, Wholes, reals
from game.ai.sand.futures import UNDECIDED, Futures
from game.ai.sand.gauges import RAMMING, WHENS
from game.ai.sand.race import Race
from game.ai.sand.table import ACTOR, Table
from game.ai.sealed.conduct import Conduct
from game.ai.sealed.marching import Marching
from game.world.geometry import Pose

FORESIGHT = 1.2  # what each round counts for, beside the one before
SPREAD = 0.6  # a hit does its mean, give or take this share


class Opening(NamedTuple):
    """What goes with the move that is being weighed. Arrays go by lane."""

    blows: Mapping[int, tuple[Reals, Reals]]  # that it deals to a piece: the chance, and the mean
    bound: Mapping[int, Pose]  # where sealed orders take others


class Playout:
    """The futures begin just after the actor's move. Lanes with the same number in `dice` roll alike."""

    def __init__(
        self, table: Table, race: Race, futures: Futures, dice: Wholes, styles: Reals, random: np.random.Generator
    ) -> None:
        self._table, self._race, self._futures, self._dice, self._random = table, race, futures, dice, random
        self._throws, self._lanes, self._rounds = int(dice.max()) + 1, np.arange(len(dice)), 0
        self._conduct = Conduct(table, race, futures, styles)
        self._marching = Marching(table, futures, self._conduct, self._roll)
        # The mean harm that the actor deals and takes.
        self.dealt, self.taken = np.zeros((2, len(dice)), np.float32)

    def _roll(self, count: int) -> Reals:
        return self._random.random((count, self._throws), np.float32).take(self._dice, axis=1)

    def play(self, rounds: int, opening: Opening) -> Reals:
        """The chance of the actor's side after each round, averaged."""
        total, weights = np.zeros(len(self._lanes), np.float32), 0.0
        for later in range(rounds):
            self._round(None if later else opening)
            weight = FORESIGHT**later
            total, weights = total + weight * self._race.value(self._futures, self._rounds), weights + weight
        return reals(total / weights)

    def _round(self, opening: Opening | None) -> None:
        """Each plots against where the others would coast to, and all fire before any is taken off."""
        table, futures, conduct, actor = self._table, self._futures, self._conduct, self._table.pieces[ACTOR]
        conduct.keys = table.relief.key(futures.x + futures.east, futures.y + futures.south)
        if opening:
            conduct.keys[ACTOR] = table.relief.key(*reals(actor.pose.point) + reals(actor.status.velocity))
        for one in table.units:
            if opening and (end := opening.bound.get(one)):
                futures.east[one], futures.south[one] = end.x - futures.x[one], end.y - futures.y[one]
                futures.x[one], futures.y[one], futures.heading[one] = end.x, end.y, round(end.heading) % 360
            elif not opening or one != ACTOR:
                self._marching.thrust(one)
            self._race.note_move(futures, one)
        conduct.keys, alive = table.relief.key(futures.x, futures.y), futures.hull > 0
        if opening:
            self._strike(opening)
        for one in table.units:
            self._fire(one, alive[one])
        self._race.close_round(futures)
        self._rounds += 1
        self._race.judge(futures, self._rounds)

    def _strike(self, opening: Opening) -> None:
        for victim, (chance, mean) in opening.blows.items():
            self._harm(ACTOR, np.full_like(self._lanes, victim), chance, mean)

    def _fire(self, one: int, alive: Flags) -> None:
        futures, sights = self._futures, self._table.sights[one]
        if not len(foes := sights.foes):
            return
        entries = self._conduct.entry(sights, self._conduct.lay(one), RAMMING)
        means, able = sights.mean.take(entries), alive & ~futures.arrived[one]
        best = (np.minimum(means, futures.hull[foes]) * self._conduct.wanted(foes)).argmax(axis=0)
        entry, mean = entries[best, self._lanes], means[best, self._lanes]
        if sights.recoil.any():
            block, within = np.divmod(entry, size := sights.recoil[0].size)
            recoil = sights.recoil.take(block // WHENS * size + within) * able
            mean, futures.hull[one] = mean + recoil, np.maximum(futures.hull[one] - recoil, 0)
        self._harm(one, foes.take(best), sights.chance.take(entry), mean * able)

    def _harm(self, one: int, victim: Wholes, chance: Reals, mean: Reals) -> None:
        futures, (hit, size) = self._futures, self._roll(2)
        place = victim * len(self._lanes) + self._lanes
        hull, size = futures.hull.take(place), mean / np.maximum(chance, 1e-3) * (1 - SPREAD + 2 * SPREAD * size)
        size = np.minimum(hull, size) * (futures.winner == UNDECIDED)
        harm, expected = size * (hit < chance), size * chance
        futures.hull.put(place, hull - harm)
        futures.luck += (harm - expected) * np.where(self._conduct.ours, -self._race.worth, self._race.worth).take(
            victim
        )
        self.taken += expected * (victim == ACTOR)
        if one == ACTOR:
            self.dealt += expected * (victim != ACTOR)
