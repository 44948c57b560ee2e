"""Dodging a shot, a ram or a boarding (W1, W12, W19).

A dodge is never ordered: a vessel under way dodges whatever would strike it, for as long as that can succeed.
"""

from enum import Enum, auto

from game.dice import Dice
from game.rules.windship.components import Helm
from game.rules.windship.grades import Grade, Roll, modifier, roll
from game.rules.windship.models import Pace
from game.rules.windship.modifiers import FLAIR, further_actions, piloting
from game.rules.windship.vessel import can_steer, going, pace_of
from game.text import Message, msg
from game.world.world import World


class Dodge(Enum):
    UNTRIED = auto()
    FAILED = auto()
    HALF = auto()
    CLEAR = auto()

    def of(self, damage: int) -> int:
        return 0 if self is Dodge.CLEAR else damage // 2 if self is Dodge.HALF else damage


def dodges(world: World, target: int, attacker: Message, figure: int, most: int) -> tuple[Roll, ...]:
    """The target's next dodges, each taking the whole of the attacker's figure."""
    if pace_of(world, target) is Pace.STOPPED or not can_steer(world, target):
        return ()
    helm = world.get(target, Helm)
    items = (*piloting(world, target, helm.pace, going(world, target)), modifier(attacker, -figure, "W12"))
    found: list[Roll] = []
    for count in range(most):
        extra = further_actions(world, 1 + helm.dodges + count), FLAIR if helm.flair and not count else None
        if not (test := roll(world, target, msg("Dodge"), "W12", *items, *extra)).chance:
            break
        found.append(test)
    return tuple(found)


def resolve_dodge(test: Roll | None, dice: Dice) -> Dodge:
    if not test:
        return Dodge.UNTRIED
    grade = test.made(dice)
    return Dodge.HALF if grade is Grade.PARTIAL else Dodge.CLEAR if grade.passes else Dodge.FAILED


def count_dodge(world: World, unit: int, test: Roll | None, dodge: Dodge) -> tuple[Message, ...]:
    """Charge a dodge to the pilot, and say how it went."""
    if not test or dodge is Dodge.UNTRIED:
        return ()
    world.change(unit, Helm, dodges=world.get(unit, Helm).dodges + 1, flair=False)
    words = {Dodge.FAILED: msg("Not dodged"), Dodge.HALF: msg("Half dodged"), Dodge.CLEAR: msg("Dodged")}
    return (msg("{title}: {verdict}", title=words[dodge], verdict=test.note),)
