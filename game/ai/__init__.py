"""Computer players. Each sees only its side's view, and chooses among the rule system's own orders. Internal."""

from collections.abc import Sequence
from functools import partial
from random import Random

from game.ai import expectimax
from game.ai.choices import Choice, Player, Thinker
from game.ai.random_player import choose_at_random
from game.ai.rookie import choose_greedily
from game.turns.contract import Rules
from game.turns.orders import Order
from game.turns.state import Decision, State
from game.turns.ventures import Venturers

__all__ = ["LEVELS", "SEARCHERS", "THINKERS", "Choice", "Player", "with_budget"]

SEARCHERS = ("veteran", "ace")
SHOWN = 24  # choices, so that some are sure to look different


def _only(player: Player, rules: Rules, view: State, decision: Decision, whim: Random) -> Sequence[Choice]:
    return [Choice(player(rules, view, decision, whim), 0)]


def _search(
    level: str, effort: float, shown: int, rules: Rules, view: State, decision: Decision, whim: Random
) -> Sequence[Choice]:
    if not rules.stand_ins:
        return expectimax.think(expectimax.NODES[level] * effort, rules, view, decision, whim)
    # It brings in numpy, which a command that needs no veteran should not wait for.
    from game.ai import budgets
    from game.ai.judgement import venturing
    from game.ai.sealed import plotting

    if isinstance(rules.stand_ins, Venturers):
        return venturing.think(budgets.EFFORTS[level].times(effort), shown, rules, view, decision, whim)
    return plotting.think(budgets.BUDGETS[level].times(effort), rules, view, decision, whim)


def _first(thinker: Thinker, rules: Rules, view: State, decision: Decision, whim: Random) -> Order:
    return thinker(rules, view, decision, whim)[0].order


def with_budget(level: str, times: float) -> Player:
    """One of the `SEARCHERS`, with so many times its nodes."""
    return partial(_first, partial(_search, level, times, 1))


THINKERS: dict[str, Thinker] = {
    "random": partial(_only, choose_at_random),
    "rookie": partial(_only, choose_greedily),
    **{level: partial(_search, level, 1, SHOWN) for level in SEARCHERS},
}
LEVELS: dict[str, Player] = {
    "random": choose_at_random,
    "rookie": choose_greedily,
    **{level: with_budget(level, 1) for level in SEARCHERS},
}
