"""Armour, resistance, and what is left of a vehicle or its crew (C14, G8)."""

from dataclasses import replace
from typing import NamedTuple

from game.dice import Dice, Request
from game.rules.chase.components import Condition, Crew, Member, Motion, driver_of
from game.rules.chase.ladders import Speed
from game.rules.chase.models import Cabin, Design
from game.rules.chase.pools import item, pool
from game.rules.chase.route import ROAD_WIDTH, course_of, offset_of
from game.text import Message, msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.hiding import reveal
from game.turns.state import setup_of
from game.world.geometry import Path
from game.world.sweep import overlapping
from game.world.units import Body, Fate, Out, is_fighting, name_of, pose_of
from game.world.world import World

VERGE = ROAD_WIDTH / 2 + 2
SKID = 12.0  # metres that a vehicle rolls on as it leaves the road


class Harm(NamedTuple):
    damage: int
    cancelled: int
    resistance: int

    @property
    def points(self) -> int:
        return max(0, self.damage - self.cancelled - self.resistance)

    def note(self, name: str) -> Message:
        return msg(
            "{name} takes {points}: {damage} damage, less {armour} for armour and {resistance} for resistance",
            name=name,
            points=self.points,
            damage=self.damage,
            armour=self.cancelled,
            resistance=self.resistance,
        )


class Protection(NamedTuple):
    armour: Request
    resistance: int

    def meet(self, damage: int, dice: Dice) -> Harm:
        """Each hit of the armour cancels a point, and then resistance is subtracted. No roll is made for nothing."""
        needed = damage > self.resistance and self.armour.code.dice
        return Harm(damage, dice.total(self.armour) if needed else 0, self.resistance)


def protection_of(world: World, unit: int, member: Member | None = None) -> Protection:
    """Someone aboard has their own armour, and the vehicle's resistance if they are inside a closed cabin."""
    design = world.get(unit, Design)
    armour = member.character.armour if member else design.armour
    sheltered = not member or (design.cabin is Cabin.CLOSED and not member.character.exposed)
    request = pool(msg("Armour"), "C14", unit, [item(msg("Armour"), armour, "C14")])
    return Protection(request, design.resistance * sheltered)


def suffer(world: World, unit: int, points: int, member: Member | None = None) -> None:
    if member:
        hurt = replace(member, health=max(0, member.health - points))
        world.put(unit, Crew(tuple(hurt if one == member else one for one in world.get(unit, Crew).members)))
    else:
        world.change(unit, Condition, structure=max(0, world.get(unit, Condition).structure - points))


def retire_if_done(draft: Draft, unit: int) -> None:
    """With no structure it is a wreck; with nobody to drive, it rolls to a halt."""
    world = draft.world
    wrecked = not world.get(unit, Condition).structure
    driven = driver_of(world, unit) or world.get(unit, Design).autopilot
    if not is_fighting(world, unit) or (driven and not wrecked):
        return
    reveal(draft, unit)
    name = name_of(world, unit)
    draft.tell(Event(Kind.MOVE, unit=unit, paths=_pull_over(world, unit)))
    world.put(unit, Out(Fate.DESTROYED if wrecked else Fate.DISABLED))
    if wrecked:
        title = msg("{unit} is destroyed", unit=name)
        draft.tell(Event(Kind.DESTROYED, title, "C14", unit, at=pose_of(world, unit).point))
    else:
        draft.tell(Event(Kind.OTHER, msg("{unit} has nobody left to drive", unit=name), "C14", unit))


def _pull_over(world: World, unit: int) -> tuple[Path, ...]:
    """Onto a verge if there is room, where it is out of the pack's way."""
    motion, line = world.get(unit, Motion), course_of(world).line
    world.change(unit, Motion, speed=Speed.STOPPED)
    offset, along = offset_of(motion.lane), motion.along + SKID
    for verge in sorted((VERGE, -VERGE), key=lambda verge: abs(verge - offset)):
        pose = line.pose(along, verge)
        if setup_of(world).on_map(pose) and overlapping(world, unit, pose) is None:
            world.change(unit, Body, pose=pose)
            return line.paths(motion.along, along, (offset, verge))
    return ()
