"""`game.Battle`: a battle driven from Python, with orders as text."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from game.battle import saves
from game.battle.log import log_lines
from game.battle.match import Match, draw_seed, seats_for
from game.battle.odds import Odds, look_ahead, odds_of, view_for
from game.content.scenario import Scenario
from game.turns.orders import Order
from game.turns.queries import open_orders
from game.turns.state import Result
from game.world.units import name_of


@dataclass(frozen=True)
class Pending:
    """A side owes an order for a unit."""

    side: str
    unit: str


class Battle:
    """The caller gives every side's orders. The same seed and orders give the same battle within a release."""

    def __init__(self, scenario: Scenario, seed: int | None = None) -> None:
        self._match = Match(scenario.opening, seats_for(scenario), draw_seed() if seed is None else seed)

    @classmethod
    def load(cls, path: str | Path) -> "Battle":
        """Resume a save. Raises `BadFile`."""
        battle = cls.__new__(cls)
        battle._match = saves.load(Path(path))
        return battle

    def save(self, path: str | Path) -> None:
        saves.save(self._match, Path(path))

    @property
    def pending(self) -> tuple[Pending, ...]:
        """Who must decide. Several may, when orders are simultaneous; nobody, once it is over."""
        state = self._match.state
        return tuple(Pending(decision.side, name_of(state.world, decision.unit)) for decision in state.turn.pending)

    @property
    def result(self) -> Result | None:
        return self._match.state.turn.result

    def orders(self) -> list[str]:
        """Legal orders for the pending decisions. Turns are listed in steps; any angle between may be played too."""
        rules, state = self._match.rules, self._match.state
        pending = state.turn.pending
        return [str(order) for one in pending for order in open_orders(rules, state.view(one.side), one)]

    def odds(self, order: str, assume: Iterable[str] = ()) -> Odds:
        """An order's odds, as if it were that unit's turn and the orders in `assume` had succeeded. Never raises."""
        view = view_for(self._match.state, order)
        return odds_of(
            view, look_ahead(self._match.rules, view, order, [assume] if isinstance(assume, str) else assume)
        )

    def play(self, order: str) -> list[str]:
        """Carry out an order and return the log's new lines. Raises `IllegalOrder`, having changed nothing."""
        chapter = self._match.play(Order.parse(order))
        return list(log_lines(chapter.beats, chapter.side))
