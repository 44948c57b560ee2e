"""Scores, and how an attack's is compared with a defence (S3, S4)."""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from game.dice import NO_FLOOR, Chances, Code, Dice, Modifier, Request, Table, explore, itemised
from game.rules.salvo.house import House, house_of
from game.rules.salvo.models import Design
from game.rules.salvo.ships import Ship, Torpedo, gun_of, weapon_of
from game.rules.salvo.weapons import LASERS
from game.text import Message, msg
from game.turns.rulings import ruled
from game.world.geometry import band_of
from game.world.world import World

D100 = Modifier(msg("Roll"), Code(1, sides=100, floor=NO_FLOOR), "S4")
_RANGES = (msg("Short range"), msg("Medium range"), msg("Long range"))


class Result(IntEnum):
    """Its value is what the damage is multiplied by."""

    MISS = 0
    HIT = 1
    DOUBLE = 2


class Defence(NamedTuple):
    """A flat score, which a dodge may better."""

    least: int
    dodge: Request | None = None


def _bonus(label: Message, points: int, rule: str) -> Modifier:
    return Modifier(label, Code(pips=points), rule)


def flying(world: World, unit: int) -> tuple[Modifier, ...]:
    """What a pilot adds, to attack and to dodge alike (S3)."""
    return (
        _bonus(msg("Piloting"), world.get(unit, Ship).piloting, "S3"),
        _bonus(msg("Manoeuvrability"), world.get(unit, Design).manoeuvrability, "S3"),
        *ruled(world, unit, "piloting"),
    )


def aiming(world: World, unit: int, name: str, *, dodging: bool) -> tuple[Modifier, ...]:
    """What whoever fires a weapon adds (S3, S6)."""
    if not (weapon := weapon_of(world, unit, name)).is_turret:
        return *flying(world, unit), *ruled(world, unit, "fire")
    return (
        _bonus(msg("Weapon systems"), gun_of(world, unit, name).gunner or 0, "S3"),
        _bonus(msg("Aim bonus"), LASERS[weapon.kind].aim, "S8"),
        _bonus(msg("Its ship dodges"), house_of(world).dodging_turret * dodging, "S6"),
        *ruled(world, unit, "fire"),
    )


def ranging(house: House, gap: float, *, cover: bool) -> tuple[Modifier, ...]:
    band = band_of(gap, (house.bands.short, house.bands.medium))
    points = (house.range.short, house.range.medium, house.range.long)[band]
    return _bonus(_RANGES[band], points, "S4"), _bonus(msg("Cover"), house.cover * cover, "G4")


def attack_roll(unit: int, *items: Modifier) -> Request:
    return Request(msg("Attack"), "S4", itemised(D100, *items), unit)


def defence_of(world: World, target: int, *, dodging: bool) -> Defence:
    house = house_of(world)
    if world.has(target, Torpedo):
        return Defence(house.torpedo_score)
    if not (dodging and world.has(target, Ship)):
        return Defence(house.steady_score)
    return Defence(house.steady_score, Request(msg("Dodge"), "S3", itemised(D100, *flying(world, target)), target))


def roll_defence(defence: Defence, dice: Dice) -> int:
    return max(defence.least, dice.total(defence.dodge)) if defence.dodge else defence.least


def roll_attack(attack: Request | int, defence: int, margin: int, dice: Dice) -> Result:
    """Higher hits, and higher by `margin` is doubled. A torpedo comes with its score already rolled (S7)."""
    results = Table((1, margin), tuple(Result))
    return results[attack - defence] if isinstance(attack, int) else dice.read(attack, results, defence)


@lru_cache(maxsize=4096)
def result_chances(attack: Request | int, defence: Defence, margin: int) -> Chances[Result]:
    scores = explore(lambda dice: roll_defence(defence, dice))
    return scores.then(lambda score: explore(lambda dice: roll_attack(attack, score, margin, dice)))
