"""Questions that players, the screen and the computer put to any rule system. None changes anything."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from game.text import msg
from game.turns.contract import Rules
from game.turns.deploying import deployment, ready, zone_for
from game.turns.forecast import Forecast, Plan
from game.turns.manager import decision_for
from game.turns.marks import Marks
from game.turns.orders import IllegalOrder, Order
from game.turns.rulings import in_force
from game.turns.state import Decision, State, unit_named
from game.world.shapes import covers
from game.world.units import enemies_of, fighting, is_fighting, name_of, pose_of


class Prospect(NamedTuple):
    """An order with its odds, or with the reason it would be refused."""

    order: Order
    plan: Plan | None = None
    forecast: Forecast | None = None
    refusal: IllegalOrder | None = None


def legal(rules: Rules, view: State, decision: Decision, orders: Iterable[Order]) -> Iterator[tuple[Order, Plan]]:
    for order in orders:
        try:
            yield order, rules.plan(view, decision, order)
        except IllegalOrder:
            continue


def open_orders(rules: Rules, view: State, decision: Decision) -> list[Order]:
    """A spread of legal orders. In deployment, each unit's present place stands for all those in its zone."""
    if not decision.deploying:
        return [order for order, _ in legal(rules, view, decision, rules.candidates(view, decision))]
    world, zone = view.world, zone_for(view.world, decision.side)
    own = (entity for entity, unit in fighting(world) if unit.side == decision.side)
    inside = (unit for unit in own if covers(zone.shape, pose_of(world, unit)))
    return [ready(decision), *(deployment(world, unit, pose_of(world, unit)) for unit in inside)]


def marks_of(rules: Rules, view: State, acting: int | None) -> Marks:
    """The system's own, and the rulings in force."""
    marks = rules.marks(view, acting)
    return replace(marks, conditions=(*marks.conditions, *in_force(view.world, acting)))


def with_turn(rules: Rules, view: State, unit: int) -> State:
    """The view as it is if the unit is to act, and otherwise as if it were."""
    if not is_fighting(view.world, unit):
        raise IllegalOrder("unit_out", msg("{unit} is out of the fight", unit=name_of(view.world, unit)))
    acting = any(decision.unit == unit and not decision.deploying for decision in view.turn.pending)
    return view if acting else rules.as_if_turn(view, unit)


def assuming(rules: Rules, view: State, order: Order) -> State:
    view = with_turn(rules, view, unit_named(view.world, order.unit))
    decision = decision_for(rules, view, order)
    return rules.assume(view, decision, rules.plan(view, decision, order))


def prospect(rules: Rules, view: State, order: Order) -> Prospect:
    try:
        view = with_turn(rules, view, unit_named(view.world, order.unit))
        decision = decision_for(rules, view, order)
        plan = rules.plan(view, decision, order)
    except IllegalOrder as refusal:
        return Prospect(order, refusal=refusal)
    return Prospect(order, plan, rules.forecast(view, decision, plan))


def best_prospect(rules: Rules, view: State, orders: Iterable[Order], target: int) -> Prospect | None:
    """The order that does the target most harm; if all are refused, one whose reason can be drawn."""

    def merit(found: Prospect) -> tuple[bool, float, float]:
        if found.forecast:
            return True, found.forecast.mean_effect(target), found.forecast.chance
        return False, bool(found.refusal and any(part is not None for part in found.refusal.sketch[1:])), 0

    return max((prospect(rules, view, order) for order in orders), key=merit, default=None)


def shots_from(rules: Rules, view: State, unit: int, targets: Iterable[int] | None = None) -> dict[int, Prospect]:
    """The unit's best shot at each target, which by default is each enemy."""
    targets = enemies_of(view.world, unit) if targets is None else targets
    shots = {enemy: _best_shot(rules, view, unit, enemy) for enemy in targets}
    return {enemy: shot for enemy, shot in shots.items() if shot}


def threats_to(rules: Rules, view: State, unit: int) -> dict[int, Forecast]:
    """Each enemy that could fire on the unit from where it stands, and its best shot."""
    shots = {enemy: _best_shot(rules, view, enemy, unit) for enemy in enemies_of(view.world, unit)}
    return {enemy: shot.forecast for enemy, shot in shots.items() if shot and shot.forecast}


def _best_shot(rules: Rules, view: State, unit: int, target: int) -> Prospect | None:
    view = with_turn(rules, view, unit)
    return best_prospect(rules, view, rules.attacks(view, unit, target), target)
