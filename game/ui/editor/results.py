"""The balance in full: its settings, what-ifs, each unit's fortunes, and every battle."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from game.ai import LEVELS
from game.battle.log import how_it_ended
from game.content.designs import VEHICLES
from game.files import write_whole
from game.lab.batch import nth_battle
from game.lab.report import Report
from game.lab.spreadsheet import spreadsheet
from game.text import number, percent, tr
from game.ui.dialogs import Dialog
from game.ui.editor.balance import Balance
from game.ui.editor.charts import camps_in, draw_rate
from game.ui.files import FileDialog
from game.ui.inputs import choice_box, halves, heading, labelled, list_box, text_box
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.keys import ESCAPE
from game.ui.kit.lettering import BODY, NAME, NOTE, STRONG, TITLE
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.scrolling import Pick, Scroller
from game.ui.kit.widgets import HOVER, Column, button, sheet, side_mark
from game.ui.kit.words import PLAYERS, called, worded
from game.ui.palette import ACCENT, RAISED, SECONDARY, TEXT
from game.ui.play.replay import ReplayScreen
from game.ui.play.screen import start_battle
from game.ui.scene.pieces import livery_of
from game.world.units import Unit

_SIZE = (1340, 720)
_BATTLES = (50, 100, 200, 400, 1000, 4000)
_ROW = 28


class Results:
    def __init__(self, balance: Balance, show: Callable[[Dialog | None], object]) -> None:
        self._balance, self._app, self._show = balance, balance.app, show
        self._scrollers = Scroller(), Scroller(), Scroller()

    def __call__(self, pen: Pen) -> None:
        balance, area = self._balance, sheet(pen, _SIZE)
        pen.text(tr("Balance"), (area.x, area.y + 16), TITLE)
        pen.text(balance.status, (area.x, area.y + 42), NOTE, SECONDARY)
        run, table, close = halves(FRect(area.right - 420, area.y + 2, 420, 34), 3)
        balance.draw_run(pen, run)
        button(pen, "csv", table, tr("Export CSV…"), self._export if balance.trial else None)
        button(pen, "close", close, tr("Close"), partial(self._show, None), keys=ESCAPE)
        balance.draw_progress(pen, FRect(area.x, area.y + 54, area.width, 8))
        parts = halves(FRect(area.x, area.y + 64, area.width, area.height - 64), 3, 36)
        for name, scroller, part, draw in zip(
            ("settings", "units", "battles"),
            self._scrollers,
            parts,
            (self._draw_settings, self._draw_units, self._draw_battles),
            strict=True,
        ):
            with scroller.rows(pen, name, part) as column:
                draw(column)

    def _draw_settings(self, column: Column) -> None:
        app, pen, balance = self._app, column.pen, self._balance
        heading(column, tr("Settings"))
        counts = {str(count): str(count) for count in _BATTLES}
        choice_box(
            app,
            pen,
            "count",
            labelled(column, tr("Battles")),
            counts,
            str(balance.battles),
            lambda count: setattr(balance, "battles", int(count)),
        )
        for side in balance.bench.setup.sides:
            levels, level = {level: str(PLAYERS[level][0]) for level in LEVELS}, balance.levels.get(side, "rookie")
            choice_box(
                app,
                pen,
                f"level {side}",
                labelled(column, worded(side)),
                levels,
                level,
                partial(balance.levels.__setitem__, side),
            )
        heading(column, tr("What if one figure were different?"))
        (key, values), area = balance.vary, labelled(column, tr("Figure"), 0.24)
        text_box(
            app,
            pen,
            "vary key",
            area.move_to(width=area.width - 28),
            key,
            lambda key: self._vary(key, balance.vary[1]),
            hint=tr("none"),
        )
        list_box(app, pen, "vary", FRect(area.right - 26, area.y, 26, area.height), "", self._figures)
        text_box(
            app,
            pen,
            "vary values",
            labelled(column, tr("Values"), 0.24),
            values,
            lambda values: self._vary(balance.vary[0], values),
            hint="20, 30, 40",
        )
        if balance.trial and balance.varied:
            heading(column, balance.varied)
            for value, report in balance.trial.reports.items():
                self._draw_variation(column, value, report)

    def _draw_variation(self, column: Column, value: str, report: Report) -> None:
        pen, state = column.pen, self._balance.opening
        camps = camps_in(state)
        row = column.row(12 + 20 * len(camps))
        hovered = pen.hot(Hotspot(f"value {value}", row, partial(setattr, self._balance, "shown", value)))
        if hovered or value == self._balance.shown:
            pen.box(row.inflate(0, -2), HOVER if hovered else RAISED)
        pen.text(value, (row.x + 8, row.centery), STRONG, width=70)
        for index, (side, *_) in enumerate(camps):
            bar = FRect(row.x + 100, row.y + 8 + 20 * index, row.width - 152, 15)
            rate = report.wins[side] / max(1, report.battles)
            side_mark(pen, livery_of(state, side), (bar.x - 12, bar.centery))
            draw_rate(pen, bar, rate, report.intervals[side], livery_of(state, side).colour, 1 / len(camps))
            pen.text(percent(rate), (row.right - 6, bar.centery), NAME, align=RIGHT)

    def _draw_units(self, column: Column) -> None:
        if not (report := self._balance.report):
            return
        pen, state = column.pen, self._balance.opening
        heading(column, tr("Each unit, on average"))
        lines: list[tuple[str | None, tuple[str, ...]]] = [(None, ("", tr("Survives"), tr("Deals"), tr("Takes")))]
        lines += (
            (
                one["side"],
                (called(name), percent(one["survival"]), number(one["mean_dealt"]), number(one["mean_taken"])),
            )
            for name, one in report.units.items()
        )
        for side, (name, *figures) in lines:
            row = column.row(_ROW)
            if side:
                side_mark(pen, livery_of(state, side), (row.x + 6, row.centery + 1))
            pen.text(name, (row.x + 18, row.centery), NAME, width=row.width - 240)
            for index, text in enumerate(reversed(figures)):
                pen.text(
                    text,
                    (row.right - 76 * index, row.centery),
                    BODY if side else NOTE,
                    TEXT if side else SECONDARY,
                    RIGHT,
                )

    def _draw_battles(self, column: Column) -> None:
        if not (trial := self._balance.trial):
            return
        pen, state = column.pen, self._balance.opening
        heading(column, tr("Click a battle to watch it"))
        for index, tally in enumerate(trial.tallies[self._balance.shown]):
            if not pen.area.colliderect(row := column.row(_ROW)):
                continue
            if pen.hot(Hotspot(f"battle {index + 1}", row, partial(self._watch, index))):
                pen.box(row, HOVER, radius=4)
            winners = tally.result.winners
            pen.text(str(index + 1), (row.x + 34, row.centery), NOTE, SECONDARY, RIGHT)
            side_mark(pen, livery_of(state, winners[0] if winners else None), (row.x + 48, row.centery + 1))
            pen.text(worded(winners[0]) if winners else tr("Draw"), (row.x + 60, row.centery), NAME, width=86)
            pen.text(how_it_ended(tally.result), (row.x + 150, row.centery), NOTE, SECONDARY, width=row.width - 174)
            pen.icon("play", (row.right - 12, row.centery), 13, ACCENT)

    def _figures(self) -> list[Pick]:
        """Each figure of each design in play. Picking one suggests values round it."""
        proof, picks = self._balance.bench.proof, [Pick("nothing", tr("none"), partial(self._vary, "", ""))]
        for name in dict.fromkeys(unit.design for _, unit in proof.state.world.all(Unit)):
            found = proof.library[VEHICLES].find(name)
            for key, figure in _leaves(found[1].written, f"{VEHICLES}.{name}") if found else ():
                around = (
                    dict.fromkeys(round(figure * factor) for factor in (0.6, 0.8, 1, 1.2, 1.5))
                    if isinstance(figure, int)
                    else [figure]
                )
                picks.append(
                    Pick(
                        key,
                        f"{key.partition('.')[2]} ({figure})",
                        partial(self._vary, key, ", ".join(map(str, around))),
                    )
                )
        return picks

    def _vary(self, key: str, values: str) -> None:
        self._balance.vary = key, values

    def _watch(self, index: int) -> None:
        if trial := self._balance.trial:
            match = nth_battle(self._balance.opening, trial.levels, trial.seed, index)
            self._app.open(ReplayScreen(self._app, match, partial(start_battle, self._app), unfolds=True))

    def _export(self) -> None:
        path = self._balance.bench.manuscript.path
        self._show(
            FileDialog(
                self._app, tr("Export"), path.parent, (".csv",), self._write, partial(self._show, self), path.stem
            )
        )

    def _write(self, path: Path) -> None:
        if trial := self._balance.trial:
            write_whole(path, spreadsheet(trial.tallies, varied=bool(self._balance.varied)))
            self._app.say(tr("Saved as {name}", name=str(path)))


def _leaves(keys: Mapping[str, Any], path: str) -> Iterator[tuple[str, int | str]]:
    """Whole numbers and dice codes."""
    for key, value in keys.items():
        if isinstance(value, Mapping):
            yield from _leaves(value, f"{path}.{key}")
        elif key != "points" and (
            type(value) is int or (isinstance(value, str) and value.lstrip("(+-")[:1].isdecimal())
        ):
            yield f"{path}.{key}", value
