"""The veteran and the ace, for a rule system that can `foresee` how its dice may fall.

Both start from each order's tree. Playing on from there corrects what the system's estimates got wrong.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import fmean, pvariance
from typing import Any

from game.ai.choices import Choice
from game.ai.rookie import choose_greedily
from game.turns.contract import Rules
from game.turns.queries import legal
from game.turns.state import Decision, State
from game.turns.tree import Leaf, Line, Model, Node, Tree

# Positions judged for one decision, beyond the orders' own trees. The veteran's seldom run to a playout.
NODES = {"veteran": 500, "ace": 4_400}
NODES_A_TICK = 40  # about what a playout takes
OVERRUN = 1.25  # of the budget, to finish playouts that have begun
MOST_CONTENDERS = 3
MARGIN = 0.03  # an order further behind the best than this is not played out
DECIDED = 0.02  # nor is a battle this near to won or lost
FEWEST, MOST = 3, 6  # playouts of each contender at once
TRUST = 4  # a first estimate is about as good as so many playouts
CERTAINTY = 2  # standard errors, to drop a contender
DIGITS = 7


@dataclass
class Contender:
    line: Line
    results: list[float] = field(default_factory=list)

    @property
    def value(self) -> float:
        return round((TRUST * self.line.node.value + sum(self.results)) / (TRUST + len(self.results)), DIGITS)


def think(nodes: float, rules: Rules, view: State, decision: Decision, whim: Random) -> Sequence[Choice]:
    lines = [line for line in rules.foresee(view, decision) if any(legal(rules, view, decision, [line.order]))]
    if not lines:
        return [Choice(choose_greedily(rules, view, decision, whim), 0)]
    for tree in dict.fromkeys(line.tree for line in lines):
        tree.settle()
    firsts = [round(line.node.value, DIGITS) for line in lines]
    # Orders that come to the same are played out once.
    ranked = sorted(map(Contender, dict(zip(firsts, lines, strict=True)).values()), key=lambda one: -one.value)
    values = {round(one.line.node.value, DIGITS): value for one, value in _played_out(ranked, whim, nodes)}
    choices = (
        Choice(line.order, values[first], (line.tree.model.grounds(values[first]),))
        for line, first in zip(lines, firsts, strict=True)
    )
    return sorted(choices, key=lambda choice: -choice.value)


def _played_out(ranked: list[Contender], whim: Random, nodes: float) -> list[tuple[Contender, float]]:
    """Each with its value. One that drops out stays as far behind the leader as it then was."""
    best = ranked[0].value
    running = [one for one in ranked if one.value >= best - MARGIN][:MOST_CONTENDERS]
    behind = [(one, best - one.value) for one in ranked[len(running) :]]
    explorer, ticks = Explorer(), ranked[0].line.tree.model.horizon
    while len(running) > 1 and ticks and DECIDED < best < 1 - DECIDED:
        if (count := int((nodes - explorer.nodes) / (len(running) * ticks * NODES_A_TICK))) < FEWEST:
            break
        seeds = [whim.getrandbits(48) for _ in range(min(count, MOST))]
        playouts = [(one, Playout(one.line, seed)) for one in running for seed in seeds]
        if not explorer.finish([playout for _, playout in playouts], nodes):
            break
        for one, playout in playouts:
            one.results.append(playout.result)
        leader, *others = sorted(running, key=lambda one: -one.value)
        behind += [(one, leader.value - one.value) for one in others if _is_beaten(one, leader)]
        running = [leader, *(one for one in others if not _is_beaten(one, leader))]
    return [(one, one.value) for one in running] + [(one, running[0].value - gap) for one, gap in behind]


def _is_beaten(one: Contender, leader: Contender) -> bool:
    gaps = [theirs - own for own, theirs in zip(one.results, leader.results, strict=True)]
    return len(gaps) >= MOST and fmean(gaps) >= CERTAINTY * (pvariance(gaps) / (len(gaps) - 1)) ** 0.5


class Playout:
    """One way the battle may go, with both sides choosing their best.

    Its dice depend on the seed and the clock alone, so rival orders meet the same luck. What that luck was thought
    to be worth is taken off the result, which leaves far less noise.
    """

    def __init__(self, line: Line, seed: int) -> None:
        self.model: Model[Any] = line.tree.model
        self._seed, self._until, self._luck = seed, line.start + self.model.horizon, 0.0
        self._clock, self._steps = line.start, 0
        self.result = line.node.value
        self.position: Hashable | None = None
        self.take(line.node)

    def take(self, node: Node) -> None:
        end, luck = node.follow(Random(f"{self._seed} {self._clock} {self._steps}"))
        self._luck += luck
        self.result, self.position = end.value - self._luck, None
        if isinstance(end, Leaf) and (clock := self.model.clock(end.position)) < self._until:
            self.position = end.position
            self._clock, self._steps = clock, (self._steps + 1) * (clock == self._clock)


class Explorer:
    """It unfolds each position once, and counts the nodes."""

    def __init__(self) -> None:
        self.nodes = 0
        self._known: dict[tuple[Model[Any], Hashable], Node] = {}

    def finish(self, playouts: list[Playout], budget: float) -> bool:
        """In step, so that their leaves are judged together. False if it has to give up, well past the budget."""
        while playouts := [one for one in playouts if one.position is not None]:
            if self.nodes > OVERRUN * budget:
                return False
            trees = {one.model: Tree(one.model) for one in playouts}
            for one in playouts:
                if (key := (one.model, one.position)) not in self._known:
                    self._known[key] = one.model.unfold(trees[one.model], one.position)
            for tree in trees.values():
                tree.settle()
                self.nodes += len(tree.leaves)
            self.nodes += len(playouts)
            for one in playouts:
                one.take(self._known[one.model, one.position])
        return True
