"""What every tool of the editor is."""

from typing import ClassVar

from game.text import Message
from game.turns.spec import Place
from game.ui.app import App
from game.ui.board.camera import Camera
from game.ui.board.table import Table
from game.ui.editor.bench import Bench
from game.ui.editor.grid import Grid
from game.ui.kit.widgets import Column
from game.workshop.things import Thing
from game.world.geometry import Point, distance

WOBBLE = 5  # layout units: a press that moves less is a click


class Tool:
    """Points are those of the board. `start` is where the button went down, for as long as it is."""

    name: ClassVar[str]  # and its icon
    label: ClassVar[Message]
    key: ClassVar[str]
    hint: ClassVar[Message]

    def __init__(self, app: App, bench: Bench, camera: Camera, grid: Grid) -> None:
        self.app, self.bench, self.camera, self.grid = app, bench, camera, grid
        self.pointer: Point | None = None
        self.start: Point | None = None
        self.dragging = False

    @property
    def in_hand(self) -> dict[Place, Thing]:
        """Things as they would be if the button were let go."""
        return {}

    def reach(self, units: float) -> float:
        """So many layout units, on the board."""
        return units / self.camera.lens.zoom

    def press(self, point: Point, *, adding: bool) -> None:
        self.start, self.pointer, self.dragging = point, point, False

    def move(self, point: Point | None) -> None:
        self.pointer = point
        self.dragging = self.dragging or bool(self.start and point and distance(self.start, point) > self.reach(WOBBLE))

    def release(self, point: Point) -> None:
        if self.start:
            self.pointer = point
            self.dragged(self.start, point) if self.dragging else self.clicked(point)
        self.start, self.dragging = None, False

    def clicked(self, point: Point) -> None:
        return

    def dragged(self, start: Point, end: Point) -> None:
        return

    def right_clicked(self, point: Point) -> None:
        return

    def finish(self) -> None:
        """Enter."""

    def cancel(self) -> bool:
        """Esc. Says whether there was anything to give up."""
        busy, self.start, self.dragging = self.start is not None, None, False
        return busy

    def step_back(self) -> bool:
        """Backspace, before it deletes what is picked."""
        return False

    def draw(self, table: Table) -> None:
        return

    def draw_options(self, column: Column) -> None:
        return
