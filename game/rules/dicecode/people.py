"""A person as a unit on foot, and the same person aboard a vehicle (D3)."""

import math
from dataclasses import replace
from itertools import count

from game.common.initiative import Initiative, seat
from game.rules.dicecode.components import Activation, Condition, Crew, Guns, Member, Motion, OnFoot
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import PERSON, Design, Post, TopSpeeds, Walker
from game.rules.dicecode.vehicle import pilot_of
from game.turns.orders import folded
from game.turns.state import setup_of
from game.world.geometry import Pose, distance
from game.world.media import Medium
from game.world.sweep import room_near
from game.world.units import Body, Out, Survivor, Unit, name_of, names_in, pose_of
from game.world.world import World

FOOTPRINT = (1.0, 1.0)
ELBOW_ROOM = 3.0  # metres


def walker_design(world: World, health: int, sprite: str) -> Walker:
    figures = house_of(world).on_foot
    speed = TopSpeeds(combat=figures.speed)
    return Walker(footprint=FOOTPRINT, sprite=sprite, medium=Medium.GROUND, size=figures.size, speed=speed, hull=health)


def sprite_for(sprite: str, *, armed: bool) -> str:
    return sprite or ("rifleman" if armed else PERSON)


def put_on_foot(world: World, unit: int, member: Member) -> None:
    design = Design(**dict(walker_design(world, member.health + member.health_lost, "")))
    walking = replace(member, station=Post.PILOT, weapons=(), walker=unit)
    world.put(unit, OnFoot(), design, Motion(), Condition(member.health), Crew((walking,)), Guns(()))


def as_passenger(world: World, unit: int) -> Member:
    health, full = world.get(unit, Condition).hull, world.get(unit, Design).hull
    return replace(pilot_of(world, unit), station=Post.PASSENGER, health=health, health_lost=full - health)


def set_down(world: World, vehicle: int, member: Member) -> int | None:
    """Stand someone beside a vehicle, if there is room. They act straight after it, from the next round."""
    body = Body(pose_of(world, vehicle), *FOOTPRINT, on_foot=True)
    # With elbow room if there is some close by, so that a squad does not get out in a heap.
    roomy, close = replace(body, length=ELBOW_ROOM, width=ELBOW_ROOM), world.get(vehicle, Body).width + ELBOW_ROOM
    if not (pose := _room_for(world, roomy, close) or _room_for(world, body, math.inf)):
        return None
    if (unit := member.walker) is None:
        sprite = sprite_for(member.sprite, armed=bool(member.kit))
        unit = world.spawn(Unit(_free_name(world, vehicle, member), world.get(vehicle, Unit).side, PERSON, sprite))
    world.drop(unit, Out)
    put_on_foot(world, unit, replace(member, acted=True, linking=False))
    world.put(unit, replace(body, pose=pose), Activation(moved=True, ended=True))
    if initiative := world.find(vehicle, Initiative):
        seat(world, unit, initiative.total, behind=vehicle)
    return unit


def _room_for(world: World, body: Body, within: float) -> Pose | None:
    trial, on_map = world.copy(), setup_of(world).on_map
    return room_near(trial, trial.spawn(body), lambda pose: on_map(pose) and distance(pose, body.pose) <= within)


def _free_name(world: World, vehicle: int, member: Member) -> str:
    taken = set(map(folded, names_in(world)))
    stem = member.name if folded(member.name) not in taken else f"{name_of(world, vehicle)}-{member.name}"
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(name for name in names if folded(name) not in taken)


def is_bystander(world: World, unit: int) -> bool:
    """An unarmed survivor of a wreck, who keeps out of the way until there is a lift."""
    return world.has(unit, Survivor) and not pilot_of(world, unit).kit
