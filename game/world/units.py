"""The components that every rule system's units share, and the questions asked of them."""

from collections.abc import Iterable
from enum import StrEnum

from game.world.geometry import Point, Pose, distance
from game.world.records import record
from game.world.shapes import Convex, box, box_gap
from game.world.world import BATTLE, World, fact


@record("unit")
class Unit:
    name: str
    side: str
    design: str
    sprite: str = ""
    points: int = 0


@record("alliances")
class Alliances:
    """Each camp of two sides or more."""

    camps: tuple[tuple[str, ...], ...]


@record("picture")
class Picture:
    """A PNG, JPEG or WebP file, in base64: a unit's own sprite, or the battle's map."""

    data: str


@record("body")
class Body:
    """Where a unit or wreck stands. A unit that has left the map has none."""

    pose: Pose
    length: float
    width: float
    aloft: bool = False  # it passes other units (G5)
    on_foot: bool = False

    def footprint(self, pose: Pose | None = None) -> Convex:
        """A person's does not turn, so that they can face any way wherever they stand."""
        pose = pose or self.pose
        return box(Pose(pose.x, pose.y, 0) if self.on_foot else pose, self.length, self.width)

    def gap(self, pose: Pose, outline: Convex) -> float:
        """From its footprint at a pose: negative if they overlap, and otherwise at most the distance between them."""
        return box_gap(Pose(pose.x, pose.y, 0) if self.on_foot else pose, self.length, self.width, outline)


@fact
def footprint_of(world: World, entity: int) -> Convex:
    return world.get(entity, Body).footprint()


@record("landmark")
class Landmark:
    """A building or an object that can be a target. Its name and place outlast it."""

    name: str
    at: Point


@record("hidden")
class Hidden:
    """The other sides do not know of this unit (G10)."""


@record("survivor")
class Survivor:
    """Someone who has left a wreck, and does not keep their side standing (G8)."""


@record("munition")
class Munition:
    """A torpedo in flight. The battle waits for it, but it holds no zone, spots nobody and is no loss."""


class Fate(StrEnum):
    DESTROYED = "destroyed"
    DISABLED = "disabled"
    FLED = "fled"
    CONCEDED = "conceded"
    ESCAPED = "escaped"
    ABANDONED = "abandoned"
    ABOARD = "aboard"
    RESERVE = "reserve"
    SURRENDERED = "surrendered"
    STOPPED = "stopped"
    LEFT_BEHIND = "left_behind"
    WITHDRAWN = "withdrawn"

    @property
    def is_loss(self) -> bool:
        return self not in (Fate.ESCAPED, Fate.ABOARD, Fate.RESERVE)


@record("out")
class Out:
    """The unit, or the landmark, is not in the fight."""

    fate: Fate
    carrier: int | None = None  # of someone aboard, who shares its fate


def fighting(world: World) -> list[tuple[int, Unit]]:
    out = world.table(Out)
    return [entry for entry in world.all(Unit) if entry[0] not in out]


def is_fighting(world: World, entity: int) -> bool:
    return world.has(entity, Unit) and not world.has(entity, Out)


def is_extra(world: World, entity: int) -> bool:
    """A unit that the scenario did not field."""
    return world.has(entity, Survivor) or world.has(entity, Munition)


def is_target(world: World, entity: int) -> bool:
    """A unit in the fight, or a landmark that still stands."""
    return (world.has(entity, Unit) or world.has(entity, Landmark)) and not world.has(entity, Out)


def fate_of(world: World, entity: int) -> Fate | None:
    if not (out := world.find(entity, Out)):
        return None
    return (out.carrier is not None and fate_of(world, out.carrier)) or out.fate


def riders_of(world: World, carrier: int) -> list[int]:
    return sorted([entity for entity, out in world.table(Out).items() if out.carrier == carrier])


def is_lost(world: World, entity: int) -> bool:
    fate = fate_of(world, entity)
    return bool(fate and fate.is_loss)


def side_of(world: World, entity: int) -> str | None:
    """A landmark has none."""
    unit = world.find(entity, Unit)
    return unit.side if unit else None


def allies_of(world: World, side: str | None) -> tuple[str, ...]:
    """Its whole camp, itself included."""
    if alliances := world.find(BATTLE, Alliances):
        for camp in alliances.camps:
            if side in camp:
                return camp
    return () if side is None else (side,)


def camps_of(world: World, sides: Iterable[str]) -> list[tuple[str, ...]]:
    """Each once, in the order of its first side."""
    return list(dict.fromkeys(allies_of(world, side) for side in sides))


def camp_of(world: World, entity: int) -> str | None:
    """A name that allies share. A landmark has none."""
    unit = world.find(entity, Unit)
    return allies_of(world, unit.side)[0] if unit else None


def enemies_of(world: World, entity: int) -> list[int]:
    """Those that its side knows of."""
    allies, hidden = allies_of(world, world.get(entity, Unit).side), world.table(Hidden)
    return [other for other, unit in fighting(world) if unit.side not in allies and other not in hidden]


def friends_of(world: World, entity: int) -> list[int]:
    allies = allies_of(world, world.get(entity, Unit).side)
    return [other for other, unit in fighting(world) if unit.side in allies and other != entity]


def landmarks(world: World) -> list[int]:
    return [entity for entity, _ in world.all(Landmark) if not world.has(entity, Out)]


def names_in(world: World) -> dict[str, int]:
    """Every unit and landmark, by name."""
    marks = {landmark.name: entity for entity, landmark in world.all(Landmark)}
    return marks | {unit.name: entity for entity, unit in world.all(Unit)}


def pose_of(world: World, entity: int) -> Pose:
    body = world.find(entity, Body)
    return body.pose if body else Pose(*world.get(entity, Landmark).at, 0)


def name_of(world: World, entity: int) -> str:
    return (world.find(entity, Unit) or world.get(entity, Landmark)).name


def nearest_enemies(world: World, unit: int) -> list[int]:
    """Those that the scenario fielded, nearest first."""
    here, enemies = pose_of(world, unit), (one for one in enemies_of(world, unit) if not is_extra(world, one))
    return sorted(enemies, key=lambda one: distance(here, pose_of(world, one)))


def bearer_of(world: World, entity: int) -> int:
    """Whatever carries someone, or else themselves."""
    out = world.find(entity, Out)
    return entity if not out or out.carrier is None else out.carrier
