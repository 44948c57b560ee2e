"""The parts of a scenario or catalogue that are the same in every rule system."""

from itertools import groupby, pairwise
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from game.content.conduct import Conduct
from game.content.limits import MOST_CORNERS, MOST_FEATURES, MOST_INCLUDES, MOST_SIDES, MOST_UNITS, MOST_ZONES
from game.text import msg
from game.turns.contract import Design, Entry
from game.turns.edges import Edge
from game.turns.objectives import Goal
from game.turns.rulings import RulingSpec
from game.turns.spec import (
    GroundWord,
    HullPortion,
    Keyword,
    Line,
    Listed,
    MediumWord,
    Metres,
    Mistake,
    Name,
    Names,
    OneOf,
    Some,
    Spec,
    Spot,
    Sturdiness,
    Whole,
    plain_key,
)
from game.turns.triggers import Cue, Deed
from game.world.geometry import Point, distance
from game.world.media import Measure, Medium
from game.world.shapes import Circle, Polygon, Shape, Strip, is_simple, signed_area
from game.world.terrain import Feature, Ground

FORMAT = 1
LONGEST_BRIEFING = 50_000  # characters
# On the board.
EXTENTS = (10, 10_000)
USUAL_SIZE = (240.0, 160.0)
ROAD_WIDTH = 8.0
WALL_WIDTH = 1.0
SPECK = 1e-6

House = TypeVar("House", bound=Spec)
Weather = TypeVar("Weather", bound=RulingSpec)


class Control(Keyword):
    HUMAN = "human"
    RANDOM = "random"
    ROOKIE = "rookie"
    VETERAN = "veteran"
    ACE = "ace"


class CircleSpec(Spec):
    at: Spot
    radius: Annotated[Metres, Field(ge=0.1)]


def _corners(spots: list[Spot], scale: int = 1) -> tuple[Point, ...]:
    """On the board, and with no point twice running."""
    return tuple(on_board(spot, scale) for spot, _ in groupby(spots))


def _ring(spots: list[Spot], scale: int = 1) -> tuple[Point, ...]:
    points = _corners(spots, scale)
    return points[:-1] if points[0] == points[-1] else points


def _encloses(spots: list[Spot]) -> list[Spot]:
    if len(ring := _ring(spots)) < 3 or not is_simple(ring):
        raise Mistake("bad_shape", msg("this outline crosses itself or encloses nothing; list its corners in order"))
    return spots


def _runs(spots: list[Spot]) -> list[Spot]:
    if len(_corners(spots)) < 2:
        raise Mistake("bad_shape", msg("a path needs two different points"))
    return spots


class ShapeSpec(Spec):
    polygon: Annotated[list[Spot], Field(min_length=3, max_length=MOST_CORNERS), AfterValidator(_encloses)] | None = (
        None
    )
    circle: CircleSpec | None = None
    path: Annotated[list[Spot], Field(min_length=2, max_length=MOST_CORNERS), AfterValidator(_runs)] | None = None
    width: Annotated[Metres, Field(ge=0.1)] | None = None

    @model_validator(mode="after")
    def _one_shape(self) -> Self:
        if sum(shape is not None for shape in (self.polygon, self.circle, self.path)) != 1:
            raise Mistake("bad_shape", msg("give exactly one of 'polygon', 'circle' and 'path'"))
        if self.width and not self.path:
            raise Mistake("bad_shape", msg("only a path has a width"))
        return self

    def shape(self, scale: int, usual_width: float = ROAD_WIDTH) -> Shape:
        """On the board."""
        if self.circle:
            return Circle(on_board(self.circle.at, scale), self.circle.radius / scale)
        if self.polygon:
            return Polygon(_ring(self.polygon, scale))
        return Strip(_corners(self.path or [], scale), self.width / scale if self.width else usual_width)


def _is_speck(shape: Shape) -> bool:
    """Too small for the board's geometry, as what is sound in metres can be at the scale of space."""
    if isinstance(shape, Polygon):
        return abs(signed_area(shape.points)) <= SPECK
    return isinstance(shape, Strip) and all(distance(*pair) <= SPECK for pair in pairwise(shape.points))


def on_board(spot: tuple[float, float], scale: int) -> Point:
    return Point(spot[0] / scale, spot[1] / scale)


class FeatureSpec(ShapeSpec, Sturdiness):
    kind: GroundWord
    name: Name = ""

    def feature(self, scale: int) -> Feature:
        thin = self.kind in (Ground.WALL, Ground.OBJECT)
        return Feature(self.kind, self.shape(scale, WALL_WIDTH if thin else ROAD_WIDTH), self.name)


class MapSpec(Spec):
    # Each rule system's own subclass sets these.
    measure: ClassVar[Measure] = Measure.SCALED
    media: ClassVar[tuple[Medium, ...]] = tuple(Medium)

    medium: MediumWord = Medium.GROUND
    size: tuple[Metres, Metres] | None = None
    picture: Line = ""
    terrain: Annotated[list[FeatureSpec], Field(max_length=MOST_FEATURES)] = Field(default_factory=list)
    zones: Annotated[dict[Name, ShapeSpec], Field(max_length=MOST_ZONES)] = Field(default_factory=dict)

    @field_validator("medium")
    @classmethod
    def _suits_the_rules(cls, medium: Medium) -> Medium:
        if medium not in cls.media:
            raise Mistake("wrong_medium", msg("this rule system is played in: {names}", names=", ".join(cls.media)))
        return medium

    @field_validator("size")
    @classmethod
    def _fits_the_medium(cls, size: tuple[float, float], info: ValidationInfo) -> tuple[float, float]:
        if "medium" not in info.data:
            return size  # the medium is at fault, so the scale is unknown
        least, most = (extent * cls.measure.scale(info.data["medium"]) for extent in EXTENTS)
        if not least <= min(size) <= max(size) <= most:
            problem = msg("each side of this map is {least} to {most}", least=least, most=cls.measure.worded(most))
            raise Mistake("bad_number", problem)
        return size

    @model_validator(mode="after")
    def _no_specks(self) -> Self:
        for one in (*self.terrain, *self.zones.values()):
            if _is_speck(one.shape(self.scale)):
                x, y = (one.polygon or one.path or [])[0]
                raise Mistake("bad_shape", msg("the shape at [{x}, {y}] is too small for this map’s scale", x=x, y=y))
        return self

    @property
    def scale(self) -> int:
        return self.measure.scale(self.medium)

    @property
    def board(self) -> tuple[float, float]:
        x, y = on_board(self.size, self.scale) if self.size else USUAL_SIZE
        return x, y


Count = Annotated[Whole, Field(ge=1, le=200)]


class ObjectiveSpec(OneOf):
    choices = {  # noqa: RUF012 (a ClassVar of the base)
        Goal.DESTROY.value: ("count",),
        Goal.PROTECT.value: ("count",),
        Goal.REACH.value: ("unit", "count"),
        "escort": ("to", "count"),
        Goal.ESCAPE.value: ("unit", "count"),
        Goal.HOLD.value: ("rounds",),
        Goal.SURVIVE.value: (),
        Goal.POINTS.value: (),
    }
    destroy: Some = ()
    protect: Some = ()
    reach: Name = ""
    escort: Some = ()
    escape: Annotated[Edge, BeforeValidator(plain_key)] = Edge.ANY
    hold: Name = ""
    survive: Count = 1
    points: Annotated[Whole, Field(ge=1)] = 100
    unit: Some = ()
    to: Name = ""
    count: Count | None = None
    rounds: Count = 3


class CueSpec(OneOf):
    choices = {  # noqa: RUF012
        Cue.ROUND.value: (),
        Cue.ENTERS.value: ("unit",),
        Cue.LOST.value: (),
        Cue.DAMAGED.value: ("down_to",),
    }
    round: Count = 1
    enters: Name = ""
    lost: Some = ()
    damaged: Some = ()
    unit: Some = ()
    down_to: HullPortion | None = None


class EffectSpec(OneOf, Generic[Weather]):
    choices = {deed.value: () for deed in Deed}  # noqa: RUF012
    message: Annotated[str, Field(max_length=500)] = ""
    arrive: Some = ()
    reveal: Some = ()
    weather: Weather | None = None
    victory: Name = ""


class TriggerSpec(Spec, Generic[Weather]):
    when: CueSpec
    do: Annotated[list[EffectSpec[Weather]], Field(min_length=1, max_length=50), Listed]


class SideSpec(Conduct, Generic[Entry]):
    control: Control | None = None
    allies: Names = ()
    deploy: Name = ""
    objectives: Annotated[list[ObjectiveSpec], Field(max_length=6), Listed] = Field(default_factory=list)
    units: Annotated[dict[Name, Entry], Field(min_length=1, max_length=MOST_UNITS)]


class CatalogueSpec(Spec, Generic[Design]):
    """The rule system's own shelves are added to this."""

    # The loader has read these three already, to choose the model.
    format: Any = None
    kind: Any = None
    ruleset: Any = None
    include: Annotated[list[Line], Field(max_length=MOST_INCLUDES), Listed] = Field(default_factory=list)
    vehicles: dict[Name, Design] = Field(default_factory=dict)


class ScenarioSpec(CatalogueSpec[Design], Generic[Design, Entry, House, Weather]):
    title: Line = ""
    briefing: Annotated[str, Field(max_length=LONGEST_BRIEFING)] = ""
    rounds: Count = 30
    strict: bool = False
    house: House
    map: MapSpec = Field(default_factory=MapSpec)
    sides: Annotated[dict[Name, SideSpec[Entry]], Field(min_length=2, max_length=MOST_SIDES)]
    triggers: Annotated[list[TriggerSpec[Weather]], Field(max_length=100), Listed] = Field(default_factory=list)

    @classmethod
    def with_defaults(cls, given: dict[str, Any]) -> dict[str, Any]:
        return {"house": {}} | given


if TYPE_CHECKING:
    AnyScenario = ScenarioSpec[Any, Any, Any, Any]
else:
    AnyScenario = ScenarioSpec  # filling in its parameters would build four schemas at every start
