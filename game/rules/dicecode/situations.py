"""All that a move can change in a unit's shots, so that like shots need be worked out only once."""

from collections.abc import Hashable, Iterable, Iterator

from game.rules.dicecode.shot import Sighting, take_sighting
from game.rules.dicecode.tactics.gunnery import Trigger, triggers_of
from game.rules.dicecode.tactics.postures import posture_of
from game.turns.orders import IllegalOrder
from game.world.world import World


def situations(world: World, unit: int, targets: Iterable[int]) -> dict[int, Hashable]:
    """Of none if it has an explosive to fire, as a blast may catch anyone."""
    triggers = triggers_of(world, unit)
    if any(trigger.blast for trigger in triggers):
        return {}
    shooter = posture_of(world, unit).firing
    seen = {target: tuple(_bearing(world, unit, triggers, target)) for target in targets}
    return {target: (shooter, shots, posture_of(world, target)) if shots else None for target, shots in seen.items()}


def _bearing(world: World, unit: int, triggers: list[Trigger], target: int) -> Iterator[tuple[int, bool, Sighting]]:
    for trigger in triggers:
        try:
            yield trigger.post, trigger.snaps, take_sighting(world, unit, trigger.gun, target)
        except IllegalOrder:
            continue
