"""Turning a scenario's entries into crewed vehicles on the route, each with its part in the chase (C2, C4)."""

from collections.abc import Iterator, Mapping
from typing import Any

from game.common.characters import CHARACTERS
from game.rules.chase.components import Condition, Crew, Member, Motion, Part, Role, Shadowing, along_of, role_of
from game.rules.chase.house import Prices, house_of
from game.rules.chase.ladders import Band, Lane, Speed
from game.rules.chase.models import Character, Design, Entry, Mount, Occupant
from game.rules.chase.pack import berth, keep_reserves_up, pose_for, quarries
from game.rules.chase.route import Progress, course_of
from game.text import msg
from game.turns.library import Library
from game.turns.objectives import Goal, Objective, objectives_of
from game.turns.orders import look_up, suggesting
from game.turns.spec import Finding
from game.turns.state import BATTLE, Reserve, setup_of
from game.world.geometry import Point
from game.world.records import record
from game.world.units import Body, allies_of, name_of, side_of
from game.world.world import World


@record("chase.cast")
class Cast:
    """The quarry's names and sides, kept only until the units are in place."""

    units: tuple[str, ...]
    sides: tuple[str, ...]


def cast(world: World, words: tuple[str, ...], sides: Mapping[str, Any]) -> Iterator[Finding]:
    """Each word names a unit, or a whole side. With none, the first side is the quarry."""
    owners = {unit: side for side, forces in sides.items() for unit in forces.units}
    known = {side: tuple(forces.units) for side, forces in sides.items()} | {unit: (unit,) for unit in owners}
    units = [] if words else list(next(iter(sides.values())).units)
    for word in words:
        if name := look_up(word, known):
            units += known[name]
        else:
            problem = suggesting(msg("there is no unit '{name}'", name=word), word, known)
            yield Finding(("quarry",), "unknown_unit", problem)
    world.put(BATTLE, Cast(tuple(units), tuple(owners[unit] for unit in units)))
    if {ally for unit in units for ally in allies_of(world, owners[unit])} == set(sides):
        yield Finding(("quarry",), "bad_value", msg("at least one side must be left to pursue"))


def price_of(design: Design, price: Prices) -> int:
    """Everything is paid for (C2)."""
    weapons = design.weapons.values()
    return (
        price.chassis
        + price.armour * design.armour
        + price.resistance * design.resistance
        + price.mobility * design.mobility
        + price.speed * (design.top_speed.rank - Speed.SLOW.rank)
        + price.autopilot * design.autopilot
        + price.mount * design.mount_points
        + sum(price.damage * weapon.damage + price.turret * (weapon.mount is Mount.TURRET) for weapon in weapons)
        + price.equipment * len(set(design.equipment))
        + price.perk * len(set(design.perks))
    )


def spawn(world: World, unit: int, design: Design, entry: Entry, library: Library) -> Iterator[Finding]:
    hunted, house = world.get(BATTLE, Cast), house_of(world)
    role = Role.ESCORT if set(allies_of(world, side_of(world, unit))) & set(hunted.sides) else Role.PURSUER
    role = Role.QUARRY if name_of(world, unit) in hunted.units else role
    world.put(unit, design, Part(role), Condition(house.structure))
    yield from _board(world, unit, design, entry, library)
    yield from _line_up(world, unit, design, entry)
    if role is Role.QUARRY and (entry.hidden or entry.reserve):
        problem = msg("a quarry cannot be hidden or in reserve")
        yield Finding(("hidden" if entry.hidden else "reserve",), "bad_value", problem)
    if 0 < design.points < (price := price_of(design, house.price)):
        doubt = msg("this design costs {price} points, not {points}", price=price, points=design.points)
        yield Finding(("vehicle",), "underpriced", doubt, warning=True)


def _board(world: World, unit: int, design: Design, entry: Entry, library: Library) -> Iterator[Finding]:
    usual = {} if design.autopilot else {"driver": Occupant()}
    crew = next(one for one in (entry.crew, design.crew, usual) if one is not None)
    members, shelf = [], library[CHARACTERS]
    for name, one in crew.items():
        found = shelf.find(one.like) if one.like else ("", Character())
        if not found:
            word = one.like or ""
            problem = suggesting(msg("there is no character '{name}'", name=word), word, shelf.names)
            yield Finding(("crew", name) if entry.crew else ("vehicle",), "unknown_character", problem)
            continue
        character = found[1].model_copy(update={key: getattr(one, key) for key in one.model_fields_set - {"like"}})
        members.append(Member(name, character, character.health))
    world.put(unit, Crew(tuple(members)))
    if not (crew or design.autopilot):
        yield Finding(("crew",), "bad_crew", msg("a vehicle with no autopilot needs a driver"))


def _line_up(world: World, unit: int, design: Design, entry: Entry) -> Iterator[Finding]:
    """Unless told, a quarry starts a long band from the start, with its escort close behind and pursuers at medium."""
    course, bands = course_of(world), house_of(world).bands
    behind = {Role.QUARRY: 0, Role.ESCORT: bands.middle(Band.SHORT), Role.PURSUER: bands.middle(Band.MEDIUM)}
    along = max(0, min(bands.long, course.finish / 2) - behind[role_of(world, unit)])
    if entry.along is not None:
        along = entry.along
    elif "at" in entry.model_fields_set:
        along = course.line.nearest(Point(*entry.at))
    if along >= course.finish:
        problem = msg("the finish is {metres} m along the route", metres=int(course.finish))
        yield Finding(("along",), "bad_number", problem)
        along = 0
    speed = entry.speed or (Speed.SLOW if design.top_speed is Speed.SLOW else Speed.MEDIUM)
    if speed.rank > design.top_speed.rank:
        problem = msg("{speed} is above the top speed, {top}", speed=speed.value, top=design.top_speed.value)
        yield Finding(("speed",), "too_fast", problem)
    motion = Motion(speed, float(along), entry.lane or Lane.MIDDLE)
    world.put(unit, motion)
    if entry.lane is None or entry.along is None:
        world.put(unit, motion := berth(world, unit, motion.along))
    world.change(unit, Body, pose=pose_for(world, motion))


def set_objectives(world: World) -> Iterator[Finding]:
    """One quarry that gets away wins for its side; the pursuers must stop them all (C6)."""
    world.drop(BATTLE, Cast)
    hunted, setup = quarries(world), setup_of(world)
    if not hunted:
        return  # their entries are at fault, and have been reported
    for side in setup.sides:
        own = [unit for unit in hunted if side_of(world, unit) in allies_of(world, side)]
        subjects = tuple(own or hunted)
        who = ", ".join(name_of(world, unit) for unit in subjects)
        if not objectives_of(world, side):
            world.spawn(Objective(side, Goal.OUTRUN if own else Goal.STOP, 1 if own else len(subjects), subjects, who))
    start = max(along_of(world, unit) for unit in hunted)
    for unit, _ in world.all(Reserve):
        world.put(unit, Shadowing(start - along_of(world, unit)))
    keep_reserves_up(world, start)
    world.change(BATTLE, Progress, cleared=start)
    if course_of(world).finish - start > setup.rounds * house_of(world).pace.fast:
        doubt = msg("the finish cannot be reached in {rounds} rounds", rounds=setup.rounds)
        yield Finding(("route",), "bad_route", doubt, warning=True)
