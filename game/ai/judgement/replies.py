"""The search: the best few ventures, each with the nearest enemies' replies, and the unit's own best after those.

While nodes are left, the better half are played a round further. Dice count at their exact means, so nobody is hurt or
lost on the way.
"""

from statistics import fmean

from game.ai.budgets import Effort
from game.ai.judgement.network import FIGHT
from game.ai.judgement.playing import Director, Pick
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
FADING = 0.7  # what each further round counts for, beside the one before
DEEPEST = 6  # rounds
FINALISTS = 3  # ventures that are kept while there are nodes for them
REPLIERS = 2  # enemies whose turns are played
LATER = 0.6  # the trust in what a further round finds, beside the one before
HOPELESS = 0.15  # of its hull: a venture further behind the best is not played on
NEAR, ASKEW = 0.2, 20  # two ventures are much the same within this share of its top speed, and so many degrees


def played_on(effort: Effort, rules: Rules, survey: Survey, sweeper: Sweeper) -> list[Swept]:
    """Best first. With few enemies near, it has the time for more."""
    world, actor = survey.mind.world, survey.table.pieces[ACTOR]
    order, near = in_order(world), nearest_enemies(world, actor.entity)[:REPLIERS]
    at = order.index(actor.entity)
    repliers = [one for one in order[at:] + order[:at] if one in near]
    director = Director(rules, actor.entity)
    cost = director.nodes_a_move * (actor.chassis.moves * len(repliers) + max(1, actor.status.moves))
    contenders = _contenders(survey, sweeper, min(effort.nodes // cost, effort.widest))
    if len(contenders) < 2:
        return []
    running, beaten, nodes = [_Line(director, survey, one, repliers) for one in contenders], list[Swept](), effort.nodes
    for _ in range(DEEPEST):
        nodes -= cost * len(running)
        running = _a_round_on(running)
        if (kept := min(nodes // cost, max(FINALISTS, len(running) // 2))) < 2:
            break
        running, beaten = running[:kept], [*(one.swept for one in running[kept:]), *beaten]
    return [one.swept for one in running] + beaten


def _a_round_on(lines: list["_Line"]) -> list["_Line"]:
    """Best first. The search moves value from one to another, and leaves their mean as it was."""
    gains = [line.play_on() for line in lines]
    usual = fmean(gains)
    for line, gain in zip(lines, gains, strict=True):
        line.swept = line.swept._replace(value=line.swept.value + TRUST * line.venture.chance * (gain - usual))
    return sorted(lines, key=lambda line: -line.swept.value)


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

    for one in sweeper.best_first(values, is_idle) if count > 1 else ():
        if not (is_hopeless(one.value) or is_idle(one.number)):
            kept.append(one)
        # If the best begins with a shot, the search can wait for how that goes.
        if len(kept) == count or survey.ventures[kept[0].number].first:
            break
    return kept


class _Line:
    """One venture, as far as it has been played on."""

    def __init__(self, director: Director, survey: Survey, swept: Swept, repliers: list[int]) -> None:
        self._director, self._survey, self._repliers = director, survey, repliers
        self.swept, self.venture, self._unit = swept, survey.ventures[swept.number], survey.table.pieces[ACTOR].entity
        self._worth = dict(zip((one.entity for one in survey.table.pieces), survey.stakes.worth.tolist(), strict=True))
        self._view, self._rounds = director.after(survey.mind, self.venture), 0
        # What the rounds not yet played were reckoned to bring.
        self._reckoned = float(survey.terms[swept.number, 1:FIGHT] @ survey.weights[1:FIGHT]) / survey.weights.shots
        self._next: Pick | None = None

    def play_on(self) -> float:
        """How much better another round turns out than it was reckoned to."""
        fading, least, wariness = FADING**self._rounds, self._survey.stakes.least, self._survey.wariness
        outcome, prospect = self._own_turn() - fading * wariness * self._replies(), 0.0
        self._view = self._director.rules.as_if_turn(self._view, self._unit)
        self._next = self._director.pick(self._view)
        if then := self._next:
            prospect = fading * NEXT * (then.gain * least - wariness * then.loss * self._worth[self._unit])
        gain, self._reckoned = outcome + prospect - self._reckoned, prospect
        self._rounds += 1
        return self._survey.weights.shots * gain * LATER ** (self._rounds - 1)

    def _own_turn(self) -> float:
        """In the first round it may have a move left, whose shots count only where they better the venture's."""
        if not (self._rounds or self.venture.upshot.status.moves):
            return 0.0
        self._view, harm = self._director.turn(self._view, self._next)
        dealt = sum(points * self._worth.get(target, 1) for target, points in harm.items())
        if not self._rounds:
            return max(0, dealt - self._survey.stakes.least * sum(self.venture.upshot.harm.values()))
        risked = self._next.risk * self._worth[self._unit] if self._next else 0
        return FADING ** (self._rounds - 1) * NEXT * (dealt - risked)

    def _replies(self) -> float:
        director, world, taken = self._director, self._view.world, 0.0
        for enemy in self._repliers:
            self._view, harm = director.turn(director.rules.as_if_turn(self._view, enemy))
            # In a fight of three camps, what the other two do to each other is no loss.
            own = (one for one in harm if camp_of(world, one) in (None, camp_of(world, self._unit)))
            taken += sum(harm[one] * self._worth.get(one, 1) for one in own)
        return taken
