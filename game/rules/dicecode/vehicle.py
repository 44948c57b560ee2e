"""A vehicle's figures as they stand, and who aboard can still do what."""

from dataclasses import replace
from typing import Any

from game.common.grammar import refuse
from game.dice import NOTHING, Code, Modifier, Request, itemised
from game.rules.dicecode.components import (
    Activation,
    Condition,
    Crew,
    Gun,
    Guns,
    Member,
    Motion,
    OnFoot,
    Outflown,
    Stance,
)
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Design, Post, Running
from game.text import Message, msg
from game.turns.orders import IllegalOrder, Order, named
from game.turns.rulings import ruled
from game.turns.state import setup_of, unit_named
from game.world.geometry import Pose
from game.world.media import Medium
from game.world.units import Unit, camp_of, name_of, pose_of
from game.world.world import World, fact

EMPTY_SEAT = Member("", Post.PILOT, (), NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, health=0)


def crew_of(world: World, unit: int) -> tuple[Member, ...]:
    return world.get(unit, Crew).members


@fact
def pilot_of(world: World, unit: int) -> Member:
    return next((member for member in crew_of(world, unit) if member.station is Post.PILOT), EMPTY_SEAT)


def is_on_foot(world: World, entity: int) -> bool:
    return world.has(entity, OnFoot)


def is_vehicle(world: World, entity: int) -> bool:
    return world.has(entity, Unit) and not world.has(entity, OnFoot)


def scale_of(world: World) -> int:
    return setup_of(world).medium.scale


def at_scale(world: World, damage: Code) -> Code:
    """×10 in air and ×100 in space (D4, D23)."""
    scale = scale_of(world)
    return damage if scale == 1 else replace(damage, times=damage.times * scale)


def member_of(world: World, unit: int, name: str) -> Member:
    return next(member for member in crew_of(world, unit) if member.name == name)


def change_member(world: World, unit: int, name: str, **fields: Any) -> None:
    members = tuple(replace(one, **fields) if one.name == name else one for one in crew_of(world, unit))
    world.put(unit, Crew(members))


def guns_of(world: World, unit: int) -> tuple[Gun, ...]:
    return world.get(unit, Guns).guns


def gun_of(world: World, unit: int, name: str) -> Gun:
    return next(gun for gun in guns_of(world, unit) if gun.name == name)


def change_gun(world: World, unit: int, name: str, **fields: Any) -> None:
    world.put(unit, Guns(tuple(replace(gun, **fields) if gun.name == name else gun for gun in guns_of(world, unit))))


def speed_of(world: World, unit: int) -> Code:
    return world.get(unit, Motion).speed


def is_still(world: World, unit: int) -> bool:
    """People never are (D9)."""
    return not speed_of(world, unit) and not is_on_foot(world, unit)


@fact
def least_speed(world: World, unit: int) -> Code:
    """Aircraft that do not hover must keep flying (D9)."""
    if setup_of(world).medium is Medium.AIR and (design := world.get(unit, Design)).drive is not Running.HOVER:
        return Code(min(house_of(world).least_airspeed.dice, design.speed.combat.dice))
    return NOTHING


def attainable(world: World, unit: int, speed: Code) -> Code:
    least = least_speed(world, unit)
    return least if speed.dice < least.dice else speed


def set_speed(world: World, unit: int, speed: Code, *, reversing: bool | None = None) -> None:
    """A still vehicle is in control (D29), and in no gear."""
    motion, speed = world.get(unit, Motion), attainable(world, unit, speed)
    gear = motion.reversing if reversing is None else reversing
    world.put(unit, Motion(speed, gear, motion.in_control, motion.slip) if speed else Motion())


def course_of(world: World, unit: int) -> Pose:
    """Where it is, and the way it is going."""
    pose, motion = pose_of(world, unit), world.get(unit, Motion)
    return Pose(pose.x, pose.y, (pose.heading - motion.slip + 180 * motion.reversing) % 360)


@fact
def handling_of(world: World, unit: int) -> Code:
    handling = world.get(unit, Design).handling + impaired(world, world.get(unit, Condition).steering_hits)
    return handling + stance.handling if (stance := world.find(unit, Stance)) else handling


def impaired(world: World, hits: int = 1) -> Code:
    """What special damage takes off a code (D25)."""
    return Code(-hits * house_of(world).special_penalty.dice)


def wounds(world: World, member: Member) -> Modifier | None:
    return Modifier(msg("Wounded"), impaired(world, member.wounds), "D25") if member.wounds else None


def piloting(world: World, unit: int, label: Message, rule: str, *extra: Modifier | None) -> Request:
    """Piloting + handling, the roll behind all that a pilot does."""
    pilot = pilot_of(world, unit)
    skill = Modifier(msg("Piloting"), pilot.piloting, rule) if pilot.health > 0 else None
    handling = Modifier(msg("Handling"), handling_of(world, unit), rule)
    return Request(
        label, rule, itemised(skill, handling, wounds(world, pilot), *extra, *ruled(world, unit, "piloting")), unit
    )


def absence(world: World, unit: int, member: Member) -> IllegalOrder | None:
    """Why someone can do nothing at all."""
    if member is EMPTY_SEAT:
        return IllegalOrder("no_pilot", msg("nobody is at the controls"), "D43")
    if member.health <= 0:
        return IllegalOrder("crew_down", msg("{name} is down", name=member.name), "D25")
    if member.station is Post.PILOT and world.get(unit, Condition).stunned:
        return IllegalOrder("stunned", msg("{name} is stunned", name=member.name), "D25")
    return None


def busyness(world: World, unit: int, member: Member) -> IllegalOrder | None:
    """Why someone cannot take a main action (D7)."""
    if (refusal := absence(world, unit, member)) or not member.acted:
        return refusal
    return IllegalOrder("already_acted", msg("{name} has no action left", name=member.name), "D7")


def has_overshot(world: World, unit: int) -> bool:
    outflown = world.find(unit, Outflown)
    return outflown is not None and outflown.overshot


def require_vehicle(world: World, unit: int) -> None:
    if is_on_foot(world, unit):
        raise IllegalOrder("on_foot", msg("that takes a vehicle"), "D7")


def require_unmoved(world: World, unit: int) -> None:
    if has_overshot(world, unit):
        raise IllegalOrder("overshot", msg("{unit} has overshot, and cannot move", unit=name_of(world, unit)), "D31")
    if world.get(unit, Activation).moved:
        raise IllegalOrder("already_moved", msg("{unit} has already moved", unit=name_of(world, unit)), "D7")


def member_named(world: World, unit: int, word: str) -> Member:
    problem = msg("nobody called '{name}' is aboard {unit}", name=word, unit=name_of(world, unit))
    return member_of(world, unit, named(word, (one.name for one in crew_of(world, unit)), "unknown_crew", problem))


def require_pilot(world: World, unit: int, order: Order) -> Member:
    pilot = pilot_of(world, unit)
    if order.crew and member_named(world, unit, order.crew) != pilot:
        refuse(absence(world, unit, pilot) if pilot is EMPTY_SEAT else None)
        raise IllegalOrder("not_the_pilot", msg("only the pilot, {name}, can do that", name=pilot.name), "D7")
    return pilot


def friend_named(world: World, unit: int, word: str) -> int:
    friend = unit_named(world, word)
    if camp_of(world, friend) != camp_of(world, unit):
        raise IllegalOrder("not_a_friend", msg("{unit} is not on this side", unit=name_of(world, friend)))
    return friend
