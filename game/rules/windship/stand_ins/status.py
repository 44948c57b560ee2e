"""A vessel as it stands."""

import math

from game.rules.windship.components import Battery, Condition, Helm, Structure
from game.rules.windship.vessel import able_hands, design_of, has_power, held_fast, hull_penalty, is_adrift
from game.rules.windship.weather import sky_of
from game.turns.stand_ins import Status
from game.world.units import pose_of
from game.world.world import World

WEAVING = 0.8
USUAL_HANDS, WORST_PENALTY = 14, 10


def status_of(world: World, unit: int) -> Status:
    if structure := world.find(unit, Structure):
        return Status(structure.hull, structure.full)
    condition, helm, design = world.get(unit, Condition), world.get(unit, Helm), design_of(world, unit)
    return Status(
        max(1, condition.hull - condition.fire),
        design.hull,
        helm.pace.step,
        silent=helm.capsized,
        pinned=held_fast(world, unit) is not None,
        exposure=WEAVING if helm.weaving else 1,
        empty=frozenset(design.pieces[index].mount.value for index in world.get(unit, Battery).empty),
        traits=traits_on(world, unit, pose_of(world, unit).heading, closing=helm.level_with is not None),
    )


def traits_on(world: World, unit: int, heading: float, *, closing: bool) -> tuple[float, ...]:
    """It is `closing` if it has drawn level with an enemy, or means to."""
    return (
        0 if has_power(world, unit) else math.cos(math.radians(heading - sky_of(world).downwind)),
        math.log((able_hands(world, unit) + 1) / USUAL_HANDS),
        abs(hull_penalty(world, unit)) / WORST_PENALTY,
        is_adrift(world, unit),
        design_of(world, unit).grapnels,
        closing,
    )
