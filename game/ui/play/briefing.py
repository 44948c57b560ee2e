"""What a scenario tells its players, and the curtain that keeps one player's secrets from the next."""

from collections.abc import Callable

from game.text import Message, tr
from game.text.language import translate
from game.turns.objectives import Goal, Objective, objectives_of
from game.turns.state import Reserve, State
from game.ui.dialogs import Option, Page, side_by_side, title
from game.ui.kit.keys import ENTER, ESCAPE
from game.ui.kit.lettering import BODY, NOTE, STRONG
from game.ui.kit.pen import Pen
from game.ui.kit.widgets import Column, dialog
from game.ui.kit.words import called, worded
from game.ui.palette import BONUS, INK, SECONDARY, TARGET
from game.ui.panels.goals import draw_objective
from game.ui.play.sitting import Sitting
from game.ui.scene.pieces import livery_of
from game.world.units import camps_of, name_of


class Briefing(Page):
    def __init__(self, sitting: Sitting, close: Callable[[], None]) -> None:
        onward = Option("close", tr("Continue"), close, (*ENTER, *ESCAPE, ord("o")))
        super().__init__(translate(sitting.view.setup.title), 560, BONUS, onward)
        self._sitting = sitting

    def draw_words(self, column: Column) -> None:
        sitting, view = self._sitting, self._sitting.view
        column.paragraph(translate(view.setup.briefing), BODY, SECONDARY)
        for side in view.setup.sides:
            if objectives := objectives_of(view.world, side):
                name, yours = sitting.player(side), sitting.solo and side == sitting.viewer
                column.row(10)
                column.paragraph(tr("{side} (you)", side=name) if yours else name, STRONG, livery_of(view, side).colour)
            for objective in objectives:
                draw_objective(column, view, objective)
        column.rule(21)
        for line in _terms(view):
            column.paragraph(line, NOTE, SECONDARY)


def _terms(view: State) -> list[str]:
    """A view holds only its own side's reserves."""
    lines = [tr("A side wins by meeting all its objectives, or by being the last one standing.")]
    if any(objective.goal is Goal.HOLD for _, objective in view.world.all(Objective)):
        lines.append(tr("A side holds a zone when a round ends with its units in it, and nobody else’s."))
    for camp in camps_of(view.world, view.setup.sides):
        lines += [tr("Allies, who win together: {names}", names=", ".join(map(worded, camp)))] * (len(camp) > 1)
    lines.append(tr("The battle ends after round {round}.", round=view.setup.rounds))
    if reserves := [called(name_of(view.world, unit)) for unit, _ in view.world.all(Reserve)]:
        lines.append(tr("In reserve: {names}", names=", ".join(reserves)))
    return lines


def draw_news(pen: Pen, text: Message, close: Callable[[], None]) -> None:
    with dialog(pen, 520, TARGET, top=0.14) as column:
        column.paragraph(worded(text), BODY._replace(size=18))
        side_by_side(column, Option("close", tr("Continue"), close, ENTER + ESCAPE))


def draw_curtain(pen: Pen, sitting: Sitting) -> None:
    pen.veil(INK)
    heading, text, ready = tr("All orders are in"), tr("Everyone can look: it all happens at once."), tr("Watch")
    if side := sitting.curtain:
        heading, ready = tr("Your turn, {player}", player=sitting.player(side)), tr("I am ready")
        text = tr("The others should look away: the next screen shows what only you know.")
    with dialog(pen, 440, livery_of(sitting.view, side).colour, top=0.34) as column:
        title(column, heading)
        column.paragraph(text, BODY, SECONDARY)
        side_by_side(column, Option("close", ready, sitting.lift_curtain, ENTER))
