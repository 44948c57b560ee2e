"""Taking a position out of the game: as a scenario, or as a picture."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.battle.match import Match
from game.battle.shelf import save_path
from game.files import scenario_folder
from game.text import tr
from game.text.language import translate
from game.turns.state import State
from game.ui.app import App
from game.ui.dialogs import Dialog, Option, draw_menu
from game.ui.files import FileDialog
from game.ui.kit.keys import ESCAPE
from game.ui.picture import save_picture, size_for
from game.workshop.beginnings import SCENARIOS
from game.workshop.exporting import export

# Puts a dialog up, or with None takes it down.
Show = Callable[[Dialog | None], object]


def export_menu(app: App, state: State, show: Show, match: Match | None = None) -> Dialog:
    """With no `match` there are only the pictures."""
    stem = save_path(translate(state.setup.title)[:40]).stem + (f" {state.turn.round}" if state.turn.round else "")
    close = partial(show, None)

    def asking(suffixes: tuple[str, ...], write: Callable[[Path], object]) -> Callable[[], object]:
        def done(path: Path) -> None:
            write(path)
            app.say(tr("Saved as {name}", name=str(path)))

        return lambda: show(FileDialog(app, tr("Export"), scenario_folder(), suffixes, done, close, stem))

    def picture(shown: State) -> Callable[[], object]:
        return asking((".png",), partial(save_picture, shown, size_for(shown)))

    options = [
        Option("open picture", tr("A picture, without hidden units"), picture(state.view(None))),
        Option("whole picture", tr("A picture, with hidden units"), picture(state)),
        Option("cancel", tr("Cancel"), close, ESCAPE),
    ]
    if match:
        write = None if state.turn.result else asking(SCENARIOS, partial(export, match, state))
        options.insert(0, Option("scenario", tr("A scenario that starts here"), write))
    return partial(draw_menu, heading=tr("Export"), options=options)
