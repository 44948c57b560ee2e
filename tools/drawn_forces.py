"""Whether quick skirmishes are fair: each side's wins over many seeds, between rookies with drawn forces.

python -m tools.drawn_forces [--seeds 100] [--budget 300] [SYSTEM ...]
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from game.lab.batch import nth_battle
from game.rules import MODULES, rule_system
from game.turns.steward import Arena
from game.workshop.landscapes import STYLES
from game.workshop.skirmish import SIDES, Skirmish


def winner(ruleset: str, arena: Arena, budget: int, seed: int) -> str:
    """The styles of map take turns."""
    styles = list(STYLES[arena.medium])
    scenario = Skirmish(ruleset, arena, styles[seed % len(styles)], budget, seed).scenario()
    (match := nth_battle(scenario.opening, {}, seed, 0)).play_out()
    assert match.state.turn.result
    return next(iter(match.state.turn.result.winners), "draw")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("systems", nargs="*", default=list(MODULES))
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--budget", type=int, default=300)
    args = parser.parse_args()
    print("| system | medium | blue | red | draws |\n| --- | --- | --- | --- | --- |")
    with ProcessPoolExecutor() as pool:
        for ruleset in args.systems:
            for arena in rule_system(ruleset).steward.arenas:
                wins = Counter(pool.map(partial(winner, ruleset, arena, args.budget), range(args.seeds)))
                cells = (f"{wins[side] / args.seeds:.0%}" for side in (*SIDES, "draw"))
                print(f"| {ruleset} | {arena.medium} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
