"""Someone in the garage."""

from game.ui.garage.screen import open_garage
from tests.ui.player import Player


class Mechanic(Player):
    def __init__(self, ruleset="dicecode", **window):
        super().__init__(**window)
        open_garage(self.app)
        self.app.frame(0)
        self.go(f"rules {ruleset}")

    @property
    def design(self):
        return self.screen.exhibit.design

    def go(self, *names):
        for name in names:
            self.click(self.reveal(name))
        return self
