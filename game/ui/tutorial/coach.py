"""A coach beside a battle: it keeps its card out of the way of the game, and of what the card speaks of."""

from pygame import FRect

from game.turns.primer import Part
from game.ui.kit.pen import Pen
from game.ui.kit.widgets import GAP
from game.ui.panels.layout import Layout
from game.ui.play.tableau import Tableau
from game.ui.tutorial.card import Card, draw_card, draw_pointer
from game.ui.tutorial.whereabouts import Whereabouts

_BELOW_BANNER = 38


class Coach:
    """`card` and `subject` are what it last showed, and where it pointed."""

    def __init__(self, tableau: Tableau) -> None:
        self.tableau = tableau
        self.card: Card | None = None
        self.subject: FRect | None = None
        self._place = 0

    def say(self, where: Whereabouts) -> Card | None:
        """A plain coach has nothing to say."""
        return None

    def draw(self, pen: Pen, layout: Layout) -> None:
        """Over the board and its panels."""
        where, before = Whereabouts(self.tableau, pen.hotspots, layout), self.card
        card = self.card = self.say(where)
        self.subject, self.tableau.overlaid = where.of(card.about) if card else None, []
        if not card:
            return
        places = self._places(layout, draw_card(pen.dry(), (0, 0), card), where.of(Part.CONDITIONS))
        if not before or before.text != card.text:
            self._place = 0
        area = self._pick(places, pen)
        if self.subject:
            draw_pointer(pen, area, self.subject, card.accent)
        draw_card(pen, area.topleft, card)
        self.tableau.overlaid = [area]
        # The camera keeps the action clear of the card's usual place, so that the card seldom has to leave it.
        camera = self.tableau.camera
        camera.stage = (
            camera.stage.clip(camera.stage.move(0, max(0, places[0].bottom - camera.stage.top))) or camera.stage
        )

    def _places(self, layout: Layout, card: FRect, conditions: FRect | None) -> list[FRect]:
        """The usual one first. The two sides of the board are further apart than any subject is wide."""
        left, top = layout.conditions[0], layout.conditions[1] + _BELOW_BANNER
        usual = card.move_to(topleft=(conditions.right + GAP if conditions else left, top))
        if usual.colliderect(layout.counsel(0).union(layout.tools)):
            usual.top = layout.counsel(1 + self.tableau.sitting.sees_all).bottom + 6
            usual.right = min(usual.right, layout.tools.left - 4)
        low = card.move_to(bottomleft=(left, min(layout.hints.top, self.tableau.bar_top) - GAP))
        return [usual, low, low.move_to(right=layout.bar.right), card.move_to(bottomright=layout.right.bottomright)]

    def _pick(self, places: list[FRect], pen: Pen) -> FRect:
        """It stays put until it hides its subject or a button."""
        buttons = [spot.area for spot in pen.hotspots if spot.act and spot.name != "confirm"]

        def harm(index: int) -> tuple[bool, int, bool]:
            place = places[index]
            hides = bool(self.subject and place.colliderect(self.subject))
            return hides, len(place.collidelistall(buttons)), index != self._place

        self._place = min(range(len(places)), key=harm)
        return places[self._place]
