"""chase, as the turn manager sees it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from game.common.characters import CHARACTERS
from game.common.supposing import awaiting, cannot_assume
from game.rules.chase import orders, panels, rounds, spawn, survey, tactics
from game.rules.chase.accident import Recover, Skid, Stop
from game.rules.chase.advance import Fork, Take
from game.rules.chase.components import Activity
from game.rules.chase.controls import controls
from game.rules.chase.driving import Drive, Gain, Surge
from game.rules.chase.glossary import GLOSSARY
from game.rules.chase.house import House, house_of
from game.rules.chase.marks import marks
from game.rules.chase.models import Character, Design, Entry
from game.rules.chase.primer import PRIMER
from game.rules.chase.setting import Downpour, Scene
from game.rules.chase.shooting import posts_of
from game.rules.chase.steward import ChaseSteward
from game.rules.chase.weather import change_weather
from game.turns.contract import RuleSystem
from game.turns.draft import Draft
from game.turns.forecast import Forecast, Plan
from game.turns.library import Library
from game.turns.marks import Marks
from game.turns.orders import Order
from game.turns.panels import Arc, Controls, Sheet, Slot, Token
from game.turns.spec import Finding, Spec
from game.turns.state import Decision, State
from game.turns.tree import Line
from game.world.media import Medium
from game.world.units import name_of
from game.world.world import World

# The steps that have one intended result, and so can be assumed. Of a driving test, that is its change of lane.
Foreseeable = Drive | Surge | Recover | Take | Stop


class Chase(RuleSystem[Design, Entry]):
    design_model = Design
    unit_model = Entry
    house_model = House
    steward = ChaseSteward()
    setting_model = Scene
    weather_model = Downpour
    media = (Medium.GROUND,)
    steered = False
    primer = PRIMER
    glossary = GLOSSARY
    shelf_models: ClassVar[Mapping[str, type[Spec]]] = {CHARACTERS: Character}

    def set_scene(self, world: World, setting: Any) -> Iterable[Finding]:
        return *survey.lay_route(world, setting.route), *spawn.cast(world, setting.quarry, setting.sides)

    def finish_scene(self, world: World, setting: Any) -> Iterable[Finding]:
        return *survey.solids_on_road(world, len(setting.map.terrain)), *spawn.set_objectives(world)

    def spawn(self, world: World, unit: int, design: Design, entry: Entry, library: Library) -> Iterable[Finding]:
        return list(spawn.spawn(world, unit, design, entry, library))

    def open_round(self, draft: Draft) -> None:
        rounds.open_round(draft)

    def join(self, draft: Draft, unit: int) -> None:
        rounds.join(draft, unit)

    def change_weather(self, draft: Draft, weather: Downpour) -> None:
        change_weather(draft, weather)

    def spotting_range(self, world: World) -> float:
        return house_of(world).bands.short

    def plan(self, view: State, decision: Decision, order: Order) -> Plan:
        return orders.plan(view, decision.unit, order)

    def forecast(self, view: State, decision: Decision, plan: Plan) -> Forecast:
        step = plan.steps[0]
        assert isinstance(step, orders.Deed)
        return step.forecast(view.world)

    def assume(self, view: State, decision: Decision, plan: Plan) -> State:
        step, world = plan.steps[0], view.world.copy()
        if not isinstance(step, Foreseeable):
            raise cannot_assume()
        step.assume(world)
        return replace(view, world=world)

    def as_if_turn(self, view: State, unit: int) -> State:
        world = view.world.copy()
        world.put(unit, Activity())
        for question in (Gain, Skid, Fork):
            world.drop(unit, question)
        return awaiting(view, world, unit)

    def candidates(self, view: State, decision: Decision) -> Iterable[Order]:
        return [orders.order_for(view.world, deed) for deed in orders.deeds(view, decision.unit)]

    def estimates(self, view: State, decision: Decision) -> Iterable[tuple[float, Order]]:
        return [(gain, orders.order_for(view.world, deed)) for gain, deed in tactics.estimates(view, decision.unit)]

    def foresee(self, view: State, decision: Decision) -> Sequence[Line]:
        # It brings in numpy, which a command that needs no veteran should not wait for.
        from game.rules.chase.foresight.lines import lines_for

        return lines_for(view, decision.unit)

    def token(self, view: State, unit: int) -> Token:
        return panels.token(view.world, unit)

    def sheet(self, view: State, unit: int) -> Sheet:
        return panels.sheet(view.world, unit)

    def controls(self, view: State, decision: Decision) -> Controls:
        return controls(view, decision.unit)

    def order_of_play(self, view: State) -> tuple[Slot, ...]:
        return panels.order_of_play(view.world)

    def arcs(self, view: State, unit: int) -> tuple[Arc, ...]:
        return panels.arcs(view.world, unit)

    def marks(self, view: State, acting: int | None) -> Marks:
        return marks(view.world, acting)

    def attacks(self, view: State, unit: int, target: int) -> Iterable[Order]:
        world = view.world
        return [
            orders.trigger_order(world, unit, post).having(name_of(world, target)) for post in posts_of(world, unit)
        ]


RULES = Chase()
