"""The battle's panels in each rule system, and the rulebook."""

import yaml

from game.battle.opening import match_in
from game.files import RULEBOOK, SCENARIOS
from game.ui.rulebook import open_rulebook
from tests.ui.player import Player
from tests.ui.proofreader import names_in
from tests.ui.scenes.battle import after

PANELS = {
    "dicecode, manoeuvres": after("action v", scenario="dogfight", orders=1),
    "throttle, gears": after(scenario="first-gear", orders=25),
    "chase, a question": after(scenario="getaway", orders=1),
    "chase, a drive": after(scenario="getaway", orders=2),
    "salvo, an attack": after("action f", scenario="first-salvo", orders=9),
    "windship, a called shot": after("action f", scenario="crystal-squall", orders=18),
    "windship, the crew": after("action c", scenario="weather-gauge", orders=1),
}


def deploying(tmp_path):
    scenario = yaml.safe_load((SCENARIOS / "first-gear.yaml").read_text("utf-8"))
    scenario["map"]["zones"] = {"camp": {"circle": {"at": [40, 80], "radius": 200}}}
    next(iter(scenario["sides"].values()))["deploy"] = "camp"
    (path := tmp_path / "camp.yaml").write_text(yaml.safe_dump(scenario, sort_keys=False))
    match = match_in(path, 1)[0]
    return Player(match), names_in(match.opening)


def rulebook(tmp_path):
    player = Player()
    open_rulebook(player.app, "dicecode", "D33")
    return player, (RULEBOOK / "fr" / "dicecode.md").read_text("utf-8")


SCENES = PANELS | {"deploying": deploying, "rulebook": rulebook}
