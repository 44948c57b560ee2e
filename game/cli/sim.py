"""`eperon sim`: batches on every core, with progress, a report and a CSV."""

import signal
import time
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Self

import typer
from rich.console import Console
from rich.progress import track

from game.ai import LEVELS
from game.battle.match import draw_seed
from game.cli import BAD_CALL, BAD_INPUT, INTERRUPTED
from game.cli.options import assignments, fail, print_json
from game.cli.terminal import put, say_aside
from game.content.scenario import Scenario, load_scenario
from game.content.variations import load_variation
from game.files import write_whole
from game.lab.batch import BATTLES_A_TASK, play_batch
from game.lab.report import Report, Totals
from game.lab.spreadsheet import Spreadsheet
from game.lab.workers import MOST_WORKERS, cores, crew_of
from game.text import msg, percent, tr


class _CtrlC:
    """It is only noted, except while battles are played. So a second one costs no result."""

    def __enter__(self) -> Self:
        self.pressed = self._interrupts = False
        self._before = signal.signal(signal.SIGINT, self._press)
        return self

    def __exit__(self, *_: object) -> None:
        signal.signal(signal.SIGINT, self._before)

    @contextmanager
    def interrupting(self, *, now: bool = True) -> Iterator[None]:
        before = self._interrupts
        try:
            self._interrupts = now
            self.heed()
            yield
        finally:
            self._interrupts = before

    def heed(self) -> None:
        """An exception that is raised in a C library's callback is lost, so this is asked again after each battle."""
        if self.pressed:
            raise KeyboardInterrupt

    def _press(self, *_: object) -> None:
        self.pressed = True
        if self._interrupts:
            self.heed()


class Simulation:
    def __init__(
        self,
        source: str,
        battles: int,
        seed: int | None,
        sides: list[str] | None,
        vary: str | None,
        folder: Path | None,
    ) -> None:
        scenario = load_scenario(source)
        for warning in scenario.warnings:
            say_aside(warning)
        self.battles, self.folder = battles, folder
        self.seed = draw_seed() if seed is None else seed
        self.levels = assignments(sides, scenario.sides, list(LEVELS))
        self.key, _, values = (vary or "").partition("=")
        if vary is not None and not (self.key and values):
            fail(msg("--vary takes KEY=a,b, such as vehicles.buggy.hull=20,30"), BAD_CALL)
        varied = {value.strip(): load_variation(source, self.key, value) for value in values.split(",") if vary}
        self.scenarios = varied or {"": scenario}
        # The first has a report even if no battle is ever played.
        self._totals = {value: Totals(one.opening.setup) for value, one in list(self.scenarios.items())[:1]}
        self._sheet: Spreadsheet | None = None
        self._seconds: dict[str, float] = {}
        self.reports: dict[str, Report] = {}

    def run(self, jobs: int | None, table: Path | None, heat: Path | None, *, as_json: bool) -> None:
        """Whatever stops it, the battles played so far are reported."""
        workers = min(jobs or cores(), -(-self.battles // BATTLES_A_TASK), MOST_WORKERS)
        self._sheet = Spreadsheet(varied=bool(self.key)) if table else None
        with _CtrlC() as ctrl_c:
            try:
                self._play_all(workers, ctrl_c)
            except Exception:
                if any(totals.battles for totals in self._totals.values()):
                    self._hand_in(table, as_json=as_json)
                raise
            self._hand_in(table, as_json=as_json)
        if heat:
            self._draw_heat(heat)
        raise typer.Exit(INTERRUPTED if ctrl_c.pressed else 0)

    def _play_all(self, workers: int, ctrl_c: _CtrlC) -> None:
        try:
            with crew_of(workers) as executor, ctrl_c.interrupting():
                for value, scenario in self.scenarios.items():
                    self._play(value, scenario, executor, ctrl_c)
        except KeyboardInterrupt:
            ctrl_c.pressed = True
        except BrokenExecutor:
            say_aside(tr("A process that played battles was stopped, so the batch is cut short."))
            raise typer.Exit(BAD_INPUT) from None

    def _play(self, value: str, scenario: Scenario, executor: Executor | None, ctrl_c: _CtrlC) -> None:
        start, console = time.perf_counter(), Console(stderr=True)
        number = list(self.scenarios).index(value) + 1
        folder = self.folder / f"variation-{number}" if self.folder and self.key else self.folder
        totals = self._totals[value] = Totals(scenario.opening.setup)
        batch = play_batch(scenario, self.battles, self.seed, self.levels, executor, folder)
        quiet = not console.is_terminal
        for one in track(batch, tr("Playing"), self.battles, console=console, transient=True, disable=quiet):
            # A battle is counted whole, or not at all.
            with ctrl_c.interrupting(now=False):
                totals.add(one)
                if self._sheet:
                    self._sheet.add(totals.battles, one, value)
                self._seconds[value] = time.perf_counter() - start
            ctrl_c.heed()

    def _hand_in(self, table: Path | None, *, as_json: bool) -> None:
        self.reports = {
            value: one.report(self.seed, self._seconds.get(value, 0)) for value, one in self._totals.items()
        }
        try:
            self._print(as_json)
        finally:
            if table and self._sheet:
                write_whole(table, self._sheet.encoded())

    def _print(self, as_json: bool) -> None:
        if as_json and self.key:
            print_json([{"vary": {self.key: value}, **asdict(one)} for value, one in self.reports.items()])
        elif as_json:
            print_json(asdict(self.reports[""]))
        else:
            for value, one in self.reports.items():
                put("\n".join([*([f"{self.key}={value}"] if self.key else []), *self._lines(one)]))

    def _lines(self, result: Report) -> Iterator[str]:
        yield tr(
            "{battles} battles, seed {seed}, {seconds} s",
            battles=result.battles,
            seed=result.seed,
            seconds=result.seconds,
        )
        for side, wins in result.wins.items() if result.battles else ():
            low, high = result.intervals[side]
            yield "  " + tr(
                "{side} ({level}) wins {wins}: {rate} (95% interval {low} to {high})",
                side=side,
                level=self.levels.get(side, "rookie"),
                wins=wins,
                rate=percent(wins / result.battles, 1),
                low=percent(low),
                high=percent(high),
            )
        yield "  " + tr(
            "draws {draws}, at the round limit {timeouts}, mean rounds {rounds}",
            draws=result.draws,
            timeouts=result.timeouts,
            rounds=result.mean_rounds,
        )
        width = max(map(len, result.units), default=0)
        for name, unit in result.units.items():
            yield f"  {name:<{width}}  " + tr(
                "survives {rate}, deals {dealt}, takes {taken}",
                rate=percent(unit["survival"]),
                dealt=unit["mean_dealt"],
                taken=unit["mean_taken"],
            )

    def _draw_heat(self, path: Path) -> None:
        """With `--vary`, each value has a picture, numbered as its saves are."""
        from game.ui.board.heat import Heat
        from game.ui.picture import save_picture, size_for

        for number, (value, one) in enumerate(self.reports.items(), 1):
            state, file = self.scenarios[value].opening, path.with_stem(f"{path.stem}-{number}") if self.key else path
            save_picture(state, size_for(state), file, Heat(one.losses, state.setup))
