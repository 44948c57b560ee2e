"""The greedy player: it takes whatever is worth most right now."""

from random import Random

from game.ai.random_player import choose_at_random
from game.turns.contract import Rules
from game.turns.orders import Order
from game.turns.queries import legal
from game.turns.state import Decision, State

# Breaks ties, so that neither left nor right is favoured.
JITTER = 0.005


def choose_greedily(rules: Rules, view: State, decision: Decision, whim: Random) -> Order:
    """Sweeping a path is the slow part, so orders are swept best first until no estimate left can win."""
    estimates: dict[Order, float] = {}
    for value, order in rules.estimates(view, decision):
        estimates[order] = max(value + whim.random() * JITTER, estimates.get(order, value))
    best: tuple[float, Order] | None = None
    for order, plan in legal(rules, view, decision, sorted(estimates, key=lambda order: -estimates[order])):
        value = estimates[order] - rules.hazard(view, decision, plan)
        if best is None or value > best[0]:
            best = value, order
        if best[0] >= estimates[order]:
            break
    return best[1] if best else choose_at_random(rules, view, decision, whim)
