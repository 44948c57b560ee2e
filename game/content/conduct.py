"""The keys of a side or a unit that tell the computer how to play it."""

import re
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, PlainValidator, field_validator

from game.text import msg
from game.text.typed import bare
from game.turns.edges import Edge
from game.turns.orders import suggesting
from game.turns.spec import Keyword, Listed, Metres, Mistake, Name, Number, OneOf, Some, Spec, Spot, plain_key

MOST_WAYPOINTS = 50


class Temper(Keyword):
    RECKLESS = "reckless"
    BOLD = "bold"
    STEADY = "steady"
    CAUTIOUS = "cautious"
    TIMID = "timid"


TEMPERS: dict[Temper, dict[str, float | None]] = {
    Temper.RECKLESS: {"aggression": 2.0, "caution": 0.25, "withdraw": None},
    Temper.BOLD: {"aggression": 1.5, "caution": 0.75, "withdraw": None},
    Temper.STEADY: {"aggression": 1.0, "caution": 1.0, "withdraw": None},
    Temper.CAUTIOUS: {"aggression": 0.75, "caution": 2.0, "withdraw": 0.25},
    Temper.TIMID: {"aggression": 0.5, "caution": 3.0, "withdraw": 0.5},
}


def _share(value: object) -> float | None:
    """The sign is required, since a bare 30 could as well be hull points."""
    if plain_key(value) == "never":
        return None
    found = re.fullmatch(r"(\d{1,3}(?:[.,]\d+)?)\s*%", bare(str(value)))
    if not found or (percent := float(found[1].replace(",", "."))) > 100:
        raise Mistake("bad_value", msg("'withdraw' takes a share of the hull from 0% to 100%, such as 30%, or 'never'"))
    return percent / 100


Factor = Annotated[Number, Field(ge=0.1, le=10)]


class TemperamentSpec(Spec):
    like: Temper | None = None
    aggression: Factor = 1
    caution: Factor = 1
    withdraw: Annotated[float | None, PlainValidator(_share, json_schema_input_type=str)] = None

    @classmethod
    def from_shorthand(cls, value: Any) -> Any:
        return {"like": value} if isinstance(value, str) else value

    @property
    def figures(self) -> dict[str, Any]:
        """Only those that it sets."""
        own = {key: getattr(self, key) for key in self.model_fields_set - {"like"}}
        return (TEMPERS[self.like] if self.like else {}) | own


class GoalSpec(OneOf):
    choices = dict.fromkeys(("hunt", "escort", "hold", "reach", "escape"), ())
    hunt: Some = ()
    escort: Some = ()
    hold: Name = ""
    reach: Name = ""
    escape: Annotated[Edge, BeforeValidator(plain_key)] = Edge.ANY


class WaypointSpec(OneOf):
    choices = {"at": ("radius",), "zone": ()}  # noqa: RUF012 (a ClassVar of the base)
    at: Spot = (0, 0)
    radius: Metres | None = None
    zone: Name = ""

    @classmethod
    def from_shorthand(cls, value: Any) -> Any:
        return {"zone": value} if isinstance(value, str) else {"at": value}


Waypoints = Annotated[list[WaypointSpec], Field(max_length=MOST_WAYPOINTS), Listed]


class Conduct(Spec):
    """A unit's keys replace its side's, one by one."""

    temperament: TemperamentSpec = Field(default_factory=TemperamentSpec)
    goal: GoalSpec | None = None
    waypoints: Waypoints = Field(default_factory=list)
    patrol: Waypoints = Field(default_factory=list)

    @field_validator("temperament", mode="before")
    @classmethod
    def _by_name(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        if (word := plain_key(value)) not in TEMPERS:
            problem = msg("'{key}' cannot be '{text}'", key="temperament", text=value[:40])
            raise Mistake("bad_keyword", suggesting(problem, word, Temper))
        return word

    @field_validator("goal", mode="before", json_schema_input_type=GoalSpec | Literal["none"])
    @classmethod
    def _or_none(cls, value: object) -> object:
        if isinstance(value, str | list) and plain_key(value) != "none":
            raise Mistake("bad_value", msg("give one goal, such as {example}, or 'none'", example="{hunt: bravo}"))
        return None if isinstance(value, str) else value

    @field_validator("patrol")
    @classmethod
    def _goes_somewhere(cls, points: list[WaypointSpec]) -> list[WaypointSpec]:
        if len(points) == 1:
            raise Mistake("bad_value", msg("'{key}' needs at least {count} entries", key="patrol", count=2))
        return points
