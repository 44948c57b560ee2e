"""A battle in the terminal: one order a line."""

import sys
from collections.abc import Iterable
from pathlib import Path

import typer

from game.battle import saves
from game.battle.log import how_it_ended, log_lines
from game.battle.match import Match
from game.battle.odds import look_ahead
from game.cli.prose import forecast_lines, position_lines
from game.text import tr
from game.turns.orders import IllegalOrder, Order
from game.turns.queries import legal, prospect
from game.turns.state import Decision
from game.world.units import name_of


def play_in_terminal(match: Match) -> None:
    """Ends with the battle, on `quit`, or when the input does."""
    _say([_help(), *log_lines(match.beats(), None)])
    prompt = _Prompt(match)
    while decision := match.decision:
        if not match.seats[decision.side].is_human:
            _say(log_lines(match.play(match.computer_order(decision)).beats, None))
            continue
        typer.echo(f"{name_of(match.state.world, decision.unit)}> ", nl=False)
        line = sys.stdin.readline()
        if not line or line.strip().lower() == "quit":
            return
        try:
            _say(prompt.answer(decision, line.strip()))
        except IllegalOrder as refusal:
            _say([str(refusal)])
        except OSError as error:
            _say([tr("cannot write {file}: {reason}", file=str(error.filename), reason=str(error.strerror))])
    result = match.state.turn.result
    assert result
    _say([tr("{side} wins", side=", ".join(result.winners)) if result.winners else tr("Draw"), how_it_ended(result)])


class _Prompt:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.warned_of: Order | None = None

    def answer(self, decision: Decision, line: str) -> Iterable[str]:
        match, view = self.match, self.match.state.view(decision.side)
        word, _, rest = line.partition(" ")
        match word.lower(), rest:
            case "" | "help", "":
                return [_help()]
            case "look", "":
                return position_lines(match.rules, view)
            case "orders", "":
                return (
                    str(order)
                    for order, _ in legal(match.rules, view, decision, match.rules.candidates(view, decision))
                )
            case "undo", "":
                return [tr("Undone") if match.undo() else tr("Nothing to undo since the last die")]
            case "odds", _:
                found = look_ahead(match.rules, view, rest)
                return [str(found.refusal)] if found.refusal else forecast_lines(view, found)
            case "save", file if file:
                saves.save(match, Path(file))
                return [tr("Saved as {name}", name=file)]
        order = Order.parse(line)
        if (plan := prospect(match.rules, view, order).plan) and plan.leaves_map and order != self.warned_of:
            self.warned_of = order
            return [tr("This move leaves the map: the unit will have fled (G7)"), tr("Give it again to confirm.")]
        return log_lines(match.play(order).beats, decision.side)


def _help() -> str:
    return tr(
        "Type an order, such as 'UNIT move speed=3D turn=-30', or: look, orders, odds ORDER, undo, save FILE, quit"
    )


def _say(lines: Iterable[str]) -> None:
    for line in lines:
        typer.echo(line)
