"""What is drawn on the road: the bands, the traffic, the finish and the known obstacles."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from game.rules.chase.advance import Fork, branches_of
from game.rules.chase.components import Role, along_of, role_of, speed_of
from game.rules.chase.house import house_of
from game.rules.chase.ladders import Band, Density, Speed, Visibility
from game.rules.chase.line import Line
from game.rules.chase.pack import leader_of
from game.rules.chase.route import LANE_WIDTH, ROAD_WIDTH, Span, Stretch, course_of, obstacles_on, ways_of
from game.rules.chase.wording import BANDS, DENSITIES, SIGNS, VISIBILITIES, WEATHERS
from game.text import msg
from game.turns.events import Tone, Verdict
from game.turns.marks import Journey, Leg, Marks, Patch, Stroke, Traffic
from game.turns.state import Secret
from game.world.geometry import Point
from game.world.shapes import Strip
from game.world.units import fighting, is_fighting
from game.world.world import World

SPACING = {Density.LIGHT: 130.0, Density.NORMAL: 60.0, Density.DENSE: 28.0, Density.VERY_DENSE: 15.0}
TRAFFIC_TONES = {Density.LIGHT: Tone.GOOD, Density.NORMAL: Tone.PLAIN, Density.DENSE: Tone.HALF}
GLOOM = {Visibility.POOR: 0.6, Visibility.BAD: 0.9}
BAND_TONES = {Band.SHORT: Tone.BAD, Band.MEDIUM: Tone.HALF, Band.LONG: Tone.GOOD}


def marks(world: World, acting: int | None) -> Marks:
    course, leader = course_of(world), leader_of(world)
    spans = (span for span in course.spans if span.start < course.finish)
    legs = tuple(Leg(min(span.end, course.finish) - span.start, _traffic_on(span.stretch)) for span in spans)
    strokes, traffic = tuple(_strokes(world)), _traffic(ways_of(world))
    if leader is None:
        return Marks(strokes=strokes, traffic=traffic)
    unit = acting if acting is not None and is_fighting(world, acting) else leader
    done = max(0.0, min(along_of(world, leader), course.finish))
    stretch = course.stretch_at(along_of(world, unit))
    conditions = (*conditions_on(world, stretch), _to_go(world, leader, done))
    patches, journey, gloom = tuple(_bands(world, unit)), Journey(legs, done), GLOOM.get(stretch.visibility, 0)
    marked = Marks(
        strokes=strokes, patches=patches, traffic=traffic, journey=journey, conditions=conditions, gloom=gloom
    )
    if not world.has(unit, Fork):
        return marked
    ways = ((line, span) for line, span in ways_of(world) if span.stretch in branches_of(world))
    branches = [
        Stroke(line.points(span.start, span.end), msg("{name}", name=span.stretch.name), Tone.HIT)
        for line, span in ways
    ]
    return replace(marked, strokes=(*strokes, *branches), focus=tuple(at for one in branches for at in one.points))


def conditions_on(world: World, stretch: Stretch) -> Iterator[Verdict]:
    house, traffic = house_of(world), _traffic_on(stretch)
    mark = house.threshold[stretch.traffic]
    yield Verdict(msg("{traffic}: threshold {count}", traffic=traffic.label, count=mark), traffic.tone)
    if stretch.oncoming:
        yield Verdict(msg("Against the traffic"), Tone.BAD)
    for label, dice in (
        (VISIBILITIES[stretch.visibility], house.visibility[stretch.visibility]),
        (WEATHERS[stretch.weather], house.weather[stretch.weather]),
    ):
        if dice:
            change = f"{dice:+}D".replace("-", "−")
            yield Verdict(msg("{item} ({value})", item=label, value=change), Tone.BAD if dice < 0 else Tone.GOOD)


def _traffic_on(stretch: Stretch) -> Verdict:
    return Verdict(DENSITIES[stretch.traffic], TRAFFIC_TONES.get(stretch.traffic, Tone.BAD))


def _to_go(world: World, leader: int, done: float) -> Verdict:
    metres, speed = course_of(world).finish - done, speed_of(world, leader)
    if speed is Speed.STOPPED:
        return Verdict(msg("Finish in {metres} m", metres=round(metres)), Tone.PLAIN)
    rounds = math.ceil(metres / house_of(world).pace[speed])
    label = msg("{count} rounds to go at this speed", count=rounds) if rounds > 1 else msg("Finish this round")
    return Verdict(label, Tone.PLAIN)


def _bands(world: World, unit: int) -> Iterator[Patch]:
    """Behind a quarry and ahead of a pursuer, and the other way too if an opponent is there."""
    line, here, edges = course_of(world).line, along_of(world, unit), (0.0, *house_of(world).bands.limits)
    hunts = role_of(world, unit) is Role.PURSUER
    others = (along_of(world, one) for one, _ in fighting(world) if (role_of(world, one) is Role.PURSUER) != hunts)
    for way in sorted({1 if there > here else -1 for there in others} or {1 if hunts else -1}):
        for band, tone in BAND_TONES.items():
            start, end = sorted(max(0, min(line.length, here + way * edge)) for edge in edges[band.rank :][:2])
            if end - start > 1:
                yield Patch(Strip(line.points(start, end), 3 * LANE_WIDTH), BANDS[band], tone)


def _strokes(world: World) -> Iterator[Stroke]:
    course = course_of(world)
    yield Stroke(_across(course.line, course.finish), msg("Finish line"), Tone.GOOD, dashed=True)
    for line, span in ways_of(world):
        for entity, obstacle in obstacles_on(world, span.stretch):
            if not world.has(entity, Secret):
                yield Stroke(_across(line, span.place_of(obstacle)), SIGNS[obstacle.peril], Tone.BAD, barrier=True)


def _across(line: Line, along: float) -> tuple[Point, ...]:
    return tuple(line.pose(along, side * ROAD_WIDTH / 2).point for side in (-1, 1))


@lru_cache(maxsize=16)
def _traffic(ways: tuple[tuple[Line, Span], ...]) -> tuple[Traffic, ...]:
    """The outer lanes go the pack's way, unless it is driving against the traffic."""
    return tuple(
        Traffic(
            line.points(start, end, side * 2 * LANE_WIDTH)[:: -1 if stretch.oncoming else 1], SPACING[stretch.traffic]
        )
        for line, (stretch, start, end) in ways
        for side in (-1, 1)
    )
