"""How far the computer gets in the gauntlet with a plain way of spending, and where its money goes.

python -m tools.gauntlet easy --runs 2
"""

import argparse
from collections import Counter
from contextlib import suppress
from random import Random

from game.career.gauntlet import depot
from game.career.gauntlet.aftermath import settle
from game.career.gauntlet.blueprints import stock, theatres
from game.career.gauntlet.contracts import begin, match_for
from game.career.gauntlet.run import Run
from game.career.gauntlet.terms import MOST_FIELDED, STAGES, Difficulty
from game.rules import MODULES
from game.turns.orders import IllegalOrder

MONEY = ("prizes", "advances", "mending", "vehicles lost")
HEADINGS = ("system", "stages won", "battles won", *MONEY, "dead")


def restocked(run: Run, random: Random) -> Run:
    """Mend all that the purse allows, then buy armed vehicles at random until the line is full. Nobody is hired."""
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


def played(run: Run, level: str, pick: int, sums: Counter[str]) -> Run:
    """To its end. What it gains and loses is added to `sums`."""
    random = Random(run.seed)
    while not run.over:
        contract = run.contracts[min(pick, len(run.contracts) - 1)]
        ready = depot.sign(restocked(run, random), contract)
        match = match_for(ready, contract, level)
        match.play_out()
        sums["mending"] += run.bill - ready.bill
        run = settle(ready, match)
        last = run.history[-1]
        sums["vehicles lost"] += sum(one.blueprint.price for one in ready.fielded if one.name in last.lost)
        sums.update(prizes=contract.prize * last.won, advances=last.advance, dead=len(last.fallen))
    return run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("difficulty", type=Difficulty)
    parser.add_argument("systems", nargs="*", default=list(MODULES), help="each is played in its usual setting")
    parser.add_argument("--runs", type=int, default=2)
    parser.add_argument("--level", default="rookie", help="who plays the company")
    parser.add_argument("--pick", type=int, default=1, choices=range(3), help="which contract, from the poorest")
    args = parser.parse_args()
    print("|", " | ".join(HEADINGS), "|\n|" + " --- |" * len(HEADINGS))
    for system in args.systems:
        theatre, sums = next(one for one in theatres() if one.ruleset == system), Counter[str]()
        runs = [played(begin(theatre, args.difficulty, seed), args.level, args.pick, sums) for seed in range(args.runs)]
        stages = f"{', '.join(str(run.victories) for run in runs)} of {STAGES}"
        battles = f"{sum(run.victories for run in runs)} of {sum(len(run.history) for run in runs)}"
        means = (f"{sums[heading] / args.runs:.0f}" for heading in (*MONEY, "dead"))
        print("|", " | ".join((system, stages, battles, *means)), "|", flush=True)


if __name__ == "__main__":
    main()
