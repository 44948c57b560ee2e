"""Whether the garage's estimate is fair: two designs refitted to about 150 points, against three stock ones of 100.

python -m tools.garage_points [--seeds 20] [SYSTEM ...]
"""

import argparse
import os
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from tempfile import TemporaryDirectory

from game.content.keys import at, with_value
from game.lab.batch import nth_battle
from game.rules import rule_system
from game.workshop.garage.bays import Bays
from game.workshop.garage.blueprint import Blueprint
from game.workshop.garage.keeping import Garage
from game.workshop.garage.steps import stepped
from game.workshop.landscapes import STYLES
from game.workshop.skirmish import SIDES, Skirmish

HULLS = {"dicecode": "hull", "salvo": "hull", "throttle": "integrity", "windship": "hull"}
POINTS = 150


def refitted(ruleset: str) -> Blueprint:
    """The usual yardstick, with its hull raised a step at a time."""
    garage, key = Garage(ruleset), HULLS[ruleset]
    blueprint = Blueprint(garage, garage.copy_stock(rule_system(ruleset).steward.arenas[0].yardstick, "Refit"))
    while blueprint.kept.design.points < POINTS:
        blueprint.change(with_value(blueprint.keys, (key,), stepped(at(blueprint.keys, key), int, key, 1)))
    return blueprint


def winner(ruleset: str, seed: int) -> str:
    """The refitted pair is the first side."""
    arena, (kept,) = rule_system(ruleset).steward.arenas[0], Bays(ruleset).designs.values()
    styles, forces = list(STYLES[arena.medium]), ((kept.name,) * 2, (arena.yardstick,) * 3)
    scenario = Skirmish(ruleset, arena, styles[seed % len(styles)], 2 * POINTS, seed, forces, (kept,)).scenario()
    (match := nth_battle(scenario.opening, {}, seed, 0)).play_out()
    assert match.state.turn.result
    return next(iter(match.state.turn.result.winners), "draw")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("systems", nargs="*", default=list(HULLS))
    parser.add_argument("--seeds", type=int, default=20)
    args = parser.parse_args()
    print("| system | design | hull | points | refitted | stock | draws |\n" + "| --- " * 7 + "|")
    with TemporaryDirectory() as home:
        os.environ["EPERON_HOME"] = home
        for ruleset in args.systems:
            keys = refitted(ruleset).keys
            with ProcessPoolExecutor() as pool:
                wins = Counter(pool.map(partial(winner, ruleset), range(args.seeds)))
            shares = (f"{wins[side] / args.seeds:.0%}" for side in (*SIDES, "draw"))
            cells = (ruleset, f"`{keys['like']}`", keys[HULLS[ruleset]], keys["points"], *shares)
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
