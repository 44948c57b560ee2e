"""The house numbers: `assets/rules/salvo.yaml`, with a scenario's overrides on top."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from game.common.house import HouseSpec
from game.dice.code import MOST_DICE
from game.rules.salvo.models import Skill
from game.text import msg
from game.turns.spec import Amount, Metres, Mistake, Number, Signed, Spec, Whole
from game.turns.state import BATTLE
from game.world.records import saved_as
from game.world.world import World

Share = Annotated[Number, Field(ge=0, le=1)]


class Bands(Spec):
    short: Metres
    medium: Metres

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.short >= self.medium:
            raise Mistake("bad_number", msg("'{key}' must be above {limit}", key="medium", limit=self.short))
        return self


class RangeModifiers(Spec):
    short: Signed
    medium: Signed
    long: Signed


class Ordnance(Spec):
    damage: Amount
    reach: Metres


class Impact(Spec):
    step: Annotated[Metres, Field(ge=1)]
    least: Annotated[Whole, Field(ge=1, le=MOST_DICE)]


class Plating(Spec):
    hull: Annotated[Whole, Field(ge=1)]
    armour: Whole


@saved_as("salvo.house")
class House(HouseSpec):
    ruleset = "salvo"

    skill: Skill
    steady_score: Signed
    torpedo_score: Signed
    double_margin: Annotated[Signed, Field(ge=1)]
    bands: Bands
    range: RangeModifiers
    cover: Signed
    dodging_turret: Signed
    particle_beam: Ordnance
    torpedo: Ordnance
    standoff: Metres
    armour_share: Share
    wrecked_drive: Share
    impact: Impact
    station: Plating
    object: Plating


def house_of(world: World) -> House:
    return world.get(BATTLE, House)
