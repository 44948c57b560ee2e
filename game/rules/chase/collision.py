"""What a collision does (C11)."""

from enum import StrEnum
from typing import NamedTuple

from game.rules.chase.components import Motion, along_of, speed_of
from game.rules.chase.damage import protection_of, retire_if_done, suffer
from game.rules.chase.house import house_of
from game.rules.chase.ladders import Lane, Peril, Speed
from game.rules.chase.models import Design
from game.rules.chase.pack import stretch_of
from game.rules.chase.route import course_of
from game.rules.chase.wording import PERILS
from game.text import Message, msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.hiding import reveal
from game.turns.state import BATTLE
from game.world.records import record
from game.world.units import Body, is_fighting, name_of, pose_of
from game.world.world import World

DAMAGE_A_STEP = 2
TRAFFIC_SPEED = Speed.SLOW


class Angle(StrEnum):
    HEAD_ON = "head-on"
    SIDE = "side"
    BEHIND = "behind"


ANGLES = {Angle.HEAD_ON: msg("head-on"), Angle.SIDE: msg("side on"), Angle.BEHIND: msg("nose to tail")}


class Mass(NamedTuple):
    resistance: int
    speed: Speed


def collision_damage(own: Mass, other: Mass, angle: Angle) -> int:
    """What `own` takes, before its armour and resistance."""
    taken, dealt = 2 * other.resistance + 1, 2 * own.resistance + 1
    base = {Angle.SIDE: taken, Angle.HEAD_ON: taken + dealt, Angle.BEHIND: abs(taken - dealt)}[angle]
    return base + DAMAGE_A_STEP * abs(own.speed.rank - other.speed.rank)


def mass_of(world: World, unit: int) -> Mass:
    return Mass(world.get(unit, Design).resistance, speed_of(world, unit))


def mass_in_the_way(world: World, peril: Peril | None) -> Mass:
    resistance = house_of(world).resistance
    return Mass(resistance[peril], Speed.STOPPED) if peril else Mass(resistance.traffic, TRAFFIC_SPEED)


def bump(world: World, unit: int, peril: Peril | None) -> tuple[int, Angle]:
    """Running into an obstacle, which lies across the road, or else into the traffic."""
    angle = Angle.SIDE
    if not peril:
        angle = Angle.SIDE if course_of(world).line.bends_at(along_of(world, unit)) else Angle.BEHIND
        angle = Angle.HEAD_ON if stretch_of(world, unit).oncoming else angle
    return collision_damage(mass_of(world, unit), mass_in_the_way(world, peril), angle), angle


def run_into(draft: Draft, unit: int, peril: Peril | None, damage: int, angle: Angle) -> None:
    world, obstacle = draft.world, PERILS[peril] if peril else msg("the traffic")
    title = msg("{unit} hits {obstacle}, {angle}", unit=name_of(world, unit), obstacle=obstacle, angle=ANGLES[angle])
    pose, note = pose_of(world, unit), _dent(draft, unit, damage)
    bow = pose.point.towards(pose.heading, world.get(unit, Body).length / 2)
    draft.tell(Event(Kind.COLLISION, title, "C11", unit, notes=(note,), at=bow))
    retire_if_done(draft, unit)


@record("chase.contact")
class Contact:
    """One of the two in a ram has not avoided the other (C7)."""


@record("chase.impact")
class Impact:
    """The collision that a ram threatens, reckoned at the speeds that the two had when it was made."""

    unit: int
    target: int
    angle: Angle
    taken: int
    dealt: int

    @staticmethod
    def between(world: World, unit: int, target: int, lane: Lane | None = None) -> "Impact":
        """From the unit's own lane, unless another is given."""
        in_line = (lane or world.get(unit, Motion).lane) is world.get(target, Motion).lane
        angle, own, other = Angle.BEHIND if in_line else Angle.SIDE, mass_of(world, unit), mass_of(world, target)
        return Impact(unit, target, angle, collision_damage(own, other, angle), collision_damage(other, own, angle))

    def run(self, draft: Draft) -> None:
        world, unit, target = draft.world, self.unit, self.target
        touched = world.has(BATTLE, Contact)
        world.drop(BATTLE, Contact)
        if touched and is_fighting(world, unit) and is_fighting(world, target):
            reveal(draft, unit, target)
            notes = _dent(draft, target, self.dealt), _dent(draft, unit, self.taken)
            names = {"unit": name_of(world, unit), "target": name_of(world, target)}
            title = msg("{unit} and {target} collide, {angle}", **names, angle=ANGLES[self.angle])
            at = pose_of(world, unit).point.part_way(pose_of(world, target).point, 0.5)
            draft.tell(Event(Kind.OTHER, title, "C11", unit, target, notes=notes, at=at))
            retire_if_done(draft, target)
            retire_if_done(draft, unit)


def _dent(draft: Draft, unit: int, damage: int) -> Message:
    harm = protection_of(draft.world, unit).meet(damage, draft.dice)
    suffer(draft.world, unit, harm.points)
    return harm.note(name_of(draft.world, unit))
