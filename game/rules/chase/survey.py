"""Laying a scenario's route on the map, and what can be wrong with it (C4)."""

import math
from collections.abc import Iterator

from game.rules.chase.line import BEND_RADIUS
from game.rules.chase.route import ROAD_WIDTH, RUN_OFF, Obstacle, Progress, Route, Stretch, ways_of
from game.rules.chase.setting import LegSpec, RouteSpec, StretchSpec
from game.text import Message, msg
from game.turns.naming import describe
from game.turns.orders import folded
from game.turns.spec import Finding, Place
from game.turns.state import BATTLE, Secret, setup_of
from game.world.geometry import Point, distance
from game.world.shapes import Strip, gap, pieces_of
from game.world.sweep import pieces_near
from game.world.terrain import SOLID, Feature, Ground
from game.world.world import World

USUAL_LENGTH = 1400.0
MARGIN = 30.0  # between the usual route and the map's edge
STRETCHES: Place = ("route", "stretches")


def lay_route(world: World, spec: RouteSpec | None) -> list[Finding]:
    if spec is None:
        small = _fault(("route",), msg("this map is too small for the usual route; enlarge it, or give a 'route'"))
        return [small] if lay_route(world, _ring_road(*setup_of(world).size)) else []
    if faults := list(_faults_in(spec)):
        return faults
    start = here = Point(*spec.stretches[0].path[0])
    lap: list[tuple[Stretch, ...]] = []
    entries: dict[str, tuple[Place, StretchSpec]] = {}
    for index, leg in enumerate(spec.stretches):
        closing = (start,) if spec.laps > 1 and index == len(spec.stretches) - 1 else ()
        branches = []
        for place, entry in _branches(index, leg):
            name = entry.name or f"#{len(entries) + 1}"
            points = _onward(here, (*(Point(*spot) for spot in entry.path), *closing))
            branches.append(Stretch(name, points, entry.traffic, entry.visibility, entry.weather, entry.oncoming))
            if folded(name) in map(folded, entries):
                return [Finding((*place, "name"), "duplicate_key", msg("duplicate key '{key}'", key=name))]
            if not points:
                return [_fault(place, msg("a path needs two different points"))]
            if points[-1] != branches[0].points[-1]:
                return [_fault(place, msg("the branches of a fork must end at the same point"))]
            entries[name] = place, entry
        lap.append(tuple(branches))
        here = branches[0].points[-1]
    world.put(BATTLE, Route(start, tuple(lap), spec.laps), Progress())
    return list(_pave(world, entries))


def _ring_road(width: float, height: float) -> RouteSpec:
    west, east, north, south = MARGIN, width - MARGIN, MARGIN, height - MARGIN
    path = [(width / 2, north), (east, north), (east, south), (west, south), (west, north)]
    laps = math.ceil(USUAL_LENGTH / max(100, 2 * (east - west + south - north)))
    return RouteSpec(stretches=[LegSpec(path=path)], laps=max(2, laps))


def _branches(index: int, leg: LegSpec) -> list[tuple[Place, StretchSpec]]:
    place = (*STRETCHES, index)
    return [((*place, "fork", nth), one) for nth, one in enumerate(leg.fork)] if leg.fork else [(place, leg)]


def _onward(here: Point, points: tuple[Point, ...]) -> tuple[Point, ...]:
    """A stretch may repeat the point that it starts from."""
    return tuple(point for before, point in zip((here, *points), points, strict=False) if distance(before, point) > 0.1)


def _fault(place: Place, problem: Message) -> Finding:
    return Finding(place, "bad_route", problem)


def _faults_in(spec: RouteSpec) -> Iterator[Finding]:
    for index, leg in enumerate(spec.stretches):
        if leg.fork and (stray := sorted(leg.model_fields_set - {"fork"})):
            problem = msg("'{key}' does not go with '{other}'", key=stray[0], other="fork")
            yield Finding((*STRETCHES, index), "bad_value", problem)
        if leg.fork and (not index or spec.stretches[index - 1].fork):
            yield _fault((*STRETCHES, index), msg("a fork needs a plain stretch before it"))
        for place, entry in _branches(index, leg):
            if not entry.path:
                yield Finding(place, "missing_key", msg("'{key}' is missing", key="path"))


def _pave(world: World, entries: dict[str, tuple[Place, StretchSpec]]) -> Iterator[Finding]:
    """One road for the main way, and one for each other branch, which overlaps it where they meet."""
    ways, legs = ways_of(world), len(world.get(BATTLE, Route).lap)
    for index, (line, span) in enumerate(ways):
        (place, entry), length = entries[span.stretch.name], span.end - span.start
        bends = zip(line.corners[1:], line.radii, strict=False)
        if any(span.start <= corner <= span.end and radius < ROAD_WIDTH / 2 for corner, radius in bends):
            yield _fault(place, msg("a bend is too sharp for the road; move its points further apart"))
        if not all(map(setup_of(world).on_map, line.points(span.start, span.end))):
            yield Finding(place, "off_map", msg("{unit} is off the map", unit=span.stretch.name))
        if not index or index >= legs:
            end = span.end if index else ways[legs - 1][1].end
            points = line.points(max(0, span.start - BEND_RADIUS), min(line.length, end + BEND_RADIUS))
            world.spawn(Feature(Ground.ROAD, Strip(points, ROAD_WIDTH)))
        for nth, one in enumerate(entry.obstacles):
            if (along := length / 2 if one.along is None else one.along) > length:
                problem = msg("this stretch is only {metres} m long", metres=int(length))
                yield Finding((*place, "obstacles", nth, "along"), "bad_number", problem)
            world.spawn(Obstacle(one.kind, span.stretch.name, along / length), *[Secret()] * one.hidden)
    if ways[0][0].length < 5 * RUN_OFF:
        yield _fault(STRETCHES, msg("a route is at least {metres} m long", metres=5 * RUN_OFF))


def solids_on_road(world: World, drawn: int) -> Iterator[Finding]:
    """The last features are the `drawn` ones of the scenario's own terrain. Those before them are the route."""
    features = world.all(Feature)
    roads, terrain = features[: len(features) - drawn], features[len(features) - drawn :]
    solids = {
        piece.entity
        for _, road in roads
        for slab in pieces_of(road.shape)
        for piece in pieces_near(world, slab.centre, slab.radius)
        if piece.kind in SOLID and gap(slab, piece.outline) < 0
    }
    for index, (entity, _) in enumerate(terrain):
        if entity in solids:
            problem = msg("{obstacle} stands on the route", obstacle=describe(world, entity))
            yield _fault(("map", "terrain", index), problem)
