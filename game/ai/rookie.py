"""The greedy player: it takes whatever is worth most right now."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import NamedTuple

from game.ai.random_player import choose_at_random
from game.turns.contract import Rules
from game.turns.forecast import Plan
from game.turns.orders import Order
from game.turns.queries import legal
from game.turns.state import Decision, State

# Breaks ties, so that neither left nor right is favoured.
JITTER = 0.005


class Swept(NamedTuple):
    value: float
    order: Order
    plan: Plan


def choose_greedily(rules: Rules, view: State, decision: Decision, whim: Random) -> Order:
    best = best_of(rules, view, decision, rules.estimates(view, decision), whim)
    return best or choose_at_random(rules, view, decision, whim)


def best_of(
    rules: Rules, view: State, decision: Decision, guesses: Iterable[tuple[float, Order]], whim: Random
) -> Order | None:
    best = sweep(rules, view, decision, ranking(guesses, whim))
    return best.order if best else None


def ranking(guesses: Iterable[tuple[float, Order]], whim: Random) -> dict[Order, float]:
    """Each order once, best first."""
    estimates: dict[Order, float] = {}
    for value, order in guesses:
        estimates[order] = max(value + whim.random() * JITTER, estimates.get(order, value))
    return dict(sorted(estimates.items(), key=lambda entry: -entry[1]))


def sweep(rules: Rules, view: State, decision: Decision, ranked: Mapping[Order, float]) -> Swept | None:
    """Sweeping a path is the slow part, so orders are swept best first until no estimate left can win."""
    best: Swept | None = None
    for order, estimate in ranked.items():
        if best and best.value >= estimate:
            break
        for _, plan in legal(rules, view, decision, [order]):
            value = estimate - rules.hazard(view, decision, plan)
            if best is None or value > best.value:
                best = Swept(value, order, plan)
    return best
