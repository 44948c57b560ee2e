"""A tree of dice and choices, which a rule system grows for a computer player to search.

Every value is the searching side's chance to win, from 0 to 1.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from game.text import Message
from game.turns.orders import Order

P = TypeVar("P", bound=Hashable)


class Model(Protocol[P]):
    """A rule system's own small picture of a battle, in positions that are cheap to make and to judge."""

    horizon: int  # how many ticks of the clock are worth playing out

    def unfold(self, tree: Tree[P], position: P) -> Node:
        """What may happen next."""

    def chances(self, positions: Sequence[P]) -> Sequence[float]:
        """An estimate for each."""

    def clock(self, position: P) -> int:
        """It ticks once for each turn, so that lines can be compared at the same moment."""

    def grounds(self, value: float) -> Message:
        """A value, in a player's words."""


class Node:
    """By itself, a battle that is over."""

    __slots__ = ("value",)

    def __init__(self, value: float = 0.0) -> None:
        self.value = value

    def settle(self) -> None:
        """Take its value from its branches."""

    def follow(self, dice: Random) -> tuple[Node, float]:
        """Where the best choices and these dice lead, and how much better than expected the dice were."""
        return self, 0.0


class Leaf(Node, Generic[P]):
    __slots__ = ("position",)

    def __init__(self, position: P) -> None:
        self.position = position


class Luck(Node):
    __slots__ = ("branches",)

    def __init__(self, branches: Sequence[tuple[float, Node]]) -> None:
        self.branches = branches

    def settle(self) -> None:
        self.value = 0.0
        for chance, node in self.branches:
            self.value += chance * node.value

    def draw(self, dice: Random) -> Node:
        chances, nodes = zip(*self.branches, strict=True)
        node: Node = dice.choices(nodes, chances)[0]
        return node

    def follow(self, dice: Random) -> tuple[Node, float]:
        node = self.draw(dice)
        end, luck = node.follow(dice)
        return end, luck + node.value - self.value


class Pick(Node):
    __slots__ = ("best", "options", "own")

    def __init__(self, options: Sequence[Node], own: bool) -> None:
        self.options, self.own = options, own

    def settle(self) -> None:
        values = [option.value for option in self.options]
        self.value = max(values) if self.own else min(values)
        self.best = self.options[values.index(self.value)]

    def follow(self, dice: Random) -> tuple[Node, float]:
        return self.best.follow(dice)


class Aside(Node):
    """A roll that hardly changes what is best done next, so its gain over `nothing` is simply added to the `rest`."""

    __slots__ = ("nothing", "rest", "roll")

    def __init__(self, roll: Node, nothing: Node, rest: Node) -> None:
        self.roll, self.nothing, self.rest = roll, nothing, rest

    def settle(self) -> None:
        self.value = self.rest.value + self.roll.value - self.nothing.value

    def follow(self, dice: Random) -> tuple[Node, float]:
        return self.roll.follow(dice)


class Tree(Generic[P]):
    """Nodes have no value until it is settled. All its leaves are then judged together, which is far faster."""

    def __init__(self, model: Model[P]) -> None:
        self.model = model
        self.leaves: dict[P, Leaf[P]] = {}
        self._joints: list[Node] = []  # each after its branches

    def leaf(self, position: P) -> Node:
        return self.leaves.setdefault(position, Leaf(position))

    def luck(self, branches: Sequence[tuple[float, Node]]) -> Node:
        return branches[0][1] if len(branches) == 1 else self._add(Luck(branches))

    def pick(self, options: Sequence[Node], own: bool) -> Node:
        """`own` is whether the searching side chooses."""
        return options[0] if len(options) == 1 else self._add(Pick(options, own))

    def aside(self, roll: Node, nothing: Node, rest: Node) -> Node:
        return self._add(Aside(roll, nothing, rest))

    def settle(self) -> None:
        if self.leaves:
            for leaf, chance in zip(self.leaves.values(), self.model.chances(list(self.leaves)), strict=True):
                leaf.value = chance
        for node in self._joints:
            node.settle()

    def _add(self, node: Node) -> Node:
        self._joints.append(node)
        return node


class Line(NamedTuple):
    """An order, and what may come of it. `start` is the model's clock as it is given."""

    order: Order
    tree: Tree[Any]
    node: Node
    start: int
