"""Éperon, a tactical board game of vehicle combat.

The names in `__all__` are the public interface (see docs/interface.md). Every submodule is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.battle.odds import Odds
    from game.battle.public import Battle, Pending
    from game.content.problems import BadFile
    from game.content.scenario import Scenario, load_scenario
    from game.lab.batch import simulate
    from game.lab.report import Report
    from game.turns.orders import IllegalOrder
    from game.turns.state import Result

__all__ = [
    "BadFile",
    "Battle",
    "IllegalOrder",
    "Odds",
    "Pending",
    "Report",
    "Result",
    "Scenario",
    "load_scenario",
    "simulate",
]

# Imported on first use, so that a command pays only for what it runs.
_HOMES = {
    "BadFile": "content.problems",
    "Battle": "battle.public",
    "IllegalOrder": "turns.orders",
    "Odds": "battle.odds",
    "Pending": "battle.public",
    "Report": "lab.report",
    "Result": "turns.state",
    "Scenario": "content.scenario",
    "load_scenario": "content.scenario",
    "simulate": "lab.batch",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'game' has no attribute {name!r}")
    return getattr(import_module(f"game.{_HOMES[name]}"), name)
