"""How a target lies from a pose: worked out once, for shooting, for danger and for steering alike."""

from typing import NamedTuple

from game.common.bearings import Armament
from game.rules.dicecode.components import Structure
from game.rules.dicecode.damage import face_towards
from game.rules.dicecode.house import house_of
from game.rules.dicecode.shot import BANDS, Sighting, band_between
from game.rules.dicecode.weapons import arc_of, posts
from game.world.geometry import Pose, bearing_to, distance
from game.world.sight import sight
from game.world.units import pose_of
from game.world.world import World


class Line(NamedTuple):
    target: int
    there: Pose
    metres: float
    bearing: float
    clear: bool
    seen: Sighting
    shown: str  # its own face that is towards the target


def line_to(world: World, pose: Pose, target: int) -> Line:
    there = pose_of(world, target)
    view, shown = sight(world, pose, there, target), face_towards(world, pose, there)
    band = BANDS[min(band_between(world, pose, there), len(BANDS) - 1)]
    seen = Sighting(band, face_towards(world, there, pose), view.cover, shown == "side")
    return Line(target, there, distance(pose, there), bearing_to(pose, there), view.clear, seen, shown)


def armament_of(world: World, unit: int) -> Armament:
    bands, marked = house_of(world).bands, (entity for entity, structure in world.all(Structure) if structure.marked)
    arcs = [arc_of(world, unit, gun) for _, gun in posts(world, unit) if not gun.destroyed]
    return Armament(bands.short, bands.medium, bands.extreme, arcs, frozenset(marked))
