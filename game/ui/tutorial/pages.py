"""A primer's ideas as a list, and the page of them that comes before a first battle."""

from collections.abc import Callable, Sequence
from functools import partial

from game.text import tr
from game.turns.primer import Idea, Primer
from game.ui.app import App
from game.ui.dialogs import Option, side_by_side, title
from game.ui.kit.keys import ENTER, ESCAPE, cap, with_key
from game.ui.kit.lettering import BODY, CAPTION, NOTE, STRONG
from game.ui.kit.pen import Pen
from game.ui.kit.widgets import Column, dialog
from game.ui.palette import SECONDARY, TARGET
from game.ui.tutorial.learnt import note, page_of, tips_of


class PrimerPage:
    """What no tip could point at: how a round goes, and how the dice are read."""

    def __init__(self, app: App, primer: Primer, close: Callable[[], None]) -> None:
        self._app, self._primer, self._close = app, primer, close

    def __call__(self, pen: Pen) -> None:
        primer = self._primer
        with dialog(pen, 640, TARGET, top=0.16) as column:
            column.pen.text(tr("Your first battle with these rules"), column.row(24).midleft, CAPTION, TARGET)
            title(column, str(primer.name))
            column.paragraph(str(primer.pitch))
            column.rule(21)
            draw_ideas(column, [idea for idea in primer.lessons if not idea.about])
            column.rule()
            promise = tr("Tips will point out the controls as you play. {key} shows all this again.", key=cap("h"))
            column.paragraph(promise, NOTE, SECONDARY)
            unaided = partial(self._go_on, *tips_of(primer))
            side_by_side(
                column,
                Option("no tips", with_key(tr("Play without tips"), "z"), unaided, (ord("z"),)),
                Option("close", tr("Continue"), self._go_on, ENTER + ESCAPE),
            )

    def _go_on(self, *unwanted: str) -> None:
        self._close()
        note(self._app, [page_of(self._primer), *unwanted])


def draw_ideas(column: Column, ideas: Sequence[Idea]) -> None:
    """Each has its heading in the margin."""
    pen = column.pen
    indent = max((pen.measure(str(idea.heading), STRONG) for idea in ideas), default=0) + 14
    for heading, text, _ in ideas:
        pen.text(str(heading), (column.left, column.y + 10), STRONG)
        words = Column(pen, column.left + indent, column.y, column.width - indent)
        words.paragraph(str(text), BODY, SECONDARY)
        column.y = words.y + 8
