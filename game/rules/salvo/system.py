"""salvo, as the turn manager sees it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, ClassVar

from game.common.characters import CHARACTERS
from game.rules.salvo import listing, odds, panels, planning, rounds, spawn
from game.rules.salvo.attacks import Attack
from game.rules.salvo.controls import controls
from game.rules.salvo.glossary import GLOSSARY
from game.rules.salvo.house import House, house_of
from game.rules.salvo.models import HELM, Character, Design, Entry
from game.rules.salvo.orders import GRAMMAR, decisions_of, order_for, stations_for
from game.rules.salvo.outlook import Outlook
from game.rules.salvo.planning import Sealed
from game.rules.salvo.primer import PRIMER
from game.rules.salvo.ships import Ship, ready_weapons
from game.rules.salvo.stand_ins import SalvoStandIns
from game.rules.salvo.steward import SalvoSteward
from game.rules.salvo.tactics import gunnery, helm
from game.rules.salvo.tactics.intents import outlook_of
from game.turns.contract import RuleSystem
from game.turns.draft import Draft
from game.turns.forecast import Forecast, Plan
from game.turns.library import Library
from game.turns.marks import Marks
from game.turns.orders import Order
from game.turns.panels import Arc, Controls, Sheet, Token
from game.turns.spec import Finding, Spec, Sturdiness
from game.turns.state import Decision, State
from game.world.media import Measure, Medium
from game.world.units import Unit
from game.world.world import World


def _sealed(plan: Plan) -> Sealed:
    assert isinstance(plan.sealed, Sealed)
    return plan.sealed


class Salvo(RuleSystem[Design, Entry]):
    design_model = Design
    unit_model = Entry
    house_model = House
    steward = SalvoSteward()
    stand_ins = SalvoStandIns()
    measure = Measure.KILOMETRES
    media = (Medium.SPACE,)
    primer = PRIMER
    glossary = GLOSSARY
    shelf_models: ClassVar[Mapping[str, type[Spec]]] = {CHARACTERS: Character}

    def spawn(self, world: World, unit: int, design: Design, entry: Entry, library: Library) -> Iterable[Finding]:
        return spawn.spawn(world, unit, design, entry, library)

    def fortify(self, world: World, feature: int, sturdiness: Sturdiness) -> bool:
        spawn.fortify(world, feature, sturdiness)
        return True

    def finish_scene(self, world: World, setting: Any) -> Iterable[Finding]:
        return spawn.name_clashes(world)

    def open_round(self, draft: Draft) -> None:
        rounds.open_round(draft)

    def join(self, draft: Draft, unit: int) -> None:
        rounds.join(draft, unit)

    def spotting_range(self, world: World) -> float:
        return house_of(world).bands.short

    def station_for(self, view: State, unit: int, order: Order) -> str | None:
        """The first station still to decide that could give the order."""
        if not view.world.has(unit, Ship):
            return None
        able = stations_for(view.world, unit, GRAMMAR.read(order))
        return next((one.station for one in view.turn.pending if one.unit == unit and one.station in able), None)

    def plan(self, view: State, decision: Decision, order: Order) -> Plan:
        return planning.plan(view, decision, order)

    def forecast(self, view: State, decision: Decision, plan: Plan) -> Forecast:
        return odds.forecast(view, decision.unit, _sealed(plan))

    def assume(self, view: State, decision: Decision, plan: Plan) -> State:
        pending = tuple(other for other in view.turn.pending if other != decision)
        sealed = (*(entry for entry in view.turn.sealed if entry[0] != decision), (decision, _sealed(plan).order))
        return replace(view, turn=replace(view.turn, pending=pending, sealed=sealed))

    def as_if_turn(self, view: State, unit: int) -> State:
        """Every station is asked, and keeps any order that it has sealed until it is given another."""
        is_ship = view.world.has(unit, Ship)
        pending = decisions_of(view.world, unit) if is_ship else [Decision(view.world.get(unit, Unit).side, unit)]
        return replace(view, turn=replace(view.turn, pending=tuple(pending)))

    def outlook(self, view: State, unit: int) -> State:
        return replace(view, world=Outlook(view).world)

    def candidates(self, view: State, decision: Decision) -> Iterable[Order]:
        return listing.candidates(view.world, decision)

    def estimates(self, view: State, decision: Decision) -> Iterable[tuple[float, Order]]:
        if decision.station == HELM:
            return helm.Helm(outlook_of(view), decision, view.turn.round).estimates()
        return gunnery.estimates(outlook_of(view), decision)

    def hazard(self, view: State, decision: Decision, plan: Plan) -> float:
        move = _sealed(plan).move
        return helm.hazard(view.world, decision.unit, plan, move) if move else 0.0

    def token(self, view: State, unit: int) -> Token:
        return panels.token(view.world, unit)

    def sheet(self, view: State, unit: int) -> Sheet:
        return panels.sheet(view, unit)

    def controls(self, view: State, decision: Decision) -> Controls:
        return controls(view.world, decision)

    def arcs(self, view: State, unit: int) -> tuple[Arc, ...]:
        return panels.arcs(view.world, unit)

    def marks(self, view: State, acting: int | None) -> Marks:
        return panels.marks(view)

    def attacks(self, view: State, unit: int, target: int) -> Iterable[Order]:
        world = view.world
        if not world.has(unit, Ship):
            return ()
        # A ship that is built to ram, or has nothing else, is shown its ram among its shots.
        weapons = ready_weapons(world, unit)
        means = (*weapons, *[None] * (world.get(unit, Design).prow or not weapons))
        return (order_for(world, Attack(unit, target, name)) for name in means)


RULES = Salvo()
