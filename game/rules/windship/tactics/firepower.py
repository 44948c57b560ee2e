"""What a vessel could deal, and what it would be open to, from a place that it has not reached yet."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from game.common.bearings import Sightline
from game.rules.windship.broadside import shot_chances, shots_at
from game.rules.windship.components import Activation, Helm
from game.rules.windship.models import Mount, Part
from game.rules.windship.sighting import Sighting, arc_of, band_at, free_gunners, loaded, manned
from game.rules.windship.travel import way
from game.rules.windship.vessel import at_work, design_of, pace_of
from game.world.geometry import Pose, bearing_to, distance, outside_arc
from game.world.sight import glance
from game.world.units import pose_of
from game.world.world import World

SWING = 60.0  # degrees outside an arc, at which it no longer counts for the next round


class Volley(NamedTuple):
    worth: float
    target: int
    mount: Mount


class Firepower:
    """In hull points before any dodge, which is enough to tell one place from another."""

    def __init__(self, world: World, unit: int, weights: dict[int, float]) -> None:
        self._world, self._unit, self._weights = world, unit, weights
        vessels = [one for one in (unit, *weights) if world.has(one, Helm)]
        self.arcs = {one: {mount: arc_of(world, mount) for mount in design_of(world, one).mounts} for one in vessels}
        self._places = {target: pose_of(world, target) for target in weights}
        # Half a round on, since each may turn or slow.
        self._ahead = self._places | {one: way(world, one, pace_of(world, one)).pose_at(0.5) for one in vessels}
        self._damage = cache(self._broadside)
        self.lines = cache(self._lines)

    def _lines(self, pose: Pose) -> list[Sightline]:
        return [
            Sightline(target, there, distance(pose, there), glance(self._world, pose, there, target).clear)
            for target, there in self._places.items()
        ]

    def volley(self, pose: Pose, lines: Sequence[Sightline]) -> Volley | None:
        """Its best this turn, with what is loaded."""
        volleys = (
            Volley(
                self._weights[line.target] * self._damage(self._unit, line.target, mount, band, True),
                line.target,
                mount,
            )
            for line in lines
            if line.clear and (band := band_at(self._world, line.metres))
            for mount, arc in self.arcs[self._unit].items()
            if not outside_arc(bearing_to(pose, line.there), *arc)
        )
        return max((one for one in volleys if one.worth > 0), key=lambda one: one.worth, default=None)

    def shot(self, pose: Pose, lines: Sequence[Sightline]) -> float:
        return volley.worth if (volley := self.volley(pose, lines)) else 0

    def next_shot(self, pose: Pose, lines: Sequence[Sightline]) -> float:
        seen = (line.target for line in lines if line.clear)
        return max(
            (self._weights[one] * self._fire(self._unit, pose, one, self._ahead[one]) for one in seen), default=0
        )

    def threat(self, pose: Pose, lines: Sequence[Sightline]) -> float:
        armed = (line for line in lines if line.clear and line.target in self.arcs)
        return sum(self._fire(line.target, line.there, self._unit, pose) for line in armed)

    def _fire(self, shooter: int, start: Pose, target: int, end: Pose) -> float:
        """A shot that a turn of the helm may yet bring."""
        if not (band := band_at(self._world, distance(start, end))):
            return 0.0
        bearing, best = bearing_to(start, end), 0.0
        for mount, arc in self.arcs[shooter].items():
            if (off := outside_arc(bearing, *arc)) <= SWING:
                best = max(best, self._damage(shooter, target, mount, band, False) * (1 - off / SWING))
        return best

    def _broadside(self, shooter: int, target: int, mount: Mount, band: str, now: bool) -> float:
        world, pieces = self._world, design_of(self._world, shooter).pieces
        ready = loaded(world, shooter) if now else range(len(pieces))
        hands = free_gunners(world, shooter) if now else at_work(world, shooter).guns
        if not (served := manned(world, shooter, (index for index in ready if pieces[index].mount is mount), hands)):
            return 0.0
        earlier = len(world.get(shooter, Activation).fired) if now else 0
        shots = shots_at(world, shooter, target, Part.HULL, Sighting(served, band, earlier=earlier))
        return sum(shot_chances(shot, None).mean(lambda blow: blow.points + blow.fire) for shot in shots)
