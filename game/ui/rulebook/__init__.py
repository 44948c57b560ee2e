"""The rulebook, read in the window."""

from game.ui.rulebook.screen import open_rulebook

__all__ = ["open_rulebook"]
