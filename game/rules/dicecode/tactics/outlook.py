"""What ending a move somewhere would bring: shots now, the enemy's answer, and a shot next round."""

import math
from functools import cached_property

from game.rules.dicecode.components import Motion
from game.rules.dicecode.damage import face_at
from game.rules.dicecode.house import house_of
from game.rules.dicecode.speed import metres_at
from game.rules.dicecode.tactics.gunnery import Aimed, Gunnery, Trigger, triggers_of
from game.rules.dicecode.tactics.lines import Lookout
from game.rules.dicecode.tactics.matchup import Edges, Target, as_target, edges_of
from game.rules.dicecode.tactics.menace import Threat, menace, threat_next
from game.rules.dicecode.tactics.postures import Posture, posture_of
from game.rules.dicecode.tactics.values import weight
from game.rules.dicecode.vehicle import course_of, has_overshot, is_vehicle, speed_of
from game.world.geometry import Pose, bearing_to, distance
from game.world.units import Unit, friends_of, pose_of
from game.world.world import World

HOPE = 0.3  # harm hoped for next round, against harm done or feared now
UNSEEN = 0.4  # the chance of a shot that first needs a line of sight
PROSPECTS = 2  # how many targets it plans ahead for


class Outlook:
    """`roam` is about as far as the poses that it is asked of are from the unit."""

    def __init__(self, world: World, unit: int, weights: dict[int, float], roam: float) -> None:
        self.world, self.unit, self.weights = world, unit, weights
        self.lines = Lookout(world, pose_of(world, unit), roam, weights).lines
        self._triggers: dict[bool, list[Trigger]] = {}
        self._gunneries: dict[Posture, Gunnery] = {}
        self._selves: dict[Posture, tuple[Target, Threat]] = {}

    def gunnery(self, posture: Posture) -> Gunnery:
        if not (gunnery := self._gunneries.get(firing := posture.firing)):
            if (moving := bool(posture.speed)) not in self._triggers:
                self._triggers[moving] = triggers_of(self._world_at(posture.motion), self.unit)
            gunnery = Gunnery(self.world, self.unit, firing, self._triggers[moving], self.weights)
            self._gunneries[firing] = gunnery
        return gunnery

    def _world_at(self, motion: Motion) -> World:
        if bool(motion.speed) == bool(speed_of(self.world, self.unit)):
            return self.world
        (after := self.world.copy()).put(self.unit, motion)
        return after

    def shots(self, pose: Pose, posture: Posture) -> dict[str, Aimed]:
        return self.gunnery(posture).shots(self.lines(pose))

    def danger(self, pose: Pose, posture: Posture) -> float:
        total, own = 0.0, self._self(posture)[0]
        for line, foe in zip(self.lines(pose), self._threats, strict=True):
            if foe and (opening := foe[1].openings.at(line.metres, line.back)):
                share, threat, enemy, edges = foe
                harm = menace(opening, threat, enemy, edges, own, line.shown, line.seen.cover)
                total += share * harm * (1 if line.clear else UNSEEN)
        return total

    def hope(self, pose: Pose, course: Pose, posture: Posture) -> float:
        """Its best attack next round, if the targets hold their course."""
        (own, threat), best = self._self(posture.next_round), 0.0
        for line, (there, target, edges) in zip(self.lines(pose), self._prospects, strict=False):
            if opening := threat.openings.at(distance(pose, there), bearing_to(course, there)):
                face = face_at(bearing_to(there, pose), self._ends)
                harm = menace(opening, threat, own, edges, target, face, False)
                best = max(best, self.weights[line.target] * harm * (1 if line.clear else UNSEEN))
        return HOPE * best

    def _self(self, posture: Posture) -> tuple[Target, Threat]:
        if not (own := self._selves.get(posture)):
            threat = threat_next(self.world, self.unit, posture)
            own = self._selves[posture] = as_target(self.world, self.unit).posed(posture), threat
        return own

    @cached_property
    def _ends(self) -> float:
        return house_of(self.world).end_faces

    @cached_property
    def _threats(self) -> list[tuple[float, Threat, Target, Edges] | None]:
        """For each target that is an enemy. The share of its fire to expect goes by who is near and who is wanted."""
        world, unit, near = self.world, self.unit, house_of(self.world).bands.short
        party = [(one, *pose_of(world, one).point) for one in (unit, *friends_of(world, unit))]

        def threat_of(enemy: int) -> tuple[float, Threat, Target, Edges]:
            (x, y, _), posture = pose_of(world, enemy), posture_of(world, enemy)
            pulls = [
                max(0.1, weight(world, enemy, one)) / max(near, math.hypot(east - x, south - y)) ** 2
                for one, east, south in party
            ]
            threat, edges = threat_next(world, enemy, posture), edges_of(world, enemy, unit)
            return pulls[0] / sum(pulls), threat, as_target(world, enemy), edges

        return [threat_of(target) if world.has(target, Unit) else None for target in self.weights]

    @cached_property
    def _prospects(self) -> list[tuple[Pose, Target, Edges]]:
        """The first targets, as they will be next round."""
        world, found = self.world, []
        for target in list(self.weights)[:PROSPECTS]:
            there, now = pose_of(world, target), as_target(world, target)
            if is_vehicle(world, target) and not has_overshot(world, target):
                course, metres = course_of(world, target).heading, metres_at(world, speed_of(world, target))
                there = Pose(*there.point.towards(course, metres), there.heading)
            found.append((there, now.posed(now.posture.next_round), edges_of(world, self.unit, target)))
        return found
