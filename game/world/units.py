"""The components that every rule system's units share, and the questions asked of them."""

from enum import StrEnum

from game.text import Message, msg
from game.world.geometry import Pose
from game.world.records import record
from game.world.shapes import Convex, box
from game.world.terrain import Feature, Ground
from game.world.world import World


@record("unit")
class Unit:
    name: str
    side: str
    design: str
    sprite: str = ""


@record("body")
class Body:
    """Where a unit or wreck stands. A unit that has left the map has none."""

    pose: Pose
    length: float
    width: float

    def footprint(self, pose: Pose | None = None) -> Convex:
        return box(pose or self.pose, self.length, self.width)


class Fate(StrEnum):
    DESTROYED = "destroyed"
    DISABLED = "disabled"
    FLED = "fled"
    CONCEDED = "conceded"


@record("out")
class Out:
    """The unit takes no further part."""

    fate: Fate


def fighting(world: World) -> list[tuple[int, Unit]]:
    return [(entity, unit) for entity, unit in world.all(Unit) if not world.has(entity, Out)]


def is_fighting(world: World, entity: int) -> bool:
    return world.has(entity, Unit) and not world.has(entity, Out)


def enemies_of(world: World, entity: int) -> list[int]:
    side = world.get(entity, Unit).side
    return [other for other, unit in fighting(world) if unit.side != side]


def pose_of(world: World, entity: int) -> Pose:
    return world.get(entity, Body).pose


def name_of(world: World, entity: int) -> str:
    return world.get(entity, Unit).name


_UNNAMED = {
    Ground.BUILDING: msg("a building"),
    Ground.WALL: msg("a wall"),
    Ground.ROCK: msg("a rock"),
    Ground.SMOKE: msg("smoke"),
}


def describe(world: World, entity: int) -> Message | str:
    """What to call something that is in the way."""
    if feature := world.find(entity, Feature):
        return feature.name or _UNNAMED[feature.kind]
    name = name_of(world, entity)
    return name if is_fighting(world, entity) else msg("the wreck of {unit}", unit=name)
