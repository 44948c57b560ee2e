"""Battles as CSV, a row for each."""

import csv
import io
import re
from collections.abc import Mapping, Sequence

from game.lab.report import Tally
from game.text.plain import plain

_OF_A_UNIT = ("survived", "dealt", "taken")


def spreadsheet(batches: Mapping[str, Sequence[Tally]], *, varied: bool) -> bytes:
    """`batches` go by the value that was varied. The byte-order mark is what tells a spreadsheet that it is UTF-8."""
    names = dict.fromkeys(unit.name for tallies in batches.values() for one in tallies[:1] for unit in one.units)
    columns = [(name, figure) for name in names for figure in _OF_A_UNIT]
    writer = csv.writer(text := io.StringIO())
    head = ["battle", "seed", "winners", "ending", "rounds", *["vary"] * varied]
    writer.writerow(head + [_inert(f"{name} {figure}") for name, figure in columns])
    for value, tallies in batches.items():
        for number, one in enumerate(tallies, 1):
            result, units = one.result, {unit.name: unit for unit in one.units}
            row = [number, one.seed, _inert("+".join(result.winners)), result.ending, result.rounds]
            figures = [int(getattr(units[name], figure)) for name, figure in columns]
            writer.writerow([*row, *[_inert(value)] * varied, *figures])
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: str) -> str:
    """A spreadsheet would run a name that starts like a formula. A French one starts a cell at each semicolon."""
    return re.sub(r"(^|[;\t\n])(?=[\s\"]*[-=+@])", r"\1'", plain(cell))
