"""A quick skirmish: a rule system, a budget, two forces and a generated map."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.battle.match import CONTROLS, Match, Seat, draw_seed
from game.content.problems import BadFile
from game.content.scenario import Scenario
from game.rules import DEFAULT, MODULES, rule_system
from game.text import tr
from game.turns.state import State
from game.ui.app import App
from game.ui.art import Figure, portrait
from game.ui.editor.screen import open_editor
from game.ui.inputs import choice_box, halves, heading, labelled
from game.ui.kit.keys import ENTER, ESCAPE
from game.ui.kit.lettering import BODY, CHIP, LABEL, NOTE, TITLE
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.scrolling import Pick, Scroller
from game.ui.kit.widgets import GAP, MARGIN, Column, button, panel, side_mark
from game.ui.kit.words import PLAYERS, capital, thing, worded
from game.ui.menus.maps import MapMenu
from game.ui.menus.picker import MEDIA
from game.ui.palette import ACCENT, PENALTY, SECONDARY
from game.ui.picture import draw_position
from game.ui.scene.pieces import livery_of
from game.workshop.beginnings import free_path
from game.workshop.garage.bays import Bays
from game.workshop.landscapes import STYLES
from game.workshop.manuscript import Manuscript
from game.workshop.skirmish import MOST_UNITS, SIDES, Force, Skirmish
from game.world.media import Medium

BUDGETS = (100, 200, 300, 400, 600, 800)
_SIZE, _SETTINGS, _FORCES = (1380, 760), 300, 370


class SkirmishScreen(MapMenu):
    def __init__(self, app: App, start: Callable[[Match], object]) -> None:
        self._app, self._start = app, start
        self._controls = dict(zip(SIDES, ("human", "rookie"), strict=True))
        self._scroller = Scroller()
        self._begin_in(DEFAULT, None, BUDGETS[2])

    def maps(self) -> list[State]:
        return [self.scenario.opening]

    def draw(self, pen: Pen) -> None:
        self.draw_scenery(pen, "#0e131ab8")
        whole = FRect((0, 0), _SIZE).move_to(center=pen.area.center).clip(pen.area.inflate(-2 * MARGIN, -2 * MARGIN))
        self._draw_settings(pen, panel(pen, (*whole.topleft, _SETTINGS, whole.height), ACCENT).inflate(-32, -32))
        middle = panel(
            pen, (whole.x + _SETTINGS + GAP, whole.y, whole.width - _SETTINGS - _FORCES - 2 * GAP, whole.height)
        )
        pixels = pen.in_pixels(middle.inflate(-32, -32)).clip(pen.surface.get_rect())
        draw_position(pen.surface.subsurface(pixels), self.scenario.opening, pen.scale)
        area = panel(pen, (whole.right - _FORCES, whole.y, _FORCES, whole.height)).inflate(-32, -32)
        with self._scroller.rows(pen, "forces", area.move_to(height=area.height - 58)) as column:
            for index, force in enumerate(self._forces):
                self._draw_force(column, index, force)
        button(
            pen,
            "start",
            (area.x, area.bottom - 46, area.width, 46),
            tr("Start the battle"),
            self._fight,
            keys=ENTER,
            lit=True,
            style=CHIP,
        )

    def _draw_settings(self, pen: Pen, area: FRect) -> None:
        column, now = Column(pen, *area.topleft, area.width), self.skirmish
        pen.text(tr("Quick skirmish"), column.row(36).midleft, TITLE)

        def box(name: str, label: str, words: dict[str, str], chosen: str, choose: Callable[[str], object]) -> None:
            heading(column, label)
            choice_box(self._app, pen, name, labelled(column, "", 0), words, chosen, choose)

        rules = rule_system(now.ruleset)
        systems = {ruleset: str(rule_system(ruleset).primer.name) for ruleset in MODULES}
        box("rules", tr("Rule system"), systems, now.ruleset, lambda ruleset: self._begin_in(ruleset, None, now.budget))
        if len(media := {arena.medium.value: str(MEDIA[arena.medium]) for arena in rules.steward.arenas}) > 1:
            box(
                "medium",
                tr("Setting"),
                media,
                now.arena.medium,
                lambda medium: self._begin_in(now.ruleset, Medium(medium), now.budget),
            )
        if rules.steered:
            styles = {style: str(label) for style, (label, _) in STYLES[now.arena.medium].items()}
            box("style", tr("Map"), styles, now.style, lambda style: self._set(now._replace(style=style)))
        budgets = {str(points): tr("{points} points", points=points) for points in BUDGETS}
        box("budget", tr("For each side"), budgets, str(now.budget), self._set_budget)
        column.row(14)
        button(pen, "shuffle", column.row(40), tr("Draw again"), self._shuffle)
        button(pen, "edit", (area.x, area.bottom - 100, area.width, 46), tr("Open it in the editor"), self._edit)
        button(pen, "back", (area.x, area.bottom - 46, area.width, 46), tr("Back"), self._app.back, keys=ESCAPE)

    def _draw_force(self, column: Column, index: int, force: Force) -> None:
        pen, side, now, row = column.pen, SIDES[index], self.skirmish, column.row(34)
        livery = livery_of(self.scenario.opening, side)
        side_mark(pen, livery, (row.x + 6, row.centery + 1), 6)
        pen.text(worded(side), (row.x + 20, row.centery), CHIP)
        spent = tr("{spent} of {budget} points", spent=now.cost(force), budget=now.budget)
        pen.text(spent, row.midright, NOTE, PENALTY if now.cost(force) > now.budget else SECONDARY, RIGHT)
        controls = {control: str(PLAYERS[control][0]) for control in CONTROLS}
        choice_box(
            self._app,
            pen,
            f"{side} control",
            labelled(column, tr("Played by")),
            controls,
            self._controls[side],
            partial(self._controls.__setitem__, side),
        )
        for design, count in Counter(force).items():
            row, at, model = column.row(36), force.index(design), now.designs[design]
            length, width = model.footprint
            figure = Figure(model.sprite or design, length, width, livery, (), now.arena.medium)
            pen.blit(portrait(figure, pen.pixels(34)), (row.x + 17, row.centery))
            pen.text(f"{count} × {self._called(design)}", (row.x + 42, row.centery), BODY, width=row.width - 116)
            pen.text(str(count * now.prices[design]), (row.right - 38, row.centery), NOTE, SECONDARY, RIGHT)
            fewer = partial(self._pick, index, force[:at] + force[at + 1 :]) if len(force) > 1 else None
            button(pen, f"{side} remove {design}", (row.right - 26, row.y + 5, 26, 26), "", fewer, icon="minus")
        add, draw = halves(column.row(44).inflate(0, -12))
        button(pen, f"{side} add", add, tr("Add…"), partial(self._offer, add, index, force), style=LABEL)
        button(pen, f"{side} draw", draw, tr("Draw a force"), partial(self._redraw, index), style=LABEL)
        column.rule(17)

    def _called(self, design: str) -> str:
        """The player's own go by the names that were typed."""
        return design if any(one.name == design for one in self.skirmish.own) else capital(thing(design))

    def _offer(self, anchor: FRect, index: int, force: Force) -> None:
        now, picks = self.skirmish, []
        for design, points in now.prices.items():
            label = tr("{name} · {points} points", name=self._called(design), points=points)
            picks.append(
                Pick(design, label, partial(self._add, index, force, design) if points <= now.budget else None)
            )
        self._app.drop_down(anchor, picks)

    def _begin_in(self, ruleset: str, medium: Medium | None, budget: int) -> None:
        arena = next(one for one in rule_system(ruleset).steward.arenas if medium in (None, one.medium))
        own = tuple(Bays(ruleset).designs.values())
        self._set(Skirmish(ruleset, arena, next(iter(STYLES[arena.medium])), budget, draw_seed(), own=own))

    def _set(self, skirmish: Skirmish) -> None:
        """Nothing changes if one of the player's designs cannot be fielded, as when it is too large for its place."""
        try:
            self.scenario: Scenario = skirmish.scenario()
        except BadFile as bad:
            reason = next(one.message for one in bad.problems if one.severity == "error")
            self._app.say(tr("That force cannot be fielded: {reason}", reason=reason))
        else:
            self.skirmish, self._forces = skirmish, skirmish.forces

    def _set_budget(self, points: str) -> None:
        """A force that now costs too much is drawn afresh."""
        now = self.skirmish
        first, second = (force if force and now.cost(force) <= int(points) else None for force in now.picked)
        self._set(now._replace(budget=int(points), picked=(first, second)))

    def _add(self, index: int, force: Force, design: str) -> None:
        """The units that were listed first make room for it."""
        grown = (*force, design)[-MOST_UNITS:]
        while self.skirmish.cost(grown) > self.skirmish.budget:
            grown = grown[1:]
        self._pick(index, grown)

    def _pick(self, index: int, force: Force) -> None:
        first, second = self.skirmish.picked
        self._set(self.skirmish._replace(picked=(first, force) if index else (force, second)))

    def _redraw(self, index: int) -> None:
        self._pick(index, self.skirmish._replace(seed=draw_seed(), picked=(None, None)).forces[index])

    def _shuffle(self) -> None:
        self._set(self.skirmish._replace(seed=draw_seed()))

    def _edit(self) -> None:
        open_editor(self._app, Manuscript(free_path("skirmish"), self.skirmish.text))

    def _fight(self) -> None:
        self._start(
            Match(self.scenario.opening, {side: Seat(control) for side, control in self._controls.items()}, draw_seed())
        )
