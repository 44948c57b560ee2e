"""The house numbers, as `assets/rules/windship.yaml` gives them."""

from functools import cached_property
from typing import Annotated, Generic, Self, TypeVar

from pydantic import Field, model_validator

from game.common.house import HouseSpec, Keyed
from game.rules.windship.models import Hands, Pace, Rating, Stretch
from game.text import msg
from game.turns.spec import Mistake, Signed, Spec, Whole
from game.turns.state import BATTLE
from game.world.records import saved_as
from game.world.world import World

T = TypeVar("T")
Figure = Annotated[Signed, Field(ge=-50, le=50)]
Penalty = Annotated[Signed, Field(ge=-50, le=0)]
Share = Annotated[Whole, Field(le=100)]
Factor = Annotated[Whole, Field(le=400)]
Width = Annotated[Whole, Field(ge=1, le=180)]


class Rising(Spec):
    @cached_property
    def steps(self) -> tuple[int, ...]:
        return tuple(figure for _, figure in self)

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if list(self.steps) != sorted(set(self.steps)):
            names = ", ".join(type(self).model_fields)
            raise Mistake("bad_value", msg("these must grow from first to last: {names}", names=names))
        return self


class Results(Rising):
    failure: Figure
    partial: Figure
    success: Figure
    critical: Figure


class Bands(Rising):
    short: Annotated[Whole, Field(ge=1)]
    medium: Whole
    long: Annotated[Whole, Field(le=10_000)]


class Turns(Rising):
    hold: Width
    sharp: Annotated[Width, Field(lt=90)]


class Sectors(Spec):
    against: Width
    astern: Width


class Headway(Keyed[int]):
    against: Factor
    abeam: Factor
    astern: Factor


class ByLight(Keyed[int]):
    day: Penalty = 0
    dusk: Penalty
    moonlight: Penalty
    dark: Penalty


class ByWeather(Keyed[int]):
    clear: Penalty = 0
    rain: Penalty
    fog: Penalty
    storm: Penalty


class ShortHanded(Spec):
    below_full: Penalty
    below_three_quarters: Penalty


class Repairs(Spec):
    hands: Hands
    points: Rating
    jury_rig: Rating


class Melee(Spec):
    hands_a_point: Hands
    most: Annotated[Whole, Field(le=50)]
    losses: Share
    strike_at: Share
    cut: Figure


class ByGround(Keyed[T], Generic[T]):
    rough: T
    rubble: T
    dense: T
    hazard: T


class Arcs(Spec):
    side: Width
    end: Width


class ByBand(Keyed[int]):
    short: Figure
    medium: Figure
    long: Figure


class Damage(Spec):
    partial: Factor
    critical: Factor
    timbers: Factor
    sails_with_masts: Factor


class Called(Keyed[int]):
    hull: Figure = 0
    sails: Figure
    masts: Figure
    generator: Figure
    intake: Figure
    timbers: Figure
    crew: Figure


class Built(Spec):
    hull: Annotated[Whole, Field(ge=1)]
    protection: Rating


class TerrainPenalties(ByGround[Penalty]):
    pass


class TerrainPaces(ByGround[Pace]):
    pass


@saved_as("windship.house")
class House(HouseSpec):
    ruleset = "windship"

    results: Results
    opposed: Figure
    wind_sectors: Sectors
    headway: Headway
    light: ByLight
    weather: ByWeather
    short_handed: ShortHanded
    drift: Rating
    bosun: Figure
    repairs: Repairs
    fall: Share
    turns: Turns
    level_within: Stretch
    slalom: Figure
    dive: Factor
    astern: Stretch
    spin: Width
    collision: Rating
    melee: Melee
    terrain: TerrainPenalties
    terrain_pace: TerrainPaces
    arcs: Arcs
    bands: Bands
    range: ByBand
    top_pace: Figure
    size: Figure
    cover: Figure
    damage: Damage
    called: Called
    rigging_protection: Share
    lost_generator: Pace
    setting_sail: Annotated[Whole, Field(ge=1, le=20)]
    damage_a_hand: Hands
    further_action: Penalty
    planning: Figure
    building: Built
    object: Built
    armoured: Rating


def house_of(world: World) -> House:
    return world.get(BATTLE, House)


def share_of(amount: int, share: int) -> int:
    """So many per cent, rounded down (G9)."""
    return amount * share // 100
