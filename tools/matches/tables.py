"""From outcomes to Markdown. Shares are percentages, and intervals are Wilson's at 95%."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from statistics import fmean

from game.lab.report import interval
from tools.matches.battles import Outcome

Cells = Sequence[object]
Outcomes = Sequence[Outcome]
NOTHING = "–"
RESULTS = ("battles", "wins", "95%", "draws", "losses", "third side", "score", "round limit")
CONDUCT = ("activations", "left map or collided", "mean ms", "99th percentile ms")


def markdown(headings: Cells, rows: Iterable[Cells]) -> str:
    return "\n".join(f"| {' | '.join(map(str, cells))} |" for cells in (headings, ["---"] * len(headings), *rows))


def percent(part: float, whole: int, digits: int = 1) -> str:
    return f"{100 * part / whole:.{digits}f}%" if whole else NOTHING


def percentile(values: Sequence[float], rank: int) -> float:
    """The least value that so many in a hundred do not exceed."""
    return sorted(values)[math.ceil(len(values) * rank / 100) - 1]


def whole_pairs(outcomes: Outcomes) -> list[Outcome]:
    """A battle whose twin was not finished would favour one side."""
    twins = Counter(one.fixture._replace(swapped=False) for one in outcomes)
    return [one for one in outcomes if twins[one.fixture._replace(swapped=False)] > 1]


def duel_table(outcomes: Outcomes, *, each: bool = False) -> str:
    """The first player's results, and then how both behaved. With `each`, a row for each scenario too."""
    results: list[Cells] = []
    conduct: list[Cells] = []
    for (system, *players), pool in _grouped(whole_pairs(outcomes), _pairing).items():
        results.append((system, " against ".join(players), *_results(pool)))
        conduct += [(system, name, *_conduct(pool, seat)) for seat, name in enumerate(players)]
        for (name,), some in _grouped(pool if each else (), lambda one: (one.fixture.venue.name,)).items():
            results.append(("", f"`{name}`", *_results(some)))
    return f"{markdown(('system', 'match', *RESULTS), results)}\n\n{markdown(('system', 'player', *CONDUCT), conduct)}"


def speed_table(outcomes: Outcomes, few: int, many: int) -> str:
    rows = []
    for (system,), pool in _grouped(outcomes, lambda one: (one.fixture.venue.system,)).items():
        small, large = (_thinking([one for one in pool if one.fixture.venue.units == n], 0) for n in (few, many))
        pairs = zip(_spread(large), _spread(small), strict=True) if small and large else ()
        ratios = [f"{slow / quick:.1f}" if quick else NOTHING for slow, quick in pairs] or [NOTHING] * 2
        rows.append((system, len(small), *_milliseconds(small), len(large), *_milliseconds(large), *ratios))
    timings = (word for n in (few, many) for word in (f"activations, {n} against {n}", *CONDUCT[2:]))
    return markdown(("system", *timings, "ratio of means", "ratio of percentiles"), rows)


def ways_table(outcomes: Outcomes) -> str:
    rows = []
    for place, pool in _grouped(outcomes, lambda one: (one.fixture.venue.system, one.fixture.venue.name)).items():
        rounds = [one.rounds for one in pool if one.showings[0].achieved]
        mean = f"{fmean(rounds):.1f}" if rounds else NOTHING
        rows.append((*place, len(pool), *_share(len(rounds), len(pool)), mean, *_conduct(pool, 0)[:2]))
    return markdown(("system", "way", "journeys", "arrived", "95%", "mean rounds to arrive", *CONDUCT[:2]), rows)


def _grouped(outcomes: Outcomes, key: Callable[[Outcome], tuple[str, ...]]) -> dict[tuple[str, ...], list[Outcome]]:
    groups = defaultdict(list)
    for outcome in outcomes:
        groups[key(outcome)].append(outcome)
    return dict(sorted(groups.items()))


def _pairing(outcome: Outcome) -> tuple[str, ...]:
    return outcome.fixture.venue.system, *outcome.fixture.players


def _share(count: int, battles: int) -> tuple[str, str]:
    low, high = interval(count, battles)
    return percent(count, battles), f"{100 * low:.0f}–{100 * high:.0f}"


def _results(outcomes: Outcomes) -> Cells:
    """The score counts a draw as a half, and leaves out the battles that a third side won."""
    wins, losses = (sum(one.showings[seat].won for one in outcomes) for seat in (0, 1))
    battles, draws = len(outcomes), sum(one.drawn for one in outcomes)
    limited = [one.timed_out for one in outcomes if not one.lasting]
    others = (percent(count, battles) for count in (draws, losses, battles - wins - draws - losses))
    score = percent(wins + draws / 2, wins + draws + losses)
    return battles, *_share(wins, battles), *others, score, percent(sum(limited), len(limited))


def _conduct(outcomes: Outcomes, seat: int) -> Cells:
    activations = sum(one.showings[seat].activations for one in outcomes)
    blunders = sum(one.showings[seat].blunders for one in outcomes)
    return activations, percent(blunders, activations, 2), *_milliseconds(_thinking(outcomes, seat))


def _thinking(outcomes: Outcomes, seat: int) -> list[float]:
    return [seconds for one in outcomes for seconds in one.showings[seat].thinking]


def _spread(seconds: Sequence[float]) -> tuple[float, float]:
    return fmean(seconds), percentile(seconds, 99)


def _milliseconds(seconds: Sequence[float]) -> list[str]:
    return [f"{1000 * one:.1f}" for one in _spread(seconds)] if seconds else [NOTHING] * 2
