"""A design set out on a map: alone with a rival, to be looked at and measured, or for a test drive."""

from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from game.content.catalogues import model_for, stock_designs, stock_library
from game.content.designs import VEHICLES
from game.content.keys import as_typed
from game.content.problems import BadFile
from game.content.scenario import Scenario, set_up
from game.rules import rule_system
from game.turns.library import Library, Shelf
from game.turns.spec import Finding
from game.turns.state import State, unit_named
from game.turns.steward import Arena
from game.workshop.garage.bays import Kept
from game.workshop.landscapes import STYLES
from game.workshop.skirmish import SIDES, Skirmish, designs_for, drawn_force

_OURS, _THEIRS = "ours", "theirs"
_SIZE = 2000  # metres of the board, which is room for the largest design and the longest shot
_MAPS_TRIED = 8


class Trial(NamedTuple):
    """`faults` are those that show only once the design is a unit."""

    state: State
    unit: int
    rival: int
    faults: list[Finding]


def arena_for(ruleset: str, design: Any) -> Arena:
    """That of its medium, or else the usual one."""
    arenas = rule_system(ruleset).steward.arenas
    return next((arena for arena in arenas if arena.medium is design.medium), arenas[0])


def yardstick_for(ruleset: str, design: Any) -> Any:
    return stock_designs(ruleset)[arena_for(ruleset, design).yardstick]


def set_out(ruleset: str, design: Any) -> Trial:
    """With its yardstick, on an empty map, both under way with a standard crew."""
    rules, arena = rule_system(ruleset), arena_for(ruleset, design)
    designs = {_OURS: design, _THEIRS: yardstick_for(ruleset, design)}
    medium = design.medium if design.medium in rules.media else arena.medium
    size, sides = _SIZE * rules.measure.scale(medium), {}
    for index, (side, (unit, one)) in enumerate(zip(SIDES, designs.items(), strict=True)):
        keys = {"vehicle": unit, "at": [size / 2, size / (2 + index)], **rules.steward.under_way(one)}
        sides[side] = {"units": {unit: keys}}
    data = rules.steward.stage({"map": {"medium": medium, "size": [size, size]}, "sides": sides}, Random(0))
    spec: Any = model_for(ruleset, "scenario").model_validate(as_typed(data))
    shelves = stock_library(ruleset) | {VEHICLES: Shelf(designs)}
    world, findings = set_up(ruleset, "", spec, Library(shelves))
    faults = [one._replace(place=()) for one in findings if _OURS in one.place and not one.warning]
    return Trial(State(world), unit_named(world, _OURS), unit_named(world, _THEIRS), faults)


def drive(ruleset: str, name: str, kept: Kept | None, seed: int) -> Scenario | None:
    """It alone, against stock designs of about its points. None if no map has room for it, or no rival its medium."""
    design = kept.design if kept else stock_designs(ruleset)[name]
    arena = arena_for(ruleset, design)
    if design.medium not in (None, arena.medium):
        return None
    armed = {rival: one.points for rival, one in designs_for(ruleset, arena).items() if one.weapons}
    forces, styles = ((name,), drawn_force(armed, design.points, Random(seed))), list(STYLES[arena.medium])
    for attempt in range(seed, seed + _MAPS_TRIED):
        skirmish = Skirmish(ruleset, arena, styles[attempt % len(styles)], design.points, attempt, forces)
        with suppress(BadFile):
            return skirmish._replace(own=(kept,) if kept else ()).scenario()
    return None
