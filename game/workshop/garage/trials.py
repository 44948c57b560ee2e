"""A design set out on an empty map with a rival, to be checked, looked at and measured."""

from random import Random
from typing import Any, NamedTuple

from game.content.catalogues import model_for, stock_designs, stock_library
from game.content.designs import VEHICLES
from game.content.keys import as_typed
from game.content.scenario import set_up
from game.rules import rule_system
from game.text import Message
from game.turns.library import Library, Shelf
from game.turns.spec import Finding
from game.turns.state import State, unit_named
from game.turns.steward import Arena

_OURS, _THEIRS = "ours", "theirs"
_SIZE = 2000  # metres of the board, which is room for the largest design and the longest shot


class Trial(NamedTuple):
    """`faults` are those that show only once the design is a unit. If there are any, the state is unfinished.

    `doubts` are the warnings.
    """

    state: State
    unit: int
    rival: int
    faults: list[Finding]
    doubts: list[Message]


def arena_for(ruleset: str, design: Any) -> Arena:
    """That of its medium, or else the usual one."""
    arenas = rule_system(ruleset).steward.arenas
    return next((arena for arena in arenas if arena.medium is design.medium), arenas[0])


def set_out(ruleset: str, design: Any) -> Trial:
    """With its yardstick, both under way with a standard crew."""
    rules, arena = rule_system(ruleset), arena_for(ruleset, design)
    # A system may have a medium for which it has no stock design.
    designs = {_OURS: design, _THEIRS: stock_designs(ruleset)[arena.yardstick].model_copy(update={"medium": None})}
    medium = design.medium if design.medium in rules.media else arena.medium
    size, sides = _SIZE * rules.measure.scale(medium), {}
    for index, (unit, one) in enumerate(designs.items()):
        keys = {"vehicle": unit, "at": [size / 2, size / (2 + index)], **rules.steward.under_way(one)}
        sides[f"{unit} side"] = {"units": {unit: keys}}
    data = rules.steward.stage({"map": {"medium": medium, "size": [size, size]}, "sides": sides}, Random(0), None)
    spec: Any = model_for(ruleset, "scenario").model_validate(as_typed(data))
    shelves = stock_library(ruleset) | {VEHICLES: Shelf(designs)}
    world, findings = set_up(ruleset, "", spec, Library(shelves))
    faults = [one._replace(place=()) for one in findings if not one.warning]
    doubts = [one.message for one in findings if one.warning and _OURS in one.place]
    return Trial(State(world), unit_named(world, _OURS), unit_named(world, _THEIRS), faults, doubts)
