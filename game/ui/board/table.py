"""The ground and the miniatures on it."""

from collections.abc import Iterable, Mapping

from pygame import FRect, Vector2

from game.turns.state import State
from game.ui import art
from game.ui.backdrop import Backdrop, backdrop_for
from game.ui.board.camera import Lens
from game.ui.kit.pen import Pen
from game.ui.scene.pieces import Piece
from game.world.geometry import Path, Point, Pose
from game.world.terrain import Feature
from game.world.units import Fate

_INKING = "#3a3340"
_FLICKER = 0.8  # loops a second


def backdrop_of(state: State) -> Backdrop:
    return backdrop_for(state.setup.size, terrain_of(state), state.setup.medium)


def terrain_of(state: State) -> tuple[Feature, ...]:
    return tuple(feature for _, feature in state.world.all(Feature))


class Table:
    """A pen and a lens: it draws in metres. `zoom` and `pixel` are what the art is given."""

    def __init__(self, pen: Pen, lens: Lens) -> None:
        self.pen, self.lens, self.surface = pen, lens, pen.surface
        self.zoom = lens.zoom * pen.scale

    def pixel(self, point: Point | Pose) -> tuple[float, float]:
        x, y = self.lens.on_screen(point) * self.pen.scale
        return x, y

    def ground(self, backdrop: Backdrop) -> None:
        x, y = self.pixel(Point(0, 0))
        backdrop.draw(self.surface, (round(x), round(y)), self.zoom)

    def line(
        self, points: Iterable[Point | Pose], colour: str, width: float = 1, dash: float = 0, *, inked: bool = True
    ) -> None:
        on_screen = [self.lens.on_screen(point) for point in points]
        if inked:
            self.pen.line(on_screen, _INKING, width + 2, dash)
        self.pen.line(on_screen, colour, width, dash)

    def radius(self, piece: Piece) -> float:
        """Of its base, in layout units."""
        return art.base_radius(piece.figure, self.zoom) / self.pen.scale

    def area(self, piece: Piece) -> FRect:
        return FRect((0, 0), Vector2(2 * self.radius(piece))).move_to(center=self.lens.on_screen(piece.pose))

    def miniatures(self, pieces: Mapping[int, Piece], active: int | None = None, clock: float = 0) -> None:
        for unit, piece in pieces.items():
            place = (self.surface, piece.figure, self.pixel(piece.pose), piece.pose.heading, self.zoom)
            if piece.fate is Fate.DESTROYED:
                art.draw_wreck(*place)
            elif piece.fate is None:
                art.draw_base(*place, active=unit == active)
        for piece in pieces.values():
            if piece.fate is not Fate.DESTROYED:
                art.draw_vehicle(self.surface, piece.figure, self.pixel(piece.pose), piece.pose.heading, self.zoom)
        for unit, piece in pieces.items():
            if is_alight(piece):
                art.draw_flames(self.surface, self.pixel(piece.pose), clock * _FLICKER, self.zoom, unit)


def is_alight(piece: Piece) -> bool:
    return piece.token.burning or piece.fate is Fate.DESTROYED


def traced(path: Path) -> list[Pose]:
    steps = 2 + round(abs(path.turn) / 4)
    return [path.pose_at(step / steps) for step in range(steps + 1)]
