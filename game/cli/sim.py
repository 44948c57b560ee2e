"""`eperon sim`: batches on every core, with progress, a report and a CSV."""

import signal
import time
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import asdict
from pathlib import Path

import typer
from rich.console import Console
from rich.progress import track

from game.ai import LEVELS
from game.battle.match import draw_seed
from game.cli.options import BAD_CALL, INTERRUPTED, assignments, fail, print_json
from game.content.scenario import Scenario, load_scenario
from game.content.variations import load_variation
from game.files import write_whole
from game.lab.batch import BATTLES_A_TASK, play_batch
from game.lab.report import Report, Tally, report
from game.lab.spreadsheet import spreadsheet
from game.lab.trial import MOST_WORKERS, cores
from game.text import msg, percent, tr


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
            typer.echo(str(warning), err=True)
        self.battles, self.folder = battles, folder
        self.seed = draw_seed() if seed is None else seed
        self.levels = assignments(sides, scenario.sides, list(LEVELS))
        self.key, _, values = (vary or "").partition("=")
        if vary is not None and not (self.key and values):
            fail(msg("--vary takes KEY=a,b, such as vehicles.buggy.hull=20,30"), BAD_CALL)
        varied = {value.strip(): load_variation(source, self.key, value) for value in values.split(",") if vary}
        self.scenarios = varied or {"": scenario}
        self.tallies: dict[str, list[Tally]] = {}
        self.reports: dict[str, Report] = {}

    def run(self, jobs: int | None, table: Path | None, heat: Path | None, *, as_json: bool) -> None:
        """Ctrl-C stops it and reports the battles played so far."""
        workers = min(jobs or cores(), -(-self.battles // BATTLES_A_TASK), MOST_WORKERS)
        ignore_ctrl_c = (signal.SIGINT, signal.SIG_IGN)
        executor = (
            ProcessPoolExecutor(workers, initializer=signal.signal, initargs=ignore_ctrl_c) if workers > 1 else None
        )
        try:
            status = self._play_all(executor)
            # Before waiting for the workers, so that a second Ctrl-C costs nothing.
            self._print(as_json)
            if table:
                write_whole(table, spreadsheet(self.tallies, varied=bool(self.key)))
            if heat:
                self._draw_heat(heat)
        finally:
            if executor:
                executor.shutdown(cancel_futures=True)
        raise typer.Exit(status)

    def _play_all(self, executor: Executor | None) -> int:
        try:
            for value, scenario in self.scenarios.items():
                self._play(value, scenario, executor)
        except KeyboardInterrupt:
            return INTERRUPTED
        return 0

    def _play(self, value: str, scenario: Scenario, executor: Executor | None) -> None:
        start, console = time.perf_counter(), Console(stderr=True)
        folder = self.folder / f"variation-{len(self.tallies) + 1}" if self.folder and self.key else self.folder
        tallies = self.tallies[value] = []
        try:
            batch = play_batch(scenario, self.battles, self.seed, self.levels, executor, folder)
            quiet = not console.is_terminal
            for one in track(batch, tr("Playing"), self.battles, console=console, transient=True, disable=quiet):
                tallies.append(one)
        finally:
            self.reports[value] = report(tallies, scenario.opening.setup, self.seed, time.perf_counter() - start)

    def _print(self, as_json: bool) -> None:
        if as_json and self.key:
            print_json([{"vary": {self.key: value}, **asdict(one)} for value, one in self.reports.items()])
        elif as_json:
            print_json(asdict(self.reports[""]))
        else:
            for value, one in self.reports.items():
                typer.echo("\n".join([*([f"{self.key}={value}"] if self.key else []), *self._lines(one)]))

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
