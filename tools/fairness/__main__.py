"""Print the tables of docs/balance.md."""

from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from game.content.scenario import load_scenario
from game.content.stock import stock_of
from game.turns.orders import Order
from tools.fairness.bouts import matches
from tools.fairness.manoeuvres import RULES, verdict
from tools.fairness.mirror import MIRRORS, mirrored, record_of
from tools.fairness.shots import shot_shares
from tools.fairness.tricks import TRICKS

Cells = Sequence[object]


class Table(NamedTuple):
    headings: Cells
    names: Sequence[str]
    row: Callable[[str, int, int], Cells]
    battles: int


def tricks_row(name: str, battles: int, seed: int) -> Cells:
    return name, *(record_of(name, trick, battles, seed) or "not legal" for trick in TRICKS)


def shots_row(name: str, battles: int, seed: int) -> Cells:
    if name not in MIRRORS:
        return f"`{name}`", *shot_shares(matches(load_scenario(name), f"shots {seed}", battles))
    return name, *shot_shares(islice((match for match, _ in mirrored(name, f"shots {seed}", battles)), battles))


def manoeuvres_row(name: str, battles: int, seed: int) -> Cells:
    def brief(order: Order) -> str:
        return f"`{str(order).removeprefix(f'{order.unit} ').removeprefix('manoeuvre ')}`"

    found = verdict(name, battles, seed)
    gain = found.with_it.less(found.without)
    return RULES[name], brief(found.manoeuvre), found.with_it, brief(found.drive), found.without, gain


TABLES = {
    "tricks": Table(("forces", *TRICKS), list(MIRRORS), tricks_row, 60),
    "shots": Table(("battle", "activations", "had a shot", "fired"), [*MIRRORS, *stock_of("dicecode")], shots_row, 20),
    "manoeuvres": Table(("rule", "manoeuvre", "wins", "best drive", "wins", "gain"), list(RULES), manoeuvres_row, 200),
}


def lines(table: Table, names: Sequence[str], battles: int, seed: int) -> Iterator[str]:
    def line(cells: Cells) -> str:
        return f"| {' | '.join(map(str, cells))} |"

    yield line(table.headings)
    yield line(["---"] * len(table.headings))
    yield from (line(table.row(name, battles, seed)) for name in names)


def main(argv: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m tools.fairness", description=__doc__)
    parser.add_argument("table", choices=TABLES)
    parser.add_argument("rows", nargs="*", help="all of them, if none is named")
    parser.add_argument("--battles", type=int, help="for each figure")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args(argv)
    table = TABLES[args.table]
    if not set(args.rows) <= set(table.names):
        parser.error(f"the rows are {', '.join(table.names)}")
    if args.battles is not None and args.battles < 1:
        parser.error("--battles is at least 1")
    for line in lines(table, args.rows or table.names, args.battles or table.battles, args.seed):
        print(line, flush=True)


if __name__ == "__main__":
    main()
