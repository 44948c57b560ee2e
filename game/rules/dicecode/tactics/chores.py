"""What the crew should see to besides driving and shooting (D29, D42, D43)."""

from collections.abc import Callable, Container, Iterator

from game.common.bearings import URGENT, Bearings
from game.rules.dicecode.boarding import lifts_near
from game.rules.dicecode.components import Activation, Condition, Member, Motion
from game.rules.dicecode.errands import plan_smoke
from game.rules.dicecode.evasion import is_surprised
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Design, Post
from game.rules.dicecode.people import is_bystander
from game.rules.dicecode.vehicle import crew_of, gun_of, guns_of, is_on_foot, pilot_of
from game.rules.dicecode.weapons import guns_in_reach
from game.turns.duties import Duty, duty_of
from game.turns.orders import IllegalOrder, Order
from game.turns.state import setup_of
from game.world.geometry import Pose, bearing_to, distance
from game.world.media import Medium
from game.world.shapes import nearest_on
from game.world.sight import glance
from game.world.units import friends_of, name_of, pose_of
from game.world.world import World

SPARE_TIME = 0.3  # worth an idle hand, but not a shot
DISMOUNT = 3.0
SINKING = 0.35  # the share of its hull at which troops quit a vehicle
ASTERN = 110  # degrees


def urgent_chores(world: World, unit: int, enemies: list[int]) -> Iterator[tuple[float, Order]]:
    name, crew, pilot = name_of(world, unit), crew_of(world, unit), pilot_of(world, unit)
    if not world.get(unit, Motion).in_control:
        yield 3 * URGENT, Order(name, "regain")
    if world.get(unit, Condition).burning:
        yield 2 * URGENT, Order(name, "extinguish")
    if pilot.health <= 0:
        yield 4 * URGENT, Order(name, "swap", (pilot.name or Post.PILOT.value,))
    for place in _idle_guns(world, unit):
        spare = (one for one in crew if one.health > 0 and one is not pilot and not _has_a_gun(world, unit, one))
        yield from ((2 * URGENT, Order(name, "swap", (place,), crew=one.name)) for one in spare)
    # A turn with no shot left in it closes by itself, so those with nothing to fire give their warning first.
    unarmed = (one for one in crew if one is not pilot and not guns_in_reach(world, unit, one))
    yield from ((URGENT, order) for order in _warnings(world, unit, list(unarmed)))
    astern = enemies and abs(bearing_to(pose_of(world, unit), pose_of(world, enemies[0]))) > ASTERN
    if world.get(unit, Activation).may_turn_about and astern:
        yield 2 * URGENT, Order(name, "about")


def _warnings(world: World, unit: int, hands: list[Member]) -> Iterator[Order]:
    for friend in (one for one in friends_of(world, unit) if is_surprised(world, one)):
        yield from (Order(name_of(world, unit), "warn", (name_of(world, friend),), crew=one.name) for one in hands)


def _idle_guns(world: World, unit: int) -> Iterator[str]:
    """Each working weapon that nobody can fire, by its name or by that of the gunner who has fallen at it."""
    for gun in (gun for gun in guns_of(world, unit) if not gun.destroyed):
        holders = [one for one in crew_of(world, unit) if gun.name in one.weapons]
        if all(one.health <= 0 and one.station is not Post.PILOT for one in holders):
            yield holders[0].name if holders else gun.name


def _has_a_gun(world: World, unit: int, member: Member) -> bool:
    return any(not gun_of(world, unit, weapon).destroyed for weapon in member.weapons)


def last_chores(
    world: World, unit: int, enemies: list[int], bearings: Callable[[], Bearings], busy: Container[str]
) -> Iterator[tuple[float, Order]]:
    """Once the move is made. Those who are `busy` have something to shoot at."""
    name, here = name_of(world, unit), pose_of(world, unit)
    idle = [member for member in crew_of(world, unit) if member.name not in busy]
    yield from ((SPARE_TIME, order) for order in _warnings(world, unit, idle))
    if world.get(unit, Condition).smoke and _smoke_would_screen(world, unit, _in_reach(world, unit, enemies)):
        # Low enough that the guns fire first, since the smoke may hide their targets too.
        yield from ((SPARE_TIME / 10, Order(name, "smoke", crew=one.name)) for one in idle)
    if is_on_foot(world, unit):
        lifts = lifts_wanted(world, unit, enemies, bearings())
        yield from ((SPARE_TIME, Order(name, "board", (name_of(world, lift),))) for lift in lifts)
    elif _troops_of(world, unit):
        troops = troops_to_drop(world, unit, bearings(), here)
        yield from ((DISMOUNT, Order(name, "leave", crew=one.name)) for one in troops)


def lifts_wanted(world: World, unit: int, enemies: list[int], bearings: Bearings) -> list[int]:
    """Someone on foot takes a ride if they are unarmed, or have nothing to do where they are."""
    if is_bystander(world, unit):
        return lifts_near(world, unit)
    if duty_of(world, unit) != Duty(unit):
        return []  # a driver would not know where it is meant to go
    if _in_reach(world, unit, enemies) or bearings.is_there(pose_of(world, unit)):
        return []
    sound = (lift for lift in lifts_near(world, unit) if not _is_sinking(world, lift))
    return [lift for lift in sound if not bearings.is_there(pose_of(world, lift))]


def _in_reach(world: World, unit: int, enemies: list[int]) -> list[int]:
    here, reach = pose_of(world, unit), house_of(world).bands.long
    return [enemy for enemy in enemies if distance(here, pose_of(world, enemy)) <= reach]


def troops_to_drop(world: World, unit: int, bearings: Bearings, at: Pose) -> list[Member]:
    """Armed passengers get out on the ground that they are to hold, or before the vehicle is wrecked under them."""
    if not (troops := _troops_of(world, unit)) or setup_of(world).medium is not Medium.GROUND:
        return []
    return troops if (_is_sinking(world, unit) and not bearings.running) or bearings.is_there(at) else []


def _troops_of(world: World, unit: int) -> list[Member]:
    return [one for one in crew_of(world, unit) if one.kit and one.health > 0 and one.station is Post.PASSENGER]


def _is_sinking(world: World, vehicle: int) -> bool:
    return world.get(vehicle, Condition).hull < SINKING * world.get(vehicle, Design).hull


def _smoke_would_screen(world: World, unit: int, enemies: list[int]) -> bool:
    try:
        (cloud,) = plan_smoke(world, unit, Order(name_of(world, unit), "smoke")).circles
    except IllegalOrder:
        return False
    here = pose_of(world, unit).point
    lines = (pose_of(world, enemy).point for enemy in enemies)
    return any(
        distance(nearest_on(here, eye, cloud.at), cloud.at) < cloud.radius / 2 and glance(world, here, eye).clear
        for eye in lines
    )
