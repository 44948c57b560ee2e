"""The test that a turn calls for (T5)."""

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from game.common.verdicts import FAILED, PASSED
from game.dice import Chances, Dice, Table, explore
from game.rules.throttle.house import house_of
from game.rules.throttle.models import Design
from game.rules.throttle.skills import Trial, piloting, term
from game.rules.throttle.vehicle import factor_of, gear
from game.text import msg
from game.turns.events import Tone, Verdict
from game.turns.forecast import Check, Outcome
from game.world.geometry import HAIR
from game.world.world import World


class Steered(Enum):
    """The values are the outcomes' names."""

    WELL = "success"
    WIDE = "failure"
    WILD = "control_lost"


VERDICTS = {
    Steered.WELL: PASSED,
    Steered.WIDE: Verdict(FAILED.label, Tone.HALF),
    Steered.WILD: Verdict(msg("Control lost"), Tone.BAD),
}


class Steering(NamedTuple):
    test: Trial
    margin: int  # of a failure that loses control

    @property
    def check(self) -> Check:
        outcomes = tuple(Outcome(way.value, VERDICTS[way], steering_chances(self)[way]) for way in Steered)
        return Check(self.test.roll, self.test.difficulty, outcomes)


def steering(world: World, unit: int, turn: float) -> Steering | None:
    """None for a slight turn. The pilot steers before the move action, so the speed is the one that it starts at."""
    house, factor = house_of(world), factor_of(world, unit)
    if abs(turn) <= house.turns.slight + HAIR:
        return None
    test = piloting(
        world,
        unit,
        "T5",
        term(msg("Sharp turn"), int(abs(turn) > house.turns.sharp + HAIR), "T5"),
        term(msg("Low speed {speed}", speed=gear(factor)), -int(abs(factor) <= house.speeds.low), "T5"),
        term(msg("High speed {speed}", speed=gear(factor)), int(abs(factor) >= house.speeds.high), "T5"),
        term(msg("Handling"), -world.get(unit, Design).handling, "T5"),
    )
    return Steering(test, house.control_margin)


def resolve_steering(attempt: Steering, dice: Dice) -> Steered:
    margins = Table((1 - attempt.margin, 0), (Steered.WILD, Steered.WIDE, Steered.WELL))
    return dice.read(attempt.test.roll, margins, attempt.test.mark)


@lru_cache(maxsize=512)
def steering_chances(attempt: Steering) -> Chances[Steered]:
    return explore(lambda dice: resolve_steering(attempt, dice))


def turn_on_failure(world: World, turn: float) -> float:
    return house_of(world).turns.slight * (1 if turn > 0 else -1)
