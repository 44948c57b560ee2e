"""What a line typed in text play does: a question is answered, and anything else is an order."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.battle import saves
from game.battle.counsel import counsel, puzzle_for_adviser
from game.battle.hindsight import Hindsight
from game.battle.log import log_lines
from game.battle.match import Match
from game.cli.choices import action_lines, answers_in, help_lines, odds_lines, shot_lines
from game.cli.prose import counsel_lines, goal_lines, titled
from game.cli.surroundings import Surroundings
from game.content.rulebook import rule_text
from game.text import msg, tr
from game.turns.deploying import DEPLOY, READY, ready
from game.turns.manager import CONCEDE, decision_for, side_of
from game.turns.orders import IllegalOrder, Order, folded, look_up
from game.turns.queries import open_orders
from game.turns.state import Decision, State, target_named
from game.world.units import Unit, name_of

_MOST_DIGITS = 9


class Prompt:
    def __init__(self, match: Match) -> None:
        self.match = match
        self._warned_of: tuple[State, Order] | None = None
        self._advised: tuple[State, list[Order]] | None = None

    def answer(self, decision: Decision, line: str) -> Iterable[str]:
        """An order that is played has no answer but the log. Raises `IllegalOrder`, or `OSError` from a save."""
        match, view = self.match, self.match.state.view(decision.side)
        word, _, rest = line.partition(" ")
        match word.lower(), rest.strip():
            case (("" | "help" | "?" | "save"), ""):
                return help_lines(match.rules)
            case "ready", "" if decision.deploying:
                return self._play(decision, ready(decision))
            case "ready", "":
                return [tr("The battle has begun: ready only ends a deployment.")]
            case number, "" if number.isdecimal():
                return self._pick(view, decision, number)
            case "concede", "":
                return self._play(decision, Order(decision.side, CONCEDE))
            case "undo", "":
                return [tr("Undone") if match.undo() else tr("Nothing to undo since the last die")]
            case "save", file if file.isprintable():
                return [self._save(Path(os.path.expanduser(file.strip("\"'"))))]  # noqa: PTH111 (Path's can raise)
            case "advise", "" if decision.deploying:
                return [tr("Advice is given once the battle has begun.")]
            case "advise", "":
                advice = counsel(puzzle_for_adviser(match, decision))
                self._advised = match.state, [option.order for option in advice.options]
                return counsel_lines(advice)
            case "why", count if not count or (count.isdecimal() and len(count) < _MOST_DIGITS):
                return self._why(decision.side, int(count) if count else None)
            case "odds", "":
                return shot_lines(match.rules, view, decision.unit)
            case "odds", order:
                return odds_lines(match.rules, view, self._order_in(order, view, decision))
        # A unit may have the name of a question.
        told = None if rest and _is_named(view, word) else self._tell(view, decision, word.lower(), rest.strip())
        return self._play(decision, self._order_in(line, view, decision)) if told is None else told

    def _tell(self, view: State, decision: Decision, word: str, rest: str) -> Iterable[str] | None:
        rules, around = self.match.rules, Surroundings(self.match.rules, view, decision.unit)
        match word, rest:
            case "look", "":
                return around.in_full()
            case "look", name:
                return around.close_up(target_named(view.world, name.strip("\"'")))
            case "map", ("" | "all"):
                return around.lie_of_the_land(whole=bool(rest))
            case (("goals" | "objectives"), ""):
                return [*goal_lines(view), tr("It is round {round}.", round=max(1, view.turn.round))]
            case "actions", "" if not decision.deploying:
                self._advised = None
                return action_lines(view, rules.controls(view, decision))
            case (("orders" | "actions"), words):
                return self._orders(view, decision, words)
            case "log", "":
                beats = (beat for beat in self.match.beats() if beat.after.turn.round >= view.turn.round - 1)
                return log_lines(beats, decision.side)
            case "rule", number:
                return [_rule_line(view.setup.ruleset, number.strip("§()").upper())]
        return None

    def _pick(self, view: State, decision: Decision, number: str) -> list[str]:
        """From the advice if it has just been given, or else from the answers to a question."""
        if self._advised and self._advised[0] is self.match.state:
            orders = self._advised[1]
        elif decision.deploying:
            orders = []
        else:
            orders = [choice.order for choice in answers_in(self.match.rules.controls(view, decision))]
        if order := {str(count): order for count, order in enumerate(orders, 1)}.get(number):
            return self._play(decision, order)
        if not orders:
            return [tr("There is no list to pick from. Type advise for one.")]
        return [tr("Type a number from 1 to {count}.", count=len(orders))]

    def _order_in(self, line: str, view: State, decision: Decision) -> Order:
        """The name of the unit whose turn it is may be left out."""
        unit = name_of(view.world, decision.unit)
        with suppress(IllegalOrder):
            order = Order.parse(line)
            # A known verb in second place shows that the first word is a misspelt name.
            if _is_named(view, order.unit) or self._knows_verb(view, decision, replace(order, unit=unit, crew=None)):
                return order
        with suppress(IllegalOrder):
            return Order.parse(str(Order(unit, "_")).removesuffix("_") + line)
        return Order.parse(line)

    def _knows_verb(self, view: State, decision: Decision, order: Order) -> bool:
        if decision.deploying:
            return order.verb in (DEPLOY, READY)
        try:
            self.match.rules.plan(view, decision, order)
        except IllegalOrder as refusal:
            return refusal.code != "unknown_verb"
        return True

    def _orders(self, view: State, decision: Decision, words: str) -> list[str]:
        orders = map(str, open_orders(self.match.rules, view, decision))
        found = [order for order in orders if set(folded(words).split()) <= set(folded(order).split())]
        return found or [tr("No order that can be given now has those words.")]

    def _why(self, side: str, back: int | None) -> Iterator[str]:
        """Of the computer's last order in the log, or of the one so many `back`."""
        hindsight = Hindsight(self.match, side)
        self._advised = None  # the numbers that follow are not orders to give
        if not (orders := list(hindsight.orders())):
            yield tr("The computer has given no order that you have seen.")
        elif back is not None and not 1 <= back <= len(orders):
            yield tr("Type why, or why N for an earlier order, with N from 1 to {count}", count=len(orders))
        else:
            chapter = orders[back - 1] if back else hindsight.latest() or orders[0]
            puzzle = hindsight.puzzle(chapter)
            yield tr(
                "Round {round}, {unit} (why {count})",
                round=puzzle.view.turn.round,
                unit=name_of(puzzle.view.world, puzzle.decision.unit),
                count=orders.index(chapter) + 1,
            )
            yield from counsel_lines(counsel(puzzle, hindsight.order(chapter)))

    def _play(self, decision: Decision, order: Order) -> list[str]:
        match, view = self.match, self.match.state.view(decision.side)
        # At a shared keyboard too, nobody gives orders or concedes for another side.
        if side_of(view, order) != decision.side:
            raise IllegalOrder(
                "not_your_turn", msg("it is the turn of {unit}", unit=name_of(view.world, decision.unit))
            )
        planless = order.verb == CONCEDE or decision.deploying
        plan = None if planless else match.rules.plan(view, decision_for(match.rules, view, order), order)
        if plan and plan.leaves_map and self._warned_of != (view, order):
            self._warned_of = view, order
            return [tr("This move leaves the map: the unit will have fled (G7)"), tr("Give it again to confirm.")]
        chapter = match.play(order)
        # Silence would leave a listener in doubt.
        return [] if any(log_lines(chapter.beats, decision.side)) else [tr("Noted.")]

    def _save(self, path: Path) -> str:
        if os.path.isfile(path) and not saves.is_save(path):  # noqa: PTH113 (Path's can raise)
            return tr("{file} is not a saved battle, so it was left alone; choose another name", file=str(path))
        saves.save(self.match, path)
        return tr("Saved as {name}", name=str(path))


def _rule_line(ruleset: str, number: str) -> str:
    text = rule_text(ruleset, number)
    return titled(number, text) if text else tr("Type rule and a number from the log, such as G4.")


def _is_named(view: State, word: str) -> bool:
    return look_up(word, (*view.setup.sides, *(unit.name for _, unit in view.world.all(Unit)))) is not None
