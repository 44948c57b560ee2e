"""The veteran and the ace, where units steer and take turns.

The rule system lists its ventures, and the judgement says what each leaves. The ace then plays the best a round on.
With no fight in view, a way is searched for.
"""

from collections.abc import Sequence
from random import Random

from game.ai.budgets import Effort
from game.ai.choices import Choice
from game.ai.judgement.network import Terms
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
from game.turns.ventures import Venturers

WAYS = 7  # of its ventures, that a way is searched from
FIRES_FIRST = msg("This is better done before the move that it has in mind")


def think(effort: Effort, shown: int, rules: Rules, view: State, decision: Decision, whim: Random) -> Sequence[Choice]:
    """It gives up to `shown` choices."""
    assert isinstance(rules.stand_ins, Venturers)
    for chore, _ in legal(rules, view, decision, rules.stand_ins.chores(view, decision.unit)):
        return [Choice(chore, 0)]
    survey = Survey.of(rules, view, decision, fine=effort.fine)
    sweeper = Sweeper(rules, survey, decision)
    if not survey.ventures or not (swept := sweeper.best(survey.values(), shown)):
        return [Choice(choose_greedily(rules, survey.mind, decision, whim), 0)]
    if not survey.sees_a_fight and (way := _way(effort, rules, survey, decision, whim)):
        return way
    if survey.sees_a_fight:
        swept = played_on(effort, rules, survey, sweeper) + swept
    ventures = {survey.ventures[one.number].order: one for one in reversed(swept)}
    best, *others = (ventures[order] for order in dict.fromkeys(survey.ventures[one.number].order for one in swept))
    choices = [Choice(survey.ventures[one.number].order, one.value, _grounds(survey, one)) for one in (best, *others)]
    # A shot that is to come before the best move stands for that move.
    for shot, _ in legal(rules, view, decision, survey.ventures[best.number].first):
        return [Choice(shot, best.value, (FIRES_FIRST, *choices[0].grounds)), *choices[1:]]
    return choices


def _grounds(survey: Survey, swept: Swept) -> tuple[Message, ...]:
    if not survey.sees_a_fight:
        return ()
    table, terms = survey.table, Terms(*survey.terms[swept.number].tolist())
    worth = survey.stakes.worth * table.stand_ins.hull_of(table.view.world, 1)
    dealt, taken = (terms.shots + terms.dealt) / worth[table.sights[ACTOR].foes].mean(), terms.taken / worth[ACTOR]
    outlook = msg(
        "In the next few rounds it expects to deal about {dealt}, and to take {taken}",
        dealt=max(0, round(float(dealt))),
        taken=max(0, round(float(taken))),
    )
    return (outlook,)


def _way(effort: Effort, rules: Rules, survey: Survey, decision: Decision, whim: Random) -> list[Choice] | None:
    values: dict[Order, float] = {}
    for value, venture in sorted(zip(survey.values().tolist(), survey.ventures, strict=True), key=lambda one: -one[0]):
        values.setdefault(venture.order, value)
    if not (options := options_among(rules, survey.table.view, decision, values, WAYS)):
        return None
    return find_way(rules, decision, survey.table, options, values, effort.way, whim)
