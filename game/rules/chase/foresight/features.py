"""What the network is told of a position: chances, shares and rounds, which mean the same in any scenario."""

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
from game.rules.chase.foresight.position import DRIVER, STRUCTURE, Car, Position
from game.rules.chase.ladders import Band, Peril, Speed

Array = NDArray[Any]
MOST_DICE = 18
MOST_THRESHOLD = 4
BANDS = len(Band)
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
    def __init__(self, field: Field) -> None:
        self._field, builds, count = field, field.builds, len(field.builds)
        self._index = np.arange(count)
        self._is_quarry, self._pursues = (
            np.array([build.role is role for build in builds]) for role in (Role.QUARRY, Role.PURSUER)
        )
        self._opposed = self._pursues[:, None] != self._pursues
        self._top, self._attacking, self._driverless, self._fewest, self._tuned, self._stable, self._ram_bar = np.array(
            [(b.top, b.attacking, b.driverless, b.fewest, b.tuned, b.stable, b.ram_bar) for b in builds]
        ).T
        self._autopilot, self._watch, self._armour, self._resistance = np.array(
            [(build.autopilot, build.watch, *build.covers[STRUCTURE]) for build in builds]
        ).T
        self._free_seats = np.array(field.free_seats)
        self._paces, self._limits, self._starts = np.array(field.paces), np.array(field.limits), np.array(field.starts)
        self._dice = np.array([going.dice for going in field.goings])
        self._threshold = np.array([min(MOST_THRESHOLD, going.threshold) for going in field.goings])
        self._avoiding = np.array([going.avoiding for going in field.goings])
        # By leg: each car's dice, the threshold and the cost of avoiding, and their sums over the metres after it.
        self._road = np.column_stack([self._dice, self._threshold, self._avoiding])
        self._ends = np.append(self._starts[1:], max(field.finish, field.starts[-1]))
        parts = self._road * (self._ends - self._starts)[:, None]
        self._after = parts.sum(0) - parts.cumsum(0)
        self._snags = np.array([*(snag.place for snag in field.snags), FAR])
        self._concerns = np.array([*([one in snag.cars for one in range(count)] for snag in field.snags), [0] * count])
        self._to_meet = self._concerns[::-1].cumsum(0)[::-1]
        self._dents = np.array([[_dent(field, one, peril) for one in range(count)] for peril in (None, *Peril)])
        self._perils = np.array([*(1 + list(Peril).index(snag.peril) for snag in field.snags), 0])
        self._firepower = _firepower(field)
        # At the best range, by attacker, gunner, target and speed; and how far it reaches.
        self._at_best = self._firepower.max(4)
        self._reach = np.array([max((1 + gun.reach for gun in build.guns), default=0) for build in builds])

    def of(self, positions: Sequence[Position]) -> Sample:
        field, index, size, count = self._field, self._index, len(positions), len(self._index)
        numbers = chain.from_iterable(chain.from_iterable(one.cars for one in positions))
        cars = np.fromiter(numbers, float, size * count * len(Car._fields)).reshape(size, count, -1)
        pace, along, structure, driver, gunner, lost, attacked, imperilled = cars.transpose(2, 0, 1).copy()
        stage = np.fromiter(chain.from_iterable(one[1:] for one in positions), float).reshape(size, -1)
        turn, round_now, _, _, driven, rest = stage.T[:, :, None]
        met, fired = stage[:, 2].astype(int), stage[:, 3:4].astype(int)
        speed, alive, rows = pace.astype(int), structure > 0, np.arange(size)
        leader = np.where(alive & self._is_quarry, along, -FAR).argmax(1)
        leads = index == leader[:, None]
        front, led = along[rows, leader, None], speed[rows, leader, None]

        # The pack.
        gaps = along[:, None, :] - along[:, :, None]
        bands = self._limits.searchsorted(np.abs(gaps))
        facing = self._opposed & alive[:, None, :] & alive[:, :, None]
        nearest, band = np.where(facing, bands, BANDS - 1).min(2), bands[rows, leader]
        to_act, slower = index >= turn + driven, speed < led
        wait = (index - turn - driven) % count
        is_sooner = wait < wait[rows, leader, None]

        # The road.
        stride = np.where(rest < 0, self._paces[led], np.minimum(rest, self._paces[led]))
        to_go, top_pace = np.maximum(field.finish - front, 0), self._paces[self._top[leader]][:, None]
        leg, next_leg = (np.maximum(self._starts.searchsorted(at, "right") - 1, 0) for at in (along, along + stride))
        here = leg[rows, leader]
        rest_of_leg = np.maximum(self._ends[here, None] - front, 1)
        road = (self._after[here] + self._road[here] * rest_of_leg) / (
            self._ends[-1] - self._ends[here, None] + rest_of_leg
        )
        to_snag = self._snags[met, None] - front
        is_near = to_snag <= stride
        is_next = ~is_near & (to_snag <= stride + np.maximum(self._paces[led], self._paces[1]))
        later = np.maximum(to_go - stride, 0) / top_pace

        # Dice.
        hands = np.where(driver > 0, 0, self._driverless)
        pool = self._dice[leg, index] + hands + attacked * self._attacking * (driver > 0)
        test_leg = np.where(to_act, leg, next_leg)
        test = np.where(to_act, pool, self._dice[next_leg, index] + hands)
        test = np.maximum(test + self._tuned - lost, self._fewest * (driver > 0))
        mishap, step, surge = _driving_table(field.house.free_ones)[_pool(test), self._threshold[test_leg]].transpose(
            2, 0, 1
        )
        crashes, steady = _crash_table(), _pool(pool + self._stable)
        crash, defence = crashes[steady, speed], np.maximum(pool - lost, self._fewest * (driver > 0))
        at_snag = crashes[_pool(steady + field.house.bonus.forewarned), speed] * (speed > 1)
        concerned = self._concerns[met]

        # Harm.
        frailty = 1 / (np.stack([structure, driver], 2) + 1)
        armed = (gunner > 0).astype(int)[:, :, None]
        pairs = index[:, None], armed, index, speed[:, None, :]
        now = (self._firepower[*pairs, bands + BANDS * (gaps <= 0)] * frailty[:, None]) * facing[..., None]
        best = (self._at_best[pairs] * frailty[:, None]) * facing[..., None]
        now, best = np.maximum(now[..., 0], now[..., 1]), np.maximum(best[..., 0], best[..., 1])
        threat = best.sum(1)
        life = np.where(self._autopilot, structure, np.minimum(structure, driver))
        dent = self._dents[self._perils[np.where(imperilled.any(1), met - 1, met)]] * frailty[..., 0]
        is_loaded = (index == turn) & (self._free_seats & ~fired > 0)

        columns = [
            leads,
            self._is_quarry,
            self._pursues,
            *(speed == rank for rank in range(len(SPEEDS))),
            slower,
            speed > led,
            speed < led - 1,
            speed == self._top,
            self._top - self._top[leader, None],
            *((band == rank) & ~leads for rank in range(BANDS)),
            along > front,
            np.minimum(np.abs(front - along) / field.limits[-1], 2),
            *(nearest == rank for rank in range(BANDS - 1)),
            to_act,
            index == turn,
            is_sooner,
            index < leader[:, None],
            is_sooner & (band == 0),
            slower & ~to_act,
            (band + slower >= BANDS - 1) & (along < front) & (round_now >= field.house.escape_round),
            4 * mishap,
            step,
            surge,
            2 * crash,
            2 * crashes[steady, 2],
            2 * crashes[steady, 3],
            np.minimum(lost, 6) / 3,
            attacked,
            (pool - 9) / 3,
            (road[:, :count] + hands - 9) / 3,
            (self._dice[next_leg, index] + hands - 9) / 3,
            np.tanh((defence + self._ram_bar - defence[rows, leader, None]) / 5),
            self._tuned,
            self._stable / 2,
            self._ram_bar / 2,
            self._watch / 6,
            self._resistance - 2,
            (self._armour - 6) / 4,
            np.minimum(structure, 30) / 15,
            np.minimum(life, 30) / 12,
            3 / (life + 2),
            self._autopilot,
            np.minimum(gunner, 24) / 12,
            self._reach / 3,
            *(np.sqrt(2 * share) for share in (now[rows, :, leader], best[rows, :, leader], now.max(2), best.max(2))),
            np.sqrt(2 * now.sum(1)),
            np.sqrt(2 * threat),
            np.tanh(threat * to_go / top_pace),
            is_loaded * np.sqrt(2 * now.max(2)),
            np.minimum(3 * self._dents[0] * frailty[..., 0], 3),
            np.minimum(2 * dent, 3) * np.maximum(concerned, imperilled),
            3 * at_snag * np.maximum(imperilled, concerned * is_near),
            3 * at_snag * concerned * is_next,
            imperilled,
            np.minimum(self._to_meet[met], 4) / 2,
        ]
        overall = [
            np.log1p(to_go / top_pace),
            np.log1p(np.ceil(later)),
            np.log1p(np.ceil(np.maximum(later - field.middles[1] / top_pace, 0))),
            (later == 0) & (led > 0),
            later <= 1,
            later <= 2,
            top_pace / field.paces[-1],
            round_now >= field.house.escape_round,
            round_now + 1 >= field.house.escape_round,
            turn == count,
            rest >= 0,
            driven,
            is_near,
            is_next,
            to_snag <= 0,
            1 / (1 + np.maximum(to_snag, 0) / top_pace),
            *(self._threshold[legs[rows, leader, None]] - 1 for legs in (leg, next_leg)),
            *(self._avoiding[legs[rows, leader, None]] / 2 - 1 for legs in (leg, next_leg)),
            road[:, -2:-1] - 1,
            road[:, -1:] / 2 - 1,
        ]
        table = np.empty((len(columns), size, count))
        for row, column in zip(table, columns, strict=True):
            row[...] = column
        each = np.ascontiguousarray(table.transpose(1, 2, 0))
        groups = np.stack([leads, alive & ~leads & ~self._pursues, alive & self._pursues], 1).astype(float)
        return Sample(each, np.concatenate([each[rows, leader], *overall], 1), groups)
