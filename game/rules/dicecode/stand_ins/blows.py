"""What one unit can do to another."""

import math
from collections.abc import Iterator
from dataclasses import replace

from game.dice import NOTHING, Code
from game.rules.dicecode.components import (
    Gun,
    Member,
)
from game.rules.dicecode.house import House, house_of
from game.rules.dicecode.models import Band, Post
from game.rules.dicecode.shot import BANDS, PLAIN, Pull, Sighting, attack_roll
from game.rules.dicecode.speed import metres_at, top_speeds
from game.rules.dicecode.tactics.gunnery import SURE
from game.rules.dicecode.tactics.matchup import Matchup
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
    matchups = []
    set_speed(world, unit, Code(1))
    for speed in _speeds(world):
        set_speed(after := world.copy(), target, speed if world.has(target, Unit) else NOTHING)
        matchups.append((Matchup(after, unit, target), speed))
    armed = ((member, gun) for member, gun in posts(world, unit) if member.health > 0 and not gun.destroyed)
    return Battery((*(_weapon(world, unit, matchups, *post) for post in armed), *_ram(world, unit, matchups)))


def _weapon(world: World, unit: int, matchups: list[tuple[Matchup, Code]], member: Member, gun: Gun) -> Weapon:
    house, weapon = house_of(world), weapon_of(world, unit, gun)
    bands = [
        BANDS[band_of(limit, house.band_limits)] for limit in bands_of(house) if limit <= house.bands[weapon.range]
    ]

    hurts = [matchups[0][0].odds(member, gun, Sighting(bands[0], face, False), PLAIN)[1] for face in FACES]

    def attack(
        matchup: Matchup = matchups[0][0], band: Band = bands[0], cover: bool = False, pull: Pull = PLAIN
    ) -> Code:
        roll = attack_roll(matchup.world, unit, member, gun, matchup.target, Sighting(band, FACES[0], cover), pull)
        return sum((item.value for item in roll.items), NOTHING)

    # Modifiers add up (D12), so each is measured once and not in every combination.
    plain = attack()
    by_band, by_cover = [_less(attack(band=band), plain) for band in bands], (NOTHING, _less(attack(cover=True), plain))
    by_pull = [_less(attack(pull=Pull(nth)), plain) for nth in range(weapon.burst)]

    def faces(matchup: Matchup, code: Code) -> tuple[tuple[Blow, ...], ...]:
        bursts = [_landings(matchup, code + band, by_pull, bool(weapon.blast)) for band in by_band]
        return tuple(
            tuple(Blow(chance, hits * hurt.hit + halves * hurt.half) for chance, hits, halves in bursts)
            for hurt in hurts
        )

    codes = ((matchup, attack(matchup)) for matchup, _ in matchups)
    blows = tuple(tuple(faces(matchup, code + cover) for cover in by_cover) for matchup, code in codes)
    return Weapon(member.name, *arc_of(world, unit, gun), blows, member.station is Post.PILOT)


def _less(code: Code, other: Code) -> Code:
    return Code(code.dice - other.dice, code.pips - other.pips)


def _landings(matchup: Matchup, attack: Code, pulls: list[Code], explosive: bool) -> tuple[float, float, float]:
    """The chance that any shot lands, and the mean hits and half hits. A sure shot may be snapped twice (D19)."""
    shots = [matchup.landing(attack + pull, explosive) for pull in pulls]
    if len(shots) == 1 and shots[0].hit > SURE:
        snap = matchup.landing(replace(attack, over=2), explosive)
        shots = [snap] * 2 if 2 * snap.hit > shots[0].hit else shots
    return 1 - math.prod(1 - sum(one) for one in shots), sum(one.hit for one in shots), sum(one.half for one in shots)


def _ram(world: World, unit: int, matchups: list[tuple[Matchup, Code]]) -> Iterator[Weapon]:
    pilot, dash = pilot_of(world, unit), top_speeds(world, unit)[0]
    if not is_vehicle(world, unit) or pilot.health <= 0:
        return
    reach = min(house_of(world).bands.short, metres_at(world, dash) + 2 * BUMPERS)
    bands = sum(limit <= reach for limit in bands_of(house_of(world)))

    def blow(matchup: Matchup, fleeing: Code, face: str) -> Blow:
        dealt, suffered = matchup.crash(dash, fleeing, face) if dash.mean > fleeing.mean else (0, 0)
        return Blow(chance := matchup.connects, chance * dealt, chance * suffered) if dealt > suffered else Blow()

    blows = tuple((tuple((blow(*matchup, face),) * bands for face in FACES),) * 2 for matchup in matchups)
    yield Weapon(pilot.name, 0, RAM_ARC, blows, pilots=True, ram=True)
