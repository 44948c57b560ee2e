"""From a damage roll to the hull (D24)."""

from typing import NamedTuple

from game.dice import Code
from game.rules.dicecode.components import Condition, Motion
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Design
from game.text import Message, msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.world.geometry import Point, Pose, bearing_to, outside_arc
from game.world.units import Fate, Out, is_fighting, name_of, pose_of
from game.world.world import World

VEHICLE_CLASS = 2  # D23


class Protection(NamedTuple):
    """What stands between a roll and a hull. `size_shift` is added to ram damage (D23)."""

    armour: int
    power: int = VEHICLE_CLASS
    size_shift: int = 0

    def harm(self, roll: int) -> int:
        return max(0, roll * self.power // VEHICLE_CLASS + self.size_shift - self.armour)

    def dice_shown(self, roll: Code) -> Message:
        power = "" if self.power == VEHICLE_CLASS else f" × {self.power}/{VEHICLE_CLASS}"
        dice = f"{roll}{power}"
        if self.size_shift:
            return msg(
                "{dice}, {shift} for size, less armour {armour}",
                dice=dice,
                shift=f"{self.size_shift:+}",
                armour=self.armour,
            )
        return msg("{dice} less armour {armour}", dice=dice, armour=self.armour)

    def sum_shown(self, roll: int) -> Message:
        blow = roll * self.power // VEHICLE_CLASS + self.size_shift
        return msg("{blow} damage against armour {armour}", blow=max(0, blow), armour=self.armour)


def face_towards(world: World, pose: Pose, source: Point | Pose) -> str:
    bearing, width = bearing_to(pose, source), house_of(world).end_faces
    if not outside_arc(bearing, 0, width):
        return "front"
    return "side" if outside_arc(bearing, 180, width) else "rear"


def leading_face(world: World, unit: int) -> str:
    return "rear" if world.get(unit, Motion).reversing else "front"


def armour_of(world: World, unit: int, face: str) -> int:
    armour: int = getattr(world.get(unit, Design).armour, face)
    return armour


def lose_hull(world: World, unit: int, points: int) -> Message:
    """Take points off a hull, and say so. Follow the event that tells it with `wreck_if_holed`."""
    hull, name = world.get(unit, Condition).hull, name_of(world, unit)
    left = max(0, hull - points)
    world.change(unit, Condition, hull=left)
    if not points:
        return msg("{unit} is unharmed", unit=name)
    return msg("{unit} loses {points} hull and has {left} left", unit=name, points=hull - left, left=left)


def wreck_if_holed(draft: Draft, *units: int) -> None:
    """A vehicle with no hull left stays where it is, as a solid wreck (G8)."""
    world = draft.world
    for unit in units:
        if is_fighting(world, unit) and not world.get(unit, Condition).hull:
            world.put(unit, Out(Fate.DESTROYED), Motion())
            title = msg("{unit} is destroyed", unit=name_of(world, unit))
            draft.tell(Event(Kind.DESTROYED, title, "D24", unit, at=pose_of(world, unit).point))
