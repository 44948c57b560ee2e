"""A battle at one moment. It is all plain data: no generator, no callback."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TYPE_CHECKING, Protocol

from game.dice import Roller
from game.text import msg
from game.turns.orders import Order, named
from game.world.geometry import Point, Pose
from game.world.records import record
from game.world.units import Unit
from game.world.world import World

if TYPE_CHECKING:
    from game.turns.draft import Draft

# The entity that holds what belongs to the whole battle.
BATTLE = 0


@record("setup")
class Setup:
    ruleset: str
    title: str
    briefing: str
    size: tuple[float, float]
    sides: tuple[str, ...]
    rounds: int
    strict: bool = False

    def on_map(self, point: Point | Pose) -> bool:
        return 0 <= point.x <= self.size[0] and 0 <= point.y <= self.size[1]


def setup_of(world: World) -> Setup:
    return world.get(BATTLE, Setup)


def unit_named(world: World, word: str) -> int:
    units = {unit.name: entity for entity, unit in world.all(Unit)}
    return units[named(word, units, "unknown_unit", msg("there is no unit '{name}'", name=word))]


class Step(Protocol):
    """A record on the turn stack. It never waits for a player: it asks for a decision and ends."""

    def run(self, draft: Draft) -> None: ...


@dataclass(frozen=True, slots=True)
class Decision:
    """A side owes an order for a unit, or for one station aboard it.

    A sealed order is kept from the other sides until every pending decision is made.
    """

    side: str
    unit: int
    station: str | None = None
    sealed: bool = False


class Ending(StrEnum):
    LAST_STANDING = "last_standing"
    CONCEDED = "conceded"
    ROUND_LIMIT = "round_limit"


@dataclass(frozen=True, slots=True)
class Result:
    """How a battle ended. No winner means a draw."""

    winners: tuple[str, ...]
    ending: Ending
    rounds: int


@dataclass(frozen=True, slots=True)
class Turn:
    round: int = 0
    pending: tuple[Decision, ...] = ()
    sealed: tuple[tuple[Decision, Order], ...] = ()
    result: Result | None = None


@dataclass(frozen=True, slots=True)
class State:
    """Never write to a state's world; copy it first. The last step of `stack` runs next."""

    world: World
    turn: Turn = Turn()
    stack: tuple[Step, ...] = ()
    roller: Roller | None = None

    @property
    def setup(self) -> Setup:
        return setup_of(self.world)

    def view(self, side: str | None) -> State:
        """What one side may know, or with None what all may. Rules run on it, but it cannot roll."""
        own = tuple(entry for entry in self.turn.sealed if entry[0].side == side)
        return State(self.world.copy(), replace(self.turn, sealed=own), self.stack)
