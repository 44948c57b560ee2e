"""The battle screen: time, keys, tools and dialogs round a sitting."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Event, FRect, Vector2

from game.battle.match import Match
from game.battle.mind import LostThought
from game.text import LANGUAGES, language, tr, use_language
from game.turns.draft import Beat
from game.turns.events import Flourish, Kind
from game.turns.objectives import Objective
from game.ui.app import ENTER, ESCAPE, App, Screen
from game.ui.board.camera import Camera
from game.ui.board.table import is_alight
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import CHIP
from game.ui.kit.pen import Pen
from game.ui.kit.widgets import button, keyed_button
from game.ui.menus.saves import SavesScreen
from game.ui.panels.layout import Layout
from game.ui.panels.thinking import pulse
from game.ui.play.briefing import draw_briefing, draw_curtain, draw_news
from game.ui.play.counsel import AdviceScreen, WhyScreen
from game.ui.play.dialogs import Dialog, Option, SaveDialog, draw_help, draw_menu, question
from game.ui.play.focus import action, everything, fighters, pack, subject, usual_length
from game.ui.play.gestures import Gestures
from game.ui.play.looking import ARROWS, Tool, camera_tools, pan_by_key
from game.ui.play.orders import Orders
from game.ui.play.sitting import Sitting
from game.ui.play.tableau import Tableau
from game.ui.play.victory import draw_victory

_STEER_STEP = 3  # degrees
_FLICKERS_A_SECOND = 12


def start_battle(app: App, match: Match) -> None:
    app.home()
    app.open(BattleScreen(app, match))


class BattleScreen(Screen):
    def __init__(self, app: App, match: Match) -> None:
        self.app = app
        self.sitting = Sitting(match, app.say, app.mind)
        self.camera = Camera(
            match.state.setup.size, Layout(app.area).stage, everything(self.sitting), usual_length(match.opening)
        )
        self.orders = Orders(self.sitting, app.say, self._ask_first)
        self.gestures = Gestures(self.sitting, self.camera, self.orders.click_unit)
        self.tableau = Tableau(self.sitting, self.camera, self.gestures, self.orders, self._brief, self._why_of)
        self.dialog: Dialog | None = None
        fresh = len(match.story) == 1
        self._read = 0 if fresh else len(self.sitting.playback.told)  # the beats whose messages have been shown
        if fresh and match.state.world.all(Objective):
            self._brief()
        self._announced = False
        self._followed: tuple[object, object] = None, None
        self._drawn: object = None

    def update(self, seconds: float) -> bool:
        sitting, playback = self.sitting, self.sitting.playback
        if not self.dialog:
            self._advance(seconds)
            self.camera.advance(seconds)
            self.camera.ride(pack(sitting) if playback.cruising else (), seconds)
            self._follow()
        self.dialog = self.dialog or self._next_message()
        if sitting.over and not self._announced and not self.dialog:
            self._announced, self.dialog = True, self._draw_victory
        moving = playback.busy or playback.aftermaths
        flicker = any(map(is_alight, playback.pieces().values())) and int(playback.clock * _FLICKERS_A_SECOND)
        scene = (playback.clock if moving else flicker, sitting.planner, sitting.veiled, self.camera.lens, self.dialog)
        before, self._drawn = (
            self._drawn,
            (
                scene,
                sitting.thinker and pulse(sitting.waited) + 1,
                self.tableau.backdrop.finished,
                self.tableau.backdrop.sharp,
            ),
        )
        return before != self._drawn

    def draw(self, pen: Pen) -> None:
        layout = Layout(pen.area)
        self.tableau.draw(pen, layout)
        self.camera.stage = layout.stage.clip(FRect(0, 0, pen.area.width, self.tableau.bar_top))
        self._draw_tools(pen, layout)
        self._draw_counsel(pen, layout)
        if self.dialog:
            self.dialog(pen)
        elif self.sitting.veiled:
            draw_curtain(pen, self.sitting)

    def handle(self, event: Event, point: Vector2 | None) -> None:
        if self.dialog or self.sitting.veiled:
            self.gestures.drag = None
        elif event.type == pygame.KEYDOWN:
            self._key(event.key, event.mod)
        else:
            self.gestures.handle(event, point)

    def leave(self) -> None:
        self.sitting.stop_thinking()
        self.sitting.autosave()

    def _advance(self, seconds: float) -> None:
        try:
            self.sitting.advance(seconds)
        except LostThought as lost:
            # Cancelling pauses, or the same failure would bar the way to the menu.
            heading, agree = tr("The computer could not choose an order"), tr("Let the rookie play")
            self.dialog = question(heading, str(lost), agree, self._stand_in, self._escape)

    def _stand_in(self) -> None:
        self._close()
        self.sitting.stand_in()

    def _key(self, key: int, modifiers: int) -> None:
        planner, command = self.sitting.planner, modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META)
        if command and key == pygame.K_z:
            self.sitting.undo()
        elif command and key == pygame.K_s:
            self._save()
        elif key in ARROWS and modifiers & pygame.KMOD_SHIFT:
            pan_by_key(self.camera, key)
        elif key in ARROWS and planner and planner.sharing:
            planner.sharing.nudge(*ARROWS[key])
        elif key in ARROWS and planner and planner.controls.question:
            planner.choose((planner.choice_in_use + sum(ARROWS[key])) % len(planner.action.choices))
        elif key in ARROWS and planner and planner.point:
            planner.nudge(*ARROWS[key])
        elif key in ARROWS and planner:
            planner.steer(ARROWS[key][0] * _STEER_STEP)
            planner.shift(-ARROWS[key][1])
        elif key == pygame.K_TAB and planner:
            planner.next_target()
        elif key in ENTER and planner:
            self.orders.confirm()
        elif key in (*ENTER, pygame.K_SPACE):
            self.sitting.playback.skip()

    def _follow(self) -> None:
        """Unless the player has moved the camera, it also makes room for a choice's path and for the list of them."""
        if (coming := self.sitting.playback.coming) and coming.flourish is Flourish.CRUISE:
            return
        planner, (watched, framed) = self.sitting.planner, self._followed
        now = subject(self.sitting), (planner and planner.choice, tuple(self.camera.stage))
        if (now[0] != watched or (now[1] != framed and not self.camera.steered)) and not self.gestures.drag:
            self._followed = now
            if now[0] and (points := action(self.sitting)):
                points += self.tableau.marks.focus if planner else ()
                rest = fighters(self.sitting) + [
                    point for patch in self.tableau.marks.patches for point in patch.shape.points
                ]
                self.camera.follow(points, rest, closing=now[0] != watched)
                if now[0] != watched or self.camera.gliding:
                    self.gestures.hover(None)
                    self.gestures.ruler = None

    # Tools and dialogs

    def _draw_tools(self, pen: Pen, layout: Layout) -> None:
        tools: tuple[Tool, ...] = (
            ("undo", tr("Undo, back to the last die rolled (U)"), self.sitting.undo, (pygame.K_u,)),
            ("ruler", tr("Ruler (T, or Shift and drag)"), self.gestures.toggle_ruler, (pygame.K_t,)),
            *camera_tools(self.camera, lambda: self.camera.frame(everything(self.sitting))),
            ("help", tr("How to play (H)"), self._help, (pygame.K_h, pygame.K_F1)),
        )
        for index, (name, tip, act, keys) in enumerate(tools):
            area, lit = layout.tool(index), name == "ruler" and self.gestures.measuring
            dim = name == "undo" and not self.sitting.match.can_undo
            button(
                pen,
                name,
                area,
                "?" * (name == "help"),
                act,
                keys=keys,
                lit=lit,
                dim=dim,
                icon=name,
                tip=tip,
                style=CHIP,
            )
        corner = FRect(0, 0, 36, 36).move_to(midright=(layout.goal.right - 10, layout.goal.centery))
        button(pen, "menu", corner, "", self._escape, keys=ESCAPE, icon="menu", tip=tr("Menu (Esc)"))

    def _draw_counsel(self, pen: Pen, layout: Layout) -> None:
        sitting, seats = self.sitting, self.sitting.match.seats.values()
        asks: list[tuple[str, str, str, str, Callable[[], object], bool]] = []
        if any(seat.is_human for seat in seats):
            tip = tr("The three best orders, as an ace sees them")
            asks.append(("advise", tr("Advise me"), "i", tip, self._advise, not sitting.planner))
        if not all(seat.is_human for seat in seats):
            tip = tr("The reason for the computer’s last order")
            asks.append(("why", tr("Why?"), "y", tip, self._why_latest, not any(sitting.hindsight.orders())))
        for index, (name, label, key, tip, act, dim) in enumerate(asks):
            keyed_button(pen, Hotspot(name, layout.counsel(index), act, (ord(key),), tip), label, key.upper(), dim=dim)

    def _advise(self) -> None:
        if planner := self.sitting.planner:
            self._consult(AdviceScreen(self.app, self.sitting, self.camera, planner.decision, self.orders.adopt))
        else:
            self.app.say(tr("Advice is given when it is your turn."))

    def _why_latest(self) -> None:
        if chapter := self.sitting.hindsight.latest():
            self._why(chapter)
        else:
            self.app.say(tr("The computer has given no order that you have seen."))

    def _why_of(self, beat: Beat) -> Callable[[], None] | None:
        chapter = self.sitting.hindsight.behind(beat)
        return partial(self._why, chapter) if chapter else None

    def _why(self, chapter: int) -> None:
        self._consult(WhyScreen(self.app, self.sitting, self.camera, chapter))

    def _consult(self, screen: Screen) -> None:
        self.gestures.drag = None
        self.app.open(screen)

    def _escape(self) -> None:
        self.gestures.measuring, self.gestures.ruler, self.gestures.drag = False, None, None
        if (planner := self.sitting.planner) and planner.sharing:
            planner.select(planner.opener)
            return
        self.dialog = self._draw_victory if self.sitting.over else self._draw_menu

    def _close(self) -> None:
        self.dialog = None

    def _brief(self) -> None:
        self.dialog = partial(draw_briefing, sitting=self.sitting, close=self._close)

    def _next_message(self) -> Dialog | None:
        """Even when the animation is skipped, each is shown."""
        for event, _ in self.sitting.playback.told[self._read :]:
            self._read += 1
            if event.kind is Kind.MESSAGE and event.title:
                return partial(draw_news, text=event.title, close=self._close)
        self._read = len(self.sitting.playback.told)
        return None

    def _help(self) -> None:
        self.dialog = partial(draw_help, primer=self.sitting.match.rules.primer, close=self._close)

    def _save(self) -> None:
        self.dialog = SaveDialog(self.app, self.sitting.match, self._close)

    def _load(self) -> None:
        self.sitting.autosave()
        self.app.open(SavesScreen(self.app, partial(start_battle, self.app)))

    def _ask_before_conceding(self) -> None:
        text = tr("{player} gives up the battle.", player=self.sitting.player(self.sitting.viewer or ""))
        self._ask_first(tr("Concede?"), text, tr("Concede"), self.sitting.concede)

    def _ask_first(self, heading: str, text: str, agree: str, act: Callable[[], None]) -> None:
        self.dialog = question(heading, text, agree, act, self._close)

    def _draw_menu(self, pen: Pen) -> None:
        other = next(code for code in LANGUAGES if code != language())
        options = (
            Option("resume", tr("Resume"), self._close, ESCAPE),
            Option("save", tr("Save"), self._save),
            Option("load", tr("Load a battle"), self._load),
            Option("help", tr("How to play"), self._help),
            Option("language", LANGUAGES[other], partial(use_language, other)),
            Option("concede", tr("Concede"), self._ask_before_conceding if self.sitting.can_concede else None),
            Option("main menu", tr("Main menu"), self.app.home),
        )
        draw_menu(pen, options)

    def _draw_victory(self, pen: Pen) -> None:
        draw_victory(
            pen,
            self.sitting,
            Option("board", tr("Look at the board"), self._close, ESCAPE),
            Option("main menu", tr("Main menu"), self.app.home),
            Option(
                "rematch", tr("Rematch, sides swapped"), lambda: start_battle(self.app, self.sitting.match.rematch())
            ),
        )
