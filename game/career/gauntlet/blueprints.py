"""Designs as a gauntlet keeps them: whole, so that they outlast any change to the library."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from itertools import chain
from typing import Any

from game.content.catalogues import stock_designs, stock_library
from game.content.designs import SPRITES, VEHICLES
from game.content.document import Document
from game.content.dossier import catalogue_in
from game.content.keys import as_typed, free_name, named_at
from game.content.problems import BadFile
from game.content.scenario import scenario_in
from game.content.transcript import in_short
from game.files import library_folder, player_folder
from game.rules import MODULES, rule_system
from game.turns.library import Library
from game.turns.state import State, unit_named
from game.turns.steward import Arena, Berth, Keys
from game.workshop import typing_out
from game.workshop.garage.bays import Bays
from game.workshop.garage.points import appraise
from game.workshop.library import Holdings
from game.workshop.skirmish import SIDES, battle_between, designs_for, standard_units
from game.world.media import Medium
from game.world.units import Picture

OURS, THEIRS = SIDES
MODEL = "model"


@dataclass(frozen=True)
class Theatre:
    """A rule system, in one of its media."""

    ruleset: str
    medium: Medium

    @property
    def arena(self) -> Arena:
        return {arena.medium: arena for arena in rule_system(self.ruleset).steward.arenas}[self.medium]


def theatres() -> Iterator[Theatre]:
    return (Theatre(ruleset, arena.medium) for ruleset in MODULES for arena in rule_system(ruleset).steward.arenas)


@dataclass(frozen=True)
class Blueprint:
    theatre: Theatre
    name: str
    keys: str  # as JSON
    picture: Picture | None = None

    @property
    def design(self) -> Any:
        return _design(self.theatre.ruleset, self.keys)

    @property
    def price(self) -> int:
        return int(self.design.points)

    @property
    def berths(self) -> tuple[Berth, ...]:
        return rule_system(self.theatre.ruleset).steward.berths(self.design)

    @cached_property
    def hull(self) -> int:
        return rule_system(self.theatre.ruleset).token(*showroom(self)).full_hull


@lru_cache(maxsize=256)
def _design(ruleset: str, keys: str) -> Any:
    return rule_system(ruleset).design_model.model_validate(json.loads(keys))


def _copied(theatre: Theatre, name: str, design: Any, library: Library, picture: Picture | None) -> Blueprint:
    keys = in_short(rule_system(theatre.ruleset).steward.standalone(design, library))
    keys = {key: value for key, value in keys.items() if key != "like"}
    keys["sprite"] = name if picture else design.sprite or name
    return Blueprint(theatre, name, json.dumps(as_typed(keys)), picture)


@cache
def stock(theatre: Theatre) -> dict[str, Blueprint]:
    library = stock_library(theatre.ruleset)
    designs = designs_for(theatre.ruleset, theatre.arena)
    return {name: _copied(theatre, name, design, library, None) for name, design in designs.items()}


def own_designs(theatre: Theatre) -> Iterator[Blueprint]:
    """Those of the garage and the library that have a price, and can take their place in a line of battle."""
    found = chain(_in_garage(theatre), _in_library(theatre))
    return (_fairly_priced(blueprint, like) for blueprint, like in found if _can_serve(blueprint))


@lru_cache(maxsize=128)
def _fairly_priced(blueprint: Blueprint, like: str | None) -> Blueprint:
    """Its author may ask more than the garage's estimate, but not less."""
    estimate = appraise(blueprint.theatre.ruleset, blueprint.design.model_copy(update={"like": like})).points
    if estimate <= blueprint.price:
        return blueprint
    return replace(blueprint, keys=json.dumps(json.loads(blueprint.keys) | {"points": str(estimate)}))


def _in_garage(theatre: Theatre) -> Iterator[tuple[Blueprint, str | None]]:
    """Each with the design that it is `like`, which a blueprint forgets."""
    for kept in Bays(theatre.ruleset).designs.values():
        yield _copied(theatre, kept.name, kept.design, stock_library(theatre.ruleset), kept.picture), kept.design.like


def _in_library(theatre: Theatre) -> Iterator[tuple[Blueprint, str | None]]:
    for file, data in Holdings(theatre.ruleset).catalogues.items():
        with suppress(BadFile):
            library = catalogue_in(Document(library_folder() / file))
            names = named_at(data, VEHICLES)
            for name, design in library[VEHICLES].own.items():
                if name in names:
                    yield _copied(theatre, name, design, library, library[SPRITES].own.get(name)), design.like


def _can_serve(blueprint: Blueprint) -> bool:
    try:
        showroom(blueprint)
    except BadFile:
        return False
    return blueprint.price > 0 and max(blueprint.design.footprint) <= blueprint.theatre.arena.spacing


@lru_cache(maxsize=128)
def showroom(blueprint: Blueprint) -> tuple[State, int]:
    """A position with one that is brand new, and which unit that is. Raises `BadFile`."""
    ruleset, arena = blueprint.theatre.ruleset, blueprint.theatre.arena
    ours = {MODEL: {"vehicle": blueprint.name, **rule_system(ruleset).steward.under_way(blueprint.design)}}
    keys = battle_between(
        ruleset, arena, None, 0, (ours, standard_units(ruleset, (arena.yardstick,), [], stock_designs(ruleset)))
    )
    state = opening_of(keys, {MODEL: blueprint})
    return state, unit_named(state.world, MODEL)


def opening_of(scenario: Keys, blueprints: Mapping[str, Blueprint]) -> State:
    """Of a scenario in which each of the company's units is built to a blueprint. Raises `BadFile`."""
    names: dict[Blueprint, str] = {}
    for one in dict.fromkeys(blueprints.values()):
        # The enemy's designs are always the stock ones.
        taken = () if one in stock(one.theatre).values() else (*stock_designs(one.theatre.ruleset), *names.values())
        names[one] = free_name(one.name, taken)
    ours = scenario["sides"][OURS]
    units = {unit: keys | {"vehicle": names[blueprints[unit]]} for unit, keys in ours["units"].items()}
    designs = {name: json.loads(one.keys) for one, name in names.items()}
    text = typing_out.document(
        scenario | {VEHICLES: designs, "sides": scenario["sides"] | {OURS: ours | {"units": units}}}
    )
    opening = scenario_in(Document(player_folder() / "gauntlet.yaml", text)).opening
    world = opening.world.copy()
    for unit, one in blueprints.items():
        world.put(unit_named(world, unit), *filter(None, [one.picture]))
    return replace(opening, world=world)
