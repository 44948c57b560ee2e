"""What harming each thing is worth to a unit."""

from collections.abc import Iterable
from functools import lru_cache

from game.dice import Chances, Contest
from game.rules.dicecode.components import Condition, Structure
from game.rules.dicecode.people import is_bystander
from game.rules.dicecode.strike import Payload, Shot, damage_chances, hit_chances
from game.rules.dicecode.vehicle import scale_of
from game.turns.objectives import Goal, Objective
from game.world.units import side_of
from game.world.world import World

KILL = 10.0  # on top of the hull points
URGENT = 200.0
SCREEN = 0.8  # a point of it, against one of hull
# What the harm done to each kind of thing is multiplied by.
WANTED = 1.8
FRIEND = -1.5
IN_THE_WAY = 0.15


def weight(world: World, unit: int, victim: int) -> float:
    side = side_of(world, unit)
    aims = [objective for _, objective in world.all(Objective) if victim in objective.subjects]
    if side_of(world, victim) == side or any(aim.side == side and aim.goal is Goal.PROTECT for aim in aims):
        return FRIEND
    if any(aim.goal is Goal.DESTROY if aim.side == side else aim.goal is not Goal.DESTROY and aim.who for aim in aims):
        return WANTED
    if structure := world.find(victim, Structure):
        return IN_THE_WAY * structure.marked
    return 0.0 if is_bystander(world, victim) else 1.0


def harm_worth(world: World, victim: int, harm: Chances[int]) -> float:
    hull, scale = world.get(victim, Condition).hull, scale_of(world)
    return harm.mean(lambda points: _worth(points, hull, scale))


def shots_worth(world: World, victim: int, shots: Iterable[Shot]) -> float:
    """Each shot is reckoned as if it were alone, which is quick and close enough to choose by."""
    hull, scale, total = world.get(victim, Condition).hull, scale_of(world), 0.0
    for shot in shots:
        contests = hit_chances(shot.attack, shot.defence, shot.explosive).of.items()
        total += sum(chance * _hit_worth(shot.payload, contest, hull, scale) for contest, chance in contests if contest)
    return min(total, _worth(hull, hull, scale) + world.get(victim, Condition).screen / scale)


@lru_cache(maxsize=8192)
def _hit_worth(payload: Payload, contest: Contest, hull: int, scale: int) -> float:
    return damage_chances(payload, contest).mean(lambda hit: _worth(hit.harm, hull, scale) + SCREEN * hit.drain / scale)


def _worth(points: int, hull: int, scale: int) -> float:
    return hull / scale + KILL if points >= hull else points / scale
