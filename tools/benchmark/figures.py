"""What a benchmark finds."""

from collections.abc import Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    """It meets its `target` by being no higher, or if it is a `floor` no lower. With none, it only informs."""

    measure: str
    value: float
    unit: str
    target: float | None = None
    floor: bool = False

    @property
    def row(self) -> str:
        """Of a Markdown table. A miss is in bold."""
        shown = f"{self.value:,.{2 if self.value < 10 else 1 if self.value < 100 else 0}f} {self.unit}".strip()
        if self.target is None:
            return f"| {self.measure} | {shown} | |"
        met = self.value >= self.target if self.floor else self.value <= self.target
        target = f"{'at least' if self.floor else 'at most'} {self.target:,g} {self.unit}".strip()
        return f"| {self.measure} | {shown if met else f'**{shown}**'} | {target} |"


def percentile(values: Sequence[float], rank: int) -> float:
    return sorted(values)[min(len(values) - 1, len(values) * rank // 100)]
