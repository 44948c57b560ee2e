"""Buildings and objects as targets (G4)."""

from collections.abc import Callable
from dataclasses import replace

from game.turns.objectives import Goal, objectives_of
from game.world.terrain import Feature, Ground
from game.world.units import enemies_of, landmarks, side_of
from game.world.world import World


def bring_down(world: World, structure: int) -> None:
    """An object leaves nothing, and anything else leaves rubble."""
    if (feature := world.get(structure, Feature)).kind is Ground.OBJECT:
        world.drop(structure, Feature)
    else:
        world.put(structure, replace(feature, kind=Ground.RUBBLE))


def worth_attacking(world: World, unit: int, is_marked: Callable[[int], bool]) -> list[int]:
    """The enemies, and the structures that its side must destroy or that the scenario marks, unless it guards them."""
    aims = objectives_of(world, side_of(world, unit))
    wanted, kept = (
        {one for aim in aims if aim.goal is goal for one in aim.subjects} for goal in (Goal.DESTROY, Goal.PROTECT)
    )
    marks = (one for one in landmarks(world) if one in wanted or (is_marked(one) and one not in kept))
    return [*enemies_of(world, unit), *marks]
