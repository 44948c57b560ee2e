"""The battle screen: time, keys, tools and dialogs round a sitting."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import Event, FRect, Vector2

from game.battle import shelf
from game.battle.match import Match
from game.battle.mind import LostThought
from game.career.records import note_result
from game.settings import PACES, settings
from game.text import Message, tr
from game.turns.draft import Beat
from game.turns.events import Kind
from game.turns.objectives import Objective
from game.ui.app import App, Screen
from game.ui.dialogs import Dialog, Option, draw_menu, question
from game.ui.gm.gallery import close_gallery
from game.ui.gm.seat import GmSeat
from game.ui.kit.keys import ARROWS, COMMAND, ENTER, ESCAPE, cap, with_key
from game.ui.kit.pen import Pen
from game.ui.kit.widgets import button
from game.ui.menus.saves import SavesScreen
from game.ui.menus.scenery import put_scenery_away
from game.ui.menus.settings import SettingsScreen, pace_label
from game.ui.panels.layout import Layout
from game.ui.panels.question import answer_beside
from game.ui.play.briefing import Briefing, draw_curtain, draw_news
from game.ui.play.counsel import AdviceScreen, WhyScreen
from game.ui.play.deployment import Deployment
from game.ui.play.dialogs import HelpDialog, SaveDialog
from game.ui.play.exports import export_menu
from game.ui.play.focus import everything
from game.ui.play.gestures import Gestures
from game.ui.play.looking import Tool, camera_tools, pan_by_key
from game.ui.play.orders import Orders
from game.ui.play.recap import Recap
from game.ui.play.replay import ReplayScreen
from game.ui.play.sitting import Keep, Sitting
from game.ui.play.staging import Staging, camera_for
from game.ui.play.tableau import Tableau
from game.ui.play.toolbar import Ask, draw_asks, draw_tools
from game.ui.play.victory import Victory
from game.ui.report.screen import ReportScreen
from game.ui.rulebook import open_rulebook
from game.ui.tutorial.coach import Coach
from game.ui.tutorial.first_battle import PrimerCoach

_STEER_STEP = 3  # degrees


def start_battle(app: App, match: Match) -> None:
    app.home()
    app.open(BattleScreen(app, match))


class BattleScreen(Screen):
    """A kind of battle with rules of its own, such as a lesson, has its own `menu` and `ways_on`."""

    # Whether the past can be played on from, and so the dice rolled again.
    forgiving = True
    # Whether its result counts among the player's bests.
    keeps_records = True
    own_keys = (pygame.K_TAB, *ARROWS)

    def __init__(self, app: App, match: Match, keep: Keep | None = shelf.autosave) -> None:
        """Opened over the editor it is a play test, which is not autosaved."""
        put_scenery_away()
        self.app, self.match = app, match
        self._is_test = any(screen.is_home for screen in app.screens)
        self.sitting = Sitting(match, app.refuse, app.mind, None if self._is_test else keep)
        self.camera = camera_for(self.sitting, app.area)
        self.orders = Orders(self.sitting, app.refuse, self._ask_first)
        self.gestures = Gestures(self.sitting, self.camera, self.orders.click_unit)
        read = self._open_rulebook = partial(open_rulebook, app, match.state.setup.ruleset)
        self.tableau = Tableau(self.sitting, self.camera, self.gestures, self.orders, self._brief, self._why_of, read)
        self.dialog: Dialog | None = None
        self.coach: Coach = PrimerCoach(app, self.tableau)
        self._staging = Staging(self.tableau)
        self._deployment = Deployment(app, self.sitting, self.tableau)
        self._gm = GmSeat(app, self.sitting, self.camera, self._close)
        fresh = len(match.story) == 1
        self._read = 0 if fresh else len(self.sitting.playback.told)  # the beats whose messages have been shown
        if fresh and (match.state.setup.briefing or match.state.world.all(Objective)):
            self._brief()
        self._announced = self._was_curtained = False

    def update(self, seconds: float) -> bool:
        sitting = self.sitting
        if not self.dialog:
            self._advance(seconds)
            self._staging.follow(seconds)
        self.dialog = self.dialog or self._next_message() or self.coach.foreword(self._close)
        if self._was_curtained and not sitting.curtain and sitting.has_missed_something:
            self._recap()
        self._was_curtained = bool(sitting.curtain)
        if sitting.over and not self._announced and not self.dialog:
            self._announce()
        self._announced &= sitting.over
        shown = sitting.veiled, sitting.deploying, self._gm.prompt.wanted, self.dialog, self.tableau.overlaid
        return self._staging.has_changed(*shown)

    def draw(self, pen: Pen) -> None:
        layout = self._staging.draw(pen)
        sitting = self.sitting
        standing = self.match.story[-1], sitting.hindsight, sitting.planner, sitting.sees_all, self.gestures.measuring
        pen.kept(self._draw_tools, pen.area, given=(standing, sitting.viewer, *self.match.seats.values()))
        self._deployment.draw(pen, layout.bar)
        self.coach.draw(pen, layout)
        if self.dialog:
            self.dialog(pen)
        elif self.sitting.veiled:
            draw_curtain(pen, self.sitting)
        else:
            self._gm.prompt.draw(pen)

    def handle(self, event: Event, point: Vector2 | None) -> None:
        key = event.key if event.type == pygame.KEYDOWN else None
        if self._is_test and key == pygame.K_F5:
            self.app.home()
        elif key == pygame.K_F2:
            self.gestures.drag = None
            self._open_rulebook()
        elif self.dialog or self.sitting.veiled or self._gm.prompt.wanted:
            self.gestures.drag = None
        elif self._deployment.takes(event, point):
            return
        elif key is not None:
            self._key(key, event.mod)
        else:
            self.gestures.handle(event, point)

    def leave(self) -> None:
        self.sitting.stop_thinking()
        self.sitting.autosave()
        close_gallery(self.app, self.sitting)

    @property
    def holds_work(self) -> bool:
        return self.sitting.is_unsaved

    def ask_before(self, act: Callable[[], object]) -> None:
        self.sitting.autosave()
        if self.sitting.is_unsaved:
            text = tr("The autosave failed, so what has been played since the last one would be lost.")
            self._ask_first(tr("Leave the battle?"), text, tr("Leave"), act)
        else:
            act()

    def rescue(self) -> Message:
        return shelf.rescue(self.match)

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
        planner, command = self.sitting.planner, modifiers & COMMAND
        if command and key == pygame.K_z:
            self.sitting.undo()
        elif command and key == pygame.K_s:
            self._save()
        elif key in ARROWS and modifiers & pygame.KMOD_SHIFT:
            pan_by_key(self.camera, key)
        elif key in ARROWS and self.gestures.measuring:
            self.app.keyboard.toggle_pointer()
        elif key in ENTER and self.gestures.measuring:
            self.gestures.toggle_ruler()
        elif key in ARROWS and planner and planner.sharing:
            planner.sharing.nudge(*ARROWS[key])
        elif key in ARROWS and planner and planner.controls.question:
            planner.choose(answer_beside(planner.choice_in_use, len(planner.action.choices), ARROWS[key]))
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

    # Tools and dialogs

    def _draw_tools(self, pen: Pen, screen: FRect) -> None:
        layout, pace = Layout(screen), settings().pace
        quicker = partial(self.app.set, pace=PACES[(PACES.index(pace) + 1) % len(PACES)])
        tools: tuple[Tool, ...] = (
            ("undo", with_key(tr("Undo, back to the last die rolled"), "u"), self.sitting.undo, (pygame.K_u,)),
            ("timeline", with_key(tr("Timeline"), "j"), self._look_back, (pygame.K_j,)),
            ("ruler", tr("Ruler ({key}, or Shift and drag)", key=cap("t")), self.gestures.toggle_ruler, (pygame.K_t,)),
            *camera_tools(self.camera, lambda: self.camera.frame(everything(self.sitting))),
            ("onward", tr("{title}: {verdict}", title=tr("Animations"), verdict=pace_label(pace)), quicker, ()),
            ("help", with_key(tr("How to play"), "h"), self._help, (pygame.K_h, pygame.K_F1)),
        )
        signs = {"help": "?", "onward": f"×{pace}" if pace else "»"}
        lit, dim = ["ruler"] * self.gestures.measuring, ["undo"] * (not self.match.can_undo)
        draw_tools(pen, layout, tools, signs=signs, lit=lit, dim=dim)
        draw_asks(pen, layout, list(self._asks()))
        corner = FRect(0, 0, 36, 36).move_to(midright=(layout.goal.right - 10, layout.goal.centery))
        button(pen, "menu", corner, "", self._escape, keys=ESCAPE, icon="menu", tip=tr("Menu (Esc)"))

    def _asks(self) -> Iterator[Ask]:
        sitting, humans = self.sitting, self.match.humans
        if humans:
            tip = tr("The three best orders, as an ace sees them")
            yield Ask("advise", tr("Advise me"), "i", tip, self._advise, not sitting.planner)
        if len(humans) < len(self.match.seats):
            tip = tr("The reason for the computer’s last order")
            yield Ask("why", tr("Why?"), "y", tip, self._why_latest, not any(sitting.hindsight.orders()))
        if sitting.sees_all:
            yield Ask(
                "desk", tr("GM’s desk"), "g", tr("Move and change units, call for rolls, undo"), self._gm.open_desk
            )
        elif len(humans) > 1 and sitting.viewer:
            yield Ask("recap", tr("Recap"), "k", tr("What your side has seen since your last turn"), self._recap)

    def _recap(self) -> None:
        if side := self.sitting.viewer:
            self.dialog = Recap(self.match, side, partial(self.watch, playing=True), self._close)

    def _look_back(self) -> None:
        self.watch(len(self.match.story))

    def watch(self, moment: int, *, playing: bool = False) -> None:
        """Open the timeline."""
        play_on = self._take_up if self.forgiving else None
        replay = ReplayScreen(self.app, self.match, play_on, eye=self.sitting.viewer)
        self._consult(replay.start_at(moment, playing=playing))

    def _take_up(self, match: Match) -> None:
        if match is self.match:
            self.app.back()
        else:
            start_battle(self.app, match)

    def _export(self) -> None:
        self.dialog = export_menu(self.app, self.match.state, partial(setattr, self, "dialog"), self.match)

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
        if self.sitting.over:
            self._announce()
        else:
            self.dialog = self._draw_menu

    def _close(self) -> None:
        self.dialog = None

    def _brief(self) -> None:
        self.dialog = Briefing(self.sitting, self._close)

    def _next_message(self) -> Dialog | None:
        """Even when the animation is skipped, each is shown."""
        for event, _ in self.sitting.playback.told[self._read :]:
            self._read += 1
            if event.kind is Kind.MESSAGE and event.title:
                return partial(draw_news, text=event.title, close=self._close)
        self._read = len(self.sitting.playback.told)
        return None

    def _help(self) -> None:
        self.dialog = HelpDialog(self.app, self.sitting.match.rules.primer, self._close)

    def _save(self) -> None:
        self.dialog = SaveDialog(self.app, self.sitting.match, self._close)

    def _load(self) -> None:
        self.sitting.autosave()
        self.app.open(SavesScreen(self.app, partial(start_battle, self.app)))

    def _ask_before_conceding(self) -> None:
        text = tr("{player} gives up the battle.", player=self.sitting.player(self.sitting.viewer or ""))
        self._ask_first(tr("Concede?"), text, tr("Concede"), self.sitting.concede)

    def _ask_first(self, heading: str, text: str, agree: str, act: Callable[[], object]) -> None:
        self.dialog = question(heading, text, agree, act, self._close)

    @property
    def _way_out(self) -> Option:
        label = tr("End the test") if self._is_test else tr("Main menu")
        return Option("main menu", label, partial(self.ask_before, self.app.home))

    def menu(self) -> dict[str, Option]:
        """By name."""
        options = (
            Option("resume", tr("Resume"), self._close, ESCAPE),
            Option("save", tr("Save"), self._save),
            Option("load", tr("Load a battle"), self._load),
            Option("export", tr("Export…"), self._export),
            *self._gm.options(),
            Option("help", tr("How to play"), self._help),
            Option("rulebook", tr("Rulebook"), self._open_rulebook),
            Option("settings", tr("Settings"), lambda: self.app.open(SettingsScreen(self.app))),
            Option("concede", tr("Concede"), self._ask_before_conceding if self.sitting.can_concede else None),
            self._way_out,
        )
        return {option.name: option for option in options}

    def ways_on(self) -> tuple[Option, ...]:
        """Once the battle is over."""
        rematch = Option("rematch", tr("Rematch, sides swapped"), lambda: start_battle(self.app, self.match.rematch()))
        return self._way_out, rematch

    def _draw_menu(self, pen: Pen) -> None:
        draw_menu(pen, tr("Paused"), list(self.menu().values()))

    def _announce(self) -> None:
        noted = None
        if self.keeps_records and not self._is_test:
            with self.app.reporting():
                noted = note_result(self.match)
        victory, self._announced = Victory(self.sitting, noted, self._report), True
        self.dialog = lambda pen: victory.draw(
            pen, Option("board", tr("Look at the board"), self._close, ESCAPE), *self.ways_on()
        )

    def _report(self) -> None:
        self._consult(ReportScreen(self.app, self.match, partial(self.watch, playing=True)))
