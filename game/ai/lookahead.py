"""The veteran and the ace, where units steer on a map: each promising move is played on, on the sand table.

What the rules' own estimate makes of a move is exact but short-sighted, and what the table makes of it is rough but
looks further. A move is worth a blend of the two, in hull points.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from game.ai.attention import focused, narrowed
from game.ai.choices import Choice
from game.ai.guessing import with_guesses
from game.ai.mixing import against_best_reply, mixed_strategy
from game.ai.options import Option, options_among
from game.ai.random_player import choose_at_random
from game.ai.rookie import Swept, ranking, sweep
from game.ai.sand.compass import Reals, reals
from game.ai.sand.conduct import Style
from game.ai.sand.race import Race
from game.ai.sand.table import ACTOR, Table
from game.ai.sand.trial import Findings, Trial
from game.ai.wayfinding import find_way
from game.text import Message, msg
from game.turns.contract import Rules
from game.turns.duties import Duty, duty_of
from game.turns.orders import Order
from game.turns.queries import legal
from game.turns.state import Decision, State
from game.turns.temperament import temperament_of
from game.world.geometry import Path
from game.world.sweep import first_contact

PERIL = 0.6  # of its hull: what it would give not to crash, besides the system's own hazard
SQUEEZED, SWERVE = 0.35, 25  # the peril of having no way on within so many degrees
HABIT = 0.01  # of a battle: by how much the table must prefer another move to the greedy one
EAGERNESS = 0.1  # what harm dealt counts for, besides what it does for the side's chance
IMPATIENCE = 1.5  # and so much more by the round limit
PATIENT = Style(caution=1.4, closing=0.4)  # on the table, it pays to let the enemy come
OBEDIENCE = 1.5  # what the estimates count for, to a unit that the scenario has given a duty
QUIET = 0.01  # of its hull: with less harm than this in view, all that matters is getting there


class Reply(NamedTuple):
    """A way that the enemy may play, and how often it is expected. `guess` is the depth of `with_guesses`."""

    share: float
    style: Style
    guess: int


class Budget(NamedTuple):
    """All in nodes. Each heat plays so many of the best moves so far, each with so many throws against each reply."""

    heats: tuple[tuple[int, int], ...]
    rounds: int
    start: int  # enemies on the table in the first round
    crowd: int  # and at most
    replies: tuple[Reply, ...]
    way: tuple[int, int]  # the depth and the width of the search for a way

    def times(self, effort: float) -> "Budget":
        return self._replace(heats=tuple((moves, max(1, round(effort * throws))) for moves, throws in self.heats))


VETERAN = Budget(((7, 32),), 3, 2, 3, (Reply(1, Style(), 1),), (5, 5))
ACE = Budget(
    ((16, 14), (5, 48)),
    3,
    4,
    5,
    (
        Reply(0.45, Style(), 2),
        Reply(0.4, Style(caution=0.4, closing=1.6), 1),
        Reply(0.15, Style(caution=2.2, closing=0.5), 0),
    ),
    (7, 8),
)
BUDGETS = {"veteran": VETERAN, "ace": ACE}


def think(budget: Budget, rules: Rules, view: State, decision: Decision, whim: Random) -> Sequence[Choice]:
    return _Deliberation(budget, rules, view, decision, whim).choices()


class _Deliberation:
    def __init__(self, budget: Budget, rules: Rules, view: State, decision: Decision, whim: Random) -> None:
        assert rules.stand_ins
        self._budget, self._rules, self._view, self._decision, self._whim = budget, rules, view, decision, whim
        # Sizing up a pair of units for the first time is slow, so it starts with a few and adds more each round.
        self._table = table = Table(
            rules.stand_ins, view, decision, min(budget.crowd, budget.start + view.turn.round - 1)
        )
        self._race, unit = Race(table), decision.unit
        worths = {table.pieces[foe].entity: float(self._race.worth[foe]) for foe in table.sights[ACTOR].foes}
        # Where orders are sealed, each reply is a different guess at them, and so has estimates of its own.
        guesses = [reply.guess * decision.sealed for reply in budget.replies]
        views = {guess: with_guesses(rules, view, unit, guess) for guess in guesses}
        minds = {guess: focused(narrowed(one, unit), unit, worths) for guess, one in views.items()}
        ranked = {guess: ranking(rules.estimates(mind, decision), whim) for guess, mind in minds.items()}
        self._views, self._estimates = [views[one] for one in guesses], [ranked[one] for one in guesses]

    def choices(self) -> Sequence[Choice]:
        rules, view, decision = self._rules, self._view, self._decision
        if not (greedy := sweep(rules, view, decision, self._estimates[0])):
            return [Choice(choose_at_random(rules, view, decision, self._whim), 0)]
        if greedy.plan.paths and self._table.stand_ins.foresees(view, greedy.plan):
            return self._moves(greedy)
        if greedy.plan.paths or not decision.sealed or len(self._budget.replies) == 1:
            return [Choice(greedy.order, greedy.value)]
        listed = dict.fromkeys(order for ranked in self._estimates for order in ranked)
        orders = [order for order, _ in legal(rules, view, decision, listed)]
        return self._chosen(orders, reals([[ranked.get(one, 0) for ranked in self._estimates] for one in orders]))

    def _moves(self, greedy: Swept) -> Sequence[Choice]:
        rules, view, decision, table = self._rules, self._view, self._decision, self._table
        orders, heats = (greedy.order, *self._estimates[0]), self._budget.heats
        options = options_among(rules, view, decision, orders, heats[0][0])
        payoffs, running, findings = self._priors(options), list(range(len(options))), None
        if table.is_in_reach(self._budget.rounds):
            payoffs, running, findings = self._played(options, payoffs)
        quiet = not findings or float((findings.dealt + findings.taken).max()) < QUIET * table.pieces[ACTOR].status.full
        if quiet and (way := find_way(rules, decision, table, options, self._estimates[0], *self._budget.way)):
            options, choices = way
        else:
            # Those that lost an early heat are known less well, and so come after.
            fallen = [one for one in self._best_first(payoffs) if one not in running]
            choices = self._chosen([options[one].order for one in running], payoffs[running])
            choices += (Choice(options[one].order, float(payoffs[one].mean())) for one in fallen)
            grounds = {
                one.order: self._grounds(findings, at) for at, one in enumerate(options) if findings and not quiet
            }
            choices = [one._replace(grounds=(*one.grounds, *grounds.get(one.order, ()))) for one in choices]
        move = next(one for one in options if one.order == choices[0].order)
        shot = self._shot_before(move)
        return [choices[0]._replace(order=shot), *choices] if shot else choices

    def _priors(self, options: list[Option]) -> Reals:
        """By move and reply."""
        unit, table = self._decision.unit, self._table
        trust = table.stand_ins.trust if duty_of(self._view.world, unit) == Duty(unit) else OBEDIENCE
        costs = reals([one.hazard + PERIL * table.pieces[ACTOR].status.full * (one.peril + self._squeeze(one)) for one in options])
        costs[0] -= HABIT * self._race.scale
        rows = [[_estimate(ranked, one.order, self._estimates[0]) for ranked in self._estimates] for one in options]
        return trust * reals(rows) - costs[:, None]

    def _squeeze(self, option: Option) -> float:
        """The peril of ending with too little room ahead to stop in. The table knows of terrain, but not of traffic."""
        actor, end = self._table.pieces[ACTOR], option.plan.paths[-1].end
        room = actor.chassis.gears[self._table.stand_ins.status(option.after, actor.entity).gear].room
        if option.plan.target is not None or not room:
            return 0.0
        ways = (Path(end, room, turn) for turn in (0, -SWERVE, SWERVE))
        blocked = sum(first_contact(option.after.world, actor.entity, way) is not None for way in ways)
        return SQUEEZED * (blocked / 3) ** 2 + SQUEEZED * option.plan.warns * (not self._table.at_once)

    def _played(self, options: list[Option], priors: Reals) -> tuple[Reals, list[int], Findings]:
        """The payoffs, the moves that came through to the last heat, and what the table found on average."""
        budget, view, late = self._budget, self._view, (self._view.turn.round / self._view.setup.rounds) ** 2
        trial = Trial(self._table, self._race, options, PATIENT._replace(closing=PATIENT.closing + IMPATIENCE * late))
        temperament, moves = temperament_of(view.world, self._decision.unit), self._table.pieces[ACTOR].chassis.moves
        eagerness = EAGERNESS + IMPATIENCE * late + temperament.aggression - 1
        totals, thrown = np.zeros((3, *priors.shape), np.float32), np.zeros((len(options), 1), np.float32)
        payoffs, running = priors, list(range(len(options)))
        for heat, (kept, throws) in enumerate(budget.heats):
            running = [one for one in self._best_first(payoffs) if one in running][: kept if heat else None]
            throws, seed = -(-throws // moves), self._whim.getrandbits(63)
            for index, (reply, guessed) in enumerate(zip(budget.replies, self._views, strict=True)):
                totals[:, running, index] += throws * reals(
                    trial.play(running, guessed, reply.style, throws, budget.rounds, seed)
                )
            thrown[running] += throws
            chance, dealt, taken = totals / thrown
            # Each heat has dice of its own, so its moves are compared only with each other.
            payoffs = priors + chance * self._race.scale + eagerness * dealt - (temperament.caution - 1) * taken
        return payoffs, running, Findings(*(totals / thrown).mean(axis=-1))

    def _values(self, payoffs: Reals) -> list[float]:
        return against_best_reply(payoffs.tolist(), [reply.share for reply in self._budget.replies])

    def _best_first(self, payoffs: Reals) -> list[int]:
        values = self._values(payoffs)
        return sorted(range(len(values)), key=lambda one: -values[one])

    def _chosen(self, orders: list[Order], payoffs: Reals) -> list[Choice]:
        """Best first, but a sealed order is drawn from a mixed strategy."""
        values, ranks, grounds = self._values(payoffs), self._best_first(payoffs), dict[int, tuple[Message, ...]]()
        if self._decision.sealed and len(self._budget.replies) > 1:
            shares = mixed_strategy(payoffs.tolist(), [reply.share for reply in self._budget.replies])
            drawn = self._whim.choices(range(len(orders)), shares)[0]
            ranks.sort(key=lambda one: one != drawn)
            if shares[drawn] < 1:
                grounds[drawn] = (
                    msg("Drawn by lot, to be hard to guess: {times} times in 100", times=round(100 * shares[drawn])),
                )
        return [Choice(orders[one], values[one], grounds.get(one, ())) for one in ranks]

    def _grounds(self, findings: Findings, option: int) -> tuple[Message, ...]:
        point = self._table.stand_ins.hull_of(self._view.world, 1)
        return (
            msg(
                "Over {rounds} rounds: deals about {dealt}, takes {taken}; its side rates {standing} out of 100",
                rounds=self._budget.rounds,
                dealt=round(float(findings.dealt[option]) / point),
                taken=round(float(findings.taken[option]) / point),
                standing=max(0, min(100, round(100 * float(findings.chance[option])))),
            ),
        )

    def _shot_before(self, move: Option) -> Order | None:
        """One that is better than the same hand would have after the move."""
        stand_ins, view, unit = self._table.stand_ins, narrowed(self._view, self._decision.unit), self._decision.unit
        if not stand_ins.may_fire_first(move.plan) or not (now := stand_ins.shots(view, unit, move.plan)):
            return None
        later = {hand: value for hand, (value, _) in stand_ins.shots(narrowed(move.after, unit), unit).items()}
        better = (order for hand, (value, order) in now.items() if value > move.chance * later.get(hand, 0))
        return next((order for order, _ in legal(self._rules, self._view, self._decision, better)), None)


def _estimate(ranked: Mapping[Order, float], order: Order, usual: Mapping[Order, float]) -> float:
    """Under another guess the same move may be listed with its bow turned another way, which is near enough."""
    if order in ranked:
        return ranked[order]
    return next(
        (value for other, value in ranked.items() if (other.verb, other.args) == (order.verb, order.args)), usual[order]
    )
