"""Pushing bodies apart after a collision, in a throwaway pymunk Space (G6)."""

import math
from collections.abc import Mapping

import pymunk

from game.world.geometry import Pose
from game.world.sweep import obstacles_near, overlapping
from game.world.units import Body
from game.world.world import World

STEPS = 40
STEP_SECONDS = 1 / 80
# Tyres scrub off nearly all the speed within the half second simulated.
SPEED_KEPT_PER_SECOND = 0.002
# Shapes are padded so that bodies come to rest with room to drive off.
PADDING = 0.15
FASTEST = 20.0
# No push carries a body this far, in metres.
FURTHEST_PUSH = 10.0


def push_apart(world: World, speeds: Mapping[int, float]) -> None:
    """Move touching bodies as their masses and speeds (metres a second, along the bow) would. Does no damage.

    If that would leave anything overlapping, they stay where they met.
    """
    space = pymunk.Space()
    space.damping = SPEED_KEPT_PER_SECOND
    space.collision_slop = 0.01
    moving = {entity: _add_body(space, world.get(entity, Body), speed) for entity, speed in speeds.items()}
    first = world.get(next(iter(speeds)), Body)
    for _, outline in obstacles_near(world, first.pose.point, 2 * first.length + FASTEST, *speeds):
        _add_shape(space, pymunk.Poly(space.static_body, outline.corners, radius=PADDING))
    for _ in range(STEPS):
        space.step(STEP_SECONDS)

    trial = world.copy()
    for entity, body in moving.items():
        x, y, heading = (round(value, 2) for value in (*body.position, math.degrees(body.angle) + 90))
        trial.change(entity, Body, pose=Pose(x, y, heading % 360))
    if all(overlapping(trial, entity) is None for entity in speeds):
        for entity in speeds:
            world.put(entity, trial.get(entity, Body))


def _add_body(space: pymunk.Space, unit: Body, speed: float) -> pymunk.Body:
    size = (unit.length, unit.width)
    mass = math.prod(size) ** 1.5
    body = pymunk.Body(mass, pymunk.moment_for_box(mass, size))
    body.position, body.angle = unit.pose.point, math.radians(unit.pose.heading - 90)
    body.velocity = body.rotation_vector * max(-FASTEST, min(FASTEST, speed))
    space.add(body)
    _add_shape(space, pymunk.Poly.create_box(body, size, PADDING))
    return body


def _add_shape(space: pymunk.Space, shape: pymunk.Shape) -> None:
    shape.elasticity, shape.friction = 0.7, 0.5
    space.add(shape)
