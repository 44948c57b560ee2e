"""What can be picked up on a scenario's map, and the changes that move, copy and delete it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from game.content.keys import at, free_name, listed, named_at, with_value
from game.content.models import ROAD_WIDTH, WALL_WIDTH
from game.turns.spec import Place, plain_key
from game.turns.state import body_of
from game.turns.steward import Keys
from game.workshop.proof import Proof
from game.workshop.shapes import carried, figure, point_in, shape_in, spot, with_shape
from game.world.geometry import Point, Pose, distance
from game.world.media import ground_called
from game.world.shapes import Circle, Polygon, Shape, edges, nearest_on
from game.world.terrain import Ground
from game.world.units import Body, Unit

TERRAIN: Place = ("map", "terrain")
ZONES: Place = ("map", "zones")
STRETCHES: Place = ("route", "stretches")
# Takes a point of the board to another.
Carry = Callable[[Point], Point]

_THIN = (Ground.WALL, Ground.OBJECT)


class Thing(NamedTuple):
    """A unit has a `pose`, and an `entity` unless it is too faulty to be drawn. All else has a `shape`."""

    place: Place
    name: str
    shape: Shape | None = None
    pose: Pose | None = None
    entity: int | None = None
    lead: Point | None = None  # where the stretch before this one ends

    @property
    def points(self) -> tuple[Point, ...]:
        """The first is the one that snaps."""
        if self.shape is None:
            return (self.pose.point,) if self.pose else ()
        return (self.shape.at,) if isinstance(self.shape, Circle) else self.shape.points

    @property
    def rim(self) -> list[Point]:
        """The line that is drawn for a shape."""
        points = [*filter(None, [self.lead]), *(self.shape.points if self.shape else ())]
        return points + points[:1] * isinstance(self.shape, Polygon | Circle)

    @property
    def label_at(self) -> Point:
        """A zone's name is at its top, clear of whatever stands in it."""
        x, y = (sum(axis) / len(self.points) for axis in zip(*self.points, strict=True))
        return Point(x, min(point.y for point in self.rim) if self.is_among(ZONES) else y)

    def is_among(self, holder: Place) -> bool:
        return self.place[: len(holder)] == holder

    def gap_to(self, point: Point) -> float:
        """From its `rim`."""
        rim = self.rim
        return min(distance(point, nearest_on(a, b, point)) for a, b in pairwise([rim[0], *rim]))

    def covers(self, point: Point) -> bool:
        """By counting crossings, which works for an outline that crosses itself too."""
        if not isinstance(self.shape, Polygon | Circle):
            return self.shape is not None and self.gap_to(point) <= self.shape.width / 2
        sides = ((a, b) for a, b in edges(self.shape.points) if (a.y > point.y) != (b.y > point.y))
        return bool(sum(point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y) for a, b in sides) % 2)


def things_in(proof: Proof) -> dict[Place, Thing]:
    return {thing.place: thing for thing in (*_stretches(proof), *_areas(proof), *_units(proof))}


def _areas(proof: Proof) -> Iterator[Thing]:
    scale = proof.state.setup.scale
    for index, keys in enumerate(listed(at(proof.data, *TERRAIN))):
        width = WALL_WIDTH if ground_called(plain_key(at(keys, "kind"))) in _THIN else ROAD_WIDTH
        if shape := shape_in(keys, scale, width):
            yield Thing((*TERRAIN, index), str(at(keys, "name") or ""), shape)
    for name, keys in named_at(proof.data, *ZONES).items():
        if shape := shape_in(keys, scale):
            yield Thing((*ZONES, name), name, shape)


def _stretches(proof: Proof) -> Iterator[Thing]:
    lead = end = None
    for index, leg in enumerate(listed(at(proof.data, *STRETCHES))):
        forks = [((*STRETCHES, index, "fork", nth), one) for nth, one in enumerate(listed(at(leg, "fork")))]
        for place, keys in forks or [((*STRETCHES, index), leg)]:
            if shape := shape_in(keys, proof.state.setup.scale, 3 * ROAD_WIDTH):
                yield Thing(place, str(at(keys, "name") or ""), shape, lead=lead)
                end = shape.points[-1]
        lead = end


def _units(proof: Proof) -> Iterator[Thing]:
    world, scale = proof.state.world, proof.state.setup.scale
    entities = {(unit.side, unit.name): entity for entity, unit in world.all(Unit)}
    for side in named_at(proof.data, "sides"):
        for name, keys in named_at(proof.data, "sides", side, "units").items():
            place = ("sides", side, "units", name)
            if entity := entities.get((side, name)):
                yield Thing(place, name, pose=body_of(world, entity).pose, entity=entity)
            elif point := point_in(at(keys, "at"), scale):
                yield Thing(place, name, pose=Pose(*point, figure(at(keys, "heading")) or 0))


def shifted(thing: Thing, carry: Carry, turn: float = 0) -> Thing:
    if thing.shape:
        return thing._replace(shape=carried(thing.shape, carry))
    assert thing.pose
    return thing._replace(pose=Pose(*carry(thing.pose.point), (thing.pose.heading + turn) % 360))


def keys_for(proof: Proof, thing: Thing, keys: Any) -> Any:
    """A thing's keys, with its new shape or pose."""
    scale = proof.state.setup.scale
    if thing.shape:
        return with_shape(keys, thing.shape, scale)
    assert thing.pose
    placement: Keys = {"at": spot(thing.pose.point, scale), "heading": thing.pose.heading}
    if thing.entity:
        world = proof.state.world.copy()
        world.put(thing.entity, Body(thing.pose, 1, 1))
        proof.rules.steward.place(world, thing.entity, thing.pose)
        placement = proof.rules.steward.placement(world, thing.entity)
    for key, value in placement.items():
        # A heading of north that was left out stays left out.
        if value or key != "heading" or at(keys, key) is not None:
            keys = with_value(keys, (key,), value)
    return keys


def with_things(proof: Proof, things: Iterable[Thing]) -> Any:
    data = proof.data
    for thing in things:
        data = with_value(data, thing.place, keys_for(proof, thing, at(data, *thing.place)))
    return data


def without(data: Any, places: Iterable[Place]) -> Any:
    """From the last, so that the others keep their numbers. A fork that is left with one branch is a plain stretch."""
    for place in sorted(places, key=lambda place: [str(part).zfill(9) for part in place], reverse=True):
        data = with_value(data, place, None)
    for index, leg in reversed(list(enumerate(listed(at(data, *STRETCHES))))):
        if at(leg, "fork") is not None and len(branches := listed(at(leg, "fork"))) < 2:
            data = with_value(data, (*STRETCHES, index), next(iter(branches), None))
    return with_value(data, STRETCHES[:1], None) if at(data, *STRETCHES) == [] else data


def unit_names(data: Any) -> list[str]:
    return [name for side in named_at(data, "sides") for name in named_at(data, "sides", side, "units")]


def with_new(data: Any, holder: Place, name: str, keys: Any) -> tuple[Any, Place]:
    """Added to the terrain, the route, the zones or a side's units, under a name that is free. With its place."""
    if holder in (TERRAIN, STRETCHES):
        items = listed(at(data, *holder))
        return with_value(data, holder, [*items, keys]), (*holder, len(items))
    taken = named_at(data, *ZONES) if holder == ZONES else [*unit_names(data), *named_at(data, "sides")]
    place = (*holder, free_name(_stem(name), taken))
    return with_value(data, place, keys), place


def _stem(name: str) -> str:
    stem, _, number = name.rpartition("-")
    return stem if stem and number.isdecimal() else name


def with_copies(proof: Proof, copies: Sequence[tuple[Thing, Any]], shift: Point) -> tuple[Any, list[Place]]:
    """Each thing is given with its keys, as the original may be gone by now."""
    data, places, sides = proof.data, [], list(named_at(proof.data, "sides"))
    for thing, keys in copies:
        moved = shifted(thing, lambda point: Point(point.x + shift.x, point.y + shift.y))._replace(entity=None)
        holder = thing.place[:-1]
        if thing.is_among(STRETCHES) or (thing.pose and not sides):
            continue
        if thing.pose:
            holder = ("sides", holder[1] if holder[1] in sides else sides[0], "units")
            keys = with_value(with_value(keys, ("along",), None), ("lane",), None)
        data, place = with_new(data, holder, thing.name, keys_for(proof, moved, keys))
        places.append(place)
    return data, places


def rescaled(proof: Proof, factor: float) -> Any:
    """The map and all that is drawn on it. Units keep their size."""

    def grown(thing: Thing) -> Thing:
        thing = shifted(thing, lambda point: Point(point.x * factor, point.y * factor))._replace(entity=None)
        if isinstance(thing.shape, Circle):
            return thing._replace(shape=Circle(thing.shape.at, thing.shape.radius * factor))
        return thing

    setup, placed = proof.state.setup, things_in(proof).values()
    data = with_things(proof, (grown(one) for one in placed if one.shape or at(proof.data, *one.place, "at")))
    return with_value(data, ("map", "size"), [setup.metres(side) * factor for side in setup.size])
