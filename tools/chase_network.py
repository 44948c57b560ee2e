"""Fit the network that judges a chase for the veteran and the ace, by self-play on chases drawn at random."""

import json
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np

from game.rules.chase.foresight.features import Array, Sample
from game.rules.chase.foresight.field import Field
from game.rules.chase.foresight.model import ChaseModel
from game.rules.chase.foresight.network import WEIGHTS, Network, chance_of
from game.rules.chase.foresight.position import MOST_A_CAMP, Position, car_of
from game.turns.tree import Leaf, Pick, Tree
from game.world.units import fighting
from tools.chases import random_chase

WIDTH, DEPTH = 64, 64  # of the first layer, and of the second
BATTLES = 8  # from one opening, if it looks even
LONGEST = 150  # steps of a battle
WHIMS = 0.1  # the share of choices made at random, so that it also learns what bad ones lead to
TRACE = 0.75  # how much of each later surprise is credited to a position
DECIDED = 0.015
MEMORY = 150_000  # positions
BATCH = 256
LESSONS = 16  # how often each position is drawn, on average
DECAY = 0.02


def opening(network: Network | None, random: Random) -> tuple[ChaseModel, Position]:
    world = random_chase(random).opening.world
    units = [unit for unit, _ in fighting(world)]
    random.shuffle(units)
    field, start = Field(world, units), Position(tuple(car_of(world, unit) for unit in units), 0, 1)
    model = ChaseModel(field, network or Network(*[np.zeros(1)] * len(Network._fields)), hunted=True)
    model.network = network or untrained(model.features.of([start]), random)
    return model, start


def untrained(sample: Sample, random: Random) -> Network:
    normal, groups = np.random.default_rng(random.getrandbits(32)).normal, sample.groups.shape[1]
    return Network(
        normal(0, 0.08, (groups, sample.cars.shape[2], WIDTH)),
        normal(0, 0.05, (groups, sample.whole.shape[1], WIDTH)),
        np.zeros((groups, WIDTH)),
        normal(0, 0.08, (groups * WIDTH, DEPTH)),
        np.zeros(DEPTH),
        normal(0, 0.1, DEPTH),
        np.zeros(1),
    )


def self_play(model: ChaseModel, start: Position, random: Random) -> Iterator[tuple[Position, float]]:
    """Positions, each with what it turned out to be worth once the luck of the dice is taken out."""
    chance = model.chances([start])[0]
    stories: list[list[tuple[Position, float, float | None]]] = [
        [] for _ in range(1 + round(BATTLES * 4 * chance * (1 - chance)))
    ]
    running = [(story, start) for story in stories]
    for _ in range(LONGEST):
        tree = Tree(model)
        nodes = {position: model.unfold(tree, position) for position in dict.fromkeys(now for _, now in running)}
        tree.settle()
        playing, running = running, []
        for story, position in playing:
            node = chosen = nodes[position]
            if isinstance(node, Pick) and random.random() < WHIMS:
                chosen = random.choice(node.options)
            end, luck = chosen.follow(random)
            story.append((position, node.value, luck if chosen.value == node.value else None))
            if isinstance(end, Leaf) and (DECIDED < node.value < 1 - DECIDED or random.random() < 0.7):
                running.append((story, end.position))
    for story in stories:
        worth = None
        for position, value, luck in reversed(story):
            worth = value if worth is None or luck is None else value + TRACE * (worth - luck - value)
            yield position, min(1.0, max(0.0, worth))


class Learner:
    """Adam, on the cross-entropy of positions drawn from the latest that it has been shown."""

    def __init__(self, network: Network, random: Random) -> None:
        self.network = Network(*(weights.astype(np.float32) for weights in network))
        self.seen = self._steps = 0
        self._draw = np.random.default_rng(random.getrandbits(32))
        self._means, self._squares = ([np.zeros_like(weights) for weights in self.network] for _ in range(2))
        (groups, features, _), cars = network.cars.shape, 2 * MOST_A_CAMP
        shapes = (cars, features), (network.whole.shape[1],), (groups, cars)
        self._memory = Sample(*(np.zeros((MEMORY, *shape), np.float32) for shape in shapes))
        self._worths = np.zeros(MEMORY, np.float32)

    def show(self, sample: Sample, worths: list[float]) -> None:
        rows, count = np.arange(self.seen, self.seen + len(worths)) % MEMORY, sample.cars.shape[1]
        self._memory.groups[rows] = 0
        self._memory.cars[rows, :count], self._memory.groups[rows, :, :count] = sample.cars, sample.groups
        self._memory.whole[rows], self._worths[rows] = sample.whole, worths
        self.seen += len(worths)

    def learn(self, rate: float) -> None:
        while self._steps * BATCH < self.seen * LESSONS:
            self._steps += 1
            rows = self._draw.integers(min(self.seen, MEMORY), size=BATCH)
            slopes = self._slopes(Sample(*(part[rows] for part in self._memory)), self._worths[rows])
            for weights, slope, mean, square in zip(self.network, slopes, self._means, self._squares, strict=True):
                mean += 0.1 * (slope - mean)
                square += max(0.002, 1 / self._steps) * (slope * slope - square)
                weights -= rate * (mean / (np.sqrt(square) + 1e-7) + DECAY * weights)

    def _slopes(self, sample: Sample, worths: Array) -> Network:
        network, layers = self.network, self.network.layers(sample)
        error = (chance_of(layers.log_odds) - worths) / BATCH
        hidden = error[:, None] * network.out * (layers.hidden > 0)
        pooled = (hidden @ network.pooled.T).reshape(BATCH, sample.groups.shape[1], -1)
        firsts = []
        for group in range(sample.groups.shape[1]):
            rows, _ = members = sample.groups[:, group].nonzero()
            each = pooled[rows, group] * (layers.each[members] > 0)
            firsts.append((sample.cars[members].T @ each, sample.whole[rows].T @ each, each.sum(0)))
        cars, whole, bias = (np.stack(slopes) for slopes in zip(*firsts, strict=True))
        return Network(
            cars,
            whole,
            bias,
            layers.pooled.T @ hidden,
            hidden.sum(0),
            error @ layers.hidden,
            error.sum(keepdims=True),
        )


def train(network: Network | None, positions: int, rates: tuple[float, float], random: Random) -> Network:
    """The rate of learning falls from the first of `rates` to the second."""
    learner = Learner(network or opening(None, random)[0].network, random)
    while learner.seen < positions:
        model, start = opening(Network(*(weights.astype(float) for weights in learner.network)), random)
        played, worths = zip(*self_play(model, start, random), strict=True)
        learner.show(model.features.of(played), list(worths))
        learner.learn(rates[0] + (rates[1] - rates[0]) * min(1, learner.seen / positions))
    return learner.network


def write(network: Network, path: Path) -> None:
    rows = (f'"{name}": {json.dumps(one.astype(float).round(3).tolist())}' for name, one in network._asdict().items())
    path.write_text("{\n" + ",\n".join(rows).replace(", ", ",") + "\n}\n", "utf-8")
