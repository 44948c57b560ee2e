"""The house numbers: `assets/rules/dicecode.yaml`, with a scenario's overrides on top."""

from functools import cached_property
from typing import Annotated, Generic, Self, TypeVar

from pydantic import Field, model_validator

from game.common.house import HouseSpec, Keyed
from game.rules.dicecode.models import Band, Bonus, Size, Skill, Speed, WholeDice
from game.text import msg
from game.turns.spec import Metres, Mistake, Number, Spec, Whole
from game.turns.state import BATTLE
from game.world.records import saved_as
from game.world.world import World

T = TypeVar("T")
Degrees = Annotated[Whole, Field(ge=1, le=180)]
Share = Annotated[Number, Field(gt=0, le=1)]


class ByBand(Keyed[T], Generic[T]):
    point_blank: T
    short: T
    medium: T
    long: T
    extreme: T


# Named, rather than used as `ByBand[...]`, so that they can be pickled for worker processes.
class BandLimits(ByBand[Metres]):
    pass


class BandModifiers(ByBand[Bonus]):
    pass


class BySize(Keyed[Bonus]):
    tiny: Bonus
    small: Bonus
    medium: Bonus
    large: Bonus
    huge: Bonus


class ByAlert(Keyed[Bonus]):
    surprised: Bonus
    normal: Bonus
    alert: Bonus


class ByGround(Keyed[int]):
    rough: Whole
    dense: Whole
    hazard: Whole
    rubble: Whole


class TurnLimits(Spec):
    slow: Degrees
    brisk: Degrees
    fast: Degrees


class TurnSpeeds(Spec):
    slow: Speed
    brisk: Speed


class TargetSpeed(Spec):
    speed: Speed
    modifier: Bonus


class Margins(Spec):
    spin: Annotated[Whole, Field(ge=1)]
    crash: Whole


class TightTurn(Spec):
    base: Whole
    step: Degrees
    most: Degrees


class Based(Spec):
    base: Whole


class Dangerous(Based):
    danger: Bonus


class ShortLoop(Based):
    behind: Metres


class HalfLoop(Based):
    roll: Whole
    unrolled: Bonus


class HardBrake(Based):
    move: Share
    speed: Speed
    evasion: Whole


class WideTurn(Based):
    move: Share
    least: Degrees
    slows: WholeDice


class Crab(Based):
    wheels: Whole
    slows: WholeDice


class Pursuit(Spec):
    arc: Degrees
    heading: Degrees
    speed: Speed
    clear_by: Metres


class OnFoot(Spec):
    speed: Speed
    size: Size
    wreck: Skill
    boarding_speed: Speed
    boarding_gap: Metres


class Built(Spec):
    hull: Annotated[Whole, Field(ge=1)]
    armour: Whole


class Smoke(Spec):
    radius: Annotated[Metres, Field(le=100)]
    rounds: Annotated[Whole, Field(ge=1)]


@saved_as("dicecode.house")
class House(HouseSpec):
    ruleset = "dicecode"

    initiative_each_round: bool
    alert: ByAlert
    metres_per_point: Annotated[Number, Field(gt=0, le=100)]
    turn_limits: TurnLimits
    turn_speeds: TurnSpeeds
    reverse: Speed
    terrain: ByGround
    bands: BandLimits
    range: BandModifiers
    size: BySize
    cover: Bonus
    slow_target: TargetSpeed
    fast_target: TargetSpeed
    burst: Bonus
    ram_size_step: Whole
    after_collision: Speed
    end_faces: Degrees
    special_penalty: WholeDice
    crew_hit: Skill
    fire: Skill
    jammed_arc: Degrees
    accident: Margins
    spin: Degrees
    coasting: WholeDice
    out_of_control: Bonus
    tight_turn: TightTurn
    instant_180: Dangerous
    zigzag: Based
    barrel_roll: Based
    short_loop: ShortLoop
    half_loop: HalfLoop
    hard_brake: HardBrake
    cobra: Based
    wide_turn: WideTurn
    full_spin: Dangerous
    crab: Crab
    pursuit: Pursuit
    least_airspeed: Speed
    on_foot: OnFoot
    building: Built
    object: Built
    outer_zone: Annotated[Number, Field(gt=1, le=10)]
    smoke: Smoke

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        limits = [self.bands[band] for band in Band]
        if limits != sorted(set(limits)) or self.accident.spin > self.accident.crash:
            raise Mistake("bad_value", msg("range bands and accident margins must each grow from first to last"))
        return self

    @cached_property
    def band_limits(self) -> tuple[float, ...]:
        return tuple(self.bands[band] for band in Band)


def house_of(world: World) -> House:
    return world.get(BATTLE, House)
