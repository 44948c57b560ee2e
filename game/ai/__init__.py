"""Computer players. Each sees only its side's view, and chooses among the rule system's own orders. Internal."""

from collections.abc import Sequence
from functools import partial
from random import Random

from game.ai.choices import Choice, Player, Thinker
from game.ai.expectimax import think_as_ace, think_as_veteran
from game.ai.random_player import choose_at_random
from game.ai.rookie import choose_greedily
from game.turns.contract import Rules
from game.turns.orders import Order
from game.turns.state import Decision, State

__all__ = ["LEVELS", "THINKERS", "Choice", "Player"]


def _only(player: Player, rules: Rules, view: State, decision: Decision, whim: Random) -> Sequence[Choice]:
    return [Choice(player(rules, view, decision, whim), 0)]


def _first(thinker: Thinker, rules: Rules, view: State, decision: Decision, whim: Random) -> Order:
    return thinker(rules, view, decision, whim)[0].order


THINKERS: dict[str, Thinker] = {
    "random": partial(_only, choose_at_random),
    "rookie": partial(_only, choose_greedily),
    "veteran": think_as_veteran,
    "ace": think_as_ace,
}
LEVELS: dict[str, Player] = {level: partial(_first, thinker) for level, thinker in THINKERS.items()}
