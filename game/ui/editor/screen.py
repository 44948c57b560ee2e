"""The editor's screen: its parts laid out, and the pointer and the keys shared among them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Event, FRect, Vector2

from game.battle.custom import Custom
from game.battle.match import Match, draw_seed, seats_for
from game.content.keys import at
from game.rules import DEFAULT
from game.text import Message, tr
from game.turns.spec import Place
from game.ui.app import App, Screen
from game.ui.board.camera import Camera, Lens
from game.ui.board.handles import TURN_STEP
from game.ui.board.heat import draw_legend
from game.ui.board.table import Table
from game.ui.dialogs import Dialog
from game.ui.editor import drawing
from game.ui.editor.balance import Balance
from game.ui.editor.bench import Bench
from game.ui.editor.board import RULERS, Board
from game.ui.editor.chrome import Frame, draw_tools, draw_top, plate
from game.ui.editor.filing import Filing
from game.ui.editor.grid import Grid
from game.ui.editor.inspector import Inspector
from game.ui.editor.measuring import Ruler, Scale
from game.ui.editor.placing import Placer
from game.ui.editor.problems import Problems
from game.ui.editor.results import Results
from game.ui.editor.selecting import Select
from game.ui.editor.tool import WOBBLE, Tool
from game.ui.kit.keys import ARROWS, COMMAND, ENTER
from game.ui.kit.lettering import CAPTION, NOTE
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.scrolling import Pick
from game.ui.kit.widgets import MARGIN, Column
from game.ui.menus.settings import SettingsScreen
from game.ui.palette import RULE, SECONDARY
from game.ui.play.exports import export_menu
from game.ui.play.looking import camera_tools, pan_by_key, turn_wheel
from game.ui.play.screen import start_battle
from game.workshop import beginnings
from game.workshop.manuscript import Manuscript
from game.world.geometry import Point

_BORDER = 14


def open_editor(app: App, manuscript: Manuscript | None = None) -> "EditorScreen":
    """With no scenario it asks which rule system to start in. Either way, it first offers any work that was lost."""
    app.open(editor := EditorScreen(app, manuscript or beginnings.blank(DEFAULT)))
    if not editor.filing.offer_rescue(of_any_file=not manuscript) and not manuscript:
        editor.filing.new()
    return editor


class EditorScreen(Screen):
    is_home = True
    own_keys = (pygame.K_TAB, *ARROWS)

    def __init__(self, app: App, manuscript: Manuscript) -> None:
        self.app, self.bench = app, Bench(manuscript, app.say)
        self.dialog: Dialog | None = None
        self.camera = Camera(self.bench.setup.size, Frame.of(app.area).board, [Point(0, 0)], 1)
        self.grid = Grid(self.camera)
        self.inspector, self.balance = Inspector(app, self.bench), Balance(app, self.bench)
        self.filing = Filing(app, self.bench, self._show, self._take_up)
        self._board, self._problems = (
            Board(self.bench, self.grid),
            Problems(self.bench, self.inspector, self._look_into),
        )
        kinds = Select, drawing.Terrain, drawing.Wall, drawing.Road, drawing.Route, Placer, drawing.Zone, Ruler, Scale
        self._tools: dict[str, Tool] = {kind.name: kind(app, self.bench, self.camera, self.grid) for kind in kinds}
        self.tool = self._tools[Select.name]
        self._panning: tuple[Vector2, Vector2] | None = None  # where it began, and where it has got to
        self._ruleset = self.bench.setup.ruleset
        self._framed: object = None
        self._drawn: object = None

    @property
    def tools(self) -> list[Tool]:
        """Those that are of use in this scenario."""
        has_route = "route" in self.bench.proof.rules.setting_model.model_fields
        idle = {
            drawing.Route.name: not has_route,
            drawing.Road.name: has_route,
            Scale.name: not at(self.bench.data, "map", "picture"),
        }
        return [tool for name, tool in self._tools.items() if not idle.get(name)]

    @property
    def holds_work(self) -> bool:
        return self.bench.manuscript.is_changed

    def ask_before(self, act: Callable[[], object]) -> None:
        self.filing.ask_before(act)

    def rescue(self) -> Message | None:
        return self.filing.rescue()

    def leave(self) -> None:
        self.balance.cancel()

    def drop(self, path: Path) -> None:
        self.filing.drop(path)

    def update(self, seconds: float) -> bool:
        news = self.filing.warn_if_unkept() or (not self.dialog and self.filing.look_at_the_file(seconds))
        if self.bench.proof.document and self.bench.setup.ruleset != self._ruleset:
            self._take_up(self.bench.manuscript, False)
        self.camera.advance(seconds)
        backdrop = self._board.backdrop
        before, self._drawn = self._drawn, (self.camera.lens, backdrop.finished, backdrop.sharp)
        return self.balance.poll() or news or before != self._drawn

    def draw(self, pen: Pen) -> None:
        frame, heat = Frame.of(pen.area), self.balance.heat
        self.camera.size, self.camera.stage = self.bench.setup.size, frame.board
        before, self._framed = self._framed, (self.camera.size, tuple(frame.board))
        if before != self._framed:
            self._frame_the_map()
        self.tool = self.tool if self.tool in self.tools else self.tools[0]
        table = Table(pen, self.camera.lens, self.bench.setup)
        with pen.clipped(frame.board):
            self._board.draw(table, self.tool.in_hand, heat)
            self.tool.draw(table)
            self._board.draw_rulers(table, frame.board)
        if heat:
            draw_legend(pen, frame.board.inflate(-24, -24).bottomright)
        self._problems.draw(pen, frame.problems)
        draw_tools(pen, frame.tools, self.tools, self.tool, self._take, camera_tools(self.camera, self._frame_the_map))
        self._draw_side(pen, frame.side)
        draw_top(pen, frame.top, self.bench, self.grid, self._file_menu, self.filing.save, self._play)
        if self.dialog:
            self.dialog(pen)

    def handle(self, event: Event, point: Vector2 | None) -> None:
        if event.type == pygame.WINDOWFOCUSGAINED and not self.tool.start:
            self.bench.manuscript.reread()
        elif self.dialog:
            self._panning = None
        elif event.type == pygame.KEYDOWN:
            self._key(event.key, event.mod)
        elif point is None:
            self.tool.move(None)
        else:
            self._point(event, point)

    def _draw_side(self, pen: Pen, area: FRect) -> None:
        plate(pen, area)
        inner = area.inflate(-2 * MARGIN, -MARGIN)
        column = Column(pen, *inner.topleft, inner.width)
        pen.text(str(self.tool.label), (row := column.row(22)).midleft, CAPTION, SECONDARY)
        pen.text(tr("F7: point with the keyboard"), row.midright, NOTE, SECONDARY, RIGHT)
        column.paragraph(str(self.tool.hint), NOTE, SECONDARY)
        self.tool.draw_options(column)
        tape = Column(pen.dry(), 0, 0, inner.width)
        self.balance.draw(tape, self._results)
        top, bottom = column.y + 8, inner.bottom - tape.y
        for y in (top, bottom - 8):
            pen.box((area.x, y, area.width, 1), RULE, radius=0)
        self.inspector.draw_panel(pen, FRect(inner.x, top + 6, inner.width, bottom - top - 18))
        self.balance.draw(Column(pen, inner.x, bottom, inner.width), self._results)

    def _point(self, event: Event, point: Vector2) -> None:
        """The left button is the tool's. The others pan."""
        spot, is_left = self.camera.lens.on_map(point), getattr(event, "button", None) == pygame.BUTTON_LEFT
        if event.type == pygame.MOUSEWHEEL:
            turn_wheel(self.camera, event, point)
        elif event.type == pygame.MOUSEBUTTONDOWN and is_left:
            self.tool.press(spot, adding=bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._panning = point, point
        elif event.type == pygame.MOUSEMOTION and self._panning:
            self.camera.pan(point - self._panning[1])
            self._panning = self._panning[0], point
        elif event.type == pygame.MOUSEMOTION:
            self.tool.move(spot)
        elif event.type == pygame.MOUSEBUTTONUP and is_left:
            self.tool.release(spot)
        elif event.type == pygame.MOUSEBUTTONUP and self._panning:
            if point.distance_to(self._panning[0]) < WOBBLE:
                self.tool.right_clicked(spot)
            self._panning = None

    def _key(self, key: int, modifiers: int) -> None:
        bench, shift = self.bench, modifiers & pygame.KMOD_SHIFT
        if modifiers & COMMAND:
            self._command(key, shift=bool(shift))
        elif key == pygame.K_F5:
            self._play(gm=bool(shift))
        elif key == pygame.K_ESCAPE and not self.tool.cancel():
            bench.pick(()) if isinstance(self.tool, Select) else self._take(self.tools[0])
        elif key in ENTER:
            self.tool.finish()
        elif key in (pygame.K_DELETE, pygame.K_BACKSPACE) and not self.tool.step_back():
            bench.delete()
        elif key in ARROWS and bench.picked and not shift:
            bench.nudge(Point(*(way * self.grid.step for way in ARROWS[key])))
        elif key in ARROWS:
            pan_by_key(self.camera, key)
        elif key in (pygame.K_q, pygame.K_e):
            bench.turn((1 if key == pygame.K_e else -1) * (1 if shift else TURN_STEP))
        elif key == pygame.K_TAB and (places := list(bench.things)):
            bench.pick([places[(places.index(bench.picked[-1].place) + 1) % len(places) if bench.picked else 0]])

    def _command(self, key: int, *, shift: bool) -> None:
        bench, manuscript, pointer = self.bench, self.bench.manuscript, self.tool.pointer
        commands: dict[int, tuple[Callable[[], object], ...]] = {
            pygame.K_s: (self.filing.save_as if shift else self.filing.save,),
            pygame.K_o: (self.filing.browse,),
            pygame.K_z: (manuscript.redo if shift else manuscript.undo,),
            pygame.K_y: (manuscript.redo,),
            pygame.K_a: (partial(bench.pick, bench.things),),
            pygame.K_c: (bench.copy,),
            pygame.K_x: (bench.copy, bench.delete),
            pygame.K_v: (partial(bench.paste, pointer and self.grid.snapped(pointer)),),
            pygame.K_d: (bench.duplicate,),
        }
        for act in commands.get(key, ()):
            act()

    def _file_menu(self, anchor: FRect) -> None:
        filing = self.filing
        picks = (
            Pick("new", tr("New scenario…"), partial(self.ask_before, filing.new)),
            Pick("open", tr("Open a scenario…"), filing.browse),
            Pick("import", tr("Import a map or a picture…"), filing.browse_maps),
            Pick("save as", tr("Save as…"), filing.save_as),
            Pick(
                "export",
                tr("Export a picture…"),
                lambda: self._show(export_menu(self.app, self.bench.proof.state, self._show)),
            ),
            Pick("gm", tr("Play it as the GM (Shift+F5)"), partial(self._play, gm=True)),
            Pick("settings", tr("Settings"), lambda: self.app.open(SettingsScreen(self.app))),
            Pick("leave", tr("Main menu"), partial(self.ask_before, self.app.back)),
        )
        self.app.drop_down(anchor.move_to(width=260), picks)

    def _show(self, dialog: Dialog | None) -> None:
        self.dialog = dialog

    def _results(self) -> None:
        self.dialog = Results(self.balance, self._show)

    def _take(self, tool: Tool) -> None:
        self.tool.finish()
        self.tool.cancel()
        self.tool = tool

    def _take_up(self, manuscript: Manuscript, wants_scale: bool) -> None:
        self.app.back()
        self.app.open(editor := EditorScreen(self.app, manuscript))
        if wants_scale:
            editor.tool = editor._tools[Scale.name]
        elif not manuscript.is_changed:
            editor.filing.offer_rescue(of_any_file=False)

    def _frame_the_map(self) -> None:
        stage = self.camera.stage.inflate(-RULERS - _BORDER, -RULERS - _BORDER).move(RULERS / 2, RULERS / 2)
        width, height = self.camera.size
        zoom = min(stage.width / width, stage.height / height)
        self.camera.hold(Lens(stage.centerx - width * zoom / 2, stage.centery - height * zoom / 2, zoom))

    def _look_into(self, place: Place) -> None:
        self.inspector.turn_to(place)
        self.inspector.settle()
        for thing in self.bench.picked:
            if not self.camera.stage.collidepoint(self.camera.lens.on_screen(thing.points[0])):
                self.camera.centre(thing.points[0])

    def _play(self, *, gm: bool = False) -> None:
        if not (scenario := self.bench.proof.scenario):
            self.app.say(tr("Mend the errors under the map first."))
            return
        match = Match(scenario.opening, seats_for(scenario), draw_seed())
        match.custom = Custom(gm=gm)
        start_battle(self.app, match)
