"""How dicecode's stock scenarios play between rookies, as the table of docs/catalogue.md."""

from argparse import ArgumentParser
from collections import Counter
from itertools import pairwise

from game.battle.match import Match
from game.content.scenario import load_scenario
from game.content.stock import stock_of
from game.turns.events import Kind
from game.turns.state import Ending
from game.world.units import side_of
from tools.fairness.bouts import matches
from tools.fairness.shots import SHOTS

HEADINGS = (
    "scenario",
    "wins",
    "draws",
    "at the limit",
    "rounds",
    "player's activations",
    "fire or ram",
    "rams",
    "manoeuvres",
    "collisions",
)


def count(match: Match) -> Counter[str]:
    """What happened in one finished battle."""
    result, events = match.state.turn.result, [event for event, _ in match.beats()]
    assert result
    # An order is given in the round at which the chapter before it ended.
    orders = [(before.after.turn.round, one.order) for before, one in pairwise(match.story) if one.order]
    verbs = Counter(order.verb for _, order in orders)
    attacked = {(round_, order.unit) for round_, order in orders if order.verb in (*SHOTS, "ram")}
    acting = [event.unit for event in events if event.kind is Kind.ACTIVATION and event.unit is not None]
    player = match.opening.setup.sides[0]
    return Counter(f"won by {side}" for side in result.winners) + Counter(
        draws=not result.winners,
        timeouts=result.ending is Ending.ROUND_LIMIT,
        rounds=result.rounds,
        activations=len(acting),
        own=sum(side_of(match.state.world, unit) == player for unit in acting),
        attacked=len(attacked),
        rams=verbs["ram"],
        manoeuvres=verbs["manoeuvre"],
        collisions=sum(event.kind is Kind.COLLISION for event in events),
    )


def row(name: str, battles: int, seed: int) -> tuple[str, ...]:
    scenario, total = load_scenario(name), Counter[str]()
    for match in matches(scenario, f"balance {seed}", battles):
        match.play_out()
        total.update(count(match))
    return (
        f"`{name}`",
        ", ".join(f"{side} {total[f'won by {side}'] / battles:.0%}" for side in scenario.sides),
        *(f"{total[key] / battles:.0%}" for key in ("draws", "timeouts")),
        f"{total['rounds'] / battles:.1f}",
        f"{total['own'] / battles:.0f}",
        f"{total['attacked'] / total['activations']:.0%}",
        *(f"{total[key] / battles:.1f}" for key in ("rams", "manoeuvres", "collisions")),
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=stock_of("dicecode"))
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
