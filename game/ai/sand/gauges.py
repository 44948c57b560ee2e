"""A chassis and a battery, as arrays to look things up in."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.ai.sand.compass import SECTOR, SECTORS, Reals, Wholes, reals, wholes
from game.turns.stand_ins import FACES, Battery, Blow, Chassis, Stride, Weapon
from game.world.geometry import outside_arc

EVASIONS, SIGHTS = 4, 3
# When a shot is taken: with all hands, with the pilot busy, or with a ram open to the pilot.
WHENS = 3
FREE, BUSY, RAMMING = range(WHENS)
DASH = 0.8  # the share of its top speed that a unit keeps up on a journey
ENGAGED = 0.55  # the share of its best fire that a unit is reckoned to keep up
PADDING = 1e6  # the cost of a stride that is only there to square the array


class Gait(NamedTuple):
    """A chassis. The arrays go by stride and then by gear."""

    shares: Reals
    ahead: Reals  # at each of `shares` of the way first
    across: Reals
    course: Wholes  # likewise: how far the bow has come round
    straight: Reals  # how far it goes if its roll fails
    gear: Wholes
    chance: Reals
    odds: Reals  # the same, but 0 for padding
    cost: Reals
    busy: Wholes
    evasion: Wholes  # by gear alone, as are the next two
    room: Reals
    speed: Reals  # as a share of its top
    headway: Reals | None
    top: float  # metres a round


@lru_cache(maxsize=256)
def gait_of(chassis: Chassis, shares: tuple[float, ...], *, fine: bool = False) -> Gait:
    gears = [gear.strides + gear.fine * fine for gear in chassis.gears]
    most = max(map(len, gears))
    padded = [(*strides, *[strides[0]._replace(cost=PADDING)] * most)[:most] for strides in gears]
    rows = list(zip(*padded, strict=True))
    poses = reals([[[stride.path.pose_at(share) for stride in row] for row in rows] for share in shares])
    fields = reals([[(one.path.length, one.gear, one.chance, one.cost, one.busy) for one in row] for row in rows])
    straight, gear, chance, cost, busy = (np.ascontiguousarray(one) for one in np.moveaxis(fields, -1, 0))
    return Gait(
        reals(shares)[:, None, None],
        -poses[..., 1],
        poses[..., 0].copy(),
        wholes(np.rint(poses[..., 2])) % 360,
        straight,
        wholes(gear),
        chance,
        reals(chance * (cost < PADDING)),
        cost,
        wholes(busy),
        wholes([gear.evasion for gear in chassis.gears]),
        reals([gear.room for gear in chassis.gears]),
        reals([gear.speed for gear in chassis.gears]),
        reals(chassis.headway) if chassis.headway else None,
        max(1.0, float(straight.max()) * chassis.moves * (1 if chassis.swing is None else 3)),
    )


@lru_cache(maxsize=16)
def rings_of(bands: tuple[float, ...]) -> tuple[float, ...]:
    """Finer than the bands, and reaching past them, for telling how near a shot is."""
    inner = (near + (far - near) * share for near, far in pairwise((0, *bands)) for share in (1 / 3, 2 / 3))
    return tuple(sorted((*inner, *bands, 1.1 * bands[-1], 1.25 * bands[-1])))


class Reach(NamedTuple):
    """A battery. `mean` is less the `recoil`. They and `chance` go by when, evasion, sight, face, band and sector."""

    mean: Reals
    chance: Reals
    recoil: Reals  # only of `RAMMING`
    by_evasion: Reals  # the sum of `mean`


@lru_cache(maxsize=160)
def reach_of(battery: Battery, bands: int, empty: frozenset[str] = frozenset()) -> Reach:
    """Each hand that is not `empty` uses its best weapon, and all fire at the one target."""
    shape = (EVASIONS, SIGHTS, len(FACES), bands + 1, SECTORS)
    mean, missed = np.zeros((WHENS, *shape), np.float32), np.ones((WHENS, *shape), np.float32)
    recoil = np.zeros(shape, np.float32)
    for hand in dict.fromkeys(weapon.hand for weapon in battery.weapons if weapon.hand not in empty):
        best, chance = np.zeros((2, WHENS, *shape), np.float32)
        for weapon in (one for one in battery.weapons if one.hand == hand):
            its_chance, its_mean, its_recoil = _spread(weapon, bands)
            its_mean -= its_recoil
            if weapon.ram:
                np.copyto(recoil, its_recoil, where=its_mean > best[RAMMING])
            for when in (RAMMING,) if weapon.ram else (FREE, RAMMING) if weapon.pilots else (FREE, BUSY, RAMMING):
                np.copyto(chance[when], its_chance, where=its_mean > best[when])
                np.maximum(best[when], its_mean, out=best[when])
        mean += best
        missed *= 1 - chance
    return Reach(mean, 1 - missed, recoil, mean[RAMMING].sum(axis=(1, 2, 3, 4)))


def _spread(weapon: Weapon, bands: int) -> Reals:
    blows, given = (
        np.zeros((EVASIONS, SIGHTS, len(FACES), bands + 1, len(Blow._fields)), np.float32),
        reals(weapon.blows),
    )
    if given.size:
        blows[: len(given), :2, :, : given.shape[3]] = given
    bears = reals([not outside_arc((sector + 0.5) * SECTOR, weapon.bearing, weapon.arc) for sector in range(SECTORS)])
    return np.moveaxis(blows, -1, 0)[..., None] * bears


@lru_cache(maxsize=256)
def menace_of(battery: Battery, chassis: Chassis, bands: tuple[float, ...], evasion: int) -> Reals:
    """The mean harm that it could do in its next activation, with a move to help. By face, ring and sector."""
    band, sector, when = _stands(chassis, bands)
    mean = reach_of(battery, len(bands)).mean[:, evasion, 0]
    return np.ascontiguousarray(np.moveaxis(mean[when, :, band, sector].max(axis=0), -1, 0))


@lru_cache(maxsize=256)
def fire_of(battery: Battery, chassis: Chassis, bands: tuple[float, ...], evasion: int) -> float:
    """The mean harm that it does in a round of fighting."""
    rings = len(rings_of(bands))
    menace = menace_of(battery, chassis, bands, evasion)[:, rings // 5 : rings // 2]
    return float(ENGAGED * menace.max(axis=-1).mean() / (1 + battery.reloads / 2))


@lru_cache(maxsize=128)
def _stands(chassis: Chassis, bands: tuple[float, ...]) -> tuple[Wholes, Wholes, Wholes]:
    """From where each stride ends, the band and sector of a target that was in each ring and sector."""
    strides: list[Stride] = list(chassis.gears[chassis.usual].strides)
    swings = (0, -chassis.swing, chassis.swing) if chassis.swing else (0,)
    ends = [(one.path.end, one.busy) for one in strides]
    ends = [(end._replace(heading=end.heading + swing), busy) for end, busy in ends for swing in swings]
    x, y, heading = np.array([(0, 0, 0), *(end for end, _ in ends)], np.float64).T[..., None, None]
    rings = rings_of(bands)
    middles = np.array([*((near + far) / 2 for near, far in pairwise((0, *rings))), 9 * rings[-1]])[:, None]
    angles = [math.radians((sector + 0.5) * SECTOR) for sector in range(SECTORS)]
    east, south = middles * [math.sin(one) for one in angles] - x, middles * [-math.cos(one) for one in angles] - y
    band = np.searchsorted(bands, np.sqrt(east * east + south * south))
    # Point-blank takes finer driving than can be counted on.
    band[1:] = np.maximum(band[1:], 1)
    sector = wholes(np.rint(np.degrees(np.arctan2(east, -south)) - heading + 0.01)) % 360 // SECTOR
    return band, sector, wholes([RAMMING, *(BUSY if busy else FREE for _, busy in ends)])[:, None, None]
