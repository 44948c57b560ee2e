"""What one unit's shots and rams are worth against one target, by the rules' own odds."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.dice import Chances, Code, Contest, Request, explore
from game.rules.dicecode.collision import Blow, blows, resolve_blow
from game.rules.dicecode.components import Condition, Gun, Member, Stance
from game.rules.dicecode.damage import Protection, protection_of
from game.rules.dicecode.evasion import Defence, defence_of
from game.rules.dicecode.ramming import Charge, charge_at, resolve_charge
from game.rules.dicecode.shot import Pull, Sighting, attack_roll
from game.rules.dicecode.strike import Payload, Shot, damage_chances, hit_chances
from game.rules.dicecode.tactics.values import KILL, UPSET, bare, chance_of_upset, nerve_of, points_worth
from game.rules.dicecode.vehicle import is_vehicle, scale_of, set_speed
from game.rules.dicecode.weapons import weapon_of
from game.world.geometry import Pose
from game.world.units import Body, pose_of
from game.world.world import World, fact

SCREEN = 0.8  # a point of it, against one of hull
FACES = {"front": 0, "side": 90, "rear": 180}


class Landing(NamedTuple):
    hit: float
    half: float


class Hurt(NamedTuple):
    """What a hit and a half hit are worth, and the chance that a hit does special damage."""

    hit: float
    half: float
    special: float


class Matchup:
    """It remembers each roll, as most poses give one of a few."""

    def __init__(self, world: World, shooter: int, target: int) -> None:
        self.world, self.shooter, self.target = world, shooter, target
        self._most, self._in_stance = _most(world, target), world.has(shooter, Stance)
        self._landings: dict[tuple[object, ...], Landing] = {}
        self._hurts: dict[tuple[object, ...], Hurt] = {}

    def worth(self, member: Member, gun: Gun, seen: Sighting, pulls: Iterable[Pull], fleeing: Code) -> float:
        """Each shot is reckoned as if it were alone. `fleeing` is the target's speed, which a hit may upset."""
        total, upset = 0.0, chance_of_upset(nerve_of(self.world, self.target), fleeing)
        for pull in pulls:
            landing, hurt = self.odds(member, gun, seen, pull)
            total += landing.hit * (hurt.hit + hurt.special * upset * UPSET) + landing.half * hurt.half
        return min(total, self._most)

    def odds(self, member: Member, gun: Gun, seen: Sighting, pull: Pull) -> tuple[Landing, Hurt]:
        world, target = self.world, self.target
        roll = (member.name, member.aimed, gun.name, seen.band, seen.cover, seen.abeam and self._in_stance, pull)
        if not (landing := self._landings.get(roll)):
            attack = attack_roll(world, self.shooter, member, gun, target, seen, pull).code
            landing = self._landings[roll] = self.landing(attack, bool(weapon_of(world, self.shooter, gun).blast))
        if not (hurt := self._hurts.get(blow := (member.name, gun.name, seen.face))):
            weapon = weapon_of(world, self.shooter, gun)
            protection = protection_of(world, target, seen.face, weapon.power)
            hurt = self._hurts[blow] = _hurt_of(world, target, weapon.damage, protection)
        return landing, hurt

    def landing(self, attack: Code, explosive: bool) -> Landing:
        return _landing(attack, _bare_defence(defence_of(self.world, self.target)), explosive)

    def ram(self, speed: Code, fleeing: Code, face: str, weight: float = 1) -> float:
        """What it does to that face of the target, less what it costs the rammer (D22, D23)."""
        dealt, suffered = self.crash(speed, fleeing, face)
        return self.connects * (weight * dealt - suffered)

    def crash(self, speed: Code, fleeing: Code, face: str) -> tuple[float, float]:
        """What a ram that connects costs the target, and the rammer."""
        met, there = self.world.copy(), pose_of(self.world, self.target)
        set_speed(met, self.shooter, speed, reversing=False)
        set_speed(met, self.target, fleeing)
        met.put(self.shooter, Body(Pose(*there.point.towards(there.heading + FACES[face], 1), 0), 0, 0))
        taken, scale = blows(met, self.shooter, self.target, ram=True), scale_of(met)
        dealt, suffered = (
            _dent(taken[one].roll.code, taken[one].protection, met.get(one, Condition).hull, scale)
            for one in (self.target, self.shooter)
        )
        # Wrecking itself also forfeits all that it might still have done.
        own = taken[self.shooter]
        suffered += 2 * KILL * _wrecks(own.roll.code, own.protection, met.get(self.shooter, Condition).hull)
        return dealt + UPSET * chance_of_upset(nerve_of(self.world, self.target), fleeing), suffered

    @cached_property
    def connects(self) -> float:
        charge = charge_at(self.world, self.shooter, self.target)
        return _connects(charge.attack.code, _bare_defence(charge.defence))


def shots_worth(world: World, victim: int, shots: Iterable[Shot]) -> float:
    total = 0.0
    for shot in shots:
        landing = _landing(shot.attack.code, _bare_defence(shot.defence), shot.explosive)
        hurt = _hurt_of(world, victim, shot.payload.damage.code, shot.payload.protection)
        total += landing.hit * hurt.hit + landing.half * hurt.half
    return min(total, _most(world, victim))


@fact
def _most(world: World, victim: int) -> float:
    condition, scale = world.get(victim, Condition), scale_of(world)
    return points_worth(condition.hull, condition.hull, scale) + condition.screen / scale


def _bare_defence(defence: Defence) -> Code | int | None:
    return defence.code if isinstance(defence, Request) else defence


@lru_cache(maxsize=1024)
def _connects(attack: Code, defence: Code | int | None) -> float:
    charge = Charge(bare(attack), bare(defence) if isinstance(defence, Code) else defence)
    return explore(lambda dice: resolve_charge(charge, dice))[True]


@lru_cache(maxsize=8192)
def _dent(roll: Code, protection: Protection, hull: int, scale: int) -> float:
    return _harms(roll, protection).mean(lambda points: points_worth(points, hull, scale))


@lru_cache(maxsize=8192)
def _wrecks(roll: Code, protection: Protection, hull: int) -> float:
    return _harms(roll, protection).mean(lambda points: points >= hull)


@lru_cache(maxsize=1024)
def _harms(roll: Code, protection: Protection) -> Chances[int]:
    blow = Blow(bare(roll), protection)
    return explore(lambda dice: resolve_blow(blow, dice))


@lru_cache(maxsize=8192)
def _landing(attack: Code, defence: Code | int | None, explosive: bool) -> Landing:
    contests = hit_chances(bare(attack), bare(defence) if isinstance(defence, Code) else defence, explosive)
    return Landing(contests[Contest.WON], contests[Contest.TIED])


def _hurt_of(world: World, victim: int, damage: Code, protection: Protection) -> Hurt:
    hull = world.get(victim, Condition).hull
    return _hurt(damage, protection, is_vehicle(world, victim), hull, scale_of(world))


@lru_cache(maxsize=8192)
def _hurt(damage: Code, protection: Protection, can_cripple: bool, hull: int, scale: int) -> Hurt:
    strikes = [
        damage_chances(Payload(bare(damage), protection, can_cripple), one) for one in (Contest.WON, Contest.TIED)
    ]
    hit, half = (
        chances.mean(lambda strike: points_worth(strike.harm, hull, scale) + SCREEN * strike.drain / scale)
        for chances in strikes
    )
    return Hurt(hit, half, strikes[0].mean(lambda strike: strike.special and strike.harm < hull))
