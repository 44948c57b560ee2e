"""What changes about a vessel in a battle."""

from typing import NamedTuple

from game.rules.windship.models import Officer, Pace
from game.world.records import record


@record("windship.condition")
class Condition:
    """The points left in the hull and in each part (W17), and the fires and repairs under way."""

    hull: int
    sails: int
    masts: int
    generator: int
    fire: int = 0
    burnt: int = 0  # off the hull's maximum (W10)
    work: int = 0  # rounds spent on the repair in hand (W9)
    patched: int = 0  # off the W2 penalty


class Shares(NamedTuple):
    sails: int = 0
    guns: int = 0
    fires: int = 0
    repairs: int = 0


@record("windship.crew")
class Crew:
    """`shares` is what was ordered, which there may no longer be the hands for."""

    hands: int
    mustered: int
    officers: tuple[Officer, ...]
    shares: Shares
    fallen: int = 0  # off their feet until the next turn (W11)
    degrees: int = 0  # of coordination (W7)


@record("windship.company")
class Company:
    """Each skill that a named character rolls, and that name."""

    names: tuple[tuple[str, str], ...]


@record("windship.helm")
class Helm:
    pace: Pace
    moored: bool = False
    capsized: bool = False
    flair: bool = False  # a critical's bonus is still to be used (W13)
    dodges: int = 0  # since its turn began
    weaving: bool = False
    level_with: int | None = None


@record("windship.rigging")
class Rigging:
    crystals: int
    furled: bool = False
    setting: int = 0  # rounds until the sails are set


@record("windship.battery")
class Battery:
    empty: tuple[int, ...] = ()  # pieces, the latest to have fired first


@record("windship.grapple")
class Grapple:
    other: int


@record("windship.activation")
class Activation:
    """A vessel's turn, kept until the round ends."""

    level_with: int | None = None  # since the round before (W14)
    shared: bool = False
    trimmed: bool = False
    moved: bool = False
    fired: tuple[int, ...] = ()
    ended: bool = False


@record("windship.structure")
class Structure:
    """A building or an object. One that is `marked` is meant to be attacked."""

    hull: int
    full: int
    protection: int
    marked: bool
