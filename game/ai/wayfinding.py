"""Which moves get a unit soonest to where it is going, round whatever is in the way."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import pairwise
from random import Random

import numpy as np

from game.ai.choices import Choice
from game.ai.options import Option, options_among
from game.ai.sand.compass import reals
from game.ai.sand.pieces import Piece
from game.ai.sand.pilotage import CRASH, pilot_of
from game.ai.sand.slopes import Slope, slope_of
from game.ai.sand.starts import starts_of
from game.ai.sand.table import ACTOR, Table
from game.common.errands import hunted_by, route_for, route_near, wards_of, where_to_look
from game.text import msg
from game.turns.contract import Rules
from game.turns.objectives import Goal
from game.turns.orders import Order
from game.turns.state import Decision
from game.world.geometry import distance
from game.world.routes import Chart, Route, chart_of
from game.world.sight import glance
from game.world.terrain import SOLID, Feature
from game.world.units import name_of, pose_of
from game.world.world import World

MORE = 10  # moves, besides those that the estimates favour
FINER = 3
IDLE, PIVOTING = 3.0, 1.5  # rounds
STILL = 0.5  # metres, and degrees
SURE = 0.95
WILD = 0.25  # about how often a failed roll sends it out of control, for long enough to matter
HINT = 0.2  # of an estimate, which knows of bad ground and of where the others are
HULL = 2.5  # rounds, for a hazard as great as its hull


def find_way(
    rules: Rules,
    decision: Decision,
    table: Table,
    options: list[Option],
    estimates: Mapping[Order, float],
    beam: tuple[int, int],
    whim: Random,
) -> list[Choice] | None:
    """These moves and some plainer ones, best first. None if it has nowhere to go. `beam` is a depth and a width."""
    if not (slope := _destination(table)):
        return None
    others = (*_plain_moves(table, decision, slope), *list(estimates)[::2])
    options = options_among(rules, table.view, decision, others, MORE, options)
    chance, every = reals([one.chance for one in options]), np.arange(len(options))
    risky = np.flatnonzero(chance < SURE)
    starts = starts_of(table, options).spread(np.concatenate([2 * every, 2 * risky + 1]))
    pilot = pilot_of(table, slope)
    found = pilot.rounds(starts, *beam)
    found[len(options) :] += WILD * pilot.running_wild(starts)[len(options) :]
    rounds = found[every]
    rounds += [_dithering(table, one, whim) for one in options]
    rounds[risky] += (1 - chance[risky]) * np.maximum(found[len(options) :] - rounds[risky], 0)
    least, hull = min(estimates.get(one.order, math.inf) for one in options), table.pieces[ACTOR].status.full
    choices = (
        Choice(
            one.order,
            ((estimates.get(one.order, least) - least) * HINT - one.hazard) * HULL / hull
            - needs
            - 2 * CRASH * one.peril,
            (msg("By this way it should be there in about {rounds} more rounds", rounds=math.ceil(needs)),)
            * (0 < needs < CRASH),
        )
        for one, needs in zip(options, rounds.tolist(), strict=True)
    )
    return sorted(choices, key=lambda choice: -choice.value)


def _dithering(table: Table, option: Option, whim: Random) -> float:
    """In rounds. With no memory it could stand for ever, or pivot to and fro, unless its mood for that varied."""
    actor, paths = table.pieces[ACTOR], option.plan.paths
    if any(abs(path.length) >= STILL for path in paths):
        return 0
    if table.stand_ins.status(option.after, actor.entity).gear != actor.status.gear:
        return 0
    return PIVOTING * whim.random() ** 3 if any(abs(path.turn + path.spin) >= STILL for path in paths) else IDLE


def _destination(table: Table) -> Slope | None:
    """Its errand, or an enemy that it cannot see. None if it is there, or has a fight on its hands."""
    world, actor = table.view.world, table.pieces[ACTOR]
    if actor.errand:
        near = actor.slope_to(actor.errand).at(reals(actor.pose.x), reals(actor.pose.y))[0] < actor.gait.top / 2
        return (
            None
            if near and actor.errand.goal is Goal.HOLD
            else _slope(world, actor, partial(route_for, world, errand=actor.errand))
        )
    if actor.shy or wards_of(world, actor.entity) or table.relief.is_open:
        return None
    foes = hunted_by(world, actor.entity) or [table.pieces[foe].entity for foe in table.sights[ACTOR].foes]
    places = {foe: pose_of(world, foe) for foe in foes}
    if any(glance(world, actor.pose, there, foe).clear for foe, there in places.items()):
        return None
    there = min(places.values(), key=lambda there: distance(actor.pose, there), default=None)
    return _slope(
        world, actor, partial(route_near, there=there or where_to_look(world, actor.entity, table.view.turn.round))
    )


def _slope(world: World, actor: Piece, route_on: Callable[[Chart], Route]) -> Slope:
    """A route that goes through a solid may have missed a narrow way, so it is looked for again on a finer chart."""
    route, chart = route_on(actor.chart), actor.chart
    met = (piece for leg in pairwise(route.trail(actor.pose.point)) for _, piece in world.terrain.along(*leg))
    if any(piece.kind in SOLID and world.has(piece.entity, Feature) for piece in met):
        route = route_on(chart_of(chart.size, chart.tolls, FINER))
    return slope_of(route)


def _plain_moves(table: Table, decision: Decision, slope: Slope) -> Iterator[Order]:
    """Those that the search itself thinks in, which may be the only way out of a corner, and those down the slope."""
    actor, name = table.pieces[ACTOR], name_of(table.view.world, decision.unit)
    yield from (replace(one.order, unit=name) for one in actor.chassis.gears[actor.status.gear].strides if one.order)
    course = slope.at(reals(actor.pose.x), reals(actor.pose.y))[1]
    yield from table.stand_ins.moves_along(table.view, decision, float(course))
