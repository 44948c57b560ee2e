"""Tracks in the sand, fading with the rounds."""

from collections.abc import Sequence
from functools import lru_cache

from game.turns.draft import Beat
from game.ui.board.table import Table
from game.ui.kit import shapes
from game.world.geometry import Path, Point
from game.world.units import Body

_SPACING = 0.6  # metres
_SHADES = ("#3a261e78", "#3a261e54", "#3a261e30")  # by age in rounds
_MOST_MOVES = 24


def draw_treads(table: Table, told: Sequence[Beat], round_now: int) -> None:
    moves = 0
    for event, after in reversed(told):
        age = round_now - after.turn.round
        if age >= len(_SHADES) or moves == _MOST_MOVES:
            return
        if event.paths and event.unit is not None and (body := after.world.find(event.unit, Body)):
            moves += 1
            for path in event.paths:
                draw_tread(table, path, body.width, age)


def draw_tread(table: Table, path: Path, width: float, age: int = 0, share: float = 1) -> None:
    mark = shapes.regular(0, round(max(1.2, table.zoom * 0.24), 1), _SHADES[age])
    (left, top), zoom, marks = table.pixel(Point(0, 0)), table.zoom, _marks(path, width)
    left, top = left - mark.width / 2, top - mark.height / 2
    table.surface.fblits([(mark, (left + x * zoom, top + y * zoom)) for x, y in marks[: round(len(marks) * share)]])


@lru_cache(maxsize=4 * _MOST_MOVES)
def _marks(path: Path, width: float) -> tuple[Point, ...]:
    count = min(400, int(abs(path.length) / _SPACING))
    poses = (path.pose_at(step / count) for step in range(count))
    return tuple(pose.point.towards(pose.heading + side, width * 0.36) for pose in poses for side in (-90, 90))
