"""dicecode, as the turn manager sees it."""

from collections.abc import Iterable
from dataclasses import replace

from game.rules.dicecode import activation, orders, panels, tactics
from game.rules.dicecode.components import Activation
from game.rules.dicecode.control import RegainControl
from game.rules.dicecode.controls import controls
from game.rules.dicecode.driving import Move
from game.rules.dicecode.fire import Aim, Fire
from game.rules.dicecode.house import House
from game.rules.dicecode.manoeuvres import Manoeuvre
from game.rules.dicecode.models import Design, Entry
from game.rules.dicecode.ramming import Ram
from game.rules.dicecode.spawn import spawn
from game.rules.dicecode.special import Extinguish
from game.text import msg
from game.turns.contract import RuleSystem
from game.turns.draft import Draft
from game.turns.forecast import Forecast, Plan
from game.turns.orders import IllegalOrder, Order
from game.turns.panels import Arc, Controls, Sheet, Slot, Token
from game.turns.spec import Finding
from game.turns.state import Decision, State
from game.world.units import name_of
from game.world.world import World

# The steps that have one intended result, and so can be assumed.
Foreseeable = Move | Manoeuvre | Aim | RegainControl | Extinguish


class Dicecode(RuleSystem[Design, Entry]):
    design_model = Design
    unit_model = Entry
    house_model = House

    def spawn(self, world: World, unit: int, design: Design, entry: Entry) -> Iterable[Finding]:
        return spawn(world, unit, design, entry)

    def open_round(self, draft: Draft) -> None:
        activation.open_round(draft)

    def plan(self, view: State, decision: Decision, order: Order) -> Plan:
        return orders.plan(view.world, decision.unit, order)

    def forecast(self, view: State, decision: Decision, plan: Plan) -> Forecast:
        step = plan.steps[0]
        assert isinstance(step, Foreseeable | Fire | Ram | activation.End)
        return step.forecast(view.world)

    def assume(self, view: State, decision: Decision, plan: Plan) -> State:
        step, world = plan.steps[0], view.world.copy()
        if not isinstance(step, Foreseeable):
            raise IllegalOrder("cannot_assume", msg("an attack or the end of a turn cannot be assumed"))
        step.assume(world)
        return replace(view, world=world)

    def as_if_turn(self, view: State, unit: int) -> State:
        world = view.world.copy()
        if had_turn := world.find(unit, Activation):
            if not had_turn.ended:
                activation.wear_off(world, unit)
            activation.refresh(world)
        return replace(view, world=world, turn=replace(view.turn, pending=(activation.activate(world, unit),)))

    def candidates(self, view: State, decision: Decision) -> Iterable[Order]:
        return orders.candidates(view.world, decision.unit)

    def estimates(self, view: State, decision: Decision) -> Iterable[tuple[float, Order]]:
        return tactics.Appraisal(view.world, decision.unit).estimates()

    def hazard(self, view: State, decision: Decision, plan: Plan) -> float:
        return tactics.hazard(view.world, decision.unit, plan)

    def token(self, view: State, unit: int) -> Token:
        return panels.token(view.world, unit)

    def sheet(self, view: State, unit: int) -> Sheet:
        return panels.sheet(view.world, unit)

    def controls(self, view: State, decision: Decision) -> Controls:
        return controls(view.world, decision.unit)

    def order_of_play(self, view: State) -> tuple[Slot, ...]:
        return panels.order_of_play(view.world)

    def arcs(self, view: State, unit: int) -> tuple[Arc, ...]:
        return panels.arcs(view.world, unit)

    def attacks(self, view: State, unit: int, target: int) -> Iterable[Order]:
        return (order.having(name_of(view.world, target)) for order in orders.trigger_orders(view.world, unit, "fire"))


RULES = Dicecode()
