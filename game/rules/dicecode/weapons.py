"""Who can fire what, and which way it points (D3, D11, D15, D25)."""

from game.rules.dicecode.components import Condition, Crew, Gun, Member, Stance
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Arm, Design, Mount, Post, Weapon
from game.rules.dicecode.speed import action_refusal
from game.rules.dicecode.vehicle import change_gun, gun_of, is_on_foot, is_still
from game.text import msg
from game.turns.orders import IllegalOrder
from game.world.geometry import Point, Pose, bearing_to, heading_to, signed
from game.world.units import Body, Hidden, is_target, pose_of
from game.world.world import World, fact


@fact
def posts(world: World, unit: int) -> tuple[tuple[Member, Gun], ...]:
    """Each person aboard, with each weapon that they can fire from where they are."""
    return tuple(
        (member, gun) for member in world.get(unit, Crew).members for gun in guns_in_reach(world, unit, member)
    )


def guns_in_reach(world: World, unit: int, member: Member) -> list[Gun]:
    """Only passengers and people on foot have a hand free for a personal weapon."""
    mounted = [gun_of(world, unit, name) for name in member.weapons]
    return [*mounted, *member.kit] if member.station is Post.PASSENGER or is_on_foot(world, unit) else mounted


def weapon_of(world: World, unit: int, gun: Gun) -> Arm:
    return gun.carried or mounting_of(world, unit, gun)


def mounting_of(world: World, unit: int, gun: Gun) -> Weapon:
    return world.get(unit, Design).weapons[gun.name]


def is_turret(world: World, unit: int, gun: Gun) -> bool:
    return not gun.carried and mounting_of(world, unit, gun).mount is Mount.TURRET


def arc_of(world: World, unit: int, gun: Gun) -> tuple[float, float]:
    """The arc's middle bearing and its width. A jammed turret keeps what it has near where it points (D25)."""
    if gun.carried or ((stance := world.find(unit, Stance)) and stance.all_round):
        return 0, 360
    weapon = mounting_of(world, unit, gun)
    if not gun.jammed:
        return weapon.bearing, weapon.arc
    width = min(weapon.arc, house_of(world).jammed_arc)
    return _within(weapon, gun.bearing, width), width


def _within(weapon: Weapon, bearing: float, width: float = 0) -> float:
    """The nearest bearing about which so many degrees lie inside a weapon's arc."""
    slack = 180 if weapon.arc == 360 else (weapon.arc - width) / 2
    return weapon.bearing + max(-slack, min(slack, signed(bearing - weapon.bearing)))


def pointing(world: World, unit: int, gun: Gun) -> float:
    """A turret follows its last target, as far as its arc allows."""
    target = gun.tracking
    if target is None or not (is_target(world, unit) and is_target(world, target)) or world.has(target, Hidden):
        return gun.bearing
    return _laid_on(world, unit, gun, pose_of(world, target))


def _laid_on(world: World, unit: int, gun: Gun, at: Point | Pose) -> float:
    return round(signed(_within(mounting_of(world, unit, gun), bearing_to(pose_of(world, unit), at))), 1)


def train(world: World, unit: int, gun: Gun, at: Point | Pose, target: int | None) -> None:
    """Swing a turret, or turn a person, towards what it is about to shoot."""
    if is_on_foot(world, unit):
        pose = pose_of(world, unit)
        world.change(unit, Body, pose=pose._replace(heading=round(heading_to(pose, at), 1)))
    elif is_turret(world, unit, gun) and not gun.jammed:
        change_gun(world, unit, gun.name, bearing=_laid_on(world, unit, gun, at), tracking=target)


def seize(world: World, unit: int, gun: Gun, **faults: bool) -> None:
    """A turret that is hit stays where it points."""
    change_gun(world, unit, gun.name, bearing=pointing(world, unit, gun), tracking=None, **faults)


def needs_motion(world: World, unit: int, member: Member, gun: Gun) -> bool:
    """A pilot lays a fixed weapon by steering, so cannot fire it while still (D11)."""
    return member.station is Post.PILOT and not gun.carried and not is_turret(world, unit, gun)


def trigger_refusal(world: World, unit: int, member: Member, gun: Gun, *, aiming: bool = False) -> IllegalOrder | None:
    """Why someone cannot fire a weapon now, wherever the target is."""
    if gun.destroyed:
        return IllegalOrder("weapon_destroyed", msg("{weapon} is destroyed", weapon=gun.name), "D25")
    if world.get(unit, Condition).shaken:
        return IllegalOrder("shaken", msg("nobody fires after losing control"), "D27")
    if (aiming or not member.linking or gun.carried) and (refusal := action_refusal(world, unit, member)):
        return refusal
    # An automatic weapon can fire again in other hands, but fire control gives one shot from each.
    if gun.fired and not aiming and (weapon_of(world, unit, gun).burst == 1 or member.linking):
        return IllegalOrder("already_fired", msg("{weapon} has already fired this round", weapon=gun.name), "D15")
    if needs_motion(world, unit, member, gun) and is_still(world, unit):
        return IllegalOrder("vehicle_still", msg("a pilot cannot fire a fixed weapon while still"), "D11")
    return None


def burst_length(world: World, unit: int, member: Member, gun: Gun) -> int:
    return 1 if member.linking else weapon_of(world, unit, gun).burst


def snap_refusal(world: World, unit: int, member: Member, gun: Gun) -> IllegalOrder | None:
    if weapon_of(world, unit, gun).burst > 1:
        return IllegalOrder("automatic", msg("an automatic weapon fires bursts, not snap shots"), "D19")
    return action_refusal(world, unit, member)
