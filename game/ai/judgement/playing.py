"""Playing a unit's part in a search, as the rookie or as the veteran would."""

from dataclasses import replace
from typing import NamedTuple

from game.ai.attention import narrowed
from game.ai.judgement.network import FIGHT
from game.ai.judgement.survey import Survey
from game.ai.judgement.sweeping import Sweeper
from game.ai.options import assumed
from game.common.stakes import stake
from game.turns.contract import Rules
from game.turns.forecast import Plan
from game.turns.queries import legal
from game.turns.state import State
from game.turns.ventures import Impulsive, Venture, Venturers
from game.world.units import Hidden, pose_of
from game.world.world import World

SHREWD = 4  # nodes for a move as the veteran; one as the rookie takes one
HEEDED = 2  # enemies that each unit attends to
WORST = 8.0  # hull: a move with no good way out counts for no worse


class Pick(NamedTuple):
    """What a unit would do. `gain` is from its shots and its prospects, and `loss` from its danger and its `risk`."""

    venture: Venture
    plan: Plan
    mind: World  # has the stakes that it went by
    gain: float
    loss: float
    risk: float  # the hull that its rolls and its path may cost


class Turn(NamedTuple):
    after: State
    harm: dict[int, float]  # by target, with no stakes


class Director:
    """`actor` is the unit that is searching. Each view is one in which the unit to be played is to decide."""

    def __init__(self, rules: Rules, actor: int) -> None:
        assert isinstance(rules.stand_ins, Venturers)
        self.rules, self._stand_ins, self._actor = rules, rules.stand_ins, actor
        # Where the rookie is no quicker to play, all are played as the veteran.
        self._rookie = rules.stand_ins if isinstance(rules.stand_ins, Impulsive) else None
        self.nodes_a_move = 1 if self._rookie else SHREWD

    def turn(self, view: State, begun: Pick | None = None) -> Turn:
        """The rest of its activation, which may be `begun` with a known pick."""
        unit, harm = view.turn.pending[0].unit, dict[int, float]()
        for move in range(max(1, self._stand_ins.status(view, unit).moves)):
            if not (picked := begun if begun and not move else self.pick(view)):
                break
            venture, plan, mind, *_ = picked
            view, shots = self.after(view, venture, plan), venture.upshot.harm.items()
            # Its shots are still to be had after its first move, so of two counts only the larger stands.
            claimed = {one: venture.chance * points / (stake(mind, unit, one) or 1) for one, points in shots}
            harm = max(harm, claimed, key=lambda one: sum(one.values()))
        return Turn(view, harm)

    def after(self, view: State, venture: Venture, plan: Plan | None = None) -> State:
        """If it goes as meant. One that leaves the map is put out of mind."""
        decision = view.turn.pending[0]
        plan = plan or self.rules.plan(view, decision, venture.order)
        after = assumed(self.rules, view, decision, plan) if plan.paths else view
        self._stand_ins.settle(world := after.world.copy(), decision.unit, venture)
        if plan.leaves_map or plan.escapes:
            world.put(decision.unit, Hidden())
        return replace(after, world=world)

    def pick(self, view: State) -> Pick | None:
        unit = view.turn.pending[0].unit
        if not view.setup.on_map(pose_of(view.world, unit)):
            return None
        mind = narrowed(view, unit, HEEDED, self._actor)
        return self._as_the_rookie(self._rookie, mind) if self._rookie else self._as_the_veteran(mind)

    def _as_the_veteran(self, view: State) -> Pick | None:
        survey = Survey.of(self.rules, view, decision := view.turn.pending[0])
        for _, number, cost in Sweeper(self.rules, survey, decision).best(survey.values()) if survey.ventures else ():
            venture, weights = survey.ventures[number], survey.weights
            gain = float(survey.terms[number, :FIGHT] @ weights[:FIGHT]) / weights.shots / survey.stakes.least
            plan = self.rules.plan(view, decision, venture.order)
            risk = min(WORST, cost + venture.cost) / weights.shots
            return Pick(venture, plan, survey.mind.world, gain, risk, risk)
        return None

    def _as_the_rookie(self, rookie: Impulsive, view: State) -> Pick | None:
        decision = view.turn.pending[0]
        for venture in rookie.impulses(view, decision.unit):
            for _, plan in legal(self.rules, view, decision, [venture.order]):
                upshot, stuck = venture.upshot, plan.collides or plan.leaves_map
                gain = venture.chance * (sum(upshot.harm.values()) + upshot.hope)
                risk = WORST if stuck else venture.cost
                return Pick(venture, plan, view.world, gain, upshot.danger + risk, risk)
        return None
