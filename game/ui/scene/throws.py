"""The dice that lie on the table, by the unit that threw them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from game.dice import Roll
from game.text import Message
from game.turns.events import Event
from game.world.geometry import Point

TUMBLE = 0.45  # seconds

_SECOND_TUMBLE = 0.3  # so that damage is read as the shot strikes
# Once they have landed; and if someone else has begun to roll.
_STAYS, _MAKES_WAY = 1.6, 0.7
_MOST_THROWS = 3


class Throw(NamedTuple):
    """Rolls made at once for one purpose, such as a broadside's, with when they leave the hand and come to rest."""

    rolls: tuple[Roll, ...]
    thrown: float
    landed: float


@dataclass(slots=True)
class Tray:
    """`at` is where on the map its corner was put down, so that it does not wander from frame to frame."""

    throws: list[Throw] = field(default_factory=list)
    at: Point | None = None
    stays: float = _STAYS


class Trays(dict[int, Tray]):
    def throw(self, events: Iterable[Event], now: float, seconds: float) -> bool:
        """Says whether there was anything to throw.

        A unit's first roll takes `seconds`. Its others wait for that one, or damage would give the hit away.
        """
        throwers, then = _by_thrower(events), now + seconds
        for unit, tray in self.items() if throwers else ():
            tray.stays = _STAYS if unit in throwers else _MAKES_WAY
        for unit, purposes in throwers.items():
            first, *others = map(tuple, purposes.values())
            throws = [Throw(first, now, then)]
            throws += (Throw(rolls, then, then + _SECOND_TUMBLE) for rolls in others[: _MOST_THROWS - 1])
            tray = self.setdefault(unit, Tray())
            tray.throws = [*tray.throws, *throws][-_MOST_THROWS:]
        return bool(throwers)

    def tidy(self, now: float) -> None:
        for unit, tray in list(self.items()):
            if all(now > throw.landed + tray.stays for throw in tray.throws):
                del self[unit]


def _by_thrower(events: Iterable[Event]) -> dict[int, dict[Message, list[Roll]]]:
    """What the whole table rolls for, such as initiative, is left to the log."""
    rolls: dict[int, dict[Message, list[Roll]]] = {}
    for event in events:
        for roll in event.rolls:
            if roll.faces and event.unit is not None:
                unit = event.unit if roll.unit is None else roll.unit
                rolls.setdefault(unit, {}).setdefault(roll.label, []).append(roll)
    return rolls
