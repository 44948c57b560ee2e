"""Each chassis and battery, worked out once.

The rule system is given a world made of essences alone, so its answer cannot depend on what the key leaves out.
"""

from functools import lru_cache

from pydantic import BaseModel

from game.turns.rulings import Rulings
from game.turns.stand_ins import ORIGIN, Battery, Chassis, StandIns
from game.turns.state import BATTLE, setup_of
from game.world.units import Body, Landmark, Unit
from game.world.world import World

SHOOTER, TARGET = 1, 2


class Essence:
    """Some components. Designs and house numbers are told apart by identity, as they are slow to hash."""

    def __init__(self, *components: object) -> None:
        self.components = tuple(one for one in components if one is not None)
        self._key = tuple(id(one) if isinstance(one, BaseModel) else one for one in self.components)
        self._hash = hash(self._key)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Essence) and self._key == other._key


def essence_of(stand_ins: StandIns, world: World, entity: int) -> Essence:
    """It has no name or side, and stands at the origin. A landmark gets a body of no size."""
    own = (*stand_ins.essence(world, entity), world.find(entity, Rulings))
    if entity == BATTLE:
        return Essence(setup_of(world), *own)
    if not (body := world.find(entity, Body)):
        return Essence(Landmark("", ORIGIN.point), Body(ORIGIN, 0, 0), *own)
    return Essence(Unit("", "", ""), Body(ORIGIN, body.length, body.width, body.aloft, body.on_foot), *own)


@lru_cache(maxsize=256)
def chassis_of(stand_ins: StandIns, battle: Essence, unit: Essence) -> Chassis:
    return stand_ins.chassis(_staged(battle, unit), SHOOTER)


@lru_cache(maxsize=256)
def battery_of(stand_ins: StandIns, battle: Essence, shooter: Essence, target: Essence) -> Battery:
    return stand_ins.battery(_staged(battle, shooter, target), SHOOTER, TARGET)


def _staged(*essences: Essence) -> World:
    world = World()
    for entity, essence in zip((BATTLE, SHOOTER, TARGET), essences, strict=False):
        world.put(entity, *essence.components)
    return world
