"""What a piece makes of each place that it could move to. It is about as far-sighted as the rookie.

The figures are for a hull of 30 and a longest range of 160 m, and are scaled to the table's.
"""

from typing import NamedTuple

import numpy as np

from game.ai.sand.aims import Lay, entry_of, lay_of, menaces
from game.ai.sand.compass import Reals, Wholes, reals
from game.ai.sand.futures import Futures
from game.ai.sand.race import Race
from game.ai.sand.table import ACTOR, Sights, Table
from game.turns.objectives import Goal

HULL, RANGE = 30.0, 160.0
HOPE, CAUTION = 0.3, 0.6  # for harm next round, against harm dealt now
RUNNING = 0.3  # the share of its caution that a runner keeps
CLOSING, HURRY = 0.06, 0.35  # for a metre nearer the enemy, or its errand
HOLDING, ARRIVING = 5.0, 30.0
FINISHING = 0.2  # how much more a point is worth as a hull runs out
VARIETY = 1.6  # a side's style varies by up to this factor, so that no move is chosen for one exact reply


class Style(NamedTuple):
    """How a side fights on. Each multiplies the figure of that name."""

    caution: float = 1
    closing: float = 1
    hope: float = 1
    hurry: float = 1


def styles_for(ours: Style, theirs: Style, throws: int, random: np.random.Generator) -> Reals:
    """The actor's side's and the enemy's, by field and then by throw."""
    swing = 1 + (VARIETY - 1) * random.random((2, 2, len(theirs), throws), np.float32)
    return reals(reals([ours, theirs])[..., None] * swing[0] / swing[1])


class Conduct:
    """`keys` are where the pieces are taken to be."""

    def __init__(self, table: Table, race: Race, futures: Futures, styles: Reals) -> None:
        self._table, self._worth, self._futures = table, race.worth, futures
        self.ours = np.array([piece.side == table.pieces[ACTOR].side for piece in table.pieces])
        self._styles = [Style(*styles[int(not ours)]) for ours in self.ours]
        self.point = HULL * len(table.units) / sum(table.pieces[one].status.full for one in table.units)
        self._metre, self._lanes = RANGE / table.bands[-1], np.arange(futures.x.shape[1])
        self.keys = table.relief.key(futures.x, futures.y)

    def lay(self, one: int, poses: tuple[Wholes, Wholes] | None = None) -> Lay:
        """From where it is, or from each of these keys and headings."""
        foes, headings = self._table.sights[one].foes, self._futures.heading
        keys, heading = poses or (self.keys[one], headings[one])
        return lay_of(self._table, keys, heading, self.keys[foes], headings[foes])

    def entry(self, sights: Sights, lay: Lay, when: Wholes | int) -> Wholes:
        return entry_of(self._table, lay, np.zeros((len(sights.foes), 1), np.intp), when)

    def wanted(self, foes: Wholes) -> Reals:
        """What a point of harm to each is worth."""
        hull = self._futures.hull[foes]
        finishing = 1 - FINISHING + FINISHING * HULL / np.maximum(hull * self.point, HULL / 4)
        return reals(self._worth[foes][:, None] * (hull > 0) * finishing * self.point)

    def quarry(self, one: int) -> Wholes:
        """The key of the foe that it makes for."""
        foes = self._table.sights[one].foes
        squares = self._table.way(self.keys[one], self.keys[foes])[0]
        pull = self._worth[foes][:, None] * (self._futures.hull[foes] > 0) / (squares + 20)
        return np.asarray(self.keys[foes].take(pull.argmax(axis=0) * len(self._lanes) + self._lanes))

    def promise(self, one: int, x: Reals, y: Reals, keys: Wholes) -> Reals:
        """Of being nearer its errand, or else the enemy."""
        table, piece, style = self._table, self._table.pieces[one], self._styles[one]
        if errand := piece.errand:
            metres, holds = piece.slope_to(errand).at(x, y)[0], errand.goal is Goal.HOLD
            value = (HOLDING if holds else ARRIVING) * (metres == 0) - metres * (
                style.hurry * HURRY * self._metre / (1 + holds)
            )
            if errand.goal is Goal.ESCAPE:
                value += 2 * ARRIVING * piece.has_arrived(errand, x, y)
        elif len(table.sights[one].foes):
            squares = table.way(keys, self.quarry(one))[0]
            metres = reals(squares * (table.relief.square * self._metre))
            if piece.shy:
                return reals(CLOSING * np.minimum(metres, RANGE))
            value = -CLOSING * style.closing * np.maximum(metres, RANGE / 5)
        else:
            return np.zeros(x.shape, np.float32)
        return reals(value)

    def shot(self, one: int, sights: Sights, lay: Lay, when: Wholes | int) -> Reals:
        """What its best is worth."""
        wanted = self.wanted(sights.foes)
        return reals((sights.mean.take(self.entry(sights, lay, when)) * lay.per_foe(wanted)).max(axis=0))

    def outlook(self, one: int, sights: Sights, lay: Lay) -> Reals:
        """The shot that it may hope for next, less the fire that it invites."""
        table, futures, foes, style = self._table, self._futures, sights.foes, self._styles[one]
        hope, fear = menaces(table, sights, lay, np.arange(len(foes))[:, None, None])
        hope = (hope * self.wanted(foes)[:, None]).max(axis=0)
        fear = (fear * (futures.hull[foes] > 0)[:, None]).sum(axis=0)
        running = (errand := table.pieces[one].errand) is not None and errand.goal is not Goal.HOLD
        care = CAUTION * (RUNNING if running else 1) * table.share[one] * float(self._worth[one]) * self.point
        return reals(hope * (HOPE * style.hope) - fear * (care * style.caution))
