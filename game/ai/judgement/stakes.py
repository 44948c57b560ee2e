"""How much each piece matters to the battle."""

from dataclasses import replace

import numpy as np

from game.ai.sand.compass import reals
from game.ai.sand.race import Race
from game.ai.sand.table import ACTOR, Table
from game.common.stakes import Priorities, stake
from game.turns.state import BATTLE, State

MOST = 4.0  # times the least enemy


class Stakes:
    """`worth` is that of a point of each piece's hull, and `least` that of an enemy whose stake is 1."""

    def __init__(self, table: Table, race: Race, faith: float) -> None:
        """`faith` is the power to which the race's rough worths are raised."""
        self._unit, foes = table.pieces[ACTOR].entity, table.sights[ACTOR].foes
        self.worth, self.least, self._stakes = reals(race.worth**faith), 1.0, {}
        if len(foes):
            entities = [table.pieces[foe].entity for foe in foes]
            wanted = reals([stake(table.view.world, self._unit, one) or 1 for one in entities])
            stakes = np.maximum(wanted, np.minimum(self.worth[foes] / self.worth[foes].min(), MOST))
            self.least = float(self.worth[foes].mean() / stakes.mean())
            self.worth[foes] = stakes * self.least
            self._stakes = dict(zip(entities, stakes.tolist(), strict=True))

    def told(self, view: State) -> State:
        """A view in which the rules' own estimates go by them."""
        world = view.world.copy()
        world.put(BATTLE, Priorities(self._unit, self._stakes))
        return replace(view, world=world)
