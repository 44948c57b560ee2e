"""Fit the stock designs' points to battles between rookies, or check them on fresh ones.

`python -m tools.points fit air` suggests points, and `python -m tools.points check air` tries those in the catalogue.
"""

import math
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from statistics import fmean, stdev

from tools.fairness.bouts import Z
from tools.fitting import fit, intervals
from tools.skirmish import ARENAS, Arena, Bout, designs_of, fight, pairings

# What one force costs over the other. A walkover says little, so even the fit keeps to forces that are near.
NEAR = (1, 1.5)
EVEN = (1, 1.1)
DEARER = (1.3, 1.6)
EVEN_TO_DEARER = 3  # bouts


def play(arena: Arena, ratios: tuple[float, float], bouts: int, random: Random) -> list[Bout]:
    points = {name: design.points for name, design in designs_of(arena).items()}
    return [fight(arena, *forces, random) for forces in islice(pairings(points, *ratios, random), bouts)]


def fitted(arena: Arena, bouts: int, random: Random) -> Iterator[str]:
    designs, played = designs_of(arena), play(arena, NEAR, bouts, random)
    names = sorted(designs, key=lambda name: name != arena.yardstick)
    best, ranges = fit(played, names), intervals(played, names, random)
    yield f"{2 * bouts} battles, steepness {best.steepness:.1f}"
    for name, design in designs.items():
        low, high = ranges[name]
        yield f"{name}: {design.points} points, fitted {best.costs[name]:.0f} ({low:.0f} to {high:.0f})"


def checked(arena: Arena, bouts: int, random: Random) -> Iterator[str]:
    even, uneven = play(arena, EVEN, bouts, random), play(arena, DEARER, bouts // EVEN_TO_DEARER, random)
    for name in designs_of(arena):
        yield f"{name}, at equal points: {share(scores_of(name, even))}"
    yield f"the dearer force: {share([bout.score for bout in uneven])}"


def scores_of(name: str, bouts: Sequence[Bout]) -> list[float]:
    """Those of the forces that held a design."""
    return [bout.score if name in bout.first else 1 - bout.score for bout in bouts if name in bout.first + bout.second]


def share(scores: Sequence[float]) -> str:
    """With a 95% margin. A bout's two battles are alike, so the margin counts bouts."""
    if len(scores) < 2:
        return "too few battles"
    margin = Z * stdev(scores) / math.sqrt(len(scores))
    return f"{fmean(scores):.0%} ± {100 * margin:.0f} of {2 * len(scores)} battles"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=("fit", "check"))
    parser.add_argument("arena", choices=ARENAS)
    parser.add_argument("--bouts", type=int, default=30, help="for each design; a bout is two battles")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.bouts < 1:
        parser.error("--bouts is at least 1")
    # The task is part of the seed, so that a check never replays the battles of a fit.
    random = Random(f"{args.task} {args.arena} {args.seed}")
    task = fitted if args.task == "fit" else checked
    arena = ARENAS[args.arena]
    print(*task(arena, args.bouts * len(designs_of(arena)), random), sep="\n")


if __name__ == "__main__":
    main()
