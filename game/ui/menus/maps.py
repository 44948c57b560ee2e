"""A menu that shows maps."""

from abc import abstractmethod

from game.turns.state import State
from game.ui.board.table import backdrop_of
from game.ui.menus.scenery import MenuScreen


class MapMenu(MenuScreen):
    """Drawn again when a map on it gets its fine picture."""

    _painted: object = None

    @abstractmethod
    def maps(self) -> list[State]: ...

    def update(self, seconds: float) -> bool:
        before, self._painted = self._painted, [backdrop_of(state).finished for state in self.maps()]
        return before != self._painted
