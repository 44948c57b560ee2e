"""From a damage roll to the screen and the hull (D23, D24)."""

from fractions import Fraction
from typing import NamedTuple

from game.dice import Code
from game.rules.dicecode.components import Condition, Motion, Structure
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Design
from game.rules.dicecode.vehicle import is_on_foot
from game.text import Message, msg
from game.world.geometry import HAIR, Point, Pose, bearing_to
from game.world.units import name_of
from game.world.world import World

# The classes of D23.
PERSON_CLASS, VEHICLE_CLASS, BUILDING_CLASS, ARMOURED_CLASS = 1, 2, 3, 4


class Protection(NamedTuple):
    """What stands between a roll and a hull. `size_shift` is added to ram damage (D23)."""

    armour: int
    power: int = VEHICLE_CLASS
    size_shift: int = 0
    grade: int = VEHICLE_CLASS  # the target's class
    screen: int = 0

    def blow(self, roll: int) -> int:
        return max(0, roll * self.power // self.grade + self.size_shift)

    def drain(self, roll: int) -> int:
        return min(self.screen, self.blow(roll))

    def harm(self, roll: int) -> int:
        return max(0, self.blow(roll) - self.screen - self.armour)

    @property
    def _ratio(self) -> str:
        return "" if self.power == self.grade else f" × {Fraction(self.power, self.grade)}"

    def dice_shown(self, roll: Code) -> Message:
        dice: Message | str = f"{roll}{self._ratio}"
        if self.size_shift:
            dice = msg("{dice}, {shift} for size,", dice=dice, shift=f"{self.size_shift:+}")
        if self.screen:
            return msg(
                "{dice} less screen {screen} and armour {armour}", dice=dice, screen=self.screen, armour=self.armour
            )
        return msg("{dice} less armour {armour}", dice=dice, armour=self.armour)

    def sum_shown(self, roll: int) -> Message:
        working = self._ratio + (f" {self.size_shift:+}" if self.size_shift else "")
        blow, armour = f"{roll}{working} = {self.blow(roll)}" if working else self.blow(roll), self.armour
        if self.screen:
            return msg(
                "{blow} damage against screen {screen} and armour {armour}",
                blow=blow,
                screen=self.screen,
                armour=armour,
            )
        return msg("{blow} damage against armour {armour}", blow=blow, armour=armour)


def class_of(world: World, target: int) -> int:
    """As a target, a vehicle is class 2 whatever its screen (D24)."""
    if structure := world.find(target, Structure):
        return structure.grade
    return PERSON_CLASS if is_on_foot(world, target) else VEHICLE_CLASS


def power_of(world: World, body: int) -> int:
    """What it inflicts in a ram (D23)."""
    return ARMOURED_CLASS if world.get(body, Condition).screen else class_of(world, body)


def protection_of(world: World, target: int, face: str, power: int = VEHICLE_CLASS, size_shift: int = 0) -> Protection:
    armour: int = getattr(world.get(target, Design).armour, face)
    return Protection(armour, power, size_shift, class_of(world, target), world.get(target, Condition).screen)


def face_towards(world: World, pose: Pose, source: Point | Pose) -> str:
    return face_at(bearing_to(pose, source), house_of(world).end_faces)


def face_at(bearing: float, end_faces: float) -> str:
    """The edge of an end counts as that end (G3)."""
    off, half = abs(bearing), end_faces / 2 + HAIR
    return "front" if off <= half else "rear" if 180 - off <= half else "side"


def leading_face(world: World, unit: int) -> str:
    motion = world.get(unit, Motion)
    return "side" if motion.slip else "rear" if motion.reversing else "front"


def take_damage(world: World, target: int, protection: Protection, roll: int) -> Message:
    """Apply a roll, and say what it cost. Follow the event that tells it with `wreck_if_holed`."""
    drain, harm = protection.drain(roll), protection.harm(roll)
    world.change(target, Condition, screen=protection.screen - drain)
    if drain and not harm:
        left = protection.screen - drain
        return msg(
            "The screen of {unit} takes {points} and has {left} left",
            unit=name_of(world, target),
            points=drain,
            left=left,
        )
    return lose_hull(world, target, harm)


def recharge_of(world: World, unit: int) -> int:
    """The points that a screen regains each round, until it fails (D25)."""
    return 0 if world.get(unit, Condition).screen_failed else world.get(unit, Design).recharge


def recharge(world: World, unit: int) -> None:
    if points := recharge_of(world, unit):
        screen = min(world.get(unit, Design).screen, world.get(unit, Condition).screen + points)
        world.change(unit, Condition, screen=screen)


def lose_hull(world: World, unit: int, points: int) -> Message:
    """Past screen and armour. Follow the event that tells it with `wreck_if_holed`."""
    hull, name = world.get(unit, Condition).hull, name_of(world, unit)
    left = max(0, hull - points)
    world.change(unit, Condition, hull=left)
    if not points:
        return msg("{unit} is unharmed", unit=name)
    if is_on_foot(world, unit):
        return msg("{unit} loses {points} health and has {left} left", unit=name, points=hull - left, left=left)
    return msg("{unit} loses {points} hull and has {left} left", unit=name, points=hull - left, left=left)
