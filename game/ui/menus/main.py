"""The main menu."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.battle.match import Match
from game.battle.mind import Mind
from game.battle.shelf import Shelved, last_autosave, shelved
from game.text import LANGUAGES, language, tr
from game.ui.app import App
from game.ui.art import Figure, portrait
from game.ui.dialogs import Option
from game.ui.inputs import halves
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.keys import ENTER
from game.ui.kit.lettering import BANNER, BODY, CHIP, NOTE
from game.ui.kit.pen import Pen
from game.ui.kit.widgets import Column, button, button_face, panel
from game.ui.menus import rooms
from game.ui.menus.opening import open_save
from game.ui.menus.scenery import MenuScreen
from game.ui.menus.settings import SettingsScreen
from game.ui.palette import ACCENT, INK, LIVERIES, SECONDARY, TARGET
from game.ui.tutorial.learnt import tutorial_done

EMBLEM = Figure("rammer", 7, 3, LIVERIES[1])

_SIZE, _MARGIN, _PADDING = (636, 640), 40, 32
_DOOR = 78


class Door(NamedTuple):
    """A way into the game."""

    name: str
    icon: str
    label: str
    line: str
    act: Callable[[App], object]


def opening_on(match: Match | None, mind: Mind | None = None, workers: int = 0) -> App:
    app = App(mind, workers)
    app.open(MainMenu(app))
    if match:
        rooms.battle(app, match)
    return app


class MainMenu(MenuScreen):
    def __init__(self, app: App) -> None:
        self._app = app
        self._unfinished: Shelved | None = None

    def enter(self) -> None:
        # Where the newest save is damaged, its autosave stands in for it.
        newest = (save if save.title else last_autosave(save.path) for save in shelved(most=1))
        self._unfinished = next((save for save in newest if save and not save.over), None)

    def drop(self, path: Path) -> None:
        rooms.whichever_opens(self._app, path)

    def draw(self, pen: Pen) -> None:
        self.draw_scenery(pen, "#0e131a10")
        left = max(_MARGIN, (pen.area.width - 1500) / 2)
        area = panel(pen, FRect((left, 0), _SIZE).move_to(centery=pen.area.centery), TARGET).inflate(-2 * _PADDING, -48)
        column = Column(pen, *area.topleft, area.width)
        head = column.row(124)
        pen.text("Éperon", (head.x, head.y + 44), BANNER)
        pen.text(tr("Vehicle combat, with the odds on the table"), (head.x + 2, head.y + 98), BODY, SECONDARY)
        pen.blit(portrait(EMBLEM, pen.pixels(150), 60), (head.right - 80, head.centery - 6))
        first, *doors = self._doors()
        self._draw_door(pen, column.row(_DOOR).inflate(0, -8), first, lit=True)
        for at in range(0, len(doors), 2):
            pair = doors[at : at + 2]
            for door, face in zip(pair, halves(column.row(_DOOR).inflate(0, -8), len(pair), 8), strict=True):
                self._draw_door(pen, face, door)
        self._draw_foot(pen, FRect(area.x, area.bottom - 42, area.width, 42))

    def _doors(self) -> list[Door]:
        """The first is the likeliest."""
        app = self._app
        doors = [
            Door("new", "flag", tr("New battle"), tr("Scenarios in five rule systems"), rooms.new_battle),
            Door("skirmish", "die", tr("Quick skirmish"), tr("A new map, and forces on a budget"), rooms.skirmish),
            Door("gauntlet", "road", tr("The gauntlet"), tr("Seven battles, one company"), rooms.gauntlet),
            Door("garage", "wrench", tr("Garage"), tr("Build designs of your own"), rooms.garage),
            Door("editor", "terrain", tr("Scenario editor"), tr("Draw a map, and test its balance"), rooms.editor),
            Door("load", "folder", tr("Load a battle"), tr("Resume one, or watch it again"), rooms.saves),
            Door("rulebook", "book", tr("Rulebook"), tr("The five systems, rule by rule"), rooms.rulebook),
        ]
        tutorial = Door("tutorial", "wheel", tr("Tutorial"), tr("Six lessons, in five minutes"), rooms.tutorial)
        doors.insert(len(doors) if tutorial_done() else 0, tutorial)
        if save := self._unfinished:
            resume = partial(open_save, path=save.path, start=partial(rooms.battle, app))
            doors.insert(0, Door("continue", "play", tr("Continue"), save.summary, resume))
        return doors

    def _draw_foot(self, pen: Pen, row: FRect) -> None:
        app, other = self._app, next(code for code in LANGUAGES if code != language())
        options = (
            Option("settings", tr("Settings"), lambda: app.open(SettingsScreen(app))),
            Option(other, LANGUAGES[other], partial(app.set, language=other)),
            Option("quit", tr("Quit"), app.quit),
        )
        for (name, label, act, _), face in zip(options, halves(row, len(options), 8), strict=True):
            button(pen, name, face, label, act)

    def _draw_door(self, pen: Pen, face: FRect, door: Door, *, lit: bool = False) -> None:
        spot = Hotspot(door.name, face, partial(door.act, self._app), ENTER * lit)
        colour, width = button_face(pen, spot, lit=lit), face.width - 66
        pen.icon(door.icon, (face.x + 30, face.centery), 28, INK if lit else ACCENT)
        pen.text(door.label, (face.x + 58, face.centery - 11), CHIP, colour, width=width)
        pen.text(door.line, (face.x + 58, face.centery + 13), NOTE, INK if lit else SECONDARY, width=width)
