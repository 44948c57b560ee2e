"""Batches that are played while a window goes on drawing."""

import multiprocessing
import os
import time
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from game import faults
from game.content.scenario import Scenario
from game.lab.batch import play_some, shares_of
from game.lab.report import Report, Tally, Totals
from game.lab.workers import enlist

_BATTLES_A_TASK = 2  # few, so that the first figures come soon


class Trial:
    """So many battles of each scenario, from one seed. Nothing blocks: `poll` takes whatever is ready.

    With no `workers`, each poll plays a task on the spot.
    """

    def __init__(
        self, scenarios: Mapping[str, Scenario], battles: int, seed: int, levels: Mapping[str, str], workers: int
    ) -> None:
        self.scenarios, self.battles, self.seed, self.levels = scenarios, battles, seed, levels
        self.tallies: dict[str, list[Tally]] = {value: [] for value in scenarios}
        self._totals = {value: Totals(one.opening.setup) for value, one in scenarios.items()}
        self.failure = ""
        self._began = time.perf_counter()
        self.reports = {value: self._report(value) for value in scenarios}
        # Never forked: the window has threads, and a connection to the display.
        context = multiprocessing.get_context("spawn")
        self._pool = context.Pool(workers, _stand_back) if workers else None
        self._tasks: deque[tuple[str, Callable[[], bool], Callable[[], list[Tally]]]] = deque()
        light = {value: replace(one, opening=one.opening.without_pictures()) for value, one in scenarios.items()}
        for share in shares_of(battles, _BATTLES_A_TASK):
            for value, scenario in light.items():
                task = partial(play_some, scenario, levels, seed, None, share)
                result: Any = self._pool and self._pool.apply_async(task)
                self._tasks.append((value, result.ready, result.get) if result else (value, lambda: True, task))

    @property
    def running(self) -> bool:
        return bool(self._tasks)

    @property
    def progress(self) -> float:
        return sum(map(len, self.tallies.values())) / (self.battles * len(self.tallies))

    def poll(self) -> bool:
        """Says whether there is anything new."""
        changed = set[str]()
        while self._tasks and self._tasks[0][1]() and (self._pool or not changed):
            value, _, fetch = self._tasks.popleft()
            changed.add(value)
            try:
                for one in fetch():
                    self.tallies[value].append(one)
                    self._totals[value].add(one)
            except Exception as error:  # a fault in one battle must not cost the GM the editor
                self.failure = f"{faults.gist(error)}. {faults.report(error)}"
                self._tasks.clear()
        self.reports |= {value: self._report(value) for value in changed}
        if not self._tasks:
            self.cancel()
        return bool(changed)

    def cancel(self) -> None:
        """What has been played stands."""
        self._tasks.clear()
        if self._pool:
            self._pool.terminate()
            self._pool = None

    def _report(self, value: str) -> Report:
        return self._totals[value].report(self.seed, time.perf_counter() - self._began)


def _stand_back() -> None:
    enlist()
    if hasattr(os, "nice"):
        os.nice(5)
