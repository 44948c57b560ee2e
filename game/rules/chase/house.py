"""The house numbers: `assets/rules/chase.yaml`, with a scenario's overrides on top."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from game.common.house import HouseSpec, Keyed
from game.rules.chase.ladders import Band
from game.rules.chase.models import Rating
from game.text import msg
from game.turns.spec import Metres, Mistake, Signed, Spec, Whole
from game.turns.state import BATTLE
from game.world.records import saved_as
from game.world.world import World

Dice = Annotated[Signed, Field(ge=-12, le=12)]
Length = Annotated[Metres, Field(ge=5, le=2000)]


class Paces(Keyed[float]):
    slow: Length
    medium: Length
    fast: Length

    @property
    def stopped(self) -> float:
        return 0.0


class Bands(Keyed[float]):
    short: Length
    medium: Length
    long: Length

    @property
    def limits(self) -> tuple[float, ...]:
        return self.short, self.medium, self.long

    def middle(self, band: Band) -> float:
        """The gap that a vehicle takes up when it changes to a band."""
        edges = (0, *self.limits, 1.5 * self.long)
        return (edges[band.rank] + edges[band.rank + 1]) / 2

    @model_validator(mode="after")
    def _ascending(self) -> Self:
        if not self.short < self.medium < self.long:
            raise Mistake("bad_number", msg("each band must reach further than the one before"))
        return self


class Thresholds(Keyed[int]):
    light: Rating
    normal: Rating
    dense: Rating
    very_dense: Rating


class ByVisibility(Keyed[int]):
    clear: Dice
    poor: Dice
    bad: Dice


class ByWeather(Keyed[int]):
    dry: Dice
    rain: Dice
    storm: Dice


class Resistances(Keyed[int]):
    traffic: Rating
    hazard: Rating
    roadblock: Rating


class Bonuses(Keyed[int]):
    improved_sensors: Dice
    ram_bar: Dice
    tuned: Dice
    nimble: Dice
    stable: Dice
    forewarned: Dice


class Prices(Spec):
    chassis: Whole
    armour: Whole
    resistance: Whole
    mobility: Whole
    speed: Whole
    autopilot: Whole
    mount: Whole
    damage: Whole
    turret: Whole
    equipment: Whole
    perk: Whole


@saved_as("chase.house")
class House(HouseSpec):
    ruleset = "chase"

    structure: Annotated[Whole, Field(ge=1, le=999)]
    free_ones: Rating
    threshold: Thresholds
    visibility: ByVisibility
    weather: ByWeather
    pace: Paces
    bands: Bands
    hindrance: Rating
    escape_round: Whole
    resistance: Resistances
    perception: Rating
    cover: Dice
    passenger: Dice
    bonus: Bonuses
    price: Prices


def house_of(world: World) -> House:
    return world.get(BATTLE, House)
