"""Lines that explain an order: its path, its line of fire, or why it is refused."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.turns.orders import Sketch
from game.ui.art.sketch import along
from game.ui.board.table import Table
from game.ui.kit.pen import Pen
from game.ui.palette import INK, PENALTY, TEXT
from game.world.geometry import Point, Pose, distance, heading_to, signed
from game.world.shapes import Polygon
from game.world.terrain import Feature
from game.world.units import Body
from game.world.world import World


def draw_path(table: Table, points: Sequence[Point | Pose], colour: str, clearance: float, dash: float = 0) -> None:
    """With an arrowhead, which stops `clearance` layout units short of the end."""
    shown, cut = [Point(point.x, point.y) for point in points], (clearance + 8) / table.lens.zoom
    while len(shown) > 1 and (last := distance(*shown[-2:])) <= cut:
        cut -= last
        shown.pop()
    if len(shown) < 2:
        return
    heading, shown[-1] = heading_to(*shown[-2:]), shown[-1].part_way(shown[-2], cut / distance(*shown[-2:]))
    table.line(shown, colour, 2 if dash else 3, dash)
    draw_arrowhead(table.pen, table.lens.on_screen(shown[-1]), heading, colour)


def draw_arrowhead(pen: Pen, at: Vector2 | tuple[float, float], heading: float, colour: str) -> None:
    for fill, radius in ((INK, 9.5), (colour, 7)):
        pen.shape(3, at, radius, fill, heading)


def draw_brackets(table: Table, area: FRect, colour: str) -> None:
    for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
        corner = Vector2(area.centerx + x * area.width / 2, area.centery + y * area.height / 2)
        arms = [corner - (x * 11, 0), corner, corner - (0, y * 11)]
        table.pen.line(arms, INK, 4)
        table.pen.line(arms, colour, 2)


def draw_handle(table: Table, ghost: Pose, radius: float) -> FRect:
    """Off the bow of a ghost whose base has this radius."""
    rim, knob = (table.lens.on_screen(ghost) + along(ghost.heading, radius + arm) for arm in (0, 20))
    table.pen.line([rim, knob], TEXT, 2)
    table.pen.shape(0, knob, 11, TEXT)
    table.pen.icon("swap", knob, 14, INK)
    return FRect(0, 0, 24, 24).move_to(center=knob)


def draw_obstacle(table: Table, world: World, sketch: Sketch) -> None:
    """Outline what is in the way, and mark where it is met."""
    if sketch.obstacle is not None:
        if feature := world.find(sketch.obstacle, Feature):
            table.outline(feature.shape, PENALTY)
        elif body := world.find(sketch.obstacle, Body):
            table.outline(Polygon(tuple(Point(*corner) for corner in body.footprint().corners)), PENALTY)
    if sketch.at:
        table.pen.shape(0, table.lens.on_screen(sketch.at), 11, INK)
        table.pen.icon("block", table.lens.on_screen(sketch.at), 15)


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
