"""What the art needs to know about a vehicle or a person."""

from dataclasses import dataclass
from enum import IntEnum

from game.ui.art.stamps import snap_zoom
from game.ui.palette import Livery
from game.world.media import Medium
from game.world.units import Picture

_SMALLEST, _LARGEST = 0.1, 200.0  # metres
_SMALLEST_PERSON, _SHORTEST_VEHICLE = 19, 20  # pixels
_GREATEST_FLATTERY = 1.6


class Damage(IntEnum):
    NONE = 0
    SCARRED = 1
    SMOKING = 2
    CRIPPLED = 3


@dataclass(frozen=True)
class Figure:
    sprite: str  # an unknown name gets the stock sprite that is most alike
    length: float  # metres
    width: float
    livery: Livery
    turrets: tuple[float, ...] = ()  # bearings, in degrees clockwise from the bow
    medium: Medium = Medium.GROUND
    on_foot: bool = False
    picture: Picture | None = None  # drawn in place of the sprite, turrets and all
    damage: Damage = Damage.NONE

    def __hash__(self) -> int:
        """It is a key many times a frame, and these are enough to tell most apart."""
        return hash((self.sprite, self.livery.colour, self.turrets, self.length))


def footprint(figure: Figure) -> tuple[float, float]:
    """Length and width in metres, kept within what can be drawn."""
    if figure.on_foot:
        return 1, 1
    return min(max(_SMALLEST, figure.length), _LARGEST), min(max(_SMALLEST, figure.width), _LARGEST)


def scale_of(figure: Figure, zoom: float) -> float:
    """Pixels per metre of the figure. People, and bikes from afar, are larger than life, or they would be specks."""
    if figure.on_foot:
        return snap_zoom(max(_SMALLEST_PERSON, 13 + 1.2 * zoom))
    return snap_zoom(max(zoom, min(_SHORTEST_VEHICLE / max(footprint(figure)), _GREATEST_FLATTERY * zoom)))
