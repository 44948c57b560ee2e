"""Tracks, skid marks, wakes and contrails, fading with the rounds, and the dust of a move under way."""

import math
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from pygame import Surface

from game.settings import settings
from game.turns.events import Flourish, Kind
from game.ui import art
from game.ui.art.sketch import blank
from game.ui.art.stamps import stamp
from game.ui.board.table import Table
from game.ui.kit import shapes
from game.ui.scene.flourishes import Flight, track
from game.ui.scene.pieces import Piece
from game.ui.scene.playback import Playback
from game.world.geometry import Path, Point, distance
from game.world.media import Medium
from game.world.units import Body

_SPACING = 0.42  # metres
_STRETCH = 30  # marks of each wheel
# By age in rounds.
_SHADES = ("#3a261e70", "#3a261e5c", "#3a261e48", "#3a261e34", "#3a261e20")
_RUBBER = (1, 0.85, 0.7, 0.5, 0.3)
_WAKES = (1, 0.8, 0.4)
_MOST_MOVES = 24
_SLIDES = (Flourish.HANDBRAKE, Flourish.BRAKE, Flourish.DRIFT, Flourish.SPIN, Flourish.CRAB)
_AXLE = 0.3  # of the length, from the middle
_AXLE_STEPS = 24
_WAKE_STRIDE, _STREAK = 4, 12  # samples of a track
_JOINED = 3.0  # metres between the end of one move and the start of the next

_THROWN_UP = {Medium.GROUND: "#fff0cc", Medium.WATER: "#f4fcff"}
_DUST_LASTS = 30  # samples of a track
_DUST_SPEED = 0.2  # metres a sample, below which none is raised


class _Move(NamedTuple):
    unit: int
    flight: Flight
    length: float
    width: float
    skids: bool
    age: int = 0  # rounds
    time: float = 1


def draw_treads(table: Table, playback: Playback, pieces: Mapping[int, Piece]) -> None:
    under_way = list(_under_way(playback, pieces))
    if table.medium is Medium.GROUND:
        for move in (*_past(playback, playback.edition, len(_SHADES)), *under_way):
            _draw_tracks(table, move)
    else:
        moves = [*under_way, *_past(playback, playback.edition, len(_WAKES))]
        for unit in dict.fromkeys(move.unit for move in moves):
            _draw_wake(table, [move for move in moves if move.unit == unit])
    if table.medium in _THROWN_UP and not settings().reduced_motion:
        for move in under_way:
            if move.flight.flourish is not Flourish.CRUISE:
                _draw_dust(table, move)


def _under_way(playback: Playback, pieces: Mapping[int, Piece]) -> Iterator[_Move]:
    skids = bool(playback.coming and playback.coming.kind is Kind.SKID)
    for unit, flight in playback.flights.items():
        if (mover := pieces.get(unit)) and not mover.figure.on_foot:
            yield _Move(unit, flight, mover.figure.length, mover.figure.width, skids, time=playback.progress)


@lru_cache(maxsize=2)
def _past(playback: Playback, _edition: Hashable, rounds: int) -> list[_Move]:
    """Newest first."""
    moves: list[_Move] = []
    for beat in reversed(playback.seen):
        event, age = beat.event, playback.view.turn.round - beat.after.turn.round
        if age >= rounds or len(moves) == _MOST_MOVES:
            break
        unit = event.unit if event.paths else None
        if unit is not None and (body := beat.after.world.find(unit, Body)) and not body.on_foot:
            moves.append(_Move(unit, playback.flight_of(beat), body.length, body.width, event.kind is Kind.SKID, age))
    return moves


def _so_far(points: Sequence[Point], time: float) -> Sequence[Point]:
    return points[: 1 + int(time * (len(points) - 1))]


def _draw_tracks(table: Table, move: _Move) -> None:
    flight = move.flight
    if flight.flourish is Flourish.CRUISE:
        # A pack covers too much road to mark it all. A streak behind each car shows the speed.
        streak = [table.pixel(point) for point in _so_far(track(flight), move.time)[-_STREAK:]] if move.time < 1 else []
        art.draw_trail(table.surface, streak, table.zoom, table.medium, move.width, 0.7 * math.sin(math.pi * move.time))
        return
    if move.skids or flight.flourish in _SLIDES:
        lines = [_axle(flight, end * _AXLE * move.length) for end in (1, -1)]
    elif not flight.flourish:
        for path, share in flight.legs_at(move.time):
            _draw_tread(table, path, share, move)
        return
    else:
        lines = [] if flight.flourish is Flourish.LEAP else [_axle(flight, 0)]
    for line in lines:
        behind = table.pixels(_so_far(line, move.time))
        art.draw_trail(table.surface, behind, table.zoom, table.medium, move.width, _RUBBER[move.age])


@lru_cache(maxsize=4 * _MOST_MOVES)
def _axle(flight: Flight, ahead: float) -> tuple[Point, ...]:
    """In a slide the two axles part company, which is what makes the marks read as a skid."""
    poses = (flight.at(step / _AXLE_STEPS).pose for step in range(_AXLE_STEPS + 1))
    return tuple(pose.point.towards(pose.heading, ahead) for pose in poses)


def _draw_tread(table: Table, path: Path, share: float, move: _Move) -> None:
    """A `share` of it. Each stretch is a stamp, once it is complete."""
    stretches, shade = _stretches(path, move.width), _SHADES[move.age]
    reach = _STRETCH * _SPACING * 0.55 + move.width * 0.36 + 2 / table.zoom
    left = round(share * sum(len(marks) for _, marks in stretches))
    for index, (middle, marks) in enumerate(stretches):
        if left > 0:
            key = ("tread", path, move.width, index, shade) if left >= len(marks) else None
            stamp(
                table.surface, table.pixel(middle), reach, table.zoom, partial(_paint_marks, marks[:left], shade), key
            )
        left -= len(marks)


def _paint_marks(marks: Sequence[Point], shade: str, radius: int, scale: float) -> Surface:
    picture, mark = blank(radius), shapes.regular(0, round(max(1.2, scale * 0.24), 1), shade)
    corner = radius - mark.width / 2
    picture.fblits([(mark, (corner + x * scale, corner + y * scale)) for x, y in marks])
    return picture


@lru_cache(maxsize=4 * _MOST_MOVES)
def _stretches(path: Path, width: float) -> list[tuple[Point, list[Point]]]:
    """The middle of each, and its marks from there."""
    count, stretches = int(abs(path.length) / _SPACING), []
    for first in range(0, count, _STRETCH):
        poses = [path.pose_at(step / count) for step in range(first, min(count, first + _STRETCH))]
        x, y, _ = poses[len(poses) // 2]
        marks = (pose.point.towards(pose.heading + side, width * 0.36) for pose in poses for side in (-90, 90))
        stretches.append((Point(x, y), [Point(mark.x - x, mark.y - y) for mark in marks]))
    return stretches


def _draw_wake(table: Table, moves: Sequence[_Move]) -> None:
    """One craft's moves, newest first, make one wake. It stops at a gap, where the craft went unseen."""
    points: list[Point] = []
    for move in moves:
        run = _so_far(track(move.flight), move.time)
        if points and distance(points[0], run[-1]) > max(_JOINED, move.length / 2):
            break
        points[:0] = *run[:-1:_WAKE_STRIDE], run[-1]
    pixels = table.pixels(points)
    art.draw_trail(table.surface, pixels, table.zoom, table.medium, moves[0].width, _WAKES[moves[0].age])


def _draw_dust(table: Table, move: _Move) -> None:
    """It has settled by the time that the move ends."""
    points = track(move.flight)
    now, settling = move.time * (len(points) - 1), min(1, 5 * (1 - move.time))
    for step in range(max(1, int(now) - _DUST_LASTS + 1), int(now)):
        age = (now - step) / _DUST_LASTS
        if distance(points[step - 1], points[step]) > _DUST_SPEED:
            radius, opacity = min(move.width, 5) * (0.45 + 0.65 * age), 0.5 * (1 - age) * settling
            art.draw_puff(
                table.surface, table.pixel(points[step]), table.zoom, radius, _THROWN_UP[table.medium], opacity
            )
