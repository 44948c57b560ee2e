"""How a target lies from a pose: worked out once, for shooting, for danger and for steering alike."""

from collections.abc import Mapping
from typing import NamedTuple

from game.common.bearings import Armament
from game.rules.dicecode.components import Structure
from game.rules.dicecode.damage import face_at
from game.rules.dicecode.house import house_of
from game.rules.dicecode.shot import BANDS, Sighting
from game.rules.dicecode.weapons import arc_of, posts
from game.world.geometry import Pose, band_of, bearing_to, distance
from game.world.sight import glance
from game.world.world import World


class Line(NamedTuple):
    target: int
    there: Pose
    metres: float
    bearing: float
    back: float  # its own bearing from the target
    clear: bool
    seen: Sighting
    shown: str  # its own face that is towards the target


def lines_from(world: World, pose: Pose, places: Mapping[int, Pose]) -> list[Line]:
    house, lines = house_of(world), []
    # Past the last band is as good as in it: no weapon reaches there.
    limits, ends = house.band_limits[:-1], house.end_faces
    for target, there in places.items():
        metres, bearing, back = distance(pose, there), bearing_to(pose, there), bearing_to(there, pose)
        (clear, cover), shown = glance(world, pose, there, target), face_at(bearing, ends)
        seen = Sighting(BANDS[band_of(metres, limits)], face_at(back, ends), cover, shown == "side")
        lines.append(Line(target, there, metres, bearing, back, clear, seen, shown))
    return lines


def armament_of(world: World, unit: int) -> Armament:
    bands, marked = house_of(world).bands, (entity for entity, structure in world.all(Structure) if structure.marked)
    arcs = [arc_of(world, unit, gun) for _, gun in posts(world, unit) if not gun.destroyed]
    return Armament(bands.short, bands.medium, bands.extreme, arcs, frozenset(marked))
