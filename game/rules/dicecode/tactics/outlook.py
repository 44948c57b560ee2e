"""What ending a move somewhere would bring: shots now, the enemy's answer, and a shot next round."""

from functools import cached_property

from game.dice import Code
from game.rules.dicecode.components import Evaded, Stance
from game.rules.dicecode.damage import face_at
from game.rules.dicecode.house import house_of
from game.rules.dicecode.speed import metres_at
from game.rules.dicecode.tactics.gunnery import Aimed, Gunnery
from game.rules.dicecode.tactics.lines import Line, lines_from
from game.rules.dicecode.tactics.matchup import Matchup
from game.rules.dicecode.tactics.menace import Menace, armament_next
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
        self._places = {target: pose_of(world, target) for target in weights}
        self._worlds: dict[tuple[Code, Stance | None], World] = {}
        self._lines: dict[Pose, list[Line]] = {}
        self._gunneries: dict[tuple[bool, Stance | None], Gunnery] = {}
        self._targeted: dict[tuple[object, ...], dict[int, Matchup]] = {}
        self._threats: dict[tuple[Code, Stance | None], dict[int, Menace]] = {}
        self._hopes: dict[Code, dict[int, Menace]] = {}

    def lines(self, pose: Pose) -> list[Line]:
        if (lines := self._lines.get(pose)) is None:
            lines = self._lines[pose] = lines_from(self.world, pose, self._places)
        return lines

    def gunnery(self, speed: Code, stance: Stance | None) -> Gunnery:
        if not (gunnery := self._gunneries.get(key := (bool(speed), stance))):
            gunnery = self._gunneries[key] = Gunnery(self._going(speed, stance), self.unit, self.weights)
        return gunnery

    def shots(self, pose: Pose, speed: Code, stance: Stance | None) -> dict[str, Aimed]:
        return self.gunnery(speed, stance).shots(self.lines(pose))

    def danger(self, pose: Pose, speed: Code, stance: Stance | None) -> float:
        threats, total = self._threats_at(speed, stance), 0.0
        for line in self.lines(pose):
            if threat := threats.get(line.target):
                harm = threat.at(line.metres, line.back, line.shown, line.seen.cover)
                total += self._attention[line.target] * harm * (1 if line.clear else UNSEEN)
        return total

    def hope(self, pose: Pose, course: Pose, speed: Code) -> float:
        """Its best attack next round, if the targets hold their course."""
        hopes, ends, best = self._hopes_at(speed), house_of(self.world).end_faces, 0.0
        for line in self.lines(pose):
            if menace := hopes.get(line.target):
                there = self._foreseen[line.target]
                harm = menace.at(
                    distance(pose, there), bearing_to(course, there), face_at(bearing_to(there, pose), ends)
                )
                best = max(best, self.weights[line.target] * harm * (1 if line.clear else UNSEEN))
        return HOPE * best

    @cached_property
    def _attention(self) -> dict[int, float]:
        """The share of each enemy's fire that it can expect, going by who is near and who is wanted."""
        world, party = self.world, [self.unit, *friends_of(self.world, self.unit)]
        near, places, shares = house_of(world).bands.short, [pose_of(world, one) for one in party], {}
        for enemy in (target for target in self.weights if world.has(target, Unit)):
            pulls = [
                max(0.1, weight(world, enemy, one)) / max(near, distance(self._places[enemy], place)) ** 2
                for one, place in zip(party, places, strict=True)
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
        """This round's evasion is forgotten, as most of the fire will come in the next."""
        if not (after := self._worlds.get((speed, stance))):
            after = self._worlds[speed, stance] = self.world.copy()
            set_speed(after, self.unit, speed)
            after.drop(self.unit, Evaded)
            if stance:
                after.put(self.unit, stance)
        return after

    def _threats_at(self, speed: Code, stance: Stance | None) -> dict[int, Menace]:
        if (threats := self._threats.get((speed, stance))) is None:
            # Past the speed of a fast target, more changes no roll (D12), and nor does how its own crew shoot.
            guard = stance and (stance.evasion or stance.handling) and (stance.evasion, stance.handling)
            rolls = (bool(speed), min(speed.dice, house_of(self.world).fast_target.speed.dice), guard or None)
            if rolls not in self._targeted:
                after = self._going(speed, stance)
                self._targeted[rolls] = {enemy: Matchup(after, enemy, self.unit) for enemy in self._attention}
            threats = self._threats[speed, stance] = {
                enemy: Menace(armament_next(self.world, enemy), matchup, speed)
                for enemy, matchup in self._targeted[rolls].items()
            }
        return threats

    def _hopes_at(self, speed: Code) -> dict[int, Menace]:
        if (hopes := self._hopes.get(speed)) is None:
            armament = armament_next(self._going(speed, None), self.unit)
            hopes = self._hopes[speed] = {
                target: Menace(armament, matchup, speed_of(self.world, target))
                for target, matchup in self._next_round.items()
            }
        return hopes

    @cached_property
    def _next_round(self) -> dict[int, Matchup]:
        after = self._going(Code(1), None).copy()
        for target in self._foreseen:
            after.drop(target, Evaded)
            after.drop(target, Stance)
        return {target: Matchup(after, self.unit, target) for target in self._foreseen}
