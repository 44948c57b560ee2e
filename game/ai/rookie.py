"""The greedy player: it takes whatever is worth most right now."""

from collections.abc import Iterable
from random import Random

from game.ai.random_player import choose_at_random
from game.turns.contract import Rules
from game.turns.orders import Order
from game.turns.queries import legal
from game.turns.state import Decision, State

# Breaks ties, so that neither left nor right is favoured.
JITTER = 0.005


def choose_greedily(rules: Rules, view: State, decision: Decision, whim: Random) -> Order:
    best = best_of(rules, view, decision, rules.estimates(view, decision), whim)
    return best or choose_at_random(rules, view, decision, whim)


def best_of(
    rules: Rules, view: State, decision: Decision, guesses: Iterable[tuple[float, Order]], whim: Random
) -> Order | None:
    """Sweeping a path is the slow part, so orders are swept best first until no estimate left can win."""
    estimates: dict[Order, float] = {}
    for value, order in guesses:
        estimates[order] = max(value + whim.random() * JITTER, estimates.get(order, value))
    best: tuple[float, Order] | None = None
    for order, estimate in sorted(estimates.items(), key=lambda entry: -entry[1]):
        if best and best[0] >= estimate:
            break
        for _, plan in legal(rules, view, decision, [order]):
            value = estimate - rules.hazard(view, decision, plan)
            if best is None or value > best[0]:
                best = value, order
    return best[1] if best else None
