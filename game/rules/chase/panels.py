"""What the screen shows of a vehicle."""

from collections.abc import Iterator

from game.common.initiative import Initiative, in_order
from game.rules.chase.components import Condition, Crew, Member, Role, activity_of, role_of, speed_of
from game.rules.chase.house import house_of
from game.rules.chase.models import Design, Mount, MountedWeapon
from game.rules.chase.pack import is_adrift
from game.rules.chase.perception import perception_pool
from game.rules.chase.pools import driving_test
from game.rules.chase.shooting import defence_of, posts_of
from game.rules.chase.wording import FITTINGS, PACES, REACHES, dice_count
from game.text import Message, msg
from game.turns.events import Tone, Verdict
from game.turns.panels import Arc, Face, Sheet, Slot, Station, Token
from game.world.geometry import bearing_to, distance, outside_arc
from game.world.units import Hidden, enemies_of, is_fighting, pose_of
from game.world.world import World


def token(world: World, unit: int) -> Token:
    weapons = world.get(unit, Design).weapons.values()
    turrets = tuple(_pointing(world, unit, weapon) for weapon in weapons if weapon.mount is Mount.TURRET)
    structure, pace = world.get(unit, Condition).structure, PACES[speed_of(world, unit)]
    states = tuple(_states(world, unit)) if is_fighting(world, unit) else ()
    return Token(structure, house_of(world).structure, turrets, pace, states=states)


def _pointing(world: World, unit: int, turret: MountedWeapon) -> float:
    """At the nearest enemy in its arc."""
    if not is_fighting(world, unit):
        return turret.bearing
    here = pose_of(world, unit)
    enemies = sorted((pose_of(world, one) for one in enemies_of(world, unit)), key=lambda at: distance(here, at))
    bearings = (bearing_to(here, there) for there in enemies)
    return next((one for one in bearings if not outside_arc(one, turret.bearing, turret.width)), turret.bearing)


def _states(world: World, unit: int) -> Iterator[Verdict]:
    condition = world.get(unit, Condition)
    if role_of(world, unit) is Role.QUARRY:
        yield Verdict(msg("Quarry"), Tone.HIT)
    if is_adrift(world, unit):
        yield Verdict(msg("Losing touch"), Tone.BAD)
    if lost := condition.hindered + condition.forced:
        yield Verdict(msg("Loses {dice}", dice=dice_count(lost)), Tone.BAD)
    if world.has(unit, Hidden):
        yield Verdict(msg("Hidden"), Tone.GOOD)


def arcs(world: World, unit: int) -> tuple[Arc, ...]:
    """Of the mounted weapons. Those in hand reach all round."""
    bands = tuple(zip(REACHES.values(), house_of(world).bands.limits, strict=True))
    weapons = world.get(unit, Design).weapons.values()
    return tuple(dict.fromkeys(Arc(one.bearing, one.width, bands[: one.range.band.rank + 1]) for one in weapons))


def sheet(world: World, unit: int) -> Sheet:
    members = world.get(unit, Crew).members
    stations = tuple(_station(world, unit, member, drives=not index) for index, member in enumerate(members))
    faces = (Face(0, f"{world.get(unit, Design).armour}D"),)
    return Sheet(msg("Armour"), faces, tuple(_figures(world, unit)), stations, msg("Structure"))


def _figures(world: World, unit: int) -> Iterator[tuple[Message | str, Message | str]]:
    design = world.get(unit, Design)
    yield msg("Top speed"), PACES[design.top_speed]
    yield from ((pool.label, str(pool.code)) for pool in (driving_test(world, unit).request, defence_of(world, unit)))
    yield msg("Resistance"), str(design.resistance)
    yield msg("Perception"), str(perception_pool(world, unit).code)
    for name, weapon in {post.name: post.weapon for post in posts_of(world, unit)}.items():
        yield name, msg("{damage}, {band}", damage=weapon.damage, band=REACHES[weapon.range.band])
    yield from ((msg("Perk"), FITTINGS[perk]) for perk in design.perks)
    yield from ((msg("Equipment"), FITTINGS[fitted]) for fitted in design.equipment)


def _station(world: World, unit: int, member: Member, *, drives: bool) -> Station:
    health = msg("{health} health", health=member.health)
    state = Verdict(health, Tone.PLAIN if member.name in activity_of(world, unit).shooters else Tone.GOOD)
    role, icon = (msg("Driver"), "wheel") if drives else (msg("Passenger"), "crew")
    return Station(member.name, role, icon, state if member.health else Verdict(msg("Down"), Tone.BAD))


def order_of_play(world: World) -> tuple[Slot, ...]:
    rolled = ((unit, world.find(unit, Initiative)) for unit in in_order(world))
    return tuple(Slot(unit, str(roll.total) if roll else "", activity_of(world, unit).ended) for unit, roll in rolled)
