"""A unit's ventures, and what each is worth, in hull points."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from game.ai.attention import narrowed
from game.ai.judgement.features import Features, features_of
from game.ai.judgement.network import Judgement, Terms, judgement_for
from game.ai.judgement.reaches import Lanes
from game.ai.judgement.stakes import Stakes
from game.ai.judgement.tally import tally_of
from game.ai.judgement.tempering import tempered
from game.ai.sand.compass import Reals, reals
from game.ai.sand.race import Race
from game.ai.sand.table import ACTOR, Table
from game.turns.contract import Rules
from game.turns.objectives import Goal
from game.turns.state import Decision, State
from game.turns.ventures import Upshot, Venture, Venturers
from game.world.geometry import distance
from game.world.units import enemies_of, pose_of

CROWD = 4  # enemies on the table
CONTACT = 1.15  # times the longest range
TIE = 2e-4  # settles equal ventures, which would otherwise turn on how a processor rounds
QUIET = 0.02  # of its hull: with less harm than this in view, there is no fight to think of


def _crowd(stand_ins: Venturers, view: State, unit: int) -> int:
    """Out of contact two enemies will do. That spreads the sizing up of units, which is slow, over two rounds."""
    world, reach = view.world, CONTACT * stand_ins.bands(view.world)[-1]
    near = any(distance(pose_of(world, unit), pose_of(world, one)) < reach for one in enemies_of(world, unit))
    return CROWD if near else 2


class Survey:
    """Nothing is worked out until it is asked for."""

    def __init__(
        self, judgement: Judgement, stand_ins: Venturers, view: State, decision: Decision, *, fine: bool
    ) -> None:
        self._judgement, self._stand_ins, self._unit, self._fine = judgement, stand_ins, decision.unit, fine
        self.table = Table(stand_ins, view, decision, _crowd(stand_ins, view, decision.unit))
        self.race = Race(self.table)
        self.stakes = Stakes(self.table, self.race, judgement.powers)
        self.mind = self.stakes.told(narrowed(view, decision.unit))

    @classmethod
    def of(cls, rules: Rules, view: State, decision: Decision, *, fine: bool = False) -> "Survey":
        """With the judgement that comes with the game."""
        assert isinstance(rules.stand_ins, Venturers)
        return cls(judgement_for(view.setup.ruleset), rules.stand_ins, view, decision, fine=fine)

    @cached_property
    def ventures(self) -> Sequence[Venture]:
        return self._stand_ins.ventures(self.mind, self._unit, fine=self._fine)

    @cached_property
    def _upshots(self) -> dict[int, Upshot]:
        """Many ventures share theirs, above all where they fail."""
        return {id(one): one for venture in self.ventures for one in (venture.upshot, venture.otherwise) if one}

    @cached_property
    def _lane(self) -> dict[int, int]:
        return {key: lane for lane, key in enumerate(self._upshots)}

    def lane_of(self, upshot: Upshot) -> int:
        return self._lane[id(upshot)]

    @cached_property
    def lanes(self) -> Lanes:
        return Lanes(self.table, list(self._upshots.values()))

    @cached_property
    def features(self) -> Features | None:
        return features_of(self.lanes, self.stakes) if len(self.table.sights[ACTOR].foes) else None

    @cached_property
    def flows(self) -> Reals:
        """By lane: what it will deal besides the upshot's own attacks, take, and have taken for friends."""
        if not (features := self.features):
            return np.zeros((len(self._upshots), 3), np.float32)
        dealt, taken = (
            reals([self._judgement.network.layers(rows)[-1] for rows in features.rows]) * features.scales[:, None]
        ).T
        return reals([dealt.sum(axis=1), taken.sum(axis=1), taken @ features.elsewhere]).T

    @cached_property
    def terms(self) -> Reals:
        """By venture and term."""
        actor, upshots, futures = self.table.pieces[ACTOR], self.lanes.upshots, self.lanes.futures
        goal, promise = actor.errand.goal if actor.errand else None, reals([one.promise for one in upshots])
        holds, runs = goal is Goal.HOLD, goal not in (None, Goal.HOLD)
        by_lane = np.column_stack(
            [
                reals([sum(one.harm.values()) for one in upshots]) * self.stakes.least,
                self.flows,
                reals([one.hope for one in upshots]) * self.stakes.least,
                reals([one.danger for one in upshots]) * self.stakes.worth[ACTOR],
                self.race.value(futures, 0) * self.race.scale,
                tally_of(self.lanes) * self.race.scale,
                *(promise * is_so for is_so in (goal is None, holds, runs)),
                actor.gait.speed.take(futures.gear[ACTOR]) * actor.gait.top * runs,
            ]
        )
        chance = reals([one.chance for one in self.ventures])[:, None]
        meant = by_lane[[self.lane_of(one.upshot) for one in self.ventures]]
        failed = by_lane[[self.lane_of(one.otherwise or one.upshot) for one in self.ventures]]
        costs = reals([one.cost for one in self.ventures]) * self.stakes.worth[ACTOR]
        return reals(np.column_stack([chance * meant + (1 - chance) * failed, costs]))

    @property
    def sees_a_fight(self) -> bool:
        return self.features is not None and self.features.heat >= QUIET * self.table.pieces[ACTOR].status.full

    @cached_property
    def weights(self) -> Terms:
        return tempered(self._judgement.weights, self.table.view, self._unit)

    @property
    def wariness(self) -> float:
        """What its temperament and the clock make of harm taken, against harm dealt. It is 1 to begin with."""
        own, usual = self.weights, self._judgement.weights
        return (own.taken / usual.taken) / (own.shots / usual.shots)

    def values(self) -> Reals:
        return reals(self.terms @ reals(self.weights) - TIE * np.arange(len(self.ventures)))
