"""How much each piece matters to the battle."""

from dataclasses import replace

import numpy as np

from game.ai.judgement.network import Powers
from game.ai.sand.compass import Reals, reals
from game.ai.sand.race import OVERKILL, Race
from game.ai.sand.table import ACTOR, Table
from game.common.stakes import Priorities, stake
from game.turns.objectives import Objective
from game.turns.state import State

SHARPNESS = 3  # how surely the more pressing of two targets is the first to go
MOST = 4.0  # times the usual worth, and times the least enemy's


class Stakes:
    """`worth` is that of a point of each piece's hull, and `least` that of an enemy whose stake is 1."""

    def __init__(self, table: Table, race: Race, powers: Powers) -> None:
        self._unit, foes = table.pieces[ACTOR].entity, table.sights[ACTOR].foes
        named = any(aim.who for _, aim in table.view.world.all(Objective))
        worth = race.worth ** (powers.faith if named else powers.plain_faith) * _urgency(table) ** powers.focus
        self.worth, self.least, self._stakes = reals(np.clip(worth, 1 / MOST, MOST)), 1.0, {}
        if len(foes):
            entities = [table.pieces[foe].entity for foe in foes]
            wanted = reals([stake(table.view.world, self._unit, one) or 1 for one in entities])
            stakes = np.maximum(wanted, np.minimum(worth[foes] / worth[foes].min(), MOST))
            self.least = float(self.worth[foes].mean() / stakes.mean())
            self.worth[foes] = stakes * self.least
            self._stakes = dict(zip(entities, stakes.tolist(), strict=True))

    def told(self, view: State) -> State:
        """A view in which the rules' own estimates go by them."""
        world = view.world.copy()
        world.put(self._unit, Priorities(self._stakes))
        return replace(view, world=world)


def _urgency(table: Table) -> Reals:
    """The fire that is spared by wrecking each unit sooner: its own, and that of friends to be wrecked after it.

    The first to go should be the one with most fire for the time that it takes. It is 1 on average.
    """
    urgency, pieces = np.ones(len(table.pieces), np.float32), table.pieces
    for side in dict.fromkeys(pieces[one].side for one in table.units):
        own, others = ([one for one in table.units if (pieces[one].side == side) is ours] for ours in (True, False))
        if others:
            fire, suffered = table.fire[own][:, others].mean(axis=1) + 0.1, table.fire[others][:, own].sum(axis=0) + 0.1
            bulk = reals([pieces[one].status.hull + OVERKILL * pieces[one].status.full for one in own])
            pressing = (fire * suffered / bulk) ** SHARPNESS
            spared = (pressing[:, None] / (pressing[:, None] + pressing)) @ fire + fire / 2
            urgency[own] = spared / spared.mean()
    return urgency
