"""The search: the best few ventures, each with the nearest enemies' replies, and the unit's own best after those.

Dice count at their exact means, so nobody is hurt or lost on the way.
"""

from game.ai.budgets import Effort
from game.ai.judgement.network import FIGHT
from game.ai.judgement.playing import Director
from game.ai.judgement.survey import Survey
from game.ai.judgement.sweeping import Sweeper, Swept
from game.ai.sand.table import ACTOR
from game.common.initiative import in_order
from game.turns.contract import Rules
from game.turns.ventures import Venture
from game.world.geometry import distance, signed
from game.world.units import camp_of, nearest_enemies

TRUST = 0.85  # in the search, against the judgement by itself
NEXT = 0.7  # what its own next activation counts for
HOPELESS = 0.15  # of its hull: a venture further behind the best is not played on
NEAR, ASKEW = 0.2, 20  # two ventures are much the same within this share of its top speed, and so many degrees


def played_on(effort: Effort, rules: Rules, survey: Survey, sweeper: Sweeper) -> list[Swept]:
    """Best first. With few enemies near, it has the time for more."""
    world, actor = survey.mind.world, survey.table.pieces[ACTOR]
    order, near = in_order(world), nearest_enemies(world, actor.entity)[: effort.repliers]
    at = order.index(actor.entity)
    repliers = [one for one in order[at:] + order[:at] if one in near]
    director = Director(rules, effort, actor.entity)
    count = effort.nodes // (director.nodes_a_move * (actor.chassis.moves * len(repliers) + max(1, actor.status.moves)))
    contenders = _contenders(survey, sweeper, count) if count > 1 else []
    # If the best begins with a shot, the search can wait for how that goes.
    if len(contenders) < 2 or survey.ventures[contenders[0].number].first:
        return []
    surprises = [_surprise(director, survey, one.number, repliers) for one in contenders]
    usual = sum(surprises) / len(surprises)
    searched = (
        one._replace(value=one.value + TRUST * survey.ventures[one.number].chance * (surprise - usual))
        for one, surprise in zip(contenders, surprises, strict=True)
    )
    return sorted(searched, key=lambda one: -one.value)


def _contenders(survey: Survey, sweeper: Sweeper, count: int) -> list[Swept]:
    """The best legal ventures that differ."""
    actor, values, kept = survey.table.pieces[ACTOR], survey.values(), list[Swept]()

    def are_alike(one: Venture, other: Venture) -> bool:
        (pose, status, *_), (there, theirs, *_) = one.upshot, other.upshot
        near = distance(pose, there) < NEAR * actor.gait.top / actor.chassis.moves
        same = (one.order.verb, status.exposure, status.empty) == (other.order.verb, theirs.exposure, theirs.empty)
        return same and near and abs(signed(pose.heading - there.heading)) < ASKEW

    def is_hopeless(value: float) -> bool:
        return bool(kept) and value < kept[0].value - HOPELESS * actor.status.full

    def is_idle(number: int) -> bool:
        ventures = (survey.ventures[one.number] for one in kept)
        return is_hopeless(values[number]) or any(are_alike(survey.ventures[number], one) for one in ventures)

    for one in sweeper.best_first(values, is_idle):
        if not (is_hopeless(one.value) or is_idle(one.number)):
            kept.append(one)
        if len(kept) == count:
            break
    return kept


def _surprise(director: Director, survey: Survey, number: int, repliers: list[int]) -> float:
    """How much better a venture turns out than the judgement had it."""
    pieces, stakes, weights, venture = survey.table.pieces, survey.stakes, survey.weights, survey.ventures[number]
    worth = {piece.entity: float(one) for piece, one in zip(pieces, stakes.worth, strict=True)}
    unit, world, outcome = pieces[ACTOR].entity, survey.mind.world, 0.0
    view = director.after(survey.mind, venture)
    if venture.upshot.status.moves:
        view, harm = director.turn(view)
        dealt = sum(points * worth.get(target, 1) for target, points in harm.items())
        outcome = max(0, dealt - stakes.least * sum(venture.upshot.harm.values()))
    for enemy in repliers:
        view, harm = director.turn(director.rules.as_if_turn(view, enemy))
        # In a fight of three camps, what the other two do to each other is no loss.
        own = (one for one in harm if camp_of(world, one) in (None, camp_of(world, unit)))
        outcome -= sum(harm[one] * worth.get(one, 1) for one in own)
    if then := director.pick(director.rules.as_if_turn(view, unit)):
        outcome += NEXT * (then.gain * stakes.least - then.loss * worth[unit])
    return weights.shots * outcome - float(survey.terms[number, 1:FIGHT] @ weights[1:FIGHT])
