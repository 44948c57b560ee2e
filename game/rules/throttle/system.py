"""throttle, as the turn manager sees it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import ClassVar

from game.common.characters import CHARACTERS
from game.common.supposing import awaiting
from game.rules.throttle import activation, hazards, orders, panels, spawn, tactics
from game.rules.throttle.actions import Boost, Brace, Repair, Smoke
from game.rules.throttle.control import Regain
from game.rules.throttle.controls import controls
from game.rules.throttle.danger import Scene, set_danger
from game.rules.throttle.driving import Move
from game.rules.throttle.glossary import GLOSSARY
from game.rules.throttle.house import House, house_of
from game.rules.throttle.models import Design, Entry, Person
from game.rules.throttle.primer import PRIMER
from game.rules.throttle.ramming import Ram
from game.rules.throttle.shooting import Fire
from game.rules.throttle.stand_ins import ThrottleStandIns
from game.rules.throttle.steward import ThrottleSteward
from game.text import msg
from game.turns.contract import RuleSystem
from game.turns.draft import Draft
from game.turns.forecast import Forecast, Plan
from game.turns.library import Library
from game.turns.marks import Marks
from game.turns.orders import IllegalOrder, Order
from game.turns.panels import Arc, Controls, Ledger, Sheet, Slot, Token
from game.turns.spec import Finding, Spec, Sturdiness
from game.turns.state import Decision, State
from game.world.media import Medium
from game.world.world import World

# The steps that have one intended result, and so can be assumed.
Foreseeable = Move | Boost | Smoke | Brace | Regain


class Throttle(RuleSystem[Design, Entry]):
    primer = PRIMER
    glossary = GLOSSARY
    design_model = Design
    unit_model = Entry
    house_model = House
    steward = ThrottleSteward()
    stand_ins = ThrottleStandIns()
    setting_model = Scene
    shelf_models: ClassVar[Mapping[str, type[Spec]]] = {CHARACTERS: Person}
    media = (Medium.GROUND, Medium.WATER)

    def finish_scene(self, world: World, setting: Scene) -> Iterable[Finding]:
        return set_danger(world, setting.danger)

    def spawn(self, world: World, unit: int, design: Design, entry: Entry, library: Library) -> Iterable[Finding]:
        return list(spawn.spawn(world, unit, design, entry, library))

    def fortify(self, world: World, feature: int, sturdiness: Sturdiness) -> bool:
        spawn.fortify(world, feature, sturdiness)
        return True

    def open_round(self, draft: Draft) -> None:
        activation.open_round(draft)

    def join(self, draft: Draft, unit: int) -> None:
        activation.join(draft, unit)

    def spotting_range(self, world: World) -> float:
        return house_of(world).bands.short

    def plan(self, view: State, decision: Decision, order: Order) -> Plan:
        return orders.plan(view.world, decision.unit, order)

    def forecast(self, view: State, decision: Decision, plan: Plan) -> Forecast:
        first, last = plan.steps[0], plan.steps[-1]
        assert isinstance(first, Foreseeable | Fire | Ram | Repair | activation.End)
        forecast, world = first.forecast(view.world), view.world
        if isinstance(first, Brace):
            first.assume(world := world.copy())  # its armour counts in a crash on the run that follows
        return last.with_crashes(forecast, world) if isinstance(last, Move) and not plan.safe else forecast

    def assume(self, view: State, decision: Decision, plan: Plan) -> State:
        world = view.world.copy()
        for step in plan.steps:
            if not isinstance(step, Foreseeable):
                raise IllegalOrder("cannot_assume", msg("an attack, a repair or the end of a turn cannot be assumed"))
            step.assume(world)
        return replace(view, world=world)

    def as_if_turn(self, view: State, unit: int) -> State:
        world = view.world.copy()
        activation.activate(world, unit)
        return awaiting(view, world, unit)

    def candidates(self, view: State, decision: Decision) -> Iterable[Order]:
        return orders.candidates(view.world, decision.unit)

    def estimates(self, view: State, decision: Decision) -> Iterable[tuple[float, Order]]:
        return tactics.Tactician(view, decision.unit).estimates()

    def hazard(self, view: State, decision: Decision, plan: Plan) -> float:
        return hazards.hazard(view.world, decision.unit, plan)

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

    def marks(self, view: State, acting: int | None) -> Marks:
        return panels.marks(view.world)

    def ledger(self, state: State) -> Ledger | None:
        return panels.ledger(state.world)

    def attacks(self, view: State, unit: int, target: int) -> Iterable[Order]:
        return orders.attacks(view.world, unit, target)


RULES = Throttle()
