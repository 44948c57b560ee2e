"""Which ventures are legal, and what their paths cost. That is the slow part, so only the promising ones are swept."""

from collections.abc import Callable, Iterator
from functools import cache
from heapq import heappop, heappush
from itertools import islice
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
        return list(islice(self.best_first(values), count))

    def best_first(self, values: Reals, skip: Callable[[int], bool] = lambda _: False) -> Iterator[Swept]:
        """The legal ones, less their paths' costs. Each is swept only once it might be the next."""
        waiting: list[tuple[float, int, float]] = []
        for number in np.argsort(-values, kind="stable").tolist():
            while waiting and -waiting[0][0] >= values[number]:
                value, first, cost = heappop(waiting)
                yield Swept(-value, first, cost)
            if not skip(number) and (swept := self._sweep(self._survey.ventures[number].order)):
                cost, collides = swept
                # One that collides never gets to the place that it was valued for.
                heappush(waiting, (cost - float(values.min() if collides else values[number]), number, cost))
        yield from (Swept(-value, number, cost) for value, number, cost in sorted(waiting))

    def _cost_of(self, order: Order) -> tuple[float, bool] | None:
        rules, table, decision = self._rules, self._survey.table, self._decision
        for _, plan in legal(rules, table.view, decision, [order]):
            cost = cost_of(table, option_of(rules, table.view, decision, order, plan)) if plan.paths else 0.0
            return cost, plan.collides and plan.target is None
        return None
