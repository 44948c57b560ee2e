"""The count of a zone that is fought over: what it costs a unit to be outside as this round ends, and the next two."""

import numpy as np

from game.ai.judgement.reaches import Lanes
from game.ai.sand.compass import Reals, reals
from game.ai.sand.pieces import Piece
from game.ai.sand.pilotage import pilot_of
from game.ai.sand.table import ACTOR, Table
from game.turns.objectives import Goal, Objective
from game.world.units import allies_of

ROUNDS = 3
FADING = 0.6  # what each further round counts for, beside the one before
KEEN = 0.8  # the chance that another unit which could be inside by then is
DOUBTFUL = 0.8, 1.2  # the shares of its run between which it may or may not get there
SPARE = 0.05  # what being there counts for when it changes no score, as others may yet be wrecked
ABSENCE = 2.0  # the rounds of a journey that the dearest absence weighs as, against the risks of the way
WIDTH = 4  # of the beam


def tally_of(lanes: Lanes) -> Reals:
    """By lane, in battles won. It is nothing, unless the actor's side scores by holding a zone."""
    table, tally = lanes.table, np.zeros(len(lanes.upshots), np.float32)
    actor = table.pieces[ACTOR]
    # A duty to hold a zone is not among these, as it scores nothing.
    holds = [aim for _, aim in table.view.world.all(Objective) if aim.goal is Goal.HOLD]
    if not (aim := actor.errand) or aim not in holds:
        return tally
    allies = allies_of(table.view.world, actor.side)
    stopped = max((_score(one) for one in holds if one.zone == aim.zone and one.side not in allies), default=0)
    prizes = reals([FADING**rounds * _prize(table, aim, stopped, rounds) for rounds in range(ROUNDS)])
    pilot, moves = pilot_of(table, actor.slope_to(aim)), np.array([one.status.moves for one in lanes.upshots])
    for left in set(moves.tolist()):
        starts = lanes.futures.spread(np.flatnonzero(moves == left))
        tally[moves == left] = pilot.keeping_in(starts, left, ABSENCE * prizes / prizes.max(), WIDTH)
    return reals(-np.minimum((tally - tally.min()) * prizes.max() / ABSENCE, prizes.sum()))


def _prize(table: Table, aim: Objective, stopped: float, rounds: int) -> float:
    """With no friend inside, being there stops the enemy's score, which is worth `stopped`, or else makes one."""
    side = table.pieces[ACTOR].side
    no_friend, no_enemy = 1.0, 1.0
    for place, one in enumerate(table.order):
        if one != ACTOR:
            absent = 1 - _presence(table.pieces[one], aim, rounds + (place > table.order.index(ACTOR)))
            if table.pieces[one].side == side:
                no_friend *= absent
            else:
                no_enemy *= absent
    return max(no_friend, SPARE) * (no_enemy * _score(aim) + (1 - no_enemy) * max(stopped, SPARE * _score(aim)))


def _score(aim: Objective) -> float:
    """The last one wins a battle that was even."""
    return 0.5 / max(1, aim.need - aim.rounds)


def _presence(piece: Piece, aim: Objective, turns: int) -> float:
    """The chance that it is inside after so many more activations."""
    x, y = reals([piece.pose.x]), reals([piece.pose.y])
    if not turns:
        return float(piece.has_arrived(aim, x, y)[0])
    pace = piece.gait.top * (1 + max(0, piece.gait.speed[piece.status.gear])) / 2
    share = float(piece.slope_to(aim).at(x, y)[0][0]) / (pace * turns)
    return KEEN * float(np.interp(share, DOUBTFUL, (1, 0)))
