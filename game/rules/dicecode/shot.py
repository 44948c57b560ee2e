"""One shot: whether it can be taken, its dice, and how they are read (D11 to D17)."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from game.dice import NOTHING, Chances, Code, Contest, Dice, Modifier, Request, explore
from game.rules.dicecode.components import Gun, Member
from game.rules.dicecode.damage import Protection, armour_of, face_towards
from game.rules.dicecode.evasion import VERY_EASY, Defence, defence_of
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Band, Design, Mount, Post, Weapon
from game.rules.dicecode.vehicle import handling_of, impaired, is_still, itemised, speed_of, wounds
from game.rules.dicecode.wording import RANGES, SIZES
from game.text import msg
from game.turns.orders import IllegalOrder, Sketch
from game.turns.state import setup_of
from game.world.geometry import Pose, band_of, bearing_to, distance, outside_arc, signed
from game.world.sight import sight
from game.world.units import describe, pose_of
from game.world.world import World

BANDS = tuple(Band)


class Sighting(NamedTuple):
    """All that position adds to a shot."""

    band: Band
    face: str
    cover: bool


@dataclass(frozen=True, slots=True)
class Shot:
    attack: Request
    defence: Defence
    damage: Request
    protection: Protection


class Strike(NamedTuple):
    contest: Contest
    roll: int = 0  # of damage, already halved on a half hit
    harm: int = 0
    special: bool = False


def resolve_shot(shot: Shot, dice: Dice) -> Strike:
    """Roll one shot. A tie with the evasion is a half hit, with no special damage (D13)."""
    if shot.defence is None:
        contest = Contest.WON if dice.reaches(shot.attack, VERY_EASY) else Contest.LOST
    else:
        contest = dice.opposed(shot.attack, shot.defence)
    match contest:
        case Contest.WON:
            roll, six = dice.total_showing(shot.damage, 6)
            harm = shot.protection.harm(roll)
            return Strike(contest, roll, harm, special=six and harm > 0)
        case Contest.TIED:
            roll = dice.total(shot.damage) // 2
            return Strike(contest, roll, shot.protection.harm(roll))
        case Contest.LOST:
            return Strike(contest)


@lru_cache(maxsize=4096)
def shot_chances(shot: Shot) -> Chances[Strike]:
    return explore(lambda dice: resolve_shot(shot, dice)._replace(roll=0))


@lru_cache(maxsize=256)
def burst_chances(shots: tuple[Shot, ...]) -> Chances[Strike]:
    """The best result among several shots, and all their harm. They face one and the same evasion (D14)."""
    first, *rest = shots
    if rest and isinstance(evasion := first.defence, Request):
        totals = explore(lambda dice: dice.total(evasion))
        return totals.then(lambda total: _summed([replace(shot, defence=total) for shot in shots]))
    return _summed(list(shots))


def _summed(shots: list[Shot]) -> Chances[Strike]:
    chances = shot_chances(shots.pop())
    for shot in shots:
        chances = chances.combine(shot_chances(shot), _together)
    return chances


def _together(a: Strike, b: Strike) -> Strike:
    return Strike(max(a.contest, b.contest), 0, a.harm + b.harm, a.special or b.special)


def weapon_of(world: World, unit: int, gun: Gun) -> Weapon:
    return world.get(unit, Design).weapons[gun.name]


def arc_of(world: World, unit: int, gun: Gun) -> tuple[float, float]:
    """The arc's middle bearing and its width. A jammed turret keeps what it has near where it points (D25)."""
    weapon = weapon_of(world, unit, gun)
    if not gun.jammed:
        return weapon.bearing, weapon.arc
    width = min(weapon.arc, house_of(world).jammed_arc)
    slack = 180 if weapon.arc == 360 else (weapon.arc - width) / 2
    return weapon.bearing + max(-slack, min(slack, signed(gun.bearing - weapon.bearing))), width


def take_sighting(world: World, unit: int, gun: Gun, target: int, pose: Pose | None = None) -> Sighting:
    """Check range, arc and sight, from `pose` or from where the vehicle is (G2 to G4). Raises `IllegalOrder`."""
    start, end, house = pose or pose_of(world, unit), pose_of(world, target), house_of(world)
    metres, last = distance(start, end), weapon_of(world, unit, gun).range
    if (band := band_of(metres, house.band_limits)) > BANDS.index(last):
        reach = house.bands[last]
        edge = start.point.part_way(end.point, reach / metres)
        reason = msg("{metres} m out of range", metres=_shortfall(metres - reach))
        raise IllegalOrder("out_of_range", reason, "D12", Sketch(at=edge))
    middle, width = arc_of(world, unit, gun)
    bearing = bearing_to(start, end)
    if degrees := outside_arc(bearing, middle, width):
        side = width / 2 if signed(bearing - middle) > 0 else -width / 2
        reason = msg("{degrees}° outside the arc", degrees=_shortfall(degrees))
        raise IllegalOrder("out_of_arc", reason, "D11", Sketch(arc_edge=start.heading + middle + side))
    line = sight(world, start, end)
    if line.blocker is not None:
        reason = msg("blocked by {obstacle}", obstacle=describe(world, line.blocker))
        raise IllegalOrder("no_sight", reason, "G4", Sketch(obstacle=line.blocker, at=line.blocked_at))
    return Sighting(BANDS[band], face_towards(world, end, start), line.cover)


def _shortfall(amount: float) -> float:
    """Rounded for reading, but never down to nothing."""
    return float(round(amount)) if amount >= 1 else max(0.1, round(amount, 1))


def needs_motion(world: World, unit: int, member: Member, gun: Gun) -> bool:
    """A pilot lays a fixed weapon by steering, so cannot fire it while still (D11)."""
    return member.station is Post.PILOT and weapon_of(world, unit, gun).mount is Mount.FIXED


def line_up(world: World, unit: int, member: Member, gun: Gun, target: int, seen: Sighting, nth: int = 0) -> Shot:
    """Reduce a position to one shot's dice. `nth` counts the shots already fired in this burst."""
    house, weapon, size = house_of(world), weapon_of(world, unit, gun), world.get(target, Design).size
    streak = min(dict(member.streaks).get(target, 0), member.will.dice)
    items = itemised(
        Modifier(msg("Gunnery"), member.gunnery, "D11"),
        Modifier(msg("Accuracy"), weapon.accuracy, "D11"),
        _handling(world, unit, member, gun),
        Modifier(RANGES[seen.band], house.range[seen.band], "D12"),
        Modifier(SIZES[size], house.size[size], "D12"),
        _target_speed(world, target),
        Modifier(msg("Cover"), house.cover, "D12") if seen.cover else None,
        Modifier(msg("Aimed"), Code(1), "D16") if member.aimed == target else None,
        Modifier(msg("Sustained fire"), Code(pips=streak), "D17"),
        Modifier(msg("Later in the burst"), sum([house.burst] * nth, NOTHING), "D15"),
        Modifier(msg("Damaged weapon"), impaired(world), "D25") if gun.damaged else None,
        wounds(world, member),
    )
    return Shot(
        Request(msg("Attack"), "D11", items, unit),
        defence_of(world, target),
        Request.plain(msg("Damage"), weapon.damage, "D24", unit),
        Protection(armour_of(world, target, seen.face), weapon.power),
    )


def _handling(world: World, unit: int, member: Member, gun: Gun) -> Modifier | None:
    """The table of D11. A pilot at a turret takes the better of the two."""
    weapon, options = weapon_of(world, unit, gun), []
    if weapon.mount is Mount.TURRET:
        # A jam takes away a turret's bonus, never its penalty (D25).
        handling = NOTHING if gun.jammed and weapon.handling.mean > 0 else weapon.handling
        options.append(Modifier(msg("Turret handling"), handling, "D11"))
    if member.station is Post.PILOT and not is_still(world, unit):
        options.append(Modifier(msg("Handling"), handling_of(world, unit), "D11"))
    return max(options, key=lambda option: option.value.mean, default=None)


def _target_speed(world: World, target: int) -> Modifier | None:
    """The Departure of D12."""
    house, dice = house_of(world), speed_of(world, target).dice
    if setup_of(world).strict:
        return None
    if dice <= house.slow_target.speed.dice:
        return Modifier(msg("Slow target"), house.slow_target.modifier, "D12")
    return (
        Modifier(msg("Fast target"), house.fast_target.modifier, "D12")
        if dice >= house.fast_target.speed.dice
        else None
    )
