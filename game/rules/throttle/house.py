"""The house numbers, which a scenario may override."""

from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from game.common.house import HouseSpec
from game.dice import NOTHING
from game.text import msg
from game.turns.spec import AmountD10, Metres, Mistake, Spec, Whole
from game.turns.state import BATTLE
from game.world.records import saved_as
from game.world.world import World

TOP_FACTOR = 4  # T4
MOST_UNSTEADY = 2  # T6

Skill = Annotated[Whole, Field(le=5)]
Small = Annotated[Whole, Field(le=20)]
Points = Annotated[Whole, Field(le=999)]
Factor = Annotated[Whole, Field(le=TOP_FACTOR)]
Degrees = Annotated[Whole, Field(le=180)]
Footing = Annotated[Whole, Field(le=MOST_UNSTEADY)]


class Ability(Spec):
    """The numbers of one of a vehicle's own actions (T3). With no `uses`, there is no limit.

    The defaults of its kinds are never played: what a design leaves out comes from the house numbers.
    """

    uses: Annotated[Points, Field(ge=1)] | None = None

    @classmethod
    def from_shorthand(cls, value: object) -> object:
        return {} if str(value).lower() == "true" else value

    def over(self, usual: Self) -> Self:
        return usual.model_copy(update={key: getattr(self, key) for key in self.model_fields_set})


class Ramming(Ability):
    extra: Points = 0  # damage to the target


class Boosting(Ability):
    steps: Annotated[Factor, Field(ge=1)] = 1


class Smoking(Ability):
    radius: Annotated[Metres, Field(le=100)] = 1
    rounds: Annotated[Small, Field(ge=1)] = 1


class Bracing(Ability):
    armour: Annotated[Points, Field(ge=1)] = 1


class Repairing(Ability):
    dice: AmountD10 = NOTHING


class Rising(Spec):
    """Each key is at least the one before it."""

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if (values := [value for _, value in self]) != sorted(values):
            names = ", ".join(key for key, _ in self)
            raise Mistake("bad_value", msg("these must not fall from one to the next: {names}", names=names))
        return self


class Difficulties(Spec):
    shot: Small
    other: Small


class Speeds(Rising):
    low: Factor
    high: Factor


class Turns(Rising):
    slight: Degrees
    sharp: Degrees
    limit: Degrees


class Bands(Rising):
    short: Metres
    medium: Metres
    long: Metres


class Ranges(Spec):
    short: Small
    medium: Small
    long: Small


class Hindrances(Spec):
    fast: Small
    cover: Small
    sights: Small


class Unsteady(Spec):
    rough: Footing
    rubble: Footing
    dense: Footing
    hazard: Footing


class Fabric(Spec):
    integrity: Annotated[Points, Field(ge=1)]
    armour: Points


@saved_as("throttle.house")
class House(HouseSpec):
    ruleset: ClassVar[str] = "throttle"

    difficulty: Difficulties
    skill: Skill
    ram: Ramming
    boost: Boosting
    smoke: Smoking
    brace: Bracing
    repair: Repairing
    pilot_actions: Annotated[Whole, Field(ge=1, le=4)]
    reverse: bool
    speeds: Speeds
    turns: Turns
    control_margin: Annotated[Small, Field(ge=1)]
    bands: Bands
    range: Ranges
    shot: Hindrances
    unsteady: Unsteady
    limp: Factor
    veer: Degrees
    impact_dice: Annotated[Whole, Field(ge=1, le=3)]
    wound: Small
    building: Fabric
    object: Fabric

    @property
    def band_limits(self) -> tuple[float, float, float]:
        return self.bands.short, self.bands.medium, self.bands.long


def house_of(world: World) -> House:
    return world.get(BATTLE, House)
