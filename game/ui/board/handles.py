"""What shows that something is picked, and where to take hold of it."""

from pygame import Vector2

from game.ui.art.sketch import along
from game.ui.board.camera import Lens
from game.ui.board.table import Table
from game.ui.palette import ACCENT, INK, TEXT
from game.world.geometry import Point, Pose

TURN_STEP = 15  # degrees
GRIP = 11  # layout units
_RING, _STALK = 5, 26


def draw_ring(table: Table, centre: Point | Pose, radius: float) -> None:
    ring = [table.lens.on_screen(centre) + along(heading, radius + _RING) for heading in range(0, 361, 10)]
    table.pen.line(ring, INK, 4)
    table.pen.line(ring, TEXT, 2)


def bow_handle(lens: Lens, pose: Pose, radius: float) -> Vector2:
    return lens.on_screen(pose) + along(pose.heading, radius + _STALK)


def draw_bow_handle(table: Table, pose: Pose, radius: float) -> None:
    handle = bow_handle(table.lens, pose, radius)
    stalk = [table.lens.on_screen(pose) + along(pose.heading, radius + _RING), handle]
    table.pen.line(stalk, INK, 4)
    table.pen.line(stalk, TEXT, 2)
    table.pen.shape(0, handle, 8, INK, hollow=ACCENT)
