"""A vehicle as it stands."""

from game.rules.throttle.actions import is_left
from game.rules.throttle.shooting import unsteadiness
from game.rules.throttle.table import knockout_chance
from game.rules.throttle.vehicle import REVERSE, Activation, Condition, Motion, Structure, factor_of, frame_of
from game.turns.stand_ins import Status
from game.world.units import pose_of
from game.world.world import World, fact

A_HIT = 10.0  # about what one takes off, past ordinary armour
LIMPING = 0.35  # of its integrity: what a vehicle that survives the table is reckoned to be good for


def status_of(world: World, unit: int) -> Status:
    condition, full = world.get(unit, Condition), frame_of(world, unit).integrity
    if world.has(unit, Structure):
        return Status(condition.integrity, full)
    spare, turn = LIMPING * full * (1 - knockout_chance(world, unit)), world.find(unit, Activation) or Activation(0)
    return Status(
        condition.integrity + spare,
        full + spare,
        factor_of(world, unit) - REVERSE,
        moves=turn.actions * (not turn.ended),
        exposure=exposure_behind(condition.braced),
        traits=traits_at(world, unit, unsteadiness(world, pose_of(world, unit))),
    )


def exposure_behind(armour: int) -> float:
    return max(0.0, 1 - armour / A_HIT)


def traits_at(
    world: World, unit: int, unsteady: int, *, screened: bool = False, lined_up: float = 0
) -> tuple[float, ...]:
    """It may have just laid smoke, or be `lined_up` for a ram that is worth so much."""
    return not world.get(unit, Motion).in_control, abs(unsteady) / 2, *_means(world, unit), screened, lined_up / A_HIT


@fact
def _means(world: World, unit: int) -> tuple[bool, bool]:
    return is_left(world, unit, "smoke"), is_left(world, unit, "brace")
