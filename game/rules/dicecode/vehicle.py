"""A vehicle's figures as they stand, and who aboard can still do what."""

from dataclasses import replace
from typing import Any

from game.dice import Code, Modifier, Request
from game.rules.dicecode.components import Activation, Condition, Crew, Gun, Guns, Member, Motion
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Design, Post
from game.text import Message, msg
from game.turns.orders import IllegalOrder, Order, named
from game.turns.state import unit_named
from game.world.units import Unit, is_fighting, name_of
from game.world.world import World


def crew_of(world: World, unit: int) -> tuple[Member, ...]:
    return world.get(unit, Crew).members


def pilot_of(world: World, unit: int) -> Member:
    return next(member for member in crew_of(world, unit) if member.station is Post.PILOT)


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
    return not speed_of(world, unit)


def set_speed(world: World, unit: int, speed: Code, *, reversing: bool | None = None) -> None:
    """A still vehicle is in control (D29), and in no gear."""
    motion = world.get(unit, Motion)
    gear = motion.reversing if reversing is None else reversing
    world.put(unit, Motion(speed, gear, motion.in_control) if speed else Motion())


def handling_of(world: World, unit: int) -> Code:
    return world.get(unit, Design).handling + impaired(world, world.get(unit, Condition).steering_hits)


def itemised(*items: Modifier | None) -> tuple[Modifier, ...]:
    """The items of a roll, less those that add nothing."""
    return tuple(item for item in items if item and item.value)


def impaired(world: World, hits: int = 1) -> Code:
    """What special damage takes off a code (D25)."""
    return Code(-hits * house_of(world).special_penalty.dice)


def wounds(world: World, member: Member) -> Modifier:
    return Modifier(msg("Wounded"), impaired(world, member.wounds), "D25")


def piloting(world: World, unit: int, label: Message, rule: str, *extra: Modifier | None) -> Request:
    """Piloting + handling, the roll behind all that a pilot does."""
    pilot = pilot_of(world, unit)
    skill = Modifier(msg("Piloting"), pilot.piloting, rule) if pilot.health > 0 else None
    handling = Modifier(msg("Handling"), handling_of(world, unit), rule)
    return Request(label, rule, itemised(skill, handling, wounds(world, pilot), *extra), unit)


def absence(world: World, unit: int, member: Member) -> IllegalOrder | None:
    """Why someone can do nothing at all."""
    if member.health <= 0:
        return IllegalOrder("crew_down", msg("{name} is down", name=member.name), "D25")
    if member.station is Post.PILOT and world.get(unit, Condition).stunned:
        return IllegalOrder("stunned", msg("{name} is stunned", name=member.name), "D25")
    return None


def busyness(world: World, unit: int, member: Member) -> IllegalOrder | None:
    """Why someone cannot take a main action (D7)."""
    spent = IllegalOrder("already_acted", msg("{name} has no action left", name=member.name), "D7")
    return absence(world, unit, member) or (spent if member.acted else None)


def refuse(refusal: IllegalOrder | None) -> None:
    if refusal:
        raise refusal


def require_unmoved(world: World, unit: int) -> None:
    if world.get(unit, Activation).moved:
        raise IllegalOrder("already_moved", msg("{unit} has already moved", unit=name_of(world, unit)), "D7")


def member_named(world: World, unit: int, word: str) -> Member:
    problem = msg("nobody called '{name}' is aboard {unit}", name=word, unit=name_of(world, unit))
    return member_of(world, unit, named(word, (one.name for one in crew_of(world, unit)), "unknown_crew", problem))


def require_pilot(world: World, unit: int, order: Order) -> Member:
    pilot = pilot_of(world, unit)
    if order.crew and member_named(world, unit, order.crew) != pilot:
        raise IllegalOrder("not_the_pilot", msg("only the pilot, {name}, can do that", name=pilot.name), "D7")
    return pilot


def enemy_named(world: World, unit: int, word: str) -> int:
    target = unit_named(world, word)
    if not is_fighting(world, target):
        raise IllegalOrder("unit_out", msg("{unit} is out of the fight", unit=name_of(world, target)))
    if world.get(target, Unit).side == world.get(unit, Unit).side:
        raise IllegalOrder("friendly_target", msg("{unit} is on your side", unit=name_of(world, target)))
    return target
