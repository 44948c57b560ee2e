"""The fire that a unit can expect, by how it is moving."""

from game.dice import Code
from game.rules.dicecode.components import Evaded, Stance
from game.rules.dicecode.shot import BANDS, Pull, Sighting, band_between, line_up
from game.rules.dicecode.tactics.values import shots_worth
from game.rules.dicecode.vehicle import set_speed
from game.rules.dicecode.weapons import needs_motion, posts, weapon_of
from game.world.units import pose_of
from game.world.world import World

COMES_TO_BEAR = 0.5  # the share of its best shot that an enemy is expected to get


def firepower(world: World, shooter: int, target: int, band: int, face: str, *, fixed_only: bool = False) -> float:
    """What a unit's crew would do from a band, supposing that their weapons come to bear."""
    best: dict[str, float] = {}
    seen = Sighting(BANDS[min(band, len(BANDS) - 1)], face, cover=False)
    for member, gun in posts(world, shooter):
        weapon = weapon_of(world, shooter, gun)
        counts = (
            member.health > 0 and not gun.destroyed and (not fixed_only or needs_motion(world, shooter, member, gun))
        )
        if counts and band <= BANDS.index(weapon.range):
            shots = (line_up(world, shooter, member, gun, target, seen, Pull(nth)) for nth in range(weapon.burst))
            best[member.name] = max(best.get(member.name, 0), shots_worth(world, target, shots))
    return sum(best.values())


def as_target(world: World, unit: int, speed: Code, stance: Stance | None) -> World:
    """With this round's evasion forgotten, as most of the fire will come in the next."""
    after = world.copy()
    set_speed(after, unit, speed)
    after.drop(unit, Evaded)
    after.put(unit, *filter(None, [stance]))
    return after


def exposure(world: World, unit: int, enemies: list[int]) -> float:
    """Each enemy is supposed to close by a band first."""
    here = pose_of(world, unit)
    bands = {enemy: max(1, band_between(world, here, pose_of(world, enemy)) - 1) for enemy in enemies}
    return COMES_TO_BEAR * sum(firepower(world, enemy, unit, band, "side") for enemy, band in bands.items())
