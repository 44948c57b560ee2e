"""Real moves, played on."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.ai.options import Option
from game.ai.sand.compass import Reals, Wholes, reals, wholes
from game.ai.sand.race import Race
from game.ai.sand.starts import starts_of
from game.ai.sand.table import ACTOR, Table
from game.ai.sealed.conduct import Style, styles_for
from game.ai.sealed.playout import Opening, Playout
from game.turns.state import State


class Findings(NamedTuple):
    """For each move: its side's chance, and the harm that the actor itself deals and takes."""

    chance: Reals
    dealt: Reals
    taken: Reals


class Trial:
    def __init__(self, table: Table, race: Race, options: Sequence[Option], style: Style) -> None:
        """`style` is how the actor's side fights on."""
        self._style = style
        self._table, self._race, self._starts = table, race, starts_of(table, options)
        blows = {
            index: reals([self._blow(one, piece.entity) for one in options]).T
            for index, piece in enumerate(table.pieces)
        }
        self._blows = {index: blow for index, blow in blows.items() if blow.any()}

    def _blow(self, option: Option, victim: int) -> tuple[float, float]:
        """The chance and the mean of what the move itself does, as a ram would."""
        if not option.forecast or victim not in option.forecast.damage:
            return 0, 0
        mean = self._table.stand_ins.hull_of(self._table.view.world, option.forecast.mean_effect(victim))
        return option.forecast.damage[victim].mean(bool) or option.forecast.chance, mean

    def play(self, options: Sequence[int], view: State, style: Style, throws: int, rounds: int, seed: int) -> Findings:
        """Each move meets the same `throws` of the dice. `view` has the orders that are taken to be sealed."""
        table, shape = self._table, (len(options), throws)
        which, dice = (wholes(axis.ravel()) for axis in np.indices(shape))
        option, random = wholes(options)[which], np.random.Generator(np.random.PCG64(seed))
        futures = self._starts.spread(2 * option)
        playout = Playout(
            table, self._race, futures, dice, styles_for(self._style, style, throws, random).take(dice, axis=-1), random
        )
        chance = playout.play(rounds, self._opening(option, view))
        # Luck averages nothing, so taking off what it explains leaves the mean as it was, and steadier.
        luck = futures.luck - futures.luck.mean()
        chance -= futures.luck * float((luck * chance).sum() / ((luck * luck).sum() + 1e-6))
        return Findings(*(reals(one.reshape(shape).mean(axis=1)) for one in (chance, playout.dealt, playout.taken)))

    def _opening(self, option: Wholes, view: State) -> Opening:
        table = self._table
        ends = {one: table.stand_ins.bound_for(view, table.pieces[one].entity) for one in table.units if one != ACTOR}
        return Opening(
            {index: (chance[option], mean[option]) for index, (chance, mean) in self._blows.items()},
            {one: end for one, end in ends.items() if end},
        )
