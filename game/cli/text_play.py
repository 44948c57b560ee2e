"""A battle in the terminal: one order a line."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

import typer
from rich.console import Console

from game.battle import saves, shelf
from game.battle.counsel import counsel, puzzle_for_adviser
from game.battle.hindsight import Hindsight
from game.battle.log import how_it_ended, log_lines
from game.battle.match import Match
from game.battle.odds import look_ahead
from game.cli.prose import counsel_lines, forecast_lines, ledger_lines, objective_lines, position_lines, question_lines
from game.text import msg, tr
from game.text.language import translate
from game.turns.deploying import ready, zone_for
from game.turns.manager import CONCEDE, decision_for, side_of
from game.turns.orders import IllegalOrder, Order
from game.turns.queries import open_orders
from game.turns.state import Decision, State
from game.world.units import name_of

_MOST_DIGITS = 9


def play_in_terminal(match: Match) -> None:
    """Ends with the battle, on `quit`, or when the input does."""
    humans = [side for side, seat in match.seats.items() if seat.is_human]
    # A lone player is also told what only their side knows (G10).
    reader, setup = humans[0] if len(humans) == 1 else None, match.state.setup
    _say(
        [translate(setup.title), *filter(None, [translate(setup.briefing)]), *objective_lines(match.state.view(reader))]
    )
    _say([_help(match), *log_lines(match.beats(), reader)])
    prompt, autosaved = _Prompt(match), 0
    while decision := match.decision:
        if not match.seats[decision.side].is_human:
            _say(log_lines(match.play(match.computer_order(decision)).beats, reader))
            continue
        try:
            if match.state.turn.round > autosaved:
                autosaved = match.state.turn.round
                shelf.autosave(match)
            _say(prompt.lead_in(decision, shared=len(humans) > 1))
            actor = ".".join(filter(None, (name_of(match.state.world, decision.unit), decision.station)))
            typer.echo(f"{actor}> ", nl=False)
            line = sys.stdin.readline()
            if not line or line.strip().lower() == "quit":
                return
            _say(prompt.answer(decision, line.strip()))
        except IllegalOrder as refusal:
            _say([str(refusal)])
        except OSError as error:
            if not error.filename:  # the terminal has gone
                raise
            _say([tr("cannot write {file}: {reason}", file=str(error.filename), reason=str(error.strerror))])
    result = match.state.turn.result
    assert result
    _say([tr("{side} wins", side=", ".join(result.winners)) if result.winners else tr("Draw"), how_it_ended(result)])
    _say(ledger_lines(match.rules, match.state))


class _Prompt:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.warned_of: tuple[State, Order] | None = None

    def lead_in(self, decision: Decision, *, shared: bool) -> Iterable[str]:
        """A question comes with its answers. At a shared terminal, sealed orders are wiped before the next player."""
        match, view = self.match, self.match.state.view(decision.side)
        if shared and any(made.side != decision.side for made, _ in match.state.turn.sealed[-1:]):
            Console().clear()
        if decision.deploying:
            zone = zone_for(view.world, decision.side).name
            return [
                tr("Deploy in {zone} with '{example}', then type ready", zone=zone, example="UNIT deploy X,Y heading=N")
            ]
        return question_lines(match.rules.controls(view, decision))

    def answer(self, decision: Decision, line: str) -> Iterable[str]:
        match, view = self.match, self.match.state.view(decision.side)
        word, _, rest = line.partition(" ")
        match word.lower(), rest.strip():
            case (("" | "help" | "odds" | "save"), ""):
                return [_help(match)]
            case "look", "":
                return position_lines(match.rules, view, decision.side)
            case "orders", "":
                return map(str, open_orders(match.rules, view, decision))
            case "ready", "":
                return self._play(decision, ready(decision))
            case "advise", "" if decision.deploying:
                return [tr("Advice is given once the battle has begun.")]
            case "advise", "":
                return counsel_lines(counsel(puzzle_for_adviser(match, decision)))
            case "why", count if not count or (count.isdecimal() and len(count) < _MOST_DIGITS):
                return self._why(decision.side, int(count) if count else None)
            case "undo", "":
                return [tr("Undone") if match.undo() else tr("Nothing to undo since the last die")]
            case "concede", "":
                return self._play(decision, Order(decision.side, CONCEDE))
            case "odds", _:
                found = look_ahead(match.rules, view, rest)
                return [str(found.refusal)] if found.refusal else forecast_lines(view, found)
            case "save", file if file.isprintable():
                return [self._save(Path(os.path.expanduser(file.strip("\"'"))))]  # noqa: PTH111 (Path's can raise)
        return self._play(decision, Order.parse(line))

    def _why(self, side: str, back: int | None) -> Iterable[str]:
        """Of the computer's last order in the log, or of the one so many `back`."""
        hindsight = Hindsight(self.match, side)
        if not (orders := list(hindsight.orders())):
            return [tr("The computer has given no order that you have seen.")]
        if back is not None and not 1 <= back <= len(orders):
            return [tr("Type why, or why N for an earlier order, with N from 1 to {count}", count=len(orders))]
        chapter = orders[back - 1] if back else hindsight.latest() or orders[0]
        puzzle = hindsight.puzzle(chapter)
        heading = tr(
            "Round {round}, {unit} (why {count})",
            round=puzzle.view.turn.round,
            unit=name_of(puzzle.view.world, puzzle.decision.unit),
            count=orders.index(chapter) + 1,
        )
        return [heading, *counsel_lines(counsel(puzzle, hindsight.order(chapter)))]

    def _play(self, decision: Decision, order: Order) -> Iterable[str]:
        match, view = self.match, self.match.state.view(decision.side)
        # At a shared keyboard too, nobody gives orders or concedes for another side.
        if side_of(view, order) != decision.side:
            raise IllegalOrder(
                "not_your_turn", msg("it is the turn of {unit}", unit=name_of(view.world, decision.unit))
            )
        planless = order.verb == CONCEDE or decision.deploying
        plan = None if planless else match.rules.plan(view, decision_for(match.rules, view, order), order)
        if plan and plan.leaves_map and self.warned_of != (view, order):
            self.warned_of = view, order
            return [tr("This move leaves the map: the unit will have fled (G7)"), tr("Give it again to confirm.")]
        return log_lines(match.play(order).beats, decision.side)

    def _save(self, path: Path) -> str:
        if path.is_file() and not saves.is_save(path):
            return tr("{file} is not a saved battle, so it was left alone; choose another name", file=str(path))
        saves.save(self.match, path)
        return tr("Saved as {name}", name=str(path))


def _help(match: Match) -> str:
    return tr(
        "Type an order, such as '{example}', or: look, orders, odds ORDER, advise, why, undo, save FILE, concede, quit",
        example=match.rules.primer.example,
    )


def _say(lines: Iterable[str]) -> None:
    for line in lines:
        typer.echo(line)
