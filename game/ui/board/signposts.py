"""At the edge of the stage, the way to each enemy that is out of sight."""

from collections.abc import Iterable

from pygame import FRect, Vector2

from game.ui.board.labels import Labels
from game.ui.board.table import Table
from game.ui.kit.pen import Pen
from game.ui.kit.widgets import pill_area
from game.ui.palette import INK
from game.ui.scene.pieces import Piece
from game.world.geometry import Pose, distance

_ARROW = 9
_SLIDES = (0, 30, -30, 60, -60, 90, -90)  # along the edge


def draw_signposts(table: Table, labels: Labels, stage: FRect, eye: Pose, enemies: Iterable[Piece]) -> None:
    start = table.lens.on_screen(eye)
    for enemy in sorted(enemies, key=lambda enemy: distance(eye, enemy.pose)):
        end = table.lens.on_screen(enemy.pose)
        if labels.is_in_sight(end) or not (crossing := stage.clipline(start, end)):
            continue
        text = f"{enemy.name} · {table.setup.at_range(distance(eye, enemy.pose))}"
        room = pill_area(labels.pen, text, crossing[1]).inflate(4 * _ARROW, 4 * _ARROW).clamp(stage)
        along = Vector2(0, 1) if stage.top + 1 < crossing[1][1] < stage.bottom - 2 else Vector2(2, 0)
        if area := labels.pill(text, (room.center + along * slide for slide in _SLIDES), enemy.livery.colour):
            _draw_arrow(labels.pen, area, end, enemy.livery.colour)


def _draw_arrow(pen: Pen, sign: FRect, towards: Vector2, colour: str) -> None:
    if way := sign.inflate(2 * _ARROW, 2 * _ARROW).clipline(sign.center, towards):
        for radius, shade in ((_ARROW + 2, INK), (_ARROW - 1, colour)):
            pen.shape(3, way[1], radius, shade, Vector2(0, -1).angle_to(towards - sign.center))
