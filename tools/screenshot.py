"""Draw the README's pictures from the real game: `python -m tools.screenshot`."""

from random import Random

import pygame

from game.battle.match import Seat
from game.battle.opening import match_in, position_in
from game.career.gauntlet import depot
from game.career.gauntlet.aftermath import settle
from game.career.gauntlet.blueprints import theatres
from game.career.gauntlet.contracts import begin, match_for
from game.career.gauntlet.storage import Gauntlet
from game.career.gauntlet.terms import Difficulty
from game.ui.board.table import backdrop_of
from game.ui.editor.screen import open_editor
from game.ui.gauntlet import open_gauntlet
from game.ui.kit.pen import Pen
from game.ui.menus.main import opening_on
from game.ui.menus.scenery import SCENERY
from game.ui.picture import lay_out
from game.ui.report.screen import ReportScreen
from game.workshop import beginnings
from tools.gauntlet import restocked
from tools.photographer import photograph, press, unseen_window
from tools.staged import staged

SIZE = (1600, 900)
SMALL, SCENERY_SIZE = (1280, 720), (2560, 1600)
# A scenario, the seed, and the round and unit to stop at.
OTHER_SYSTEMS = {
    "salvo": ("first-salvo", 1, 3, "lancet"),
    "windship": ("crystal-squall", 1, 3, "albatross"),
    "chase": ("getaway", 1, 2, "vixen"),
}


def battle() -> None:
    app, screen = staged("crossroads", seed=3, round_=2, unit="fennec", size=SIZE)
    assert screen.sitting.planner
    screen.sitting.planner.shift(-2)
    screen.sitting.planner.steer(25)
    photograph(app, "battle.png")


def report() -> None:
    unseen_window(SMALL)
    app, match = opening_on(None), match_in("first-gear", 3)[0]
    match.seats = dict.fromkeys(match.seats, Seat("rookie"))
    match.play_out()
    app.open(ReportScreen(app, match, lambda moment: None))
    app.frame(0)
    press(app, pygame.K_3)
    photograph(app, "report.jpg")


def gauntlet() -> None:
    """After a first battle, which the rookie has fought."""
    unseen_window(SMALL)
    run = restocked(begin(next(theatres()), Difficulty.EASY, 1), Random(1))
    run = depot.sign(run, run.contracts[1])
    match = match_for(run, run.contracts[1], "rookie")
    match.play_out()
    Gauntlet().put(settle(run, match))
    open_gauntlet(app := opening_on(None))
    photograph(app, "gauntlet.jpg")


def editor() -> None:
    unseen_window(SMALL)
    app = opening_on(None)
    open_editor(app, beginnings.opened("crossroads"))
    app.frame(0)
    press(app, pygame.K_TAB)
    photograph(app, "editor.jpg")


def scenery() -> None:
    """Behind the menus: a map that overflows the picture a little, so that its edge is not seen."""
    unseen_window(SCENERY_SIZE)
    state, pen = position_in("crossroads", hidden=False), Pen(pygame.Surface(SCENERY_SIZE))
    backdrop_of(state).wait()
    lay_out(pen, state, 1.04 * max(room / side for room, side in zip(pen.area.size, state.setup.size, strict=True)))
    pygame.image.save(pen.surface, SCENERY)


def main() -> None:
    scenery()
    battle()
    for name, turn in OTHER_SYSTEMS.items():
        photograph(staged(*turn, size=SMALL)[0], f"{name}.jpg")
    report()
    gauntlet()
    editor()


if __name__ == "__main__":
    main()
