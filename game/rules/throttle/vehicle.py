"""What a vehicle is made of in play, and the plain questions asked of it."""

from game.frozen import frozen
from game.rules.throttle.house import TOP_FACTOR, house_of
from game.rules.throttle.models import Design, Post
from game.text import msg
from game.turns.orders import IllegalOrder, Order, named
from game.turns.state import target_named
from game.world.records import record
from game.world.units import Body, Fate, camp_of, fate_of, is_target, name_of
from game.world.world import World

REVERSE = -1


@record("throttle.motion")
class Motion:
    factor: int = 0
    in_control: bool = True


@record("throttle.condition")
class Condition:
    integrity: int
    rolls: int = 0  # made on the integrity table
    weakened: bool = False  # the next one has an extra die (T8)
    sights_hit: bool = False
    drive_hit: bool = False
    braced: int = 0  # armour, until its next turn
    used: tuple[str, ...] = ()  # a verb for each of its own actions taken (T3)


@record("throttle.structure")
class Structure:
    """A building or an object, which has a `Condition` too (G4)."""

    integrity: int
    armour: int
    marked: bool  # the scenario gave it a hull, and so means it to be attacked


@frozen
class Member:
    name: str
    station: Post
    reflexes: int
    piloting: int
    gunnery: int
    athletics: int
    wounds: int = 0
    got_clear: bool | None = None  # of an explosion


@record("throttle.crew")
class Crew:
    members: tuple[Member, ...]


@frozen
class Gun:
    name: str
    crewed_by: str | None
    pointing: float
    lost: bool = False


@record("throttle.guns")
class Guns:
    """The main gun comes first."""

    guns: tuple[Gun, ...]


@record("throttle.activation")
class Activation:
    """A vehicle's turn in this round. It has none until that begins."""

    actions: int  # that the pilot has left
    fired: tuple[str, ...] = ()  # who has
    ended: bool = False


def gear(factor: int) -> str:
    return "R" if factor == REVERSE else f"×{factor}"


def factor_of(world: World, entity: int) -> int:
    """Scenery and whatever has conceded stand still."""
    motion = world.find(entity, Motion)
    return motion.factor if motion and can_be_hit(world, entity) else 0


def factors_of(world: World, unit: int) -> range:
    """Every speed factor that it can have (T4, T7)."""
    house = house_of(world)
    return range(REVERSE * house.reverse, 1 + (house.limp if world.get(unit, Condition).drive_hit else TOP_FACTOR))


def stride(world: World, unit: int, factor: int) -> float:
    """The metres that follow one action (T4)."""
    return world.get(unit, Design).base_speed * factor / house_of(world).pilot_actions


def is_hulk(world: World, entity: int) -> bool:
    """Out of the fight, but not blown up: it may coast, and can be hit again (T8)."""
    return fate_of(world, entity) is Fate.DISABLED and world.has(entity, Body)


def can_be_hit(world: World, entity: int) -> bool:
    return is_target(world, entity) or is_hulk(world, entity)


def frame_of(world: World, entity: int) -> Design | Structure:
    return world.find(entity, Structure) or world.get(entity, Design)


def armour_of(world: World, entity: int) -> int:
    return frame_of(world, entity).armour + world.get(entity, Condition).braced


def crew_of(world: World, unit: int) -> tuple[Member, ...]:
    return world.get(unit, Crew).members


def pilot_of(world: World, unit: int) -> Member:
    return next(member for member in crew_of(world, unit) if member.station is Post.PILOT)


def guns_of(world: World, unit: int) -> tuple[Gun, ...]:
    return world.get(unit, Guns).guns


def put_gun(world: World, unit: int, gun: Gun) -> None:
    world.put(unit, Guns(tuple(gun if one.name == gun.name else one for one in guns_of(world, unit))))


def member_named(world: World, unit: int, word: str) -> Member:
    members = {member.name: member for member in crew_of(world, unit)}
    problem = msg("nobody called '{name}' is aboard {unit}", name=word, unit=name_of(world, unit))
    return members[named(word, members, "unknown_crew", problem)]


def enemy_named(world: World, unit: int, word: str) -> int:
    """A vehicle, a hulk or a structure."""
    target = target_named(world, word)
    if camp_of(world, target) == camp_of(world, unit):
        raise IllegalOrder("friendly_target", msg("{unit} is on your side", unit=name_of(world, target)))
    if not can_be_hit(world, target):
        raise IllegalOrder("unit_out", msg("{unit} is out of the fight", unit=name_of(world, target)))
    return target


def action_refusal(world: World, unit: int) -> IllegalOrder | None:
    """Why the pilot cannot take an action of their choosing (T4, T10)."""
    if not world.get(unit, Activation).actions:
        return IllegalOrder("already_acted", msg("{name} has no action left", name=pilot_of(world, unit).name), "T4")
    if not world.get(unit, Motion).in_control:
        return IllegalOrder("out_of_control", msg("the pilot must regain control first"), "T10")
    return None


def require_pilot(world: World, unit: int, order: Order) -> None:
    pilot = pilot_of(world, unit)
    if order.crew and member_named(world, unit, order.crew) != pilot:
        raise IllegalOrder("not_the_pilot", msg("only the pilot, {name}, can do that", name=pilot.name), "T4")
