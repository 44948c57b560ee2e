"""What each of a unit's moves is worth against each reply, in hull points.

The rules' own estimate of a move is exact but short-sighted, and what the table makes of it is rough but looks further.
A move is worth a blend of the two.
"""

import math
from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from game.ai.budgets import Budget
from game.ai.options import Option
from game.ai.perils import cost_of
from game.ai.sand.compass import Reals, reals
from game.ai.sand.race import Race
from game.ai.sand.table import ACTOR, Table
from game.ai.sealed.conduct import Style
from game.ai.sealed.mixing import against_best_reply
from game.ai.sealed.trial import Findings, Trial
from game.text import Message, msg
from game.turns.duties import Duty, duty_of
from game.turns.objectives import Objective
from game.turns.orders import Order
from game.turns.state import State
from game.turns.temperament import temperament_of

HABIT = 0.006  # of a battle: by how much the table must prefer another move to the greedy one
EAGERNESS = 0.1  # what harm dealt counts for, besides what it does for the side's chance
PATIENT = Style(caution=1.4, closing=0.4)  # with no objective to race for, it pays to let the enemy come
IMPATIENCE = 1.5  # added to its eagerness and its closing by the round limit
TRUST = 0.8  # what the estimates count for, beside what the table finds
OBEDIENCE = 1.5  # the same, to a unit that the scenario has given a duty
QUIET = 0.01  # of its hull: with less harm than this in view, there is no fight to think of


class Case(NamedTuple):
    """A `Reply`, with the view that its guesses make and the rules' estimates in that view, best first."""

    share: float
    style: Style
    view: State
    estimates: Mapping[Order, float]


class Weighing:
    """`payoffs` go by option and case. The first option is the greedy one."""

    def __init__(
        self, budget: Budget, table: Table, race: Race, cases: Sequence[Case], options: Sequence[Option]
    ) -> None:
        self._budget, self._table, self._race, self._cases, self._options = budget, table, race, cases, options
        self._actor = table.pieces[ACTOR]
        self._findings: Findings | None = None
        self.payoffs = self._priors()
        self.running = list(range(len(options)))  # the rest lost a heat, and are known less well

    def _priors(self) -> Reals:
        unit, usual = self._actor.entity, self._cases[0].estimates
        trust = TRUST if duty_of(self._table.view.world, unit) == Duty(unit) else OBEDIENCE
        costs = reals([cost_of(self._table, one) for one in self._options])
        costs[0] -= HABIT * self._race.scale
        rows = [
            [_estimate(case.estimates, one.order, usual[one.order]) for case in self._cases] for one in self._options
        ]
        # One that collides never gets to the place that it was valued for.
        collides = np.array([one.plan.collides for one in self._options])[:, None]
        return reals(trust * np.where(collides, np.min(rows, axis=0), rows) - costs[:, None])

    def play(self, whim: Random) -> None:
        """Run the heats."""
        budget, view, priors = self._budget, self._table.view, self.payoffs
        impatience, temperament = (
            IMPATIENCE * (view.turn.round / view.setup.rounds) ** 2,
            temperament_of(view.world, self._actor.entity),
        )
        style = Style() if view.world.all(Objective) else PATIENT
        trial = Trial(self._table, self._race, self._options, style._replace(closing=style.closing + impatience))
        eagerness, wariness = EAGERNESS + impatience + temperament.aggression - 1, temperament.caution - 1
        totals, thrown = np.zeros((3, *priors.shape), np.float32), np.zeros((len(priors), 1), np.float32)
        for heat, (kept, throws) in enumerate(budget.heats):
            self.running = [one for one in self.best_first() if one in self.running][: kept if heat else None]
            throws, seed = math.ceil(throws / len(self._cases)), whim.getrandbits(63)
            for index, case in enumerate(self._cases):
                found = trial.play(self.running, case.view, case.style, throws, budget.rounds, seed)
                totals[:, self.running, index] += throws * reals(found)
            thrown[self.running] += throws
            chance, dealt, taken = totals / thrown
            self.payoffs = priors + chance * self._race.scale + eagerness * dealt - wariness * taken
        findings = Findings(*(totals / thrown).mean(axis=-1))
        if (findings.dealt + findings.taken).max() >= QUIET * self._actor.status.full:
            self._findings = findings

    @property
    def sees_a_fight(self) -> bool:
        return self._findings is not None

    def best_first(self) -> list[int]:
        values = against_best_reply(self.payoffs.tolist(), [case.share for case in self._cases], self._budget.cunning)
        return sorted(range(len(values)), key=lambda one: -values[one])

    def grounds(self, option: int) -> tuple[Message, ...]:
        if not self._findings:
            return ()
        chance, dealt, taken = (float(one[option]) for one in self._findings)
        point = self._table.stand_ins.hull_of(self._table.view.world, 1)
        return (
            msg(
                "Over {rounds} rounds: deals about {dealt}, takes {taken}; its side rates {standing} out of 100",
                rounds=self._budget.rounds,
                dealt=round(dealt / point),
                taken=round(taken / point),
                standing=max(0, min(100, round(100 * chance))),
            ),
        )


def _estimate(estimates: Mapping[Order, float], order: Order, usual: float) -> float:
    """Under another guess the same move may be listed with its bow turned another way, which is near enough."""
    alike = (value for other, value in estimates.items() if (other.verb, other.args) == (order.verb, order.args))
    return estimates[order] if order in estimates else next(alike, usual)
