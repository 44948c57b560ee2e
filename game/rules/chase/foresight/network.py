"""A small neural network that gives the odds on the quarry. `tools.chase_network` fits it to self-play."""

import json
from functools import cache
from typing import NamedTuple

import numpy as np

from game.files import ASSETS
from game.rules.chase.foresight.features import Array, Sample

WEIGHTS = ASSETS / "rules" / "chase-network.json"
# With more rows at once numpy starts threads, which cost more than they save.
ROWS = 48


class Layers(NamedTuple):
    each: Array
    pooled: Array
    hidden: Array
    log_odds: Array


class Network(NamedTuple):
    """One layer looks at each car beside the leader. A second looks at the sums for each group of cars."""

    cars: Array
    whole: Array
    first_bias: Array
    pooled: Array
    second_bias: Array
    out: Array
    out_bias: Array

    def layers(self, sample: Sample) -> Layers:
        size, count, _ = sample.cars.shape
        each = _times(sample.cars.reshape(size * count, -1), self.cars).reshape(size, count, -1)
        each += (_times(sample.whole, self.whole) + self.first_bias)[:, None]
        np.maximum(each, 0, out=each)
        pooled = (sample.groups @ each).reshape(size, -1)
        hidden = np.maximum(_times(pooled, self.pooled) + self.second_bias, 0)
        return Layers(each, pooled, hidden, (hidden * self.out).sum(1) + self.out_bias)


def _times(rows: Array, weights: Array) -> Array:
    return np.concatenate([rows[first : first + ROWS] @ weights for first in range(0, len(rows), ROWS)])


def chance_of(log_odds: Array) -> Array:
    chance: Array = (1 + np.tanh(log_odds / 2)) / 2
    return chance


@cache
def fitted() -> Network:
    return Network(**{name: np.array(rows) for name, rows in json.loads(WEIGHTS.read_text("utf-8")).items()})
