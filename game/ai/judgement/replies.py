"""The ace's search: its best few ventures, each with the nearest enemies' best replies, and its own best after those.

Dice count at their exact means, so nobody is hurt or lost on the way.
"""

from dataclasses import replace
from typing import NamedTuple

from game.ai.budgets import Effort
from game.ai.judgement.network import Terms
from game.ai.judgement.survey import Survey
from game.ai.judgement.sweeping import Sweeper, Swept
from game.ai.options import option_of
from game.ai.sand.table import ACTOR
from game.common.initiative import in_order
from game.common.stakes import stake
from game.turns.contract import Rules
from game.turns.state import Decision, State
from game.turns.ventures import Venture, Venturers
from game.world.geometry import distance, signed
from game.world.units import nearest_enemies

FIGHT = Terms._fields.index("standing")
TRUST = 0.6  # in the search, against the judgement by itself
NEXT = 0.7  # what its own next activation counts for
HOPELESS = 0.15  # of its hull: a venture further behind the best is not played on
NEAR, ASKEW = 0.2, 20  # two ventures are much the same within this share of its top speed, and so many degrees
POOL = 3  # times as many as it plays on


class _Turn(NamedTuple):
    after: State
    harm: dict[int, float]  # by target, with no stakes


def played_on(effort: Effort, rules: Rules, survey: Survey, sweeper: Sweeper, decision: Decision) -> list[Swept]:
    """Best first. With few enemies near, it has the time for more."""
    view, order = survey.table.view, in_order(survey.table.view.world)
    at, moves = order.index(decision.unit), survey.table.pieces[ACTOR].chassis.moves
    near = nearest_enemies(view.world, decision.unit)[: effort.repliers]
    repliers = [one for one in order[at:] + order[:at] if one in near]
    count = effort.decisions // (moves * len(repliers) + max(1, survey.table.pieces[ACTOR].status.moves))
    contenders = _contenders(survey, sweeper.best(survey.values(), POOL * count))[:count] if count > 1 else []
    firsts = {survey.ventures[one.number].first[:1] for one in contenders}
    # If they all begin with one shot, the search can wait for how that goes.
    if len(contenders) < 2 or (len(firsts) == 1 and any(firsts)):
        return []
    surprises = [_surprise(rules, survey, decision, one.number, repliers) for one in contenders]
    usual = sum(surprises) / len(surprises)
    searched = (
        one._replace(value=one.value + TRUST * survey.ventures[one.number].chance * (surprise - usual))
        for one, surprise in zip(contenders, surprises, strict=True)
    )
    return sorted(searched, key=lambda one: -one.value)


def _contenders(survey: Survey, swept: list[Swept]) -> list[Swept]:
    actor = survey.table.pieces[ACTOR]

    def are_alike(one: Venture, other: Venture) -> bool:
        (pose, status, *_), (there, theirs, *_) = one.upshot, other.upshot
        near = distance(pose, there) < NEAR * actor.gait.top / actor.chassis.moves
        same = (one.order.verb, status.exposure, status.empty) == (other.order.verb, theirs.exposure, theirs.empty)
        return same and near and abs(signed(pose.heading - there.heading)) < ASKEW

    kept: list[Swept] = []
    for one in (one for one in swept if one.value > swept[0].value - HOPELESS * actor.status.full):
        if not any(are_alike(survey.ventures[one.number], survey.ventures[other.number]) for other in kept):
            kept.append(one)
    return kept


def _surprise(rules: Rules, survey: Survey, decision: Decision, number: int, repliers: list[int]) -> float:
    """How much better a venture turns out than the judgement had it."""
    unit, weights, pieces = decision.unit, survey.weights, survey.table.pieces
    worth = {piece.entity: float(one) for piece, one in zip(pieces, survey.stakes.worth, strict=True)}
    venture = survey.ventures[number]
    view, outcome = _after(rules, survey.table.view, decision, venture), 0.0
    if venture.upshot.status.moves:
        rest = _turn(rules, view)
        claimed = survey.stakes.least * sum(venture.upshot.harm.values())
        view, outcome = rest.after, max(0, _weighed(rest.harm, worth) - claimed)
    for enemy in repliers:
        reply = _turn(rules, rules.as_if_turn(view, enemy))
        view, taken = reply.after, reply.harm.pop(unit, 0) * worth[unit]
        outcome -= taken + _weighed(reply.harm, worth)
    outcome = weights.shots * outcome + NEXT * _best_fight(rules, rules.as_if_turn(view, unit))
    return outcome - float(survey.terms[number, 1:FIGHT] @ weights[1:FIGHT])


def _weighed(harm: dict[int, float], worth: dict[int, float]) -> float:
    return sum(points * worth.get(target, 1) for target, points in harm.items())


def _veterans_choice(rules: Rules, view: State) -> tuple[Survey, Swept] | None:
    survey = Survey.of(rules, view, decision := view.turn.pending[0])
    best = Sweeper(rules, survey, decision).best(survey.values()) if survey.ventures else []
    return (survey, best[0]) if best else None


def _best_fight(rules: Rules, view: State) -> float:
    """What the shots and the flows of its best venture come to, less its risks."""
    if not (found := _veterans_choice(rules, view)):
        return 0.0
    survey, best = found
    return (
        float(survey.terms[best.number, :FIGHT] @ survey.weights[:FIGHT])
        - best.cost
        - survey.ventures[best.number].cost
    )


def _turn(rules: Rules, view: State) -> _Turn:
    """The rest of the pending activation, as the veteran would play it."""
    decision, harm = view.turn.pending[0], dict[int, float]()
    assert rules.stand_ins
    for _ in range(max(1, rules.stand_ins.status(view, decision.unit).moves)):
        if not (found := _veterans_choice(rules, view)):
            break
        mind, venture = found[0].mind.world, found[0].ventures[found[1].number]
        view = _after(rules, view, decision, venture)
        # Its shots are still to be had after its first move, so of two counts only the larger stands.
        claimed = {
            one: venture.chance * points / (stake(mind, decision.unit, one) or 1)
            for one, points in venture.upshot.harm.items()
        }
        harm = max(harm, claimed, key=lambda one: sum(one.values()))
    return _Turn(view, harm)


def _after(rules: Rules, view: State, decision: Decision, venture: Venture) -> State:
    assert isinstance(rules.stand_ins, Venturers)
    plan = rules.plan(view, decision, venture.order)
    after = option_of(rules, view, decision, venture.order, plan).after if plan.paths else view
    rules.stand_ins.settle(world := after.world.copy(), decision.unit, venture)
    return replace(after, world=world)
