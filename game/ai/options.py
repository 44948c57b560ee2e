"""The moves that are worth playing out, each resolved by the real rules."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.common.errands import flees
from game.turns.contract import Rules
from game.turns.forecast import Forecast, Plan
from game.turns.orders import IllegalOrder, Order
from game.turns.queries import legal
from game.turns.state import Decision, State
from game.world.geometry import distance, signed
from game.world.units import Body

# Two moves are much the same if they end within this share of their length, and so many degrees.
NEAR, ASKEW = 0.15, 20


class Option(NamedTuple):
    """`after` is the view if it goes as meant, and `peril` about the chance that it crashes or leaves the map."""

    order: Order
    plan: Plan
    after: State
    forecast: Forecast | None  # only if it rolls for something
    hazard: float
    peril: float

    @property
    def chance(self) -> float:
        """Of ending where it means to."""
        return self.forecast.chance if self.forecast and self.plan.paths_on_failure else 1.0


def options_among(
    rules: Rules, view: State, decision: Decision, orders: Iterable[Order], count: int, had: Sequence[Option] = ()
) -> list[Option]:
    """The first `count` moves that differ, from each other and from those it `had`. Only the very first may crash."""
    options = list(had)
    for order, plan in legal(rules, view, decision, dict.fromkeys(orders)):
        doomed = plan.collides or flees(view.world, decision.unit, plan)
        if not plan.paths or plan.target is not None or (doomed and options):
            continue
        if not any(_are_alike(order, plan, other) for other in options):
            options.append(option_of(rules, view, decision, order, plan))
            # One that may crash only half counts, so that there are safe ones to choose from.
            if sum(1 - (one.peril > 0) / 2 for one in options[len(had) :]) >= count:
                break
    return options


def assumed(rules: Rules, view: State, decision: Decision, plan: Plan) -> State:
    """The view if a move goes as meant. Of one that cannot be assumed, such as a ram, it has only where it ends."""
    try:
        return rules.assume(view, decision, plan)
    except IllegalOrder:
        after = replace(view, world=view.world.copy())
        after.world.change(decision.unit, Body, pose=plan.paths[-1].end)
        return after


def option_of(rules: Rules, view: State, decision: Decision, order: Order, plan: Plan) -> Option:
    doomed, after = plan.collides or flees(view.world, decision.unit, plan), assumed(rules, view, decision, plan)
    rolls = plan.paths_on_failure or plan.target is not None or not plan.safe
    forecast = rules.forecast(view, decision, plan) if rolls else None
    peril = 1 - forecast.chance if forecast and plan.unsafe_on_failure else 0.0
    return Option(order, plan, after, forecast, rules.hazard(view, decision, plan), max(peril, doomed))


def _are_alike(order: Order, plan: Plan, other: Option) -> bool:
    """The same kind of move, to much the same place, and no safer."""
    if (order.verb, plan.flourish) != (other.order.verb, other.plan.flourish):
        return False
    end, there = plan.paths[-1].end, other.plan.paths[-1].end
    near = distance(end, there) <= NEAR * abs(plan.paths[0].length)
    return near and abs(signed(end.heading - there.heading)) < ASKEW and plan.safe <= other.plan.safe
