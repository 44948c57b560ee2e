"""What a file says of a design and of a ship. Lengths are kilometres, and speeds kilometres a round."""

from typing import Annotated, Any, Self

from pydantic import Field, field_validator, model_validator

from game.text import msg
from game.turns.orders import folded
from game.turns.spec import DesignSpec, Keyword, Mistake, Name, Number, Signed, Spec, UnitSpec, Whole
from game.world.records import saved_as

# Every ship has these two stations. Each turret is one more, under its own name.
HELM = "helm"
PILOT = "pilot"
USUAL_TORPEDOES = 3
MOST_THRUST = 500

Skill = Annotated[Whole, Field(le=200)]


class Arm(Keyword):
    SINGLE_LASER = "single-laser"
    DOUBLE_LASER = "double-laser"
    QUADRUPLE_LASER = "quadruple-laser"
    PARTICLE_BEAM = "particle-beam"
    TORPEDO = "torpedo"


_USUAL_ARCS = {Arm.PARTICLE_BEAM: 60, Arm.TORPEDO: 180}


class Weapon(Spec):
    kind: Arm
    bearing: Annotated[Number, Field(ge=-360, le=360)] = 0
    arc: Annotated[Number, Field(ge=1, le=360)] | None = None
    count: Annotated[Whole, Field(ge=1, le=12)] | None = None

    @classmethod
    def from_shorthand(cls, value: Any) -> Any:
        return {"kind": value} if isinstance(value, str) else value

    @model_validator(mode="after")
    def _only_torpedoes_are_counted(self) -> Self:
        if self.count and self.kind is not Arm.TORPEDO:
            raise Mistake("bad_value", msg("'{key}' does not go with '{other}'", key="count", other=self.kind.value))
        return self

    @property
    def is_turret(self) -> bool:
        """Lasers are, and nothing else is (S8)."""
        return self.kind not in _USUAL_ARCS

    @property
    def width(self) -> float:
        return self.arc or _USUAL_ARCS.get(self.kind, 360)

    @property
    def load(self) -> int:
        return self.count or USUAL_TORPEDOES


@saved_as("salvo.design")
class Design(DesignSpec):
    manoeuvrability: Annotated[Signed, Field(ge=-100, le=100)] = 10
    thrust: Annotated[Whole, Field(ge=1, le=MOST_THRUST)] = 15
    turn_rate: Annotated[Whole, Field(le=180)] = 60
    hull: Annotated[Whole, Field(ge=1)] = 60
    armour: Whole = 10
    prow: bool = False
    weapons: Annotated[dict[Name, Weapon], Field(max_length=8)] = Field(default_factory=dict)

    @field_validator("weapons")
    @classmethod
    def _each_names_a_station(cls, weapons: dict[str, Weapon]) -> dict[str, Weapon]:
        taken = [HELM, PILOT]
        for name in weapons:
            if folded(name) in taken:
                raise Mistake("bad_name", msg("the name '{name}' is taken", name=name))
            taken.append(folded(name))
        return weapons


class Character(Spec):
    piloting: Skill | None = None
    gunnery: Skill | None = None


class Entry(UnitSpec):
    speed: Annotated[Number, Field(ge=0, le=1000)] = 0
    course: Number | None = None
    piloting: Skill | None = None
    gunners: dict[Name, Skill] | None = None  # each manned turret, and its gunner's skill in weapon systems
    crew: dict[Name, Name] = Field(default_factory=dict)  # the character who is `pilot`, and the one at each turret
