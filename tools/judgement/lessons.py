"""Sparring: battles in which the judgement plays, now and then tries something else, and notes what came of it."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from game.ai.judgement.network import Judgement
from game.ai.judgement.survey import Survey
from game.ai.judgement.sweeping import Sweeper
from game.ai.rookie import choose_greedily
from game.ai.sand.compass import Reals, reals
from game.ai.sand.table import ACTOR
from game.battle.match import Match
from game.turns.events import Tone
from game.turns.orders import Order
from game.turns.queries import legal
from game.turns.state import Decision
from game.turns.ventures import Upshot, Venture, Venturers
from game.world.geometry import distance, signed
from game.world.units import fighting, is_target, pose_of
from tools.fairness.bouts import rookies_at, winners_of
from tools.judgement.leanings import LEANINGS, leaning
from tools.judgement.ledger import Ledger, Mark
from tools.judgement.sparring import sparring

BATTLES = 4  # on each map, as its routes and odds are then already known. The last is against the rookie.
SWING = 0.6  # by about how much, as a logarithm, each side's leanings differ from the usual
WHIM, WILD = 0.008, 0.1  # of its hull: the noise in a venture's value, usually and now and then
WILDLY = 0.06


class Lessons(NamedTuple):
    """The first three go by foe and moment. The rest go by battle, and are of the first side."""

    rows: Reals
    scales: Reals
    flows: Reals
    leanings: Reals  # by side: the logarithms of what its `LEANINGS` were multiplied by
    scores: Reals
    lucks: Reals
    rookies: Reals  # 1 if it played against one, and -1 if it was one


def pooled(lessons: Iterable[Lessons]) -> Lessons:
    return Lessons._make(
        np.concatenate([one for one in parts if len(one)] or parts) for parts in zip(*lessons, strict=True)
    )


def spar(system: str, judgement: Judgement, seed: str) -> Lessons:
    random = Random(seed)
    opening = sparring(system, random).opening
    rookies = [None] * (BATTLES - 1) + [random.choice(opening.setup.sides)]
    return pooled(_Bout(rookies_at(opening, random), judgement, rookie, random).play() for rookie in rookies)


def feature_count(system: str, judgement: Judgement, random: Random) -> int:
    match = rookies_at(sparring(system, random).opening, random)
    assert match.decision
    assert isinstance(match.rules.stand_ins, Venturers)
    features = Survey(judgement, match.rules.stand_ins, match.state, match.decision, fine=False).features
    assert features
    return int(features.rows.shape[-1])


class _Moment(NamedTuple):
    mark: Mark
    survey: Survey
    upshot: Upshot


class _Bout:
    def __init__(self, match: Match, judgement: Judgement, rookie: str | None, random: Random) -> None:
        stand_ins = match.rules.stand_ins
        assert isinstance(stand_ins, Venturers)
        self._match, self._rookie, self._random = match, rookie, random
        self._stand_ins, self._ledger = stand_ins, Ledger(match, stand_ins)
        self._moments: list[_Moment] = []
        self._sides = match.opening.setup.sides
        self._leanings = [[random.gauss(0, SWING) * (side != rookie) for _ in LEANINGS] for side in self._sides]
        self._judgements = {
            side: leaning(judgement, one) for side, one in zip(self._sides, self._leanings, strict=True)
        }

    def play(self) -> Lessons:
        match = self._match
        while decision := match.decision:
            if decision.side == self._rookie:
                self._ledger.play(match.computer_order(decision))
            elif chore := self._first_legal(decision, self._stand_ins.chores(match.state, decision.unit)):
                self._ledger.play(chore)
            else:
                self._decide(decision)
        winners = winners_of(match)
        lessons = [self._lesson(*one) for one in self._moments if one.survey.features]
        rows, scales, flows = (np.concatenate(part) for part in zip(*lessons, strict=True)) if lessons else ([], [], [])
        return Lessons(
            reals(rows),
            reals(scales),
            reals(flows),
            reals([self._leanings]),
            reals([self._sides[0] in winners if winners else 0.5]),
            reals([self._ledger.luck]),
            reals([(self._rookie == self._sides[1]) - (self._rookie == self._sides[0])]),
        )

    def _first_legal(self, decision: Decision, orders: Iterable[Order]) -> Order | None:
        return next((order for order, _ in legal(self._match.rules, self._match.state, decision, orders)), None)

    def _decide(self, decision: Decision) -> None:
        match, ledger, judgement = self._match, self._ledger, self._judgements[decision.side]
        survey = Survey(judgement, self._stand_ins, match.state.view(decision.side), decision, fine=False)
        if not survey.ventures or not (best := Sweeper(match.rules, survey, decision).best(self._whimsical(survey))):
            ledger.play(choose_greedily(match.rules, survey.mind, decision, self._random))
            return
        for piece, worth in zip(survey.table.pieces, survey.race.worth.tolist(), strict=True):
            ledger.slopes[piece.entity] = (-1 if piece.side == self._sides[0] else 1) * worth / survey.race.scale
        mark = ledger.mark
        if upshot := self._carry_out(decision, survey.ventures[best[0].number]):
            self._moments.append(_Moment(mark, survey, upshot))

    def _whimsical(self, survey: Survey) -> Reals:
        noise = survey.table.pieces[ACTOR].status.full * (WILD if self._random.random() < WILDLY else WHIM)
        return survey.values() + reals([self._random.gauss(0, noise) for _ in survey.ventures])

    def _carry_out(self, decision: Decision, venture: Venture) -> Upshot | None:
        """The upshot that it came to. None if a shot taken first changed things so much that it must think again."""
        match, forces, round_now = self._match, fighting(self._match.state.world), self._match.state.turn.round
        for order in (*venture.first, venture.order):
            same = match.decision == decision and match.state.turn.round == round_now
            if not (same and fighting(match.state.world) == forces and self._first_legal(decision, [order])):
                return None
            self._ledger.play(order)
        if not (venture.otherwise and is_target(match.state.world, decision.unit)):
            return venture.upshot
        end = pose_of(match.state.world, decision.unit)
        failed = any(event.verdict and event.verdict.tone is Tone.BAD for event, _ in match.story[-1].beats[:1])
        return min(
            (venture.upshot, venture.otherwise)[:: -1 if failed else 1],
            key=lambda one: round(distance(one.pose, end) + abs(signed(one.pose.heading - end.heading))),
        )

    def _lesson(self, mark: Mark, survey: Survey, upshot: Upshot) -> Sequence[Reals]:
        features = survey.features
        assert features
        pieces, lane = survey.table.pieces, survey.lane_of(upshot)
        worth = {piece.entity: float(one) for piece, one in zip(pieces, survey.stakes.worth, strict=True)}
        foes = (pieces[foe].entity for foe in survey.table.sights[ACTOR].foes)
        flows = reals([self._ledger.flows(mark, pieces[ACTOR].entity, foe, worth) for foe in foes])
        flows[:, 0] -= features.claimed[:, lane]
        hull = np.mean([pieces[one].status.full for one in survey.table.units])
        return features.rows[:, lane], reals(features.scales / hull), reals(flows / hull)
