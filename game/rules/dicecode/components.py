"""What changes about a vehicle during a battle."""

from dataclasses import dataclass

from game.dice import NOTHING, Code
from game.rules.dicecode.models import Alert, Post
from game.world.records import record


@record("dicecode.motion")
class Motion:
    speed: Code = NOTHING
    reversing: bool = False
    in_control: bool = True


@record("dicecode.condition")
class Condition:
    hull: int
    steering_hits: int = 0
    engine_hits: int = 0
    burning: bool = False
    # Each counts the vehicle's activations that must end before it wears off.
    shaken: int = 0
    stunned: int = 0


@dataclass(frozen=True, slots=True)
class Member:
    """One of the crew."""

    name: str
    station: Post
    weapons: tuple[str, ...]
    reflexes: Code
    piloting: Code
    gunnery: Code
    will: Code
    dodge: Code
    health: int
    skills: tuple[tuple[str, Code], ...] = ()
    wounds: int = 0
    acted: bool = False
    linking: bool = False  # may still add weapons through fire control (D18)
    aiming: int | None = None
    aimed: int | None = None  # last round's `aiming`
    fired_on: tuple[int, ...] = ()
    streaks: tuple[tuple[int, int], ...] = ()  # a target, and the unbroken earlier rounds of fire on it


@record("dicecode.crew")
class Crew:
    members: tuple[Member, ...]


@dataclass(frozen=True, slots=True)
class Gun:
    name: str
    bearing: float  # where it points now
    fired: bool = False
    jammed: bool = False
    damaged: bool = False
    destroyed: bool = False


@record("dicecode.guns")
class Guns:
    guns: tuple[Gun, ...]


@record("dicecode.readiness")
class Readiness:
    """Dropped at the unit's first activation (D6)."""

    alert: Alert


@record("dicecode.initiative")
class Initiative:
    total: int
    place: int


@record("dicecode.evaded")
class Evaded:
    """This round's evasion (D14)."""

    total: int


@record("dicecode.activation")
class Activation:
    """How far a vehicle has got this round. It has none before its turn."""

    moved: bool = False
    attacked: bool = False
    ended: bool = False
