"""The damage of a ram or a collision, and what it does to both drivers (D23, G6)."""

from game.dice import NOTHING, Code, Dice, Request
from game.frozen import frozen
from game.rules.dicecode.components import Motion, Structure
from game.rules.dicecode.control import ControlRoll
from game.rules.dicecode.damage import (
    VEHICLE_CLASS,
    Protection,
    face_towards,
    leading_face,
    power_of,
    protection_of,
    take_damage,
)
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Design, Size
from game.rules.dicecode.speed import metres_at
from game.rules.dicecode.vehicle import at_scale, is_still, is_vehicle, scale_of, set_speed, speed_of
from game.rules.dicecode.wrecks import wreck_if_holed
from game.text import Message, msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.hiding import reveal
from game.turns.naming import describe
from game.turns.state import setup_of
from game.world.geometry import Point
from game.world.impact import push_apart
from game.world.records import record
from game.world.units import is_fighting, is_target, name_of, pose_of
from game.world.world import World

SIZES = tuple(Size)
SECONDS_A_ROUND = 2


@frozen
class Blow:
    """What one vehicle takes in an impact."""

    roll: Request
    protection: Protection

    @property
    def dice_shown(self) -> Message:
        return self.protection.dice_shown(self.roll.code)


def blows(world: World, mover: int, obstacle: int, *, ram: bool = False) -> dict[int, Blow]:
    """Each rolls the other's speed code; against something still, the mover rolls its own (D23)."""
    speed, front = speed_of(world, mover), leading_face(world, mover)
    if not is_target(world, obstacle):
        return {mover: Blow(impact_roll(world, mover, speed), protection_of(world, mover, front))}
    # Outside a declared ram, any solid hits back at power 2 whatever it is.
    mere_solid = world.has(obstacle, Structure) and not ram
    shift = 0 if mere_solid else _size_shift(world, mover, obstacle)
    struck = face_towards(world, pose_of(world, obstacle), pose_of(world, mover))
    dealt = protection_of(world, obstacle, struck, power_of(world, mover), shift * is_vehicle(world, obstacle))
    taken = protection_of(world, mover, front, VEHICLE_CLASS if mere_solid else power_of(world, obstacle), -shift)
    recoil = speed if is_still(world, obstacle) else speed_of(world, obstacle)
    return {
        obstacle: Blow(impact_roll(world, obstacle, speed), dealt),
        mover: Blow(impact_roll(world, mover, recoil), taken),
    }


def _size_shift(world: World, mover: int, obstacle: int) -> int:
    """The Departure of D23."""
    steps = SIZES.index(world.get(mover, Design).size) - SIZES.index(world.get(obstacle, Design).size)
    return 0 if setup_of(world).strict else steps * house_of(world).ram_size_step * scale_of(world)


def impact_roll(world: World, unit: int, speed: Code) -> Request:
    return Request.plain(msg("To {unit}", unit=name_of(world, unit)), at_scale(world, speed), "D23")


def resolve_blow(blow: Blow, dice: Dice) -> int:
    return blow.protection.harm(dice.total(blow.roll))


def exchange_blows(draft: Draft, mover: int, obstacle: int, *, ram: bool) -> tuple[Message, ...]:
    """Deal an impact's damage, and say what each lost."""
    losses = []
    for unit, blow in blows(draft.world, mover, obstacle, ram=ram).items():
        with draft.dice.harming(unit):
            losses.append(take_damage(draft.world, unit, blow.protection, draft.dice.total(blow.roll)))
    return tuple(losses)


def smash(draft: Draft, mover: int, obstacle: int, *, ram: bool = False) -> tuple[Message, ...]:
    losses = exchange_blows(draft, mover, obstacle, ram=ram)
    shove(draft.world, mover, obstacle)
    return losses


def shove(world: World, mover: int, obstacle: int) -> None:
    """Solids and wrecks stay where they are (G6, G8)."""
    units = [unit for unit in (obstacle, mover) if is_fighting(world, unit)]
    push_apart(world, {unit: _metres_a_second(world, unit) for unit in units})


def _metres_a_second(world: World, unit: int) -> float:
    motion = world.get(unit, Motion)
    speed = metres_at(world, motion.speed) / SECONDS_A_ROUND
    return -speed if motion.reversing else speed


def collide(draft: Draft, mover: int, obstacle: int, at: Point) -> None:
    """Any contact but a ram. Both pilots roll for control at the speed they met, and then the mover slows."""
    world = draft.world
    reveal(draft, mover, obstacle)
    others = [obstacle] if is_fighting(world, obstacle) else []
    title = msg("{unit} runs into {obstacle}", unit=name_of(world, mover), obstacle=describe(world, obstacle))
    losses = smash(draft, mover, obstacle)
    draft.tell(Event(Kind.COLLISION, title, "D23", mover, obstacle, notes=losses, at=at))
    wreck_if_holed(draft, mover, obstacle)
    limit = house_of(world).after_collision if others else NOTHING
    draft.push(*map(ControlRoll, (mover, *others)), SlowDown(mover, limit))


@record("dicecode.slow_down")
class SlowDown:
    unit: int
    limit: Code

    def run(self, draft: Draft) -> None:
        if is_fighting(draft.world, self.unit) and speed_of(draft.world, self.unit).mean > self.limit.mean:
            set_speed(draft.world, self.unit, self.limit)
