"""Real moves, set out on the table and played on."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.ai.options import Option
from game.ai.sand.compass import Reals, Wholes, reals, wholes
from game.ai.sand.conduct import Style, styles_for
from game.ai.sand.futures import Futures
from game.ai.sand.playout import Opening, Playout
from game.ai.sand.race import Race
from game.ai.sand.table import ACTOR, Table
from game.turns.stand_ins import Status
from game.turns.state import State
from game.world.geometry import Point, Pose
from game.world.units import pose_of

Stands = list[tuple[Pose, Status]]


class Findings(NamedTuple):
    """For each move: its side's chance, and the harm that the actor itself deals and takes."""

    chance: Reals
    dealt: Reals
    taken: Reals


def starts_of(table: Table, options: Sequence[Option]) -> Futures:
    """Two lanes for each move: where it goes as meant, and where its roll fails."""
    return Futures([stands for option in options for stands in _stands(table, option)])


def _stands(table: Table, option: Option) -> tuple[Stands, Stands]:
    stand_ins, (actor, *others), plan, after = table.stand_ins, table.pieces, option.plan, option.after
    status, end = stand_ins.status(after, actor.entity), plan.paths[-1].end
    if table.at_once:
        status = status._replace(velocity=Point(end.x - actor.pose.x, end.y - actor.pose.y))
    if option.forecast:
        status = status._replace(hull=max(status.hull / 100, status.hull - stand_ins.risk(plan, option.forecast)))
    knocked, rest = {knock.unit for knock in plan.knocks}, [(piece.pose, piece.status) for piece in others]
    moved = (
        (pose_of(after.world, piece.entity), stand_ins.status(after, piece.entity))
        if piece.entity in knocked
        else stand
        for piece, stand in zip(others, rest, strict=True)
    )
    astray = (plan.paths_on_failure or plan.paths)[-1].end, status._replace(exposure=1, aim=1)
    return [(end, status), *moved], [astray, *rest]


class Trial:
    def __init__(self, table: Table, race: Race, options: Sequence[Option], style: Style) -> None:
        """`style` is how the actor's side fights on."""
        self._style = style
        self._table, self._race, self._starts = table, race, starts_of(table, options)
        stand_ins, actor = table.stand_ins, table.pieces[ACTOR].entity
        self._chance = reals([one.chance for one in options])
        self._first = np.array([stand_ins.may_fire_first(one.plan) for one in options])
        self._busy = wholes([one.plan.target is not None or stand_ins.status(one.after, actor).busy for one in options])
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
        # Evenly spaced, so that as many fail as should.
        futures = self._starts.spread(2 * option + ((dice + 0.5) / throws > self._chance[option]))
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
            self._busy[option],
            self._first[option],
            {one: end for one, end in ends.items() if end},
        )
