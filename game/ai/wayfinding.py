"""Which moves get a unit soonest to where it is going, round whatever is in the way."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import pairwise

import numpy as np

from game.ai.choices import Choice
from game.ai.options import Option, options_among
from game.ai.sand.compass import reals
from game.ai.sand.pieces import Piece
from game.ai.sand.pilotage import CRASH, Pilot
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
from game.world.units import Body, Out, name_of, pose_of
from game.world.world import World

WRECKS = 2  # the nearest
MORE = 10  # moves, besides those that the estimates favour
FINER = 3
IDLE = 3.0  # rounds
STILL = 0.5  # metres, and degrees
SURE = 0.95
HINT = 0.2  # of an estimate, which knows of bad ground and of where the others are
HULL = 2.5  # rounds, for a hazard as great as its hull


def find_way(
    rules: Rules,
    decision: Decision,
    table: Table,
    options: list[Option],
    estimates: Mapping[Order, float],
    depth: int,
    width: int,
) -> list[Choice] | None:
    """These moves and some plainer ones, best first. None if it has nowhere to go."""
    if not (slope := _destination(table)):
        return None
    others = (*_plain_moves(table), *list(estimates)[::2])
    options = options_among(rules, table.view, decision, others, MORE, options)
    chance, every = reals([one.chance for one in options]), np.arange(len(options))
    risky = np.flatnonzero(chance < SURE)
    starts = starts_of(table, options).spread(np.concatenate([2 * every, 2 * risky + 1]))
    found = Pilot(table.pieces[ACTOR], table.relief, slope, _wrecks(table)).rounds(starts, depth, width)
    rounds = found[every]
    rounds += [IDLE * _is_idle(table, one) for one in options]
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


def _is_idle(table: Table, option: Option) -> bool:
    """Whether it neither moves nor turns. Such a move could be chosen for ever."""
    still = all(max(abs(path.length), abs(path.turn + path.spin)) < STILL for path in option.plan.paths)
    actor = table.pieces[ACTOR]
    return still and table.stand_ins.status(option.after, actor.entity).gear == actor.status.gear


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


def _plain_moves(table: Table) -> Iterator[Order]:
    """Those that the search itself thinks in, which may be the only way out of a corner."""
    actor = table.pieces[ACTOR]
    strides = actor.chassis.gears[actor.status.gear].strides
    return (replace(one.order, unit=name_of(table.view.world, actor.entity)) for one in strides if one.order)


def _wrecks(table: Table) -> list[Body]:
    world, actor = table.view.world, table.pieces[ACTOR]
    if actor.body.aloft:
        return []
    wrecks = {body: distance(body.pose, actor.pose) for one, body in world.all(Body) if world.has(one, Out)}
    return sorted((one for one in wrecks if wrecks[one] < 3 * actor.gait.top), key=wrecks.__getitem__)[:WRECKS]
