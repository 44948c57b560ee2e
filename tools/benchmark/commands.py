"""`eperon check` and `eperon sim`, run as a user would run them."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.content.stock import stock_scenarios
from tools.benchmark import fields
from tools.benchmark.figures import Figure

CHECKS = 3  # of each stock file
BATTLES = 300
FEW, MANY = 1000, 10_000
FLAT = 1.1
# A process is charged with the memory of the one that starts it, so a small one does that.
_PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
_BARE_LOOP = [sys.executable, "-c", "for _ in range(1000): {str(n): [n] for n in range(5000)}"]


def checking() -> Iterator[Figure]:
    times = {name: median(_seconds(_eperon("check", name)) for _ in range(CHECKS)) for name in stock_scenarios()}
    slowest = max(times, key=times.__getitem__)
    yield Figure("`check`: the median stock file", median(times.values()), "s", 0.5)
    yield Figure(f"`check`: the slowest, `{slowest}`", times[slowest], "s", 0.5)


def simulating() -> Iterator[Figure]:
    with _file_of(fields.SMALL) as file:
        one, two = (60 * BATTLES / _seconds(_sim(file, BATTLES, jobs)) for jobs in (1, 2))
    yield Figure("`sim`, 4 against 4: one job", one, "battles a minute")
    yield Figure("`sim`, 4 against 4: two jobs", two, "battles a minute", 1000, floor=True)
    yield Figure("`sim`: two jobs against one", two / one, "times", 1.7, floor=True)
    ceiling = 2 * _seconds(_BARE_LOOP) / _seconds(_BARE_LOOP, _BARE_LOOP)
    yield Figure("two bare Python loops against one, in the same run", ceiling, "times")


def enduring() -> Iterator[Figure]:
    """The peak is that of the largest process."""
    with _file_of(fields.SMALL) as file:
        few, began = _megabytes(_sim(file, FEW, 2)), time.perf_counter()
        many, seconds = _megabytes(_sim(file, MANY, 2)), time.perf_counter() - began
    yield Figure(f"memory of `sim`, {FEW:,} battles of 4 against 4", few, "MB")
    yield Figure(f"memory of `sim`, {MANY:,} of them", many, "MB", round(few * FLAT))
    yield Figure(f"`sim`, {MANY:,} of them: two jobs", 60 * MANY / seconds, "battles a minute", 1000, floor=True)


@contextmanager
def _file_of(size: fields.Size) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        (file := Path(folder) / "field.yaml").write_text(json.dumps(fields.written(*size)), "utf-8")
        yield file


def _sim(file: Path, battles: int, jobs: int) -> list[str]:
    return _eperon("sim", file, "-n", battles, "--jobs", jobs, "--seed", 1)


def _eperon(*words: object) -> list[str]:
    return [sys.executable, "-m", "game", *map(str, words)]


def _seconds(*commands: list[str]) -> float:
    """To run them all at once."""
    began = time.perf_counter()
    running = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for command in commands]
    if sum(abs(process.wait()) for process in running):
        raise SystemExit(f"this failed: {commands}")
    return time.perf_counter() - began


def _megabytes(command: list[str]) -> float:
    return int(subprocess.check_output([sys.executable, "-c", _PEAK, *command])) * 1024 / 1e6
