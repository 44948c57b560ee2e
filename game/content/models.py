"""The parts of a scenario or catalogue that are the same in every rule system."""

from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import BeforeValidator, Field, model_validator

from game.text import msg
from game.turns.contract import Design, Entry
from game.turns.spec import Keyword, Metres, Mistake, Name, Number, Spec, Whole, plain_key
from game.world.geometry import Point
from game.world.shapes import Circle, Polygon, Shape, Strip, is_simple
from game.world.terrain import Feature, Ground

FORMAT = 1
MOST_SIDES = 6
ROAD_WIDTH = 8.0
WALL_WIDTH = 1.0

House = TypeVar("House", bound=Spec)
Spot = tuple[Number, Number]


class Medium(Keyword):
    GROUND = "ground"


class Control(Keyword):
    HUMAN = "human"
    RANDOM = "random"
    ROOKIE = "rookie"
    VETERAN = "veteran"
    ACE = "ace"


class CircleSpec(Spec):
    at: Spot
    radius: Annotated[Metres, Field(ge=0.1)]


class FeatureSpec(Spec):
    kind: Annotated[Ground, BeforeValidator(plain_key)]
    name: Name = ""
    polygon: Annotated[list[Spot], Field(min_length=3, max_length=200)] | None = None
    circle: CircleSpec | None = None
    path: Annotated[list[Spot], Field(min_length=2, max_length=200)] | None = None
    width: Annotated[Metres, Field(ge=0.1)] | None = None

    @model_validator(mode="after")
    def _one_sound_shape(self) -> Self:
        if sum(shape is not None for shape in (self.polygon, self.circle, self.path)) != 1:
            raise Mistake("bad_shape", msg("give exactly one of 'polygon', 'circle' and 'path'"))
        if self.width and not self.path:
            raise Mistake("bad_shape", msg("only a path has a width"))
        shape = self._shape()
        if isinstance(shape, Polygon) and (len(shape.points) < 3 or not is_simple(shape.points)):
            raise Mistake("bad_shape", msg("this outline crosses itself or encloses nothing"))
        if len(shape.points) < 2:
            raise Mistake("bad_shape", msg("a path needs two different points"))
        return self

    def feature(self) -> Feature:
        return Feature(self.kind, self._shape(), self.name)

    def _shape(self) -> Shape:
        if self.circle:
            return Circle(Point(*self.circle.at), self.circle.radius)
        spots = self.polygon or self.path or []
        points = [Point(*spot) for index, spot in enumerate(spots) if not index or spot != spots[index - 1]]
        if self.polygon:
            return Polygon(tuple(points[:-1] if points[0] == points[-1] else points))
        return Strip(tuple(points), self.width or (WALL_WIDTH if self.kind is Ground.WALL else ROAD_WIDTH))


Extent = Annotated[Metres, Field(ge=10, le=10_000)]


class MapSpec(Spec):
    medium: Medium = Medium.GROUND
    size: tuple[Extent, Extent] = (240, 160)
    terrain: Annotated[list[FeatureSpec], Field(max_length=2000)] = Field(default_factory=list)


class SideSpec(Spec, Generic[Entry]):
    control: Control | None = None
    units: Annotated[dict[Name, Entry], Field(min_length=1, max_length=100)]


class CatalogueSpec(Spec, Generic[Design]):
    # The loader has read these three already, to choose the model.
    format: Any = None
    kind: Any = None
    ruleset: Any = None
    vehicles: dict[Name, Design] = Field(default_factory=dict)


class ScenarioSpec(CatalogueSpec[Design], Generic[Design, Entry, House]):
    title: str = ""
    briefing: str = ""
    rounds: Annotated[Whole, Field(ge=1, le=200)] = 30
    strict: bool = False
    house: House
    map: MapSpec = Field(default_factory=MapSpec)
    sides: Annotated[dict[Name, SideSpec[Entry]], Field(min_length=2, max_length=MOST_SIDES)]

    @classmethod
    def with_defaults(cls, given: dict[str, Any]) -> dict[str, Any]:
        return {"house": {}} | given
