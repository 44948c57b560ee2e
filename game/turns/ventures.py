"""Ways to play out an activation, as a rule system lays them before the computer.

The system says exactly what each does now. What the position that it leaves is worth is left to the computer.
"""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.turns.orders import Order
from game.turns.stand_ins import StandIns, Status
from game.turns.state import State
from game.world.geometry import Pose
from game.world.world import World

Stand = tuple[Pose, Status]


class Upshot(NamedTuple):
    """How a unit is left, and what it has done on the way."""

    pose: Pose
    status: Status
    harm: Mapping[int, float]  # what its attacks are worth, by target, stakes included
    seen: frozenset[int]  # the targets in its sight
    promise: float  # of the place, by its `Bearings`
    hope: float  # the rookie's rough reckoning of its next shot
    danger: float  # and of the fire that it invites
    others: Sequence[tuple[int, Stand]] = ()  # those that it has moved


class Venture(NamedTuple):
    """An order, after the shots that are better taken `first`. It may be illegal."""

    order: Order
    upshot: Upshot
    first: tuple[Order, ...] = ()
    chance: float = 1
    otherwise: Upshot | None = None
    cost: float = 0  # the hull that its rolls risk, besides the `hazard` of its path


class Venturers(StandIns):
    """The stand-ins of a system in which units take turns."""

    @abstractmethod
    def ventures(self, view: State, unit: int, *, fine: bool) -> Sequence[Venture]:
        """None, where the `estimates` can be left to decide. A `fine` spread is several times larger."""

    def chores(self, view: State, unit: int) -> Iterable[Order]:
        """What comes before any venture, most pressing first. Some may be illegal."""
        return ()

    def settle(self, world: World, unit: int, venture: Venture) -> None:
        """In a world where its move has been assumed, note what an attack leaves behind, apart from harm."""


class Impulsive(Venturers):
    """Those of a system that can tell quickly what its rookie would do, so that even the veteran can search."""

    @abstractmethod
    def impulses(self, view: State, unit: int) -> Iterable[Venture]:
        """The ventures that the rookie would like best, best first. Some may be illegal."""


def by_target(shots: Iterable[tuple[int, float]]) -> dict[int, float]:
    harm: dict[int, float] = defaultdict(float)
    for target, worth in shots:
        harm[target] += worth
    return harm
