"""Light, wind and traffic. The cars only show how crowded a road is: the rules count traffic by stretch."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from random import Random

from pygame import BLEND_RGB_MULT, Color

from game.settings import settings
from game.turns.marks import Marks, Traffic
from game.ui import art
from game.ui.board.marks import along_line
from game.ui.board.table import Table, bounds, corners_of
from game.ui.scene.pieces import Piece
from game.world.geometry import Point, Pose, distance

_NIGHT = "#56629c"
_METRES_A_ROUND = 45
_SCATTER = 0.25  # of the spacing
_BERTH = 3.2  # metres: a car that would be nearer than this to a unit is left out


def draw_surroundings(
    table: Table, marks: Marks, pieces: Mapping[int, Piece], clock: float = 0, rounds: float = 0
) -> None:
    if marks.gloom:
        table.surface.fill(Color("white").lerp(_NIGHT, marks.gloom), special_flags=BLEND_RGB_MULT)
    if wind := marks.wind:
        clock = 0 if settings().reduced_motion else clock
        art.draw_wind(table.surface, table.pixel(Point(0, 0)), table.zoom, wind.heading, wind.strength, clock)
    _draw_traffic(table, marks.traffic, rounds, pieces)


def _draw_traffic(table: Table, lanes: Iterable[Traffic], rounds: float, pieces: Mapping[int, Piece]) -> None:
    view = table.pen.area.inflate(160, 160)
    for lane in lanes:
        corners = [table.lens.on_screen(corner) for corner in corners_of(lane.points)]
        for seed, pose in cars_in(lane, rounds) if view.colliderect(bounds(corners)) else ():
            seen = view.collidepoint(table.lens.on_screen(pose))
            if seen and all(distance(pose, piece.pose) > _BERTH for piece in pieces.values()):
                art.draw_vehicle(table.surface, art.traffic_figure(seed), table.pixel(pose), pose.heading, table.zoom)


@lru_cache(maxsize=4096)
def _car(start: Point, place: int) -> tuple[int, float]:
    """Its look, and how far it is off an even spacing."""
    whim = Random(f"{start} {place}")
    return whim.randrange(1000), whim.uniform(-_SCATTER, _SCATTER)


def cars_in(lane: Traffic, rounds: float) -> Iterator[tuple[int, Pose]]:
    """Each keeps its look and its place in the queue as the rounds go by."""
    length, driven = sum(map(distance, lane.points, lane.points[1:])), rounds * _METRES_A_ROUND
    for place in range(int(-driven // lane.spacing) - 1, int((length - driven) // lane.spacing) + 2):
        seed, off = _car(lane.points[0], place)
        if 0 < (metres := driven + (place + off) * lane.spacing) < length:
            yield seed, along_line(lane.points, metres / length)
