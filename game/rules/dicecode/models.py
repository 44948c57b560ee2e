"""What a scenario says about designs and units."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from game.dice import NOTHING, Code
from game.text import msg
from game.turns import spec
from game.turns.spec import DesignSpec, Keyword, Mistake, Name, Number, Spec, UnitSpec, Whole, plain_key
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


def _whole_dice(code: Code) -> Code:
    if code.pips or not code.dice:
        raise Mistake("bad_dice_code", msg("expected whole dice, such as 2D, not '{text}'", text=str(code)))
    return code


Bonus = Annotated[spec.Bonus, AfterValidator(_unmultiplied)]
Skill = Annotated[spec.Amount, AfterValidator(_unmultiplied)]
Speed = Annotated[Skill, AfterValidator(_speed)]
WholeDice = Annotated[Skill, AfterValidator(_whole_dice)]
UNTRAINED = Code(2)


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


class Post(Keyword):
    PILOT = "pilot"
    GUNNER = "gunner"
    PASSENGER = "passenger"


class Alert(Keyword):
    SURPRISED = "surprised"
    NORMAL = "normal"
    ALERT = "alert"


class Weapon(Spec):
    mount: Mount = Mount.FIXED
    bearing: Number = 0
    arc: Annotated[Number, Field(gt=0, le=360)] = 90
    handling: Bonus = NOTHING
    accuracy: Bonus = NOTHING
    damage: spec.Amount
    power: Annotated[Whole, Field(ge=1, le=10)] = 2
    range: Band = Band.MEDIUM
    burst: Annotated[Whole, Field(ge=1, le=6)] = 1

    @classmethod
    def with_defaults(cls, given: dict[str, Any]) -> dict[str, Any]:
        return {"arc": 360} | given if plain_key(given.get("mount")) == Mount.TURRET else given


class TopSpeeds(Spec):
    combat: Speed
    max: Speed | None = None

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
    weapons: dict[Name, Weapon] = Field(default_factory=dict)
    fire_control: bool = False
    initiative: Bonus = NOTHING


class Character(Spec):
    station: Post | None = None
    weapons: Annotated[tuple[Name, ...], BeforeValidator(lambda v: [v] if isinstance(v, str) else v)] | None = None
    reflexes: Skill = UNTRAINED
    piloting: Skill = UNTRAINED
    gunnery: Skill = UNTRAINED
    will: Skill = UNTRAINED
    dodge: Skill = UNTRAINED
    health: Annotated[Whole, Field(ge=1)] = 10
    skills: dict[Name, Skill] = Field(default_factory=dict)

    @classmethod
    def from_shorthand(cls, value: Any) -> Any:
        return {} if value is None else value


class Entry(UnitSpec):
    speed: Speed = NOTHING
    alert: Alert = Alert.NORMAL
    crew: dict[Name, Character] = Field(default_factory=dict)
