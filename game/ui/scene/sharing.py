"""An allocation as the player is changing it."""

from game.turns.panels import Allocation


class Sharing:
    """`row` is the task that the keyboard is on."""

    def __init__(self, allocation: Allocation) -> None:
        self.allocation = allocation
        self.counts = [share.given for share in allocation.shares]
        self.row = 0

    @property
    def spare(self) -> int:
        return self.allocation.total - sum(self.counts)

    @property
    def options(self) -> dict[str, str]:
        return {share.key: str(count) for share, count in zip(self.allocation.shares, self.counts, strict=True)}

    def most(self, row: int) -> int:
        return min(self.allocation.total, len(self.allocation.shares[row].effects) - 1)

    def give(self, row: int, count: int) -> None:
        """With none to spare, each is taken from whichever other task has most."""
        self.row, self.counts[row] = row, max(0, min(self.most(row), count))
        while self.spare < 0:
            others = (other for other in range(len(self.counts)) if other != row)
            self.counts[max(others, key=self.counts.__getitem__)] -= 1

    def nudge(self, more: int, down: int) -> None:
        row = (self.row + down) % len(self.counts)
        self.give(row, self.counts[row] + more)
