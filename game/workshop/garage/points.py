"""What a design is worth: by its system's price list, or else by the odds of its shots and of those at it."""

import math
from functools import cache
from statistics import fmean
from typing import Any, NamedTuple

from game.content.catalogues import stock_designs
from game.rules import rule_system
from game.turns.contract import Rules
from game.turns.orders import look_up
from game.turns.panels import Arc
from game.turns.queries import shots_from
from game.turns.state import State
from game.workshop.garage.trials import Trial, arena_for, set_out
from game.workshop.skirmish import designs_for
from game.world.geometry import Pose
from game.world.units import pose_of

MOST_POINTS = 1_000_000
_GAPS = (0.9, 1.8, 3.2)  # in rounds of the yardstick's move
_FACINGS = (180, 90, 0)  # head on, broadside and from behind
_COVERAGE = 0.25  # the power of a weapon's share of the circle: all round is worth 1.4 times a quarter
_UNARMED = 0.25  # of the yardstick's firepower, which anything is worth for ramming and holding ground
_MOST_SHOTS = 200  # that anything is taken to survive


class Strength(NamedTuple):
    """The mean harm of its guns to the yardstick, and how many of the yardstick's shots it takes to wreck."""

    firepower: float
    toughness: float


class Appraisal(NamedTuple):
    """`model` is the stock design that it is `like`, or else the yardstick, and `shares` are of that one's strength.

    With a price list there is neither.
    """

    points: int
    model: str = ""
    shares: Strength | None = None


def appraise(ruleset: str, design: Any) -> Appraisal:
    """By Lanchester's square law, worth goes as the root of firepower times toughness."""
    if (price := rule_system(ruleset).steward.price(design)) is not None:
        return Appraisal(price)
    stock, arena = stock_designs(ruleset), arena_for(ruleset, design)
    model = look_up(design.like or "", designs_for(ruleset, arena)) or arena.yardstick
    ours, theirs = _strength(ruleset, design), _stock_strength(ruleset, model)
    least = _UNARMED * _stock_strength(ruleset, arena.yardstick).firepower
    shares = Strength((ours.firepower + least) / (theirs.firepower + least), ours.toughness / theirs.toughness)
    points = round(stock[model].points * math.sqrt(shares.firepower * shares.toughness))
    return Appraisal(min(max(1, points), MOST_POINTS), model, shares)


def gun_by_gun(ruleset: str, design: Any) -> dict[str, tuple[Trial, tuple[Arc, ...]]]:
    """Each weapon as if it were the only one, with its fields of fire."""
    rules, keys, guns = rule_system(ruleset), design.written, {}
    for name in design.weapons:
        alone = rules.design_model.model_validate(keys | {"weapons": {name: keys["weapons"][name]}})
        trial = set_out(ruleset, alone)
        guns[name] = trial, rules.arcs(trial.state, trial.unit)
    return guns


@cache
def _stock_strength(ruleset: str, name: str) -> Strength:
    return _strength(ruleset, stock_designs(ruleset)[name])


def _strength(ruleset: str, design: Any) -> Strength:
    rules, move, firepower = rule_system(ruleset), arena_for(ruleset, design).move, 0.0
    for trial, arcs in gun_by_gun(ruleset, design).values():
        harm = fmean(_harm(rules, trial.state, trial.unit, trial.rival, move * gap, _FACINGS[0]) for gap in _GAPS)
        firepower += harm * (sum(arc.width for arc in arcs) / 360) ** _COVERAGE
    trial = set_out(ruleset, design)
    token = rules.token(trial.state, trial.unit)
    harm = fmean(_harm(rules, trial.state, trial.rival, trial.unit, move * _GAPS[1], facing) for facing in _FACINGS)
    return Strength(firepower, 1 / (harm / (token.full_hull + token.full_screen) + 1 / _MOST_SHOTS))


def _harm(rules: Rules, state: State, shooter: int, target: int, gap: float, facing: float) -> float:
    """Of the best shot, with the target in the middle of the shooter's first arc."""
    world, here = state.world.copy(), pose_of(state.world, shooter)
    way = here.heading + next((arc.bearing for arc in rules.arcs(state, shooter)), 0)
    rules.steward.place(world, target, Pose(*here.point.towards(way, gap), (way + facing) % 360))
    shot = shots_from(rules, State(world), shooter, [target]).get(target)
    return shot.forecast.mean_effect(target) if shot and shot.forecast else 0.0
