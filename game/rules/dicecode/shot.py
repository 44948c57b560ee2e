"""One shot: whether it can be taken, and its dice (D11, D12, D16, D17)."""

from typing import NamedTuple

from game.common.aiming import require_arc, require_range, require_sight
from game.dice import NOTHING, Code, Modifier, Request, itemised
from game.rules.dicecode.components import Gun, Member, Stance
from game.rules.dicecode.damage import face_towards, protection_of
from game.rules.dicecode.evasion import defence_of
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import BASIC_SKILLS, UNTRAINED, Arm, Band, Design, Post
from game.rules.dicecode.strike import Payload, Shot
from game.rules.dicecode.vehicle import handling_of, impaired, is_still, is_vehicle, speed_of, wounds
from game.rules.dicecode.weapons import arc_of, is_turret, mounting_of, weapon_of
from game.rules.dicecode.wording import RANGES, SIZES, SKILLS
from game.text import msg
from game.turns.orders import look_up
from game.turns.rulings import ruled
from game.turns.state import setup_of
from game.world.geometry import Point, Pose, band_of, distance
from game.world.units import pose_of
from game.world.world import World, fact

BANDS = tuple(Band)
# What is shot at: a unit or a landmark, or for an explosive, a point.
Mark = int | Point


class Sighting(NamedTuple):
    """All that position adds to a shot."""

    band: Band
    face: str
    cover: bool
    abeam: bool = False  # neither ahead of the shooter nor astern


class Pull(NamedTuple):
    """How a trigger is pulled. `nth` counts the shots already fired in the burst."""

    nth: int = 0
    snap: bool = False


PLAIN = Pull()


def place_of(world: World, mark: Mark) -> Pose:
    return Pose(*mark, 0) if isinstance(mark, Point) else pose_of(world, mark)


def band_between(world: World, a: Point | Pose, b: Point | Pose) -> int:
    return band_of(distance(a, b), house_of(world).band_limits)


def take_sighting(world: World, unit: int, gun: Gun, mark: Mark, pose: Pose | None = None) -> Sighting:
    """Check range, arc and sight, from `pose` or from where the vehicle is (G2 to G4). Raises `IllegalOrder`."""
    start, end, last = pose or pose_of(world, unit), place_of(world, mark), weapon_of(world, unit, gun).range
    require_range(world, start, end, house_of(world).bands[last], "D12")
    require_arc(start, end, *arc_of(world, unit, gun), "D11")
    line = require_sight(world, start, end, None if isinstance(mark, Point) else mark)
    band = BANDS[band_between(world, start, end)]
    return Sighting(band, face_towards(world, end, start), line.cover, face_towards(world, start, end) == "side")


def line_up(world: World, unit: int, member: Member, gun: Gun, target: int, seen: Sighting, pull: Pull = PLAIN) -> Shot:
    """Reduce a position to one shot's dice."""
    weapon = weapon_of(world, unit, gun)
    attack = attack_roll(world, unit, member, gun, target, seen, pull)
    return shot_at(world, attack, target, seen.face, weapon, weapon.damage)


def shot_at(world: World, attack: Request, target: int, face: str, weapon: Arm, damage: Code) -> Shot:
    roll = Request.plain(msg("Damage"), damage, "D24", attack.unit)
    payload = Payload(roll, protection_of(world, target, face, weapon.power), is_vehicle(world, target))
    return Shot(attack, defence_of(world, target), payload, explosive=bool(weapon.blast))


def attack_roll(world: World, unit: int, member: Member, gun: Gun, mark: Mark, seen: Sighting, pull: Pull) -> Request:
    """An explosive has one roll for all it catches, so no target's size or speed counts in it (D20)."""
    house, weapon, stance = house_of(world), weapon_of(world, unit, gun), world.find(unit, Stance)
    streak = 0 if isinstance(mark, Point) else min(dict(member.streaks).get(mark, 0), member.will.dice)
    items = itemised(
        _skill(member, gun),
        Modifier(msg("Accuracy"), weapon.accuracy, "D11"),
        _handling(world, unit, member, gun),
        Modifier(RANGES[seen.band], house.range[seen.band], "D12"),
        *(() if weapon.blast or isinstance(mark, Point) else _as_a_target(world, mark)),
        Modifier(msg("Cover"), house.cover, "D12") if seen.cover else None,
        Modifier(msg("Aimed"), Code(1), "D16") if member.aimed == mark else None,
        Modifier(msg("Sustained fire"), Code(pips=streak), "D17") if streak else None,
        Modifier(msg("Later in the burst"), sum([house.burst] * pull.nth, NOTHING), "D15") if pull.nth else None,
        Modifier(stance.label, stance.shots, stance.rule) if stance and (seen.abeam or not stance.only_abeam) else None,
        Modifier(msg("Damaged weapon"), impaired(world), "D25") if gun.damaged else None,
        wounds(world, member),
        *ruled(world, unit, "fire"),
    )
    return Request(
        msg("Snap shot") if pull.snap else msg("Attack"), "D19" if pull.snap else "D11", items, unit, pull.snap
    )


def _skill(member: Member, gun: Gun) -> Modifier:
    """A personal weapon is rolled on the skill it names. One left out is 2D (D3)."""
    if not gun.carried:
        return Modifier(SKILLS["gunnery"], member.gunnery, "D11")
    word, skills = gun.carried.skill, dict(member.skills)
    if name := look_up(word, skills):
        return Modifier(msg("{skill}", skill=name), skills[name], "D3")
    if name := look_up(word, BASIC_SKILLS):
        return Modifier(SKILLS[name], getattr(member, name), "D3")
    return Modifier(msg("{skill}", skill=word), UNTRAINED, "D3")


def _handling(world: World, unit: int, member: Member, gun: Gun) -> Modifier | None:
    """The table of D11. A pilot at a turret takes the better of the two."""
    options = []
    if is_turret(world, unit, gun):
        handling = mounting_of(world, unit, gun).handling
        # A jam takes away a turret's bonus, never its penalty (D25).
        options.append(
            Modifier(msg("Turret handling"), NOTHING if gun.jammed and handling.mean > 0 else handling, "D11")
        )
    if member.station is Post.PILOT and not gun.carried and not is_still(world, unit):
        options.append(Modifier(msg("Handling"), handling_of(world, unit), "D11"))
    return options[0] if len(options) == 1 else max(options, key=lambda option: option.value.mean, default=None)


@fact
def _as_a_target(world: World, target: int) -> tuple[Modifier, ...]:
    size = world.get(target, Design).size
    return itemised(Modifier(SIZES[size], house_of(world).size[size], "D12"), _target_speed(world, target))


def _target_speed(world: World, target: int) -> Modifier | None:
    """The Departure of D12."""
    house, dice = house_of(world), speed_of(world, target).dice
    if setup_of(world).strict or not is_vehicle(world, target):
        return None
    if dice <= house.slow_target.speed.dice:
        return Modifier(msg("Slow target"), house.slow_target.modifier, "D12")
    if dice >= house.fast_target.speed.dice:
        return Modifier(msg("Fast target"), house.fast_target.modifier, "D12")
    return None
