"""The rules' own chances by size of pool, with outcomes merged until few are left to search."""

from functools import lru_cache
from typing import NamedTuple

from game.dice import Chances, Request, explore
from game.rules.chase.accident import accident_chances, recovery_cost
from game.rules.chase.damage import Protection
from game.rules.chase.driving import FOR_A_BAND
from game.rules.chase.duels import Duel, Tussle
from game.rules.chase.escape import gets_clear
from game.rules.chase.ladders import Speed
from game.rules.chase.pools import DRIVING, DrivingTest, hit_chances, item
from game.rules.chase.shooting import roll_attack

SPEEDS = tuple(Speed)
MOST_NET = FOR_A_BAND + 2
MOST_FORCED = 3
# Outcomes that are no count of net hits.
MISHAP, THEIR_MISHAP, MISSED, CRASH, CLEAR = -1, -2, -3, -4, -5
Outcomes = tuple[tuple[int, float], ...]


class Cover(NamedTuple):
    armour: int
    resistance: int

    @staticmethod
    def of(protection: Protection) -> "Cover":
        return Cover(protection.armour.code.dice, protection.resistance)


class Blow(NamedTuple):
    """A collision has no attack."""

    damage: int
    cover: Cover
    attack: int | None = None
    defence: int = 0


class Recovery(NamedTuple):
    steps: int  # of speed lost
    avoids: bool


@lru_cache(maxsize=64)
def _pool(dice: int) -> Request:
    return Request(DRIVING, "C1", (item(DRIVING, dice, "C1"),))


def _test(dice: int, free_ones: int) -> DrivingTest:
    return DrivingTest(_pool(dice), free_ones)


def _listed(chances: Chances[int]) -> Outcomes:
    return tuple(sorted(chances.of.items()))


@lru_cache(maxsize=1024)
def driving(dice: int, threshold: int, free_ones: int) -> Outcomes:
    """Net hits, or a mishap, which seldom leaves any."""
    throws = _test(dice, free_ones).chances
    return _listed(throws.map(lambda throw: MISHAP if throw.mishap else min(MOST_NET, max(0, throw.hits - threshold))))


@lru_cache(maxsize=1024)
def escaping(dice: int, watch: int, free_ones: int) -> Outcomes:
    return _listed(
        _test(dice, free_ones).chances.combine(
            hit_chances(_pool(watch).code),
            lambda throw, seen: CLEAR if gets_clear(throw, seen) else MISHAP if throw.mishap else MISSED,
        )
    )


@lru_cache(maxsize=1024)
def _tussles(own: int, theirs: int, free_ones: int) -> Chances[tuple[int, bool, bool]]:
    def reading(tussle: Tussle) -> tuple[int, bool, bool]:
        return max(-1, tussle.net), tussle.own.mishap, tussle.theirs.mishap

    return Duel(_test(own, free_ones), _test(theirs, free_ones)).chances.map(reading)


@lru_cache(maxsize=1024)
def forcing(own: int, theirs: int, free_ones: int) -> Outcomes:
    def reading(tussle: tuple[int, bool, bool]) -> int:
        net, slips, they_slip = tussle
        return THEIR_MISHAP if they_slip else MISHAP if slips else min(MOST_FORCED, max(0, net))

    return _listed(_tussles(own, theirs, free_ones).map(reading))


@lru_cache(maxsize=4096)
def ramming(own: int, theirs: int, free_ones: int, steady: int, speed: int) -> tuple[Outcomes, Outcomes]:
    """A hit as 0, or else a miss or a mishap. Then the rammer's accident test after a hit, from `steady` dice up."""
    tussles = _tussles(own, theirs, free_ones)
    ends = tussles.map(lambda tussle: 0 if tussle[0] >= 0 else MISHAP if tussle[1] else MISSED)
    hits = Chances({net: p / ends[0] for net, p in tussles.map(lambda tussle: tussle[0]).of.items() if net >= 0})
    return _listed(ends), _listed(hits.then(lambda net: Chances(dict(accident(steady + net, speed)))))


@lru_cache(maxsize=256)
def accident(dice: int, speed: int) -> Outcomes:
    return _listed(accident_chances(_pool(dice).code, SPEEDS[speed]).map(lambda net: CRASH if net is None else net))


@lru_cache(maxsize=4096)
def recoveries(test: Outcomes, speed: int, avoiding: int) -> tuple[tuple[tuple[Recovery, ...], float], ...]:
    """What a driver may be left to choose from. Nobody is supposed to take a collision that could be had for free."""

    def ways(net: int) -> tuple[Recovery, ...]:
        if net == CRASH:
            return (Recovery(speed, False),)
        spare = {steps: net - recovery_cost(steps) for steps in (0, 1)}
        return tuple(Recovery(steps, left >= avoiding) for steps, left in spare.items() if left >= 0)

    return tuple(Chances(dict(test)).map(ways).of.items())


@lru_cache(maxsize=1024)
def _net_hits(attack: int, defence: int) -> Chances[int | None]:
    return explore(lambda dice: roll_attack(_pool(attack), _pool(defence), 0, dice))


@lru_cache(maxsize=16384)
def _points(blow: Blow) -> Chances[int]:
    damage, cover, attack, defence = blow
    if attack is None:
        return explore(lambda dice: Protection(_pool(cover.armour), cover.resistance).meet(damage, dice).points)
    nothing = Chances({0: 1.0})
    return _net_hits(attack, defence).then(lambda net: nothing if net is None else _points(Blow(damage + net, cover)))


@lru_cache(maxsize=16384)
def mean_points(blow: Blow) -> float:
    return _points(blow).mean(float)


@lru_cache(maxsize=16384)
def losses(blow: Blow, left: int) -> tuple[tuple[float, float], ...]:
    """Points lost, and their chance: all that is `left`, or else the mean. A shot that does nothing is kept apart."""
    kinds: dict[int, list[tuple[int, float]]] = {}
    for points, chance in sorted(_points(blow).of.items()):
        kind = 2 if points >= left else int(points > 0 or blow.attack is None)
        kinds.setdefault(kind, []).append((points, chance))
    merged = []
    for kind, some in kinds.items():
        share = sum(chance for _, chance in some)
        merged.append((left + 1 if kind == 2 else round(sum(points * p for points, p in some) / share, 2), share))
    return tuple(merged)
