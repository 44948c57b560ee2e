"""Explosives: their zones, and who is caught in them (D20)."""

from typing import NamedTuple

from game.dice import Code, Request
from game.rules.dicecode.damage import face_towards
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Arm
from game.rules.dicecode.shot import shot_at
from game.rules.dicecode.speed import halved
from game.rules.dicecode.strike import Shot
from game.world.geometry import HAIR, Point, Pose, band_of, distance
from game.world.shapes import nearest_in
from game.world.sight import is_sheltered
from game.world.sweep import pieces_near
from game.world.terrain import Feature
from game.world.units import fighting, is_target, pose_of
from game.world.world import World


class BlastZone(NamedTuple):
    radius: float
    damage: Code


def zones_of(world: World, weapon: Arm) -> tuple[BlastZone, ...]:
    """From the primary zone outwards. The house rule's outer zone has half the dice and pips."""
    if not (blast := weapon.blast):
        return ()
    primary = BlastZone(blast.radius, weapon.damage)
    if blast.outer is not None:
        return primary, *(BlastZone(zone.radius, zone.damage) for zone in blast.outer)
    return primary, BlastZone(blast.radius * house_of(world).outer_zone, halved(weapon.damage))


def caught_in(
    world: World, weapon: Arm, attack: Request, at: Point, source: Pose, struck: int | None
) -> dict[int, Shot]:
    """What one blast is to each unit and landmark in its zones, friends too. A tall solid shelters what is behind it.

    A landmark counts from its nearest edge. Whatever is at the very point takes it on the face towards `source`.
    """
    zones = zones_of(world, weapon)
    near = dict.fromkeys(piece.entity for piece in pieces_near(world, at, zones[-1].radius))
    places = {unit: pose_of(world, unit).point for unit, _ in fighting(world)}
    places |= {entity: nearest_in(world.get(entity, Feature).shape, at) for entity in near if is_target(world, entity)}
    shots = {}
    for victim, place in places.items():
        zone = band_of(metres := distance(at, place), [zone.radius for zone in zones])
        if zone < len(zones) and not is_sheltered(world, at, place, victim, struck):
            face = face_towards(world, pose_of(world, victim), at if metres > HAIR else source)
            shots[victim] = shot_at(world, attack, victim, face, weapon, zones[zone].damage)
    return shots
