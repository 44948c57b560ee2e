"""Exact odds, found by rerunning a rule once for each way its dice can be read."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache
from itertools import product
from typing import Any, Generic, TypeVar

from game.dice.code import Code
from game.dice.requests import Dice, Request, Row, Table
from game.dice.rollers import Roller, SeededDice
from game.frozen import frozen

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)
V = TypeVar("V", bound=Hashable)
Readings = tuple[tuple[Row, float], ...]

BRANCH_BUDGET = 20_000
SAMPLES = 4_000


@frozen
class Chances(Generic[T]):
    """The chance of each result. `exact` is false when they were sampled."""

    of: Mapping[T, float]
    exact: bool = True

    def __getitem__(self, result: T) -> float:
        return self.of.get(result, 0.0)

    def mean(self, value: Callable[[T], float]) -> float:
        """The expected value; for a yes-or-no question, its chance."""
        return sum(value(result) * chance for result, chance in self.of.items())

    def map(self, reading: Callable[[T], U]) -> "Chances[U]":
        return Chances(_merged((reading(result), chance) for result, chance in self.of.items()), self.exact)

    def combine(self, other: "Chances[U]", join: Callable[[T, U], V]) -> "Chances[V]":
        """Two independent results, joined into one."""
        pairs = product(self.of.items(), other.of.items())
        return Chances(_merged((join(a, b), p * q) for (a, p), (b, q) in pairs), self.exact and other.exact)

    def then(self, sequel: Callable[[T], "Chances[U]"]) -> "Chances[U]":
        """Follow each result with chances that depend on it."""
        sequels = [(sequel(result), chance) for result, chance in self.of.items()]
        weighted = ((result, p * q) for chances, p in sequels for result, q in chances.of.items())
        return Chances(_merged(weighted), self.exact and all(chances.exact for chances, _ in sequels))


def explore(rule: Callable[[Dice], T], budget: int = BRANCH_BUDGET) -> Chances[T]:
    """The chances of what `rule` returns. It must depend on its dice alone.

    Past `budget` branches it is sampled instead, always from the same seed.
    """
    results: list[tuple[T, float]] = []
    dice = _Enumerator()
    while len(results) < budget:
        results.append((rule(dice), dice.chance))
        if not dice.next_branch():
            return Chances(_merged(results))
    sampler = SeededDice(Roller(seed=0))
    counts = Counter(rule(sampler) for _ in range(SAMPLES))
    return Chances({result: count / SAMPLES for result, count in counts.items()}, exact=False)


def totals_of(code: Code) -> Chances[int]:
    return Chances(dict(_totals(code)))


class _Enumerator(Dice):
    """Walks the tree of readings depth first, like an odometer with a wheel for each request."""

    def __init__(self) -> None:
        self.chance = 1.0
        self._wheels: list[list[tuple[Any, float]]] = []
        self._depth = 0

    def next_branch(self) -> bool:
        self.chance, self._depth = 1.0, 0
        while self._wheels and len(self._wheels[-1]) == 1:
            self._wheels.pop()
        if self._wheels:
            self._wheels[-1].pop()
        return bool(self._wheels)

    def read(self, request: Request, table: Table[Row], against: Request | int = 0) -> Row:
        mark = Code(pips=against) if isinstance(against, int) else against.code
        return table.rows[self._turn(lambda: _rows(request.code, mark, table.steps))]

    def total(self, request: Request) -> int:
        return self._turn(lambda: _totals(request.code))

    def total_showing(self, request: Request, face: int) -> tuple[int, bool]:
        return self._turn(lambda: _totals_showing(request.code, face))

    def total_counting(self, request: Request, face: int) -> tuple[int, int]:
        return self._turn(lambda: _totals_counting(request.code, face))

    def _turn(self, readings: Callable[[], Readings[Row]]) -> Row:
        if self._depth == len(self._wheels):
            self._wheels.append(list(readings()))
        reading: Row
        reading, chance = self._wheels[self._depth][-1]
        self._depth += 1
        self.chance *= chance
        return reading


def _merged(weighted: Iterable[tuple[T, float]]) -> dict[T, float]:
    merged: dict[T, float] = defaultdict(float)
    for result, chance in weighted:
        merged[result] += chance
    return dict(merged)


@lru_cache(maxsize=256)
def _ways(dice: int, faces: tuple[int, ...]) -> Counter[int]:
    """In how many ways dice with these faces add up to each sum."""
    if not dice:
        return Counter({0: 1})
    ways: Counter[int] = Counter()
    for (total, count), face in product(_ways(dice - 1, faces).items(), faces):
        ways[total + face] += count
    return ways


@lru_cache(maxsize=1024)
def _totals(code: Code) -> Readings[int]:
    ways = _ways(code.dice, tuple(map(code.worth, range(1, code.sides + 1))))
    return tuple(_merged((code.total(faces), n / code.sides**code.dice) for faces, n in ways.items()).items())


@lru_cache(maxsize=1024)
def _totals_counting(code: Code, face: int) -> Readings[tuple[int, int]]:
    others, throws = tuple(code.worth(one) for one in range(1, code.sides + 1) if one != face), code.sides**code.dice
    weighted = (
        ((code.total(rest + count * code.worth(face)), count), n * math.comb(code.dice, count) / throws)
        for count in range(code.dice + 1)
        for rest, n in _ways(code.dice - count, others).items()
    )
    return tuple(_merged(weighted).items())


@lru_cache(maxsize=1024)
def _totals_showing(code: Code, face: int) -> Readings[tuple[int, bool]]:
    return tuple(_merged(((total, count > 0), p) for (total, count), p in _totals_counting(code, face)).items())


@lru_cache(maxsize=8192)
def _rows(code: Code, against: Code, steps: tuple[int, ...]) -> Readings[int]:
    index = Table(steps, tuple(range(len(steps) + 1)))
    return tuple(_merged((index[a - b], p * q) for (a, p), (b, q) in product(_totals(code), _totals(against))).items())
