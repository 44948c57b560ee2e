"""A battle on an unseen screen, played by the computer up to a chosen turn."""

from collections.abc import Callable

from game.battle.match import HUMAN, Match, Seat
from game.battle.opening import match_in
from game.turns.state import State
from game.ui.app import App
from game.ui.menus.main import opening_on
from game.ui.play.screen import BattleScreen
from game.ui.tutorial.coach import Coach
from game.world.units import name_of
from tools.photographer import unseen_window


def staged(scenario: str, seed: int, round_: int, unit: str, size: tuple[int, int]) -> tuple[App, BattleScreen]:
    unseen_window(size)
    match, _ = match_in(scenario, seed)
    return taken_over(match, lambda state, acting: (state.turn.round, name_of(state.world, acting)) == (round_, unit))


def taken_over(match: Match, is_due: Callable[[State, int], bool]) -> tuple[App, BattleScreen]:
    """By a person, at the first turn that `is_due`, which is given the position and the unit to act."""
    match.seats = dict.fromkeys(match.seats, Seat("rookie"))
    while decision := match.decision:
        if is_due(match.state, decision.unit):
            match.seats[decision.side] = Seat(HUMAN)
            app = opening_on(match)
            screen = app.screens[-1]
            assert isinstance(screen, BattleScreen)
            screen.coach = Coach(screen.tableau)
            screen.tableau.backdrop.wait()
            while not screen.sitting.planner and not screen.dialog:
                app.frame(1)
            return app, screen
        match.play(match.computer_order(decision))
    raise SystemExit("the battle ended before that turn: choose another turn, or another seed")
