"""A coach beside a battle: it keeps its card out of the way of the game, and of what the card speaks of."""

from collections.abc import Callable

from pygame import FRect

from game.turns.primer import Part
from game.ui.dialogs import Dialog
from game.ui.kit.pen import Pen
from game.ui.kit.widgets import GAP
from game.ui.panels.layout import Layout
from game.ui.play.tableau import Tableau
from game.ui.tutorial.card import Card, draw_card, draw_pointer
from game.ui.tutorial.whereabouts import Whereabouts

_BELOW_BANNER = 38


class Coach:
    """`card` is what it last showed, `area` where that was, and `subject` where it pointed."""

    def __init__(self, tableau: Tableau) -> None:
        self.tableau = tableau
        self.card: Card | None = None
        self.area: FRect | None = None
        self.subject: FRect | None = None
        self._place = 0

    def foreword(self, close: Callable[[], None]) -> Dialog | None:
        """What it has to say before the battle goes on."""
        return None

    def say(self, where: Whereabouts) -> Card | None:
        """A plain coach has nothing to say."""
        return None

    def draw(self, pen: Pen, layout: Layout) -> None:
        """Over the board and its panels."""
        where, before, self.area = Whereabouts(self.tableau, pen.hotspots, layout), self.area, None
        card = self.card = self.say(where)
        self.subject, self.tableau.overlaid = where.of(card.about) if card else None, []
        if not card:
            return
        places = self._places(layout, draw_card(pen.dry(), (0, 0), card), where.of(Part.CONDITIONS))
        self._place = self._pick(places, pen, where, settled=bool(before) and self._is_at_rest())
        area = self.area = places[self._place]
        self.tableau.overlaid = [area]
        if self.subject:
            arrow = draw_pointer(pen, area, self.subject, card.accent)
            # The button on the board is a label too, and would run from an arrow that followed it.
            self.tableau.overlaid += [arrow] * (card.about is not Part.CONFIRM)
        draw_card(pen, area.topleft, card)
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

    def _is_at_rest(self) -> bool:
        tableau = self.tableau
        return not (tableau.camera.gliding or tableau.sitting.playback.busy or tableau.gestures.drag)

    def _pick(self, places: list[FRect], pen: Pen, where: Whereabouts, *, settled: bool) -> int:
        """It does not hop about for what is only passing under it. The button on the board finds room for itself."""
        buttons = [spot.area for spot in pen.hotspots if spot.act and spot.name != "confirm"]
        subjects = [self.subject] if self.subject and settled else []
        miniatures = where.of_own_unit() if settled else []

        def harm(index: int) -> list[int]:
            hidden = [len(places[index].collidelistall(areas)) for areas in (subjects, buttons, miniatures)]
            return [*hidden, index if settled else index != self._place]

        return min(range(len(places)), key=harm)
