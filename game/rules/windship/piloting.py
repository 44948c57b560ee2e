"""The manoeuvres, and what comes of the test for one (W12, W13)."""

from enum import Enum, StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from game.dice import Chances, Dice, explore
from game.frozen import frozen
from game.rules.windship.components import Helm
from game.rules.windship.grades import Grade, Roll, modifier, opposed, roll
from game.rules.windship.models import PACES, Pace
from game.rules.windship.modifiers import FLAIR, piloting
from game.rules.windship.vessel import design_of, is_airborne
from game.rules.windship.weather import is_rough
from game.text import Message, msg
from game.turns.events import Flourish
from game.world.terrain import Ground
from game.world.world import World

STRAIN = 5
MISHAP = 10
SECOND_TEST = -5
THIRD_TEST = -10


class Manoeuvre(StrEnum):
    HOLD = "hold"
    ONE_STEP = "one_step"
    TWO_STEPS = "two_steps"
    SHARP_TURN = "sharp_turn"
    RIGHT_ANGLE = "right_angle"
    ABOUT_TURN = "about_turn"
    LEAVE = "leave"
    MOOR = "moor"
    BACK = "back"
    SLALOM = "slalom"
    DIVE = "dive"
    LOOP = "loop"
    LEVEL = "level"
    OVERTAKE = "overtake"
    RAM = "ram"
    BOARD = "board"


class Terms(NamedTuple):
    """A `steady` manoeuvre is one that needs its pace kept up (W13)."""

    label: Message
    modifier: int
    steady: bool = False
    flourish: Flourish = Flourish.NONE


TERMS = {
    Manoeuvre.HOLD: Terms(msg("Hold the pace"), 0),
    Manoeuvre.ONE_STEP: Terms(msg("Change of pace"), -3),
    Manoeuvre.TWO_STEPS: Terms(msg("Double change of pace"), -5),
    Manoeuvre.SHARP_TURN: Terms(msg("Sharp turn"), -3),
    Manoeuvre.RIGHT_ANGLE: Terms(msg("Right-angle turn"), -5),
    Manoeuvre.ABOUT_TURN: Terms(msg("About-turn"), -7),
    Manoeuvre.LEAVE: Terms(msg("Cast off"), -3),
    Manoeuvre.MOOR: Terms(msg("Moor"), -3),
    Manoeuvre.BACK: Terms(msg("Back off"), -3),
    Manoeuvre.SLALOM: Terms(msg("Slalom"), -5, flourish=Flourish.WEAVE),
    Manoeuvre.DIVE: Terms(msg("Dive"), -5, steady=True),
    Manoeuvre.LOOP: Terms(msg("Loop"), -21, steady=True, flourish=Flourish.LOOP),
    Manoeuvre.LEVEL: Terms(msg("Draw level"), 0, steady=True),
    Manoeuvre.OVERTAKE: Terms(msg("Overtake"), 0, steady=True),
    Manoeuvre.RAM: Terms(msg("Ram"), -7, steady=True),
    Manoeuvre.BOARD: Terms(msg("Grapple and board"), -7, steady=True),
}
# A dive has a target only when it is also drawing level.
_OPPOSED = (Manoeuvre.LEVEL, Manoeuvre.OVERTAKE, Manoeuvre.DIVE)
_ALOFT = {Manoeuvre.LEAVE: msg("Take off"), Manoeuvre.MOOR: msg("Touch down")}


def label_of(manoeuvre: Manoeuvre, *, aloft: bool) -> Message:
    return _ALOFT[manoeuvre] if aloft and manoeuvre in _ALOFT else TERMS[manoeuvre].label


class Upshot(Enum):
    DONE = auto()
    HALVED = auto()
    STRAINED = auto()
    RECOVERED = auto()
    SLOWED = auto()
    CAPSIZED = auto()
    MISHAP = auto()

    @property
    def done(self) -> bool:
        return self in (Upshot.DONE, Upshot.HALVED, Upshot.STRAINED)

    @property
    def damage(self) -> int:
        if self is Upshot.MISHAP:
            return MISHAP
        return STRAIN if self in (Upshot.STRAINED, Upshot.SLOWED, Upshot.CAPSIZED) else 0


@frozen
class Trial:
    """The situation of a piloting test. There is a `third` only at top pace."""

    first: Roll
    second: Roll
    third: Roll | None
    strains: bool


def trial_of(
    world: World, unit: int, manoeuvre: Manoeuvre, pace: Pace, grounds: list[Ground], target: int | None = None
) -> Trial | None:
    """None if it needs no test. A change of pace is tested at the faster of the two."""
    helm, terms = world.get(unit, Helm), TERMS[manoeuvre]
    if manoeuvre is Manoeuvre.HOLD and (pace is Pace.STOPPED or not (pace is Pace.TOP or grounds or is_rough(world))):
        return None
    items = piloting(world, unit, PACES[max(pace.step, helm.pace.step)], grounds)
    attempt = modifier(label_of(manoeuvre, aloft=is_airborne(world)), terms.modifier, "W12")
    rival = design_of(world, target).skills.pilot if target is not None and manoeuvre in _OPPOSED else None
    opposition = None if rival is None else opposed(world, msg("Enemy pilot"), rival)
    second, third = msg("Recovery"), msg("Staying upright")
    return Trial(
        roll(world, unit, msg("Piloting"), "W12", *items, attempt, opposition, FLAIR if helm.flair else None),
        roll(world, unit, second, "W13", *items, modifier(second, SECOND_TEST, "W13")),
        roll(world, unit, third, "W13", *items, modifier(third, THIRD_TEST, "W13")) if helm.pace is Pace.TOP else None,
        terms.steady or pace.step > helm.pace.step,
    )


class Result(NamedTuple):
    grade: Grade
    upshot: Upshot


def resolve_trial(trial: Trial, dice: Dice) -> Result:
    match grade := trial.first.made(dice):
        case Grade.CRITICAL | Grade.SUCCESS:
            return Result(grade, Upshot.DONE)
        case Grade.PARTIAL:
            return Result(grade, Upshot.STRAINED if trial.strains else Upshot.HALVED)
        case Grade.FAILURE if trial.second.made(dice).passes:
            return Result(grade, Upshot.RECOVERED)
        case Grade.FAILURE if trial.third and not trial.third.made(dice).passes:
            return Result(grade, Upshot.CAPSIZED)
        case Grade.FAILURE:
            return Result(grade, Upshot.SLOWED)
    return Result(grade, Upshot.MISHAP)


@lru_cache(maxsize=2048)
def trial_chances(trial: Trial | None) -> Chances[Upshot]:
    """A manoeuvre that needs no test is simply done."""
    return explore(lambda dice: resolve_trial(trial, dice).upshot if trial else Upshot.DONE)
