"""Choosing a rule system and a scenario, and who plays each side."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Event, FRect, Vector2

from game.battle import saves
from game.battle.match import CONTROLS, Match, Seat, draw_seed
from game.career.records import Records, level_against, load_records, scenario_key
from game.content.scenario import Scenario, load_scenario, stock_scenario
from game.content.stock import stock_of
from game.files import scenario_folder
from game.rules import DEFAULT, MODULES, rule_system
from game.text import msg, tr
from game.turns.state import State
from game.ui.app import App
from game.ui.dialogs import Dialog
from game.ui.files import FileDialog
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.keys import ARROWS, ENTER, ESCAPE
from game.ui.kit.lettering import BODY, CAPTION, CHIP, LABEL, NOTE, STRONG, TITLE
from game.ui.kit.pen import LEADING, RIGHT, Pen
from game.ui.kit.widgets import GAP, Column, button, button_face, panel, side_mark
from game.ui.kit.words import PLAYERS, capital, thing, worded
from game.ui.menus.maps import MapMenu
from game.ui.menus.opening import open_save
from game.ui.palette import ACCENT, FAINT, INK, SECONDARY, TARGET
from game.ui.picture import draw_position
from game.ui.report.bests import draw_bests, draw_stars
from game.ui.scene.pieces import livery_of
from game.workshop.beginnings import SCENARIOS
from game.world.media import Medium
from game.world.units import Unit

_SIZE = (1380, 790)
_BESTS = 48
_LIST, _SEATS = 270, 370
_CONTROL, _BETWEEN = LABEL._replace(size=14), 5
_MOST_DROPPED = 2
_MOST_BRIEFED = 7  # lines
_MOST_COUNTED = 3  # sides
MEDIA = {Medium.GROUND: msg("Ground"), Medium.WATER: msg("Water"), Medium.AIR: msg("Air"), Medium.SPACE: msg("Space")}


class _Offer(NamedTuple):
    """`key` is what its records are kept under."""

    scenario: Scenario
    key: str


class Picker(MapMenu):
    own_keys = tuple(ARROWS)

    def __init__(self, app: App, start: Callable[[Match], object]) -> None:
        self._app, self._start = app, start
        self._shelves: dict[str, list[_Offer]] = {}
        self._dropped: list[_Offer] = []
        self._dialog: Dialog | None = None
        self._names: dict[int, str] = {}
        self._records = Records(records=())
        self._open(DEFAULT)

    def enter(self) -> None:
        with self._app.reporting():
            self._records = load_records()

    @property
    def _offers(self) -> list[_Offer]:
        """Those of the chosen one's rule system."""
        ruleset = self._chosen.ruleset
        return [one for one in self._dropped if one.scenario.ruleset == ruleset] + self._stock_of(ruleset)

    def _stock_of(self, ruleset: str) -> list[_Offer]:
        if ruleset not in self._shelves:
            stock = {name: _Offer(stock_scenario(name), name) for name in stock_of(ruleset)}
            first = stock.pop(rule_system(ruleset).primer.first_battle)
            self._shelves[ruleset] = [first, *sorted(stock.values(), key=lambda one: _size_of_battle(one.scenario))]
        return self._shelves[ruleset]

    def _open(self, ruleset: str) -> None:
        self._choose(self._stock_of(ruleset)[0])

    def maps(self) -> list[State]:
        return [self._chosen.opening]

    def drop(self, path: Path) -> None:
        if saves.is_save(path):
            open_save(self._app, path, self._start)
            return
        with self._app.reporting():
            self.offer(load_scenario(path))

    def offer(self, scenario: Scenario) -> None:
        self._dropped = [_Offer(scenario, scenario_key(scenario.opening)), *self._dropped][:_MOST_DROPPED]
        self._choose(self._dropped[0])

    def handle(self, event: Event, point: Vector2 | None) -> None:
        if self._dialog:
            return
        if event.type == pygame.KEYDOWN and event.key in (pygame.K_UP, pygame.K_DOWN):
            now = next(index for index, offer in enumerate(self._offers) if offer.scenario is self._chosen)
            self._choose(self._offers[(now + (1 if event.key == pygame.K_DOWN else -1)) % len(self._offers)])
        elif event.type == pygame.KEYDOWN and event.key in (pygame.K_LEFT, pygame.K_RIGHT):
            rulesets = list(MODULES)
            step = 1 if event.key == pygame.K_RIGHT else -1
            self._open(rulesets[(rulesets.index(self._chosen.ruleset) + step) % len(rulesets)])

    def draw(self, pen: Pen) -> None:
        self.draw_scenery(pen, "#0e131ab8")
        room = FRect((0, 0), _SIZE).move_to(center=pen.area.center).clip(pen.area.inflate(-2 * GAP, -2 * GAP))
        tabs = self._draw_rulesets(pen, room)
        whole = room.move_to(height=room.height - tabs - GAP).move_to(bottom=room.bottom)
        self._draw_list(pen, panel(pen, (*whole.topleft, _LIST, whole.height), ACCENT).inflate(-32, -32))
        middle = (whole.x + _LIST + GAP, whole.y, whole.width - _LIST - _SEATS - 2 * GAP, whole.height)
        self._draw_map(pen, panel(pen, middle).inflate(-32, -32))
        self._draw_seats(pen, panel(pen, (whole.right - _SEATS, whole.y, _SEATS, whole.height)).inflate(-32, -32))
        if self._dialog:
            self._dialog(pen)

    def _browse(self) -> None:
        self._dialog = FileDialog(
            self._app, tr("Open a scenario"), scenario_folder(), SCENARIOS, self.drop, self._close
        )

    def _close(self) -> None:
        self._dialog = None

    def _choose(self, offer: _Offer) -> None:
        self._chosen, self._key = offer
        self._controls = dict(self._chosen.controls)

    @property
    def _lone_side(self) -> str | None:
        humans = [side for side, control in self._controls.items() if Seat(control).is_human]
        return humans[0] if len(humans) == 1 else None

    @property
    def _view(self) -> State:
        """Someone who plays alone may see their own hidden units."""
        return self._chosen.opening.view(self._lone_side)

    def _begin(self) -> None:
        seats = {side: Seat(control) for side, control in self._controls.items()}
        for index, (side, seat) in enumerate(seats.items()):
            if seat.is_human:
                seats[side] = Seat(seat.control, self._names.get(index, "").strip())
        self._start(Match(self._chosen.opening, seats, draw_seed()))

    def _draw_rulesets(self, pen: Pen, area: FRect) -> float:
        """Returns their height."""
        width, pitches = (area.width + GAP) / len(MODULES), (str(rule_system(one).primer.pitch) for one in MODULES)
        height = 37 + NOTE.size * LEADING * max(len(pen.wrap(pitch, NOTE, width - GAP - 24)) for pitch in pitches)
        for index, ruleset in enumerate(MODULES):
            primer, lit = rule_system(ruleset).primer, ruleset == self._chosen.ruleset
            face = FRect(area.x + width * index, area.y, width - GAP, height)
            colour = button_face(pen, Hotspot(f"rules {ruleset}", face, partial(self._open, ruleset)), lit=lit)
            column = Column(pen, face.x + 14, face.y + 5, face.width - 24)
            column.paragraph(str(primer.name), CHIP, colour, most=1)
            column.paragraph(str(primer.pitch), NOTE, INK if lit else SECONDARY)
        return height

    def _draw_list(self, pen: Pen, area: FRect) -> None:
        column = Column(pen, area.x, area.y, area.width)
        pen.text(tr("New battle"), column.row(36).midleft, TITLE)
        height = min(68, (area.height - 36 - 94) / len(self._offers))
        for index, offer in enumerate(self._offers):
            self._draw_offer(pen, column.row(height).inflate(0, -4 if height < 56 else -6), index, offer)
        tip = tr("To play a scenario of your own, drop its file on this window.")
        button(pen, "own", (area.x, area.bottom - 88, area.width, 40), tr("One of your own…"), self._browse, tip=tip)
        button(pen, "back", (area.x, area.bottom - 40, area.width, 40), tr("Back"), self._app.back, keys=ESCAPE)

    def _draw_offer(self, pen: Pen, row: FRect, index: int, offer: _Offer) -> None:
        scenario, record, chosen = offer.scenario, self._records.proudest(offer.key), offer.scenario is self._chosen
        tip = tr("Highest level beaten: {level}", level=PLAYERS[record.level][0]) if record else ""
        colour = button_face(pen, Hotspot(f"scenario {index}", row, partial(self._choose, offer), tip=tip), lit=chosen)
        x, right, apart = row.x + 12, row.right - 8, min(10.5, row.height * 0.22)
        pen.text(scenario.title, (x, row.centery - apart), CHIP, colour, width=right - x)
        if record:
            shades = (INK, INK) if chosen else (TARGET, FAINT)
            right = draw_stars(pen, (right, row.centery + apart + 1), record.best.stars, 12, *shades) - 2
        pen.text(_forces(scenario), (x, row.centery + apart + 1), NOTE, INK if chosen else SECONDARY, width=right - x)

    def _draw_map(self, pen: Pen, area: FRect) -> None:
        scenario, column = self._chosen, Column(pen, area.x, area.y, area.width)
        width, height = scenario.opening.setup.size
        briefing = scenario.briefing or tr("The last side standing wins")
        lines = min(_MOST_BRIEFED, len(pen.wrap(briefing, BODY, area.width)))
        room = area.height - 52 - lines * BODY.size * LEADING - _BESTS - 36
        frame = column.row(min(room, max(300, area.width * height / width)))
        if pixels := pen.in_pixels(frame).clip(pen.surface.get_rect()):
            draw_position(pen.surface.subsurface(pixels), self._view, pen.scale)
        row = column.row(52)
        facts = tr(
            "{width} × {height} · {rounds} rounds at most",
            width=scenario.opening.setup.metres(width),
            height=scenario.opening.setup.length(height),
            rounds=scenario.opening.setup.rounds,
        )
        edge = pen.text(facts, row.midright, NOTE, SECONDARY, RIGHT).x
        pen.text(scenario.title, row.midleft, TITLE, width=edge - row.x - GAP)
        column.paragraph(briefing, BODY, SECONDARY, most=_MOST_BRIEFED)
        self._draw_bests(pen, FRect(area.x, area.bottom - _BESTS, area.width, _BESTS))

    def _draw_bests(self, pen: Pen, row: FRect) -> None:
        if not (side := self._lone_side):
            note = tr("Best results are kept when one person plays against the computer.")
            pen.text(note, (row.x, row.bottom - 10), NOTE, SECONDARY, width=row.width)
            return
        heading = worded(msg("Your best results as {side}", side=side))
        pen.text(heading, (row.x, row.y - 14), CAPTION, SECONDARY, width=row.width)
        draw_bests(
            pen, row, self._records.of(self._key, side), level_against(self._chosen.opening, self._controls, side)
        )

    def _draw_seats(self, pen: Pen, area: FRect) -> None:
        column, sides = Column(pen, area.x, area.y, area.width), self._chosen.sides
        pen.text(tr("Who plays"), column.row(30).midleft, CAPTION, SECONDARY)
        height = min(168, (area.height - 90) / len(sides))
        for index, side in enumerate(sides):
            self._draw_seat(Column(pen, area.x, column.row(height).y, area.width), index, side, height)
        start = (area.x, area.bottom - 46, area.width, 46)
        button(pen, "start", start, tr("Start the battle"), self._begin, keys=ENTER, lit=True, style=CHIP)

    def _draw_seat(self, column: Column, index: int, side: str, height: float) -> None:
        """With many sides, the player's name goes beside the side's."""
        pen, state, roomy, cramped = column.pen, self._view, height > 150, height < 110
        row = column.row(38 if cramped else 28)
        beside = row.inflate(-row.width * 0.4, -6).move_to(right=row.right)
        row.width -= beside.width * cramped
        side_mark(pen, livery_of(state, side), (row.x + 6, row.centery + 1), 6)
        pen.text(worded(side), (row.x + 20, row.centery), CHIP if roomy else STRONG, width=row.width - 20)
        if roomy:
            designs = Counter(thing(unit.design) for _, unit in state.world.all(Unit) if unit.side == side)
            listed = ", ".join(f"{count} × {design}" if count > 1 else design for design, count in designs.items())
            column.paragraph(capital(listed) or tr("Out of sight"), NOTE, SECONDARY, most=1)
            column.row(8)
        self._draw_controls(pen, column.row(34), side)
        field = beside if cramped else column.row(40).inflate(0, -6).move(0, 3)
        if Seat(self._controls[side]).is_human and not self._dialog:
            name, hint = self._names.get(index, ""), tr("Player's name (optional)")
            # An entry keeps the size that it was made with.
            entry = f"short name {index}" if cramped else f"name {index}"
            self._names[index] = self._app.fields.entry(pen, entry, field, name, hint=hint)
        elif roomy:
            Column(pen, *field.topleft, field.width).paragraph(
                str(PLAYERS[self._controls[side]][1]), NOTE, SECONDARY, 2
            )

    def _draw_controls(self, pen: Pen, row: FRect, side: str) -> None:
        """Each button is as wide as its word, and they share what room is left."""
        widths = [pen.measure(str(PLAYERS[control][0]), _CONTROL) for control in CONTROLS]
        x, spare = row.x, (row.width + _BETWEEN - sum(widths)) / len(CONTROLS)
        for control, width in zip(CONTROLS, widths, strict=True):
            (label, tip), lit = map(str, PLAYERS[control]), self._controls[side] == control
            face, seat = (
                (x, row.y, width + spare - _BETWEEN, row.height),
                partial(self._controls.update, {side: control}),
            )
            button(pen, f"{side} {control}", face, label, seat, lit=lit, tip="" if lit else tip, style=_CONTROL)
            x += width + spare


def _size_of_battle(scenario: Scenario) -> tuple[int, int]:
    return rule_system(scenario.ruleset).media.index(scenario.opening.setup.medium), sum(_units_by_side(scenario))


def _units_by_side(scenario: Scenario) -> list[int]:
    counts = Counter(unit.side for _, unit in scenario.opening.world.all(Unit))
    return [counts[side] for side in scenario.sides]


def _forces(scenario: Scenario) -> str:
    counts = (" " + tr("against") + " ").join(map(str, _units_by_side(scenario)))
    if len(scenario.sides) > _MOST_COUNTED:
        counts = tr("{count} sides", count=len(scenario.sides))
    return f"{MEDIA[scenario.opening.setup.medium]} · {counts}"
