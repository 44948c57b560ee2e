"""A small neural network that gives the odds on the quarry. `tools.chase_network` fits it to self-play."""

import json
from functools import cache
from typing import NamedTuple

import numpy as np

from game.common.products import times
from game.files import ASSETS
from game.rules.chase.foresight.features import Array, Sample

WEIGHTS = ASSETS / "rules" / "chase-network.json"


class Layers(NamedTuple):
    each: Array
    pooled: Array
    hidden: Array
    log_odds: Array


class Network(NamedTuple):
    """A first layer for each group looks at each of its cars beside the leader. A second looks at the groups' sums."""

    cars: Array
    whole: Array
    first_bias: Array
    pooled: Array
    second_bias: Array
    out: Array
    out_bias: Array

    def layers(self, sample: Sample) -> Layers:
        each = np.zeros((*sample.cars.shape[:2], self.first_bias.shape[1]), self.cars.dtype)
        for group, bias in enumerate(self.first_bias):
            rows, cars = members = sample.groups[:, group].nonzero()
            if len(rows):
                shared = times(sample.whole, self.whole[group]) + bias
                each[members] = np.maximum(times(sample.cars[rows, cars], self.cars[group]) + shared[rows], 0)
        pooled = (sample.groups @ each).reshape(len(each), -1)
        hidden = np.maximum(times(pooled, self.pooled) + self.second_bias, 0)
        return Layers(each, pooled, hidden, (hidden * self.out).sum(1) + self.out_bias)


def chance_of(log_odds: Array) -> Array:
    chance: Array = (1 + np.tanh(log_odds / 2)) / 2
    return chance


@cache
def fitted() -> Network:
    return Network(**{name: np.array(rows) for name, rows in json.loads(WEIGHTS.read_text("utf-8")).items()})
