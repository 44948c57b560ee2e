"""A small neural network, and the weights that go with it. `tools.judgement` fits both to battles."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.ai.sand.compass import Reals, reals
from game.common.products import times
from game.files import ASSETS


class Network(NamedTuple):
    """Two hidden layers, and a `direct` way past them."""

    first: Reals
    first_bias: Reals
    second: Reals
    second_bias: Reals
    last: Reals
    last_bias: Reals
    direct: Reals

    def layers(self, rows: Reals) -> tuple[Reals, Reals, Reals]:
        first = np.maximum(times(rows, self.first) + self.first_bias, 0)
        second = np.maximum(times(first, self.second) + self.second_bias, 0)
        return first, second, times(second, self.last) + self.last_bias + times(rows, self.direct)


class Terms(NamedTuple):
    """What an upshot is worth is a weighted sum of these. The first six are the fight."""

    shots: float
    dealt: float  # this and the next are the network's
    taken: float
    diverted: float  # the part of that which a friend would otherwise take
    hope: float  # this and the next are the rookie's
    danger: float
    standing: float  # in the race
    tally: float  # of a zone that is fought over
    hunting: float  # the upshot's promise, by what the unit is about
    holding: float
    running: float
    dash: float  # a runner's speed
    cost: float  # of its rolls


FIGHT = Terms._fields.index("standing")


class Powers(NamedTuple):
    """What the parts of each piece's stake are raised to. At 0 a part is ignored."""

    faith: float  # in the race's rough worths, where an objective names a unit
    plain_faith: float  # elsewhere. The rules' own odds already count the worth of a kill
    focus: float  # on each unit's urgency


class Judgement(NamedTuple):
    network: Network
    weights: Terms
    powers: Powers

    @classmethod
    def read(cls, path: Path) -> "Judgement":
        stored = json.loads(path.read_text("utf-8"))
        network = Network(**{name: reals(rows) for name, rows in stored["network"].items()})
        return cls(network, Terms(**stored["weights"]), Powers(**stored["powers"]))


def path_for(ruleset: str) -> Path:
    return ASSETS / "rules" / f"{ruleset}-judgement.json"


@cache
def judgement_for(ruleset: str) -> Judgement:
    return Judgement.read(path_for(ruleset))
