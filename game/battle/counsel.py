"""Asking a computer level to account for an order, or to suggest one. Neither touches the battle or its dice."""

from random import Random
from typing import NamedTuple

from game.ai import THINKERS
from game.ai.advice import Option, options_for
from game.battle.match import Match
from game.battle.puzzle import Puzzle
from game.text import Message, msg
from game.turns.orders import Order
from game.turns.state import Decision

ADVISER = "ace"
AIMLESS = "random"


class Counsel(NamedTuple):
    """The first option is the order played or advised. A `remark` says what the options alone would not."""

    options: tuple[Option, ...]
    remark: Message | None


def puzzle_for_adviser(match: Match, decision: Decision) -> Puzzle:
    """Its whim owes nothing to the battle's seed."""
    return Puzzle(match.state.view(decision.side), decision, ADVISER, f"adviser {len(match.story)}")


def counsel(puzzle: Puzzle, played: Order | None = None) -> Counsel:
    """On the order `played`, even if the level would now choose another; with none, on what to play."""
    rules, (view, decision, level, whim) = puzzle.rules, puzzle
    aimless = level == AIMLESS and played is not None
    choices = () if aimless else THINKERS[level](rules, view, decision, Random(whim))
    options = options_for(rules, view, decision, choices, played)
    if not options:
        return Counsel((), msg("This order cannot be explained from what you know."))
    if aimless:
        return Counsel(options, msg("It had no reason: this level picks its orders at random."))
    return Counsel(options, msg("There was nothing else worth weighing.") if len(options) == 1 else None)
