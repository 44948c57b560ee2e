"""Lines that explain an order: its path, its line of fire, or why it is refused."""

from pygame import FRect, Vector2

from game.turns.orders import Sketch
from game.ui.board.table import Table, traced
from game.ui.palette import INK, PENALTY, TEXT
from game.world.geometry import Path, Point, Pose, distance, heading_to, signed
from game.world.shapes import Polygon
from game.world.terrain import Feature
from game.world.units import Body
from game.world.world import World


def draw_path(table: Table, path: Path, colour: str, clearance: float, dash: float = 0) -> None:
    """With an arrowhead, which stops `clearance` layout units short of the end."""
    length = abs(path.length) * table.lens.zoom
    if length < clearance + 12:
        return
    shown = path.cut(1 - (clearance + 8) / length)
    table.line(traced(shown), colour, 2 if dash else 3, dash)
    for fill, radius in ((INK, 9.5), (colour, 7)):
        table.pen.shape(3, table.lens.on_screen(shown.end), radius, fill, shown.end.heading + 180 * (path.length < 0))


def draw_brackets(table: Table, area: FRect, colour: str) -> None:
    for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
        corner = Vector2(area.centerx + x * area.width / 2, area.centery + y * area.height / 2)
        arms = [corner - (x * 11, 0), corner, corner - (0, y * 11)]
        table.pen.line(arms, INK, 4)
        table.pen.line(arms, colour, 2)


def draw_obstacle(table: Table, world: World, sketch: Sketch) -> None:
    """Outline what is in the way, and mark where it is met."""
    if sketch.obstacle is not None:
        feature, body = world.find(sketch.obstacle, Feature), world.find(sketch.obstacle, Body)
        for outline in _outlines(feature, body):
            table.line([*outline, outline[0]], PENALTY, 2)
    if sketch.at:
        table.pen.shape(0, table.lens.on_screen(sketch.at), 11, INK)
        table.pen.icon("block", table.lens.on_screen(sketch.at), 15)


def _outlines(feature: Feature | None, body: Body | None) -> list[list[Point]]:
    if body:
        return [[Point(*corner) for corner in body.footprint().corners]]
    if feature and isinstance(feature.shape, Polygon):
        return [list(feature.shape.points)]
    return [[Point(*corner) for corner in piece.corners] for piece in feature.shape.pieces()] if feature else []


def draw_no_shot(table: Table, world: World, start: Pose, target: Pose, sketch: Sketch) -> None:
    if sketch.arc_edge is not None:
        # The edge of the arc, the line to the target, and the angle that is missing between them.
        reach, missing = distance(start, target), signed(heading_to(start, target) - sketch.arc_edge)
        table.line([start, start.point.towards(sketch.arc_edge, reach)], TEXT, 2)
        table.line([start, target], PENALTY, 2, dash=5)
        gap = [start.point.towards(sketch.arc_edge + missing * step / 24, reach * 0.75) for step in range(25)]
        table.line(gap, PENALTY, 2)
    elif sketch.at and not sketch.paths:
        table.line([start, sketch.at], TEXT, 2)
        table.line([sketch.at, target], TEXT, 2, dash=5)
    draw_obstacle(table, world, sketch)
