"""What happened in a battle, kept so that any moment of it can be told what came of it."""

from typing import NamedTuple

from game.ai.judgement.features import Flows
from game.battle.match import Match
from game.turns.events import Kind
from game.turns.manager import decision_for
from game.turns.orders import Order
from game.turns.state import State
from game.turns.ventures import Venturers
from game.world.units import Fate, fate_of, fighting, is_target, nearest_enemies
from tools.judgement.harm import harm_of

FADING = 0.68  # what harm counts for, a round later
USUAL = 0.85  # the hull that is really lost, for each point that an attack is reckoned to be worth


class Entry(NamedTuple):
    """`harm` is what was to be expected, which is far steadier than what the dice did."""

    time: float
    shooter: int
    victim: int
    harm: float


class Mark(NamedTuple):
    """A place in the ledger."""

    time: float
    entries: int


class Ledger:
    """Time is in rounds, and goes on a little with each activation."""

    def __init__(self, match: Match, stand_ins: Venturers) -> None:
        self._match, self._stand_ins = match, stand_ins
        self.time, self.entries = 0.0, list[Entry]()
        self.slopes: dict[int, float] = {}  # what a point off each unit's hull does to the first side's chance
        self.luck = 0.0  # the first side's, in chances to win

    @property
    def mark(self) -> Mark:
        return Mark(self.time, len(self.entries))

    def play(self, order: Order) -> None:
        rules, before = self._match.rules, self._match.state
        decision = decision_for(rules, before, order)
        plan, chapter = rules.plan(before, decision, order), self._match.play(order)
        if plan.target is not None:
            forecast, own = rules.forecast(before, decision, plan), decision.unit
            for victim in (one for one in forecast.damage if is_target(before.world, one)):
                harm = harm_of(before.world, plan, forecast, victim)
                hull = self._hull(before, victim) - self._hull(chapter.after, victim)
                self.entries.append(Entry(self.time, plan.target if victim == own else own, victim, harm))
                self.luck += self.slopes.get(victim, 0) * (hull - min(USUAL * harm, self._hull(before, victim)))
        for unit, _ in fighting(before.world):
            if fate_of(chapter.after.world, unit) is Fate.SURRENDERED:
                hull = self._hull(before, unit)
                self.entries.append(Entry(self.time, nearest_enemies(before.world, unit)[0], unit, hull))
        begun = sum(event.kind is Kind.ACTIVATION for event, _ in chapter.beats)
        self.time += begun / len(fighting(before.world))

    def _hull(self, state: State, unit: int) -> float:
        return self._stand_ins.status(state, unit).hull if is_target(state.world, unit) else 0.0

    def flows(self, mark: Mark, actor: int, foe: int, worth: dict[int, float]) -> Flows:
        """From then on, fading."""
        flows = {(actor, foe): 0.0, (foe, actor): 0.0}
        for time, shooter, victim, harm in self.entries[mark.entries :]:
            if (shooter, victim) in flows:
                flows[shooter, victim] += FADING ** (time - mark.time) * harm * worth[victim]
        return Flows(*flows.values())
