"""Starting the game in a window."""

from contextlib import closing
from functools import partial

import pygame

from game.battle.match import Match
from game.battle.mind import BackgroundMind
from game.lab.trial import cores
from game.settings import load_settings
from game.ui.display import open_window, require_community_edition, windowed_size
from game.workshop.manuscript import Manuscript


def launch(
    match: Match | None = None, *, replay: bool = False, editing: bool = False, manuscript: Manuscript | None = None
) -> None:
    """Open on a battle, its replay, the editor, or else the main menu. Raises `NoWindow`."""
    require_community_edition()
    problem = load_settings()
    open_window()
    opened_at = windowed_size()

    # These need pygame-ce even to be imported.
    from game.ui.art import portrait
    from game.ui.editor.screen import open_editor
    from game.ui.menus.main import EMBLEM, opening_on
    from game.ui.play.replay import ReplayScreen
    from game.ui.play.screen import start_battle

    pygame.display.set_icon(portrait(EMBLEM, 64, heading=45))
    with closing(BackgroundMind()) as mind:
        app = opening_on(None if replay else match, mind, cores())
        if replay and match:
            app.open(ReplayScreen(app, match, partial(start_battle, app)))
        if editing:
            open_editor(app, manuscript)
        if problem:
            app.say(str(problem))
        app.run()
    if windowed_size() != opened_at:
        app.set(window=windowed_size())
