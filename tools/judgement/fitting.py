"""Fitting the network to the harm that followed each moment."""

import numpy as np

from game.ai.judgement.network import Network
from game.ai.sand.compass import Reals, reals
from tools.judgement.lessons import Lessons

WIDTHS = (64, 32)
BATCH, RATE, DECAY = 512, 0.003, 0.4
STEEPEST = 1.0  # hulls: an error counts no more than this


def untaught(features: int, flows: int, random: np.random.Generator) -> Network:
    def layer(rows: int, columns: int, size: float = 1) -> tuple[Reals, Reals]:
        return reals(random.normal(0, size / rows**0.5, (rows, columns))), np.zeros(columns, np.float32)

    first, second = WIDTHS
    return Network(
        *layer(features, first), *layer(first, second), *layer(second, flows, 0.1), layer(features, flows, 0)[0]
    )


def trained(network: Network, lessons: Lessons, steps: int, random: np.random.Generator) -> Network:
    """By Adam, with weight decay and a rate that falls to nothing."""
    parts = [one.copy() for one in network]
    means, squares = ([np.zeros_like(one) for one in parts] for _ in range(2))
    for step in range(1, steps + 1):
        batch = random.integers(len(lessons.rows), size=BATCH)
        slopes = _slopes(Network(*parts), lessons.rows[batch], lessons.scales[batch], lessons.flows[batch])
        rate = RATE * min(step / 100, 1 - step / steps)
        for part, slope, mean, square in zip(parts, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.005 * (slope * slope - square)
            part -= rate * (mean / (np.sqrt(square / (1 - 0.995**step)) + 1e-7) + DECAY * part * (part.ndim > 1))
    return Network(*parts)


def _slopes(network: Network, rows: Reals, scales: Reals, flows: Reals) -> Network:
    first, second, shares = network.layers(rows)
    # Halfway between an error in hull and one in shares, so that neither the strongest nor the weakest rule.
    last = np.clip(shares * scales - flows, -STEEPEST, STEEPEST) * np.sqrt(scales) / len(rows)
    middle = (last @ network.last.T) * (second > 0)
    start = (middle @ network.second.T) * (first > 0)
    return Network(
        rows.T @ start, start.sum(0), first.T @ middle, middle.sum(0), second.T @ last, last.sum(0), rows.T @ last
    )


def explained(network: Network, lessons: Lessons) -> Reals:
    """The share of each flow's variance."""
    errors = network.layers(lessons.rows)[-1] * lessons.scales - lessons.flows
    return reals(1 - (errors * errors).mean(axis=0) / lessons.flows.var(axis=0))
