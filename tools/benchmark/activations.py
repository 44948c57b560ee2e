"""What a unit's turn costs, the rookie's thinking included, as the battle grows."""

import time
from collections.abc import Iterator

from game.lab.batch import nth_battle
from game.turns.events import Kind
from tools.benchmark import fields
from tools.benchmark.figures import Figure

ROUNDS = 8


def figures() -> Iterator[Figure]:
    small, large = _cost(fields.SMALL, battles=20), _cost(fields.LARGE, battles=2)
    yield Figure("an activation, 4 against 4", small, "ms")
    yield Figure("an activation, 40 against 40 with 1,000 wall segments", large, "ms")
    yield Figure("the one against the other", large / small, "times", 10)


def _cost(size: fields.Size, battles: int) -> float:
    """The mean over each battle's first rounds, while most units are still in it."""
    opening, activations = fields.field(*size).opening, 0
    began = time.perf_counter()
    for index in range(battles):
        match = nth_battle(opening, {}, 1, index)
        while (decision := match.decision) and match.state.turn.round <= ROUNDS:
            match.play(match.computer_order(decision))
        activations += sum(event.kind is Kind.ACTIVATION for event, _ in match.beats())
    return 1000 * (time.perf_counter() - began) / activations
