"""The costs that best explain who won.

A force whose costs add up to r times its enemy's is supposed to win with odds of r ** steepness to one.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from tools.skirmish import Bout

PAR = 100  # the cost of the design that the others are measured against
USUAL_STEEPNESS = 4.0
# A faint pull towards par, which keeps the cost of a design that never wins above 0.
PULL = 0.05
STEPS = 200
LONGEST_STEP = 0.3  # in logarithms
RESAMPLES = 200


class Fit(NamedTuple):
    costs: dict[str, float]
    steepness: float


def fit(bouts: Sequence[Bout], names: Sequence[str]) -> Fit:
    """By maximum likelihood, with Fisher scoring. The first name costs `PAR`."""
    first = np.array([[bout.first.count(name) for name in names] for bout in bouts])
    second = np.array([[bout.second.count(name) for name in names] for bout in bouts])
    scores = np.array([bout.score for bout in bouts])
    # The first cost is fixed, so its place holds the steepness.
    logs = np.zeros(len(names))
    for _ in range(STEPS):
        steepness, costs = USUAL_STEEPNESS * np.exp(logs[0]), PAR * np.exp([0, *logs[1:]])
        ours, theirs = first @ costs, second @ costs
        edge = steepness * np.log(ours / theirs)
        chances = (1 + np.tanh(edge / 2)) / 2
        slopes = steepness * costs * (first / ours[:, None] - second / theirs[:, None])
        slopes[:, 0] = edge
        information = (slopes.T * chances * (1 - chances)) @ slopes + PULL * np.eye(len(names))
        step = np.linalg.solve(information, slopes.T @ (scores - chances) - PULL * logs)
        if (length := np.abs(step).max()) < 1e-6:
            break
        logs += step * min(1, LONGEST_STEP / length)
    return Fit(dict(zip(names, costs.tolist(), strict=True)), float(steepness))


def intervals(bouts: Sequence[Bout], names: Sequence[str], random: Random) -> dict[str, tuple[float, float]]:
    """The middle 95% of each cost, over fits to bouts drawn again from those played."""
    fits = [fit(random.choices(bouts, k=len(bouts)), names).costs for _ in range(RESAMPLES)]
    ends = {name: np.percentile([costs[name] for costs in fits], [2.5, 97.5]) for name in names}
    return {name: (float(low), float(high)) for name, (low, high) in ends.items()}
