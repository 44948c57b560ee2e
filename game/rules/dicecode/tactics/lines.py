"""How a target lies from a pose: worked out once, for shooting, for danger and for steering alike."""

import math
from bisect import bisect_left
from collections.abc import Iterable
from itertools import product

from game.common.bearings import Armament
from game.frozen import frozen
from game.rules.dicecode.components import Structure
from game.rules.dicecode.damage import face_at
from game.rules.dicecode.house import house_of
from game.rules.dicecode.shot import BANDS, Sighting
from game.rules.dicecode.tactics.matchup import FACES
from game.rules.dicecode.tactics.postures import posture_of
from game.rules.dicecode.weapons import posts
from game.world.geometry import HAIR, Pose
from game.world.sight import glance, is_open_between
from game.world.units import pose_of
from game.world.world import World

_SIGHTINGS = {
    (band, face, cover, abeam): Sighting(BANDS[band], face, cover, abeam)
    for band, face, cover, abeam in product(range(len(BANDS)), FACES, (False, True), (False, True))
}


@frozen
class Line:
    target: int
    there: Pose
    metres: float
    bearing: float
    back: float  # its own bearing from the target
    clear: bool
    seen: Sighting
    shown: str  # its own face that is towards the target


class Lookout:
    """For poses within `roam` metres of `here`, it need not look along a line that nothing comes near."""

    def __init__(self, world: World, here: Pose, roam: float, targets: Iterable[int]) -> None:
        self._world, self._here, self._roam, house = world, here, roam, house_of(world)
        # Past the last band is as good as in it: no weapon reaches there.
        self._limits, self._ends = [limit + HAIR for limit in house.band_limits[:-1]], house.end_faces
        places = ((target, pose_of(world, target)) for target in targets)
        self._targets = [
            (one, there, bool(roam) and is_open_between(world, here, there, roam)) for one, there in places
        ]
        self._lines: dict[Pose, list[Line]] = {}

    def lines(self, pose: Pose) -> list[Line]:
        if (lines := self._lines.get(pose)) is None:
            lines = self._lines[pose] = []
            (x, y, heading), ends = pose, self._ends
            near = math.hypot(x - self._here.x, y - self._here.y) <= self._roam
            for target, there, is_open in self._targets:
                # `distance` and `bearing_to`, written out to share their work.
                east, north = there.x - x, y - there.y
                metres, way = math.hypot(east, north), math.degrees(math.atan2(east, north))
                bearing, back = (way - heading + 180) % 360 - 180, (way - there.heading) % 360 - 180
                clear, cover = (True, False) if is_open and near else glance(self._world, pose, there, target)
                shown = face_at(bearing, ends)
                seen = _SIGHTINGS[bisect_left(self._limits, metres), face_at(back, ends), cover, shown == "side"]
                lines.append(Line(target, there, metres, bearing, back, clear, seen, shown))
        return lines


def armament_of(world: World, unit: int) -> Armament:
    bands, marked = house_of(world).bands, (entity for entity, one in world.table(Structure).items() if one.marked)
    arcs = zip(posture_of(world, unit).arcs, posts(world, unit), strict=True)
    working = [arc for arc, (_, gun) in arcs if not gun.destroyed]
    return Armament(bands.short, bands.medium, bands.extreme, working, frozenset(marked))
