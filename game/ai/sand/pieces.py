"""Who is on the table, and how each moves and where it is sent."""

import math
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from game.ai.sand.compass import EAST, SOUTH, Flags, Reals, Wholes, reals
from game.ai.sand.essences import chassis_of
from game.ai.sand.gauges import Gait, gait_of
from game.ai.sand.relief import Relief
from game.ai.sand.slopes import Slope, slope_of
from game.common.errands import chart_for, errand_of, had_better_hide, route_for, shape_of
from game.common.essences import Essence, essence_of
from game.turns.objectives import Edge, Goal, Objective
from game.turns.stand_ins import StandIns
from game.turns.state import State, setup_of
from game.world.geometry import distance
from game.world.routes import Chart
from game.world.shapes import Shape, pieces_of
from game.world.units import (
    Body,
    Unit,
    bearer_of,
    camp_of,
    enemies_of,
    friends_of,
    is_extra,
    is_target,
    pose_of,
)
from game.world.world import World

SUBJECTS = 3  # the most that are brought on for the objectives' sake
PROBES = (0.4, 0.75, 1.0)  # shares of a stride at which it looks for room


def cast_of(world: World, actor: int, relief: Relief, crowd: int) -> list[int]:
    """The actor, then the nearest `crowd` enemies, one friend fewer, and what the objectives turn on."""
    here = pose_of(world, actor)

    def nearest(entities: Iterable[int], count: int) -> list[int]:
        present = {one for one in entities if is_target(world, one) and relief.holds(pose_of(world, one))}
        return sorted(present, key=lambda one: (distance(here, pose_of(world, one)), one))[:count]

    def fielded(units: list[int]) -> list[int]:
        return [one for one in units if not is_extra(world, one)]

    subjects = (bearer_of(world, one) for _, aim in world.all(Objective) if aim.who for one in aim.subjects)
    enemies, friends = fielded(enemies_of(world, actor)), fielded(friends_of(world, actor))
    return list(
        dict.fromkeys((actor, *nearest(enemies, crowd), *nearest(friends, crowd - 1), *nearest(subjects, SUBJECTS)))
    )


class Steps(NamedTuple):
    """Every stride from every lane. `x` and `y` go by probe first, of which the last is where it ends."""

    x: Reals
    y: Reals
    course: Wholes
    gear: Wholes


class Piece:
    """A unit or a landmark. Allies count as one `side`."""

    def __init__(self, stand_ins: StandIns, view: State, battle: Essence, entity: int) -> None:
        self._world = world = view.world
        self.entity, self.side, self.pose = entity, camp_of(world, entity), pose_of(world, entity)
        self.status, self.essence = (
            stand_ins.status(view, entity),
            essence_of(world, entity, stand_ins.essence(world, entity)),
        )
        if world.has(entity, Unit):
            self.body, self.chassis = world.get(entity, Body), chassis_of(stand_ins, battle, self.essence)
            self.gait = gait_of(self.chassis, PROBES)
            self.errand = errand_of(world, entity)
            self.shy = not self.errand and had_better_hide(world, entity)
            self.slope_to = cache(self._slope_to)
            self.bounds = bounds_of(view.setup.size, self.errand)

    def _slope_to(self, errand: Objective) -> Slope:
        return slope_of(route_for(self._world, self.chart, errand))

    @cached_property
    def chart(self) -> Chart:
        return chart_for(self._world, self.entity)

    def has_arrived(self, errand: Objective, x: Reals, y: Reals) -> Flags:
        if shape := shape_of(self._world, errand):
            return is_within(shape, x, y)
        size = setup_of(self._world).size
        return is_outside((0, 0, *size), x, y) & ~is_outside(bounds_of(size, errand), x, y)

    def braking(self, east: Reals, south: Reals) -> Reals:
        """For one that keeps its velocity: how many times that it would go on, while coming to rest."""
        thrust = float(self.gait.straight.max())
        return reals(np.maximum(np.sqrt(east * east + south * south) / (2 * thrust + 1e-3) - 0.4, 0))

    def steps(
        self, gait: Gait, x: Reals, y: Reals, heading: Wholes, gear: Wholes, velocity: tuple[Reals, Reals] | None = None
    ) -> Steps:
        if velocity:
            x, y = x + gait.shares * velocity[0], y + gait.shares * velocity[1]
        east, south = EAST.take(heading), SOUTH.take(heading)
        if gait.headway is not None:
            east, south = east * gait.headway.take(heading), south * gait.headway.take(heading)
        ahead, across = gait.ahead.take(gear, axis=-1), gait.across.take(gear, axis=-1)
        course = gait.course.take(gear, axis=-1) + heading
        return Steps(
            x + east * ahead - south * across,
            y + south * ahead + east * across,
            course - 360 * (course >= 360),
            gait.gear.take(gear, axis=-1),
        )


Bounds = tuple[float, float, float, float]


def bounds_of(size: tuple[float, float], errand: Objective | None) -> Bounds:
    """West, north, east and south. An edge that it is to leave by is open."""
    edges = {Edge.WEST: 0, Edge.NORTH: 0, Edge.EAST: size[0], Edge.SOUTH: size[1]}
    leaving = errand.edge if errand and errand.goal is Goal.ESCAPE else None
    west, north, east, south = (
        math.copysign(math.inf, at - 1) if leaving in (edge, Edge.ANY) else at for edge, at in edges.items()
    )
    return west, north, east, south


def is_outside(bounds: Bounds, x: Reals, y: Reals) -> Flags:
    return (x < bounds[0]) | (y < bounds[1]) | (x > bounds[2]) | (y > bounds[3])


def is_within(shape: Shape, x: Reals, y: Reals) -> Flags:
    inside = np.zeros(x.shape, np.bool_)
    for east, south, offset in _faces(shape):
        inside |= (x[..., None] * east + y[..., None] * south <= offset).all(axis=-1)
    return inside


@lru_cache(maxsize=64)
def _faces(shape: Shape) -> list[Reals]:
    return [np.array(piece.faces, np.float32).T for piece in pieces_of(shape)]
