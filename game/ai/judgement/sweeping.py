"""Which ventures are legal, and what their paths cost. That is the slow part, so only the promising ones are swept."""

from functools import cache
from typing import NamedTuple

import numpy as np

from game.ai.judgement.survey import Survey
from game.ai.options import option_of
from game.ai.perils import cost_of
from game.ai.sand.compass import Reals
from game.turns.contract import Rules
from game.turns.orders import Order
from game.turns.queries import legal
from game.turns.state import Decision


class Swept(NamedTuple):
    value: float
    number: int  # among the ventures
    cost: float


class Sweeper:
    def __init__(self, rules: Rules, survey: Survey, decision: Decision) -> None:
        self._rules, self._survey, self._decision = rules, survey, decision
        self._sweep = cache(self._cost_of)

    def best(self, values: Reals, count: int = 1) -> list[Swept]:
        """So many of the legal ones, best first, less their paths' costs."""
        found: list[Swept] = []
        for number in np.argsort(-values, kind="stable").tolist():
            if len(found) == count and found[-1].value >= values[number]:
                break
            if swept := self._sweep(self._survey.ventures[number].order):
                cost, collides = swept
                # One that collides never gets to the place that it was valued for.
                found.append(Swept(float(values.min() if collides else values[number]) - cost, number, cost))
                found = sorted(found, key=lambda one: -one.value)[:count]
        return found

    def _cost_of(self, order: Order) -> tuple[float, bool] | None:
        rules, table, decision = self._rules, self._survey.table, self._decision
        for _, plan in legal(rules, table.view, decision, [order]):
            cost = cost_of(table, option_of(rules, table.view, decision, order, plan)) if plan.paths else 0.0
            return cost, plan.collides and plan.target is None
        return None
