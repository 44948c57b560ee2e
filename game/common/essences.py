"""What lasts of a unit, as a key to remember things by. For computer players.

What is remembered is worked out in a world made of essences alone, so it cannot depend on what the key leaves out.
"""

import sys
import weakref
from collections.abc import Iterable
from functools import lru_cache

from pydantic import BaseModel

from game.turns.rulings import Rulings
from game.turns.stand_ins import ORIGIN
from game.turns.state import BATTLE, setup_of
from game.world.units import Body, Landmark, Unit
from game.world.world import World

SHOOTER, TARGET = 1, 2
_SPELT: dict[int, str] = {}
_NOBODY, _NOWHERE = Unit("", "", ""), Landmark("", ORIGIN.point)


class Essence:
    """Some components."""

    __slots__ = ("_hash", "_key", "components")

    def __init__(self, *components: object) -> None:
        self.components = tuple([one for one in components if one is not None])
        # Not `isinstance`, which pydantic makes slow.
        self._key = tuple([_spelt(one) if BaseModel in type(one).__mro__ else one for one in self.components])
        self._hash = hash(self._key)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Essence) and self._key == other._key


def _spelt(model: object) -> str:
    """Designs and house numbers are slow to hash. Each task of a batch brings its own copy, so no `id` will do."""
    if (key := id(model)) not in _SPELT:
        _SPELT[key] = sys.intern(repr(model))
        weakref.finalize(model, _SPELT.pop, key, None).atexit = False
    return _SPELT[key]


def essence_of(world: World, entity: int, lasting: Iterable[object]) -> Essence:
    """It has no name or side, and stands at the origin. A landmark gets a body of no size."""
    own = (*lasting, world.find(entity, Rulings))
    if entity == BATTLE:
        return _first_like(Essence(setup_of(world), *own))
    if not world.has(entity, Unit):
        return _first_like(Essence(_NOWHERE, Body(ORIGIN, 0, 0), *own))
    body = world.get(entity, Body)
    return _first_like(Essence(_NOBODY, Body(ORIGIN, body.length, body.width, body.aloft, body.on_foot), *own))


@lru_cache(maxsize=256)
def _first_like(essence: Essence) -> Essence:
    """Or each thing remembered would keep its own copy of the scenario's designs alive."""
    return essence


def staged(*essences: Essence) -> World:
    """Those of the battle, the `SHOOTER` and the `TARGET`, in that order."""
    world = World()
    for entity, essence in zip((BATTLE, SHOOTER, TARGET), essences, strict=False):
        world.put(entity, *essence.components)
    return world
