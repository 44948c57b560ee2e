"""What a position is worth to the rookie, in points of integrity. It reads the rules' own odds."""

from functools import lru_cache
from typing import NamedTuple

from game.common.bearings import Armament, Bearings
from game.common.stakes import stake
from game.dice import Chances
from game.rules.throttle.activation import quarry_of
from game.rules.throttle.gunnery import Shot, shot_chances
from game.rules.throttle.house import house_of
from game.rules.throttle.models import BANDS
from game.rules.throttle.shooting import posts, reach_of, shot_at, unsteadiness, weapon_of
from game.rules.throttle.table import knockout_chance
from game.rules.throttle.vehicle import Condition, Gun, Member, Structure, armour_of
from game.turns.state import State
from game.world.geometry import Pose, band_of, bearing_to, distance, outside_arc
from game.world.sight import sight
from game.world.units import enemies_of, pose_of
from game.world.world import World

KNOCKOUT = 16.0
ROLL = 3.0  # for forcing an integrity roll, whatever comes of it
Post = tuple[Member, Gun]


class Line(NamedTuple):
    """How a target lies from a pose."""

    target: int
    there: Pose
    metres: float
    clear: bool
    cover: bool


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
        self.world, self.unit = world, _ = view.world, unit
        self.posts = list(posts(world, unit))
        self.weights = {one: _weight(world, unit, one) for one in quarry_of(world, unit)}
        self.stakes = {one: stakes_of(world, one) for one in (unit, *self.weights)}
        self._places = {one: pose_of(world, one) for one in self.weights}
        self._limits = house_of(world).band_limits
        self._enemies = {
            one: (list(posts(world, one)), unsteadiness(world, self._places[one])) for one in enemies_of(world, unit)
        }
        self._known: dict[tuple[object, ...], float] = {}
        weapons = [weapon_of(world, unit, gun) for _, gun in self.posts]
        # With nothing left to fire it must close right in, to ram.
        close = self._limits[0] if weapons else 0
        arms = Armament(close, *self._limits[1:], [(one.bearing, one.arc) for one in weapons[:1]])
        self.bearings = Bearings(world, unit, arms, self.weights, view.turn.round)

    def lines(self, pose: Pose, world: World | None = None) -> list[Line]:
        """`world` is one in which smoke has been laid."""
        lines = []
        for target, there in self._places.items():
            seen = sight(world or self.world, pose, there, target)
            lines.append(Line(target, there, distance(pose, there), seen.clear, seen.cover))
        return lines

    def best_shots(self, pose: Pose, lines: list[Line]) -> dict[str, tuple[float, Gun, int]]:
        """For each member of the crew who would have one from there: its worth, the weapon and the target."""
        best: dict[str, tuple[float, Gun, int]] = {}
        open_lines = [line for line in lines if line.clear and line.metres <= self._limits[-1]]
        unsteady = unsteadiness(self.world, pose) if open_lines and self.posts else 0
        for line in open_lines:
            bearing = bearing_to(pose, line.there)
            for post in self.posts:
                worth = self.weights[line.target] * self._shot(self.unit, post, line.target, line, bearing, unsteady)
                if worth > best.get(post[0].name, (0,))[0]:
                    best[post[0].name] = worth, post[1], line.target
        return best

    def threat(self, lines: list[Line], *, fast: bool, armour: int = 0) -> float:
        """What the enemy's guns would do, if each could turn to bear. `armour` is any that it is about to add."""
        return sum(
            self._shot(line.target, post, self.unit, line, None, self._enemies[line.target][1], (fast, armour))
            for line in lines
            if line.clear and line.target in self._enemies
            for post in self._enemies[line.target][0]
        )

    def _shot(
        self,
        shooter: int,
        post: Post,
        target: int,
        line: Line,
        bearing: float | None,
        unsteady: int,
        guard: tuple[bool, int] | None = None,
    ) -> float:
        world, weapon = self.world, weapon_of(self.world, shooter, post[1])
        if line.metres > reach_of(world, weapon) or (
            bearing is not None and outside_arc(bearing, weapon.bearing, weapon.arc)
        ):
            return 0.0
        band = band_of(line.metres, self._limits)
        if (key := (shooter, post[1].name, target, band, line.cover, unsteady, guard)) not in self._known:
            shot = shot_at(world, shooter, post, target, BANDS[band], cover=line.cover, unsteady=unsteady)
            if guard:
                blow = shot.blow._replace(armour=armour_of(world, target) + guard[1])
                shot = shot._replace(blow=blow, fast=house_of(world).shot.fast * guard[0])
            self._known[key] = _worth(shot, self.stakes[target])
        return self._known[key]


def _weight(world: World, unit: int, target: int) -> float:
    """A structure that no objective names is not worth a shot."""
    return stake(world, unit, target) or float(not world.has(target, Structure))
