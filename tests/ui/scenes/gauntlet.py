"""The gauntlet's screens."""

from dataclasses import replace
from functools import partial

from game.career.gauntlet import depot, names
from game.career.gauntlet.blueprints import Theatre
from game.career.gauntlet.run import Debrief, Person
from game.career.gauntlet.storage import Gauntlet, gauntlet_file
from game.career.gauntlet.terms import STAGES
from game.files import write_whole
from game.ui.gauntlet import open_gauntlet
from game.ui.gauntlet.battle import GauntletBattle
from game.ui.gauntlet.damage import DamageScreen
from game.ui.gauntlet.depot import DepotScreen
from game.ui.gauntlet.progress import draw_debrief
from game.ui.gauntlet.setup import SetupScreen
from game.workshop.callsigns import callsigns
from game.world.media import Medium
from tests.career.gauntlets import ROAD, company
from tests.ui.player import Player

NAMES = " ".join((*names.VEHICLES, *names.PEOPLE, *callsigns(0)))


def at_the_gauntlet(run=None):
    if run:
        Gauntlet().put(run)
    player = Player()
    open_gauntlet(player.app)
    player.app.frame(0)
    return player


def scarred(*designs, theatre=ROAD, victories=2):
    run = company(*designs, theatre=theatre)
    first = run.vehicles[0]
    crew = tuple(
        replace(one, battles=12, kills=10, wounds=berth.health // 2)
        for berth, one in zip(first.blueprint.berths, first.crew, strict=True)
    )
    debrief = Debrief(run.contracts[0], True, 2, ("Kraken",), (Person("Basile", 2, 1),), crew[:1], 120)
    run = run.with_vehicle(replace(first, crew=crew, damage=first.blueprint.hull - 1, battles=12, kills=10))
    return replace(run, history=(debrief,) * victories, spare=(Person("Chloé", 3, 1),))


def after(run, *clicks):
    player = at_the_gauntlet(run)
    for name in clicks:
        player.click(name)
    return player, NAMES


def setup(tmp_path):
    return at_the_gauntlet(depot.give_up(scarred("gun-car"))), NAMES


def market(tmp_path):
    return at_the_gauntlet(company()), NAMES


def at_the_depot(tmp_path):
    return after(scarred("war-galleon", "sloop", theatre=Theatre("windship", Medium.WATER)))


def debrief(tmp_path):
    player, _ = after(scarred("buggy"))
    screen = player.screen
    screen.dialog = partial(
        draw_debrief,
        run=screen.run,
        sent=(*screen.run.vehicles, replace(screen.run.vehicles[0], name="Kraken")),
        close=partial(setattr, screen, "dialog", None),
    )
    return player, NAMES


def ending(tmp_path):
    run = scarred(*["armoured-car"] * 5, victories=STAGES - 1)
    defeats = (replace(run.history[0], won=False),) * 3
    return after(replace(run, history=run.history + defeats), "menu", "give up", "agree")


def damaged(tmp_path):
    write_whole(gauntlet_file(), b"{")
    return at_the_gauntlet(), "gauntlet json"


SCENES = {
    SetupScreen: {"gauntlet setup": setup},
    DepotScreen: {
        "gauntlet market": market,
        "gauntlet depot": at_the_depot,
        "gauntlet crews": lambda _: after(scarred("armoured-car"), "hire"),
        "gauntlet without repairs": lambda _: after(scarred("buggy"), "fight"),
        "gauntlet debrief": debrief,
        "gauntlet ending": ending,
    },
    GauntletBattle: {"gauntlet battle": lambda _: after(scarred("buggy"), "fight", "agree", "close", "menu")},
    DamageScreen: {"gauntlet damaged": damaged},
}
