"""`eperon check` and `eperon sim`, run as a user would run them."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.content.stock import stock_scenarios
from tools.benchmark import fields
from tools.benchmark.figures import Figure

CHECKS = 3  # of each stock file
BATTLES = 300
FEW, MANY = 1000, 10_000
FLAT = 1.1


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # the peak of its largest process


def checking() -> Iterator[Figure]:
    times = {name: median(_run("check", name).seconds for _ in range(CHECKS)) for name in stock_scenarios()}
    slowest = max(times, key=times.__getitem__)
    yield Figure("`check`: the median stock file", median(times.values()), "s", 0.5)
    yield Figure(f"`check`: the slowest, `{slowest}`", times[slowest], "s", 0.5)


def simulating() -> Iterator[Figure]:
    with _file_of(fields.SMALL) as file:
        one, two = (60 * BATTLES / _sim(file, BATTLES, jobs).seconds for jobs in (1, 2))
    yield Figure("`sim`, 4 against 4: one job", one, "battles a minute")
    yield Figure("`sim`, 4 against 4: two jobs", two, "battles a minute", 1000, floor=True)
    yield Figure("`sim`: two jobs against one", two / one, "times", 1.7, floor=True)


def enduring() -> Iterator[Figure]:
    """Duels, since 10,000 larger battles would take most of an hour."""
    with _file_of(fields.DUEL) as file:
        few, many = (_sim(file, battles, 2).megabytes for battles in (FEW, MANY))
    yield Figure(f"memory of `sim`, {FEW:,} duels", few, "MB")
    yield Figure(f"memory of `sim`, {MANY:,} duels", many, "MB", round(few * FLAT))


@contextmanager
def _file_of(size: fields.Size) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        (file := Path(folder) / "field.yaml").write_text(json.dumps(fields.written(*size)), "utf-8")
        yield file


def _sim(file: Path, battles: int, jobs: int) -> Cost:
    return _run("sim", file, "-n", battles, "--jobs", jobs, "--seed", 1)


def _run(*words: object) -> Cost:
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-m", "game", *map(str, words)], stdout=subprocess.DEVNULL) as command:
        _, status, usage = os.wait4(command.pid, 0)
    if status:
        raise SystemExit(f"eperon {words[0]} failed")
    return Cost(time.perf_counter() - began, usage.ru_maxrss * 1024 / 1e6)
