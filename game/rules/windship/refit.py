"""The bill after the battle (W20)."""

from typing import NamedTuple

from game.dice import Dice, Table, explore
from game.frozen import frozen
from game.rules.windship.components import Condition
from game.rules.windship.grades import Grade, Roll, modifier, roll, skill
from game.rules.windship.house import house_of, share_of
from game.rules.windship.vessel import design_of, percent_lost
from game.text import Message, msg
from game.text.message import percent
from game.turns.panels import Ledger
from game.world.units import Unit
from game.world.world import World

MULTIPLIERS = Table((51, 81), (100, 150, 200))  # per cent, by the percentage of the hull lost
POINTS_A_DEGREE = 3


@frozen
class Refit:
    """`work` is the test for the work after 0, 1, 2 and 3 degrees of planning."""

    lost: int
    materials: int
    planning: Roll
    work: tuple[Roll, ...]


class Prospects(NamedTuple):
    planning: float
    work: float
    points_a_day: float


def refit_of(world: World, unit: int) -> Refit:
    design = design_of(world, unit)
    lost, multiplier = design.hull - world.get(unit, Condition).hull, MULTIPLIERS[percent_lost(world, unit)]
    engineer, damage = skill(msg("Engineer"), design.skills.engineer), msg("Hull damage")
    plans = (modifier(msg("Planning"), degrees * house_of(world).planning, "W20") for degrees in range(4))
    return Refit(
        lost,
        share_of(design.price * lost, multiplier) // design.hull,
        roll(world, unit, msg("Planning"), "W20", engineer, modifier(damage, -share_of(lost, multiplier), "W20")),
        tuple(roll(world, unit, msg("Work"), "W20", engineer, modifier(damage, -lost, "W20"), plan) for plan in plans),
    )


def resolve_refit(refit: Refit, dice: Dice) -> Grade:
    return refit.work[refit.planning.made(dice).degrees].made(dice)


def prospects(refit: Refit) -> Prospects:
    work = explore(lambda dice: resolve_refit(refit, dice))
    return Prospects(
        refit.planning.chance,
        work.mean(lambda grade: grade.passes),
        work.mean(lambda grade: POINTS_A_DEGREE * grade.degrees),
    )


def ledger(world: World) -> Ledger | None:
    """For each vessel that is damaged, and still there to be mended."""
    damaged = [unit for unit, _ in world.all(Unit) if 0 < world.get(unit, Condition).hull < design_of(world, unit).hull]
    headings = msg("Hull lost"), msg("Burnt"), msg("Materials"), msg("Planning"), msg("Work"), msg("Points a day")
    note = msg(
        "Materials are in the coin of the vessel’s price. Planning and work are the engineer’s chances, "
        "which fall with each point of hull lost."
    )
    rows = tuple((one, _row(world, one)) for one in damaged)
    return Ledger(msg("Refit (W20)"), headings, rows, note) if damaged else None


def _row(world: World, unit: int) -> tuple[Message | str, ...]:
    refit = refit_of(world, unit)
    odds = prospects(refit)
    figures = map(str, (refit.lost, world.get(unit, Condition).burnt, refit.materials))
    return (*figures, percent(odds.planning), percent(odds.work), msg("mean {points}", points=float(odds.points_a_day)))
