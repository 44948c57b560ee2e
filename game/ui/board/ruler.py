"""Measuring between two points: the range, its band, and whether one sees the other."""

from game.text import msg, tr
from game.turns.naming import describe
from game.turns.panels import Arc
from game.turns.state import setup_of
from game.ui.board.table import Table
from game.ui.kit.lettering import STRONG
from game.ui.kit.widgets import pill
from game.ui.kit.words import worded
from game.ui.palette import BONUS, INK, PENALTY
from game.world.geometry import Point, band_of, distance
from game.world.sight import Sight, sight
from game.world.world import World


def reading(world: World, length: float, line: Sight, arcs: tuple[Arc, ...]) -> str:
    parts = [str((setup := setup_of(world)).measure.worded(setup.metres(length)))]
    if bands := max((arc.bands for arc in arcs), key=len, default=()):
        band = band_of(length, [limit for _, limit in bands])
        parts.append(str(bands[band][0]) if band < len(bands) else tr("Out of range"))
    if line.blocker is not None:
        parts.append(worded(msg("blocked by {obstacle}", obstacle=describe(world, line.blocker))))
    elif line.cover:
        parts.append(tr("Cover"))
    return " · ".join(parts)


def draw_ruler(table: Table, world: World, start: Point, end: Point, arcs: tuple[Arc, ...]) -> None:
    line = sight(world, start, end)
    blocked_at = line.blocked_at
    table.line([start, blocked_at or end], BONUS, 2)
    if blocked_at:
        table.line([blocked_at, end], PENALTY, 2, dash=5)
    for point in (start, end):
        table.pen.shape(0, table.lens.on_screen(point), 6, INK, hollow=BONUS)
    middle = table.lens.on_screen(start.part_way(end, 0.5))
    pill(table.pen, reading(world, distance(start, end), line, arcs), middle - (0, 22), BONUS, style=STRONG)
