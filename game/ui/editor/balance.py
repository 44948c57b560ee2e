"""The panel that says whether the fight is fair."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.battle.match import draw_seed
from game.content.document import Document
from game.content.variations import varied
from game.lab.report import Report
from game.lab.trial import Trial
from game.text import tr
from game.turns.state import State
from game.ui.app import App
from game.ui.board.heat import Heat
from game.ui.editor.bench import Bench
from game.ui.editor.charts import draw_lengths, draw_win_rates, verdict_on
from game.ui.inputs import switch_row
from game.ui.kit.keys import cap
from game.ui.kit.lettering import LABEL, NAME, NOTE, TITLE
from game.ui.kit.pen import Pen
from game.ui.kit.widgets import Column, button
from game.ui.palette import ACCENT, RAISED, RULE, SECONDARY, TARGET

USUAL_BATTLES = 200


class Balance:
    """`vary` is a key and its values, as `sim --vary` takes them. `shown` is the value whose results are up."""

    def __init__(self, app: App, bench: Bench) -> None:
        self.app, self.bench = app, bench
        self.trial: Trial | None = None
        self.battles, self.levels, self.vary = USUAL_BATTLES, dict[str, str](), ("", "")
        self.shown = self.varied = ""
        self.is_open = self.heat_shown = True
        self._text = ""
        self._heat: tuple[Report, Heat] | None = None

    @property
    def report(self) -> Report | None:
        return self.trial.reports[self.shown] if self.trial else None

    @property
    def opening(self) -> State:
        assert self.trial
        return self.trial.scenarios[self.shown].opening

    @property
    def is_stale(self) -> bool:
        return self._text != self.bench.manuscript.text

    @property
    def heat(self) -> Heat | None:
        if not (self.heat_shown and self.is_open and (report := self.report) and report.losses):
            return None
        if not self._heat or self._heat[0] is not report:
            self._heat = report, Heat(report.losses, self.opening.setup)
        return self._heat[1] if self.opening.setup.size == self.bench.setup.size else None

    def run(self) -> None:
        manuscript, scenario, (key, values) = self.bench.manuscript, self.bench.proof.scenario, self.vary
        if not scenario:
            self.app.say(tr("Mend the errors under the map first."))
            return
        with self.app.reporting():
            words = [word.strip() for word in values.split(",") if key and word.strip()]
            scenarios = {word: varied(Document(manuscript.path, manuscript.text), key, word) for word in words} or {
                "": scenario
            }
            self.cancel()
            levels = {side: level for side, level in self.levels.items() if side in scenario.sides}
            self.trial = Trial(scenarios, self.battles, draw_seed(), levels, self.app.workers)
            self.shown, self.varied = next(iter(scenarios)), key if words else ""
            self._text, self.is_open = manuscript.text, True

    def cancel(self) -> None:
        if self.trial:
            self.trial.cancel()

    def poll(self) -> bool:
        changed = bool(self.trial and self.trial.running and self.trial.poll())
        if changed and self.trial and self.trial.failure:
            self.app.say(tr("A battle failed: {reason}", reason=self.trial.failure))
        return changed

    def draw(self, column: Column, details: Callable[[], object]) -> None:
        pen, row, report = column.pen, column.row(52), self.report
        pen.text(tr("Balance"), (row.x, row.y + 16), TITLE)
        pen.text(
            self.status, (row.x, row.y + 40), NOTE, TARGET if report and self.is_stale else SECONDARY, width=row.width
        )
        self.draw_run(pen, FRect(row.right - 150, row.y + 2, 112, 30))
        fold = partial(setattr, self, "is_open", not self.is_open) if report else details
        icon, tip = (
            ("down", tr("Fold it away"))
            if report and self.is_open
            else ("onward", tr("Results") if report else tr("Settings"))
        )
        button(pen, "fold", (row.right - 32, row.y + 2, 32, 30), "", fold, icon=icon, tip=tip)
        self.draw_progress(pen, column.row(8))
        if not (report and self.is_open):
            return
        draw_win_rates(column, report, self.opening)
        box = pen.box(column.row(36).inflate(0, -4), RAISED)
        pen.text(verdict_on(report, self.opening), (box.x + 10, box.centery), NAME, width=box.width - 20)
        draw_lengths(column, report.lengths, 96 if len(report.wins) < 4 else 0)
        switch_row(
            column,
            "heat",
            tr("Heat map of losses"),
            partial(setattr, self, "heat_shown", not self.heat_shown),
            on=self.heat_shown,
        )
        button(pen, "details", column.row(36).inflate(0, -6), tr("Units, replays and what-ifs…"), details, style=LABEL)

    @property
    def status(self) -> str:
        if not (report := self.report):
            return tr("The computer fights it {count} times", count=self.battles)
        if self.is_stale:
            return tr("{count} battles, before your last change", count=report.battles)
        return tr("{count} battles, computer against computer", count=report.battles) + f" · {self.shown}" * bool(
            self.varied
        )

    def draw_run(self, pen: Pen, area: FRect) -> None:
        if self.trial and self.trial.running:
            button(pen, "cancel run", area, tr("Stop"), self.cancel)
        else:
            button(
                pen, "run", area, tr("Run again") if self.trial else tr("Run"), self.run, keys=(ord("b"),), tip=cap("b")
            )

    def draw_progress(self, pen: Pen, row: FRect) -> None:
        if self.trial and self.trial.running:
            pen.box((row.x, row.y + 2, row.width, 4), RULE, radius=2)
            pen.box((row.x, row.y + 2, max(4, row.width * self.trial.progress), 4), ACCENT, radius=2)
