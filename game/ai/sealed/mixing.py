"""Choosing among orders whose worth depends on what the enemy does.

`expected` has each reply's usual share, and `cunning` is how often the enemy finds its best one instead.
"""

from collections.abc import Sequence

Payoffs = Sequence[Sequence[float]]  # for each order, against each reply

ITERATIONS = 200
SELDOM = 0.05  # a smaller share than this is left over from the first iterations


def against_best_reply(payoffs: Payoffs, expected: Sequence[float], cunning: float) -> list[float]:
    """What each order is worth, if the enemy sees it before replying."""
    return [(1 - cunning) * _mean(row, expected) + cunning * min(row) for row in payoffs]


def mixed_strategy(payoffs: Payoffs, expected: Sequence[float], cunning: float) -> list[float]:
    """How often to give each order, if the enemy cannot see it but may know these shares. By regret matching."""
    table = [[(1 - cunning) * _mean(row, expected) + cunning * value for value in row] for row in payoffs]
    columns = list(zip(*table, strict=True))
    ours, theirs, total = [0.0] * len(table), [0.0] * len(columns), [0.0] * len(table)
    for weight in range(1, ITERATIONS + 1):
        replies = _shares(theirs)
        ours = _regrets(ours, [_mean(row, replies) for row in table])
        shares = _shares(ours)
        theirs = _regrets(theirs, [-_mean(column, shares) for column in columns])
        total = [so_far + weight * share for so_far, share in zip(total, shares, strict=True)]
    return _shares([share * (share >= SELDOM) for share in _shares(total)])


def _regrets(regrets: list[float], values: list[float]) -> list[float]:
    had = _mean(values, _shares(regrets))
    return [max(0.0, regret + value - had) for regret, value in zip(regrets, values, strict=True)]


def _shares(amounts: list[float]) -> list[float]:
    total = sum(amounts)
    return [amount / total if total else 1 / len(amounts) for amount in amounts]


def _mean(values: Sequence[float], shares: Sequence[float]) -> float:
    return sum(value * share for value, share in zip(values, shares, strict=True))
