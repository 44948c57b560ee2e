"""How a medium looks: what paints each kind of terrain, and in what order."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.ui.backdrop.canvas import Canvas
from game.ui.backdrop.footprint import REACH, Footprint
from game.ui.backdrop.parts.solids import Solid
from game.ui.backdrop.region import Region
from game.world.terrain import Ground


class Layer(NamedTuple):
    """Paints all the features of a kind together, so that those that overlap join."""

    kind: Ground
    paint: Callable[[Canvas, Region], None]
    reach: float = 3.0  # metres outside the outline beyond which it changes nothing


class Theme(NamedTuple):
    """The steps of a painting, from the bottom to the top. Solids come last: no cloud may hide what one can hit."""

    base: Callable[[Canvas], None]
    footing: Callable[[Solid, Canvas], None] | None  # what surrounds a solid, within its `soil_reach`
    layers: tuple[Layer, ...]
    shadows: float  # how dark those of solids are, as a share of what they are on sand
    solids: Mapping[Ground, Callable[[Footprint], Solid]]

    def reach(self, kind: Ground) -> float:
        """How far from its outline a feature can change the picture."""
        return max([REACH, *(layer.reach for layer in self.layers if layer.kind == kind)])
