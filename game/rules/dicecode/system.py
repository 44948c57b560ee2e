"""dicecode, as the turn manager sees it."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace
from typing import ClassVar

from game.common.characters import CHARACTERS
from game.common.supposing import awaiting, cannot_assume
from game.rules.dicecode import activation, characters, listing, orders, panels, spawn, structures, tactics
from game.rules.dicecode.components import Activation, Condition, Repertoire
from game.rules.dicecode.control import RegainControl
from game.rules.dicecode.controls import controls
from game.rules.dicecode.driving import Move
from game.rules.dicecode.errands import Errand
from game.rules.dicecode.glossary import GLOSSARY
from game.rules.dicecode.house import House, house_of
from game.rules.dicecode.manoeuvres import Manoeuvre, TurnAbout
from game.rules.dicecode.models import Character, Design, DiceRuling, Entry, OwnManoeuvre
from game.rules.dicecode.primer import PRIMER
from game.rules.dicecode.ramming import Ram
from game.rules.dicecode.running_down import RunDown
from game.rules.dicecode.shooting import Aim, Fire, forecast_fire
from game.rules.dicecode.situations import situations
from game.rules.dicecode.stand_ins import DicecodeStandIns
from game.rules.dicecode.steward import DicecodeSteward
from game.rules.dicecode.stunts import slug, stock_names
from game.rules.dicecode.walking import Walk
from game.text import msg
from game.turns.contract import RuleSystem
from game.turns.draft import Draft
from game.turns.forecast import Forecast, Plan
from game.turns.library import Library
from game.turns.orders import Order
from game.turns.panels import Arc, Controls, Sheet, Slot, Token
from game.turns.spec import Finding, Spec, Sturdiness
from game.turns.state import BATTLE, Decision, State
from game.world.media import Measure
from game.world.units import name_of
from game.world.world import World

# The steps that have one intended result, and so can be assumed.
Foreseeable = Move | Walk | Manoeuvre | TurnAbout | Aim | RegainControl | Errand
MANOEUVRES = "manoeuvres"


class Dicecode(RuleSystem[Design, Entry]):
    primer = PRIMER
    glossary = GLOSSARY
    design_model = Design
    unit_model = Entry
    house_model = House
    steward = DicecodeSteward()
    ruling_model = weather_model = DiceRuling
    measure = Measure.SCALED
    stand_ins = DicecodeStandIns()
    shelf_models: ClassVar[Mapping[str, type[Spec]]] = {CHARACTERS: Character, MANOEUVRES: OwnManoeuvre}

    def vet(self, library: Library) -> Iterable[Finding]:
        yield from characters.vet(library)
        taken = stock_names() if library[MANOEUVRES].own else set()
        for name in library[MANOEUVRES].own:
            if slug(name) in taken:
                problem = msg("there is already a manoeuvre called '{name}'", name=name)
                yield Finding((MANOEUVRES, name), "duplicate_key", problem)
            taken.add(slug(name))

    def furnish(self, world: World, library: Library) -> None:
        if own := library[MANOEUVRES].own:
            world.put(BATTLE, Repertoire(tuple(own.items())))

    def own_design(self, world: World, name: str, entry: Entry, library: Library) -> tuple[str, Design] | None:
        return spawn.person_design(world, name, entry.person, library) if entry.person else None

    def spawn(self, world: World, unit: int, design: Design, entry: Entry, library: Library) -> Iterable[Finding]:
        return spawn.spawn(world, unit, design, entry, library)

    def fortify(self, world: World, feature: int, sturdiness: Sturdiness) -> bool:
        structures.fortify(world, feature, sturdiness)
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
        step = plan.steps[0]
        if isinstance(step, Fire):
            return forecast_fire(view.world, [shot for shot in plan.steps if isinstance(shot, Fire)])
        assert isinstance(step, Foreseeable | Ram | RunDown | activation.End)
        return step.forecast(view.world)

    def assume(self, view: State, decision: Decision, plan: Plan) -> State:
        step, world = plan.steps[0], view.world.copy()
        if not isinstance(step, Foreseeable):
            raise cannot_assume()
        step.assume(world)
        return replace(view, world=world)

    def as_if_turn(self, view: State, unit: int) -> State:
        world = view.world.copy()
        if had_turn := world.find(unit, Activation):
            if not had_turn.ended:
                activation.wear_off(world, unit)
            activation.refresh(world)
        activation.activate(world, unit)
        return awaiting(view, world, unit)

    def candidates(self, view: State, decision: Decision) -> Iterable[Order]:
        return listing.candidates(view.world, decision.unit)

    def estimates(self, view: State, decision: Decision) -> Iterable[tuple[float, Order]]:
        return tactics.estimates(view, decision.unit)

    def hazard(self, view: State, decision: Decision, plan: Plan) -> float:
        return tactics.hazard(view.world, decision.unit, plan)

    def token(self, view: State, unit: int) -> Token:
        return panels.token(view.world, unit)

    def hull(self, world: World, unit: int) -> int:
        return world.get(unit, Condition).hull

    def sheet(self, view: State, unit: int) -> Sheet:
        return panels.sheet(view.world, unit)

    def controls(self, view: State, decision: Decision) -> Controls:
        return controls(view.world, decision.unit)

    def order_of_play(self, view: State) -> tuple[Slot, ...]:
        return panels.order_of_play(view.world)

    def arcs(self, view: State, unit: int) -> tuple[Arc, ...]:
        return panels.arcs(view.world, unit)

    def attacks(self, view: State, unit: int, target: int) -> Iterable[Order]:
        return (order.having(name_of(view.world, target)) for order in listing.firing_orders(view.world, unit))

    def situations(self, view: State, unit: int, targets: Iterable[int]) -> Mapping[int, Hashable]:
        return situations(view.world, unit, targets)


RULES = Dicecode()
