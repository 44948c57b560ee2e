"""A battle of the gauntlet, in which what is done is done."""

from game.text import tr
from game.ui.dialogs import Option
from game.ui.kit.keys import ENTER
from game.ui.play.screen import BattleScreen

_BARRED = ("save", "load", "gm", "gallery")


class GauntletBattle(BattleScreen):
    """It is opened over the depot, which settles it."""

    forgiving = keeps_records = False

    def menu(self) -> dict[str, Option]:
        options = {name: option for name, option in super().menu().items() if name not in _BARRED}
        return options | {"concede": options["concede"]._replace(label=tr("Retreat, and lose a life"))}

    def ways_on(self) -> tuple[Option, ...]:
        return (Option("depot", tr("To the depot"), self.app.back, ENTER),)

    def _save(self) -> None:
        """There is only the one save."""
        self.app.say(tr("The gauntlet is saved as you play."))
        self.sitting.autosave()
