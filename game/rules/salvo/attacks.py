"""From an attack and where everyone ended, to the dice that settle it (S3, S9, S10)."""

from typing import NamedTuple

from game.common.aiming import require_arc, require_range, require_sight
from game.dice import Request
from game.rules.salvo.damage import Payload, payload_of
from game.rules.salvo.house import house_of
from game.rules.salvo.models import Arm, Design
from game.rules.salvo.movement import Moves
from game.rules.salvo.ramming import closest_pass, impact
from game.rules.salvo.scores import aiming, attack_roll, flying, ranging
from game.rules.salvo.ships import Torpedo, thrust_of, torpedoes_in, weapon_of
from game.rules.salvo.weapons import reach_of
from game.text import msg
from game.turns.orders import IllegalOrder, Sketch
from game.turns.state import setup_of
from game.world.geometry import HAIR, Point, distance
from game.world.sight import is_sheltered
from game.world.units import camp_of, is_target, name_of, pose_of
from game.world.world import World


class Attack(NamedTuple):
    """One actor, one target (S2). With no weapon it is a ram."""

    unit: int
    target: int
    weapon: str | None = None


class Blow(NamedTuple):
    """An attack that comes off. `gap` is its range, and `recoil` what a rammer takes if it hits."""

    roll: Request
    payload: Payload | None
    at: Point
    gap: float
    recoil: Payload | None = None


def blow_of(world: World, moves: Moves, attack: Attack, *, dodging: bool, swing: float = 0) -> Blow:
    """`world` has everyone at the end of their moves. Raises `IllegalOrder` if the attack is lost (S9).

    `dodging` is said of the attacker's ship, and `swing` is how far its bow may yet turn either way.
    """
    unit, target, name = attack
    for one in (unit, target):
        if not is_target(world, one) or (one in moves and not setup_of(world).on_map(pose_of(world, one))):
            raise IllegalOrder("unit_out", msg("{unit} is out of the fight", unit=name_of(world, one)), "S9")
    if name is None:
        return _ram(world, moves, unit, target)
    house, weapon = house_of(world), weapon_of(world, unit, name)
    start, end = pose_of(world, unit), pose_of(world, target)
    require_range(world, start, end, reach_of(house, weapon), "S9")
    require_arc(start, end, weapon.bearing, weapon.width + 2 * swing, "S9")
    cover, gap = require_sight(world, start, end, target).cover, distance(start, end)
    roll = attack_roll(unit, *aiming(world, unit, name, dodging=dodging), *ranging(house, gap, cover=cover))
    return Blow(roll, payload_of(world, unit, name, target), end.point, gap)


def _ram(world: World, moves: Moves, unit: int, target: int) -> Blow:
    house, thrust = house_of(world), thrust_of(world, unit)
    gap, speed, moment = closest_pass(moves[unit], moves[target])
    here, there = moves[unit].place_at(moment), moves[target].place_at(moment)
    if gap > thrust + HAIR:
        apart, reach = setup_of(world).at_range(gap), setup_of(world).length(thrust)
        reason = msg("they pass {gap} apart, and a ram needs {reach}", gap=apart, reach=reach)
        raise IllegalOrder("out_of_reach", reason, "S10", Sketch(at=there))
    if is_sheltered(world, here, there):
        raise IllegalOrder("path_blocked", msg("something solid lies between them"), "S10", Sketch(at=there))
    recoil = impact(house, speed, halved=world.get(unit, Design).prow)
    return Blow(attack_roll(unit, *flying(world, unit)), impact(house, speed), there, gap, recoil)


def is_launch(world: World, attack: Attack) -> bool:
    return attack.weapon is not None and weapon_of(world, attack.unit, attack.weapon).kind is Arm.TORPEDO


def is_dud(world: World, torpedo: int) -> bool:
    """Its launch score can beat no defence."""
    return world.get(torpedo, Torpedo).score <= house_of(world).steady_score


def nearest_torpedo(world: World, unit: int, turret: str) -> Attack | None:
    """What a turret on guard fires at: the nearest of another side's torpedoes that it can hit (S6)."""
    hostile = (one for one in torpedoes_in(world) if camp_of(world, one) != camp_of(world, unit))
    hostile = (one for one in hostile if not is_dud(world, one))
    for torpedo in sorted(hostile, key=lambda one: distance(pose_of(world, unit), pose_of(world, one))):
        try:
            blow_of(world, {}, attack := Attack(unit, torpedo, turret), dodging=False)
        except IllegalOrder:
            continue
        return attack
    return None
