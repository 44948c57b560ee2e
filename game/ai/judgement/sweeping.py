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
        self._cost = cache(self._cost_of)

    def best(self, values: Reals, count: int = 1) -> list[Swept]:
        """So many of the legal ones, best first, less their paths' costs."""
        found: list[Swept] = []
        for number in np.argsort(-values, kind="stable").tolist():
            if len(found) == count and found[-1].value >= values[number]:
                break
            if (cost := self._cost(self._survey.ventures[number].order)) is not None:
                found.append(Swept(float(values[number]) - cost, number, cost))
                found = sorted(found, key=lambda one: -one.value)[:count]
        return found

    def _cost_of(self, order: Order) -> float | None:
        rules, table, decision = self._rules, self._survey.table, self._decision
        for _, plan in legal(rules, table.view, decision, [order]):
            return cost_of(table, option_of(rules, table.view, decision, order, plan)) if plan.paths else 0.0
        return None
