"""What the network is told of a position: chances, shares and rounds, which mean the same in any scenario.

The weights were fitted to these features, in this order and at these scales. After any change, fit them again.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.rules.chase.collision import Angle, Mass, collision_damage, mass_in_the_way
from game.rules.chase.components import Role
from game.rules.chase.driving import FOR_A_BAND
from game.rules.chase.foresight import odds
from game.rules.chase.foresight.field import Field
from game.rules.chase.foresight.odds import CRASH, MISHAP, SPEEDS, Blow
from game.rules.chase.foresight.position import DRIVER, STRUCTURE, Position
from game.rules.chase.ladders import Band, Peril, Speed

Array = NDArray[Any]
MOST_DICE = 18
MOST_THRESHOLD = 4
USUAL_DICE = 9
BANDS = len(Band)
SLOW = Speed.SLOW.rank
FAR = 1e6
DRIVERS_SHARE = 0.7  # of a gun's harm, as using it costs dice


class Sample(NamedTuple):
    """Each array has a row for each position."""

    cars: Array  # by car, and then by feature
    whole: Array  # the leading quarry's features, and those of the chase as a whole
    groups: Array  # by group and then by car, 1 for a member: the leader, its friends, the pursuers


@lru_cache(maxsize=16)
def _driving_table(free_ones: int) -> Array:
    """By dice and threshold: the chances of a mishap, of a change of speed, and of a change of band."""

    def row(outcomes: odds.Outcomes) -> list[float]:
        return [dict(outcomes).get(MISHAP, 0), *(sum(p for net, p in outcomes if net >= n) for n in (1, FOR_A_BAND))]

    marks = range(MOST_THRESHOLD + 1)
    return np.array([[row(odds.driving(dice, mark, free_ones)) for mark in marks] for dice in range(MOST_DICE + 1)])


@lru_cache(maxsize=1)
def _crash_table() -> Array:
    """By dice and speed."""
    speeds = range(len(SPEEDS))
    return np.array([[dict(odds.accident(dice, one)).get(CRASH, 0) for one in speeds] for dice in range(MOST_DICE + 1)])


def _pool(dice: Array) -> Array:
    return np.minimum(np.maximum(dice, 0), MOST_DICE).astype(int)


def _dent(field: Field, index: int, peril: Peril | None) -> float:
    """What a collision side on at medium speed costs."""
    cover = field.builds[index].covers[STRUCTURE]
    damage = collision_damage(Mass(cover.resistance, Speed.MEDIUM), mass_in_the_way(field.world, peril), Angle.SIDE)
    return odds.mean_points(Blow(damage, cover))


def _firepower(field: Field) -> Array:
    """Mean points a round, to structure and to a driver.

    By attacker, whether its gunner is up, target, the target's speed, and band: first those ahead, then those behind.
    """
    count = len(field.builds)
    table = np.zeros((count, 2, count, len(SPEEDS), 2 * BANDS, 2))
    for index, build in enumerate(field.builds):
        seats: dict[int, Array] = {}
        for gun in build.guns:
            points = np.zeros((count, len(SPEEDS), 1, 2))
            for target in field.foes[index]:
                theirs = field.builds[target]
                for aim, part in enumerate((STRUCTURE,) if theirs.autopilot else (STRUCTURE, DRIVER)):
                    dice = (gun.dice[speed, speed, bool(aim)] for speed in range(len(SPEEDS)))
                    blows = (Blow(gun.damage, theirs.covers[part], one, theirs.defence) for one in dice)
                    points[target, :, 0, aim] = [odds.mean_points(blow) for blow in blows]
            bears = [[way and band <= gun.reach] for way in (gun.ahead, gun.behind) for band in range(BANDS)]
            points = points * bears * (DRIVERS_SHARE if gun.is_drivers and build.attacking else 1)
            seats[gun.seat] = np.maximum(seats.get(gun.seat, 0), points)
        for seat, best in seats.items():
            table[index, int(seat == build.gunner) :] += best
    return table


class Features:
    """A field's figures as arrays, by car unless a comment says otherwise."""

    def __init__(self, field: Field) -> None:
        self.field, builds, cars = field, field.builds, range(len(field.builds))
        self.is_quarry, self.pursues = (
            np.array([build.role is role for build in builds]) for role in (Role.QUARRY, Role.PURSUER)
        )
        self.top, self.attacking, self.driverless, self.fewest, self.tuned, self.stable, self.ram_bar = np.array(
            [(b.top, b.attacking, b.driverless, b.fewest, b.tuned, b.stable, b.ram_bar) for b in builds]
        ).T
        self.autopilot, self.watch, self.armour, self.resistance = np.array(
            [(build.autopilot, build.watch, *build.covers[STRUCTURE]) for build in builds]
        ).T
        self.free_seats = np.array(field.free_seats)
        self.reach = np.array([max((1 + gun.reach for gun in build.guns), default=0) for build in builds])
        self.firepower = _firepower(field)
        self.at_best_range = self.firepower.max(4)
        self.paces, self.limits = np.array(field.paces), np.array(field.limits)
        # By leg.
        self.starts = np.array(field.starts)
        self.ends = np.append(self.starts[1:], max(field.finish, field.starts[-1]))
        self.dice = np.array([going.dice for going in field.goings])
        self.threshold = np.array([min(MOST_THRESHOLD, going.threshold) for going in field.goings])
        self.avoiding = np.array([going.avoiding for going in field.goings])
        self.road = np.column_stack([self.dice, self.threshold, self.avoiding])
        parts = self.road * (self.ends - self.starts)[:, None]
        self.road_after = parts.sum(0) - parts.cumsum(0)  # summed over the metres of the later legs
        # By obstacle, and then a last row for none.
        self.snags = np.array([*(snag.place for snag in field.snags), FAR])
        self.concerns = np.array([*([one in snag.cars for one in cars] for snag in field.snags), [0] * len(cars)])
        self.to_meet = self.concerns[::-1].cumsum(0)[::-1]
        dents = {peril: [_dent(field, one, peril) for one in cars] for peril in (None, *Peril)}
        self.dents = np.array([*(dents[snag.peril] for snag in field.snags), dents[None]])

    def of(self, positions: Sequence[Position]) -> Sample:
        batch = _Batch(self, positions)
        columns = [*batch.place(), *batch.driving(), *batch.body(), *batch.gunfire(), *batch.collisions()]
        table = np.empty((len(columns), *batch.along.shape))
        for row, column in zip(table, columns, strict=True):
            row[...] = column
        each = np.ascontiguousarray(table.transpose(1, 2, 0))
        groups = batch.leads, batch.alive & ~batch.leads & ~self.pursues, batch.alive & self.pursues
        whole = np.concatenate([each[batch.leads], *batch.overall()], 1)
        return Sample(each, whole, np.stack(groups, 1).astype(float))


class _Batch:
    """Arrays by position and car. What holds for a whole position has one column."""

    def __init__(self, fixed: Features, positions: Sequence[Position]) -> None:
        self.fixed, self.field = fixed, fixed.field
        size, count = len(positions), len(fixed.top)
        self.rows, self.index = np.arange(size), np.arange(count)
        numbers = chain.from_iterable(chain.from_iterable(one.cars for one in positions))
        cars = np.fromiter(numbers, float).reshape(size, count, -1).transpose(2, 0, 1).copy()
        speed, self.along, self.structure, self.driver, self.gunner, self.lost, self.attacked, self.imperilled = cars
        stage = np.fromiter(chain.from_iterable(one[1:] for one in positions), float).reshape(size, -1)
        self.turn, self.round, met, fired, self.driven, self.rest = stage.T[:, :, None]
        self.speed, self.met, self.fired = speed.astype(int), met[:, 0].astype(int), fired.astype(int)
        self.alive, self.to_act = self.structure > 0, self.index >= self.turn + self.driven
        self.frailty = 1 / (np.stack([self.structure, self.driver], 2) + 1)

        self.leader = np.where(self.alive & fixed.is_quarry, self.along, -FAR).argmax(1)
        self.leads = self.index == self.leader[:, None]
        self.front, self.pace = self._leaders(self.along), self._leaders(self.speed)
        # From each car to each other.
        self.gaps = self.along[:, None, :] - self.along[:, :, None]
        self.bands = fixed.limits.searchsorted(np.abs(self.gaps))
        self.facing = (fixed.pursues[:, None] != fixed.pursues) & self.alive[:, None, :] & self.alive[:, :, None]

        pace = fixed.paces[self.pace]
        self.stride = np.where(self.rest < 0, pace, np.minimum(self.rest, pace))  # of the coming advance
        self.to_go, self.top_pace = (
            np.maximum(self.field.finish - self.front, 0),
            fixed.paces[fixed.top[self.leader, None]],
        )
        self.leg, self.next_leg = (
            np.maximum(fixed.starts.searchsorted(at, "right") - 1, 0) for at in (self.along, self.along + self.stride)
        )
        here = self.leg[self.leads]
        rest_of_leg = np.maximum(fixed.ends[here, None] - self.front, 1)
        metres = fixed.ends[-1] - fixed.ends[here, None] + rest_of_leg
        self.mean_road = (fixed.road_after[here] + fixed.road[here] * rest_of_leg) / metres
        self.to_snag = fixed.snags[self.met, None] - self.front
        self.snag_now = self.to_snag <= self.stride
        self.snag_next = ~self.snag_now & (self.to_snag <= self.stride + np.maximum(pace, fixed.paces[SLOW]))

        self.hands = np.where(self.driver > 0, 0, fixed.driverless)
        self.pool = fixed.dice[self.leg, self.index] + self.hands + self.attacked * fixed.attacking * (self.driver > 0)

    def _leaders(self, figures: Array) -> Array:
        return figures[self.rows, self.leader, None]

    def place(self) -> list[Array]:
        """Its part, speed and gaps, and when it acts."""
        fixed, speed, index = self.fixed, self.speed, self.index
        nearest, band = np.where(self.facing, self.bands, BANDS - 1).min(2), self.bands[self.rows, self.leader]
        wait = (index - self.turn - self.driven) % len(index)
        is_slower, is_sooner = speed < self.pace, wait < self._leaders(wait)
        return [
            self.leads,
            fixed.is_quarry,
            fixed.pursues,
            *(speed == rank for rank in range(len(SPEEDS))),
            is_slower,
            speed > self.pace,
            speed < self.pace - 1,
            speed == fixed.top,
            fixed.top - fixed.top[self.leader, None],
            *((band == rank) & ~self.leads for rank in range(BANDS)),
            self.along > self.front,
            np.minimum(np.abs(self.front - self.along) / fixed.limits[-1], 2),
            *(nearest == rank for rank in range(BANDS - 1)),
            self.to_act,
            index == self.turn,
            is_sooner,
            index < self.leader[:, None],
            is_sooner & (band == 0),
            is_slower & ~self.to_act,
            (band + is_slower >= BANDS - 1) & (self.along < self.front) & (self.round >= self.field.house.escape_round),
        ]

    def driving(self) -> list[Array]:
        """Its next driving test, an accident test, and its dice here and further on."""
        fixed, fewest = self.fixed, self.fixed.fewest * (self.driver > 0)
        next_pool = fixed.dice[self.next_leg, self.index] + self.hands
        test = np.maximum(np.where(self.to_act, self.pool, next_pool) + fixed.tuned - self.lost, fewest)
        threshold = fixed.threshold[np.where(self.to_act, self.leg, self.next_leg)]
        mishap, step, surge = _driving_table(self.field.house.free_ones)[_pool(test), threshold].transpose(2, 0, 1)
        steady, duelling = _pool(self.pool + fixed.stable), np.maximum(self.pool - self.lost, fewest)
        return [
            4 * mishap,
            step,
            surge,
            *(2 * _crash_table()[steady, speed] for speed in (self.speed, Speed.MEDIUM.rank, Speed.FAST.rank)),
            np.minimum(self.lost, 6) / 3,
            self.attacked,
            *((dice - USUAL_DICE) / 3 for dice in (self.pool, self.mean_road[:, :-2] + self.hands, next_pool)),
            np.tanh((duelling + fixed.ram_bar - self._leaders(duelling)) / 5),
            fixed.tuned,
            fixed.stable / 2,
            fixed.ram_bar / 2,
            fixed.watch / 6,
        ]

    def body(self) -> list[Array]:
        fixed = self.fixed
        life = np.minimum(self.structure, self.driver + FAR * fixed.autopilot)  # an autopilot takes over
        return [
            fixed.resistance - 2,
            (fixed.armour - 6) / 4,
            np.minimum(self.structure, 30) / 15,
            np.minimum(life, 30) / 12,
            3 / (life + 2),
            fixed.autopilot,
            np.minimum(self.gunner, 24) / 12,
        ]

    def gunfire(self) -> list[Array]:
        """The share of a life that a round's fire takes: on the leader, on the best target, and on this car."""
        fixed, index = self.fixed, self.index
        pairs = index[:, None], (self.gunner > 0).astype(int)[:, :, None], index, self.speed[:, None, :]
        places = self.bands + BANDS * (self.gaps <= 0)
        points = fixed.firepower[*pairs, places], fixed.at_best_range[pairs]
        shares = (one * self.frailty[:, None] for one in points)
        now, best = (np.maximum(share[..., 0], share[..., 1]) * self.facing for share in shares)
        at_leader = now[self.rows, :, self.leader], best[self.rows, :, self.leader]
        is_loaded = (index == self.turn) & (fixed.free_seats & ~self.fired > 0)
        return [
            fixed.reach / 3,
            *(np.sqrt(2 * share) for share in (*at_leader, now.max(2), best.max(2), now.sum(1), best.sum(1))),
            np.tanh(best.sum(1) * self.to_go / self.top_pace),
            is_loaded * np.sqrt(2 * now.max(2)),
        ]

    def collisions(self) -> list[Array]:
        """With the traffic, and with the obstacles ahead."""
        fixed, met, imperilled, frailty = self.fixed, self.met, self.imperilled, self.frailty[..., 0]
        steady = _pool(_pool(self.pool + fixed.stable) + self.field.house.bonus.forewarned)
        crash, concerned = _crash_table()[steady, self.speed] * (self.speed > SLOW), fixed.concerns[met]
        dent = fixed.dents[np.where(imperilled.any(1), met - 1, met)] * frailty
        return [
            np.minimum(3 * fixed.dents[-1] * frailty, 3),
            np.minimum(2 * dent, 3) * np.maximum(concerned, imperilled),
            3 * crash * np.maximum(imperilled, concerned * self.snag_now),
            3 * crash * concerned * self.snag_next,
            imperilled,
            np.minimum(fixed.to_meet[met], 4) / 2,
        ]

    def overall(self) -> list[Array]:
        """The rounds to the finish, the stage of this one, and the road."""
        fixed, field, top_pace = self.fixed, self.field, self.top_pace
        later = np.maximum(self.to_go - self.stride, 0) / top_pace
        legs = self._leaders(self.leg), self._leaders(self.next_leg)
        return [
            np.log1p(self.to_go / top_pace),
            np.log1p(np.ceil(later)),
            np.log1p(np.ceil(np.maximum(later - field.middles[Band.MEDIUM.rank] / top_pace, 0))),
            (later == 0) & (self.pace > 0),
            later <= 1,
            later <= 2,
            top_pace / field.paces[-1],
            self.round >= field.house.escape_round,
            self.round + 1 >= field.house.escape_round,
            self.turn == len(self.index),
            self.rest >= 0,
            self.driven,
            self.snag_now,
            self.snag_next,
            self.to_snag <= 0,
            1 / (1 + np.maximum(self.to_snag, 0) / top_pace),
            *(fixed.threshold[leg] - 1 for leg in legs),
            *(fixed.avoiding[leg] / 2 - 1 for leg in legs),
            self.mean_road[:, -2:-1] - 1,
            self.mean_road[:, -1:] / 2 - 1,
        ]
