"""The start of a gauntlet: a rule system, a medium and a difficulty."""

from functools import partial

from pygame import FRect

from game.battle.match import draw_seed
from game.career.gauntlet.blueprints import Theatre, stock
from game.career.gauntlet.contracts import begin
from game.career.gauntlet.storage import Gauntlet, gauntlet_file
from game.career.gauntlet.terms import STAGES, TERMS, Difficulty
from game.content.problems import BadFile
from game.rules import DEFAULT, MODULES, rule_system
from game.text import msg, tr
from game.ui.app import App
from game.ui.gauntlet.cards import draw_portrait
from game.ui.gauntlet.damage import DamageScreen
from game.ui.gauntlet.depot import DepotScreen
from game.ui.inputs import halves, heading
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.keys import ENTER, ESCAPE
from game.ui.kit.lettering import BODY, CHIP, HEADLINE, NOTE, STRONG
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.widgets import GAP, Column, button, button_face, panel
from game.ui.kit.words import PLAYERS, worded
from game.ui.menus.picker import MEDIA
from game.ui.menus.scenery import MenuScreen
from game.ui.palette import INK, SECONDARY, TARGET

_SIZE = (1200, 688)
_SHOWN = 5  # designs across, at the least


def open_gauntlet(app: App) -> None:
    """At the depot if a run is under way."""
    try:
        gauntlet = Gauntlet()
    except BadFile as bad:
        outcome = msg("It can be kept under another name. The gauntlet then starts afresh, with no best scores.")
        app.open(DamageScreen(app, gauntlet_file(), bad, outcome, partial(open_gauntlet, app)))
    else:
        under_way = gauntlet.run and not gauntlet.run.over
        app.open(_depot(app, gauntlet) if under_way else SetupScreen(app, gauntlet))


def _depot(app: App, gauntlet: Gauntlet) -> DepotScreen:
    return DepotScreen(app, gauntlet, partial(open_gauntlet, app))


class SetupScreen(MenuScreen):
    def __init__(self, app: App, gauntlet: Gauntlet) -> None:
        self._app, self._gauntlet = app, gauntlet
        self._theatre = gauntlet.run.theatre if gauntlet.run else _usual_theatre(DEFAULT)
        self._difficulty = gauntlet.run.difficulty if gauntlet.run else Difficulty.EASY

    def draw(self, pen: Pen) -> None:
        self.draw_scenery(pen, "#0e131ab8")
        area = panel(pen, FRect((0, 0), _SIZE).move_to(center=pen.area.center), TARGET).inflate(-56, -44)
        column = Column(pen, *area.topleft, area.width)
        pen.text(tr("The gauntlet"), column.row(50).midleft, HEADLINE)
        pitch = tr(
            "Win {count} battles with one company. Damage stays, the dead stay dead, and those who live get better. "
            "Prizes pay for repairs and new vehicles.",
            count=STAGES,
        )
        column.paragraph(pitch, BODY, SECONDARY)
        heading(column, tr("Rule system"))
        for ruleset, face in zip(MODULES, halves(column.row(92), len(MODULES), GAP), strict=True):
            self._draw_ruleset(pen, face, ruleset)
        heading(column, tr("Setting"))
        arenas = rule_system(self._theatre.ruleset).steward.arenas
        for arena, face in zip(arenas, halves(column.row(36), len(MODULES), GAP), strict=False):
            theatre = Theatre(self._theatre.ruleset, arena.medium)
            name, label = f"medium {arena.medium}", str(MEDIA[arena.medium])
            button(pen, name, face, label, partial(self._go_to, theatre), lit=theatre == self._theatre)
        designs, row = stock(self._theatre).values(), column.row(144)
        for blueprint, stand in zip(designs, halves(row, max(len(designs), _SHOWN), 8), strict=False):
            draw_portrait(pen, FRect(stand.x, stand.y + 14, stand.width, 104), blueprint)
            pen.text(worded(blueprint.name), (stand.centerx, stand.y + 131), NOTE, SECONDARY, CENTRE, stand.width + 6)
        heading(column, tr("Difficulty"))
        for difficulty, face in zip(Difficulty, halves(column.row(112), len(Difficulty), GAP), strict=True):
            self._draw_difficulty(pen, face, difficulty)
        button(pen, "back", (area.x, area.bottom - 46, 220, 46), tr("Back"), self._app.back, keys=ESCAPE)
        start = (area.right - 340, area.bottom - 46, 340, 46)
        button(pen, "start", start, tr("Raise a company"), self._begin, keys=ENTER, lit=True, style=CHIP)

    def _draw_ruleset(self, pen: Pen, face: FRect, ruleset: str) -> None:
        primer, lit = rule_system(ruleset).primer, ruleset == self._theatre.ruleset
        spot = Hotspot(f"rules {ruleset}", face, partial(self._go_to, _usual_theatre(ruleset)))
        colour, column = button_face(pen, spot, lit=lit), Column(pen, face.x + 14, face.y + 7, face.width - 24)
        column.paragraph(str(primer.name), CHIP, colour, most=1)
        column.paragraph(str(primer.pitch), NOTE, INK if lit else SECONDARY, most=3)

    def _draw_difficulty(self, pen: Pen, face: FRect, difficulty: Difficulty) -> None:
        terms, lit = TERMS[difficulty], difficulty is self._difficulty
        spot = Hotspot(f"difficulty {difficulty}", face, partial(setattr, self, "_difficulty", difficulty))
        colour, column = button_face(pen, spot, lit=lit), Column(pen, face.x + 14, face.y + 8, face.width - 28)
        pen.text(str(terms.name), (row := column.row(30)).midleft, CHIP, colour)
        if best := self._gauntlet.best(self._theatre, difficulty):
            pen.text(tr("Best score: {score}", score=best), row.midright, STRONG, INK if lit else TARGET, RIGHT)
        levels = (str(PLAYERS[level][0]) for level in terms.levels)
        for line in (
            tr("{points} points to spend, and {lives} lives", points=terms.purse, lives=terms.lives),
            tr("Enemy commanders: {levels}", levels=", ".join(levels)),
            tr("Score ×{times}", times=terms.merit),
        ):
            column.paragraph(line, BODY, INK if lit else SECONDARY, most=1)

    def _go_to(self, theatre: Theatre) -> None:
        self._theatre = theatre

    def _begin(self) -> None:
        with self._app.reporting():
            # Another window may have begun one meanwhile, which is then the one to go on with.
            if not self._gauntlet.run or self._gauntlet.run.over:
                self._gauntlet.put(begin(self._theatre, self._difficulty, draw_seed()))
            self._app.back()
            self._app.open(_depot(self._app, self._gauntlet))


def _usual_theatre(ruleset: str) -> Theatre:
    return Theatre(ruleset, rule_system(ruleset).steward.arenas[0].medium)
