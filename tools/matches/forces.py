"""Two fair forces of stock designs."""

from collections.abc import Mapping
from random import Random

from tools.skirmish import Force, cost

TOLERANCE = 0.03  # of the points
TRIES = 200


def fair_forces(points: Mapping[str, float], units: int, random: Random) -> tuple[Force, Force]:
    """Half the time they are the same, and otherwise of equal points, if such a force turns up."""
    names = sorted(points)
    first = tuple(random.choices(names, k=units))
    others = (tuple(random.choices(names, k=units)) for _ in range(random.choice((0, TRIES))))
    equals = (other for other in others if abs(cost(other, points) / cost(first, points) - 1) <= TOLERANCE)
    return first, next(equals, first)
