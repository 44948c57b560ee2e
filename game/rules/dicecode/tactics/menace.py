"""What a unit could do to another in its next activation, with a move to bring its weapons to bear."""

import math
from functools import lru_cache
from typing import NamedTuple

from game.common.essences import SHOOTER
from game.dice import Code
from game.rules.dicecode.components import Activation, Condition
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Post
from game.rules.dicecode.shot import BANDS, Pull, Sighting
from game.rules.dicecode.speed import can_steer, dice_in_reach, metres_at, top_speeds, turn_limit
from game.rules.dicecode.tactics.matchup import Edges, Matchup, Target, ram_worth
from game.rules.dicecode.tactics.postures import Posture
from game.rules.dicecode.vehicle import has_overshot, is_vehicle
from game.rules.dicecode.weapons import posts, weapon_of
from game.turns.stand_ins import ORIGIN
from game.world.geometry import Path, band_of, bearing_to, distance, outside_arc
from game.world.world import World

BUMPERS = 4.0  # metres by which two hulls meet before their centres would
RINGS, SECTOR = 15, 5  # a target is placed by so many rings to the short range, and by sectors of so many degrees


class Drive(NamedTuple):
    """Metres and degrees: of a move at the speed that it turns at, and at the one that it closes at."""

    cruise: float
    turn: float
    dash: float
    swerve: float


class Field(NamedTuple):
    """A post's field of fire."""

    post: int
    middle: float
    width: float
    reach: float


class Opening(NamedTuple):
    """Each post that could bear, with the band of its shot; and whether a ram could reach."""

    shots: tuple[tuple[int, int], ...]
    ram: bool


class Openings:
    """What a move could bring to bear on each spot. Like units share one."""

    def __init__(self, drive: Drive, fields: tuple[Field, ...], limits: tuple[float, ...]) -> None:
        self._drive, self._fields, self._limits = drive, fields, limits
        self._furthest = max(drive.cruise, drive.dash) + max((one.reach for one in fields), default=BUMPERS)
        self._ring = max(limits[1], self._furthest / 8) / RINGS
        self._openings: dict[int, Opening | None] = {}
        moves = (Path(ORIGIN, drive.cruise, drive.turn * share) for share in (-1, -0.5, 0.5, 1))
        self._stands = {ORIGIN, Path(ORIGIN, drive.dash).end, *(move.end for move in moves)}

    def at(self, metres: float, bearing: float) -> Opening | None:
        if metres > self._furthest:
            return None
        ring, sector = int(metres / self._ring), int(bearing // SECTOR)
        try:
            return self._openings[ring * 360 + sector]
        except KeyError:
            found = self._opening((ring + 0.5) * self._ring, (sector + 0.5) * SECTOR)
            return self._openings.setdefault(ring * 360 + sector, found)

    def _opening(self, metres: float, bearing: float) -> Opening | None:
        there, limits, shots = ORIGIN.point.towards(bearing, metres), self._limits, []
        lines = [(distance(stand, there), bearing_to(stand, there)) for stand in self._stands]
        for post, middle, width, reach in self._fields:
            nearest = min((gap for gap, way in lines if not outside_arc(way, middle, width)), default=math.inf)
            if nearest <= reach:
                # Point-blank takes finer driving than can be counted on.
                shots.append((post, band_of(min(metres, max(nearest, min(reach, limits[1]))), limits)))
        ram = metres <= limits[1] and can_reach(metres, bearing, self._drive.dash, self._drive.swerve)
        return _opening(tuple(shots), ram) if shots or ram else None


_openings, _opening = lru_cache(maxsize=128)(Openings), lru_cache(maxsize=1024)(Opening)


class Threat(NamedTuple):
    """A unit's next activation. It rams at `dash`, if that is anything."""

    openings: Openings
    dash: Code
    haste: float  # the mean of that


def threat_next(world: World, unit: int, posture: Posture) -> Threat:
    """From the speed of that posture."""
    activation = world.find(unit, Activation)
    acting = activation is not None and not activation.ended
    steers = can_steer(world, unit) and (acting or not has_overshot(world, unit))
    return _threat(posture.next_round, steers, world.get(unit, Condition).shaken <= acting)


@lru_cache(maxsize=1024)
def _threat(posture: Posture, steers: bool, fires: bool) -> Threat:
    world, unit, cruise, dash = posture.world, SHOOTER, Code(), Code()
    if steers:
        combat = top_speeds(world, unit)[0]
        cruise, dash = (
            Code(cruising_dice(world, unit)),
            Code(min(dice_in_reach(world, unit)[-1], combat.dice), combat.pips),
        )
    drive = Drive(
        *(one for at in (cruise, dash) for one in (metres_at(world, at), steers * turn_limit(world, unit, at)))
    )
    house, armed = house_of(world), enumerate(posts(world, unit) if fires else ())
    fields = tuple(
        Field(post, *posture.arcs[post], house.bands[weapon_of(world, unit, gun).range])
        for post, (member, gun) in armed
        if member.health > 0 and not gun.destroyed
    )
    return Threat(_openings(drive, fields, house.band_limits), dash, dash.mean * is_vehicle(world, unit))


def menace(
    opening: Opening, threat: Threat, shooter: Target, edges: Edges, target: Target, face: str, cover: bool
) -> float:
    """With the target showing that face."""
    pilots, others = _volley(shooter.posture.firing, edges, target, opening.shots, face, cover)
    if opening.ram and threat.haste > target.posture.speed.mean:
        pilots = max(pilots, ram_worth(shooter, threat.dash, target, face))
    return pilots + others


@lru_cache(maxsize=8192)
def _volley(
    shooter: Posture, edges: Edges, target: Target, shots: tuple[tuple[int, int], ...], face: str, cover: bool
) -> tuple[float, float]:
    """What the pilot's best shot is worth, and the best of each of the others."""
    world, matchup, best = shooter.world, Matchup(shooter, edges, target), dict[str | None, float]()
    for post, band in shots:
        member, gun = posts(world, SHOOTER)[post]
        pulls = map(Pull, range(weapon_of(world, SHOOTER, gun).burst))
        hand = None if member.station is Post.PILOT else member.name
        best[hand] = max(best.get(hand, 0), matchup.worth(post, Sighting(BANDS[band], face, cover), pulls))
    return best.pop(None, 0), sum(best.values())


def can_reach(metres: float, bearing: float, stride: float, turn: float, bumpers: float = BUMPERS) -> bool:
    """Roughly, whether an arc of that length and at most that turn runs into something."""
    if not stride or metres > stride + bumpers:
        return False
    return abs(bearing) <= turn / 2 * metres / stride + math.degrees(math.atan2(bumpers, metres))


def cruising_dice(world: World, unit: int) -> int:
    """As near as it can get to the least speed that makes it a fast target (D12), where it still turns well."""
    reach, combat = dice_in_reach(world, unit), top_speeds(world, unit)[0]
    return max(reach[0], min(house_of(world).fast_target.speed.dice, reach[-1], combat.dice))
