"""How a scenario wants the computer to play a unit."""

from game.world.records import record
from game.world.world import World


@record("temperament")
class Temperament:
    """On an entity that only the unit's side sees. Each factor multiplies what harm dealt, or taken, counts for."""

    unit: int
    aggression: float = 1.0
    caution: float = 1.0
    withdraw: float | None = None  # the share of its hull at or under which it makes for an edge


def temperament_of(world: World, unit: int) -> Temperament:
    return next((one for _, one in world.all(Temperament) if one.unit == unit), None) or Temperament(unit)
