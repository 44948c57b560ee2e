"""The picture of a sitting: the board, then the panels over it."""

import math
from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache

from pygame import FRect, Vector2

from game.text import msg, tr
from game.turns.draft import Beat
from game.turns.state import State
from game.ui.board.camera import Camera
from game.ui.board.ground import ground_at
from game.ui.board.table import backdrop_of
from game.ui.kit.keys import with_key
from game.ui.kit.pen import Pen
from game.ui.kit.widgets import GAP, pill, pill_area
from game.ui.kit.words import called
from game.ui.palette import NO_SIDE
from game.ui.panels import header
from game.ui.panels.bar import draw_bar, draw_scale
from game.ui.panels.card import draw_card
from game.ui.panels.chart import draw_chart
from game.ui.panels.conditions import draw_conditions
from game.ui.panels.diagram import draw_diagram
from game.ui.panels.goals import draw_goal
from game.ui.panels.guide import Guide
from game.ui.panels.layout import Layout
from game.ui.panels.log import Log, Why
from game.ui.panels.odds import draw_attack, draw_order
from game.ui.panels.question import draw_question
from game.ui.panels.thinking import draw_thinking
from game.ui.play.board import Board
from game.ui.play.gestures import Gestures
from game.ui.play.orders import Orders
from game.ui.play.showing import Showing
from game.ui.play.victory import headline
from game.ui.scene.pieces import Piece, livery_of
from game.ui.scene.planner import Planner
from game.ui.scene.playback import Playback
from game.ui.scene.preview import Preview
from game.world.units import Unit, name_of


class Tableau:
    """`bar_top` is how high the action bar last reached, with its choices. With no `orders` it is only watched.

    A screen that has the bar or the left panel for its own use says so in `spared`.
    """

    def __init__(
        self,
        sitting: Showing,
        camera: Camera,
        gestures: Gestures,
        orders: Orders | None = None,
        brief: Callable[[], object] | None = None,
        why: Why = lambda beat: None,
        open_rule: Callable[[str], object] | None = None,
    ) -> None:
        self.sitting, self.camera, self.gestures, self.orders = sitting, camera, gestures, orders
        self.backdrop = backdrop_of(sitting.match.opening)
        self.guide = Guide(sitting.view.setup.ruleset, sitting.match.rules.glossary, open_rule)
        self.board = Board(gestures, self.backdrop, self.guide, orders)
        self.log = Log(why, self.guide)
        self.bar_top = math.inf
        self.spared: set[str] = set()
        self.overlaid: list[FRect] = []  # by the screen, so that labels keep clear
        self.motto = msg("The last side standing wins")  # the goal, where there are no objectives
        self._brief = brief

    def draw(self, pen: Pen, layout: Layout) -> None:
        # The panels are laid out first, so that the labels on the board can keep clear of them.
        with pen.holding() as upper:
            log_top = self._draw_panels(upper, layout, self.sitting.playback.standing)
            if not self.log.expanded:
                log_top = max(log_top, layout.log_top)
            log_area = FRect(layout.right.x, log_top, layout.right.width, layout.right.bottom - log_top)
            hints = layout.hints.union(layout.hints.move_to(top=min(layout.hints.top, self.bar_top)))
            covered = [
                log_area,
                layout.tools,
                self.asks_in(layout),
                hints,
                *self.overlaid,
                *(spot.area for spot in upper.hotspots if not spot.sheer),
            ]
            self.board.draw(pen, covered)
        playback, match = self.sitting.playback, self.sitting.match
        asking = playback, playback.viewer, playback.busy, len(playback.told), len(match.story), *match.seats.values()
        self.log.draw(pen, log_area, _entries(playback, playback.edition), asking)
        if event := playback.charted:
            draw_chart(pen, layout.left, event, playback.progress if event is playback.coming else None)

    def asks_in(self, layout: Layout) -> FRect:
        """Where the buttons beside the tools are: for people, for the computer's reasons, and for a desk or a recap."""
        humans, seats = len(self.sitting.match.humans), len(self.sitting.match.seats)
        count = (humans > 0) + (humans < seats) + (self.sitting.sees_all or humans > 1)
        return layout.counsel(0).union(layout.counsel(count - 1))

    def _draw_panels(self, pen: Pen, layout: Layout, pieces: Mapping[int, Piece]) -> float:
        """Returns where the log may begin."""
        sitting, rules, view, planner = self.sitting, self.sitting.match.rules, self.sitting.view, self.sitting.planner
        pen.kept(header.draw_round, layout.round, view)
        layout.lower_right(pen.kept(draw_goal, layout.goal, view, sitting.viewer, self._brief, str(self.motto)) + GAP)
        if view.turn.round and not sitting.over:
            pen.kept(self._draw_order_of_play, layout.strip, view, pieces, sitting.acting)
        self._draw_banner(pen, layout)
        if "left" not in self.spared:
            self._draw_left(pen, layout.left, pieces)
        self._draw_conditions(pen, layout, pieces)
        if planner and self.orders and planner.controls.question:
            self.bar_top = pen.kept(
                draw_question, layout.bar, planner, self.orders.answer, rules.glossary, given=planner.stance
            )
        elif planner and self.orders:
            self.bar_top = draw_bar(pen, layout.bar, planner, self.orders.take, self.orders.confirm, self.guide)
        else:
            self.bar_top = layout.hints.top
        if not (planner and (planner.controls.question or planner.sharing)):
            pen.kept(draw_scale, Vector2(layout.bar.right, layout.bar.top - 22), self.camera.lens.zoom, view.setup)
        if self.gestures.pointing and (ground := ground_at(view.world, self.gestures.pointing, rules.primer.going)):
            width = pill_area(pen, ground, (0, 0)).width
            pill(pen, ground, (layout.tools.left - 6 - width / 2, self.bar_top - 14))
        if not planner:
            if side := sitting.thinker:
                draw_thinking(
                    pen, layout.bar.center, tr("{player}: thinking", player=sitting.player(side)), sitting.waited
                )
            elif sitting.playback.busy and "bar" not in self.spared:
                pill(pen, with_key(tr("Click to skip"), "space"), layout.bar.center)
            return layout.right.top
        if planner.target is None or self.log.expanded:
            return layout.right.top
        return pen.kept(draw_attack, layout.right, planner.preview, planner.target, pieces, self.guide) + GAP

    def _draw_order_of_play(
        self, pen: Pen, room: FRect, view: State, pieces: Mapping[int, Piece], acting: int | None
    ) -> None:
        slots = self.sitting.match.rules.order_of_play(view)
        header.draw_order_of_play(pen, room, slots, pieces, acting, self._look_at, self.guide)

    def _draw_card(self, pen: Pen, room: FRect, view: State, shown: int, piece: Piece) -> float:
        unit, sheet = view.world.find(shown, Unit), self.sitting.match.rules.sheet(view, shown)
        return draw_card(pen, room, piece, unit.design if unit else "", sheet, self.guide.glossary)

    def _draw_conditions(self, pen: Pen, layout: Layout, pieces: Mapping[int, Piece]) -> None:
        """The rose shows the course being plotted."""
        planner, acting, bow = self.sitting.planner, self.sitting.acting, None
        if acting is not None and acting in pieces:
            pose = planner.path.end if planner and planner.path else pieces[acting].pose
            bow = pose.heading, pieces[acting].livery.colour
        layout.make_room_for(pen.kept(draw_conditions, layout.conditions, self.board.marks, bow, self.guide))

    def _draw_left(self, pen: Pen, room: FRect, pieces: Mapping[int, Piece]) -> None:
        """The order's odds, and a card in the room that they leave."""
        sitting, planner, top = self.sitting, self.sitting.planner, room.top
        if planner and (peeked := _peeked(planner, pen.hovered)) and peeked.own:
            top = pen.kept(draw_order, room, peeked, peeked.own, pieces, self.guide) + GAP
        elif planner and planner.action.diagram:
            top = pen.kept(draw_diagram, room, planner, pieces, given=planner.stance) + GAP
        elif planner and not planner.controls.question and (ready := planner.ready):
            top = pen.kept(draw_order, room, planner.preview, ready, pieces, self.guide) + GAP
        shown = next((unit for unit in (self.gestures.hovered, sitting.acting) if unit in pieces), None)
        if shown is not None:
            # With room to spare the card is the same, however the panel above it grows and shrinks.
            card = pen.recall(self._draw_card, room, sitting.view, shown, pieces[shown], tag="whole")
            below = FRect(room.x, top, room.width, room.bottom - top)
            if card.result < top:
                card = pen.recall(self._draw_card, below, sitting.view, shown, pieces[shown])
            pen.paste(card)

    def _draw_banner(self, pen: Pen, layout: Layout) -> None:
        sitting, state = self.sitting, self.sitting.view
        if sitting.over and (result := state.turn.result):
            livery = livery_of(state, (result.winners or state.setup.sides)[0])
            header.draw_banner(pen, layout.banner, headline(sitting), livery, loud=False)
        elif (event := sitting.playback.coming) and event.together and sitting.acting is None:
            header.draw_banner(pen, layout.banner, tr("All at once"), NO_SIDE, loud=False)
        elif sitting.acting is not None:
            side = state.world.get(sitting.acting, Unit).side
            seat = sitting.match.seats[side]
            if not seat.is_human:
                text = tr("The computer plays {side}", side=sitting.player(side))
            elif sitting.planner and sitting.planner.decision.sealed:
                text = tr("Secret orders for {unit}", unit=called(name_of(state.world, sitting.acting)))
            elif not self.orders:
                text = tr("{player} to play", player=sitting.player(side))
            elif sitting.solo and not seat.name:
                text = tr("Your turn")
            else:
                text = tr("Your turn, {player}", player=sitting.player(side))
            header.draw_banner(pen, layout.banner, text, livery_of(state, side), loud=seat.is_human)

    def _look_at(self, unit: int) -> None:
        if piece := self.sitting.playback.pieces().get(unit):
            self.camera.centre(piece.pose)


@lru_cache(maxsize=2)
def _entries(playback: Playback, _edition: Hashable) -> list[Beat]:
    """Of the log."""
    return [beat for beat in playback.seen if beat.event.title]


def _peeked(planner: Planner, hovered: str) -> Preview | None:
    """An action that one press would carry out shows its odds while it is pointed at."""
    for action in planner.controls.actions:
        if hovered == f"action {action.key}" and action.is_plain and not action.refusal:
            return planner.previews.of_order(planner.order_at(action.choices[0], planner.notch)).best
    return None
