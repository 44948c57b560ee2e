"""The desert behind the menus."""

from functools import cache

from game.content.scenario import load_scenario
from game.files import SCENARIOS
from game.turns.state import State
from game.ui.app import Screen
from game.ui.board.table import backdrop_of
from game.ui.kit.pen import Pen
from game.ui.picture import lay_out

_CLOSENESS = 1.04


@cache
def _position() -> State:
    return load_scenario(SCENARIOS / "crossroads.yaml").opening.view(None)


class MenuScreen(Screen):
    """Drawn again when a map behind it gets its fine picture."""

    _painted: object = None

    def maps(self) -> list[State]:
        return [_position()]

    def update(self, seconds: float) -> bool:
        before, self._painted = self._painted, [backdrop_of(state).finished for state in self.maps()]
        return before != self._painted

    def draw_scenery(self, pen: Pen, veil: str) -> None:
        state = _position()
        width, height = state.setup.size
        lay_out(pen, state, max(pen.area.width / width, pen.area.height / height) * _CLOSENESS)
        pen.box(pen.area, veil, radius=0)
