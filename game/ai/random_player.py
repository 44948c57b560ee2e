"""The player that does anything at all, short of driving off the map or into a wall."""

from random import Random

from game.turns.contract import Rules
from game.turns.orders import Order
from game.turns.queries import legal
from game.turns.state import Decision, State


def choose_at_random(rules: Rules, view: State, decision: Decision, whim: Random) -> Order:
    orders = list(rules.candidates(view, decision))
    whim.shuffle(orders)
    unsafe = []
    for order, plan in legal(rules, view, decision, orders):
        if plan.safe:
            return order
        unsafe.append(order)
    return unsafe[0]
