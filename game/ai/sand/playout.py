"""Playing the futures on, turn by turn, with dice of the table's own."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from game.ai.sand.aims import Lay
from game.ai.sand.compass import Flags, Reals, Wholes, reals
from game.ai.sand.conduct import Conduct
from game.ai.sand.futures import UNDECIDED, Futures
from game.ai.sand.gauges import RAMMING, WHENS
from game.ai.sand.marching import Marching
from game.ai.sand.race import Race
from game.ai.sand.relief import BLOCKED
from game.ai.sand.table import ACTOR, Sights, Table
from game.world.geometry import Pose

POOR = 0.25  # of its usual fire: a shot that it would sooner hold, if that gains it anything
SPREAD = 0.6  # a hit does its mean, give or take this share


class Opening(NamedTuple):
    """What goes with the move that is being weighed. Arrays go by lane."""

    blows: Mapping[int, tuple[Reals, Reals]]  # that it deals to a piece: the chance, and the mean
    busy: Wholes
    first: Flags  # the actor may fire before it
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
        """The chance of the actor's side each time that its turn comes round again, averaged."""
        total, weights = np.zeros(len(self._lanes), np.float32), 0.0
        for later in range(rounds):
            (self._all_at_once if self._table.at_once else self._in_turn)(None if later else opening)
            weight = self._table.stand_ins.foresight**later
            total, weights = total + weight * self._race.value(self._futures, self._rounds), weights + weight
        return reals(total / weights)

    def _in_turn(self, opening: Opening | None) -> None:
        order = self._table.order
        at = order.index(ACTOR)
        for one in order[at:] + order[:at]:
            if opening and one == ACTOR:
                self._finish(opening)
            else:
                self._activate(one)
            self._race.note_move(self._futures, one)
            if one == order[-1]:
                self._close_round()
            self._race.judge(self._futures, self._rounds)

    def _close_round(self) -> None:
        self._race.close_round(self._futures)
        self._rounds += 1

    def _activate(self, one: int) -> None:
        futures, sights, earlier = self._futures, self._table.sights[one], self._conduct.lay(one)
        futures.exposure[one] = 1
        for _ in range(self._table.pieces[one].chassis.moves):
            busy = self._marching.drive(one, sights, earlier)
        futures.pinned[one] = False
        self._fire(one, sights, [(earlier, RAMMING - busy), (self._conduct.lay(one), busy)], futures.hull[one] > 0)

    def _finish(self, opening: Opening) -> None:
        """The rest of the actor's activation."""
        table, conduct, actor = self._table, self._conduct, self._table.pieces[ACTOR]
        sights, every = table.with_spent(actor.status.spent), np.ones_like(self._lanes)
        self._race.note_move(self._futures, ACTOR)
        self._strike(opening)
        start = (
            table.relief.key(reals(actor.pose.x), reals(actor.pose.y)) * every,
            round(actor.pose.heading) % 360 * every,
        )
        before, after = conduct.lay(ACTOR, start), conduct.lay(ACTOR)
        # Where a turn is several moves, the pilot's shot is one of them, and this one was not it.
        busy = opening.busy | (actor.chassis.moves > 1)
        lays = [(before._replace(sight=np.where(opening.first, before.sight, BLOCKED)), busy), (after, busy)]
        for _ in range(actor.status.moves - 1):
            busy = self._marching.drive(ACTOR, sights, after) | opening.busy
            lays.append((conduct.lay(ACTOR), busy))
        self._fire(ACTOR, sights, lays, self._futures.hull[ACTOR] > 0)

    def _all_at_once(self, opening: Opening | None) -> None:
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
            self._fire(one, table.sights[one], [(conduct.lay(one), RAMMING)], alive[one])
        self._close_round()
        self._race.judge(futures, self._rounds)

    def _strike(self, opening: Opening) -> None:
        for victim, (chance, mean) in opening.blows.items():
            self._harm(ACTOR, np.full_like(self._lanes, victim), chance, mean)

    def _fire(self, one: int, sights: Sights, lays: Sequence[tuple[Lay, Wholes | int]], able: Flags) -> None:
        """Its best shot, from any of the places that it has been in this activation."""
        futures, foes, lanes = self._futures, sights.foes, len(self._lanes)
        able = able & ~futures.silent[one] & ~futures.arrived[one]
        futures.silent[one] = False
        if not len(foes):
            return
        entries = np.concatenate([self._conduct.entry(sights, *lay) for lay in lays])
        means = sights.mean.take(entries).reshape(len(lays), len(foes), lanes) * futures.exposure[foes]
        best = (np.minimum(means, futures.hull[foes]) * self._conduct.wanted(foes)).reshape(-1, lanes).argmax(axis=0)
        pick = best * lanes + self._lanes
        entry, mean = entries.take(pick), means.take(pick) * futures.aim[one]
        holds = (mean < POOR * float(self._table.fire[one].max())) & (sights.reloads or sights.aiming > 1)
        able &= ~holds
        futures.silent[one], futures.aim[one] = able & sights.reloads, np.where(holds & (mean > 0), sights.aiming, 1)
        if sights.recoil.any():
            block, within = np.divmod(entry, size := sights.recoil[0].size)
            recoil = sights.recoil.take(block // WHENS * size + within) * (block % WHENS == RAMMING) * able
            mean, futures.hull[one] = mean + recoil, np.maximum(futures.hull[one] - recoil, 0)
        self._harm(one, foes.take(best % len(foes)), sights.chance.take(entry), mean * able)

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
