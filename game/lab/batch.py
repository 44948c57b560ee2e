"""Playing many battles between computer players."""

import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor
from copy import copy
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from pathlib import Path
from random import Random

from game.ai import LEVELS
from game.battle import saves
from game.battle.match import Match, Seat, draw_seed
from game.content.scenario import Scenario
from game.lab.report import Report, Tally, Totals, tally
from game.turns.state import State

BATTLES_A_TASK = 5
TASKS_AHEAD = 1000  # enough to keep a cluster busy


def simulate(
    scenario: Scenario,
    battles: int = 100,
    *,
    seed: int | None = None,
    sides: Mapping[str, str] | None = None,
    executor: Executor | None = None,
) -> Report:
    """Play `battles` battles. `sides` gives each side's level; one left out plays `rookie`.

    Battle i depends only on (seed, i), so the executor changes nothing but `seconds`.
    """
    seed, start = draw_seed() if seed is None else seed, time.perf_counter()
    totals = Totals(scenario.opening.setup)
    for one in play_batch(scenario, battles, seed, sides or {}, executor):
        totals.add(one)
    return totals.report(seed, time.perf_counter() - start)


def play_batch(
    scenario: Scenario,
    battles: int,
    seed: int,
    levels: Mapping[str, str],
    executor: Executor | None = None,
    save_folder: Path | None = None,
) -> Iterator[Tally]:
    """Each battle's tally, in order, as it comes."""
    if battles < 1 or not set(levels) <= set(scenario.sides) or not set(levels.values()) <= set(LEVELS):
        raise ValueError(f"expected at least one battle, sides among {scenario.sides} and levels among {tuple(LEVELS)}")
    if not save_folder:
        scenario = replace(scenario, opening=scenario.opening.without_pictures())
    task = partial(play_some, scenario, levels, seed, save_folder)
    shares = shares_of(battles, BATTLES_A_TASK)
    return chain.from_iterable(_handed_out(executor, task, shares) if executor else map(task, shares))


def _handed_out(
    executor: Executor, task: Callable[[range], list[Tally]], shares: Iterator[range]
) -> Iterator[list[Tally]]:
    """`Executor.map` would queue every task at once, and so take more room the longer the batch."""
    queue = deque(executor.submit(task, share) for share in islice(shares, TASKS_AHEAD))
    try:
        while queue:
            queue.extend(executor.submit(task, share) for share in islice(shares, 1))
            yield queue.popleft().result()
    finally:
        for waiting in queue:
            waiting.cancel()


def shares_of(battles: int, size: int) -> Iterator[range]:
    return (range(first, min(first + size, battles)) for first in range(0, battles, size))


def play_some(
    scenario: Scenario, levels: Mapping[str, str], seed: int, folder: Path | None, share: range
) -> list[Tally]:
    # A copy made this way builds its own terrain index. Threads cannot share one: a pymunk query locks its Space.
    opening = replace(scenario.opening, world=copy(scenario.opening.world.copy()))
    tallies = []
    for index in share:
        match = nth_battle(opening, levels, seed, index)
        match.play_out()
        if folder:
            saves.save(match, folder / f"battle-{index + 1:04}.json")
        tallies.append(tally(match))
    return tallies


def nth_battle(opening: State, levels: Mapping[str, str], seed: int, index: int) -> Match:
    """At its start. It goes the same way every time, so none need be kept to be watched later."""
    seats = {side: Seat(levels.get(side, "rookie")) for side in opening.setup.sides}
    return Match(opening, seats, int(Random(f"battle {seed} {index}").random() * 2**48))
