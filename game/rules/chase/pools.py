"""Pools of dice, and the driving test (C1, C3, C9)."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from game.dice import Chances, Code, Dice, Modifier, Request, explore, itemised
from game.rules.chase.components import Condition, activity_of, driver_of
from game.rules.chase.house import house_of
from game.rules.chase.ladders import Density, Equipment, Perk
from game.rules.chase.models import Design
from game.rules.chase.pack import stretch_of
from game.rules.chase.wording import FITTINGS, VISIBILITIES, WEATHERS
from game.text import Message, msg
from game.turns.events import Tone, Verdict
from game.turns.forecast import Outcome
from game.turns.rulings import ruled
from game.world.units import name_of
from game.world.world import World

HIT_FROM = 5
MOST_MODIFIED = 5
SHOOTING_DRIVER = -2
DRIVING = msg("Driving")


def item(label: Message, dice: int, rule: str) -> Modifier:
    return Modifier(label, Code(dice, hit_from=HIT_FROM), rule)


def pool(
    label: Message, rule: str, unit: int, base: Iterable[Modifier], modifiers: Iterable[Modifier | None] = ()
) -> Request:
    """Modifiers come to at most 5 dice either way. Mobility is part of the `base`, and so is not counted (C1)."""
    first, *rest = base
    changes = itemised(*modifiers)
    total = sum(change.value.dice for change in changes)
    limit = item(msg("Limit on modifiers"), max(-MOST_MODIFIED, min(MOST_MODIFIED, total)) - total, "C1")
    return Request(label, rule, (first, *(one for one in (*rest, *changes, limit) if one.value)), unit)


def ruled_dice(world: World, unit: int, test: Literal["fire", "piloting"]) -> list[Modifier]:
    return [item(one.label, one.value.pips, one.rule) for one in ruled(world, unit, test)]


def fitting(world: World, unit: int, fitted: Equipment | Perk) -> Modifier | None:
    """The dice of a piece of equipment or a perk, if the vehicle has it (C2)."""
    design = world.get(unit, Design)
    has_it = fitted in design.equipment or fitted in design.perks
    return item(FITTINGS[fitted], house_of(world).bonus[fitted], "C2") if has_it else None


def murk(world: World, unit: int) -> Modifier | None:
    if Equipment.NIGHT_VISION in world.get(unit, Design).equipment:
        return None
    visibility = stretch_of(world, unit).visibility
    return item(VISIBILITIES[visibility], house_of(world).visibility[visibility], "C3")


def mobility(world: World, unit: int) -> Modifier:
    return item(msg("Mobility"), world.get(unit, Design).mobility, "C2")


def autopilot(world: World, unit: int, rule: str) -> Modifier:
    return item(msg("Autopilot"), world.get(unit, Design).autopilot, rule)


def driving_pool(world: World, unit: int, label: Message, rule: str, *extras: Modifier | None) -> Request:
    """Of a driver and an autopilot, whichever has more dice drives (C3, C12)."""
    design, stretch, driver = world.get(unit, Design), stretch_of(world, unit), driver_of(world, unit)
    base, modifiers = [autopilot(world, unit, "C3")], [murk(world, unit), *extras, *ruled_dice(world, unit, "piloting")]
    if driver:
        skills, lost = driver.character, SHOOTING_DRIVER * (driver.name in activity_of(world, unit).shooters)
        if not design.autopilot or skills.agility + skills.piloting + lost >= design.autopilot:
            base = [item(msg("Agility"), skills.agility, "C3"), item(msg("Piloting"), skills.piloting, "C3")]
            modifiers.append(item(msg("The driver attacked"), lost, "C12"))
    if Perk.ALL_WEATHER not in design.perks:
        modifiers.append(item(WEATHERS[stretch.weather], house_of(world).weather[stretch.weather], "C3"))
    if stretch.traffic.rank >= Density.DENSE.rank:
        modifiers.append(fitting(world, unit, Perk.NIMBLE))
    return pool(label, rule, unit, (*base, mobility(world, unit)), modifiers)


def threshold_of(world: World, unit: int) -> int:
    return house_of(world).threshold[stretch_of(world, unit).traffic]


def threshold(hits: int, rule: str) -> Request:
    return Request.plain(msg("Threshold"), Code(pips=hits), rule)


class Throw(NamedTuple):
    hits: int
    mishap: bool  # it calls for an accident test (C9)


class DrivingTest(NamedTuple):
    request: Request
    free_ones: int

    def roll(self, dice: Dice) -> Throw:
        hits, ones = dice.total_counting(self.request, 1)
        return Throw(hits, not hits or ones - self.free_ones > hits)

    @property
    def chances(self) -> Chances[Throw]:
        return _throws(self.request.code, self.free_ones)


@lru_cache(maxsize=256)
def _throws(code: Code, free_ones: int) -> Chances[Throw]:
    return explore(DrivingTest(Request.plain(DRIVING, code, "C3"), free_ones).roll)


@lru_cache(maxsize=256)
def hit_chances(code: Code) -> Chances[int]:
    return explore(lambda dice: dice.total(Request.plain(DRIVING, code, "C1")))


def driving_test(world: World, unit: int, *extras: Modifier | None, named: bool = False) -> DrivingTest:
    """A test is `named` after its vehicle when two are rolled together."""
    condition = world.get(unit, Condition)
    owed = item(msg("Hindered"), -condition.hindered, "C5"), item(msg("Forced error"), -condition.forced, "C8")
    label = msg("{unit}", unit=name_of(world, unit)) if named else DRIVING
    return DrivingTest(driving_pool(world, unit, label, "C3", *extras, *owed), house_of(world).free_ones)


def shake_off(world: World, *units: int) -> None:
    """Dice are lost from one driving test only (C5, C8)."""
    for unit in units:
        world.change(unit, Condition, hindered=0, forced=0)


def net_outcomes(net: Chances[int]) -> tuple[Outcome, ...]:
    """The first three count as making it."""
    counted = net.map(lambda hits: max(0, min(3, hits)))
    return (
        Outcome("net_3", Verdict(msg("3+ net"), Tone.GOOD), counted[3]),
        Outcome("net_2", Verdict(msg("2 net"), Tone.HIT), counted[2]),
        Outcome("net_1", Verdict(msg("1 net"), Tone.HALF), counted[1]),
        Outcome("net_0", Verdict(msg("0 net"), Tone.PLAIN), counted[0]),
    )
