"""What one unit's shots and rams are worth against one target, by the rules' own odds."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.common.essences import SHOOTER, TARGET
from game.dice import Chances, Code, Contest, explore
from game.rules.dicecode.collision import Blow, blows, resolve_blow
from game.rules.dicecode.components import Condition
from game.rules.dicecode.damage import Protection, protection_of
from game.rules.dicecode.models import Band
from game.rules.dicecode.ramming import Charge, charge_at, resolve_charge
from game.rules.dicecode.shot import Pull, Sighting, attack_roll
from game.rules.dicecode.strike import Payload, Shot, damage_chances, hit_chances
from game.rules.dicecode.tactics.postures import Posture, posture_of
from game.rules.dicecode.tactics.values import KILL, UPSET, bare, points_worth, stripped
from game.rules.dicecode.vehicle import is_vehicle, scale_of
from game.rules.dicecode.weapons import posts, weapon_of
from game.world.geometry import Point, Pose
from game.world.units import Body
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


class Target(NamedTuple):
    """`most` is what wrecking it is worth."""

    posture: Posture
    hull: int
    screen: int
    most: float

    def posed(self, posture: Posture) -> "Target":
        return Target(posture, *self[1:])


@fact
def as_target(world: World, entity: int) -> Target:
    condition, scale = world.get(entity, Condition), scale_of(world)
    most = points_worth(condition.hull, condition.hull, scale) + condition.screen / scale
    return Target(posture_of(world, entity), condition.hull, condition.screen, most)


# For each post: whether it has aimed at the target, and its unbroken rounds of fire on it (D16, D17).
Edges = tuple[tuple[bool, int], ...]


def edges_of(world: World, shooter: int, target: int) -> Edges:
    none, edges = _edges(world, shooter)
    return edges.get(target, none)


@fact
def _edges(world: World, shooter: int) -> tuple[Edges, dict[int, Edges]]:
    """On most targets, and on those that it has aimed or fired at."""
    hands = [(one.aimed, dict(one.streaks), one.will.dice) for one, _ in posts(world, shooter)]
    marked = {target for aimed, streaks, _ in hands for target in (aimed, *streaks) if target is not None}
    return ((False, 0),) * len(hands), {
        one: tuple([(aimed == one, min(streaks.get(one, 0), will)) for aimed, streaks, will in hands]) for one in marked
    }


class Matchup(NamedTuple):
    """A `post` is a number among the shooter's `posts`."""

    shooter: Posture
    edges: Edges
    target: Target

    @staticmethod
    def of(world: World, shooter: int, target: int) -> "Matchup":
        return Matchup(posture_of(world, shooter).firing, edges_of(world, shooter, target), as_target(world, target))

    def worth(self, post: int, seen: Sighting, pulls: Iterable[Pull]) -> float:
        """Each shot is reckoned as if it were alone."""
        total, hurt, upset = 0.0, self.hurt(post, seen.face), self.target.posture.upset
        for pull in pulls:
            landing = self.landing(*self.attack(post, seen, pull))
            total += landing.hit * (hurt.hit + hurt.special * upset * UPSET) + landing.half * hurt.half
        return min(total, self.target.most)

    def attack(self, post: int, seen: Sighting, pull: Pull) -> tuple[Code, bool]:
        """The roll, and whether it is an explosive's."""
        shooter, target = self.shooter, self.target.posture.shot_at
        abeam = seen.abeam and shooter.stance is not None
        return _attack(shooter, target, post, self.edges[post], seen.band, seen.cover, abeam, pull)

    def landing(self, attack: Code, explosive: bool) -> Landing:
        return _landing(attack, self.target.posture.defence, explosive)

    def hurt(self, post: int, face: str) -> Hurt:
        posture, hull, screen, _ = self.target
        return _hurt_at(self.shooter.parked, post, posture.parked, face, hull, screen)


@lru_cache(maxsize=4096)
def _attack(
    shooter: Posture,
    target: Posture,
    post: int,
    edge: tuple[bool, int],
    band: Band,
    cover: bool,
    abeam: bool,
    pull: Pull,
) -> tuple[Code, bool]:
    world, (aimed, streak) = shooter.facing(target), edge
    member, gun = posts(world, SHOOTER)[post]
    member = replace(member, aimed=TARGET if aimed else None, streaks=((TARGET, streak),))
    roll = attack_roll(world, SHOOTER, member, gun, TARGET, Sighting(band, "front", cover, abeam), pull)
    return roll.code, bool(weapon_of(world, SHOOTER, gun).blast)


@lru_cache(maxsize=8192)
def _hurt_at(shooter: Posture, post: int, target: Posture, face: str, hull: int, screen: int) -> Hurt:
    weapon, world = weapon_of(shooter.world, SHOOTER, posts(shooter.world, SHOOTER)[post][1]), target.world
    protection = protection_of(world, SHOOTER, face, weapon.power)._replace(screen=screen)
    return _hurt(weapon.damage, protection, is_vehicle(world, SHOOTER), hull, scale_of(world))


def ram_worth(rammer: Target, speed: Code, target: Target, face: str, weight: float = 1) -> float:
    """What it does to that face of the target, less what it costs the rammer (D22, D23)."""
    dealt, suffered = crash(rammer, speed, target, face)
    return connects(rammer.posture, target.posture) * (weight * dealt - suffered)


def crash(rammer: Target, speed: Code, target: Target, face: str) -> tuple[float, float]:
    """What a ram that connects costs the target, and the rammer."""
    fleeing = target.posture
    dealt, own, scale = _blows(rammer.posture.parked, speed, rammer.screen, fleeing.next_round, target.screen, face)
    # Wrecking itself also forfeits all that it might still have done.
    suffered = _dent(own, rammer.hull, scale) + 2 * KILL * _wrecks(own, rammer.hull)
    return _dent(dealt, target.hull, scale) + UPSET * fleeing.upset, suffered


_Impact = tuple[Code, Protection]


@lru_cache(maxsize=4096)
def _blows(
    rammer: Posture, speed: Code, screen: int, target: Posture, theirs: int, face: str
) -> tuple[_Impact, _Impact, int]:
    """What the target takes, what the rammer does, and the scale."""
    met = rammer.at(speed, reversing=False).facing(target)
    met.change(SHOOTER, Condition, screen=screen)
    met.change(TARGET, Condition, screen=theirs)
    met.put(SHOOTER, Body(Pose(*Point(0, 0).towards(FACES[face], 1), 0), 0, 0))
    taken = blows(met, SHOOTER, TARGET, ram=True)
    dealt, own = ((taken[one].roll.code, taken[one].protection) for one in (TARGET, SHOOTER))
    return dealt, own, scale_of(met)


@lru_cache(maxsize=4096)
def connects(rammer: Posture, target: Posture) -> float:
    return _connects(charge_at(rammer.facing(target), SHOOTER, TARGET).attack.code, target.defence)


def shots_worth(world: World, victim: int, shots: Iterable[Shot]) -> float:
    total, (_, hull, _, most) = 0.0, as_target(world, victim)
    for shot in shots:
        defence, payload = stripped(shot.defence), shot.payload
        landing = _landing(shot.attack.code, defence, shot.explosive)
        hurt = _hurt(payload.damage.code, payload.protection, payload.can_cripple, hull, scale_of(world))
        total += landing.hit * hurt.hit + landing.half * hurt.half
    return min(total, most)


@lru_cache(maxsize=1024)
def _connects(attack: Code, defence: Code | int | None) -> float:
    charge = Charge(bare(attack), bare(defence) if isinstance(defence, Code) else defence)
    return explore(lambda dice: resolve_charge(charge, dice))[True]


@lru_cache(maxsize=8192)
def _dent(impact: _Impact, hull: int, scale: int) -> float:
    return _harms(*impact).mean(lambda points: points_worth(points, hull, scale))


@lru_cache(maxsize=8192)
def _wrecks(impact: _Impact, hull: int) -> float:
    return _harms(*impact).mean(lambda points: points >= hull)


@lru_cache(maxsize=1024)
def _harms(roll: Code, protection: Protection) -> Chances[int]:
    blow = Blow(bare(roll), protection)
    return explore(lambda dice: resolve_blow(blow, dice))


@lru_cache(maxsize=8192)
def _landing(attack: Code, defence: Code | int | None, explosive: bool) -> Landing:
    contests = hit_chances(bare(attack), bare(defence) if isinstance(defence, Code) else defence, explosive)
    return Landing(contests[Contest.WON], contests[Contest.TIED])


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
