"""What a unit could do to another in its next activation, with a move to bring its weapons to bear."""

import math
from functools import lru_cache

from game.dice import Code
from game.rules.dicecode.components import Activation, Condition
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Post
from game.rules.dicecode.shot import BANDS, Pull, Sighting
from game.rules.dicecode.speed import can_steer, dice_in_reach, metres_at, top_speeds, turn_limit
from game.rules.dicecode.tactics.matchup import Matchup
from game.rules.dicecode.vehicle import has_overshot, is_vehicle
from game.rules.dicecode.weapons import arc_of, posts, weapon_of
from game.world.geometry import Path, Pose, band_of
from game.world.world import World, fact

BUMPERS = 4.0  # metres by which two hulls meet before their centres would
# A place that a move can reach, in metres east and south of a unit heading north, and the way a weapon points there.
Stand = tuple[float, float, float, float]


class Armament:
    """Where a unit's weapons could point after its next move, from the speed that it has in `world`."""

    def __init__(self, world: World, unit: int) -> None:
        house, (cruise, self.dash) = house_of(world), _speeds(world, unit)
        self.turn, self.stride = turn_limit(world, unit, self.dash), metres_at(world, self.dash)
        self.rams, self.limits = is_vehicle(world, unit), house.band_limits
        moves = (metres_at(world, cruise), turn_limit(world, unit, cruise), self.stride)
        self.guns = []
        for member, gun in () if _holds_fire(world, unit) else posts(world, unit):
            if member.health > 0 and not gun.destroyed:
                (middle, width), weapon = arc_of(world, unit, gun), weapon_of(world, unit, gun)
                edge, pulls = math.cos(math.radians(width / 2)) - 1e-9, [Pull(nth) for nth in range(weapon.burst)]
                post = Post.PILOT if member.station is Post.PILOT else member.name
                self.guns.append((post, member, gun, pulls, house.bands[weapon.range], edge, _stands(*moves, middle)))


@fact
def armament_next(world: World, unit: int) -> Armament:
    return Armament(world, unit)


class Menace:
    """Against a target at the speed `fleeing`."""

    def __init__(self, armament: Armament, matchup: Matchup, fleeing: Code) -> None:
        self._armament, self._matchup, self._fleeing = armament, matchup, fleeing
        self._rams = armament.rams and armament.dash.mean > fleeing.mean
        self._worths: dict[tuple[object, ...], float] = {}

    def at(self, metres: float, bearing: float, face: str, cover: bool = False) -> float:
        """With the target so far off, on that bearing, and showing that face."""
        best: dict[str, float] = {}
        angle, armament = math.radians(bearing), self._armament
        x, y, limits = metres * math.sin(angle), -metres * math.cos(angle), armament.limits
        for post, member, gun, pulls, reach, edge, stands in armament.guns:
            nearest = math.inf
            for east, south, dx, dy in stands:
                gap = math.hypot(across := x - east, down := y - south)
                if gap < nearest and across * dx + down * dy >= edge * gap:
                    nearest = gap
                    if gap <= limits[1] and gap <= reach:
                        break  # point-blank takes finer driving than can be counted on
            if nearest <= reach:
                band = band_of(min(metres, max(nearest, limits[1])), limits)
                if (worth := self._worths.get(key := (post, gun.name, band, face, cover))) is None:
                    seen = Sighting(BANDS[band], face, cover)
                    worth = self._worths[key] = self._matchup.worth(member, gun, seen, pulls, self._fleeing)
                if worth > best.get(post, 0):
                    best[post] = worth
        if self._rams and metres <= limits[1] and can_reach(metres, bearing, armament.stride, armament.turn):
            best[Post.PILOT] = max(best.get(Post.PILOT, 0), self._ram(face))
        return sum(best.values())

    def _ram(self, face: str) -> float:
        if (key := (face,)) not in self._worths:
            self._worths[key] = self._matchup.ram(self._armament.dash, self._fleeing, face)
        return self._worths[key]


def can_reach(metres: float, bearing: float, stride: float, turn: float, bumpers: float = BUMPERS) -> bool:
    """Roughly, whether an arc of that length and at most that turn runs into something."""
    if not stride or metres > stride + bumpers:
        return False
    return abs(bearing) <= turn / 2 * metres / stride + math.degrees(math.atan2(bumpers, metres))


def cruising_dice(world: World, unit: int) -> int:
    """As near as it can get to the least speed that makes it a fast target (D12), where it still turns well."""
    reach, combat = dice_in_reach(world, unit), top_speeds(world, unit)[0]
    return max(reach[0], min(house_of(world).fast_target.speed.dice, reach[-1], combat.dice))


def _speeds(world: World, unit: int) -> tuple[Code, Code]:
    """To turn at, and to close at. Nothing, if it cannot choose its way."""
    if not can_steer(world, unit) or (has_overshot(world, unit) and not _is_acting(world, unit)):
        return Code(), Code()
    combat = top_speeds(world, unit)[0]
    return Code(cruising_dice(world, unit)), Code(min(dice_in_reach(world, unit)[-1], combat.dice), combat.pips)


def _is_acting(world: World, unit: int) -> bool:
    activation = world.find(unit, Activation)
    return activation is not None and not activation.ended


def _holds_fire(world: World, unit: int) -> bool:
    return world.get(unit, Condition).shaken > _is_acting(world, unit)


@lru_cache(maxsize=256)
def _stands(cruise: float, turn: float, dash: float, bearing: float) -> tuple[Stand, ...]:
    start = Pose(0, 0, 0)
    poses = {start, Path(start, dash).end, *(Path(start, cruise, turn * share).end for share in (-1, -0.5, 0.5, 1))}
    angles = ((pose, math.radians(pose.heading + bearing)) for pose in poses)
    return tuple((pose.x, pose.y, math.sin(angle), -math.cos(angle)) for pose, angle in angles)
