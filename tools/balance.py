"""How the stock scenarios play between rookies, as the table of docs/catalogue.md."""

from argparse import ArgumentParser
from collections import Counter
from random import Random

from game.battle.match import Match, Seat
from game.content.scenario import load_scenario
from game.content.stock import stock_scenarios
from game.turns.events import Kind
from game.turns.state import Ending

ATTACKS = ("fire", "snap", "ram")
EARLY = 2  # the round by which the fighting should have begun
HEADINGS = (
    "scenario",
    "wins",
    "draws",
    "mean rounds",
    "at the limit",
    f"attack by round {EARLY}",
    "activations that attack",
    "collisions a battle",
    "units fled a battle",
)


def count(match: Match) -> Counter[str]:
    """What happened in one finished battle."""
    result, kinds = match.state.turn.result, Counter(event.kind for event, _ in match.beats())
    assert result
    # An order is given in the round at which the chapter before it ended.
    attacks = {
        (before.after.turn.round, chapter.order.unit)
        for before, chapter in zip(match.story, match.story[1:], strict=False)
        if chapter.order and chapter.order.verb in ATTACKS
    }
    return Counter(f"won by {side}" for side in result.winners) + Counter(
        draws=not result.winners,
        rounds=result.rounds,
        timeouts=result.ending is Ending.ROUND_LIMIT,
        early=any(round_ <= EARLY for round_, _ in attacks),
        attacks=len(attacks),
        activations=kinds[Kind.ACTIVATION],
        collisions=kinds[Kind.COLLISION],
        fled=kinds[Kind.LEFT_MAP],
    )


def row(name: str, battles: int, seed: int) -> tuple[str, ...]:
    scenario, total = load_scenario(name), Counter[str]()
    random = Random(f"balance {seed}")
    for _ in range(battles):
        match = Match(scenario.opening, dict.fromkeys(scenario.sides, Seat("rookie")), random.randrange(2**48))
        match.play_out()
        total.update(count(match))
    return (
        f"`{name}`",
        ", ".join(f"{side} {total[f'won by {side}'] / battles:.0%}" for side in scenario.sides),
        f"{total['draws'] / battles:.0%}",
        f"{total['rounds'] / battles:.1f}",
        f"{total['timeouts'] / battles:.0%}",
        f"{total['early'] / battles:.0%}",
        f"{total['attacks'] / total['activations']:.0%}",
        f"{total['collisions'] / battles:.2f}",
        f"{total['fled'] / battles:.2f}",
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=list(stock_scenarios()))
    parser.add_argument("--battles", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.battles < 1:
        parser.error("--battles is at least 1")
    _show(HEADINGS)
    _show(("---",) * len(HEADINGS))
    for name in args.scenarios:
        _show(row(name, args.battles, args.seed))


def _show(cells: tuple[str, ...]) -> None:
    print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
