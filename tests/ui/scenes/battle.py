import json
from functools import cache

import yaml

from game.battle.custom import Custom
from game.battle.match import HUMAN, Match, Seat
from game.battle.opening import match_in
from game.content.stock import stock_scenarios
from game.ui.gm.desk import DeskScreen
from game.ui.play.counsel import AdviceScreen, WhyScreen
from game.ui.play.replay import ReplayScreen
from game.ui.play.screen import BattleScreen
from tests.ui.player import Player
from tests.ui.proofreader import names_in


@cache
def _story(scenario, orders):
    match = match_in(scenario, 3)[0]
    match.seats = dict.fromkeys(match.seats, Seat("rookie"))
    while match.decision and len(match.story) <= orders:
        match.play(match.computer_order(match.decision))
    return match


def under_way(scenario="proving-ground", orders=9, others="rookie"):
    """With a person to play."""
    played = _story(scenario, orders)
    side = played.decision.side if played.decision else played.opening.setup.sides[0]
    seats = dict.fromkeys(played.seats, Seat(others)) | {side: Seat(HUMAN)}
    return Match(played.opening, seats, played.seed, list(played.story))


def after(*clicks, custom=None, **battle):
    def scene(tmp_path):
        match = under_way(**battle)
        match.custom = custom or Custom()
        player = Player(match)
        for name in (None, *clicks):
            if name:
                player.click(name)
            for _ in range(3):
                player.app.frame(1)
        player.point((-1, -1))
        return player, names_in(match.opening)

    return scene


def asked_for_a_roll(tmp_path):
    player, names = after(custom=Custom(gm=True, every_roll=True))(tmp_path)
    player.press("v", "return")
    player.app.frame(9)
    assert player.sees("roll")
    return player, names


def deploying(tmp_path):
    scenario = yaml.safe_load(stock_scenarios()["crossroads"].read_text("utf-8"))
    scenario["sides"]["patrol"]["deploy"] = "crossroads"
    scenario["map"]["zones"]["crossroads"] = {"polygon": [[1, 1], [80, 1], [80, 130], [1, 130]]}
    (path := tmp_path / "deploying.yaml").write_text(json.dumps(scenario))
    player, names = after("close", scenario=path, orders=0)(tmp_path)
    assert player.sees("ready")
    return player, names


GM = Custom(gm=True)
SCENES = {
    BattleScreen: {
        "battle": after(),
        "paused": after("menu"),
        "saving": after("menu", "save"),
        "conceding": after("menu", "concede"),
        "export": after("menu", "export"),
        "recap": after("recap", others=HUMAN),
        "deployment": deploying,
        "a roll at the table": asked_for_a_roll,
    },
    AdviceScreen: {"advice": after("advise")},
    WhyScreen: {"why": after("why")},
    ReplayScreen: {
        "timeline": after("timeline", "earlier"),
        "timeline of a finished battle": after("board", "timeline", orders=999),
    },
    DeskScreen: {f"desk, {tab}": after("desk", f"tab {tab}", custom=GM) for tab in ("units", "rolls", "table")},
}
