"""What a unit attends to: the enemies that are near, and among them those that it would gain most by harming."""

from collections.abc import Mapping
from dataclasses import replace

from game.common.errands import hunted_by
from game.common.stakes import WANTED, Priorities, stake
from game.turns.objectives import Objective
from game.turns.state import State
from game.world.units import Hidden, nearest_enemies

HEEDED = 6  # enemies
FOCUS = 0.35  # how much of the difference between two targets' worths it goes by
MOST = 3.0


def narrowed(view: State, unit: int, heeded: int = HEEDED, first: int | None = None) -> State:
    """With far enemies put out of mind, unless the mission turns on them, so that a big battle takes little longer.

    If `first` is an enemy, it counts as the nearest.
    """
    world = view.world.copy()
    named = {one for _, aim in world.all(Objective) if aim.who for one in aim.subjects[:heeded]}
    far = sorted(nearest_enemies(view.world, unit), key=lambda one: one != first)[heeded:]
    for enemy in set(far) - named - set(hunted_by(world, unit)):
        world.put(enemy, Hidden())
    return replace(view, world=world)


def focused(view: State, unit: int, worths: Mapping[int, float]) -> State:
    """`worths` is what a point of each target's hull is worth. The least of them counts as an ordinary enemy.

    If the mission singles one out, that is focus enough.
    """
    if any(stake(view.world, unit, one) == WANTED for one in worths):
        return view
    world, least = view.world.copy(), min(worths.values(), default=1)
    world.put(unit, Priorities({one: 1 + FOCUS * (min(MOST, worth / least) - 1) for one, worth in worths.items()}))
    return replace(view, world=world)
