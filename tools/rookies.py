"""How the rookie does in stock scenarios: against `random` from each side in turn, and against itself."""

from argparse import ArgumentParser
from collections.abc import Sequence

from game.content.scenario import Scenario, load_scenario
from game.content.stock import stock_scenarios
from game.lab.batch import simulate
from tools.fairness.bouts import score_of


def wins_against_random(scenario: Scenario, battles: int, seed: int) -> list[bool]:
    """`battles` from each side. A draw is no win."""
    results: list[bool] = []
    for side in scenario.sides:
        others = {other: "random" for other in scenario.sides if other != side}
        won = simulate(scenario, battles, seed=seed, sides=others).wins[side]
        results += [True] * won + [False] * (battles - won)
    return results


def row(name: str, battles: int, seed: int) -> Sequence[str]:
    scenario = load_scenario(name)
    level = simulate(scenario, 2 * battles, seed=seed)
    return (
        f"`{name}`",
        ", ".join(f"{side} {wins / level.battles:.0%}" for side, wins in level.wins.items()),
        *(f"{count / level.battles:.0%}" for count in (level.draws, level.timeouts)),
        f"{level.mean_rounds:.1f}",
        str(score_of(wins_against_random(scenario, battles, seed))),
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=list(stock_scenarios()))
    parser.add_argument("--battles", type=int, default=50, help="from each side; twice as many between rookies")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.battles < 1:
        parser.error("--battles is at least 1")
    print("| scenario | wins between rookies | draws | at the limit | rounds | rookie beats random, % |")
    print("| --- " * 6 + "|")
    for name in args.scenarios:
        print("|", " | ".join(row(name, args.battles, args.seed)), "|", flush=True)


if __name__ == "__main__":
    main()
