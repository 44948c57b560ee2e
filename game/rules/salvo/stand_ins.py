"""salvo's ships, for the sand table. A torpedo is taken to strike as it is launched."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product

from game.dice import Request
from game.rules.salvo.damage import Payload, payload_of
from game.rules.salvo.house import house_of
from game.rules.salvo.listing import move_order
from game.rules.salvo.models import PILOT, Arm, Design
from game.rules.salvo.orders import declared_in, station_of
from game.rules.salvo.ramming import impact
from game.rules.salvo.scores import aiming, attack_roll, flying, ranging
from game.rules.salvo.ships import AT_REST, Hull, Ship, ready_turrets, ready_weapons, thrust_of, weapon_of
from game.rules.salvo.tactics.worth import SHOT_DOWN, likely_loss
from game.rules.salvo.weapons import LASER_REACH, RUN_NEEDED, damage_of, reach_of
from game.text import Message
from game.turns.orders import Order
from game.turns.stand_ins import ORIGIN, Battery, Blow, Chassis, Gear, StandIns, Status, Stride, Weapon, blows_of
from game.turns.state import BATTLE, Decision, State
from game.world.geometry import Path, Pose, bearing_to, slide
from game.world.units import pose_of
from game.world.world import World

GRAZING = 10.0  # kilometres: about how near a ram must end
SWERVES = 0, -12, 12  # degrees off a course
PACES = 0.45, 0.9, 1.4  # times its thrust


class SalvoStandIns(StandIns):
    def bands(self, world: World) -> tuple[float, ...]:
        return _bands(world)

    def status(self, view: State, unit: int) -> Status:
        hull, ship = view.world.get(unit, Hull), view.world.find(unit, Ship)
        return Status(hull.points, hull.full, velocity=ship.velocity if ship else AT_REST)

    def bound_for(self, view: State, unit: int) -> Pose | None:
        move = declared_in(view.world, (entry for entry in view.turn.sealed if entry[0].unit == unit)).moves.get(unit)
        return move.flown.end if move else None

    def moves_along(self, view: State, decision: Decision, course: float) -> Iterator[Order]:
        """The usual burns are too coarse for a street. These set a course and a speed, with the bow to the fore."""
        world, unit = view.world, decision.unit
        here, thrust, rate = pose_of(world, unit), thrust_of(world, unit), world.get(unit, Design).turn_rate
        for swerve, share in product(SWERVES, PACES):
            end = here.point.towards(course + swerve, share * thrust)
            yield move_order(world, decision, end, max(-rate, min(rate, round(bearing_to(here, end)))))

    def essence(self, world: World, entity: int) -> Iterable[object]:
        if entity == BATTLE:
            return (house_of(world),)
        hull = world.get(entity, Hull)
        if not (ship := world.find(entity, Ship)):
            return (replace(hull, points=hull.full),)
        guns = tuple(replace(gun, pointing=0, burning=None, run=0) for gun in ship.guns)
        return replace(hull, points=hull.full), world.get(entity, Design), replace(ship, velocity=AT_REST, guns=guns)

    def chassis(self, world: World, unit: int) -> Chassis:
        def burns(thrust: float) -> tuple[Stride, ...]:
            return tuple(Stride(slide(ORIGIN, ORIGIN.point.towards(way, thrust)), 0) for way in range(0, 360, 45))

        thrust = thrust_of(world, unit)
        gear = Gear((Stride(Path(ORIGIN, 0), 0), *burns(thrust)), fine=burns(thrust / 2))
        return Chassis((gear,), swing=world.get(unit, Design).turn_rate)

    def battery(self, world: World, unit: int, target: int) -> Battery:
        return Battery(
            (*(_weapon(world, unit, name, target) for name in ready_weapons(world, unit)), *_ram(world, unit, target))
        )


def _bands(world: World) -> tuple[float, ...]:
    bands = house_of(world).bands
    return tuple(sorted({GRAZING, bands.short, (bands.short + bands.medium) / 2, bands.medium, LASER_REACH}))


def _weapon(world: World, unit: int, name: str, target: int) -> Weapon:
    house, weapon = house_of(world), weapon_of(world, unit, name)
    payload, run, share = payload_of(world, unit, name, target), 1, 1.0
    if not payload:
        payload = Payload(Request.plain(Message(""), damage_of(house, weapon), "S8"))
        run = RUN_NEEDED[world.get(target, Hull).armour]
    if weapon.kind is Arm.TORPEDO and world.has(target, Ship):
        share = (1 - SHOT_DOWN) ** len(ready_turrets(world, target))

    def blow(_: int, cover: bool, gap: float) -> Blow:
        roll = attack_roll(unit, *aiming(world, unit, name, dodging=False), *ranging(house, gap, cover=cover))
        harm, chance = likely_loss(world, target, roll, payload)
        odds = share * chance ** (run - 1)
        return Blow(chance * odds, harm * odds)

    bands = [limit for limit in _bands(world) if limit <= reach_of(house, weapon)]
    return Weapon(station_of(world, unit, name), weapon.bearing, weapon.width, blows_of([0], bands, blow))


def _ram(world: World, unit: int, target: int) -> Iterator[Weapon]:
    """For a ship that is built to, or has nothing else."""
    if world.has(target, Ship) and (world.get(unit, Design).prow or not ready_weapons(world, unit)):
        payload = impact(house_of(world), 2 * thrust_of(world, unit))
        harm, chance = likely_loss(world, target, attack_roll(unit, *flying(world, unit)), payload)
        yield Weapon(PILOT, 0, 360, blows_of([0], [GRAZING], lambda *_: Blow(chance, harm, harm / 2)), ram=True)
