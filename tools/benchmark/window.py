"""What the window costs to start, to leave open and to play in. Each is measured in a new process, on Linux."""

import multiprocessing
import os
import re
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median
from typing import TypeVar
from unittest.mock import patch

import pygame

from game.battle.match import Match, Seat, seats_for
from game.battle.mind import BackgroundMind
from game.battle.opening import match_in
from game.content.scenario import Scenario, load_scenario
from game.content.stock import locate
from game.turns.state import State
from game.ui.app import App
from game.ui.editor.screen import open_editor
from game.ui.menus.main import opening_on
from game.ui.play.screen import BattleScreen
from game.world.units import Body, Fate, fate_of
from tools.benchmark.fields import field
from tools.benchmark.figures import Figure
from tools.benchmark.frames import SIZE
from tools.photographer import unseen_window
from tools.staged import taken_over

STARTS = 5
SETTLING, WATCHED = 3, 5  # seconds
BATTLE = "crossroads"
# The real command, which says when it first shows a picture and is then closed.
_FIRST_FRAME = """
import pygame
def shown():
    print("shown", flush=True)
    pygame.event.post(pygame.Event(pygame.QUIT))
pygame.display.flip = shown
from game.cli import main
main()
"""

Found = TypeVar("Found")


def figures() -> Iterator[Figure]:
    unseen_window(SIZE)
    _start()  # which leaves the code compiled, as an installation does
    yield Figure("start to main menu", median(_start() for _ in range(STARTS)), "s", 1)
    for name, stage in IDLERS.items():
        yield Figure(f"idle window: {name}", _apart(partial(_idle, stage)), "% of a core", 5)
    for level in ("rookie", "veteran", "ace"):
        window, thinker = _apart(partial(_memory, level))
        yield Figure(f"memory in a stock battle, against the {level}", window + thinker, "MB", 300)
        yield Figure("of which the window", window, "MB")
        yield Figure("of which the thinking process", thinker, "MB")


def _start() -> float:
    command, environment = [sys.executable, "-c", _FIRST_FRAME], os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as game:
        assert game.stdout
        seconds = next(time.perf_counter() - began for line in game.stdout if line == "shown\n")
        game.communicate()
    return seconds


def _apart(work: Callable[[], Found]) -> Found:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work).result()


def _editor() -> App:
    app = opening_on(None)
    open_editor(app)
    return app


def _stock(name: str) -> Scenario:
    return load_scenario(locate(name))


def _waiting(scenario: Callable[[], Scenario], wrecks: int) -> App:
    def is_due(state: State, _: int) -> bool:
        return sum(fate_of(state.world, unit) is Fate.DESTROYED for unit, _ in state.world.all(Body)) >= wrecks

    app, screen = taken_over(Match((chosen := scenario()).opening, seats_for(chosen), seed=3), is_due)
    screen.dialog = None
    return app


IDLERS: dict[str, Callable[[], App]] = {
    "main menu": partial(opening_on, None),
    "editor": _editor,
    "battle": partial(_waiting, partial(_stock, BATTLE), 0),
    "battle with burning wrecks": partial(_waiting, partial(field, 4), 2),
    "battle under sail, with a wreck": partial(_waiting, partial(_stock, "salt-road"), 1),
}


def _idle(stage: Callable[[], App]) -> float:
    """From a few seconds after the last event, and once the ground has been painted, which keeps a thread busy."""
    unseen_window(SIZE)
    app = stage()
    _run(app, SETTLING)
    while threading.active_count() > 1:
        _run(app, SETTLING)
    spent: list[float] = []
    for seconds in (SETTLING, SETTLING + WATCHED):
        threading.Timer(seconds, lambda: spent.append(time.process_time())).start()
    _run(app, SETTLING + WATCHED + 1)
    return 100 * (spent[1] - spent[0]) / WATCHED


def _run(app: App, seconds: float) -> None:
    """The game's own loop, which is kept from closing its screens."""
    screens = list(app.screens)
    pygame.time.set_timer(pygame.QUIT, round(seconds * 1000), loops=1)
    with patch.object(app, "ask_to_quit", app.screens.clear):
        app.run()
    app.screens += screens


def _memory(level: str) -> tuple[float, float]:
    """The peaks, from the menu to the end of a battle, with every order shown. The stock opponent is the rookie."""
    unseen_window(SIZE)
    match, _ = match_in(BATTLE, seed=3)
    match.seats = dict.fromkeys(match.seats, Seat(level))
    with closing(BackgroundMind()) as mind:
        app = opening_on(None, mind)
        _run(app, SETTLING)
        app.open(screen := BattleScreen(app, match))
        while not screen.sitting.over:
            screen.dialog = None
            app.frame(0.2)
        (thinker,) = multiprocessing.active_children()
        return _peak("self"), _peak(str(thinker.pid))


def _peak(process: str) -> float:
    (kilobytes,) = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{process}/status").read_text())
    return int(kilobytes) * 1024 / 1e6
