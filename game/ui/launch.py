"""Starting the game in a window."""

from game.battle.match import Match
from game.ui.display import open_window, require_community_edition


def launch(match: Match | None) -> None:
    """Open on a battle, or on the main menu. Raises `NoWindow`."""
    require_community_edition()
    open_window()

    # These need pygame-ce even to be imported.
    from game.ui.menus.main import opening_on

    opening_on(match).run()
