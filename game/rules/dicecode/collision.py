"""The damage of a ram or a collision, and what it does to both drivers (D23, G6)."""

from dataclasses import dataclass

from game.dice import NOTHING, Code, Dice, Request
from game.rules.dicecode.components import Motion
from game.rules.dicecode.control import ControlRoll
from game.rules.dicecode.damage import Protection, armour_of, face_towards, leading_face, lose_hull, wreck_if_holed
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Design, Size
from game.rules.dicecode.vehicle import set_speed, speed_of
from game.text import Message, msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.state import setup_of
from game.world.geometry import Point
from game.world.impact import push_apart
from game.world.records import record
from game.world.units import describe, is_fighting, name_of, pose_of
from game.world.world import World

SIZES = tuple(Size)
SECONDS_A_ROUND = 2


@dataclass(frozen=True, slots=True)
class Blow:
    """What one vehicle takes in an impact."""

    roll: Request
    protection: Protection

    @property
    def dice_shown(self) -> Message:
        return self.protection.dice_shown(self.roll.code)


def blows(world: World, mover: int, obstacle: int) -> dict[int, Blow]:
    """Each rolls the other's speed code; against something still, the mover rolls its own (D23)."""
    speed, front = speed_of(world, mover), armour_of(world, mover, leading_face(world, mover))
    if not is_fighting(world, obstacle):
        return {mover: Blow(_damage(world, mover, speed), Protection(front))}
    steps = SIZES.index(world.get(mover, Design).size) - SIZES.index(world.get(obstacle, Design).size)
    shift = 0 if setup_of(world).strict else steps * house_of(world).ram_size_step
    struck = armour_of(world, obstacle, face_towards(world, pose_of(world, obstacle), pose_of(world, mover)))
    return {
        obstacle: Blow(_damage(world, obstacle, speed), Protection(struck, size_shift=shift)),
        mover: Blow(_damage(world, mover, speed_of(world, obstacle) or speed), Protection(front, size_shift=-shift)),
    }


def _damage(world: World, unit: int, speed: Code) -> Request:
    return Request.plain(msg("To {unit}", unit=name_of(world, unit)), speed, "D23")


def resolve_blow(blow: Blow, dice: Dice) -> int:
    return blow.protection.harm(dice.total(blow.roll))


def smash(draft: Draft, mover: int, obstacle: int) -> tuple[Message, ...]:
    """Deal an impact's damage, push the bodies apart, and say what each lost."""
    world = draft.world
    taken = blows(world, mover, obstacle)
    losses = tuple(lose_hull(world, unit, resolve_blow(blow, draft.dice)) for unit, blow in taken.items())
    shove(world, mover, obstacle)
    return losses


def shove(world: World, mover: int, obstacle: int) -> None:
    """Solids and wrecks stay where they are (G6, G8)."""
    units = [unit for unit in (obstacle, mover) if is_fighting(world, unit)]
    push_apart(world, {unit: _metres_a_second(world, unit) for unit in units})


def _metres_a_second(world: World, unit: int) -> float:
    motion = world.get(unit, Motion)
    speed = motion.speed.mean * house_of(world).metres_per_point / SECONDS_A_ROUND
    return -speed if motion.reversing else speed


def collide(draft: Draft, mover: int, obstacle: int, at: Point) -> None:
    """Any contact but a ram. Both pilots roll for control at the speed they met, and then the mover slows."""
    world = draft.world
    others = [obstacle] if is_fighting(world, obstacle) else []
    title = msg("{unit} runs into {obstacle}", unit=name_of(world, mover), obstacle=describe(world, obstacle))
    losses = smash(draft, mover, obstacle)
    draft.tell(Event(Kind.COLLISION, title, "D23", mover, obstacle, notes=losses, at=at))
    wreck_if_holed(draft, mover, *others)
    limit = house_of(world).after_collision if others else NOTHING
    draft.push(*map(ControlRoll, (mover, *others)), SlowDown(mover, limit))


@record("dicecode.slow_down")
class SlowDown:
    unit: int
    limit: Code

    def run(self, draft: Draft) -> None:
        if speed_of(draft.world, self.unit).mean > self.limit.mean:
            set_speed(draft.world, self.unit, self.limit)
