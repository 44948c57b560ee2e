"""The next exchange of fire between the actor and one foe: each move that the foe has, and the actor's best reply."""

from typing import NamedTuple

import numpy as np

from game.ai.judgement.reaches import Lanes, Places
from game.ai.sand.aims import Lay, lay_between, menaces, shot_of
from game.ai.sand.compass import Reals, Wholes, reals, wholes
from game.ai.sand.gauges import RAMMING, reach_of
from game.ai.sand.relief import BLOCKED, COVERED
from game.ai.sand.table import ACTOR, Table

WARINESS, HOPE = 0.6, 0.3  # what a foe makes of the reply, and of its own next shot, against a shot now
FINISHING = 0.3  # of a hull: what wrecking it is worth besides
DOUBT = 0.15  # of the two's usual fire: how much better a stride must be, to be clearly the likelier


class Fire(NamedTuple):
    """Mean harm, by lane, that one of the two could do to the other."""

    standing: Reals  # with no move
    loaded: Reals  # with one move, and only what is loaded
    best: Reals  # with a whole activation, against the stride that suits it best
    least: Reals
    mean: Reals
    likely: Reals  # with the foe's likelier strides counting for more
    menace: Reals  # roughly, whatever its speed and the terrain
    later: Reals  # for the actor, in its best safe move; for the foe, in its activation after next


class Exchange:
    def __init__(self, lanes: Lanes, own: Places, number: int) -> None:
        """`number` is the foe's among the actor's."""
        self._lanes, self._table, self._own, self._number = lanes, (table := lanes.table), own, number
        self._foe = foe = int(table.sights[ACTOR].foes[number])
        self._here, self._there = ((lanes.keys[one], lanes.futures.heading[one]) for one in (ACTOR, foe))
        lay, seen = self._lay(self._here, self._there), [table.pieces[foe].entity in one.seen for one in lanes.upshots]
        # The rules have said what is in sight. The table only guesses at that, and at cover.
        self.lay = lay._replace(sight=np.where(seen, lay.sight == COVERED, BLOCKED))
        self._theirs = lanes.places(foe)
        dealt, taken, safest = self._fires()
        self.dealt = Fire(*np.clip(dealt, -most_harm(table, ACTOR), most_harm(table, foe)))
        # `safest` is the least menace that the actor could be under after its next move.
        self.taken, self.safest = (
            Fire(*np.minimum(taken, most_harm(table, ACTOR))),
            np.minimum(safest, most_harm(table, ACTOR)),
        )

    def _lay(self, shooter: tuple[Wholes, Wholes], target: tuple[Wholes, Wholes]) -> Lay:
        return lay_between(self._table, *shooter, *target)

    def _harm(self, shooter: int, lay: Lay, evasion: Wholes, when: Wholes | int, *, loaded: bool = False) -> Reals:
        table = self._table
        if not (battery := table.batteries.get((shooter, self._foe + ACTOR - shooter))):
            return np.zeros(lay.ring.shape, np.float32)
        entry, bands = shot_of(table, lay, evasion, when), len(table.bands)
        empties = [one.empty for one in self._lanes.statuses[shooter]] if loaded else [frozenset[str]()]
        if len(kinds := list(dict.fromkeys(empties))) == 1:
            return reach_of(battery, bands, kinds[0]).mean.take(entry)
        means = np.stack([reach_of(battery, bands, one).mean for one in kinds])
        return reals(means.take(entry + wholes([kinds.index(one) for one in empties]) * means[0].size))

    def _fires(self) -> tuple[Fire, Fire, Reals]:
        table, lanes, foe, own, theirs = self._table, self._lanes, self._foe, self._own, self._theirs
        sights, evasion, their_evasion = table.sights[ACTOR], lanes.evasion(ACTOR), lanes.evasion(foe)
        hope, fear = menaces(table, sights, self.lay, self._number)
        # The foe's turn.
        standing = self._harm(foe, _reversed(self.lay), evasion, RAMMING)
        lay = self._lay((theirs.keys, theirs.course), self._here)
        shots = np.maximum((self._harm(foe, lay, evasion, theirs.when) * theirs.open).max(axis=0), standing)
        loaded = np.maximum(
            (self._harm(foe, lay, evasion, theirs.when, loaded=True) * theirs.open).max(axis=(0, 1)),
            self._harm(foe, _reversed(self.lay), evasion, RAMMING, loaded=True),
        )
        # The actor's reply to each of its strides.
        lay = self._lay(self._here, theirs.ends)
        next_fear = menaces(table, sights, lay, self._number)[1]
        moved = self._lay((own.keys[:, :, None], own.course[:, :, None]), theirs.ends)
        replies = np.maximum(
            self._harm(ACTOR, lay, theirs.evasion, RAMMING),
            (self._harm(ACTOR, moved, theirs.evasion, own.when[:, :, None]) * own.open[:, :, None]).max(axis=(0, 1)),
        )
        usual = DOUBT * float(table.fire[ACTOR, foe] + table.fire[foe, ACTOR]) + 0.01
        appeal = (shots + HOPE * next_fear - WARINESS * replies) / usual
        possible = theirs.open[-1] + 1e-4
        odds = np.exp(appeal - appeal.max(axis=0)) * possible + 1e-20
        odds, even = odds / odds.sum(axis=0), possible / possible.sum(axis=0)
        # The actor's next move, should the foe not have moved by then.
        lay = self._lay((own.keys[0], own.course[0]), self._there)
        mine = self._harm(ACTOR, self.lay, their_evasion, RAMMING, loaded=True)
        soon = np.maximum(self._harm(ACTOR, lay, their_evasion, own.when[0], loaded=True), mine)
        exposed = menaces(table, sights, lay, self._number)[1]
        safe = (soon - exposed - 99 * (own.open[0] == 0)).max(axis=0)

        def spread(harm: Reals) -> tuple[Reals, Reals, Reals, Reals]:
            shut = possible < possible.max(axis=0) / 2
            ends = np.where(shut, 0, harm).max(axis=0), np.where(shut, np.inf, harm).min(axis=0)
            return *ends, (harm * even).sum(axis=0), (harm * odds).sum(axis=0)

        soonest = np.maximum((soon * own.open[0]).max(axis=0), mine)
        return (
            Fire(mine, soonest, *spread(replies), hope, np.maximum(safe, -fear)),
            Fire(standing, loaded, *spread(shots), fear, (next_fear * odds).sum(axis=0)),
            np.where(own.open[0] > 0, exposed, fear).min(axis=0),
        )


def most_harm(table: Table, one: int) -> float:
    status = table.pieces[one].status
    return status.hull + FINISHING * status.full


def _reversed(lay: Lay) -> Lay:
    return Lay(lay.ring, lay.sight, lay.aspect % 360 - 180, lay.bearing % 360 - 180)
