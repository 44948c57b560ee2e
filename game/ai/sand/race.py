"""Who is winning. Each side is in a race to wipe out the rest or to meet its objectives, and the nearer is ahead."""

from collections import Counter

import numpy as np

from game.ai.sand.compass import Flags, Reals, reals
from game.ai.sand.futures import UNDECIDED, Futures
from game.ai.sand.gauges import DASH
from game.ai.sand.table import ACTOR, Table
from game.turns.objectives import Goal, Objective, Status, objectives_of, progress
from game.turns.referee import forces
from game.world.units import bearer_of, camp_of, is_extra, side_of

ABSENT, DISTANT = 2, 0.5  # the most of a side that count from off the table, and for what share of their fire
DIVERSION = 0.4  # what wiping out the enemy counts for, to a side with objectives: there may be more unseen
NEVER = 1000.0  # rounds
LAG = 0.7  # rounds added to every race, since nothing is won until it is
WEAR = 0.4  # the share of its fire that a unit is reckoned to lose with its hull, as it will be the first to go
OVERKILL = 0.15  # of a hull, wasted by the last hit
CLOSING = 0.7  # what a round spent getting into range counts for
HOLDING = 0.7  # the rounds that one round's hold takes, with nobody to contest it


class Race:
    def __init__(self, table: Table) -> None:
        self._table, world, pieces = table, table.view.world, table.pieces
        self._sides = list(dict.fromkeys(pieces[one].side for one in table.units))
        self._members = [[one for one in table.units if pieces[one].side == side] for side in self._sides]
        self._full = reals([piece.status.full for piece in pieces])[:, None]
        self._index = {piece.entity: index for index, piece in enumerate(pieces)}
        leaders = (pieces[members[0]].entity for members in self._members)
        self._aims = [self._open(objectives_of(world, side_of(world, leader))) for leader in leaders]
        self._help, self._rest = self._absent()
        self.worth, self.scale = self._worths()

    def _open(self, aims: list[Objective]) -> list[Objective]:
        """None of them matters once one has failed. Points are won by fighting, as with no objective."""
        world, aims = self._table.view.world, [aim for aim in aims if aim.goal is not Goal.POINTS]
        return [] if any(progress(world, aim).status is Status.FAILED for aim in aims) else aims

    def _absent(self) -> tuple[list[Reals], list[float]]:
        """For each side: the fire of its units that are off the table, and the rounds that the enemy's would take it.

        They are taken to be like those that are on it.
        """
        table, world = self._table, self._table.view.world
        counts = Counter(camp_of(world, entity) for entity, _ in forces(world) if not is_extra(world, entity))
        absent = [
            min(ABSENT, max(0, counts[side] - len(on))) for side, on in zip(self._sides, self._members, strict=True)
        ]
        fires = [table.fire[members].mean(axis=0)[:, None] for members in self._members]
        rests = []
        for side, (fire, members) in enumerate(zip(fires, self._members, strict=True)):
            kills = self._full / (fire * (len(members) + DISTANT * absent[side]) + self._full / 200)
            rests.append(
                sum(absent[other] * float(kills[on].mean()) for other, on in enumerate(self._members) if other != side)
            )
        return [reals(DISTANT * count * fire) for count, fire in zip(absent, fires, strict=True)], rests

    def _worths(self) -> tuple[Reals, float]:
        """What a point of each piece's hull is worth, about 1 being usual; and the points that a whole battle is."""
        count, start = len(self._table.pieces), Futures.of(self._table.pieces)
        futures, every = start.spread(np.zeros(2 * count + 1, np.intp)), np.arange(count)
        futures.hull[every, every] = 0
        futures.hull[every, count + every] *= 0.5
        values = self.value(futures, 0)
        lost = np.abs(values[:-1] - values[-1]).reshape(2, count)
        slopes = (lost[0] + 2 * lost[1]) / 2 / np.maximum(start.hull[:, 0], self._full[:, 0] / 5)
        hulls = np.maximum(start.hull[:, 0], 1e-3)
        usual = max(float((slopes * hulls).sum() / hulls.sum()), 0.15 / float(hulls.sum()))
        return np.clip(slopes / usual, 0.3, 4).astype(np.float32), 1 / usual

    def value(self, futures: Futures, rounds: int) -> Reals:
        """The chance of the actor's side in each lane, with so many more rounds ended."""
        alive = futures.hull > 0
        health = np.minimum(futures.hull / self._full, 1)
        vigour = alive * (1 - WEAR + WEAR * health)
        bulk = alive * (futures.hull + OVERKILL * self._full)
        speeds = []
        for side, members in enumerate(self._members):
            fire = (self._table.fire[members][:, :, None] * vigour[members][:, None]).sum(axis=0)
            kills = bulk / (fire + self._help[side] + self._full / 200)
            others = [one for one in self._table.units if one not in members]
            speed = _speed(kills[others].sum(axis=0) + self._rest[side])
            if aims := self._aims[side]:
                speed *= DIVERSION
                needs = [self._rounds_for(aim, side, futures, kills, vigour, rounds) for aim in aims]
                if all(aim.goal is Goal.PROTECT for aim in aims):
                    needs.append(np.full_like(speed, self._table.view.setup.rounds - self._table.view.turn.round + 1))
                speed = speed + _speed(np.maximum.reduce(needs))
            speeds.append(speed * alive[members].any(axis=0) + 1e-9)
        chance = speeds[ACTOR] / sum(speeds)
        return reals(np.where(futures.winner == UNDECIDED, chance, futures.winner == ACTOR))

    def _subjects(self, aim: Objective) -> tuple[list[int], int]:
        """Those on the table that are still at stake, and how many of them it needs."""
        world = self._table.view.world
        due = (self._index.get(bearer_of(world, one)) for one in aim.subjects if one not in aim.done)
        subjects, have = [one for one in due if one is not None], progress(world, aim).have
        return subjects, aim.need - (have - len(subjects) if aim.goal is Goal.PROTECT else have)

    def _rounds_for(
        self, aim: Objective, side: int, futures: Futures, kills: Reals, vigour: Reals, rounds: int
    ) -> Reals:
        subjects, need = self._subjects(aim)
        lanes, alive = futures.x.shape[1], futures.hull[subjects] > 0
        if aim.goal is Goal.SURVIVE:
            return np.full(lanes, max(0, aim.need - aim.rounds - rounds), np.float32)
        if aim.goal is Goal.HOLD:
            return self._rounds_to_hold(aim, side, futures, vigour)
        if aim.goal is Goal.PROTECT:
            return reals(NEVER * (alive.sum(axis=0) < need))
        if not 0 < need <= len(subjects):
            return np.full(lanes, NEVER * (need > 0), np.float32)
        if aim.goal is Goal.DESTROY:
            closing = self._rounds_to_close(side, subjects, futures)
            return reals(np.sort(kills[subjects] + closing * alive, axis=0)[:need].sum(axis=0))
        # A runner that is badly hurt is less likely to get there.
        ways = [self._rounds_to(aim, one, futures) * (2 - np.minimum(vigour[one], 1)) for one in subjects]
        return reals(np.sort(np.where(alive, reals(ways), NEVER) * ~futures.arrived[subjects], axis=0)[need - 1])

    def _rounds_to(self, aim: Objective, one: int, futures: Futures) -> Reals:
        piece = self._table.pieces[one]
        return reals(piece.slope_to(aim).at(futures.x[one], futures.y[one])[0] / (DASH * piece.gait.top))

    def _rounds_to_close(self, side: int, subjects: list[int], futures: Futures) -> Reals:
        table, members = self._table, self._members[side]
        east, south = (axis[members][:, None] - axis[subjects] for axis in (futures.x, futures.y))
        tops = reals([table.pieces[one].gait.top for one in members])[:, None, None]
        rounds = np.maximum(np.sqrt(east * east + south * south) - table.bands[-1] / 4, 0) / tops
        alive = (futures.hull[members] > 0)[:, None]
        return reals(CLOSING * (rounds * alive).sum(axis=0) / np.maximum(alive.sum(axis=0), 1))

    def _rounds_to_hold(self, aim: Objective, side: int, futures: Futures, vigour: Reals) -> Reals:
        """It must get there, and then holds in as many rounds as it outweighs the others round about."""
        table, members = self._table, self._members[side]
        away = reals([self._rounds_to(aim, one, futures) for one in table.units])
        presence = vigour[table.units] * (futures.hull[table.units] + self._full[table.units]) / (1 + away)
        own = np.isin(table.units, members)
        share = presence[own].sum(axis=0) / (presence.sum(axis=0) + 1e-6)
        nearest = np.where(futures.hull[members] > 0, away[own], NEVER).min(axis=0)
        left = np.maximum(aim.need - aim.rounds - futures.held[members[0]], 0)
        return reals(nearest + HOLDING * left / (share * share + 0.05))

    # What the referee would note (G8)

    def note_move(self, futures: Futures, one: int) -> None:
        piece = self._table.pieces[one]
        aim = piece.errand
        if aim and aim.goal is not Goal.HOLD and aim in self._aims[self._sides.index(piece.side)]:
            futures.arrived[one] |= piece.has_arrived(aim, futures.x[one], futures.y[one]) & (futures.hull[one] > 0)

    def close_round(self, futures: Futures) -> None:
        units, pieces = self._table.units, self._table.pieces
        for members, aims in zip(self._members, self._aims, strict=True):
            for aim in [aim for aim in aims if aim.goal is Goal.HOLD][:1]:
                inside = pieces[ACTOR].has_arrived(aim, futures.x[units], futures.y[units]) & (futures.hull[units] > 0)
                own = np.isin(units, members)
                futures.held[members[0]] += inside[own].any(axis=0) & ~inside[~own].any(axis=0)

    def judge(self, futures: Futures, rounds: int) -> None:
        for side, aims in enumerate(self._aims):
            if any(aim.goal is not Goal.PROTECT for aim in aims):
                met = futures.winner == UNDECIDED
                for aim in aims:
                    met &= self._is_met(aim, side, futures, rounds)
                futures.winner[met] = side

    def _is_met(self, aim: Objective, side: int, futures: Futures, rounds: int) -> Flags:
        subjects, need = self._subjects(aim)
        match aim.goal:
            case Goal.HOLD:
                return np.asarray(futures.held[self._members[side][0]] >= aim.need - aim.rounds)
            case Goal.SURVIVE:
                return np.asarray(
                    (futures.hull[self._members[side]] > 0).any(axis=0) & (aim.rounds + rounds >= aim.need)
                )
            case Goal.PROTECT:
                counted = futures.hull[subjects] > 0
            case Goal.DESTROY:
                counted = futures.hull[subjects] <= 0
            case _:
                counted = futures.arrived[subjects]
        return np.asarray(counted.sum(axis=0) >= need)


def _speed(rounds: Reals) -> Reals:
    """Squared, so that twice as fast is four to one."""
    return reals(1 / ((rounds + LAG) * (rounds + LAG)))
