"""The one kind of test: a d10 and a skill, against a difficulty (T1)."""

from functools import lru_cache
from typing import NamedTuple

from game.common.verdicts import FAILED, HIT, MISS, PASSED, pass_or_fail
from game.dice import NO_FLOOR, Code, Dice, Modifier, Request, explore, itemised
from game.rules.throttle.house import house_of
from game.rules.throttle.vehicle import Member, pilot_of
from game.text import Message, msg
from game.turns.events import Verdict
from game.turns.forecast import Check, Outcome
from game.turns.rulings import ruled
from game.world.world import World

D10 = Code(1, sides=10, floor=NO_FLOOR)
DIE = Modifier(msg("Die"), D10, "T1")


def term(label: Message, points: int, rule: str) -> Modifier:
    return Modifier(label, Code(pips=points), rule)


class Trial(NamedTuple):
    """A test to be made."""

    roll: Request
    difficulty: Request

    @property
    def mark(self) -> int:
        return self.difficulty.code.pips

    def passes(self, dice: Dice) -> bool:
        return dice.reaches(self.roll, self.mark)

    @property
    def chance(self) -> float:
        return _chance(self)

    @property
    def check(self) -> Check:
        return Check(self.roll, self.difficulty, pass_or_fail(self.chance))

    @property
    def attack(self) -> Check:
        outcomes = Outcome("hit", HIT, self.chance), Outcome("miss", MISS, max(0.0, 1 - self.chance))
        return Check(self.roll, self.difficulty, outcomes)

    @property
    def workings(self) -> tuple[Message, ...]:
        """For the log, where a roll shows only its sum."""
        return (*workings(self.roll), *workings(self.difficulty))


@lru_cache(maxsize=1024)
def _chance(test: Trial) -> float:
    return explore(test.passes)[True]


def trial(roll: Request, base: int, *terms: Modifier) -> Trial:
    return Trial(roll, Request(msg("Difficulty"), roll.rule, (term(msg("Base"), base, "T1"), *itemised(*terms))))


def skill_roll(skill: Message, level: int, rule: str, *terms: Modifier, unit: int | None = None) -> Request:
    return Request(skill, rule, (DIE, term(skill, level, "T1"), *itemised(*terms)), unit)


def wounds(world: World, member: Member) -> Modifier:
    return term(msg("Wounded"), -member.wounds * house_of(world).wound, "T10")


def piloting(world: World, unit: int, rule: str, *terms: Modifier) -> Trial:
    """`terms` are added to the difficulty."""
    pilot = pilot_of(world, unit)
    roll = skill_roll(
        msg("Piloting"), pilot.piloting, rule, wounds(world, pilot), *ruled(world, unit, "piloting"), unit=unit
    )
    return trial(roll, house_of(world).difficulty.other, *terms)


def verdict_on(passed: bool) -> Verdict:
    return PASSED if passed else FAILED


def workings(request: Request) -> tuple[Message, ...]:
    """A line that lists a sum's items, if it has any besides its die and its skill, or its base."""
    first, *rest = request.items
    if all(item.label == request.label for item in rest):
        return ()
    line = msg("{title}: {verdict}", title=request.label, verdict=str(first.value))
    for item in rest:
        value = item.value.signed.replace("-", "−")
        line = msg("{sum}, {item} {value} ({rule})", sum=line, item=item.label, value=value, rule=item.rule)
    return (line,)
