"""What the world holds of a vehicle in a chase."""

from enum import StrEnum

from game.frozen import frozen
from game.rules.chase.ladders import Lane, Speed
from game.rules.chase.models import Character
from game.world.records import record
from game.world.world import World


class Role(StrEnum):
    QUARRY = "quarry"
    ESCORT = "escort"  # on a quarry's side
    PURSUER = "pursuer"


@record("chase.part")
class Part:
    role: Role


@record("chase.motion")
class Motion:
    speed: Speed
    along: float  # metres from the start of the route
    lane: Lane


@record("chase.shadowing")
class Shadowing:
    """A reserve keeps this far behind the leader, out of sight, until it arrives."""

    behind: float


@record("chase.condition")
class Condition:
    structure: int
    hindered: int = 0  # dice off its next driving test (C5)
    forced: int = 0  # the same, from a forced error (C8)


@frozen
class Member:
    name: str
    character: Character
    health: int


@record("chase.crew")
class Crew:
    """The first drives."""

    members: tuple[Member, ...]


@record("chase.activity")
class Activity:
    """What a vehicle has done this round. It has none until its turn begins."""

    driven: bool = False
    ended: bool = False
    shooters: tuple[str, ...] = ()
    mounts_used: tuple[str, ...] = ()


def role_of(world: World, unit: int) -> Role:
    return world.get(unit, Part).role


def speed_of(world: World, unit: int) -> Speed:
    return world.get(unit, Motion).speed


def along_of(world: World, unit: int) -> float:
    return world.get(unit, Motion).along


def activity_of(world: World, unit: int) -> Activity:
    return world.find(unit, Activity) or Activity()


def driver_of(world: World, unit: int) -> Member | None:
    """None if there is only an autopilot, or the driver is down."""
    return next((member for member in world.get(unit, Crew).members[:1] if member.health), None)


def passengers_of(world: World, unit: int) -> list[Member]:
    """Those who are not down."""
    return [member for member in world.get(unit, Crew).members[1:] if member.health]
