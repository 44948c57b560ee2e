"""Fit the network that judges a chase for the veteran and the ace, by self-play on chases drawn at random."""

import json
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from game.rules.chase.foresight.features import Array, Features, Sample
from game.rules.chase.foresight.field import Field
from game.rules.chase.foresight.model import ChaseModel
from game.rules.chase.foresight.network import WEIGHTS, Network, chance_of, fitted
from game.rules.chase.foresight.position import MOST_A_CAMP, Position, car_of
from game.turns.tree import Aside, Leaf, Luck, Node, Pick, Tree
from game.world.units import fighting
from tools.chases import random_chase

WIDTH, DEPTH = 64, 64  # of the first layer, and of the second
BATTLES = 3  # more from one opening if it looks even; with many more, it learns the openings by heart
LONGEST = 150  # steps of a battle
WHIMS = 0.05  # the share of choices made at random, so that it also learns what bad ones lead to
TRACE = 0.6  # how much of each later surprise is credited to a position
DECIDED, PERSISTENCE = 0.015, 0.7  # a battle this near to won or lost goes on with this chance at each step
MEMORY = 100_000  # positions
BATCH = 256
LESSONS = 4  # how often each position is drawn, on average
DECAY = 0.02


class Moment(NamedTuple):
    position: Position
    value: float  # after one step's search
    luck: float | None  # of that step's dice, or None if a choice in it was not the best


def opening(random: Random) -> tuple[Field, Position]:
    world = random_chase(random).opening.world
    units = [unit for unit, _ in fighting(world)]
    random.shuffle(units)
    return Field(world, units), Position(tuple(car_of(world, unit) for unit in units), 0, 1)


def untrained(random: Random) -> Network:
    field, start = opening(random)
    sample = Features(field).of([start])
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
    stories: list[list[Moment]] = [[] for _ in range(1 + round(BATTLES * 4 * chance * (1 - chance)))]
    running = [(story, start) for story in stories]
    for _ in range(LONGEST):
        tree = Tree(model)
        nodes = {position: model.unfold(tree, position) for position in dict.fromkeys(now for _, now in running)}
        tree.settle()
        playing, running = running, []
        for story, position in playing:
            value = nodes[position].value
            end, luck = _wander(nodes[position], random)
            story.append(Moment(position, value, luck))
            if isinstance(end, Leaf) and (DECIDED < value < 1 - DECIDED or random.random() < PERSISTENCE):
                running.append((story, end.position))
        if not running:
            break
    for story in stories:
        worth = None
        for position, value, luck in reversed(story):
            worth = value if worth is None or luck is None else value + TRACE * (worth - luck - value)
            yield position, min(1.0, max(0.0, worth))


def _wander(node: Node, random: Random) -> tuple[Node, float | None]:
    """As `Node.follow`, but with some choices made at random."""
    luck, strayed = 0.0, False
    while isinstance(node, Luck | Pick | Aside):
        if isinstance(node, Luck):
            branch = node.draw(random)
            luck += branch.value - node.value
        elif isinstance(node, Pick):
            branch = random.choice(node.options) if random.random() < WHIMS else node.best
            strayed |= branch.value != node.value
        else:
            branch = node.roll
        node = branch
    return node, None if strayed else luck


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


def train(network: Network, positions: int, rate: float, random: Random) -> Network:
    """The rate of learning falls to nothing as it goes."""
    learner = Learner(network, random)
    while learner.seen < positions:
        field, start = opening(random)
        model = ChaseModel(field, Network(*(weights.astype(float) for weights in learner.network)), hunted=True)
        played, worths = zip(*self_play(model, start, random), strict=True)
        remaining = 1 - learner.seen / positions
        learner.show(model.features.of(played), list(worths))
        learner.learn(rate * remaining)
    return learner.network


def write(network: Network, path: Path) -> None:
    rows = (f'"{name}": {json.dumps(one.astype(float).round(3).tolist())}' for name, one in network._asdict().items())
    path.write_text("{\n" + ",\n".join(rows).replace(", ", ",") + "\n}\n", "utf-8")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=3_000_000, help="a million take about half an hour")
    parser.add_argument("--rate", type=float, default=0.002, help="of learning, at first")
    parser.add_argument("--resume", action="store_true", help="start from the game's weights")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    args = parser.parse_args()
    if args.positions < 1 or not args.rate > 0:
        parser.error("--positions and --rate are above 0")
    if not args.output.parent.is_dir():
        parser.error(f"there is no folder {args.output.parent}")
    random = Random(args.seed)
    write(train(fitted() if args.resume else untrained(random), args.positions, args.rate, random), args.output)


if __name__ == "__main__":
    main()
