"""Counting what happened in a batch of battles."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from game.battle.match import Match
from game.lab.fortunes import Fortune, fortunes
from game.turns.events import Kind
from game.turns.state import Ending, Result, Setup
from game.world.units import side_of

SQUARE = 4  # metres of the board, by which losses are counted


@dataclass(frozen=True)
class Tally:
    """One battle. Each counter is keyed by side, and by the kind of order or event."""

    seed: int
    result: Result
    orders: Counter[tuple[str, str]]
    events: Counter[tuple[str, Kind]]
    units: tuple[Fortune, ...]


def tally(match: Match) -> Tally:
    result = match.state.turn.result
    assert result
    orders = Counter((chapter.side, chapter.order.verb) for chapter in match.story if chapter.side and chapter.order)
    return Tally(match.seed, result, orders, events_by_side(match), fortunes(match))


def events_by_side(match: Match) -> Counter[tuple[str, Kind]]:
    # A building's end is an event too, but of no side.
    told = ((side_of(match.state.world, event.unit), event.kind) for event, _ in match.beats() if event.unit)
    return Counter((side, kind) for side, kind in told if side)


@dataclass(frozen=True)
class Report:
    """The fields of `eperon sim --json`."""

    battles: int
    seed: int
    wins: Mapping[str, int]
    draws: int
    timeouts: int
    mean_rounds: float
    activations: int
    sides: Mapping[str, Mapping[str, Any]]
    seconds: float
    intervals: Mapping[str, Sequence[float]] = field(default_factory=dict)
    lengths: Sequence[int] = ()
    units: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    losses: Sequence[Mapping[str, float]] = ()


class Totals:
    """A batch so far. It takes no more room as battles are added."""

    def __init__(self, setup: Setup) -> None:
        self.battles, self._setup = 0, setup
        self._results: Counter[Result] = Counter()
        self._orders: Counter[tuple[str, str]] = Counter()
        self._events: Counter[tuple[str, Kind]] = Counter()
        self._units: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self._squares: Counter[tuple[float, float]] = Counter()

    def add(self, one: Tally) -> None:
        self.battles += 1
        self._results[one.result] += 1
        self._orders += one.orders
        self._events += one.events
        for unit in one.units:
            figures = {"survival": int(unit.survived), "mean_dealt": unit.dealt, "mean_taken": unit.taken}
            self._units[unit.name, unit.side].update(figures)
            if unit.fell_at:
                self._squares[unit.fell_at.x // SQUARE, unit.fell_at.y // SQUARE] += 1

    def report(self, seed: int, seconds: float) -> Report:
        battles, sides, metres = self.battles, self._setup.sides, self._setup.metres
        wins, lengths = dict.fromkeys(sides, 0), Counter[int]()
        for result, count in self._results.items():
            lengths[result.rounds] += count
            for side in result.winners:
                wins[side] += count
        return Report(
            battles=battles,
            seed=seed,
            wins=wins,
            draws=self._count(lambda result: not result.winners),
            timeouts=self._count(lambda result: result.ending is Ending.ROUND_LIMIT),
            mean_rounds=self._count(lambda result: result.rounds) / max(1, battles),
            activations=sum(self._events[side, Kind.ACTIVATION] for side in sides),
            sides={side: self._conduct_of(side) for side in sides},
            seconds=round(seconds, 3),
            intervals={side: list(interval(won, battles)) for side, won in wins.items()},
            lengths=[lengths[rounds] for rounds in range(1, max(lengths, default=0) + 1)],
            units={
                name: {"side": side} | {figure: total / battles for figure, total in sums.items()}
                for (name, side), sums in self._units.items()
            },
            losses=[
                {"x": metres((x + 0.5) * SQUARE), "y": metres((y + 0.5) * SQUARE), "count": count}
                for (x, y), count in sorted(self._squares.items())
            ],
        )

    def _count(self, worth: Callable[[Result], int]) -> int:
        return sum(worth(result) * count for result, count in self._results.items())

    def _conduct_of(self, side: str) -> dict[str, Any]:
        return {
            "orders": {verb: count for (who, verb), count in sorted(self._orders.items()) if who == side},
            "left_map": self._events[side, Kind.LEFT_MAP],
            "collisions": self._events[side, Kind.COLLISION],
        }


def report(tallies: Iterable[Tally], setup: Setup, seed: int, seconds: float) -> Report:
    totals = Totals(setup)
    for one in tallies:
        totals.add(one)
    return totals.report(seed, seconds)


def interval(wins: int, battles: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    if not battles:
        return 0.0, 1.0
    z = 1.96
    middle = (wins + z * z / 2) / (battles + z * z)
    half = z * math.sqrt(wins * (battles - wins) / battles + z * z / 4) / (battles + z * z)
    return max(0.0, middle - half), min(1.0, middle + half)
