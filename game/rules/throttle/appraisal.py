"""What a position is worth to the rookie, in points of integrity. It reads the rules' own odds."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.common.bearings import Armament, Bearings
from game.common.stakes import stake
from game.dice import Chances
from game.rules.throttle.activation import quarry_of
from game.rules.throttle.gunnery import Shot, shot_chances
from game.rules.throttle.house import house_of
from game.rules.throttle.models import BANDS
from game.rules.throttle.shooting import posts, shot_at, unsteadiness, weapon_of
from game.rules.throttle.table import knockout_chance
from game.rules.throttle.vehicle import Condition, Gun, Member, Structure
from game.turns.state import State
from game.world.geometry import Point, Pose, band_of, bearing_to, distance, outside_arc
from game.world.sight import glance
from game.world.units import enemies_of, pose_of
from game.world.world import World

KNOCKOUT = 16.0
ROLL = 3.0  # for forcing an integrity roll, whatever comes of it


class Line(NamedTuple):
    """How a target lies from a pose."""

    target: int
    there: Pose
    metres: float
    clear: bool
    cover: bool
    band: int


class Aim(NamedTuple):
    worth: float
    weapon: str
    target: int


NO_AIM = Aim(0, "", 0)


class Guard(NamedTuple):
    """How a unit would meet a shot after its action: at high speed or not, and with how much more armour."""

    fast: bool
    armour: int = 0


class Stakes(NamedTuple):
    """What something has left, and what taking all of that is worth besides."""

    integrity: int
    prize: float

    def of(self, harm: Chances[int]) -> float:
        return harm.mean(lambda points: points if points < self.integrity else self.integrity + self.prize)


def stakes_of(world: World, victim: int) -> Stakes:
    prize = KNOCKOUT if world.has(victim, Structure) else ROLL + KNOCKOUT * knockout_chance(world, victim)
    return Stakes(world.get(victim, Condition).integrity, prize)


@lru_cache(maxsize=8192)
def _worth(shot: Shot, stakes: Stakes) -> float:
    return stakes.of(shot_chances(shot))


class Appraisal:
    """One unit's view of one moment, with each shot worked out once."""

    def __init__(self, view: State, unit: int) -> None:
        world = view.world
        self.world, self.unit = world, unit
        self.posts = list(posts(world, unit))
        self.weights = {one: _weight(world, unit, one) for one in quarry_of(world, unit)}
        self.stakes = {one: stakes_of(world, one) for one in (unit, *self.weights)}
        self._places = {one: pose_of(world, one) for one in self.weights}
        self._limits = house_of(world).band_limits
        self._enemies = {
            one: (list(posts(world, one)), unsteadiness(world, self._places[one])) for one in enemies_of(world, unit)
        }
        self._lines: dict[Point, list[Line]] = {}
        self._grounds: dict[tuple[float, float], int] = {}
        self._known: dict[tuple[object, ...], float] = {}
        weapons = [weapon_of(world, unit, gun) for _, gun in self.posts]
        self._armed = list(zip(self.posts, weapons, strict=True))
        # With nothing left to fire it must close right in, to ram.
        close = self._limits[0] if weapons else 0
        arms = Armament(close, *self._limits[1:], [(one.bearing, one.arc) for one in weapons[:1]])
        self.bearings = Bearings(world, unit, arms, self.weights, view.turn.round)

    def lines(self, pose: Pose) -> list[Line]:
        if (point := pose.point) not in self._lines:
            self._lines[point] = self.lines_in(self.world, point)
        return self._lines[point]

    def lines_in(self, world: World, point: Point) -> list[Line]:
        lines = []
        for target, there in self._places.items():
            metres, (clear, cover) = distance(point, there), glance(world, point, there, target)
            lines.append(Line(target, there, metres, clear, cover, band_of(metres, self._limits)))
        return lines

    def unsteadiness(self, pose: Pose) -> int:
        if (point := pose[:2]) not in self._grounds:
            self._grounds[point] = unsteadiness(self.world, pose)
        return self._grounds[point]

    def best_shots(self, pose: Pose, lines: list[Line]) -> dict[str, Aim]:
        """For each member of the crew who would have one from there."""
        best: dict[str, Aim] = {}
        open_lines = [line for line in lines if line.clear and line.metres <= self._limits[-1]]
        unsteady = self.unsteadiness(pose) if open_lines and self.posts else 0
        for line, ((member, gun), weapon) in product(open_lines, self._armed):
            if weapon.arc < 360 and outside_arc(bearing_to(pose, line.there), weapon.bearing, weapon.arc):
                continue
            worth = self.weights[line.target] * self._shot(self.unit, (member, gun), line, unsteady)
            if worth > best.get(member.name, NO_AIM).worth:
                best[member.name] = Aim(worth, gun.name, line.target)
        return best

    def threat(self, lines: list[Line], guard: Guard) -> float:
        """What the enemy's guns would do, if each could turn to bear."""
        total = 0.0
        for line in lines:
            if line.clear and line.target in self._enemies:
                if (key := (line.target, line.band, line.cover, guard)) not in self._known:
                    armed, unsteady = self._enemies[line.target]
                    self._known[key] = sum(self._shot(line.target, post, line, unsteady, guard) for post in armed)
                total += self._known[key]
        return total

    def _shot(
        self, shooter: int, post: tuple[Member, Gun], line: Line, unsteady: int, guard: Guard | None = None
    ) -> float:
        """Along a line: outwards, or with a `guard` back at this unit."""
        world, target, band = self.world, self.unit if guard else line.target, line.band
        if band > BANDS.index(weapon_of(world, shooter, post[1]).range):
            return 0.0
        if (key := (shooter, post[1].name, target, band, line.cover, unsteady, guard)) not in self._known:
            shot = shot_at(world, shooter, post, target, BANDS[band], cover=line.cover, unsteady=unsteady)
            if guard:
                blow = shot.blow._replace(armour=shot.blow.armour + guard.armour)
                shot = shot._replace(blow=blow, fast=house_of(world).shot.fast * guard.fast)
            self._known[key] = _worth(shot, self.stakes[target])
        return self._known[key]


def _weight(world: World, unit: int, target: int) -> float:
    """A structure that no objective names is not worth a shot."""
    return stake(world, unit, target) or float(not world.has(target, Structure))
