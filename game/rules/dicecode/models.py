"""What a scenario says about designs and units."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from game.dice import NOTHING, Code
from game.text import msg
from game.turns import spec
from game.turns.rulings import RulingSpec
from game.turns.spec import (
    DesignSpec,
    GroundWord,
    Keyword,
    Line,
    Listed,
    MediumWord,
    Metres,
    Mistake,
    Name,
    Names,
    Number,
    Spec,
    UnitSpec,
    Whole,
    plain_key,
)
from game.world.media import Medium
from game.world.records import saved_as


def _unmultiplied(code: Code) -> Code:
    if code.times != 1:
        raise Mistake("bad_dice_code", msg("only damage can be multiplied, as in '{text}'", text=str(code)))
    return code


def _speed(code: Code) -> Code:
    if not 0 <= code.pips <= 5:
        raise Mistake(
            "bad_dice_code", msg("a speed is dice and 0 to 5 pips, such as 4D+2, not '{text}'", text=str(code))
        )
    return code


def _unsigned(code: Code) -> Code:
    if code.pips < 0:
        raise Mistake("bad_dice_code", msg("'{text}' cannot be negative here", text=str(code)))
    return code


def _whole_dice(code: Code) -> Code:
    if code.pips or not code.dice:
        raise Mistake("bad_dice_code", msg("expected whole dice, such as 2D, not '{text}'", text=str(code)))
    return code


Bonus = Annotated[spec.Bonus, AfterValidator(_unmultiplied)]
Skill = Annotated[spec.Amount, AfterValidator(_unmultiplied)]
Speed = Annotated[Skill, AfterValidator(_speed)]
WholeDice = Annotated[Skill, AfterValidator(_whole_dice)]
Lift = Annotated[Skill, AfterValidator(_unsigned)]
Power = Annotated[Whole, Field(ge=1, le=10)]
UNTRAINED = Code(2)
MOST_SHOTS = 6  # in one action
BASIC_SKILLS = ("reflexes", "piloting", "gunnery", "will", "dodge")
MOST_WEAPONS, MOST_ABOARD, MOST_SKILLS = 50, 100, 200
PERSON = "person"


class Size(Keyword):
    TINY = "tiny"
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"
    HUGE = "huge"


class Band(Keyword):
    POINT_BLANK = "point-blank"
    SHORT = "short"
    MEDIUM = "medium"
    LONG = "long"
    EXTREME = "extreme"


class Mount(Keyword):
    FIXED = "fixed"
    TURRET = "turret"


class Running(Keyword):
    WHEELS = "wheels"
    TRACKS = "tracks"
    HOVER = "hover"


class Post(Keyword):
    PILOT = "pilot"
    GUNNER = "gunner"
    PASSENGER = "passenger"


class Alert(Keyword):
    SURPRISED = "surprised"
    NORMAL = "normal"
    ALERT = "alert"


class OuterZone(Spec):
    radius: Annotated[Metres, Field(le=100)]
    damage: spec.Amount


class Blast(Spec):
    """`radius` is that of the primary zone. With no `outer` zones given, the house rule adds one."""

    radius: Annotated[Metres, Field(le=100)]
    outer: Annotated[tuple[OuterZone, ...], Field(max_length=4), Listed] | None = None

    @classmethod
    def from_shorthand(cls, value: Any) -> Any:
        return {"radius": value} if isinstance(value, str | int | float) else value

    @model_validator(mode="after")
    def _widening(self) -> Self:
        radii = [self.radius, *(zone.radius for zone in self.outer or ())]
        if radii != sorted(set(radii)):
            raise Mistake("bad_value", msg("each zone of a blast must be wider than the one before"))
        return self


class Arm(Spec):
    """What mounted and personal weapons share."""

    accuracy: Bonus = NOTHING
    damage: spec.Amount
    power: Power = 2
    range: Band = Band.MEDIUM
    burst: Annotated[Whole, Field(ge=1, le=MOST_SHOTS)] = 1
    blast: Blast | None = None


class PersonalWeapon(Arm):
    skill: Name = "gunnery"
    power: Power = 1


class Weapon(Arm):
    mount: Mount = Mount.FIXED
    bearing: Number = 0
    arc: Annotated[Number, Field(gt=0, le=360)] = 90
    handling: Bonus = NOTHING

    @classmethod
    def with_defaults(cls, given: dict[str, Any]) -> dict[str, Any]:
        return {"arc": 360} | given if plain_key(given.get("mount")) == Mount.TURRET else given


class TopSpeeds(Spec):
    combat: Speed
    max: Speed | None = None
    sublight: Speed | None = None

    @classmethod
    def with_defaults(cls, given: dict[str, Any]) -> dict[str, Any]:
        return {"combat": given["sublight"]} | given if "sublight" in given else given

    @classmethod
    def from_shorthand(cls, value: Any) -> Any:
        return {"combat": value}


class Armour(Spec):
    front: Whole = 0
    side: Whole = 0
    rear: Whole = 0

    @classmethod
    def from_shorthand(cls, value: Any) -> Any:
        return dict.fromkeys(cls.model_fields, value) if isinstance(value, str) else value


@saved_as("dicecode.design")
class Design(DesignSpec):
    """A vehicle as it was built. Damage never changes it."""

    size: Size = Size.MEDIUM
    drive: Running = Running.WHEELS
    handling: Bonus = NOTHING
    speed: TopSpeeds
    acceleration: WholeDice | None = None
    hull: Annotated[Whole, Field(ge=1)]
    armour: Armour = Field(default_factory=Armour)
    weapons: Annotated[dict[Name, Weapon], Field(max_length=MOST_WEAPONS)] = Field(default_factory=dict)
    fire_control: bool = False
    initiative: Bonus = NOTHING
    screen: Whole = 0
    recharge: Whole = 0
    smoke: Annotated[Whole, Field(le=20)] = 0
    seats: Annotated[Whole, Field(ge=1)] | None = None

    @model_validator(mode="after")
    def _something_to_recharge(self) -> Self:
        if self.recharge and not self.screen:
            raise Mistake("bad_value", msg("'{key}' needs '{other}'", key="recharge", other="screen"))
        return self


class Walker(Design):
    """Stands in for a design while a person on foot is deployed. The world keeps it as a plain `Design`."""

    @property
    def on_foot(self) -> bool:
        return True


class Character(Spec):
    like: Name | None = None
    station: Post | None = None
    weapons: Names | None = None
    reflexes: Skill = UNTRAINED
    piloting: Skill = UNTRAINED
    gunnery: Skill = UNTRAINED
    will: Skill = UNTRAINED
    dodge: Skill = UNTRAINED
    health: Annotated[Whole, Field(ge=1)] = 10
    skills: Annotated[dict[Name, Skill], Field(max_length=MOST_SKILLS)] = Field(default_factory=dict)
    personal_weapons: Annotated[dict[Name, PersonalWeapon], Field(max_length=MOST_WEAPONS)] = Field(
        default_factory=dict
    )
    sprite: Line = ""

    @classmethod
    def from_shorthand(cls, value: Any) -> Any:
        return {} if value is None else {"like": value} if isinstance(value, str) else value


class Entry(UnitSpec):
    speed: Speed = NOTHING
    alert: Alert = Alert.NORMAL
    crew: Annotated[dict[Name, Character], Field(max_length=MOST_ABOARD)] = Field(default_factory=dict)
    person: Character | None = None

    @classmethod
    def with_defaults(cls, given: dict[str, Any]) -> dict[str, Any]:
        if PERSON not in given:
            return given
        if stray := sorted(given.keys() & {"vehicle", "crew"}):
            raise Mistake("bad_value", msg("'{key}' does not go with '{other}'", key=stray[0], other=PERSON))
        return given | {"vehicle": PERSON}


class DiceRuling(RulingSpec):
    fire: Bonus = NOTHING  # type: ignore[assignment]
    piloting: Bonus = NOTHING  # type: ignore[assignment]


DIFFICULTIES = {"very_easy": 5, "easy": 10, "moderate": 15, "hard": 20, "very_hard": 25, "heroic": 30}  # D2


class OwnManoeuvre(Spec):
    """A manoeuvre that a scenario defines (D43)."""

    base: Annotated[Whole, BeforeValidator(lambda word: DIFFICULTIES.get(plain_key(word), word))]
    hint: Annotated[str, Field(max_length=200)] = ""
    media: Annotated[tuple[MediumWord, ...], Field(min_length=1), Listed] = tuple(Medium)
    move: Annotated[Number, Field(gt=0, le=2)] = 1
    turn: Annotated[Number, Field(ge=-180, le=180)] = 0
    steer: bool = True
    slows: WholeDice | None = None
    evasion: Lift = NOTHING
    shots: Bonus = NOTHING
    handling: Bonus = NOTHING
    danger: Bonus = NOTHING
    overshoot: Band | None = None
    crosses: Annotated[tuple[GroundWord, ...], Listed] = ()
