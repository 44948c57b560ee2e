"""throttle's vehicles, for the sand table."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from game.rules.throttle.gunnery import shot_chances
from game.rules.throttle.house import TOP_FACTOR, house_of
from game.rules.throttle.models import BANDS, Band, Design, Post
from game.rules.throttle.shooting import posts, shot_at, weapon_of
from game.rules.throttle.stand_ins.status import status_of
from game.rules.throttle.stand_ins.ventures import Venturer
from game.rules.throttle.steering import Steered, steering, steering_chances
from game.rules.throttle.tactics import SKID
from game.rules.throttle.travel import gears_in_reach, path_at
from game.rules.throttle.vehicle import (
    REVERSE,
    Activation,
    Condition,
    Crew,
    Gun,
    Guns,
    Member,
    Motion,
    Structure,
    action_refusal,
    factor_of,
    factors_of,
    guns_of,
    stride,
)
from game.turns.stand_ins import Battery, Blow, Chassis, Gear, Status, Stride, Weapon, blows_of
from game.turns.state import BATTLE, State
from game.turns.ventures import Venture, Venturers
from game.world.world import World


class ThrottleStandIns(Venturers):
    peril = 1.0

    def bands(self, world: World) -> tuple[float, ...]:
        return house_of(world).band_limits

    def status(self, view: State, unit: int) -> Status:
        return status_of(view.world, unit)

    def essence(self, world: World, entity: int) -> Iterable[object]:
        if entity == BATTLE:
            return (house_of(world),)
        hurt = world.get(entity, Condition)
        condition = Condition(1, sights_hit=hurt.sights_hit, drive_hit=hurt.drive_hit)
        if structure := world.find(entity, Structure):
            return structure, condition
        guns = Guns(tuple(replace(gun, pointing=0) for gun in guns_of(world, entity)))
        return world.get(entity, Design), condition, world.get(entity, Crew), guns, Motion(), Activation(1)

    def chassis(self, world: World, unit: int) -> Chassis:
        house, gears = house_of(world), []
        for factor in range(REVERSE, 1 + factors_of(world, unit)[-1]):
            world.put(unit, Motion(factor))
            room = stride(world, unit, factor * (abs(factor) - 1) // 2 + (factor > 1))
            gears.append(
                Gear(tuple(_strides(world, unit)), int(factor >= house.speeds.high), room, factor / TOP_FACTOR)
            )
        return Chassis(tuple(gears), min(2 - REVERSE, len(gears) - 1), house.pilot_actions)

    def battery(self, world: World, unit: int, target: int) -> Battery:
        return Battery(tuple(_weapon(world, unit, post, target) for post in posts(world, unit)))

    def ventures(self, view: State, unit: int, *, fine: bool) -> Sequence[Venture]:
        return [] if action_refusal(view.world, unit) else list(Venturer(view, unit).ventures(fine=fine))

    def settle(self, world: World, unit: int, venture: Venture) -> None:
        """A shot, a ram or a repair cannot be assumed, but it still takes the action."""
        world.change(unit, Activation, actions=venture.upshot.status.moves)
        world.change(unit, Motion, factor=venture.upshot.status.gear + REVERSE)


def _strides(world: World, unit: int) -> Iterator[Stride]:
    turns, now = house_of(world).turns, factor_of(world, unit)
    for factor in gears_in_reach(world, unit):
        # A few of each, since every stride slows the table.
        sizes = (turns.sharp, turns.limit) if factor == now else (turns.limit,) * (0 <= factor < max(2, now))
        for turn in (0, *(size * side for size in (*(turns.slight,) * (factor >= now), *sizes) for side in (-1, 1))):
            path, busy = path_at(world, unit, factor, turn), bool(turn) or factor != now
            if attempt := steering(world, unit, turn):
                odds = steering_chances(attempt)
                cost = SKID * max(1, factor) * odds[Steered.WILD]
                yield Stride(path, factor - REVERSE, odds[Steered.WELL], cost, busy)
            else:
                yield Stride(path, factor - REVERSE, busy=busy)


def _weapon(world: World, unit: int, post: tuple[Member, Gun], target: int) -> Weapon:
    member, weapon = post[0], weapon_of(world, unit, post[1])

    def blow(factor: int, cover: bool, band: Band) -> Blow:
        if world.has(target, Motion):
            world.put(target, Motion(factor))
        harm = shot_chances(shot_at(world, unit, post, target, band, cover=cover, unsteady=0))
        return Blow(harm.mean(bool), harm.mean(float))

    blows = blows_of((0, house_of(world).speeds.high), BANDS[: 1 + BANDS.index(weapon.range)], blow)
    return Weapon(member.name, weapon.bearing, weapon.arc, blows, member.station is Post.PILOT)
