"""Battles as CSV, a row for each."""

import csv
import io
import re
from collections.abc import Mapping, Sequence

from game.lab.report import Tally
from game.text.plain import plain

_OF_A_UNIT = ("survived", "dealt", "taken")


class Spreadsheet:
    """With a `varied` figure, each row says which value it had."""

    def __init__(self, *, varied: bool) -> None:
        self._varied, self._rows = varied, io.StringIO()
        self._names: list[str] = []

    def add(self, number: int, one: Tally, value: str) -> None:
        result, units = one.result, {unit.name: unit for unit in one.units}
        self._names = self._names or list(units)
        row = [number, one.seed, _inert("+".join(result.winners)), result.ending, result.rounds]
        figures = [int(getattr(units[name], figure)) for name in self._names for figure in _OF_A_UNIT]
        csv.writer(self._rows).writerow([*row, *[_inert(value)] * self._varied, *figures])

    def encoded(self) -> bytes:
        """The byte-order mark is what tells a spreadsheet that it is UTF-8."""
        head = ["battle", "seed", "winners", "ending", "rounds", *["vary"] * self._varied]
        head += (_inert(f"{name} {figure}") for name in self._names for figure in _OF_A_UNIT)
        csv.writer(text := io.StringIO()).writerow(head)
        return (text.getvalue() + self._rows.getvalue()).encode("utf-8-sig")


def spreadsheet(batches: Mapping[str, Sequence[Tally]], *, varied: bool) -> bytes:
    """`batches` go by the value that was varied."""
    sheet = Spreadsheet(varied=varied)
    for value, tallies in batches.items():
        for number, one in enumerate(tallies, 1):
            sheet.add(number, one, value)
    return sheet.encoded()


def _inert(cell: str) -> str:
    """A spreadsheet would run a name that starts like a formula. A French one starts a cell at each semicolon."""
    return re.sub(r"(^|[;\t\n])(?=[\s\"]*[-=+@])", r"\1'", plain(cell))
