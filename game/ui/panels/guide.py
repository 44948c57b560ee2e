"""What the panels say of their figures and statuses, and the way from a rule's number to the rule."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect
from pygame.typing import Point

from game.content.rulebook import RULE_NUMBER, rule_text
from game.text import Message, tr
from game.turns.glossary import Glossary, meanings
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import KEY, Style
from game.ui.kit.pen import LEFT, Pen
from game.ui.kit.tips import explain, tip_of
from game.ui.kit.widgets import Column, link
from game.ui.kit.words import cited, worded
from game.ui.scene.pieces import Piece

_RULE_NUMBER = "#8fb4dc"


class Guide(NamedTuple):
    """With no `open_rule`, a rule's number only shows the rule as a tip."""

    ruleset: str = ""
    glossary: Glossary = Glossary()
    open_rule: Callable[[str], object] | None = None

    def rule(self, number: str) -> str:
        """Its number and its words, or nothing if there is no such rule."""
        return titled(cited(number), rule_text(self.ruleset, number))

    def cited_in(self, text: str) -> str:
        return tip_of(*map(self.rule, RULE_NUMBER.findall(text)))

    def about(self, piece: Piece) -> str:
        """A unit's pace and statuses, a line for each."""
        token, glossary = piece.token, self.glossary
        states = (titled(state.label, tip_of(*meanings(glossary.states, state.label))) for state in token.states)
        return tip_of(token.pace and titled(token.pace, glossary.pace), *states)

    def result(self, label: Message) -> str:
        return titled(label, tip_of(*meanings(self.glossary.results, label)))

    def cite(self, pen: Pen, number: str, at: Point, align: float = LEFT) -> None:
        area = FRect(0, at[1] - 9, pen.measure(cited(number), KEY), 18)
        area.x = at[0] - area.width * align
        pen.text(cited(number), area.midleft, KEY, self._link(pen, number, area, _RULE_NUMBER))

    def paragraph(self, column: Column, text: str, style: Style, colour: str, tip: str = "") -> None:
        """The rules that it cites are links, and explain it if nothing else does."""
        pen, tip = column.pen, tip or self.cited_in(text)
        lines = column.paragraph(text, style, colour)
        if lines:
            explain(pen, lines[0][1].unionall([area for _, area in lines]), tip)
        for line, area in lines:
            for found in RULE_NUMBER.finditer(line):
                x = area.x + pen.measure(line[: found.start()], style)
                self._link(pen, found[0], area.move_to(x=x, width=pen.measure(found[0], style)), colour)

    def _link(self, pen: Pen, number: str, area: FRect, colour: str) -> str:
        if not (self.open_rule and self.rule(number)):
            explain(pen, area, self.rule(number))
            return colour
        tip = tip_of(self.rule(number), tr("Click to open it in the rulebook."))
        return link(
            pen, Hotspot(f"rule {number}", area, partial(self.open_rule, number), tip=tip, patient=True), colour
        )


def titled(title: Message | str, text: Message | str | None) -> str:
    """Nothing, if there is no text."""
    heading = worded(title) if isinstance(title, Message) else title
    return tr("{title}: {verdict}", title=heading, verdict=str(text)) if text else ""
