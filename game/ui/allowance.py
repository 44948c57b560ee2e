"""The time that one frame may give to dear work. What does not fit has a stand-in, and is done in the frames after."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

Version = TypeVar("Version")


class Allowance:
    """It has no limit but within `of`, so orders, exports and tests never meet a stand-in.

    `spent` and `owing` tell of the last such block: its seconds of dear work, and whether it put any off.
    """

    def __init__(self) -> None:
        self.spent, self.owing = 0.0, False
        self._limit = math.inf

    @property
    def is_limited(self) -> bool:
        return self._limit < math.inf

    @contextmanager
    def of(self, seconds: float) -> Iterator[None]:
        self._limit, self.spent, self.owing = seconds, 0, False
        try:
            yield
        finally:
            self._limit = math.inf

    def spend(self, work: Callable[[], object], likely: float = 0) -> bool:
        """Do it if there are the seconds that it is `likely` to take, or if it is the first."""
        if self.spent and self.spent + likely > self._limit:
            self.owing = True
            return False
        self.charge(work)
        return True

    def charge(self, work: Callable[[], Version]) -> Version:
        """For work that cannot wait."""
        # Set, not added to, as the work may itself spend.
        start = time.perf_counter() - self.spent
        done = work()
        self.spent = time.perf_counter() - start
        return done


allowance = Allowance()


class Gradual(Generic[Version]):
    """Something worked out in steps, each of which yields it as it then stands. The first is taken at once."""

    def __init__(self, versions: Iterator[Version]) -> None:
        self._versions, self._finished = versions, False
        self._best: Version = allowance.charge(lambda: next(versions))

    @property
    def best(self) -> Version:
        while not self._finished and allowance.spend(self._improve):
            pass
        return self._best

    @property
    def whole(self) -> Version:
        while not self._finished:
            self._improve()
        return self._best

    def _improve(self) -> None:
        try:
            self._best = next(self._versions)
        except StopIteration:
            self._finished = True
