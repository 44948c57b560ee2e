"""What a rule system tells the computer of its units, so that it can set them out on a sand table.

Every figure is read off the rules' own paths and odds. Hull is in the units of the system's `estimates`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, TypeVar

from game.turns.orders import Order
from game.turns.state import Decision, State
from game.world.geometry import Path, Point, Pose
from game.world.world import World

E = TypeVar("E")
B = TypeVar("B")

ORIGIN = Pose(0, 0, 0)
FACES = ("front", "side", "rear")


class Stride(NamedTuple):
    """One way to move, from `ORIGIN`. If its roll fails it goes straight on. `cost` is the hull that it risks."""

    path: Path
    gear: int
    chance: float = 1
    cost: float = 0
    busy: bool = False  # the pilot can do nothing else
    order: Order | None = None  # lacking its unit; needed only if `estimates` may leave this move out


class Gear(NamedTuple):
    """A speed. `evasion` indexes `Weapon.blows`, and `room` is the metres that it needs clear ahead."""

    strides: tuple[Stride, ...]
    evasion: int = 0
    room: float = 0
    speed: float = 0  # as a share of its top
    fine: tuple[Stride, ...] = ()  # more, for finding a way but not for fighting


@dataclass(frozen=True, eq=False)
class Chassis:
    """How a unit moves. One with `swing` keeps its velocity, adds a stride to it, and turns its bow that far."""

    gears: tuple[Gear, ...]
    usual: int = 0  # the gear that it fights in
    moves: int = 1  # in an activation
    swing: int | None = None
    headway: tuple[float, ...] = ()  # the share of a stride that it covers, by its heading in degrees


class Blow(NamedTuple):
    """The chance of doing any harm, and the mean harm to the target and to the attacker, counting misses."""

    chance: float = 0
    mean: float = 0
    recoil: float = 0


Blows = tuple[tuple[tuple[tuple[Blow, ...], ...], ...], ...]


class Weapon(NamedTuple):
    """Of those in one `hand`, only one is used in a round. `blows` goes by evasion, cover, face and band."""

    hand: str
    bearing: float
    arc: float
    blows: Blows
    pilots: bool = False
    ram: bool = False


@dataclass(frozen=True, eq=False)
class Battery:
    """What one unit can do to another."""

    weapons: tuple[Weapon, ...]
    reloads: bool = False  # it cannot fire two rounds running


class Status(NamedTuple):
    """A unit as it stands. `exposure` multiplies harm taken until its next turn, and `aim` its next shot."""

    hull: float
    full: float
    gear: int = 0
    velocity: Point = Point(0, 0)
    moves: int = 0  # left in the activation that it is in
    silent: bool = False  # it cannot fire in its next activation
    pinned: bool = False  # nor move
    exposure: float = 1
    aim: float = 1
    empty: frozenset[str] = frozenset()  # hands that cannot fire with its next move
    traits: tuple[float, ...] = ()  # whatever else bears on a fight, each from about -1 to 1; none for a landmark


class StandIns(ABC):
    """Like a rule system, it holds no state."""

    # The share of its hull that a unit would give not to crash, besides the `hazard`.
    peril: ClassVar[float] = 0.6

    @abstractmethod
    def bands(self, world: World) -> tuple[float, ...]:
        """The limit of each band of `Weapon.blows`."""

    @abstractmethod
    def status(self, view: State, unit: int) -> Status:
        """Of a unit or a landmark."""

    @abstractmethod
    def essence(self, world: World, entity: int) -> Iterable[object]:
        """The components that `chassis` and `battery` need of a unit, a landmark or `BATTLE`. None is skipped.

        Those two are remembered by essence, so it should leave out whatever changes from turn to turn.
        """

    @abstractmethod
    def chassis(self, world: World, unit: int) -> Chassis:
        """`world` is made of essences, and is the system's to scribble on. The unit is at `ORIGIN`."""

    @abstractmethod
    def battery(self, world: World, unit: int, target: int) -> Battery:
        """In the same kind of world."""

    def bound_for(self, view: State, unit: int) -> Pose | None:
        """Where a sealed order will take it."""
        return None

    def moves_along(self, view: State, decision: Decision, course: float) -> Iterable[Order]:
        """More moves for finding a way, where strides have no orders of their own. Some may be illegal."""
        return ()

    def hull_of(self, world: World, points: float) -> float:
        """A forecast's damage, as hull."""
        return points


def blows_of(evasions: Iterable[E], bands: Sequence[B], blow: Callable[[E, bool, B], Blow]) -> Blows:
    """For a system in which armour is the same all round. `blow` takes an evasion, cover and a band."""
    return tuple(
        tuple((tuple(blow(evasion, cover, band) for band in bands),) * len(FACES) for cover in (False, True))
        for evasion in evasions
    )
