"""The working copy of a state that steps write to."""

from dataclasses import replace
from typing import NamedTuple

from game.dice import SeededDice, TableDice
from game.turns.events import Event
from game.turns.orders import Order
from game.turns.state import Decision, State, Step
from game.world.units import Hidden, allies_of, side_of


class Beat(NamedTuple):
    """An event, and the battle just after it."""

    event: Event
    after: State


class Draft:
    """Dropping a draft undoes everything done to it. `dice` stands in for the state's own roller."""

    def __init__(self, state: State, dice: TableDice | None = None) -> None:
        if dice is None:
            if state.roller is None:
                raise ValueError("a view has no roller")
            dice = SeededDice(state.roller)
        self.dice = dice
        self.world = state.world.copy()
        self.turn = state.turn
        self.stack = list(state.stack)
        self.beats: list[Beat] = []
        self._roller = state.roller

    def push(self, *steps: Step) -> None:
        """Run these next, in the order given."""
        self.stack += reversed(steps)

    def ask(self, *decisions: Decision) -> None:
        self.turn = replace(self.turn, pending=self.turn.pending + decisions)

    def unseal(self) -> tuple[tuple[Decision, Order], ...]:
        """Take the sealed orders, by unit, so that who committed first changes nothing."""
        orders = sorted(self.turn.sealed, key=lambda entry: (entry[0].unit, entry[0].station or ""))
        self.turn = replace(self.turn, sealed=())
        return tuple(orders)

    def tell(self, event: Event) -> None:
        """Record an event once its effects are written. It takes every roll made since the last one.

        One that names a hidden unit is told to that unit's camp alone (G10).
        """
        for named in (event.unit, event.target):
            if named is not None and self.world.has(named, Hidden) and event.seen_by != ():
                event = replace(event, seen_by=allies_of(self.world, side_of(self.world, named)))
        if self.dice.rolls:
            event = replace(event, rolls=tuple(self.dice.rolls))
            self.dice.rolls.clear()
        self.beats.append(Beat(event, self.state()))

    def state(self) -> State:
        roller = self.dice.roller if isinstance(self.dice, SeededDice) else self._roller
        return State(self.world.copy(), self.turn, tuple(self.stack), roller)
