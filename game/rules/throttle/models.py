"""What a scenario or a catalogue says of a vehicle and its crew (T1, T3, T6)."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, SerializerFunctionWrapHandler, model_serializer

from game.rules.throttle.house import Ability, Boosting, Bracing, House, Points, Ramming, Repairing, Skill, Smoking
from game.text.typed import bare
from game.turns.spec import (
    AmountD10,
    DesignSpec,
    Keyword,
    Listed,
    Metres,
    Name,
    Names,
    Number,
    Signed,
    Spec,
    UnitSpec,
    plain_key,
)
from game.world.records import saved_as

MOST_ABOARD = 8


class Band(Keyword):
    SHORT = "short"
    MEDIUM = "medium"
    LONG = "long"


BANDS = tuple(Band)


class Mount(Keyword):
    FIXED = "fixed"
    TURRET = "turret"


class Post(Keyword):
    PILOT = "pilot"
    GUNNER = "gunner"


class Weapon(Spec):
    damage: AmountD10
    mount: Mount = Mount.FIXED
    arc: Annotated[Number, Field(gt=0, le=360)] = 90
    bearing: Annotated[Number, Field(ge=-360, le=360)] = 0
    range: Band = Band.LONG
    fired_by: Post = Post.GUNNER

    @classmethod
    def with_defaults(cls, given: dict[str, Any]) -> dict[str, Any]:
        return {"arc": 360} | given if plain_key(given.get("mount")) == Mount.TURRET else given


class Abilities(Spec):
    """The actions that a design has besides moving and firing (T3), each under its order's verb."""

    ram: Ramming | None = None
    boost: Boosting | None = None
    smoke: Smoking | None = None
    brace: Bracing | None = None
    repair: Repairing | None = None

    @classmethod
    def from_shorthand(cls, value: Any) -> Any:
        """A list of names, any of which may come with its numbers: `[ram, {smoke: {uses: 3}}]`."""
        given: dict[str, Any] = {}
        for item in value if isinstance(value, list | tuple) else [value]:
            given |= item if isinstance(item, Mapping) else {str(item): None}
        return dict(cls._known_keys({verb: {} if numbers is None else numbers for verb, numbers in given.items()}))

    @model_serializer(mode="wrap")
    def _only_those_listed(self, dump: SerializerFunctionWrapHandler) -> Any:
        return {verb: numbers for verb, numbers in dump(self).items() if numbers is not None}

    @property
    def listed(self) -> dict[str, Ability]:
        return {verb: ability for verb, ability in vars(self).items() if ability}

    def in_full(self, house: House) -> "Abilities":
        return self.model_copy(update={verb: one.over(getattr(house, verb)) for verb, one in self.listed.items()})


@saved_as("throttle.design")
class Design(DesignSpec):
    """The first weapon is the main gun (T7)."""

    base_speed: Annotated[Metres, Field(le=100)] = 12
    handling: Annotated[Signed, Field(ge=-5, le=5)] = 0
    integrity: Annotated[Points, Field(ge=1)] = 20
    armour: Points = 3
    weapons: Annotated[dict[Name, Weapon], Field(max_length=MOST_ABOARD - 1)] = Field(default_factory=dict)
    # As a list, so that an action with nothing after its colon is not taken as left out.
    actions: Annotated[Abilities, Listed] = Field(default_factory=lambda: Abilities(ram=Ramming()))


class Person(Spec):
    """A skill that is left out is the unit's `skill`."""

    station: Post | None = None
    weapons: Names | None = None
    reflexes: Skill | None = None
    piloting: Skill | None = None
    gunnery: Skill | None = None
    athletics: Skill | None = None


def bare_factor(text: object) -> object:
    """`×2` and `x2` are 2, and `R` is reverse."""
    return text if not isinstance(text, str) else "-1" if bare(text) in ("R", "r") else bare(text).lstrip("xX×")


class Occupant(Person):
    """A name alone stands for `like: name`."""

    like: Name | None = None

    @classmethod
    def from_shorthand(cls, value: Any) -> Any:
        return {} if value is None else {"like": value} if isinstance(value, str) else value


class Entry(UnitSpec):
    speed: Annotated[Signed, BeforeValidator(bare_factor)] = 0
    skill: Skill | None = None
    crew: Annotated[dict[Name, Occupant], Field(max_length=MOST_ABOARD)] = Field(default_factory=dict)
