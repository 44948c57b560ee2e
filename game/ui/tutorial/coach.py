"""A coach beside a battle: it keeps its card out of the way of the game, and of what the card speaks of."""

from collections.abc import Callable

from pygame import FRect

from game.turns.primer import Part
from game.ui.dialogs import Dialog
from game.ui.kit.pen import Pen
from game.ui.kit.widgets import GAP
from game.ui.panels.layout import Layout
from game.ui.play.tableau import Tableau
from game.ui.tutorial.card import Card, draw_card
from game.ui.tutorial.pointer import Arrow, arrow_to, draw_pointer
from game.ui.tutorial.whereabouts import Whereabouts

_BELOW_BANNER = 38


class Coach:
    """`card`, `subject` and `arrow` are what it last showed, where it pointed, and with what."""

    def __init__(self, tableau: Tableau) -> None:
        self.tableau = tableau
        self.card: Card | None = None
        self.subject: FRect | None = None
        self.arrow: Arrow | None = None
        self._place = 0

    def foreword(self, close: Callable[[], None]) -> Dialog | None:
        """What it has to say before the battle goes on."""
        return None

    def say(self, where: Whereabouts) -> Card | None:
        """A plain coach has nothing to say."""
        return None

    def draw(self, pen: Pen, layout: Layout) -> None:
        """Over the board and its panels."""
        where, was_shown = Whereabouts(self.tableau, pen.hotspots, layout), bool(self.card)
        card = self.card = self.say(where)
        self.subject, self.tableau.overlaid = where.of(card.about) if card else None, []
        self.arrow = None
        if not card:
            return
        places = self._places(pen, layout, draw_card(pen.dry(), (0, 0), card), where.of(Part.CONDITIONS))
        # It does not hop about for what is only passing under it.
        if not was_shown:
            self._place = 0
        elif self._is_at_rest():
            precious = [self.subject] if self.subject else [], _fixtures(pen), where.of_own_unit(), where.of_units()
            self._place = places.index(min(places, key=lambda place: [_hides(place, one) for one in precious]))
        area = places[self._place]
        self.tableau.overlaid = [area]
        if self.subject:
            self.arrow = arrow_to(self.subject, area, pen.area, where.to_keep_clear(self.subject))
            draw_pointer(pen, self.subject, self.arrow, card.accent)
            # The button on the board is a label too, and would run from an arrow that followed it.
            self.tableau.overlaid += [self.arrow.area] if self.arrow and card.about is not Part.CONFIRM else []
        draw_card(pen, area.topleft, card)
        self._keep_the_action_clear_of(places[0])

    def _places(self, pen: Pen, layout: Layout, card: FRect, conditions: FRect | None) -> list[FRect]:
        """The best first. Top and bottom are further apart than any subject is tall."""
        left, top = layout.conditions[0], layout.conditions[1] + _BELOW_BANNER
        high = card.move_to(topleft=(conditions.right + GAP if conditions else left, top))
        if high.colliderect(layout.counsel(0).union(layout.tools)):
            high.top = layout.counsel(1).bottom + 6
            high.right = min(high.right, layout.tools.left - 4)
        low = card.move_to(bottomleft=(left, min(layout.hints.top, self.tableau.bar_top) - GAP))
        places = high, low, low.move_to(right=layout.bar.right), card.move_to(bottomright=layout.right.bottomright)
        fixtures = _fixtures(pen)
        return sorted(places, key=lambda place: _hides(place, [*fixtures, conditions] if conditions else fixtures))

    def _is_at_rest(self) -> bool:
        tableau = self.tableau
        return not (tableau.camera.gliding or tableau.sitting.playback.busy or tableau.gestures.drag)

    def _keep_the_action_clear_of(self, place: FRect) -> None:
        """So that the card seldom has to leave it."""
        stage = self.tableau.camera.stage
        below = stage.clip(stage.move(0, max(0, place.bottom - stage.top)))
        above = stage.clip(stage.move(0, min(0, place.top - stage.bottom)))
        self.tableau.camera.stage = max(below, above, key=lambda area: area.height) or stage


def _fixtures(pen: Pen) -> list[FRect]:
    """The buttons that stay put. The one on the board finds room for itself."""
    return [spot.area for spot in pen.hotspots if spot.act and spot.name != "confirm"]


def _hides(place: FRect, areas: list[FRect]) -> int:
    return len(place.collidelistall(areas))
