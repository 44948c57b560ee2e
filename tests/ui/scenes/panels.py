"""The battle's panels in each rule system, and the rulebook."""

from game.files import RULEBOOK
from game.ui.play.screen import BattleScreen
from game.ui.rulebook import open_rulebook
from game.ui.rulebook.screen import RulebookScreen
from tests.ui.player import Player
from tests.ui.scenes.battle import after


def taking(key, scenario, orders):
    """By its key, so that no tip lies over the panels."""

    def scene(tmp_path):
        player, names = after(scenario=scenario, orders=orders)(tmp_path)
        player.press(key)
        assert player.planner.action.key == key
        return player, names

    return scene


def rulebook(tmp_path):
    player = Player()
    open_rulebook(player.app, "dicecode", "D33")
    player.app.redraw()
    return player, (RULEBOOK / "fr" / "dicecode.md").read_text("utf-8")


PANELS = {
    "dicecode, manoeuvres": taking("v", "dogfight", 1),
    "throttle, gears": taking("m", "first-gear", 25),
    "chase, a question": after(scenario="getaway", orders=2),
    "salvo, an attack": taking("f", "first-salvo", 9),
    "windship, a called shot": taking("f", "crystal-squall", 18),
}
SCENES = {BattleScreen: PANELS, RulebookScreen: {"rulebook": rulebook}}
