"""A chase as a search sees it, from one camp's side."""

from collections.abc import Sequence

import numpy as np

from game.rules.chase.foresight.features import Features
from game.rules.chase.foresight.field import Field
from game.rules.chase.foresight.network import Network, chance_of
from game.rules.chase.foresight.position import Car, Position
from game.rules.chase.foresight.turns import Turns
from game.text import Message, msg
from game.turns.tree import Node, Tree

# Machines differ in the last digits of a sum, and that must not change a choice.
DIGITS = 8


class Leaning:
    """What a temperament or an objective adds to the log odds for the whole of one car's life, from `start`."""

    def __init__(self, index: int, start: Car, weight: float) -> None:
        self.index, self._start, self._weight = index, start, weight

    def of(self, car: Car) -> float:
        start = self._start
        left = car.structure / start.structure * ((car.driver + 1) / (start.driver + 1))
        return self._weight * (1 - left)


class ChaseModel:
    def __init__(
        self, field: Field, network: Network, hunted: bool, horizon: int = 0, leanings: Sequence[Leaning] = ()
    ) -> None:
        self.field, self.network, self.hunted, self.horizon = field, network, hunted, horizon
        self.features, self._leanings = Features(field), leanings

    def unfold(self, tree: Tree[Position], position: Position) -> Node:
        return Turns(self.field, tree, self.hunted).unfold(position)

    def chances(self, positions: Sequence[Position]) -> Sequence[float]:
        log_odds = self.network.layers(self.features.of(positions)).log_odds * (1 if self.hunted else -1)
        for leaning in self._leanings:
            log_odds += np.array([leaning.of(position.cars[leaning.index]) for position in positions])
        chances: list[float] = chance_of(log_odds).round(DIGITS).tolist()
        return chances

    def clock(self, position: Position) -> int:
        return position.round * (len(position.cars) + 1) + position.turn

    def grounds(self, value: float) -> Message:
        percent = min(99, max(1, round(100 * value)))
        if self._leanings:
            return msg("With its temperament and aims, it rates this {score} out of 100", score=percent)
        return msg("It reckons its side's chance at about {percent}%", percent=percent)
