"""Vehicles, their weapons and their crews, as files give them (C2)."""

from typing import Annotated, Any, Self

from pydantic import Field, field_validator, model_validator

from game.rules.chase.ladders import Band, Equipment, Lane, Perk, Speed
from game.text import msg
from game.turns.spec import (
    DesignSpec,
    Keyword,
    Listed,
    Metres,
    Mistake,
    Name,
    Number,
    Signed,
    Spec,
    UnitSpec,
    Whole,
)
from game.world.records import saved_as

Rating = Annotated[Whole, Field(le=12)]
Armour = Annotated[Whole, Field(le=20)]
Distance = Annotated[Number, Field(ge=0)]


class Reach(Keyword):
    MELEE = "melee"
    SHORT = "short"
    MEDIUM = "medium"
    LONG = "long"

    @property
    def band(self) -> Band:
        """Melee needs short distance (C12)."""
        return Band.SHORT if self is Reach.MELEE else Band(self.value)


class Mount(Keyword):
    FIXED = "fixed"
    TURRET = "turret"


class Cabin(Keyword):
    CLOSED = "closed"
    OPEN = "open"


class Weapon(Spec):
    damage: Annotated[Whole, Field(le=50)] = 6
    range: Reach = Reach.MEDIUM


class MountedWeapon(Weapon):
    mount: Mount = Mount.FIXED
    bearing: Annotated[Number, Field(ge=-360, le=360)] = 0
    arc: Annotated[Number, Field(gt=0, le=360)] | None = None

    @property
    def width(self) -> float:
        return self.arc or (360 if self.mount is Mount.TURRET else 90)


class PersonalWeapon(Weapon):
    skill: Rating = 3


class Character(Spec):
    agility: Rating = 4
    logic: Rating = 3
    piloting: Rating = 4
    gunnery: Rating = 3
    electronic_warfare: Rating = 0
    jacked_in: bool = False
    armour: Armour = 6
    health: Annotated[Whole, Field(ge=1, le=99)] = 12
    exposed: bool = False  # outside the cabin
    personal_weapons: Annotated[dict[Name, PersonalWeapon], Field(max_length=4)] = Field(default_factory=dict)


class Occupant(Character):
    """A name alone stands for `like: name`."""

    like: Name | None = None

    @classmethod
    def from_shorthand(cls, value: Any) -> Any:
        return {"like": value} if isinstance(value, str) else value


Occupants = Annotated[dict[Name, Occupant], Field(max_length=8)]


@saved_as("chase.design")
class Design(DesignSpec):
    # No larger than a lane can take.
    footprint: tuple[Annotated[Metres, Field(le=12)], Annotated[Metres, Field(le=4)]] = (5, 2.2)
    armour: Armour = 6
    resistance: Rating = 2
    mobility: Annotated[Signed, Field(ge=-5, le=5)] = 0
    top_speed: Speed = Speed.MEDIUM
    autopilot: Rating = 0
    cabin: Cabin = Cabin.CLOSED
    mounts: Annotated[Whole, Field(le=6)] | None = None
    weapons: Annotated[dict[Name, MountedWeapon], Field(max_length=6)] = Field(default_factory=dict)
    equipment: Annotated[tuple[Equipment, ...], Listed] = ()
    perks: Annotated[tuple[Perk, ...], Listed] = ()
    crew: Occupants | None = None

    @property
    def mount_points(self) -> int:
        return len(self.weapons) if self.mounts is None else self.mounts

    @field_validator("top_speed")
    @classmethod
    def _moves(cls, speed: Speed) -> Speed:
        if speed is Speed.STOPPED:
            raise Mistake("bad_keyword", msg("a top speed is slow, medium or fast"))
        return speed

    @model_validator(mode="after")
    def _has_mount_points(self) -> Self:
        if len(self.weapons) > self.mount_points:
            problem = msg("each weapon needs a mount point, and 'mounts' is {count}", count=self.mount_points)
            raise Mistake("bad_value", problem)
        return self


class Entry(UnitSpec):
    """`along` and `lane` place it. `at` stands for the nearest point of the route."""

    at: tuple[Number, Number] = (0, 0)
    along: Distance | None = None
    lane: Lane | None = None
    speed: Speed | None = None
    crew: Occupants | None = None
