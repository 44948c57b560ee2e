"""Dice less armour, off integrity (T6, T7, T10)."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.dice import Chances, Code, Dice, Request, explore
from game.rules.throttle.house import house_of
from game.rules.throttle.vehicle import Condition, armour_of
from game.text import Message, msg
from game.world.units import name_of
from game.world.world import World


class Blow(NamedTuple):
    dice: Code
    armour: int
    rule: str

    @property
    def shown(self) -> Message:
        return msg("{dice} less armour {armour}", dice=str(self.dice), armour=self.armour)


def impact(world: World, victim: int, steps: int, extra: int = 0) -> Blow:
    """A die for each step of speed, and at least one (T10)."""
    return Blow(Code(max(1, steps) * house_of(world).impact_dice, extra, sides=10), armour_of(world, victim), "T10")


def resolve_blow(blow: Blow, dice: Dice) -> int:
    return max(0, dice.total(Request.plain(msg("Damage"), blow.dice, blow.rule)) - blow.armour)


@lru_cache(maxsize=512)
def blow_chances(blow: Blow) -> Chances[int]:
    return explore(lambda dice: resolve_blow(blow, dice))


def take(world: World, victim: int, blow: Blow, harm: int) -> Message:
    """Take off what a blow came to, and say so. The caller tells its event, and then calls `integrity.settle`."""
    condition, name = world.get(victim, Condition), name_of(world, victim)
    left = max(0, condition.integrity - harm)
    world.put(victim, replace(condition, integrity=left))
    if not harm:
        return msg("Armour {armour}: {unit} is unharmed", armour=blow.armour, unit=name)
    return msg(
        "Armour {armour}: {unit} takes {points}, and has {left} integrity left",
        armour=blow.armour,
        unit=name,
        points=harm,
        left=left,
    )
