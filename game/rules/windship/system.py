"""windship, as the turn manager sees it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import ClassVar

from game.common.characters import CHARACTERS
from game.common.supposing import awaiting, cannot_assume
from game.rules.windship import listing, orders, panels, refit, routine, spawn, tactics, turn, weather
from game.rules.windship.closing import Charge
from game.rules.windship.controls import controls
from game.rules.windship.glossary import GLOSSARY
from game.rules.windship.gunnery import Fire
from game.rules.windship.house import House, house_of
from game.rules.windship.melee import Cut, Fight
from game.rules.windship.models import Conditions, Design, Entry, Part, Skills, Squall
from game.rules.windship.primer import PRIMER
from game.rules.windship.stand_ins import WindshipStandIns
from game.rules.windship.stations import Share, Trim
from game.rules.windship.steering import Steer
from game.rules.windship.steward import WindshipSteward
from game.turns.contract import RuleSystem
from game.turns.draft import Draft
from game.turns.forecast import Forecast, Plan
from game.turns.library import Library
from game.turns.marks import Marks
from game.turns.orders import Order
from game.turns.panels import Arc, Controls, Ledger, Sheet, Slot, Token
from game.turns.spec import Finding, Spec, Sturdiness
from game.turns.state import Decision, State
from game.world.media import Medium
from game.world.units import name_of
from game.world.world import World

# The steps that have one intended result, and so can be assumed.
Foreseeable = Steer | Share | Trim


class Windship(RuleSystem[Design, Entry]):
    primer = PRIMER
    glossary = GLOSSARY
    design_model = Design
    unit_model = Entry
    house_model = House
    steward = WindshipSteward()
    stand_ins = WindshipStandIns()
    setting_model = Conditions
    weather_model = Squall
    shelf_models: ClassVar[Mapping[str, type[Spec]]] = {CHARACTERS: Skills}
    media = (Medium.WATER, Medium.AIR, Medium.GROUND)

    def set_scene(self, world: World, setting: Conditions) -> Iterable[Finding]:
        return weather.set_scene(world, setting)

    def spawn(self, world: World, unit: int, design: Design, entry: Entry, library: Library) -> Iterable[Finding]:
        return spawn.spawn(world, unit, design, entry, library)

    def fortify(self, world: World, feature: int, sturdiness: Sturdiness) -> bool:
        spawn.fortify(world, feature, sturdiness)
        return True

    def open_round(self, draft: Draft) -> None:
        turn.open_round(draft)

    def join(self, draft: Draft, unit: int) -> None:
        turn.join(draft, unit)

    def change_weather(self, draft: Draft, weather: Squall) -> None:
        routine.bring_weather(draft, weather)

    def spotting_range(self, world: World) -> float:
        return house_of(world).bands.short

    def plan(self, view: State, decision: Decision, order: Order) -> Plan:
        return orders.plan(view.world, decision.unit, order)

    def forecast(self, view: State, decision: Decision, plan: Plan) -> Forecast:
        step = plan.steps[0]
        assert isinstance(step, Foreseeable | Fire | Charge | Fight | Cut | turn.Right | turn.End)
        return step.forecast(view.world)

    def assume(self, view: State, decision: Decision, plan: Plan) -> State:
        step, world = plan.steps[0], view.world.copy()
        if not isinstance(step, Foreseeable):
            raise cannot_assume()
        step.assume(world)
        return replace(view, world=world)

    def as_if_turn(self, view: State, unit: int) -> State:
        world = view.world.copy()
        turn.activate(world, unit)
        return awaiting(view, world, unit)

    def candidates(self, view: State, decision: Decision) -> Iterable[Order]:
        return listing.candidates(view.world, decision.unit)

    def estimates(self, view: State, decision: Decision) -> Iterable[tuple[float, Order]]:
        return tactics.estimates(view.world, decision.unit, view.turn.round)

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

    def marks(self, view: State, acting: int | None) -> Marks:
        return panels.marks(view.world)

    def ledger(self, state: State) -> Ledger | None:
        return refit.ledger(state.world)

    def attacks(self, view: State, unit: int, target: int) -> Iterable[Order]:
        return (listing.fire_order(name_of(view.world, unit), Part.HULL).having(name_of(view.world, target)),)


RULES = Windship()
