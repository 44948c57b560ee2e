"""What scenarios and catalogues say about vessels and the weather."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, NamedTuple, Self

from pydantic import BeforeValidator, Field, model_validator

from game.text import msg
from game.turns.orders import suggesting
from game.turns.rulings import RulingSpec
from game.turns.spec import (
    DesignSpec,
    Keyword,
    Listed,
    Metres,
    Mistake,
    Name,
    Number,
    Setting,
    Signed,
    Spec,
    UnitSpec,
    Whole,
    plain_key,
)
from game.world.records import saved_as

MOST_PIECES = 24
COMPASS = ("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest")

Skill = Annotated[Signed, Field(ge=-10, le=30)]
Hands = Annotated[Whole, Field(ge=1, le=200)]
Rating = Annotated[Whole, Field(le=200)]
Stretch = Annotated[Metres, Field(le=500)]


class Pace(Keyword):
    STOPPED = "stopped"
    SLOW = "slow"
    CRUISE = "cruise"
    TOP = "top"

    @property
    def step(self) -> int:
        return PACES.index(self)


PACES = tuple(Pace)


class Part(Keyword):
    HULL = "hull"
    SAILS = "sails"
    MASTS = "masts"
    GENERATOR = "generator"
    INTAKE = "intake"
    TIMBERS = "timbers"
    CREW = "crew"


class Mount(Keyword):
    SIDES = "sides"
    PORT = "port"
    STARBOARD = "starboard"
    BOW = "bow"
    STERN = "stern"


BEARINGS = {Mount.BOW: 0, Mount.STARBOARD: 90, Mount.STERN: 180, Mount.PORT: 270}


class Officer(Keyword):
    CAPTAIN = "captain"
    MATE = "mate"
    BOSUN = "bosun"


class Light(Keyword):
    DAY = "day"
    DUSK = "dusk"
    MOONLIGHT = "moonlight"
    DARK = "dark"


class Weather(Keyword):
    CLEAR = "clear"
    RAIN = "rain"
    FOG = "fog"
    STORM = "storm"


Officers = Annotated[tuple[Officer, ...], Listed, Field(max_length=len(Officer))]


class Skills(Spec):
    """Each is an attribute and a skill together (W1)."""

    pilot: Skill = 10
    gunner: Skill = 5
    captain: Skill = 8
    mate: Skill = 5
    lookout: Skill = 2
    carpenter: Skill = 8
    engineer: Skill = 15
    athletics: Skill = 10
    melee: Skill = 5


class Weapon(Spec):
    """`count` like pieces; with `sides`, that many on each."""

    damage: Rating
    mount: Mount = Mount.SIDES
    count: Annotated[Whole, Field(ge=1, le=MOST_PIECES // 2)] = 1
    hands: Hands = 2
    fire: Rating = 0


class Piece(NamedTuple):
    name: str
    mount: Mount
    weapon: Weapon


class Paces(Spec):
    slow: Stretch = 16
    cruise: Stretch = 32
    top: Stretch = 50

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if not self.slow <= self.cruise <= self.top:
            raise Mistake("bad_value", msg("the paces must grow from slow to top"))
        return self


@saved_as("windship.design")
class Design(DesignSpec):
    footprint: tuple[Annotated[Metres, Field(le=100)], Annotated[Metres, Field(le=100)]] = (20, 6)
    hull: Annotated[Whole, Field(ge=5, le=10_000)] = 100
    protection: Rating = 3
    paces: Paces = Paces()
    large: bool = False
    crew: Hands = 8
    hands: Hands | None = None
    officers: Officers | None = None
    skills: Skills = Skills()
    generator: bool = False
    crystals: Rating = 6
    stabiliser: bool = False
    grapnels: bool = True
    gangplanks: bool = False
    price: Whole = 4000
    weapons: dict[Name, Weapon] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _not_too_many(self) -> Self:
        if len(self.pieces) > MOST_PIECES:
            raise Mistake("too_large", msg("a vessel carries at most {count} pieces", count=MOST_PIECES))
        return self

    @cached_property
    def pieces(self) -> tuple[Piece, ...]:
        """The heaviest first, since the first to fire have the best chance (W19)."""
        return tuple(
            Piece(name, mount, weapon)
            for name, weapon in sorted(self.weapons.items(), key=lambda entry: -entry[1].damage - entry[1].fire)
            for mount in ((Mount.PORT, Mount.STARBOARD) if weapon.mount is Mount.SIDES else (weapon.mount,))
            for _ in range(weapon.count)
        )

    @cached_property
    def mounts(self) -> tuple[Mount, ...]:
        return tuple(mount for mount in BEARINGS if any(piece.mount is mount for piece in self.pieces))

    @cached_property
    def gun_crew(self) -> int:
        """The hands that its biggest broadside needs."""
        return max(sum(piece.weapon.hands for piece in self.pieces if piece.mount is mount) for mount in BEARINGS)

    @property
    def complement(self) -> int:
        return self.hands or self.crew + self.gun_crew

    @property
    def part_pool(self) -> int:
        """What puts the sails, the masts or a generator out of action (W17)."""
        return self.hull // 5


class Entry(UnitSpec):
    pace: Pace | None = None
    moored: bool = False
    hands: Hands | None = None
    officers: Officers | None = None
    skills: Skills = Skills()
    crew: dict[Name, Name] = Field(default_factory=dict)  # the character who makes the rolls of each skill


def _quarter(value: object) -> object:
    """A point of the compass stands for its heading."""
    if not isinstance(value, str) or not value.strip()[:1].isalpha():
        return value
    if (word := plain_key(value).replace("_", "")) not in COMPASS:
        problem = msg("'{key}' cannot be '{text}'", key="wind", text=value[:40])
        raise Mistake("bad_keyword", suggesting(problem, word, COMPASS))
    return 45 * COMPASS.index(word)


Quarter = Annotated[Number, BeforeValidator(_quarter, json_schema_input_type=str | float)]
Gusts = Annotated[Whole, Field(le=400)]


class Shift(Spec):
    wind: Quarter | None = None
    gusts: Gusts | None = None
    light: Light | None = None
    weather: Weather | None = None

    @property
    def given(self) -> Mapping[str, Any]:
        return self.model_dump(exclude_none=True, include=set(Shift.model_fields))


class Change(Shift):
    round: Annotated[Whole, Field(ge=2, le=200)]


class Squall(Shift, RulingSpec):
    """A change that a trigger or a GM brings, and that no watch can see coming."""


class Conditions(Setting):
    """`wind` is where it comes from, and `gusts` are in km/h."""

    wind: Quarter = 270
    gusts: Gusts = 0
    light: Light = Light.DAY
    weather: Weather = Weather.CLEAR
    changes: Annotated[tuple[Change, ...], Listed, Field(max_length=50)] = ()
