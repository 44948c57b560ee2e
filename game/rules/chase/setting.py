"""A scenario's own keys: its route and its quarry (C4)."""

from typing import Annotated, Any

from pydantic import Field

from game.rules.chase.ladders import Density, Peril, Visibility, Weather
from game.rules.chase.models import Distance
from game.turns.rulings import RulingSpec
from game.turns.spec import Listed, Name, Names, Number, Setting, Spec, Whole


class ObstacleSpec(Spec):
    """A word alone stands for its kind."""

    kind: Peril = Peril.HAZARD
    along: Distance | None = None  # from the start of its stretch
    hidden: bool = False

    @classmethod
    def from_shorthand(cls, value: Any) -> Any:
        return {"kind": value} if isinstance(value, str) else value


class StretchSpec(Spec):
    name: Name | None = None
    path: Annotated[list[tuple[Number, Number]], Field(max_length=50)] = Field(default_factory=list)
    traffic: Density = Density.NORMAL
    visibility: Visibility = Visibility.CLEAR
    weather: Weather = Weather.DRY
    oncoming: bool = False
    obstacles: Annotated[list[ObstacleSpec], Field(max_length=5), Listed] = Field(default_factory=list)


class LegSpec(StretchSpec):
    """A stretch, or else a fork."""

    fork: Annotated[list[StretchSpec], Field(min_length=2, max_length=4)] | None = None


class RouteSpec(Spec):
    stretches: Annotated[list[LegSpec], Field(min_length=1, max_length=30), Listed]
    laps: Annotated[Whole, Field(ge=1, le=20)] = 1


class Scene(Setting):
    route: RouteSpec | None = None
    quarry: Names = ()


class Downpour(RulingSpec):
    """Its figures are dice. What it gives of the other two holds for the whole route."""

    visibility: Visibility | None = None
    weather: Weather | None = None
