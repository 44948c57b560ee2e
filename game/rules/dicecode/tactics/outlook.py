"""What ending a move somewhere would bring: shots now, the enemy's answer, and a shot next round."""

from functools import cached_property

from game.dice import Code
from game.rules.dicecode.components import Evaded, Stance
from game.rules.dicecode.damage import face_towards
from game.rules.dicecode.house import house_of
from game.rules.dicecode.speed import metres_at
from game.rules.dicecode.tactics.gunnery import Aimed, Gunnery
from game.rules.dicecode.tactics.lines import Line, line_to
from game.rules.dicecode.tactics.matchup import Matchup
from game.rules.dicecode.tactics.menace import Armament, Menace
from game.rules.dicecode.tactics.values import weight
from game.rules.dicecode.vehicle import course_of, has_overshot, is_vehicle, set_speed, speed_of
from game.world.geometry import Pose, bearing_to, distance
from game.world.units import Unit, friends_of, pose_of
from game.world.world import World

HOPE = 0.3  # harm hoped for next round, against harm done or feared now
UNSEEN = 0.4  # the chance of a shot that first needs a line of sight
PROSPECTS = 2  # how many targets it plans ahead for


class Outlook:
    def __init__(self, world: World, unit: int, weights: dict[int, float]) -> None:
        self.world, self.unit, self.weights = world, unit, weights
        self._lines: dict[Pose, list[Line]] = {}
        self._gunneries: dict[tuple[bool, Stance | None], Gunnery] = {}
        self._targeted: dict[tuple[bool, int, Stance | None], dict[int, Matchup]] = {}
        self._threats: dict[tuple[Code, Stance | None], dict[int, Menace]] = {}
        self._hopes: dict[Code, dict[int, Menace]] = {}

    def lines(self, pose: Pose) -> list[Line]:
        if pose not in self._lines:
            self._lines[pose] = [line_to(self.world, pose, target) for target in self.weights]
        return self._lines[pose]

    def gunnery(self, speed: Code, stance: Stance | None) -> Gunnery:
        if (key := (bool(speed), stance)) not in self._gunneries:
            self._gunneries[key] = Gunnery(self._going(speed, stance), self.unit, self.weights)
        return self._gunneries[key]

    def shots(self, pose: Pose, speed: Code, stance: Stance | None) -> dict[str, Aimed]:
        return self.gunnery(speed, stance).shots(self.lines(pose))

    def danger(self, pose: Pose, speed: Code, stance: Stance | None) -> float:
        threats, total = self._threats_at(speed, stance), 0.0
        for line in self.lines(pose):
            if threat := threats.get(line.target):
                harm = threat.at(line.metres, bearing_to(line.there, pose), line.shown, cover=line.seen.cover)
                total += self._attention[line.target] * harm * (1 if line.clear else UNSEEN)
        return total

    def hope(self, pose: Pose, course: Pose, speed: Code) -> float:
        """Its best attack next round, if the targets hold their course."""
        hopes, best = self._hopes_at(speed), 0.0
        for line in self.lines(pose):
            if menace := hopes.get(line.target):
                there = self._foreseen[line.target]
                harm = menace.at(
                    distance(pose, there), bearing_to(course, there), face_towards(self.world, there, pose)
                )
                best = max(best, self.weights[line.target] * harm * (1 if line.clear else UNSEEN))
        return HOPE * best

    @cached_property
    def _attention(self) -> dict[int, float]:
        """The share of each enemy's fire that it can expect, going by who is near and who is wanted."""
        world, party = self.world, [self.unit, *friends_of(self.world, self.unit)]
        shares = {}
        for enemy in (target for target in self.weights if world.has(target, Unit)):
            there, near = pose_of(world, enemy), house_of(world).bands.short
            pulls = [
                max(0.1, weight(world, enemy, one)) / max(near, distance(there, pose_of(world, one))) ** 2
                for one in party
            ]
            shares[enemy] = pulls[0] / sum(pulls)
        return shares

    @cached_property
    def _foreseen(self) -> dict[int, Pose]:
        world, places = self.world, {}
        for target in list(self.weights)[:PROSPECTS]:
            there = pose_of(world, target)
            if is_vehicle(world, target) and not has_overshot(world, target):
                course = course_of(world, target).heading
                metres = metres_at(world, speed_of(world, target))
                there = Pose(*there.point.towards(course, metres), there.heading)
            places[target] = there
        return places

    def _going(self, speed: Code, stance: Stance | None) -> World:
        after = self.world.copy()
        set_speed(after, self.unit, speed)
        if stance:
            after.put(self.unit, stance)
        return after

    def _threats_at(self, speed: Code, stance: Stance | None) -> dict[int, Menace]:
        if (speed, stance) not in self._threats:
            # Past the speed of a fast target, more changes no roll (D12).
            rolls = (bool(speed), min(speed.dice, house_of(self.world).fast_target.speed.dice), stance)
            if rolls not in self._targeted:
                # This round's evasion is forgotten, as most of the fire will come in the next.
                (after := self._going(speed, stance)).drop(self.unit, Evaded)
                self._targeted[rolls] = {enemy: Matchup(after, enemy, self.unit) for enemy in self._attention}
            self._threats[speed, stance] = {
                enemy: Menace(self._armaments[enemy], matchup, speed)
                for enemy, matchup in self._targeted[rolls].items()
            }
        return self._threats[speed, stance]

    @cached_property
    def _armaments(self) -> dict[int, Armament]:
        return {enemy: Armament(self.world, enemy) for enemy in self._attention}

    def _hopes_at(self, speed: Code) -> dict[int, Menace]:
        if speed not in self._hopes:
            armament = Armament(self._going(speed, None), self.unit)
            self._hopes[speed] = {
                target: Menace(armament, matchup, speed_of(self.world, target))
                for target, matchup in self._next_round.items()
            }
        return self._hopes[speed]

    @cached_property
    def _next_round(self) -> dict[int, Matchup]:
        after = self._going(Code(1), None)
        for target in self._foreseen:
            after.drop(target, Evaded)
            after.drop(target, Stance)
        return {target: Matchup(after, self.unit, target) for target in self._foreseen}
