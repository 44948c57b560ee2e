"""What a GM's tools ask of a rule system: to handle a unit, to write one down, to crew one, and to stage a battle."""

from abc import ABC, abstractmethod
from collections.abc import Container, Mapping
from random import Random
from typing import Any, ClassVar, NamedTuple

from game.dice import Request
from game.text import Message
from game.turns.library import Library
from game.turns.state import State, body_of, setup_of
from game.world.geometry import Pose
from game.world.media import Medium
from game.world.units import Body, Fate, fate_of
from game.world.world import World

# Part of a scenario, as it would be typed.
Keys = dict[str, Any]


class Hand(NamedTuple):
    """Someone who rolls dice, and a plain roll for each of their skills."""

    name: str
    skills: tuple[Request, ...]


class Berth(NamedTuple):
    """A place aboard a design, for someone who serves from one battle to the next."""

    post: str
    role: Message
    health: int = 1  # which is all that a system with no wounds counts
    named: bool = True  # or else it is for a body of hands, whose health is their number


class Aboard(NamedTuple):
    """Whoever has a berth. Each `rank` is one promotion."""

    name: str
    rank: int
    health: int


class Manning(NamedTuple):
    """A unit's keys, and the characters that they name."""

    unit: Keys
    characters: Keys


class Arena(NamedTuple):
    """How a battle in one medium is usually laid out. Lengths are those of the board."""

    medium: Medium
    yardstick: str  # a design of about 100 points
    move: int  # about how far that goes in a round
    size: tuple[int, int] = (260, 200)
    spacing: int = 22  # between two units abreast


class Steward(ABC):
    # The first is the usual one.
    arenas: ClassVar[tuple[Arena, ...]]
    # What a promotion gives.
    promotion: ClassVar[Message] = Message("")

    @abstractmethod
    def set_hull(self, world: World, unit: int, points: int) -> None:
        """From 1 to its full hull. Nothing is rolled for the harm."""

    def place(self, world: World, unit: int, pose: Pose) -> None:
        """Put it there, or as near as the system allows, whatever is in the way."""
        world.change(unit, Body, pose=pose)

    def placement(self, world: World, unit: int) -> Keys:
        """The keys that would put it where it stands, or will arrive. One that is None is to be left out."""
        (x, y, heading), scale = body_of(world, unit).pose, setup_of(world).scale
        return {"at": [x * scale, y * scale], "heading": heading}

    def refit(self, world: World, unit: int) -> None:
        """Forget whatever it had of parts that its design has just lost."""
        return

    def expect(self, world: World) -> None:
        """Put back whatever `spawn` needs, in a battle that is under way."""
        return

    @abstractmethod
    def hands(self, world: World, unit: int) -> tuple[Hand, ...]:
        """The first makes the rolls that are the unit's and nobody else's."""

    @abstractmethod
    def difficulty(self, world: World) -> int:
        """What an ordinary skill roll must reach."""

    @abstractmethod
    def entry_of(self, world: World, unit: int) -> Keys:
        """The system's own keys for a unit as it now stands."""

    def posts(self, design: Any) -> tuple[str, ...]:
        """The keys of a unit's `crew`, where that only names the character at each post."""
        return ()

    def characters_of(self, world: World, unit: int) -> dict[str, Keys]:
        """Those whom `entry_of` names at its posts."""
        return {}

    def sturdiness_of(self, world: World, landmark: int) -> Keys:
        """A feature's keys, if the scenario means it to be attacked or it has been."""
        return {}

    def own_features(self, opening: World) -> Container[int]:
        """The terrain that the system's own keys have laid."""
        return ()

    def setting_of(self, state: State) -> Keys:
        """The system's own top-level keys, for a scenario that starts from this moment."""
        return {}

    def under_way(self, design: Any) -> Keys:
        """The keys of a unit with a standard crew, on the move."""
        return {}

    def price(self, design: Any) -> int | None:
        """A design's points, if the rules have a price list."""
        return None

    def standalone(self, design: Any, library: Library) -> Any:
        """The same design, naming nothing that is in a library."""
        return design

    def berths(self, design: Any) -> tuple[Berth, ...]:
        """Those of a standalone design's standard crew."""
        return ()

    def manned(self, design: Any, crew: Mapping[str, Aboard]) -> Manning:
        """As `under_way`, with these people at the posts of its berths."""
        return Manning(self.under_way(design), {})

    def health_left(self, world: World, unit: int, person: Aboard) -> int:
        """Of someone who began the battle aboard this unit. The dead have none."""
        return int(fate_of(world, unit) is not Fate.DESTROYED)

    def stage(self, scenario: Keys, random: Random, runners: str | None) -> Keys:
        """Make the system's own kind of battle of two lines that face each other from west and east.

        Where one side must run from the other, it is `runners`, or else is drawn by lot.
        """
        return scenario
