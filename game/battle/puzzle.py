"""One decision as it is put to a computer player."""

from random import Random
from typing import NamedTuple

from game.ai import LEVELS
from game.rules import rule_system
from game.turns.contract import Rules
from game.turns.deploying import ready
from game.turns.orders import Order
from game.turns.state import Decision, State


class Puzzle(NamedTuple):
    """All plain data, so it has the same answer in any process and at any later time. `whim` is a seed."""

    view: State
    decision: Decision
    level: str
    whim: str

    @property
    def rules(self) -> Rules:
        return rule_system(self.view.setup.ruleset)

    def solve(self) -> Order:
        """No level deploys: its units stay where the scenario has them."""
        if self.decision.deploying:
            return ready(self.decision)
        return LEVELS[self.level](self.rules, self.view, self.decision, Random(self.whim))
