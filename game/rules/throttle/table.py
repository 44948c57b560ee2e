"""The integrity table, and the odds of being sent to it (T7, T8, T9)."""

from collections.abc import Mapping
from dataclasses import replace
from enum import IntEnum
from functools import lru_cache

from game.dice import Chances, Dice, Modifier, Request, Table, explore, itemised
from game.rules.throttle.danger import dangers
from game.rules.throttle.skills import D10, DIE
from game.rules.throttle.vehicle import Condition, Structure
from game.text import Message, msg
from game.turns.events import Chart, Line, Tone, Verdict
from game.turns.forecast import Forecast, Pool
from game.world.units import is_fighting, name_of
from game.world.world import World


class Row(IntEnum):
    """Each is the least roll that lands on it."""

    HOLDS = 1
    MINOR = 3
    MAJOR = 5
    COASTS = 7
    CRASHES = 9
    EXPLODES = 11

    @property
    def span(self) -> str:
        return f"{self:d}+" if self is Row.EXPLODES else f"{self:d}–{self + 1}"

    @property
    def fights_on(self) -> bool:
        return self < Row.COASTS


TABLE = Table(tuple(Row)[1:], tuple(Row))
# Each line's name in the log, and what the table says of it.
LINES = {
    Row.HOLDS: (msg("Fights on"), msg("Fights on"), Tone.GOOD),
    Row.MINOR: (msg("Minor loss"), msg("Fights on, less a minor system"), Tone.HALF),
    Row.MAJOR: (msg("Major loss"), msg("Fights on, less a major system"), Tone.HALF),
    Row.COASTS: (msg("Out, coasting"), msg("Out, and coasts on"), Tone.BAD),
    Row.CRASHES: (msg("Out, stopping"), msg("Out, and stops or crashes"), Tone.BAD),
    Row.EXPLODES: (msg("Explodes"), msg("Explodes"), Tone.BAD),
}
VERDICTS = {row: Verdict(name, tone) for row, (name, _, tone) in LINES.items()}


def integrity_roll(world: World, unit: int) -> Request:
    extra = Modifier(msg("Weakened"), D10, "T8") if world.get(unit, Condition).weakened else None
    return Request(msg("Integrity roll"), "T7", itemised(DIE, extra, *dangers(world, unit)), unit)


def resolve_integrity(roll: Request, dice: Dice) -> Row:
    return dice.read(roll, TABLE)


@lru_cache(maxsize=256)
def row_chances(roll: Request) -> Chances[Row]:
    return explore(lambda dice: resolve_integrity(roll, dice))


def chart(title: Message, roll: Request, landed: Row) -> Chart:
    lines = tuple(Line(row.span, Verdict(text, tone), row_chances(roll)[row]) for row, (_, text, tone) in LINES.items())
    return Chart(title, lines, TABLE.rows.index(landed))


def knockout_chance(world: World, unit: int) -> float:
    """Of the roll that it would make where it is now."""
    return row_chances(integrity_roll(world, unit)).mean(lambda row: not row.fights_on)


def with_stakes(forecast: Forecast, world: World, damage: Mapping[int, Chances[int]]) -> Forecast:
    """Add damage to a forecast, with the chances of forcing a roll on the table and of what that roll decides."""
    pools, risks = {}, []
    for victim, harm in damage.items():
        name, left = name_of(world, victim), world.get(victim, Condition).integrity
        if world.has(victim, Structure):
            pools[victim] = Pool(msg("Integrity"), left, msg("brings it down"))
            continue
        pools[victim] = Pool(msg("Integrity"), left, msg("forces an integrity roll"))
        forced = sum(chance for points, chance in harm.of.items() if points >= left)
        risks.append((msg("{unit} rolls for integrity", unit=name), forced))
        if is_fighting(world, victim):
            risks.append((msg("{unit} is knocked out", unit=name), forced * knockout_chance(world, victim)))
        else:
            blown = row_chances(integrity_roll(world, victim))[Row.EXPLODES]
            risks.append((msg("{unit} explodes", unit=name), forced * blown))
    damage, pools = {**forecast.damage, **damage}, {**forecast.pools, **pools}
    return replace(forecast, damage=damage, pools=pools, risks=(*forecast.risks, *risks))
