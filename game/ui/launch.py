"""Starting the game in a window."""

from contextlib import closing
from typing import TYPE_CHECKING

import pygame

from game.battle.match import Match
from game.battle.mind import BackgroundMind
from game.collector import loading
from game.files import interrupted_writes
from game.lab.workers import cores
from game.settings import load_settings
from game.text.failures import cut_short
from game.ui.display import open_window, require_community_edition, windowed_size

if TYPE_CHECKING:
    from game.workshop.manuscript import Manuscript

_MOST_TOLD = 2


def launch(
    match: Match | None = None, *, replay: bool = False, editing: bool = False, manuscript: "Manuscript | None" = None
) -> None:
    """Open on a battle, its replay, the editor, or else the main menu. Raises `NoWindow`."""
    require_community_edition()
    news = [*filter(None, [load_settings()]), *map(cut_short, interrupted_writes()[:_MOST_TOLD])]
    open_window()
    opened_at = windowed_size()

    # These need pygame-ce even to be imported.
    with loading():
        from game.ui.art import portrait
        from game.ui.faults import HardyApp
        from game.ui.menus import rooms
        from game.ui.menus.main import EMBLEM

    pygame.display.set_icon(portrait(EMBLEM, 64, heading=45))
    with closing(BackgroundMind()) as mind:
        app = HardyApp(mind, cores())
        with app.surviving():
            if match:
                (rooms.replay if replay else rooms.battle)(app, match)
            if editing:
                rooms.editor(app, manuscript)
        if news:
            app.say("\n".join(map(str, news)))
        app.run()
    if windowed_size() != opened_at:
        app.set(window=windowed_size())
