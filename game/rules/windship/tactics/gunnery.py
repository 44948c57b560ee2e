"""What a broadside is worth, and at which part."""

from collections.abc import Iterable, Iterator

from game.common.stakes import stake
from game.rules.windship.broadside import broadside_chances
from game.rules.windship.components import Structure
from game.rules.windship.damage import POOLS, points_left
from game.rules.windship.gunnery import Fire
from game.rules.windship.listing import fire_order
from game.rules.windship.models import Part
from game.rules.windship.sighting import take_sighting
from game.rules.windship.vessel import design_of, has_power
from game.turns.duties import duty_of
from game.turns.objectives import Goal, objectives_of
from game.turns.orders import IllegalOrder, Order
from game.world.units import name_of, side_of
from game.world.world import World

SINKING = 20.0
BURNING = 6.0
SCENERY = 0.2  # the weight of a building that no objective names
HAND = 0.9  # of a hand's share of the hull
# What putting a part out of action is worth, as a share of the hull that is left.
CRIPPLING = {Part.SAILS: 0.25, Part.MASTS: 0.35, Part.GENERATOR: 0.1}
RUNAWAY = 3.0  # multiplies that, if the target has somewhere to be
WORTH_A_RELOAD = 1.0


def weight_of(world: World, unit: int, target: int) -> float:
    return stake(world, unit, target) or (SCENERY if world.has(target, Structure) else 1.0)


def is_runner(world: World, unit: int) -> bool:
    aims = objectives_of(world, side_of(world, unit))
    return duty_of(world, unit).is_running or any(
        aim.goal in (Goal.ESCAPE, Goal.REACH) and unit in aim.subjects for aim in aims
    )


def broadsides(world: World, unit: int, targets: Iterable[int]) -> Iterator[tuple[float, Order]]:
    for target in targets:
        try:
            sighting = take_sighting(world, unit, target)
        except IllegalOrder:
            continue
        for part in Part:
            if points_left(world, target, part):
                worth = worth_of(world, Fire(unit, target, part, sighting)) * weight_of(world, unit, target)
                yield worth - WORTH_A_RELOAD, fire_order(name_of(world, unit), part).having(name_of(world, target))


def worth_of(world: World, fire: Fire) -> float:
    target, pool = fire.target, POOLS[fire.part]
    tallies, left = broadside_chances(fire.broadside(world)), points_left(world, target, pool)
    done, finished = (
        tallies.mean(lambda tally: min(tally.points, left)),
        tallies.mean(lambda tally: tally.points >= left),
    )
    burning = BURNING * tallies.mean(lambda tally: tally.burns)
    if pool is Part.HULL:
        return done + SINKING * finished + burning
    hull = points_left(world, target)
    if pool is Part.CREW:
        return (HAND * done / design_of(world, target).complement + finished) * hull + burning
    prize = CRIPPLING[pool] * hull
    spare = points_left(world, target, Part.SAILS) if pool is Part.GENERATOR else has_power(world, target)
    if is_runner(world, target):
        prize *= RUNAWAY / (1 + bool(spare))
    return prize * (done / left + finished) / 2 + burning
