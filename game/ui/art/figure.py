"""What the art needs to know about a vehicle."""

from dataclasses import dataclass

from game.ui.palette import Livery

_SMALLEST, _LARGEST = 0.1, 200.0  # metres


@dataclass(frozen=True)
class Figure:
    sprite: str  # an unknown name gets the stock sprite that is most alike
    length: float  # metres
    width: float
    livery: Livery
    turrets: tuple[float, ...] = ()  # bearings, in degrees clockwise from the bow


def footprint(figure: Figure) -> tuple[float, float]:
    """Length and width in metres, kept within what can be drawn."""
    return min(max(_SMALLEST, figure.length), _LARGEST), min(max(_SMALLEST, figure.width), _LARGEST)
