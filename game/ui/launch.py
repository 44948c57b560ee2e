"""Starting the game in a window."""

from contextlib import closing

import pygame

from game.battle.match import Match
from game.battle.mind import BackgroundMind
from game.ui.display import open_window, require_community_edition
from game.ui.palette import LIVERIES


def launch(match: Match | None) -> None:
    """Open on a battle, or on the main menu. Raises `NoWindow`."""
    require_community_edition()
    open_window()

    # These need pygame-ce even to be imported.
    from game.ui.art import Figure, portrait
    from game.ui.menus.main import opening_on

    pygame.display.set_icon(portrait(Figure("rammer", 7, 3, LIVERIES[1]), 64, heading=45))
    with closing(BackgroundMind()) as mind:
        opening_on(match, mind).run()
