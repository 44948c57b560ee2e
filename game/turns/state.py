"""A battle at one moment. It is all plain data: no generator, no callback."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TYPE_CHECKING, Protocol

from game.dice import Roller
from game.frozen import frozen
from game.text import Message, msg
from game.turns.orders import Order, named
from game.world.geometry import HAIR, Point, Pose
from game.world.media import Measure, Medium
from game.world.records import record
from game.world.units import Body, Hidden, Picture, Unit, allies_of, names_in, side_of
from game.world.world import BATTLE as BATTLE
from game.world.world import World

if TYPE_CHECKING:
    from game.turns.draft import Draft

# Stands for a side wherever a viewer is asked for, and sees all. No side's name can hold a double quote.
GM = '"GM"'


@record("setup")
class Setup:
    ruleset: str
    title: str
    briefing: str
    size: tuple[float, float]
    sides: tuple[str, ...]
    rounds: int
    strict: bool = False
    medium: Medium = Medium.GROUND
    measure: Measure = Measure.SCALED

    @property
    def scale(self) -> int:
        return self.measure.scale(self.medium)

    def metres(self, on_board: float) -> float:
        """A length as players read it."""
        return float(on_board * self.scale)

    def range(self, on_board: float) -> int:
        """Rounded up, so that it always reads as lying in its own band."""
        return math.ceil(self.metres(on_board - HAIR))

    def length(self, on_board: float) -> Message:
        """In whole metres or kilometres, with the unit."""
        return self.measure.worded(round(self.metres(on_board)))

    def at_range(self, on_board: float) -> Message:
        return self.measure.worded(self.range(on_board))

    def on_map(self, point: Point | Pose) -> bool:
        return 0 <= point.x <= self.size[0] and 0 <= point.y <= self.size[1]


@record("secret")
class Secret:
    """No side's view has this entity."""


@record("private")
class Private:
    """Only one side's view has this entity."""

    side: str


@record("reserve")
class Reserve:
    """Where a unit will stand when it arrives."""

    body: Body


def setup_of(world: World) -> Setup:
    return world.get(BATTLE, Setup)


def body_of(world: World, unit: int) -> Body:
    """Of a unit that is on the map, or in reserve."""
    return world.find(unit, Body) or world.get(unit, Reserve).body


def target_named(world: World, word: str) -> int:
    """A unit, or else a landmark."""
    if (unit := _spelt(world, word)) is not None:
        return unit
    names = names_in(world)
    return names[named(word, names, "unknown_unit", msg("there is no unit '{name}'", name=word))]


def unit_named(world: World, word: str) -> int:
    if (unit := _spelt(world, word)) is not None:
        return unit
    units = {one.name: entity for entity, one in world.all(Unit)}
    return units[named(word, units, "unknown_unit", msg("there is no unit '{name}'", name=word))]


def _spelt(world: World, word: str) -> int | None:
    """The unit whose name is exactly that, as it is in every order that was not typed."""
    for entity, unit in world.table(Unit).items():
        if unit.name == word:
            return entity
    return None


class Step(Protocol):
    """A record on the turn stack. It never waits for a player: it asks for a decision and ends."""

    def run(self, draft: Draft) -> None: ...


@frozen
class Decision:
    """A side owes an order for a unit, or for one station aboard it.

    A sealed order is kept from the other sides until every pending decision is made.
    """

    side: str
    unit: int
    station: str | None = None
    sealed: bool = False
    deploying: bool = False  # before the first round, for all the side's units


class Ending(StrEnum):
    LAST_STANDING = "last_standing"
    CONCEDED = "conceded"
    ROUND_LIMIT = "round_limit"
    OBJECTIVE = "objective"


@dataclass(frozen=True, slots=True)
class Result:
    """How a battle ended. No winner means a draw."""

    winners: tuple[str, ...]
    ending: Ending
    rounds: int


@frozen
class Turn:
    round: int = 0
    pending: tuple[Decision, ...] = ()
    sealed: tuple[tuple[Decision, Order], ...] = ()
    result: Result | None = None

    @property
    def deploying(self) -> bool:
        return any(decision.deploying for decision in self.pending)


@frozen
class State:
    """Never write to a state's world; copy it first. The last step of `stack` runs next."""

    world: World
    turn: Turn = Turn()
    stack: tuple[Step, ...] = ()
    roller: Roller | None = None

    @property
    def setup(self) -> Setup:
        return setup_of(self.world)

    def without_pictures(self) -> State:
        """They are large, no rule reads them, and a state may be sent to another process."""
        world = self.world.copy()
        for entity, _ in world.all(Picture):
            world.drop(entity, Picture)
        return replace(self, world=world)

    def view(self, side: str | None) -> State:
        """What one side may know, or with None what all may. Rules run on it, but it cannot roll."""
        if side == GM:
            return replace(self, world=self.world.copy(), roller=None)
        own = tuple(entry for entry in self.turn.sealed if entry[0].side == side)
        world, unknown = self.world.copy(), _unknown_to(self.world, side)
        if not unknown:
            return State(world, replace(self.turn, sealed=own), self.stack)
        for entity in unknown:
            world.erase(entity)
        pending = tuple(decision for decision in self.turn.pending if decision.unit not in unknown)
        stack = tuple(step for step in self.stack if getattr(step, "unit", None) not in unknown)
        return State(world, replace(self.turn, pending=pending, sealed=own), stack)


def _unknown_to(world: World, side: str | None) -> list[int]:
    """The scenario's secrets, the other sides' own, and the hidden units and reserves of all but its allies."""
    unseen = (entity for kind in (Hidden, Reserve) for entity, _ in world.all(kind))
    return [
        *(entity for entity, _ in world.all(Secret)),
        *(entity for entity, private in world.all(Private) if private.side != side),
        *(unit for unit in unseen if side_of(world, unit) not in allies_of(world, side)),
    ]
