"""What the network is shown. Harm is in shares of what the shooter usually does, so any design will do."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.ai.judgement.exchange import Exchange, most_harm
from game.ai.judgement.reaches import Lanes, Places
from game.ai.judgement.stakes import Stakes
from game.ai.sand.aims import lay_between, menaces
from game.ai.sand.compass import EAST, SOUTH, Reals, reals
from game.ai.sand.relief import BLOCKED, COVERED, ROOMY
from game.ai.sand.table import ACTOR, Table
from game.common.stakes import stake
from game.turns.objectives import Goal

GOOD = 2  # a good round's fire, against an average one's
FEEBLE, DEADLY = 0.05, 0.7  # of the target's hull: the least and the most that a shooter's usual fire is taken to be
MOST = 5.0  # the largest feature
SOFTNESS = 0.2  # of a band's limit: the distance over which crossing it is felt

Column = Reals | np.ndarray | float


class Flows(NamedTuple):
    """The harm that has to do with one foe, weighed by its stakes."""

    dealt: Column
    taken: Column


class Features(NamedTuple):
    """`rows` go by foe and lane. `scales` go by foe and flow: what the network's answers are in shares of."""

    rows: Reals
    scales: Reals
    claimed: Reals  # by foe and lane: what the upshot's own attacks are worth
    elsewhere: Reals  # by foe: how good a shot it has at a friend, from 0 to as good as at the actor
    heat: float  # the most harm that any upshot has in view, both ways


class _Company(NamedTuple):
    """Between one foe and the actor's friends, weighed by stakes."""

    fire: float
    menace: float
    their_fire: float
    their_menace: float
    nearest: float  # metres


def features_of(lanes: Lanes, stakes: Stakes) -> Features:
    table, own = lanes.table, lanes.places(ACTOR)
    foes, worth = table.sights[ACTOR].foes.tolist(), stakes.worth
    exchanges = [Exchange(lanes, own, number) for number in range(len(foes))]
    claimed = (
        reals([[one.harm.get(table.pieces[foe].entity, 0) for one in lanes.upshots] for foe in foes]) * stakes.least
    )
    replies = reals([worth[foe] * exchange.dealt.likely for foe, exchange in zip(foes, exchanges, strict=True)])
    mine, rows, scales, elsewhere = list(_actor(lanes, own, stakes)), [], [], []
    for number, (foe, exchange) in enumerate(zip(foes, exchanges, strict=True)):
        company, dealt, taken = _company(lanes, stakes, foe), _usual(table, ACTOR, foe), _usual(table, foe, ACTOR)
        scale = Flows(worth[foe] * dealt, worth[ACTOR] * taken)
        hull, own_hull = (
            max(table.pieces[one].status.hull, FEEBLE * table.pieces[one].status.full) for one in (foe, ACTOR)
        )
        columns = (
            *(one / dealt for one in exchange.dealt),
            *(one / taken for one in (*exchange.taken, exchange.safest)),
            *(one * lanes.futures.exposure[ACTOR] / taken for one in (exchange.taken.likely, exchange.taken.loaded)),
            exchange.dealt.likely * (lanes.futures.aim[ACTOR] - 1) / dealt,
            claimed[number] / scale.dealt,
            claimed[number] / (worth[foe] * hull),
            (claimed.sum(axis=0) - claimed[number]) / scale.dealt,
            np.delete(replies, number, axis=0).max(axis=0, initial=0) / scale.dealt,
            company.menace / (company.fire or 1),
            company.their_menace / (company.their_fire or 1),
            company.their_menace / scale.taken,
            company.nearest / table.bands[-1],
            dealt / hull,
            taken / own_hull,
            (company.fire / worth[foe] + dealt) / hull,
            (stake(table.view.world, table.pieces[foe].entity, table.pieces[ACTOR].entity) or 1) > 1,
            foe in table.order[table.order.index(ACTOR) :],
            *_geometry(lanes, exchange, foe),
            *_condition(lanes, stakes, foe),
            *mine,
        )
        rows.append(_side_by_side(columns, len(lanes.upshots)))
        scales.append(scale)
        elsewhere.append(
            min(1, company.their_menace / (worth[ACTOR] * exchange.taken.menace.mean() + scale.taken / 10))
        )
    heat = claimed.max() + max((one.dealt.best + one.taken.best).max() for one in exchanges)
    return Features(np.clip(reals(rows), -MOST, MOST), reals(scales), claimed, reals(elsewhere), float(heat))


def _side_by_side(columns: Sequence[Column], lanes: int) -> Reals:
    rows = np.empty((len(columns), lanes), np.float32)
    for index, column in enumerate(columns):
        rows[index] = column
    return rows.T


def _usual(table: Table, shooter: int, target: int) -> float:
    reloads = (battery := table.batteries.get((shooter, target))) is not None and battery.reloads
    full = table.pieces[target].status.full
    return min(max((GOOD + reloads) * float(table.fire[shooter, target]), FEEBLE * full), DEADLY * full)


def _company(lanes: Lanes, stakes: Stakes, foe: int) -> _Company:
    table, futures, worth = lanes.table, lanes.futures, stakes.worth
    if not (friends := [one for one in table.units[1:] if table.pieces[one].side == table.pieces[ACTOR].side]):
        return _Company(0, 0, 0, 0, table.bands[-1])
    keys, headings, threats = lanes.keys[:, 0], futures.heading[:, 0], []
    for one in friends:
        sights, lay = table.sights[one], lay_between(table, keys[one], headings[one], keys[foe], headings[foe])
        number = np.flatnonzero(sights.foes == foe)
        menace = np.ravel(menaces(table, sights, lay, number)) if len(number) else np.zeros(2)
        threats.append(np.minimum(menace, [most_harm(table, foe), most_harm(table, one)]))
    hopes, fears = reals(threats).T
    return _Company(
        float(worth[foe]) * sum(_usual(table, one, foe) for one in friends),
        float(worth[foe] * hopes.sum()),
        max(float(worth[one]) * _usual(table, foe, one) for one in friends),
        float((worth[friends] * fears).max()),
        float(table.way(keys[friends], keys[foe])[0].min()) * table.relief.square,
    )


def _geometry(lanes: Lanes, exchange: Exchange, foe: int) -> Iterator[Column]:
    futures, lay, bands = lanes.futures, exchange.lay, lanes.table.bands
    east, south = futures.x[foe] - futures.x[ACTOR], futures.y[foe] - futures.y[ACTOR]
    metres = np.sqrt(east * east + south * south)
    yield metres / bands[-1]
    yield from (np.clip((metres - limit) / (SOFTNESS * limit), -1, 1) for limit in bands)
    bearing, aspect = EAST.take(lay.bearing), EAST.take(lay.aspect)
    yield from (SOUTH.take(lay.bearing), SOUTH.take(lay.aspect), np.abs(bearing), np.abs(aspect), bearing * aspect)
    yield from (lay.sight == BLOCKED, lay.sight == COVERED)


def _actor(lanes: Lanes, own: Places, stakes: Stakes) -> Iterator[Column]:
    table, x, y = lanes.table, lanes.futures.x[ACTOR], lanes.futures.y[ACTOR]
    (width, height), top = table.view.setup.size, table.pieces[ACTOR].gait.top
    yield from _condition(lanes, stakes, ACTOR)
    yield reals([one.moves for one in lanes.statuses[ACTOR]])
    yield own.open[-1].mean(axis=0)
    yield np.minimum(table.relief.room(x, y) / ROOMY, 1)
    yield np.minimum(np.minimum.reduce([x, y, width - x, height - y]) / (2 * top), 1)
    yield 1 / len(table.sights[ACTOR].foes)
    yield 1 / sum(table.pieces[one].side == table.pieces[ACTOR].side for one in table.units)


def _condition(lanes: Lanes, stakes: Stakes, one: int) -> Iterator[Column]:
    table, futures, piece, statuses = lanes.table, lanes.futures, lanes.table.pieces[one], lanes.statuses[one]
    yield from (np.log(stakes.worth[one]), piece.status.hull / piece.status.full)
    yield from (1 - futures.exposure[one], futures.aim[one] - 1, futures.silent[one], futures.pinned[one])
    yield reals([bool(status.empty) for status in statuses])
    if not piece.side:
        yield from [0.0] * (6 + len(table.pieces[ACTOR].status.traits))
        return
    gear, goal = futures.gear[one], piece.errand.goal if piece.errand else None
    yield from (piece.gait.speed.take(gear), table.exposures[one].take(gear) - 1, 4 * piece.gait.top / table.bands[-1])
    yield from (goal is Goal.HOLD, goal not in (None, Goal.HOLD), piece.shy)
    yield from reals([status.traits for status in statuses]).T
