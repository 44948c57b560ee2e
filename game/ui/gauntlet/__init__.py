"""The gauntlet's screens."""

from game.ui.gauntlet.setup import open_gauntlet

__all__ = ["open_gauntlet"]
