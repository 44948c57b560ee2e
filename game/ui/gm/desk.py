"""The GM's desk. The battle waits while it is open."""

from functools import partial

import pygame
from pygame import Event, FRect, Vector2

from game.battle.gm import desk, units
from game.text import tr
from game.ui.app import App, Screen
from game.ui.board.camera import Camera
from game.ui.dialogs import Dialog
from game.ui.gm.prompt import RollPrompt
from game.ui.gm.rolls import RollsTab
from game.ui.gm.table import TableTab
from game.ui.gm.units import UnitsTab
from game.ui.inputs import halves
from game.ui.kit.keys import ARROWS, COMMAND, ESCAPE, with_key
from game.ui.kit.lettering import LABEL, TITLE
from game.ui.kit.pen import Pen
from game.ui.kit.scrolling import Scroller
from game.ui.kit.widgets import GAP, MARGIN, button, panel
from game.ui.palette import TARGET
from game.ui.panels.layout import Layout
from game.ui.play.exports import export_menu
from game.ui.play.focus import fighters
from game.ui.play.gestures import Gestures
from game.ui.play.handling import Handling
from game.ui.play.sitting import Sitting
from game.ui.play.staging import Staging
from game.ui.play.tableau import Tableau
from game.world.geometry import Pose

WIDTH = 372


class DeskScreen(Screen):
    own_keys = (pygame.K_TAB, *ARROWS)

    def __init__(self, app: App, sitting: Sitting, camera: Camera) -> None:
        self.app, self.sitting, self.camera = app, sitting, camera
        self.dialog: Dialog | None = None
        self._gestures = Gestures(sitting, camera, lambda unit: None)
        self._staging = Staging(Tableau(sitting, camera, self._gestures))
        self._staging.tableau.spared = {"left", "bar"}
        self.handling = Handling(self._staging.tableau, lambda unit: True, self._move)
        self._prompt = RollPrompt(app, sitting, lambda: None)
        self._units = UnitsTab(app, sitting, self.handling, self.do)
        self._tabs: dict[str, UnitsTab | RollsTab | TableTab] = {
            "units": self._units,
            "rolls": RollsTab(app, sitting, self.handling, self.do),
            "table": TableTab(app, sitting),
        }
        self._tab, self._scroller = "units", Scroller()
        sitting.hold(held=True)
        sitting.playback.skip()
        camera.stage = Layout(app.area, WIDTH).stage
        if not camera.steered:
            camera.frame(fighters(sitting)[:1], fighters(sitting))

    def leave(self) -> None:
        self.sitting.hold(held=False)

    def do(self, deed: desk.Deed) -> None:
        with self.app.reporting():
            self.sitting.do(deed)
            self.sitting.playback.skip()

    def update(self, seconds: float) -> bool:
        self.sitting.advance(seconds)
        self.camera.advance(seconds)
        return self._staging.has_changed(self._prompt.wanted)

    def handle(self, event: Event, point: Vector2 | None) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_F5:
            # It is the battle's key, for going back to the editor.
            self.app.back()
            self.app.screens[-1].handle(event, point)
        elif self.dialog or self.sitting.attempt:
            return
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_z and event.mod & COMMAND:
            self._rewind()
        elif event.type == pygame.MOUSEBUTTONDOWN and point and self._units.placing:
            self._units.place(self.camera.lens.on_map(point) if event.button == pygame.BUTTON_LEFT else None)
        elif not self.handling.takes(event, point):
            self._gestures.handle(event, point)

    def draw(self, pen: Pen) -> None:
        layout = Layout(pen.area, WIDTH)
        self._staging.tableau.draw(pen, layout)
        self.handling.draw(pen)
        inner = panel(pen, layout.left, TARGET).inflate(-2 * MARGIN, -2 * MARGIN)
        pen.text(tr("GM’s desk"), (inner.x, inner.y + 14), TITLE)
        labels = {"units": tr("Units"), "rolls": tr("Rolls"), "table": tr("At the table")}
        for (name, label), area in zip(
            labels.items(), halves(FRect(inner.x, inner.y + 38, inner.width, 32), 3), strict=True
        ):
            button(pen, f"tab {name}", area, label, partial(self._turn_to, name), lit=name == self._tab)
        body = FRect(inner.x, inner.y + 78, inner.width, inner.height - 78 - 36 - GAP)
        with self._scroller.rows(pen, "desk", body) as column:
            self._tabs[self._tab].draw(column)
        self._draw_footer(pen, FRect(inner.x, inner.bottom - 36, inner.width, 36))
        self._prompt.draw(pen)
        if self.dialog:
            self.dialog(pen)

    def _draw_footer(self, pen: Pen, row: FRect) -> None:
        undo, export, close = halves(row, 3)
        rewind = self._rewind if desk.last_deed(self.sitting.match) else None
        tip = with_key(tr("Take back the last order or change, dice and all"), "u")
        button(pen, "rewind", undo, tr("Undo"), rewind, keys=(pygame.K_u,), tip=tip, style=LABEL)
        button(pen, "export", export, tr("Export…"), self._export, style=LABEL)
        button(
            pen,
            "resume",
            close,
            with_key(tr("Resume"), "g"),
            self.app.back,
            keys=(*ESCAPE, pygame.K_g),
            lit=True,
            style=LABEL,
        )

    def _turn_to(self, tab: str) -> None:
        self._tab, self._scroller, self._units.placing = tab, Scroller(), False

    def _move(self, unit: int, pose: Pose) -> None:
        self.do(partial(units.move, self.sitting.match.rules, unit, pose))

    def _rewind(self) -> None:
        if desk.rewind(self.sitting.match):
            self.sitting.catch_up()

    def _export(self) -> None:
        match = self.sitting.match
        self.dialog = export_menu(self.app, match.state, partial(setattr, self, "dialog"), match)
