"""Tracks, skid marks, wakes and contrails, fading with the rounds."""

from collections.abc import Mapping
from functools import lru_cache

from game.turns.events import Flourish
from game.ui import art
from game.ui.board.table import Table
from game.ui.kit import shapes
from game.ui.scene.flourishes import Flight, track
from game.ui.scene.pieces import Piece
from game.ui.scene.playback import Playback
from game.world.geometry import Path, Point
from game.world.media import Medium
from game.world.units import Body

_SPACING = 0.6  # metres
# By age in rounds.
_SHADES = ("#3a261e78", "#3a261e54", "#3a261e30")
_STRENGTHS = (0.9, 0.5, 0.2)
_MOST_MOVES = 24


def draw_treads(table: Table, playback: Playback, pieces: Mapping[int, Piece]) -> None:
    moves = 0
    for beat in reversed(playback.seen):
        event, age = beat.event, playback.view.turn.round - beat.after.turn.round
        if age >= len(_SHADES) or moves == _MOST_MOVES:
            break
        body = beat.after.world.find(event.unit, Body) if event.paths and event.unit is not None else None
        if body and not body.on_foot:
            moves += 1
            _draw_move(table, playback.flight_of(beat), body.width, age)
    for unit, flight in playback.flights.items():
        if (mover := pieces.get(unit)) and not mover.figure.on_foot:
            _draw_move(table, flight, mover.figure.width, 0, playback.progress)


def _draw_move(table: Table, flight: Flight, width: float, age: int, time: float = 1) -> None:
    if flight.flourish is Flourish.CRUISE:
        return
    if table.medium is Medium.GROUND and not flight.flourish:
        for path, share in flight.legs_at(time):
            _draw_tread(table, path, width, age, share)
    elif table.medium is not Medium.GROUND or flight.flourish is not Flourish.LEAP:
        points = track(flight)
        behind = [table.pixel(point) for point in points[: 1 + int(time * (len(points) - 1))]]
        art.draw_trail(table.surface, behind, table.zoom, table.medium, width, _STRENGTHS[age])


def _draw_tread(table: Table, path: Path, width: float, age: int, share: float) -> None:
    mark = shapes.regular(0, round(max(1.2, table.zoom * 0.24), 1), _SHADES[age])
    (left, top), zoom, marks = table.pixel(Point(0, 0)), table.zoom, _marks(path, width)
    left, top = left - mark.width / 2, top - mark.height / 2
    table.surface.fblits([(mark, (left + x * zoom, top + y * zoom)) for x, y in marks[: round(len(marks) * share)]])


@lru_cache(maxsize=4 * _MOST_MOVES)
def _marks(path: Path, width: float) -> tuple[Point, ...]:
    count = min(400, int(abs(path.length) / _SPACING))
    poses = (path.pose_at(step / count) for step in range(count))
    return tuple(pose.point.towards(pose.heading + side, width * 0.36) for pose in poses for side in (-90, 90))
