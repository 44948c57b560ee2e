"""What one unit can do to another."""

import math
from collections.abc import Iterator

from game.dice import NOTHING, Code
from game.rules.dicecode.house import House, house_of
from game.rules.dicecode.models import Post
from game.rules.dicecode.shot import BANDS, Pull, Sighting
from game.rules.dicecode.speed import metres_at, top_speeds
from game.rules.dicecode.tactics.gunnery import SURE
from game.rules.dicecode.tactics.matchup import Matchup, Target, as_target, connects, crash
from game.rules.dicecode.tactics.menace import BUMPERS
from game.rules.dicecode.vehicle import (
    is_vehicle,
    pilot_of,
    set_speed,
)
from game.rules.dicecode.weapons import arc_of, posts, weapon_of
from game.turns.stand_ins import FACES, Battery, Blow, Weapon
from game.world.geometry import band_of
from game.world.units import Unit
from game.world.world import World

RAM_ARC = 60


def bands_of(house: House) -> tuple[float, ...]:
    """With one more, for the usual reach of a ram."""
    return tuple(sorted((*house.band_limits, (house.bands.point_blank + house.bands.short) / 2)))


def _speeds(world: World) -> tuple[Code, ...]:
    """One for each way that speed changes a shot (D12, D14)."""
    house = house_of(world)
    return NOTHING, house.slow_target.speed, house.slow_target.speed + Code(1), house.fast_target.speed + Code(1)


def evasion_at(world: World, speed: Code) -> int:
    house = house_of(world)
    return bool(speed) + (speed.dice > house.slow_target.speed.dice) + (speed.dice >= house.fast_target.speed.dice)


def battery(world: World, unit: int, target: int) -> Battery:
    set_speed(world, unit, Code(1))
    shooter, edges, victim = Matchup.of(world, unit, target)
    postures = (victim.posture.at(speed if world.has(target, Unit) else NOTHING) for speed in _speeds(world))
    matchups = [Matchup(shooter, edges, victim.posed(posture)) for posture in postures]
    armed = (post for post, (member, gun) in enumerate(posts(world, unit)) if member.health > 0 and not gun.destroyed)
    return Battery((*(_weapon(world, unit, matchups, post) for post in armed), *_ram(world, unit, matchups)))


def _weapon(world: World, unit: int, matchups: list[Matchup], post: int) -> Weapon:
    member, gun = posts(world, unit)[post]
    house, weapon = house_of(world), weapon_of(world, unit, gun)
    bands = [
        BANDS[band_of(limit, house.band_limits)] for limit in bands_of(house) if limit <= house.bands[weapon.range]
    ]
    hurts = [matchups[0].hurt(post, face) for face in FACES]

    def faces(matchup: Matchup, cover: bool) -> tuple[tuple[Blow, ...], ...]:
        bursts = {band: _landings(matchup, post, Sighting(band, FACES[0], cover), weapon.burst) for band in bands}
        return tuple(
            tuple(
                Blow(chance, hits * hurt.hit + halves * hurt.half)
                for chance, hits, halves in map(bursts.__getitem__, bands)
            )
            for hurt in hurts
        )

    blows = tuple((faces(matchup, False), faces(matchup, True)) for matchup in matchups)
    return Weapon(member.name, *arc_of(world, unit, gun), blows, member.station is Post.PILOT)


def _landings(matchup: Matchup, post: int, seen: Sighting, burst: int) -> tuple[float, float, float]:
    """The chance that any shot lands, and the mean hits and half hits. A sure shot may be snapped twice (D19)."""
    shots = [matchup.landing(*matchup.attack(post, seen, Pull(nth))) for nth in range(burst)]
    if len(shots) == 1 and shots[0].hit > SURE:
        snap = matchup.landing(*matchup.attack(post, seen, Pull(snap=True)))
        shots = [snap] * 2 if 2 * snap.hit > shots[0].hit else shots
    return 1 - math.prod(1 - sum(one) for one in shots), sum(one.hit for one in shots), sum(one.half for one in shots)


def _ram(world: World, unit: int, matchups: list[Matchup]) -> Iterator[Weapon]:
    pilot, dash = pilot_of(world, unit), top_speeds(world, unit)[0]
    if not is_vehicle(world, unit) or pilot.health <= 0:
        return
    reach = min(house_of(world).bands.short, metres_at(world, dash) + 2 * BUMPERS)
    bands = sum(limit <= reach for limit in bands_of(house_of(world)))

    def blow(target: Target, face: str) -> Blow:
        rammer = as_target(world, unit)
        dealt, suffered = crash(rammer, dash, target, face) if dash.mean > target.posture.speed.mean else (0, 0)
        chance = connects(rammer.posture, target.posture)
        return Blow(chance, chance * dealt, chance * suffered) if dealt > suffered else Blow()

    blows = tuple((tuple((blow(one.target, face),) * bands for face in FACES),) * 2 for one in matchups)
    yield Weapon(pilot.name, 0, RAM_ARC, blows, pilots=True, ram=True)
