"""A cache of surfaces that is bounded by memory, since one surface may outweigh a thousand others."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface

# A rough cost for a key and a surface's header, so that tiny surfaces cannot pile up without end.
_ENTRY_BYTES = 1024


class SurfaceCache:
    """Forgets the least recently used surfaces once they pass its budget."""

    def __init__(self, megabytes: int) -> None:
        self._budget = megabytes * 2**20
        self._spent = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """The surface is shared: copy it before changing it."""
        surface = self.find(key)
        return self.put(key, make()) if surface is None else surface

    def find(self, key: Hashable) -> Surface | None:
        if (surface := self._surfaces.get(key)) is not None:
            self._surfaces.move_to_end(key)
        return surface

    def put(self, key: Hashable, surface: Surface) -> Surface:
        if (old := self._surfaces.pop(key, None)) is not None:
            self._spent -= _cost(old)
        self._surfaces[key] = surface
        self._spent += _cost(surface)
        while self._spent > self._budget:
            self._spent -= _cost(self._surfaces.popitem(last=False)[1])
        return surface


def _cost(surface: Surface) -> int:
    return surface.get_pitch() * surface.height + _ENTRY_BYTES
