"""The garage's screen: designs to browse on the left, or the form of the one being worked on."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import pygame
from pygame import Event, FRect, Vector2

from game.battle.match import Match, draw_seed, seats_for
from game.rules import DEFAULT, MODULES, rule_system
from game.text import Message, msg, tr
from game.ui.app import App, Screen
from game.ui.dialogs import Dialog, Option, question
from game.ui.garage.exhibit import Exhibit
from game.ui.garage.refit import Refit
from game.ui.garage.roster import Roster
from game.ui.garage.showroom import draw_showroom
from game.ui.garage.status import draw_status
from game.ui.garage.worth import draw_worth
from game.ui.inputs import halves, labelled, text_box
from game.ui.kit.keys import COMMAND, ENTER, ESCAPE
from game.ui.kit.lettering import BODY, HEADLINE, TITLE
from game.ui.kit.pen import Pen
from game.ui.kit.widgets import GAP, MARGIN, Column, button, panel
from game.ui.palette import ACCENT, INK, SECONDARY, TARGET
from game.ui.play.screen import start_battle
from game.workshop.garage.bays import Kept
from game.workshop.garage.blueprint import Blueprint
from game.workshop.garage.driving import drive
from game.workshop.garage.keeping import Garage, Refused

_LARGEST = (1720, 1000)
_TOP, _LEFT, _RIGHT, _BUTTON = 56, 380, 340, 44
_STEPS = {pygame.K_UP: -1, pygame.K_DOWN: 1}
_UNSAVED = msg("The design stays as it was last saved, and the changes since then are lost.")
_SCRAPPED = msg("It goes to the scrapyard, at the foot of the list. Scenarios and saves keep their own copies of it.")


def open_garage(app: App) -> "GarageScreen":
    app.open(garage := GarageScreen(app))
    return garage


class GarageScreen(Screen):
    is_home = True
    own_keys = tuple(_STEPS)

    def __init__(self, app: App) -> None:
        self.app = app
        self.dialog: Dialog | None = None
        self.refit: Refit | None = None
        self._on_the_bench: Exhibit | None = None
        self._open(DEFAULT)

    @property
    def exhibit(self) -> Exhibit:
        """While a value is at fault, the design as it last was when sound."""
        if not self.refit:
            return self.roster.picked
        kept = self.refit.blueprint.kept
        if not self._on_the_bench or self._on_the_bench.kept is not kept:
            self._on_the_bench = Exhibit(self.garage.ruleset, kept.name, kept)
        return self._on_the_bench

    @property
    def holds_work(self) -> bool:
        return bool(self.refit and not self.refit.blueprint.is_saved)

    def ask_before(self, act: Callable[[], object]) -> None:
        if self.holds_work:
            self._ask(msg("Leave it unfinished?"), _UNSAVED, msg("Leave"), act)
        else:
            act()

    def handle(self, event: Event, point: Vector2 | None) -> None:
        if event.type == pygame.WINDOWFOCUSGAINED and not self.dialog:
            self._do(self.refit.blueprint.follow_the_file if self.refit else self.garage.reread)
        elif event.type != pygame.KEYDOWN or self.dialog:
            return
        elif not self.refit and event.key in _STEPS:
            self.roster.step(_STEPS[event.key])
        elif self.refit and event.mod & COMMAND and event.key in (pygame.K_z, pygame.K_y):
            is_redo = event.key == pygame.K_y or event.mod & pygame.KMOD_SHIFT
            self._do(self.refit.blueprint.redo if is_redo else self.refit.blueprint.undo)

    # Drawing

    def draw(self, pen: Pen) -> None:
        pen.surface.fill(INK)
        whole = pen.area.inflate(-2 * MARGIN, -2 * MARGIN).clip(FRect((0, 0), _LARGEST).move_to(center=pen.area.center))
        self._draw_top(pen, panel(pen, whole.move_to(height=_TOP), TARGET).inflate(-2 * MARGIN, -18))
        body = FRect(whole.x, whole.y + _TOP + GAP, whole.width, whole.height - _TOP - GAP)
        left = panel(pen, body.move_to(width=_LEFT), ACCENT).inflate(-2 * MARGIN, -2 * MARGIN)
        self._draw_bench(pen, left, self.refit) if self.refit else self.roster.draw(pen, left)
        floor = panel(pen, (body.x + _LEFT + GAP, body.y, body.width - _LEFT - GAP, body.height))
        floor = floor.inflate(-2 * MARGIN, -2 * MARGIN)
        self._draw_middle(pen, floor.move_to(width=floor.width - _RIGHT - MARGIN))
        draw_worth(pen, FRect(floor.right - _RIGHT, floor.y, _RIGHT, floor.height), self.exhibit)
        if self.dialog:
            self.dialog(pen)

    def _draw_top(self, pen: Pen, area: FRect) -> None:
        pen.icon("wrench", (area.x + 12, area.centery), 24, TARGET)
        pen.text(tr("Garage"), (area.x + 34, area.centery), TITLE)
        tabs = FRect(area.x + 150, area.y, area.width - 320, area.height)
        for ruleset, face in zip(MODULES, halves(tabs, len(MODULES)), strict=True):
            label, lit = str(rule_system(ruleset).primer.name), ruleset == self.garage.ruleset
            button(
                pen, f"rules {ruleset}", face, label, partial(self.ask_before, partial(self._open, ruleset)), lit=lit
            )
        leave, keys = partial(self.ask_before, self.app.back), () if self.refit else ESCAPE
        button(pen, "back", (area.right - 140, area.y, 140, area.height), tr("Back"), leave, keys=keys)

    def _draw_bench(self, pen: Pen, area: FRect, refit: Refit) -> None:
        blueprint, column = refit.blueprint, Column(pen, *area.topleft, area.width)
        box = labelled(column, tr("Name"), 0.2)
        text_box(self.app, pen, "name", box, blueprint.kept.name, partial(self._rename, blueprint))
        form = FRect(area.x, column.y + 8, area.width, area.bottom - column.y - 8 - _BUTTON - GAP)
        refit.draw_panel(pen, form, self.exhibit, [one for one in self.roster.exhibits if not one.kept])
        x, y = area.x, area.bottom - _BUTTON
        for name, tip, act, can in (
            ("undo", tr("Undo"), blueprint.undo, blueprint.can_undo),
            ("redo", tr("Redo"), blueprint.redo, blueprint.can_redo),
        ):
            button(pen, name, (x, y, _BUTTON, _BUTTON), "", partial(self._do, act) if can else None, icon=name, tip=tip)
            x += _BUTTON + 6
        done = partial(self.ask_before, self._put_away)
        button(pen, "done", (x, y, area.right - x, _BUTTON), tr("Back to the list"), done, keys=ESCAPE)

    def _draw_middle(self, pen: Pen, area: FRect) -> None:
        exhibit, column = self.exhibit, Column(pen, *area.topleft, area.width)
        style = HEADLINE if pen.measure(exhibit.title, HEADLINE) <= area.width else TITLE
        pen.text(exhibit.title, column.row(44).midleft, style, width=area.width)
        column.paragraph(exhibit.role, BODY, SECONDARY, most=2)
        row = FRect(area.x, area.bottom - _BUTTON, area.width, _BUTTON)
        stage = FRect(area.x, area.y + 88, area.width, row.y - GAP - area.y - 88 - 28 * bool(self.refit))
        draw_showroom(pen, stage, exhibit)
        if self.refit:
            draw_status(pen, FRect(area.x, stage.y, area.width, row.y - 8 - stage.y), self.refit, exhibit, self._do)
        options = self._options(exhibit)
        for (name, label, act, keys), face in zip(options, halves(row, len(options)), strict=True):
            button(pen, name, face, label, act, keys=keys, lit=bool(act) and name == options[-1].name)

    def _options(self, exhibit: Exhibit) -> list[Option]:
        """The main one is last. At the bench Enter is left to the boxes, so that one too many starts no battle."""
        go = Option("drive", tr("Test drive"), None if self.holds_work else self._drive, (pygame.K_F5,))
        copy = Option("copy", tr("Make a copy"), self._copy)
        if self.refit:
            return [go]
        if not (kept := exhibit.kept):
            return [go, copy._replace(keys=ENTER)]
        delete = Option("delete", tr("Delete"), partial(self._ask_to_scrap, kept), (pygame.K_DELETE,))
        return [delete, copy, go, Option("edit", tr("Modify"), partial(self._work_on, kept), ENTER)]

    # Answers

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        with self.app.reporting():
            try:
                yield
            except Refused as refusal:
                self.app.say(str(refusal.reason))

    def _do(self, act: Callable[[], object]) -> None:
        with self._guarded():
            act()

    def _ask(self, heading: Message, text: Message, agree: Message, act: Callable[[], object]) -> None:
        self.dialog = lambda pen: question(str(heading), str(text), str(agree), act, self._close)(pen)

    def _close(self) -> None:
        self.dialog = None

    def _open(self, ruleset: str) -> None:
        self.garage, self.refit = Garage(ruleset), None
        self.roster = Roster(self.app, self.garage, self._take, self._restore)

    def _take(self) -> None:
        self._work_on(kept) if (kept := self.exhibit.kept) else self._copy()

    def _work_on(self, kept: Kept) -> None:
        self.refit = Refit(self.app, Blueprint(self.garage, kept), self._guarded)

    def _put_away(self) -> None:
        self.roster.pick(self.exhibit.name, own=True)
        self.refit = None

    def _copy(self) -> None:
        exhibit, garage = self.exhibit, self.garage
        with self._guarded():
            name = exhibit.title
            self._work_on(garage.copy(exhibit.kept, name) if exhibit.kept else garage.copy_stock(exhibit.name, name))

    def _rename(self, blueprint: Blueprint, name: str) -> None:
        self._do(partial(blueprint.rename, name))

    def _ask_to_scrap(self, kept: Kept) -> None:
        scrap = partial(self._do, partial(self.garage.scrap, kept))
        self._ask(msg("Delete “{name}”?", name=kept.name), _SCRAPPED, msg("Delete"), scrap)

    def _restore(self, scrap: Kept) -> None:
        with self._guarded():
            self.roster.pick(self.garage.restore(scrap).name, own=True)

    def _drive(self) -> None:
        exhibit = self.exhibit
        if scenario := drive(exhibit.ruleset, exhibit.name, exhibit.kept, draw_seed()):
            start_battle(self.app, Match(scenario.opening, seats_for(scenario), draw_seed()))
        else:
            self.app.say(tr("No test map suits this design. Try it in a scenario of your own."))
