"""Starting the game in a window."""

from contextlib import closing

import pygame

from game.battle.match import Match
from game.battle.mind import BackgroundMind
from game.lab.trial import cores
from game.ui.display import open_window, require_community_edition
from game.ui.palette import LIVERIES
from game.workshop.manuscript import Manuscript


def launch(
    match: Match | None = None, *, replay: bool = False, editing: bool = False, manuscript: Manuscript | None = None
) -> None:
    """Open on a battle, its replay, the editor, or else the main menu. Raises `NoWindow`."""
    require_community_edition()
    open_window()

    # These need pygame-ce even to be imported.
    from game.ui.art import Figure, portrait
    from game.ui.editor.screen import open_editor
    from game.ui.menus.main import opening_on
    from game.ui.play.replay import ReplayScreen

    pygame.display.set_icon(portrait(Figure("rammer", 7, 3, LIVERIES[1]), 64, heading=45))
    with closing(BackgroundMind()) as mind:
        app = opening_on(None if replay else match, mind, cores())
        if replay and match:
            app.open(ReplayScreen(app, match))
        if editing:
            open_editor(app, manuscript)
        app.run()
