"""The veteran and the ace, where units steer and take turns.

The rule system lists its ventures, and the judgement says what each leaves. The ace then plays the best a round on.
With no fight in view, a way is searched for.
"""

from collections.abc import Iterator, Sequence
from random import Random

from game.ai.budgets import Effort
from game.ai.choices import Choice
from game.ai.judgement.features import Flows
from game.ai.judgement.replies import played_on
from game.ai.judgement.survey import Survey
from game.ai.judgement.sweeping import Sweeper, Swept
from game.ai.options import options_among
from game.ai.rookie import choose_greedily
from game.ai.sand.table import ACTOR
from game.ai.wayfinding import find_way
from game.text import Message, msg
from game.turns.contract import Rules
from game.turns.orders import Order
from game.turns.queries import legal
from game.turns.state import Decision, State
from game.turns.ventures import Venture, Venturers

WAYS = 7  # of its ventures, that a way is searched from


def think(effort: Effort, rules: Rules, view: State, decision: Decision, whim: Random) -> Sequence[Choice]:
    assert isinstance(stand_ins := rules.stand_ins, Venturers)
    for chore, _ in legal(rules, view, decision, stand_ins.chores(view, decision.unit)):
        return [Choice(chore, 0)]
    survey = Survey.of(rules, view, decision, fine=effort.fine)
    sweeper = Sweeper(rules, survey, decision)
    if not survey.ventures or not (swept := sweeper.best(survey.values(), effort.shown)):
        return [Choice(choose_greedily(rules, survey.mind, decision, whim), 0)]
    if not survey.sees_a_fight and (way := _way(effort, rules, survey, decision)):
        return way
    if effort.contenders and survey.sees_a_fight:
        swept = played_on(effort, rules, survey, sweeper, decision) + swept
    choices: dict[Order, Choice] = {}
    for choice in _choices(rules, survey, decision, swept):
        choices.setdefault(choice.order, choice)
    return list(choices.values())


def _choices(rules: Rules, survey: Survey, decision: Decision, swept: Sequence[Swept]) -> Iterator[Choice]:
    """A shot that is to come before the best move stands for that move."""
    for place, one in enumerate(swept):
        venture = survey.ventures[one.number]
        first = venture.first if place == 0 else ()
        order = next((order for order, _ in legal(rules, survey.table.view, decision, first)), venture.order)
        yield Choice(order, one.value, tuple(_grounds(survey, venture)))


def _grounds(survey: Survey, venture: Venture) -> Iterator[Message]:
    if survey.sees_a_fight:
        flows = Flows(*survey.flows[survey.lane_of(venture.upshot), :2].tolist())
        table, worth = survey.table, survey.stakes.worth
        point, shots = table.stand_ins.hull_of(table.view.world, 1), sum(venture.upshot.harm.values())
        yield msg(
            "In the next few rounds it expects to deal about {dealt}, and to take {taken}",
            dealt=max(0, round(float(shots * survey.stakes.least + flows.dealt) / float(worth[table.sights[ACTOR].foes].mean()) / point)),
            taken=max(0, round(float(flows.taken / worth[ACTOR]) / point)),
        )


def _way(effort: Effort, rules: Rules, survey: Survey, decision: Decision) -> list[Choice] | None:
    ranked = sorted(zip(survey.values().tolist(), survey.ventures, strict=True), key=lambda one: one[0])
    values = {venture.order: value for value, venture in ranked}
    values = dict(sorted(values.items(), key=lambda entry: -entry[1]))
    if not (options := options_among(rules, survey.table.view, decision, values, WAYS)):
        return None
    way = find_way(rules, decision, survey.table, options, values, *effort.way)
    return way and way[1]
