"""How a table is run: whether it has a GM, and who rolls real dice."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Custom:
    """`typed` has a unit and a name for each character whose dice are typed in. It counts only with a `gm`."""

    gm: bool = False
    typed: tuple[tuple[int, str], ...] = ()
    every_roll: bool = False  # the GM is asked about all the others too
    retried: bool = False  # it was played on from its own past
