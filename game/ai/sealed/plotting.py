"""One sealed order.

The rules' estimates say what kind is due. If that is a move, the promising ones are played on, on the sand table; or
with no fight in view, a way is searched for.
"""

from collections.abc import Sequence
from random import Random

from game.ai.attention import focused, narrowed
from game.ai.budgets import BUDGETS, Budget
from game.ai.choices import Choice, Player
from game.ai.options import options_among
from game.ai.random_player import choose_at_random
from game.ai.rookie import choose_greedily, ranking, sweep
from game.ai.sand.race import Race
from game.ai.sand.table import ACTOR, Table
from game.ai.sealed.guessing import with_guesses
from game.ai.sealed.mixing import Payoffs, against_best_reply, mixed_strategy
from game.ai.sealed.weighing import Case, Weighing
from game.ai.wayfinding import find_way
from game.text import msg
from game.turns.contract import Rules
from game.turns.orders import Order
from game.turns.queries import legal
from game.turns.state import Decision, State


def think(budget: Budget, rules: Rules, view: State, decision: Decision, whim: Random) -> Sequence[Choice]:
    return _Deliberation(budget, rules, view, decision, whim).choices()


def _as_the_veteran(rules: Rules, view: State, decision: Decision, whim: Random) -> Order:
    return think(BUDGETS["veteran"], rules, view, decision, whim)[0].order


_PARTS: dict[str, Player] = {"rookie": choose_greedily, "veteran": _as_the_veteran}


class _Deliberation:
    def __init__(self, budget: Budget, rules: Rules, view: State, decision: Decision, whim: Random) -> None:
        assert rules.stand_ins
        self._budget, self._rules, self._view, self._decision, self._whim = budget, rules, view, decision, whim
        self._table = table = Table(rules.stand_ins, view, decision, budget.crowd)
        self._race, unit = Race(table), decision.unit
        worths = {table.pieces[foe].entity: float(self._race.worth[foe]) for foe in table.sights[ACTOR].foes}
        replies = budget.replies
        views = {
            one.guess: with_guesses(rules, view, unit, _PARTS[one.guess]) if one.guess else view for one in replies
        }
        minds = {guess: focused(narrowed(one, unit), unit, worths) for guess, one in views.items()}
        ranked = {guess: ranking(rules.estimates(mind, decision), whim) for guess, mind in minds.items()}
        self._cases = [Case(one.share, one.style, views[one.guess], ranked[one.guess]) for one in replies]

    def choices(self) -> Sequence[Choice]:
        rules, view, decision, cases = self._rules, self._view, self._decision, self._cases
        if not (greedy := sweep(rules, view, decision, cases[0].estimates)):
            return [Choice(choose_at_random(rules, view, decision, self._whim), 0)]
        if greedy.plan.paths:
            return self._moves(greedy.order)
        listed = dict.fromkeys(order for case in cases for order in case.estimates)
        orders = [order for order, _ in legal(rules, view, decision, listed)]
        return self._ranked(orders, [[case.estimates.get(one, 0) for case in cases] for one in orders])

    def _moves(self, greedy: Order) -> Sequence[Choice]:
        budget, rules, decision, table = self._budget, self._rules, self._decision, self._table
        estimates = self._cases[0].estimates
        options = options_among(rules, self._view, decision, (greedy, *estimates), budget.heats[0][0])
        weighing = Weighing(budget, table, self._race, self._cases, options)
        if table.is_in_reach(budget.rounds):
            weighing.play(self._whim)
        if not weighing.sees_a_fight and (
            way := find_way(rules, decision, table, options, estimates, budget.way, self._whim)
        ):
            return way
        payoffs, running = weighing.payoffs, weighing.running
        choices = self._ranked([options[one].order for one in running], payoffs[running].tolist())
        fallen = (one for one in weighing.best_first() if one not in running)
        choices += (Choice(options[one].order, float(payoffs[one].mean())) for one in fallen)
        grounds = {one.order: weighing.grounds(at) for at, one in enumerate(options)}
        return [one._replace(grounds=one.grounds + grounds[one.order]) for one in choices]

    def _ranked(self, orders: Sequence[Order], payoffs: Payoffs) -> list[Choice]:
        """Best first, unless it is cunning enough to draw a sealed order from a mixed strategy."""
        expected, cunning = [case.share for case in self._cases], self._budget.cunning
        choices = list(map(Choice, orders, against_best_reply(payoffs, expected, cunning)))
        drawn = []
        if cunning:
            shares = mixed_strategy(payoffs, expected, cunning)
            (lot,) = self._whim.choices(range(len(orders)), shares)
            note = msg("Drawn by lot, to be hard to guess: {times} times in 100", times=round(100 * shares[lot]))
            drawn.append(choices.pop(lot)._replace(grounds=(note,) * (shares[lot] < 1)))
        return drawn + sorted(choices, key=lambda choice: -choice.value)
