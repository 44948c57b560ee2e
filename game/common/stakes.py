"""What the objectives make of harming something. For computer players."""

from collections.abc import Mapping
from typing import NamedTuple

from game.turns.duties import Duty, duty_of
from game.turns.objectives import Goal, Objective
from game.world.units import Landmark, allies_of, riders_of, side_of
from game.world.world import World

# What the harm is multiplied by. For an ordinary enemy that is 1.
WANTED = 1.8
FRIEND = -1.5


class Priorities(NamedTuple):
    """Stakes that a player has worked out for a unit. They are only ever put on it in its own copy of the view."""

    stakes: Mapping[int, float]


def stake(world: World, unit: int, victim: int) -> float | None:
    """None if it is neither a friend nor anything that an objective, its goal or its `Priorities` single out."""
    usual, own = _by_mission(world, unit, victim), world.find(unit, Priorities)
    return own.stakes.get(victim, usual) if own else usual


def _by_mission(world: World, unit: int, victim: int) -> float | None:
    allies = allies_of(world, side_of(world, unit))
    if not world.table(Objective) and not world.table(Duty):
        return FRIEND if side_of(world, victim) in allies else None
    aboard = {victim, *riders_of(world, victim)}
    aims = [objective for _, objective in world.all(Objective) if not aboard.isdisjoint(objective.subjects)]
    if side_of(world, victim) in allies or any(aim.side in allies and aim.goal is Goal.PROTECT for aim in aims):
        return FRIEND
    if not aboard.isdisjoint(duty_of(world, unit).hunt):
        return WANTED
    if any(
        aim.goal is Goal.DESTROY if aim.side in allies else aim.goal is not Goal.DESTROY and aim.who for aim in aims
    ):
        return WANTED
    if world.has(victim, Landmark) and any(aim.goal is Goal.DESTROY for aim in aims):
        return FRIEND  # wrecking it would do the enemy's work
    return None
