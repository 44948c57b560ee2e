"""The components of ships, torpedoes and other targets, and the questions asked of them."""

from dataclasses import replace

from game.rules.salvo.house import house_of
from game.rules.salvo.models import Arm, Design, Weapon
from game.world.geometry import Point
from game.world.records import record
from game.world.units import fighting, pose_of
from game.world.world import World

AT_REST = Point(0, 0)


@record("salvo.hull")
class Hull:
    """Whatever can be attacked has one."""

    points: int
    full: int
    armour: int = 0


@record("salvo.gun")
class Gun:
    """One of a ship's weapons, as the battle has left it."""

    name: str
    gunner: int | None = None  # their skill
    pointing: float = 0
    wrecked: bool = False
    launched: int = 0
    burning: int | None = None  # what a laser hit last round...
    run: int = 0  # ...and for how many rounds in a row (S8)


@record("salvo.ship")
class Ship:
    piloting: int
    velocity: Point
    guns: tuple[Gun, ...]
    drive_wrecked: bool = False


@record("salvo.crew")
class Crew:
    """Each station that has a named character, and that name."""

    names: tuple[tuple[str, str], ...]


@record("salvo.torpedo")
class Torpedo:
    target: int
    score: int


def ships_in(world: World) -> list[int]:
    return [unit for unit, _ in fighting(world) if world.has(unit, Ship)]


def torpedoes_in(world: World) -> list[int]:
    return [unit for unit, _ in fighting(world) if world.has(unit, Torpedo)]


def thrust_of(world: World, unit: int) -> int:
    """Nothing, for what is no ship. A wrecked drive still gives a little (S8)."""
    if not (ship := world.find(unit, Ship)):
        return 0
    thrust = world.get(unit, Design).thrust
    return max(1, int(thrust * house_of(world).wrecked_drive)) if ship.drive_wrecked else thrust


def drift_point(world: World, unit: int) -> Point:
    """Where a ship ends if it coasts (S9)."""
    pose, velocity = pose_of(world, unit), world.get(unit, Ship).velocity
    return Point(pose.x + velocity.x, pose.y + velocity.y)


def weapon_of(world: World, unit: int, name: str) -> Weapon:
    return world.get(unit, Design).weapons[name]


def gun_of(world: World, unit: int, name: str) -> Gun:
    return next(gun for gun in world.get(unit, Ship).guns if gun.name == name)


def refit(world: World, unit: int, gun: Gun) -> None:
    """Put a gun in place of the one of that name."""
    guns = tuple(gun if old.name == gun.name else old for old in world.get(unit, Ship).guns)
    world.put(unit, replace(world.get(unit, Ship), guns=guns))


def is_ready(weapon: Weapon, gun: Gun) -> bool:
    """A turret needs a gunner (S6), and a launcher a torpedo (S7)."""
    if weapon.is_turret:
        return gun.gunner is not None and not gun.wrecked
    return weapon.kind is not Arm.TORPEDO or gun.launched < weapon.load


def ready_weapons(world: World, unit: int) -> dict[str, Weapon]:
    weapons = world.get(unit, Design).weapons
    return {gun.name: weapons[gun.name] for gun in world.get(unit, Ship).guns if is_ready(weapons[gun.name], gun)}


def ready_turrets(world: World, unit: int) -> list[str]:
    return [name for name, weapon in ready_weapons(world, unit).items() if weapon.is_turret]


def names_aboard(world: World, unit: int) -> dict[str, str]:
    crew = world.find(unit, Crew)
    return dict(crew.names if crew else ())


def name_at(world: World, unit: int, station: str) -> str:
    """Whoever is there, or else the station's own name."""
    return names_aboard(world, unit).get(station, station)


def torpedo_name(launcher: str, number: int) -> str:
    return f"{launcher}-t{number}"
