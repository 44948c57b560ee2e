"""The places that objectives name: zones, and edges to escape by."""

from collections.abc import Iterator

from pygame import FRect, Vector2

from game.text import tr
from game.turns.deploying import musters
from game.turns.objectives import Edge, Goal, Objective, Zone
from game.turns.state import State
from game.ui.art.sketch import along
from game.ui.board.labels import Labels
from game.ui.board.sketches import draw_arrowhead
from game.ui.board.table import Table
from game.ui.kit.words import worded
from game.ui.palette import BONUS
from game.ui.scene.pieces import livery_of
from game.world.geometry import Point, heading_to
from game.world.shapes import Shape, Strip, centre_of, nearest_in, pieces_of

_EXIT_DEPTH = 4  # metres
_INSET = (170, 90)


def draw_zones(table: Table, view: State) -> None:
    for _, shape in _places(view):
        table.outline(shape, BONUS, 3, dash=8)


def draw_musters(table: Table, view: State) -> None:
    """Where the sides deploy, until the first round opens."""
    for side, shape in _musters(view):
        colour = livery_of(view, side).colour
        table.wash((piece.corners for piece in pieces_of(shape)), colour + "48")
        table.outline(shape, colour, 3, dash=6)


def name_zones(table: Table, labels: Labels, view: State, stage: FRect) -> None:
    """One that is out of sight is named at the edge of the stage, with an arrow."""
    for side, shape in _musters(view):
        if labels.is_in_sight(centre := table.lens.on_screen(centre_of(shape))):
            labels.tag(
                FRect(centre, (0, 0)), tr("{side} deploys here", side=worded(side)), livery_of(view, side).colour
            )
    middle, inner = Vector2(stage.center), stage.inflate(-_INSET[0], -_INSET[1])
    for name, shape in _places(view):
        centre = table.lens.on_screen(centre_of(shape))
        nearest = table.lens.on_screen(nearest_in(shape, table.lens.on_map(middle)))
        if in_sight := [spot for spot in (centre, nearest) if labels.is_in_sight(spot)]:
            labels.tag(FRect(in_sight[0], (0, 0)), name, BONUS, "flag")
        elif way := inner.clipline(middle, nearest):
            further = view.setup.length(nearest.distance_to(way[1]) / table.lens.zoom)
            text = tr("{zone}, {distance} further", zone=name, distance=further)
            tag = labels.tag(FRect(way[1], (0, 0)), text, BONUS, "flag")
            heading = heading_to(Point(*middle), Point(*nearest))
            for rim in tag.inflate(22, 22).clipline(tag.center, tag.center + along(heading, 2 * tag.width))[1:]:
                draw_arrowhead(labels.pen, rim, heading, BONUS)


def subjects_in(view: State) -> set[int]:
    """The units and landmarks that an objective singles out."""
    return {subject for _, objective in view.world.all(Objective) if objective.who for subject in objective.subjects}


def _musters(view: State) -> list[tuple[str, Shape]]:
    found = () if view.turn.round else musters(view.world)
    return [(muster.side, view.world.get(muster.zone, Zone).shape) for muster in found]


def _places(view: State) -> list[tuple[str, Shape]]:
    """A zone that only sets off a trigger is not shown."""
    return list(dict.fromkeys(place for _, aim in view.world.all(Objective) for place in _places_of(view, aim)))


def _places_of(view: State, objective: Objective) -> Iterator[tuple[str, Shape]]:
    if objective.zone is not None and (zone := view.world.find(objective.zone, Zone)):
        yield worded(zone.name), zone.shape
    if objective.goal is Goal.ESCAPE:
        (width, height), out = view.setup.size, _EXIT_DEPTH / 2
        edges = {
            Edge.NORTH: (Point(0, -out), Point(width, -out)),
            Edge.EAST: (Point(width + out, 0), Point(width + out, height)),
            Edge.SOUTH: (Point(0, height + out), Point(width, height + out)),
            Edge.WEST: (Point(-out, 0), Point(-out, height)),
        }
        name = tr("Way out for {side}", side=worded(objective.side))
        yield from (
            (name, Strip(ends, _EXIT_DEPTH)) for edge, ends in edges.items() if objective.edge in (edge, Edge.ANY)
        )
