"""Who is where in the pack: gaps, bands and lanes (C4)."""

from dataclasses import replace

from game.rules.chase.components import Motion, Role, Shadowing, along_of, role_of
from game.rules.chase.house import house_of
from game.rules.chase.ladders import Band, Lane, Speed
from game.rules.chase.route import Stretch, course_of, obstacles_ahead, offset_of
from game.rules.chase.wording import BANDS
from game.text import Message, msg
from game.turns.orders import IllegalOrder
from game.turns.state import Reserve, Secret, setup_of, unit_named
from game.world.geometry import Path, Pose, band_of
from game.world.sweep import overlapping
from game.world.units import Body, camp_of, enemies_of, fighting, is_fighting, name_of
from game.world.world import World

NUDGES = (0, -3, 3, -6, 6, -9, 9, -14, -20, -28)  # metres, to find room
_BANDS = tuple(Band)


def playing(world: World, role: Role) -> list[int]:
    return [unit for unit, _ in fighting(world) if role_of(world, unit) is role]


def quarries(world: World) -> list[int]:
    return playing(world, Role.QUARRY)


def leader_of(world: World) -> int | None:
    """The leading quarry sets the pace. Should the battle outlast them all, whoever is in front does."""
    units = quarries(world) or [unit for unit, _ in fighting(world)]
    return max(units, key=lambda unit: along_of(world, unit), default=None)


def stretch_of(world: World, unit: int) -> Stretch:
    return course_of(world).stretch_at(along_of(world, unit))


def known_obstacle(world: World, leader: int, speed: Speed) -> int | None:
    """The first that is in plain sight, within a round's advance at that speed."""
    ahead = obstacles_ahead(world, along_of(world, leader) + house_of(world).pace[speed])
    return next((entity for _, entity in ahead if not world.has(entity, Secret)), None)


def gap_between(world: World, one: int, other: int) -> float:
    return abs(along_of(world, one) - along_of(world, other))


def band_at(world: World, metres: float) -> Band:
    return _BANDS[band_of(abs(metres), house_of(world).bands.limits)]


def band_between(world: World, one: int, other: int) -> Band:
    return band_at(world, gap_between(world, one, other))


def enemies_close_to(world: World, unit: int) -> list[int]:
    return [enemy for enemy in enemies_of(world, unit) if band_between(world, unit, enemy) is Band.SHORT]


def gap_in_words(world: World, one: int, other: int) -> Message:
    length = setup_of(world).at_range(gap_between(world, one, other))
    return msg("{band}, {length}", band=BANDS[band_between(world, one, other)], length=length)


def vehicle_named(world: World, word: str) -> int:
    if not is_fighting(world, unit := unit_named(world, word)):
        raise IllegalOrder("unit_out", msg("{unit} is out of the fight", unit=name_of(world, unit)))
    return unit


def enemy_named(world: World, unit: int, word: str) -> int:
    if camp_of(world, target := vehicle_named(world, word)) == camp_of(world, unit):
        raise IllegalOrder("friendly_target", msg("{unit} is on your side", unit=name_of(world, target)))
    return target


def require_band(world: World, unit: int, target: int, furthest: Band, rule: str) -> None:
    if band_between(world, unit, target).rank > furthest.rank:
        reason = msg("{target} is past {band}", target=name_of(world, target), band=BANDS[furthest])
        raise IllegalOrder("out_of_range", reason, rule)


def pose_for(world: World, motion: Motion) -> Pose:
    return course_of(world).line.pose(motion.along, offset_of(motion.lane))


def keep_reserves_up(world: World, front: float) -> None:
    for unit, reserve in world.all(Reserve):
        motion = replace(world.get(unit, Motion), along=max(0.0, front - world.get(unit, Shadowing).behind))
        world.put(unit, motion, Reserve(replace(reserve.body, pose=pose_for(world, motion))))


def is_adrift(world: World, unit: int) -> bool:
    """Past long distance behind: a quarry from the leader, and any other from the last quarry."""
    places = [along_of(world, one) for one in quarries(world)] or [along_of(world, unit)]
    behind = (max if role_of(world, unit) is Role.QUARRY else min)(places) - along_of(world, unit)
    return behind > 0 and band_at(world, behind) is Band.BEYOND


def has_room(world: World, unit: int, motion: Motion) -> bool:
    pose = pose_for(world, motion)
    return setup_of(world).on_map(pose) and overlapping(world, unit, pose) is None


def berth(world: World, unit: int, along: float, *, with_pack: bool = False) -> Motion:
    """The nearest room to a place, in a lane that is clear on the way there if any is. With none, it stays put (G5)."""
    motion = world.get(unit, Motion)
    low, high = sorted((motion.along, along))
    others = (one for one, _ in world.all(Body) if one != unit and not (with_pack and is_fighting(world, one)))
    passed = (other for one in others if (other := world.find(one, Motion)) and low <= other.along <= high)
    taken = {other.lane for other in passed}
    lanes = sorted(Lane, key=lambda lane: (lane in taken, abs(lane.rank - motion.lane.rank)))
    places = (replace(motion, along=along + nudge, lane=lane) for nudge in NUDGES for lane in lanes)
    return next((place for place in places if has_room(world, unit, place)), motion)


def paths_between(world: World, start: Motion, end: Motion) -> tuple[Path, ...]:
    return course_of(world).line.paths(start.along, end.along, (offset_of(start.lane), offset_of(end.lane)))


def relocate(world: World, unit: int, motion: Motion) -> tuple[Path, ...]:
    """Put a vehicle there, and say which way it went."""
    start = world.get(unit, Motion)
    world.put(unit, motion)
    if (start.along, start.lane) != (motion.along, motion.lane):
        world.change(unit, Body, pose=pose_for(world, motion))
    return paths_between(world, start, motion)
