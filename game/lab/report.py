"""Counting what happened in a batch of battles."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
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


def report(tallies: Sequence[Tally], setup: Setup, seed: int, seconds: float) -> Report:
    results, sides = [one.result for one in tallies], setup.sides
    wins = {side: sum(side in result.winners for result in results) for side in sides}
    lengths = Counter(result.rounds for result in results)
    orders = sum((one.orders for one in tallies), Counter[tuple[str, str]]())
    events = sum((one.events for one in tallies), Counter[tuple[str, Kind]]())
    return Report(
        battles=len(results),
        seed=seed,
        wins=wins,
        draws=sum(not result.winners for result in results),
        timeouts=sum(result.ending is Ending.ROUND_LIMIT for result in results),
        mean_rounds=sum(result.rounds for result in results) / max(1, len(results)),
        activations=sum(events[side, Kind.ACTIVATION] for side in sides),
        sides={
            side: {
                "orders": {verb: count for (who, verb), count in sorted(orders.items()) if who == side},
                "left_map": events[side, Kind.LEFT_MAP],
                "collisions": events[side, Kind.COLLISION],
            }
            for side in sides
        },
        seconds=round(seconds, 3),
        intervals={side: list(interval(won, len(results))) for side, won in wins.items()},
        lengths=[lengths[rounds] for rounds in range(1, max(lengths, default=0) + 1)],
        units={own[0].name: _means(own) for own in zip(*(one.units for one in tallies), strict=True)},
        losses=_losses(tallies, setup),
    )


def _means(own: Sequence[Fortune]) -> dict[str, Any]:
    return {
        "side": own[0].side,
        "survival": fmean(one.survived for one in own),
        "mean_dealt": fmean(one.dealt for one in own),
        "mean_taken": fmean(one.taken for one in own),
    }


def _losses(tallies: Sequence[Tally], setup: Setup) -> list[dict[str, float]]:
    places = (unit.fell_at for one in tallies for unit in one.units if unit.fell_at)
    squares = Counter((x // SQUARE, y // SQUARE) for x, y in places)
    return [
        {"x": setup.metres((x + 0.5) * SQUARE), "y": setup.metres((y + 0.5) * SQUARE), "count": count}
        for (x, y), count in sorted(squares.items())
    ]


def interval(wins: int, battles: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    if not battles:
        return 0.0, 1.0
    z = 1.96
    middle = (wins + z * z / 2) / (battles + z * z)
    half = z * math.sqrt(wins * (battles - wins) / battles + z * z / 4) / (battles + z * z)
    return max(0.0, middle - half), min(1.0, middle + half)
