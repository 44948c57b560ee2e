"""How far the computer gets in the gauntlet, with a plain way of spending.

python -m tools.gauntlet dicecode ground normal --runs 5
"""

import argparse
from contextlib import suppress
from random import Random

from game.career.gauntlet import depot
from game.career.gauntlet.aftermath import settle
from game.career.gauntlet.blueprints import Theatre, stock
from game.career.gauntlet.contracts import begin, match_for
from game.career.gauntlet.run import Run
from game.career.gauntlet.terms import MOST_FIELDED, Difficulty
from game.turns.orders import IllegalOrder
from game.world.media import Medium


def refitted(run: Run, random: Random) -> Run:
    """Mend everything, and then buy armed vehicles at random while there is money and room in the line."""
    for deed in (depot.repair, depot.treat):
        for place in range(len(run.vehicles)):
            with suppress(IllegalOrder):
                run = deed(run, run.vehicles[place])
    while len(run.vehicles) < MOST_FIELDED:
        within = [one for one in stock(run.theatre).values() if one.price <= run.purse]
        if not (choices := [one for one in within if one.design.weapons] or within * (not run.vehicles)):
            break
        run = depot.buy(run, random.choice(choices))
    return run


def played(run: Run, level: str, pick: int) -> tuple[Run, list[str]]:
    """The finished run, and for each battle the points on either side."""
    random, battles = Random(run.seed), []
    while not run.over:
        contract = run.contracts[min(pick, len(run.contracts) - 1)]
        run = depot.sign(refitted(run, random), contract)
        match, points = match_for(run, contract, level), sum(one.blueprint.price for one in run.fielded)
        match.play_out()
        run = settle(run, match)
        battles.append(f"{points}{'>' if run.history[-1].won else '<'}{contract.points}")
    return run, battles


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ruleset")
    parser.add_argument("medium", type=Medium)
    parser.add_argument("difficulty", type=Difficulty)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--level", default="rookie", help="who plays the company")
    parser.add_argument("--pick", type=int, default=1, choices=range(3), help="which contract, from the safest")
    args = parser.parse_args()
    for seed in range(args.runs):
        run, battles = played(begin(Theatre(args.ruleset, args.medium), args.difficulty, seed), args.level, args.pick)
        print(f"{run.victories} won, score {run.score}, purse {run.purse}:", *battles, flush=True)


if __name__ == "__main__":
    main()
